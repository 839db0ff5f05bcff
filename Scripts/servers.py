"""Starts wizard-server and what goes with it on loopback, for tests, benchmarks and pictures."""

import http.client
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from Scripts.terminal import ROOT

# What the example claim takes through the JSON routes, screen by screen.
SCREENS: list[dict[str, object]] = [
    {"residence": "US"},
    {"country": "FR", "exporting": True},
    {"name": "Test Traveller", "address": "1 Example Street", "born": "1990-05-17", "passport_number": "X0000001"},
    {"arrival": "2026-12-01", "departure": "2026-12-20"},
    {"shop": "Example Shop", "number": "00042", "day": "2026-12-05", "total": "600"},
    {"another": False},
    {"method": "card"},
    {"card_digits": "0042"},
    {"declared": True},
]


def program(build: str = "debug", root: Path = ROOT) -> str:
    return str(root / f"WizardServer/.build/{build}/wizard-server")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def wait_until(holds: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError("what was waited for did not happen")
        time.sleep(0.05)


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def run_command(store: str, *arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([program(), *arguments, "--store", store], capture_output=True, text=True, timeout=60)


def exported(store: str, *options: str) -> list[Any]:
    lines = subprocess.check_output([program(), "export", "--store", store, *options]).splitlines()
    return [json.loads(line) for line in lines]


def as_submitted(line: dict[str, Any]) -> dict[str, Any]:
    """An exported result without what the store adds."""
    return {key: value for key, value in line.items() if key not in ("id", "reference", "submitted")}


class Server:
    # What every request carries.
    headers: dict[str, str] = {}

    def __init__(
        self,
        store: str,
        *arguments: str,
        build: str = "debug",
        today: str | None = "2026-12-25",
        root: Path = ROOT,
        installed: tuple[Path, Path] | None = None,
    ) -> None:
        """`installed` is a program and its VAT form, to run in place of those of a build."""
        executable, form = installed or (program(build, root), root / "forms/vat.json")
        self.command = [str(executable), str(form), "--store", store, *arguments]
        self.command += ["--today", today] if today else []
        self.store, self.port = store, 0
        self.start()

    def start(self) -> None:
        """Takes a free port the first time, and the same one after that."""
        self.log = Path(tempfile.mkdtemp()) / "log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen([*self.command, "--port", str(self.port)], cwd=ROOT, stderr=log)
        while "serving" not in (said := self.log.read_text()):
            if self.process.poll() is not None:
                raise RuntimeError(self.log.read_text())
            time.sleep(0.02)
        self.url = said.split()[2].rstrip("/")
        self.port = int(self.url.split(":")[2].split("/")[0])

    def restart(self) -> None:
        """As abrupt as a crash."""
        self.__exit__()
        self.start()

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        shutil.rmtree(self.log.parent)

    def exchange(self, method: str, path: str, body: bytes | None = None) -> tuple[http.client.HTTPResponse, bytes]:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, path, body, self.headers)
            response = connection.getresponse()
            return response, response.read()
        finally:
            connection.close()

    def call(self, method: str, path: str, body: object = None) -> tuple[int, Any]:
        """Bytes are sent as they are, and anything else as JSON."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        response, reply = self.exchange(method, path, data)
        return response.status, json.loads(reply or "null")

    def draft(self, screens: int = 0) -> str:
        """The address of a new claim, with so many screens answered."""
        address = f"/api/drafts/{self.call('POST', '/api/forms/vat/drafts')[1]['token']}"
        for revision, answers in enumerate(SCREENS[:screens], 1):
            self.call("POST", address + "/next", {"revision": revision, "answers": answers})
        return address

    def submit(self) -> Any:
        """The reply to submitting a new claim."""
        return self.call("POST", self.draft(len(SCREENS)) + "/submit", {"revision": len(SCREENS) + 1})[1]


class Postgres:
    """A cluster of its own, in a temporary folder."""

    def __init__(self) -> None:
        self.folder = tempfile.mkdtemp()
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.getuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self.url = f"postgres://wizard@127.0.0.1:{self.port}/postgres"
        self.run("initdb", "--username=wizard", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.control("start")

    def run(self, tool: str, *arguments: str) -> None:
        command = [str(max(Path("/usr/lib/postgresql").glob("*/bin")) / tool), "-D", self.folder, *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL, check=True)

    def control(self, action: str) -> None:
        """Stopping is as abrupt as a crash."""
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self.run("pg_ctl", action, "--mode=immediate", "-l", f"{self.folder}/log", "-o", options)

    def sql(self, statements: str, database: str = "postgres") -> str:
        command = ["psql", "-qAt", "-v", "ON_ERROR_STOP=1", self.url.rsplit("/", 1)[0] + "/" + database]
        return subprocess.check_output(command, input=statements, encoding="utf-8").strip()

    def __enter__(self) -> "Postgres":
        return self

    def __exit__(self, *_: object) -> None:
        self.control("stop")
        shutil.rmtree(self.folder)
