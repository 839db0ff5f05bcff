import hashlib
import json
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import urllib.request
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from prometheus_client.parser import text_string_to_metric_families

from Scripts.servers import Server, as_submitted, exported, free_port, program, wait_until
from Scripts.terminal import ROOT


def test_a_claim_survives_a_kill_and_is_exported_once(server):
    draft = server.draft(9)
    server.restart()
    replies = [server.call("POST", draft + "/submit", {"revision": 10}) for _ in range(2)]
    assert replies[0] == replies[1] and replies[0][1]["result"]["answers"]["payout"] == "78.00"
    reply = replies[0][1]
    assert exported(server.store) == [
        reply["result"] | {"id": 1, "reference": reply["reference"], "submitted": reply["submitted"]}
    ]


def test_tokens_are_stored_hashed_and_never_logged(server, tmp_path):
    token = server.draft(1).split("/")[-1]
    assert sqlite3.connect(server.store).execute("SELECT id FROM wizard_drafts").fetchall() == [
        (hashlib.sha256(token.encode()).hexdigest(),)
    ]
    for path in [*tmp_path.iterdir(), server.log]:
        assert token.encode() not in path.read_bytes()
    assert (tmp_path / "store.sqlite").stat().st_mode & 0o777 == 0o600 and server.url.startswith("http://127.0.0.1:")


def begin(server, head):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    connection.sendall(f"POST /api/forms/vat/drafts HTTP/1.1\r\nHost: x\r\n{head}\r\n\r\n".encode())
    return connection


def test_a_body_past_the_limit_is_refused(server):
    assert begin(server, "Content-Length: 99999999999").recv(12) == b"HTTP/1.1 413"
    for size, status in [(1 << 20, b"201"), ((1 << 20) + 1, b"413")]:
        chunked = begin(server, "Transfer-Encoding: chunked")
        chunked.sendall(b"%x\r\n%s\r\n0\r\n\r\n" % (size, b"{}".ljust(size)))
        assert chunked.recv(12).endswith(status)


def test_a_request_that_never_ends_is_cut_off(tmp_path):
    with Server(str(tmp_path / "store"), "--timeout", "1") as server:
        assert begin(server, "Content-Length: 2").recv(1) == b""
        assert server.call("GET", "/health") == (200, {"status": "ok"})


def test_sigterm_lets_a_request_finish(server):
    connection = begin(server, "Content-Length: 2\r\nExpect: 100-continue")
    assert connection.recv(100).startswith(b"HTTP/1.1 100")
    server.process.send_signal(signal.SIGTERM)
    with pytest.raises(subprocess.TimeoutExpired):
        server.process.wait(0.3)
    connection.sendall(b"{}")
    assert connection.recv(12) == b"HTTP/1.1 201" and server.process.wait(20) == 0


def test_after_sigterm_the_sqlite_file_holds_everything(server, tmp_path):
    reference = server.submit()["reference"]
    server.process.terminate()
    assert server.process.wait(20) == 0
    assert [line["reference"] for line in exported(shutil.copy(server.store, str(tmp_path / "copy")))] == [reference]


def test_a_newcomer_takes_the_place_of_the_oldest_idle_connection(server):
    busy = begin(server, "Content-Length: 2\r\nExpect: 100-continue")
    assert busy.recv(100).startswith(b"HTTP/1.1 100")
    idle = [socket.create_connection(("127.0.0.1", server.port), timeout=20) for _ in range(600)]
    assert server.call("GET", "/health")[0] == 200
    assert idle[0].recv(1) == b""
    busy.sendall(b"{}")
    assert busy.recv(12) == b"HTTP/1.1 201"


def post_page(server, path, headers, body):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    connection.sendall(f"POST {path} HTTP/1.1\r\nHost: x\r\n{headers}\r\n\r\n".encode() + body)
    return connection.recv(12)


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_long_page_arrives_whole_with_its_cookie_in_any_header(form, tmp_path, is_chunked):
    with Server(str(tmp_path / "store"), form(essay={"type": "multiline", "maxLength": 200_000})) as server:
        token = server.call("POST", "/api/forms/test/drafts")[1]["token"]
        proof = hashlib.sha256(f"csrf:{token}".encode()).hexdigest()
        body = f"csrf={proof}&revision=1&shown=essay&q-essay={'%E4%B8%AD' * 200_000}".encode()
        length = "Transfer-Encoding: chunked" if is_chunked else f"Content-Length: {len(body)}"
        sent = b"%x\r\n%s\r\n0\r\n\r\n" % (len(body), body) if is_chunked else body
        headers = f"Cookie: wizard={token}\r\nCookie: other=1\r\n{length}"
        assert post_page(server, "/forms/test/steps/on_essay", headers, sent) == b"HTTP/1.1 303"
        reply = server.call("POST", f"/api/drafts/{token}/submit", {"revision": 2})[1]
        assert reply["result"]["answers"]["essay"] == "中" * 200_000


