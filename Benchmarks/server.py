"""Measures wizard-server under load from wrk, on both stores. See docs/performance.md."""

import hashlib
import json
import re
import subprocess
import tempfile
from pathlib import Path

from Scripts.servers import Postgres, Server

CONNECTIONS = 8


def load(url: str, *options: str) -> str:
    command = ["wrk", "--latency", "-d", "10s", "-c", str(CONNECTIONS), *options, url]
    report = subprocess.check_output(command, text=True)
    if "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(report)
    rate, slow = (re.findall(pattern, report)[0] for pattern in (r"Requests/sec:\s+(\d+)", r"99%\s+(\S+)"))
    return f"{int(rate):,} requests/s, p99 {slow}"


def measure(name: str, store: str) -> None:
    with Server(store, build="release") as server:
        print(f"{name}, reading a draft: {load(server.url + server.draft(6), '-t', '1')}")
        print(f"{name}, whole claims: {load(server.url, '-t', str(CONNECTIONS), '-s', 'Benchmarks/claims.lua')}")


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


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Postgres() as database:
        for name, store in [("SQLite", folder + "/store.sqlite"), ("PostgreSQL", database.url)]:
            measure(name, store)
            measure_files(name, store, folder)


if __name__ == "__main__":
    main()
