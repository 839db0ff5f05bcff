"""Measures wizard-server under load from wrk, on both stores. See docs/performance.md."""

import hashlib
import json
import os
import re
import subprocess
import tempfile
import threading
import uuid
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from Benchmarks.measuring import THIS_TREE, Build, builds, medians
from Scripts.receiver import SECRET
from Scripts.servers import Postgres, Server

CONNECTIONS = 8


class Accepting(BaseHTTPRequestHandler):
    """A webhook's far end that does as little as it can, since it shares the cores with the server."""

    protocol_version = "HTTP/1.1"

    def handle(self) -> None:
        # Each run ends by killing its server.
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.wfile.write(b"HTTP/1.1 204 No Content\r\n\r\n")


def rate(url: str, *options: str) -> float:
    report = subprocess.check_output(["wrk", "-d", "4s", "-c", str(CONNECTIONS), *options, url], text=True)
    if "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(report)
    return float(re.findall(r"Requests/sec:\s+(\d+)", report)[0])


def reading(build: Build, new_store: Callable[[], str]) -> float:
    with Server(new_store(), build="release", root=build.root) as server:
        return rate(server.url + server.draft(6), "-t", "1")


def claiming(build: Build, new_store: Callable[[], str], *options: str) -> float:
    with Server(new_store(), *options, build="release", root=build.root) as server:
        return rate(server.url, "-t", str(CONNECTIONS), "-s", "Benchmarks/claims.lua")


def measure(name: str, new_store: Callable[[], str], webhook: str) -> None:
    loads = {
        **{f"reading a draft, {build.name}": partial(reading, build, new_store) for build in builds()},
        **{f"whole claims, {build.name}": partial(claiming, build, new_store) for build in builds()},
        "whole claims, this tree with a webhook": partial(claiming, THIS_TREE, new_store, "--webhook", webhook),
    }
    for load, each in zip(loads, medians(*loads.values(), runs=3), strict=True):
        print(f"{name}, {load}: {each:,.0f} requests/s", flush=True)


def peak_memory(store: str, folder: str, mebibytes: int) -> float:
    """The most that a new server holds, in MiB, while one file goes up and comes down."""
    form = Path(folder) / "scan.json"
    field = {"id": "scan", "type": "file", "maxBytes": 1 << 30}
    form.write_text(json.dumps({"id": "scan", "steps": [{"id": "attach", "fields": [field]}]}))
    content = bytes(mebibytes << 20)
    with Server(store, str(form), build="release") as server:
        draft = "/api/drafts/" + server.call("POST", "/api/forms/scan/drafts")[1]["token"]
        server.call("POST", f"{draft}/files/scan?name=scan.bin&revision=1", content)
        if server.exchange("GET", f"{draft}/files/{hashlib.sha256(content).hexdigest()}")[1] != content:
            raise RuntimeError("the file did not come back")
        status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024


def measure_files(name: str, store: str, folder: str) -> None:
    small, large = (peak_memory(store, folder, size) for size in (10, 100))
    print(f"{name}, a file of 10 → 100 MiB: {small:.0f} → {large:.0f} MiB")


def new_database(cluster: Postgres) -> str:
    name = "claims_" + uuid.uuid4().hex
    cluster.sql(f"CREATE DATABASE {name}")
    return cluster.url.rsplit("/", 1)[0] + "/" + name


def main() -> None:
    os.environ["WIZARD_WEBHOOK_SECRET"] = SECRET
    receiver = ThreadingHTTPServer(("127.0.0.1", 0), Accepting)
    threading.Thread(target=receiver.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as folder, Postgres() as cluster:
        stores: dict[str, Callable[[], str]] = {
            "SQLite": lambda: f"{folder}/{uuid.uuid4()}.sqlite",
            "PostgreSQL": partial(new_database, cluster),
        }
        for name, new_store in stores.items():
            measure(name, new_store, f"http://127.0.0.1:{receiver.server_port}/")
            measure_files(name, new_store(), folder)


if __name__ == "__main__":
    main()
