"""Measures batches and sessions side by side with their peers. See docs/performance.md."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from Benchmarks import workloads
from Benchmarks.measuring import WIZARD, Build, Command, builds, medians, peak_mib, seconds
from Benchmarks.workloads import Workload

ROWS = 300_000


def rate(command: Command, rows: Path) -> float:
    return ROWS / seconds(command, rows)


def batches(workload: Workload, rows: Path) -> None:
    on_every_core: Command = [WIZARD, "batch", workload.form, rows]
    commands: dict[str, Command] = {
        **{build.name: [build.wizard, "batch", workload.form, rows, "--jobs", "1"] for build in builds()},
        f"this tree on {os.cpu_count()} cores, in {peak_mib(on_every_core):.0f} MiB": on_every_core,
        "pydantic": [sys.executable, "-m", "Benchmarks.peers.with_pydantic"],
        "msgspec": [sys.executable, "-m", "Benchmarks.peers.with_msgspec"],
    }
    rates = medians(*(partial(rate, command, rows) for command in commands.values()))
    for name, each in zip(commands, rates, strict=True):
        print(f"batch, {name}: {each:,.0f} rows/s (this tree on one core is {rates[0] / each:.2f}× that)")


def session_figure(build: Build, kind: str, workload: Workload, count: int) -> float:
    return int(subprocess.check_output([build.sessions, kind, workload.form, workload.answers, str(count)]))


def sessions(workload: Workload) -> None:
    rates = medians(*(partial(session_figure, build, "speed", workload, 30_000) for build in builds()))
    for build, each in zip(builds(), rates, strict=True):
        size = session_figure(build, "memory", workload, 50_000)
        print(f"whole sessions, {build.name}: {each:,.0f}/s, and {size:,.0f} bytes each while they live")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        workload = workloads.questions(Path(name), 30)
        rows = Path(name) / "rows.jsonl"
        rows.write_text((workload.answers.read_text() + "\n") * ROWS)
        batches(workload, rows)
        sessions(workload)


if __name__ == "__main__":
    main()
