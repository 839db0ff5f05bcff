"""Measures wizard-server under load from wrk, on both stores. See docs/performance.md."""

import re
import subprocess
import tempfile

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


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        measure("SQLite", folder + "/store.sqlite")
    with Postgres() as database:
        measure("PostgreSQL", database.url)


if __name__ == "__main__":
    main()