def test_headers_and_lists_supply_values(write, tmp_path):
    field = {"id": "town", "type": "choice", "label": "Where, {{ user }}?", "choices": "towns"}
    towns = {"id": "f", "inputs": [{"id": "user", "type": "text"}], "lists": {"towns": ["Old"]}}
    arguments = ["--input-header", "user=X-Name", "--list", "towns=" + write("towns.json", ["Leeds", "York"])]
    path = write("f.json", towns | {"steps": [{"id": "s", "fields": [field]}]})
    with Server(str(tmp_path / "store"), path, "--owner-header", "X-User", *arguments) as server:
        assert [server.call("POST", "/api/forms/f/drafts")[0], server.call("GET", "/health")[0]] == [401, 200]
        server.headers = {"X-User": "zoe", "X-Name": "Zoë".encode()}
        [question] = server.call("POST", "/api/forms/f/drafts")[1]["questions"]
        assert question["label"] == "Where, Zoë?"
        assert [option["value"] for option in question["options"]] == ["Leeds", "York"]
        for name, status in [("zoe", 503), ("zoë".encode("latin-1"), 401)]:
            server.headers = {"X-User": name}
            assert server.call("GET", "/api/forms/f/draft")[0] == status
        assert "'f' refuses the inputs: user (required)" in server.log.read_text()


@pytest.mark.parametrize(("options", "zone"), [([], "Pacific/Kiritimati"), (["--one-time-zone"], "Pacific/Pago_Pago")])
def test_today_is_the_persons_unless_one_zone_holds_for_all(form, tmp_path, options, zone):
    path = form(day={"type": "date", "defaultFrom": "today()"})
    with Server(str(tmp_path / "store"), path, "--time-zone", "Pacific/Pago_Pago", *options, today=None) as server:
        days = [datetime.now(ZoneInfo(zone)).date().isoformat()]
        day = server.call("POST", "/api/forms/test/drafts?utcOffset=840")[1]["questions"][0]["value"]
        assert day in [*days, datetime.now(ZoneInfo(zone)).date().isoformat()]
        assert "the time zone is SST" in server.log.read_text()


def test_assets_are_only_the_folders_visible_files(write, tmp_path):
    (tmp_path / "assets/art").mkdir(parents=True)
    for name in ["assets/art/a.png", "assets/.env", "outside.txt"]:
        write(name, name)
    (tmp_path / "assets/link.txt").symlink_to(tmp_path / "outside.txt")
    with Server(str(tmp_path / "store"), "--assets", str(tmp_path / "assets")) as server:
        assert server.exchange("GET", "/assets/art/a.png")[1] == b"assets/art/a.png"
        for name in [".env", "link.txt", "../outside.txt", "%2E%2E%2Foutside.txt", "art"]:
            assert server.exchange("GET", "/assets/" + name)[0].status == 404


def test_each_request_is_one_line_and_metrics_have_a_port_of_their_own(store):
    port = free_port()
    with Server(store, "--metrics-port", str(port)) as server:
        server.draft(3)
        lines = server.log.read_text().splitlines()[3:]
        assert [re.sub(r"ms=\d+", "ms=1", line) for line in lines] == [
            "wizard-server: method=POST route=/api/forms/vat/drafts status=201 ms=1",
            *["wizard-server: method=POST route=/api/drafts/*/next status=200 ms=1"] * 3,
        ]
        assert server.exchange("GET", "/metrics")[0].status == 404
        text = urllib.request.urlopen(f"http://127.0.0.1:{port}/metrics").read().decode()
    samples = {family.name: family.samples for family in text_string_to_metric_families(text)}
    assert [(each.labels, each.value) for each in samples["wizard_drafts_waiting"]] == [
        ({"form": "vat", "step": "trip"}, 1)
    ]
    assert samples["wizard_deliveries_waiting"][0].value == 0


