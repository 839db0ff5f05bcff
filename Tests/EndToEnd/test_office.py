"""What an office does with results: exporting, receiving and erasing them."""

import csv
import hashlib
import json
import sqlite3

from Scripts.servers import Server, exported, run_command, wait_until

FIELDS = [{"id": "note", "type": "text"}, {"id": "scan", "type": "file"}]


def send_note(server, note):
    draft = "/api/drafts/" + server.call("POST", "/api/forms/notes/drafts")[1]["token"]
    server.call("POST", draft + "/files/scan?name=a.txt&revision=1", f"The file of {note}".encode())
    server.call("POST", draft + "/next", {"revision": 2, "answers": {"note": note}})
    return server.call("POST", draft + "/submit", {"revision": 3})[1]


def serve_notes(store, write, *options):
    return Server(store, write("notes.json", {"id": "notes", "steps": [{"id": "s", "fields": FIELDS}]}), *options)


def test_export_narrows_by_form_and_id_with_only_their_files(store, write, tmp_path):
    with serve_notes(store, write) as server:
        replies = [send_note(server, "first"), server.submit(), send_note(server, "second")]
    lines = exported(store)
    assert [(line["reference"], line["submitted"]) for line in lines] == [
        (reply["reference"], reply["submitted"]) for reply in replies
    ]
    assert exported(store, "--form", "vat") == [lines[1]]
    assert "no result of the form 'vta'" in run_command(store, "export", "--form", "vta").stderr
    assert exported(store, "--form", "notes", "--after", str(lines[0]["id"]), "--files", str(tmp_path / "files")) == [
        lines[2]
    ]
    assert [path.name for path in (tmp_path / "files").iterdir()] == [hashlib.sha256(b"The file of second").hexdigest()]


def test_an_exported_line_is_still_a_result_to_the_command(server, wizard, write):
    result = server.submit()["result"]
    line = write("line.json", exported(server.store)[0])
    assert json.loads(wizard("forms/vat.json", "--today", "2026-12-25", "--answers", line).stdout) == result


def test_csv_has_a_table_for_each_repeat_and_no_formula(write, tmp_path):
    with serve_notes(str(tmp_path / "store"), write) as server:
        reference = server.submit()["reference"]
        send_note(server, "=1+1")
    assert run_command(server.store, "export", "--format", "csv", "--output", str(tmp_path / "out")).returncode == 0
    tables = {path.stem: list(csv.DictReader(path.open(encoding="utf-8-sig"))) for path in (tmp_path / "out").iterdir()}
    assert sorted(tables) == ["notes", "vat", "vat.receipts"]
    assert tables["vat"][0]["payout"] == "78.00"
    assert [(row["reference"], row["receipts #"], row["total"]) for row in tables["vat.receipts"]] == [
        (reference, "1", "600.00")
    ]
    assert tables["notes"][0]["note"] == "'=1+1"
    [row] = csv.DictReader(run_command(server.store, "export", "--format", "csv", "--form", "vat").stdout.splitlines())
    assert json.loads(row["receipts"])[0]["total"] == "600.00"


def test_erasing_leaves_nothing_of_one_result(store, write, tmp_path):
    with serve_notes(store, write) as server:
        erased, kept = send_note(server, "confidential"), send_note(server, "other")
        assert run_command(store, "erase", erased["reference"].lower()).returncode == 0
        assert server.call("GET", "/api/drafts/" + erased["token"])[0] == 404
        for path in tmp_path.glob("store.sqlite*"):
            assert b"confidential" not in path.read_bytes()
    assert [line["reference"] for line in exported(store, "--files", str(tmp_path / "files"))] == [kept["reference"]]
    assert len(list((tmp_path / "files").iterdir())) == 1
    again = run_command(store, "erase", erased["reference"])
    assert (again.returncode, again.stderr) == (1, f"wizard-server: there is no result {erased['reference']}\n")


def test_old_results_are_erased(server):
    references = [server.submit()["reference"] for _ in range(2)]
    sqlite3.connect(server.store).executescript(
        "UPDATE wizard_results SET submitted = datetime('now', -(9 - id) || ' days', '+1 minute')"
    )
    with Server(server.store, "--result-days", "7"):
        wait_until(lambda: [line["reference"] for line in exported(server.store)] == references[1:])


def test_a_delivery_is_signed_retried_listed_and_hurried(store, receiver):
    receiver.answer = lambda: 302
    with Server(store, "--webhook", receiver.url) as server:
        reference = server.submit()["reference"]
        wait_until(lambda: "tried again in 10 s" in server.log.read_text())
        first, second = receiver.attempts
        assert second.time - first.time >= 4.9
        [stuck] = map(json.loads, run_command(store, "deliveries").stdout.splitlines())
        assert (stuck["reference"], stuck["failures"], stuck["error"]) == (reference, 2, "HTTP 302")
        receiver.answer = lambda: 204
        assert run_command(store, "deliveries", "--retry", reference).returncode == 0
        wait_until(lambda: not run_command(store, "deliveries").stdout)
    assert {attempt.id for attempt in receiver.attempts} == {first.id}
    assert [attempt.body["data"] for attempt in receiver.accepted] == exported(store)
