-- Schema version 3, for lunch-form.json. Never change this file. The drafts belong to ana, and are empty (token 111…),
-- half done (222…), at the review (333…), and submitted but not delivered (444…).
BEGIN TRANSACTION;
CREATE TABLE wizard_abandoned (form TEXT NOT NULL, step TEXT NOT NULL, drafts BIGINT NOT NULL,
  PRIMARY KEY (form, step));
CREATE TABLE wizard_deliveries (result BIGINT PRIMARY KEY REFERENCES wizard_results (id) ON DELETE CASCADE,
  due BIGINT NOT NULL, failures INTEGER NOT NULL DEFAULT 0, error TEXT);
INSERT INTO "wizard_deliveries" VALUES(1,0,1,'Couldn''t connect to server');
CREATE TABLE wizard_drafts (id TEXT PRIMARY KEY, revision BIGINT NOT NULL, expiry BIGINT NOT NULL,
  is_live INTEGER NOT NULL, content TEXT NOT NULL, form TEXT, step TEXT, owner TEXT, is_empty INTEGER NOT NULL DEFAULT 0);
INSERT INTO "wizard_drafts" VALUES('8a83665f3798727f14f92ad0e6c99fdab08ee731d6cd644c131223fd2f4fed2a',1,99999999991,1,'{"service":1,"form":"hello","language":"en","owner":"24d4b96f58da6d4a8512313bbd02a28ebf0ca95dec6e4c86ef78ce7f01e788ac","token":"11111111111111111111111111111111","currencies":{},"draft":{"draft":1,"form":"hello","version":1,"position":{"step":"you","field":"name"},"answers":{},"repeats":{},"read":[]}}','hello','you','24d4b96f58da6d4a8512313bbd02a28ebf0ca95dec6e4c86ef78ce7f01e788ac',1);
INSERT INTO "wizard_drafts" VALUES('0d6ba19b62531ccb0deb8804313eca283c69560f66f1b7b8a2c1592ae8c35c6b',2,99999999992,1,'{"service":1,"form":"hello","language":"en","owner":"24d4b96f58da6d4a8512313bbd02a28ebf0ca95dec6e4c86ef78ce7f01e788ac","token":"22222222222222222222222222222222","currencies":{},"draft":{"draft":1,"form":"hello","version":1,"position":{"step":"lunch","field":"guests"},"answers":{"name":{"state":"given","value":"Łukasz"},"coming":{"state":"given","value":true}},"repeats":{},"read":[]}}','hello','lunch','24d4b96f58da6d4a8512313bbd02a28ebf0ca95dec6e4c86ef78ce7f01e788ac',0);
INSERT INTO "wizard_drafts" VALUES('deb0e38ced1e41de6f92e70e80c418d2d356afaaa99e26f5939dbc7d3ef4772a',3,99999999993,1,'{"service":1,"form":"hello","language":"en","owner":"24d4b96f58da6d4a8512313bbd02a28ebf0ca95dec6e4c86ef78ce7f01e788ac","token":"33333333333333333333333333333333","reviewed":{"digest":"7bc9a231415af7c33dcf0fe1b90b991a1d6b88cf738834769fe74ea1491b2de9","rows":[["name","Your name","Bo"],["coming","Are you coming to lunch, Bo?","Yes"],["guests","Number of guests","2"]]},"currencies":{},"draft":{"draft":1,"form":"hello","version":1,"answers":{"name":{"state":"given","value":"Bo"},"coming":{"state":"given","value":true},"guests":{"state":"given","value":2}},"repeats":{},"read":[]}}','hello','','24d4b96f58da6d4a8512313bbd02a28ebf0ca95dec6e4c86ef78ce7f01e788ac',0);
INSERT INTO "wizard_drafts" VALUES('ca02a7bbd898b4cdf99e60c923abcf116f3cc8224a790f395c36953f207cf09a',3,99999999990,0,'{"service":1,"form":"hello","language":"en","owner":"24d4b96f58da6d4a8512313bbd02a28ebf0ca95dec6e4c86ef78ce7f01e788ac","token":"44444444444444444444444444444444","currencies":{},"submittedAt":1798881556,"submitted":{"backLabel":"Back","canGoBack":false,"caption":"Done","errors":[],"formTitle":"hello","headings":[],"id":"review","isBlocked":false,"kind":"finished","language":"en","nextLabel":"Submit","outcome":"completed","progress":{"least":0,"most":0,"position":1,"ratio":1},"questions":[],"review":[{"canRemove":false,"depth":0,"parents":[],"rows":[{"blockLabels":[],"id":"steps/you#name","isComputed":false,"label":"Your name","path":"name","text":"美咲"},{"blockLabels":[],"id":"steps/you#coming","isComputed":false,"label":"Are you coming to lunch, 美咲?","path":"coming","text":"No"}],"step":"you","title":"About you"}],"usesMarkdown":false,"result":{"form":"hello","version":1,"outcome":"completed","answers":{"name":"美咲","coming":false}}}}','hello','','24d4b96f58da6d4a8512313bbd02a28ebf0ca95dec6e4c86ef78ce7f01e788ac',0);
CREATE TABLE wizard_file_pieces (file TEXT NOT NULL REFERENCES wizard_files (id) ON DELETE CASCADE,
  number INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (file, number));
CREATE TABLE wizard_files (id TEXT PRIMARY KEY, draft TEXT REFERENCES wizard_drafts (id) ON DELETE CASCADE,
  result TEXT REFERENCES wizard_results (draft) ON DELETE CASCADE, revision BIGINT NOT NULL,
  size BIGINT NOT NULL, sha256 TEXT);
CREATE TABLE wizard_results (id INTEGER PRIMARY KEY AUTOINCREMENT, draft TEXT NOT NULL UNIQUE,
  submitted TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT CURRENT_TIMESTAMP, result TEXT NOT NULL);
INSERT INTO "wizard_results" VALUES(1,'ca02a7bbd898b4cdf99e60c923abcf116f3cc8224a790f395c36953f207cf09a','2027-01-02 09:19:16','{"form":"hello","version":1,"outcome":"completed","answers":{"name":"美咲","coming":false}}');
CREATE TABLE wizard_schema (version INTEGER PRIMARY KEY);
INSERT INTO "wizard_schema" VALUES(1);
INSERT INTO "wizard_schema" VALUES(2);
INSERT INTO "wizard_schema" VALUES(3);
CREATE TABLE wizard_totals (live_drafts BIGINT NOT NULL);
INSERT INTO "wizard_totals" VALUES(3);
CREATE INDEX wizard_drafts_by_expiry ON wizard_drafts (expiry);
CREATE INDEX wizard_files_by_draft ON wizard_files (draft);
CREATE INDEX wizard_files_by_result ON wizard_files (result);
CREATE INDEX wizard_drafts_by_owner ON wizard_drafts (owner) WHERE owner IS NOT NULL;
CREATE INDEX wizard_empty_drafts ON wizard_drafts (expiry) WHERE is_empty = 1;
CREATE INDEX wizard_results_by_reference ON wizard_results (substr(draft, 1, 15));
CREATE INDEX wizard_results_by_time ON wizard_results (submitted);
CREATE INDEX wizard_deliveries_by_due ON wizard_deliveries (due);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('wizard_results',1);
COMMIT;
