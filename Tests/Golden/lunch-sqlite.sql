-- Schema version 1, as the first release wrote it for lunch-form.json. Never change this file.
-- Its drafts are empty (token 111…), half done (222…), at the review (333…) and submitted (444…).
BEGIN TRANSACTION;
CREATE TABLE wizard_drafts (id TEXT PRIMARY KEY, revision BIGINT NOT NULL, expiry BIGINT NOT NULL,
  is_live INTEGER NOT NULL, content TEXT NOT NULL);
INSERT INTO "wizard_drafts" VALUES('8a83665f3798727f14f92ad0e6c99fdab08ee731d6cd644c131223fd2f4fed2a',1,99999999999,1,'{"service":1,"form":"hello","language":"en","draft":{"draft":1,"form":"hello","version":1,"position":{"step":"you","field":"name"},"answers":{},"repeats":{},"read":[]}}');
INSERT INTO "wizard_drafts" VALUES('0d6ba19b62531ccb0deb8804313eca283c69560f66f1b7b8a2c1592ae8c35c6b',2,99999999999,1,'{"service":1,"form":"hello","language":"en","draft":{"draft":1,"form":"hello","version":1,"position":{"step":"lunch","field":"guests"},"answers":{"name":{"state":"given","value":"Łukasz"},"coming":{"state":"given","value":true}},"repeats":{},"read":[]}}');
INSERT INTO "wizard_drafts" VALUES('deb0e38ced1e41de6f92e70e80c418d2d356afaaa99e26f5939dbc7d3ef4772a',3,99999999999,1,'{"service":1,"form":"hello","language":"en","draft":{"draft":1,"form":"hello","version":1,"answers":{"name":{"state":"given","value":"Bo"},"coming":{"state":"given","value":true},"guests":{"state":"given","value":2}},"repeats":{},"read":[]}}');
INSERT INTO "wizard_drafts" VALUES('ca02a7bbd898b4cdf99e60c923abcf116f3cc8224a790f395c36953f207cf09a',3,99999999999,0,'{"service":1,"form":"hello","language":"en","submitted":{"canGoBack":false,"errors":[],"kind":"finished","outcome":"completed","progress":{"least":0,"most":0,"position":1,"ratio":1},"questions":[],"review":[{"canRemove":false,"rows":[{"isComputed":false,"label":"Your name","path":"name","text":"美咲"},{"isComputed":false,"label":"Are you coming to lunch, 美咲?","path":"coming","text":"No"}],"step":"you","title":"About you"}],"result":{"form":"hello","version":1,"outcome":"completed","answers":{"name":"美咲","coming":false}}}}');
CREATE TABLE wizard_results (id INTEGER PRIMARY KEY AUTOINCREMENT, draft TEXT NOT NULL UNIQUE,
  submitted TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT CURRENT_TIMESTAMP, result TEXT NOT NULL);
INSERT INTO "wizard_results" VALUES(1,'ca02a7bbd898b4cdf99e60c923abcf116f3cc8224a790f395c36953f207cf09a','2027-01-02 08:42:06','{"form":"hello","version":1,"outcome":"completed","answers":{"name":"美咲","coming":false}}');
CREATE TABLE wizard_schema (version INTEGER PRIMARY KEY);
INSERT INTO "wizard_schema" VALUES(1);
CREATE TABLE wizard_totals (live_drafts BIGINT NOT NULL);
INSERT INTO "wizard_totals" VALUES(3);
CREATE INDEX wizard_drafts_by_expiry ON wizard_drafts (expiry);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('wizard_results',1);
COMMIT;
