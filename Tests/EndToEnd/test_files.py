"""Uploads and downloads over real connections, on both stores."""

import hashlib
import json
import random
import socket
import sqlite3
import time
from urllib.parse import quote

import pytest

from Scripts.servers import Server, as_submitted, exported
from Scripts.terminal import ROOT

MIB = 1 << 20
CONTENT = b"%PDF-" + random.Random(1).randbytes(MIB + 77)
DIGEST = hashlib.sha256(CONTENT).hexdigest()


@pytest.fixture
def server(store, form):
    path = form(scan={"type": "file", "maxBytes": 2 * MIB}, more={"type": "file", "required": False})
    with Server(store, path, "--max-files", "3") as server:
        yield server


def start(server):
    return "/api/drafts/" + server.call("POST", "/api/forms/test/drafts")[1]["token"]


def begin_upload(server, draft, header):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    connection.sendall(
        f"POST {draft}/files/scan?name=a.pdf&revision=1 HTTP/1.1\r\nHost: x\r\n{header}\r\n\r\n".encode()
    )
    return connection


def test_a_file_survives_a_kill_and_stays_with_its_result(server, tmp_path):
    draft, name = start(server), '<b>"é";.pdf'
    assert server.call("POST", f"{draft}/files/scan?name={quote(name)}&revision=1", CONTENT)[0] == 200
    server.process.kill()
    server.process.wait()
    server.start()
    for revision in [2, 3]:
        assert server.call("POST", draft + "/next", {"revision": revision, "answers": {}})[0] == 200
    server.call("POST", draft + "/submit", {"revision": 4})

    response, body = server.exchange("GET", f"{draft}/files/{DIGEST}")
    assert body == CONTENT
    assert response.headers["Content-Disposition"] == "attachment; filename*=UTF-8''" + quote(name, safe="")
    assert server.call("GET", f"{start(server)}/files/{DIGEST}")[0] == 404
    server.call("DELETE", draft)
    [result] = exported(server.store, "--files", str(tmp_path / "files"))
    assert result["answers"]["scan"] == {
        "name": name,
        "size": len(CONTENT),
        "type": "application/pdf",
        "sha256": DIGEST,
    }
    assert (tmp_path / "files" / DIGEST).read_bytes() == CONTENT


def test_a_file_too_large_is_refused_before_it_is_sent(server):
    assert begin_upload(server, start(server), f"Content-Length: {2 * MIB + 1}").recv(12) == b"HTTP/1.1 413"


def test_a_file_of_unknown_length_is_refused_before_it_ends(server):
    connection = begin_upload(server, start(server), "Transfer-Encoding: chunked")
    for _ in range(2):
        connection.sendall(b"%x\r\n%s\r\n" % (len(CONTENT), CONTENT))
    assert connection.recv(12) == b"HTTP/1.1 413"


def test_broken_uploads_leave_the_draft_its_room(server):
    draft = start(server)
    for _ in range(3):
        with begin_upload(server, draft, f"Content-Length: {2 * MIB}") as connection:
            connection.sendall(CONTENT)
    # The server clears up once it has noticed that a client is gone.
    deadline = time.monotonic() + 30
    while server.call("POST", draft + "/files/scan?name=a.pdf&revision=1", CONTENT)[0] != 200:
        assert time.monotonic() < deadline


def test_a_drafts_files_have_a_limit_in_all(server):
    draft = start(server)
    server.call("POST", draft + "/files/scan?name=a.pdf&revision=1", CONTENT)
    server.call("POST", draft + "/next", {"revision": 2, "answers": {}})
    status, reply = server.call("POST", draft + "/files/more?name=b.pdf&revision=3", CONTENT * 2)
    assert status == 413 and "3 M" in reply["errors"][0]["message"]


def test_a_stored_database_with_files_opens_whole(tmp_path):
    store, golden = str(tmp_path / "store"), ROOT / "Tests/Golden"
    sqlite3.connect(store).executescript((golden / "database-2.sql").read_text())
    result = json.loads((golden / "nested-result.json").read_text())
    digest = result["answers"]["proof"]["sha256"]
    with Server(store, "Tests/Golden/nested-form.json") as server:
        assert server.call("GET", "/api/drafts/" + "1" * 32)[1]["id"] == "steps/job/2/2"
        for digit in "12":
            assert server.exchange("GET", f"/api/drafts/{digit * 32}/files/{digest}")[1] == b"%PDF-1.7 golden"
    assert [as_submitted(line) for line in exported(store)] == [result]
