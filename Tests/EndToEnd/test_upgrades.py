"""Databases, drafts and tables that releases have written."""

import json
import sqlite3

import pytest

from Scripts.servers import Server, exported, run_command, wait_until
from Scripts.terminal import ROOT

FORM = "Tests/Golden/lunch-form.json"
EMPTY, HALF_DONE, AT_REVIEW, SUBMITTED = ("/api/drafts/" + digit * 32 for digit in "1234")


def golden(name):
    return (ROOT / "Tests/Golden" / name).read_text()


@pytest.mark.parametrize("options", [[], ["--owner-header", "X-User"]])
def test_the_first_releases_database_opens_whole_and_its_drafts_finish(request, store, options):
    if store.startswith("postgres"):
        request.getfixturevalue("database").sql(golden("lunch-postgres.sql"))
    else:
        sqlite3.connect(store).executescript(golden("lunch-sqlite.sql"))
    [before] = exported(store)
    with Server(store, FORM, *options) as server:
        server.headers = {"X-User": "ana"}
        assert server.call("GET", SUBMITTED)[1]["reference"] == before["reference"]
        server.headers["Cookie"] = "wizard=" + "4" * 32
        assert "美咲" in server.exchange("GET", "/forms/hello")[1].decode()
        server.call("POST", EMPTY + "/next", {"revision": 1, "answers": {"name": "Cy", "coming": False}})
        server.call("POST", HALF_DONE + "/next", {"revision": 2, "answers": {"guests": 1}})
        for draft, revision in [(EMPTY, 2), (HALF_DONE, 3), (AT_REVIEW, 3)]:
            assert server.call("POST", draft + "/submit", {"revision": revision})[0] == 200
        server.headers = {"X-User": "bo"}
        assert server.call("GET", SUBMITTED)[0] == (404 if options else 200)
    lines = exported(store)
    assert lines[0] == before
    assert [line["answers"]["name"] for line in lines] == ["美咲", "Cy", "Łukasz", "Bo"]


def test_owners_reviews_and_deliveries_are_read_back(tmp_path, receiver):
    store = str(tmp_path / "store")
    sqlite3.connect(store).executescript(golden("database-3.sql"))
    with Server(store, FORM, "--owner-header", "X-User", "--webhook", receiver.url) as server:
        wait_until(lambda: receiver.accepted)
        server.headers = {"X-User": "ana"}
        assert server.call("GET", SUBMITTED)[1]["submitted"] == receiver.accepted[0].body["data"]["submitted"]
        assert server.call("GET", "/api/forms/hello/draft")[1]["token"] == "3" * 32
        assert server.call("POST", AT_REVIEW + "/submit", {"revision": 3})[0] == 200


@pytest.mark.parametrize("kind", ["jsonl", "csv"])
def test_exports_keep_their_shape(tmp_path, kind):
    store = str(tmp_path / "store")
    sqlite3.connect(store).executescript(golden("database-3.sql"))
    assert run_command(store, "export", "--format", kind).stdout == golden(f"export.{kind}")


def test_a_form_with_the_rarer_keys_and_functions_keeps_its_meaning(wizard):
    assert "1 passed, 0 failed" in wizard("test", "Tests/Golden/keys-form.json").stdout


def test_a_table_of_results_reads_back(wizard):
    files = ["Tests/Golden/nested-form.json", "Tests/Golden/nested-results.csv"]
    run = wizard("batch", *files, "--input", "claim=0123456789", "--today", "2026-12-25")
    assert json.loads(run.stdout)["answers"] == json.loads(golden("nested-result.json"))["answers"]


@pytest.mark.parametrize(
    ("source", "draft"), [("workbook.xlsx", "workbook-draft.json"), ("survey.json", "survey-draft.json")]
)
def test_the_draft_of_an_imported_form_keeps_every_answer(wizard, write, source, draft):
    """A draft names its answers by the ids that the import makes up. A change of language saves it afresh."""
    copy = write("draft.json", golden(draft))
    run = wizard(f"Tests/Golden/{source}", "--draft", copy, "--today", "2026-12-25", stdin=":language en\n:quit\n")
    assert run.returncode == 4
    with open(copy) as saved:
        assert json.load(saved) == json.loads(golden(draft))
