import json
import os
import subprocess

import pytest
from playwright.sync_api import sync_playwright

from Scripts.receiver import SECRET, Receiver
from Scripts.servers import Postgres, Server
from Scripts.terminal import ROOT, WIZARD, Terminal


@pytest.fixture
def wizard(tmp_path):
    """Runs the real binary with no terminal."""

    def run(*arguments, stdin="", **variables):
        environment = {"HOME": str(tmp_path), "PATH": os.defpath, **variables}
        command = [WIZARD, *map(str, arguments)]
        return subprocess.run(
            command, input=stdin, capture_output=True, encoding="utf-8", cwd=ROOT, env=environment, timeout=120
        )

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        content = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return str(tmp_path / name)

    return write


@pytest.fixture
def form(write):
    """Writes a form with a step for each field. A field is text unless it says otherwise."""

    def form(**fields):
        steps = [{"id": f"on_{id}", "fields": [{"id": id, "type": "text", **field}]} for id, field in fields.items()]
        return write("form.json", {"id": "test", "steps": steps})

    return form


@pytest.fixture
def terminal(tmp_path):
    """Runs the real binary under a pseudo-terminal, with its result going to a file."""
    started = []

    def start(*arguments, through=(), **options):
        command = [*through, WIZARD, "--today", "2026-12-25", "--output", str(tmp_path / "result"), *arguments]
        started.append(Terminal(command, tmp_path, **options))
        return started[-1]

    yield start
    for each in started:
        each.child.close(force=True)


@pytest.fixture
def submit(tmp_path):
    """Presses Enter on the review, and gives the answers."""

    def submit(screen):
        screen.see("Press Enter to submit")
        screen.send("\r")
        assert screen.status() == 0
        return json.loads((tmp_path / "result").read_text())["answers"]

    return submit


@pytest.fixture
def server(tmp_path):
    with Server(str(tmp_path / "store.sqlite")) as server:
        yield server


@pytest.fixture
def database():
    with Postgres() as database:
        yield database


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def store(request, tmp_path):
    """Each kind of store, as --store names it."""
    return str(tmp_path / "store.sqlite") if request.param == "sqlite" else request.getfixturevalue("database").url


@pytest.fixture
def receiver(monkeypatch):
    monkeypatch.setenv("WIZARD_WEBHOOK_SECRET", SECRET)
    with Receiver() as receiver:
        yield receiver


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path="/usr/bin/chromium")