def test_a_log_that_nobody_reads_does_not_stop_the_server(tmp_path):
    port = free_port()
    command = [program(), "forms/hello.json", "--store", tmp_path / "store", "--port", str(port)]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, pipesize=4096) as process:
        try:
            process.stderr.readline()
            for _ in range(200):
                assert urllib.request.urlopen(f"http://127.0.0.1:{port}/assets/script.js", timeout=20).status == 200
        finally:
            process.kill()


def test_rows_deleted_by_hand_free_their_places(tmp_path):
    with Server(str(tmp_path / "store"), "--max-drafts", "1") as server:
        assert [server.call("POST", "/api/forms/vat/drafts")[0] for _ in range(2)] == [201, 429]
        assert "the limit of 1 unsubmitted drafts is reached" in server.log.read_text()
        sqlite3.connect(server.store).executescript("DELETE FROM wizard_drafts")
        wait_until(lambda: server.call("POST", "/api/forms/vat/drafts")[0] == 201)
        assert server.call("POST", "/api/forms/vat/drafts")[0] == 429


def test_a_stored_database_opens_whole(tmp_path):
    store = str(tmp_path / "store")
    sqlite3.connect(store).executescript((ROOT / "Tests/Golden/database.sql").read_text())
    with Server(store, "Tests/Golden/form.json") as server:
        live, submitted = (server.call("GET", "/api/drafts/" + digit * 32)[1] for digit in "12")
    assert (live["revision"], live["step"], live["questions"][0]["value"]) == (7, "you", "Ana María")
    [line] = exported(store)
    assert (
        [as_submitted(line)] == [submitted["result"]] == [json.loads((ROOT / "Tests/Golden/result.json").read_text())]
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("forms/vat.json --store newer", "made by a newer wizard-server"),
        ("forms/vat.json --input fee_percent=x", "must be a number"),
        ("forms/vat.json --input fee=1", "no form has the input 'fee'"),
        ("forms/vat.json forms/vat.json", "already has the id"),
        ("forms/vat.json --store postgres://me:hunter2@[", "URL is malformed"),
        ("export --store nowhere", "nowhere"),
        ("forms/vat.json --store postgres://me:hunter2/x@127.0.0.1/db", "URL is malformed"),
        ("forms/vat.json --store password=hunter2", "--store must be"),
        ("forms/vat.json --webhook ftp://me:hunter2@127.0.0.1/", "--webhook must be"),
        ("forms/vat.json --webhook http://me:hunter2@127.0.0.1/", "needs WIZARD_WEBHOOK_SECRET"),
        ("forms/vat.json --input-header fee=X-Fee", "no form has the input 'fee'"),
        ("forms/vat.json --owner-header X-User:", "the name of a header"),
        ("forms/vat.json --list towns=forms/vat.json", "must hold a JSON list"),
        ("forms/vat.json --time-zone Europe/Parris", "--time-zone must be"),
        ("forms/vat.json --footer-link Hi=javascript:alert(1)", "--footer-link needs"),
        ("forms/vat.json --logo nowhere.png", "nowhere.png cannot be read"),
        ("forms/vat.json --assets nowhere", "there is no folder nowhere"),
        ("forms/vat.json --after 3", "--after is for 'export'"),
        ("erase 1234", "is not a reference"),
        ("erase 0000-0000-0000 --store nowhere", "nowhere"),
        ("export --store empty", "no such table"),
    ],
)
def test_what_cannot_be_served_is_said_at_the_start(tmp_path, arguments, words):
    (tmp_path / "empty").touch()
    (tmp_path / "forms").symlink_to(ROOT / "forms")
    sqlite3.connect(tmp_path / "newer").executescript("CREATE TABLE wizard_schema AS SELECT 99 AS version")
    run = subprocess.run([program(), *arguments.split()], cwd=tmp_path, capture_output=True, text=True, timeout=30)
    assert run.returncode != 0 and words in run.stderr and "hunter2" not in run.stderr


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--owner-header", "X-User"]])
def test_schemathesis_finds_no_failure(tmp_path, options):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    with Server(str(tmp_path / "store"), *options) as server:
        command = [f"{sys.prefix}/bin/schemathesis", "run", server.url + "/api/openapi.json", "--url", server.url]
        settings = ["--checks", checks, "--seed", "1", "--max-examples", "30", "--header", "X-User: ana"]
        assert subprocess.run([*command, *settings], cwd=tmp_path).returncode == 0
