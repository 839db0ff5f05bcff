import hashlib
import json
import signal
import socket
import sqlite3
import subprocess
import sys

import pytest

from Scripts.servers import Server, exported, program
from Scripts.terminal import ROOT


def test_a_claim_survives_a_kill_and_is_exported_once(server):
    draft = server.draft(9)
    server.process.kill()
    server.process.wait()
    server.start()
    replies = [server.call("POST", draft + "/submit", {"revision": 10}) for _ in range(2)]
    assert replies[0] == replies[1] and replies[0][1]["result"]["answers"]["payout"] == "78.00"
    assert exported(server.store) == [replies[0][1]["result"]]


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


def test_a_stored_database_opens_whole(tmp_path):
    store = str(tmp_path / "store")
    sqlite3.connect(store).executescript((ROOT / "Tests/Golden/database.sql").read_text())
    with Server(store, "Tests/Golden/form.json") as server:
        live, submitted = (server.call("GET", "/api/drafts/" + digit * 32)[1] for digit in "12")
    assert (live["revision"], live["step"], live["questions"][0]["value"]) == (7, "you", "Ana María")
    assert exported(store) == [submitted["result"]] == [json.loads((ROOT / "Tests/Golden/result.json").read_text())]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("forms/vat.json --store newer", "made by a newer wizard-server"),
        ("forms/vat.json --input fee_percent=x", "must be a number"),
        ("forms/vat.json --input fee=1", "no form has the input 'fee'"),
        ("forms/vat.json forms/vat.json", "already has the id"),
        ("forms/vat.json --store postgres://me:hunter2@[", "URL is malformed"),
        ("export --store nowhere", "nowhere"),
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
def test_schemathesis_finds_no_failure(server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [f"{sys.prefix}/bin/schemathesis", "run", server.url + "/api/openapi.json", "--url", server.url]
    run = subprocess.run([*command, "--checks", checks, "--seed", "1", "--max-examples", "50"], cwd=tmp_path)
    assert run.returncode == 0
