"""Measures the engine and the command side by side with their yardsticks. See docs/performance.md."""

import os
import pty
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from Benchmarks import workloads
from Benchmarks.workloads import Workload

WIZARD = ".build/release/wizard"
ROWS = 300_000
Command = list[str | Path]


def seconds(command: Command, stdin: Path = Path(os.devnull)) -> float:
    with stdin.open("rb") as source:
        start = time.perf_counter()
        subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start


def peak_mib(command: Command) -> float:
    run = subprocess.run(["time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(run.stderr.split()[-1]) / 1024


def medians(*measures: Callable[[], float], runs: int = 15) -> list[float]:
    """Takes turns, so that a change in the machine's load falls on all alike."""
    return [median(column) for column in zip(*([measure() for measure in measures] for _ in range(runs)), strict=True)]


def sessions(kind: str, workload: Workload, count: int) -> float:
    command: Command = [".build/release/session-benchmark", kind, workload.form, workload.answers, str(count)]
    return int(subprocess.check_output(command))


def throughput(folder: Path) -> None:
    workload, rows = workloads.questions(folder, 30), folder / "rows.jsonl"
    rows.write_text((workload.answers.read_text() + "\n") * ROWS)
    batch: Command = [WIZARD, "batch", workload.form, rows]
    one, every, baseline, stepwise = medians(
        lambda: ROWS / seconds([*batch, "--jobs", "1"]),
        lambda: ROWS / seconds(batch),
        lambda: ROWS / seconds([sys.executable, "-m", "Benchmarks.baseline"], rows),
        lambda: sessions("speed", workload, 30_000),
    )
    print(f"batch, one core: {one:,.0f} rows/s; pydantic: {baseline:,.0f} ({one / baseline:.2f}×)")
    print(f"batch, {os.cpu_count()} cores: {every:,.0f} rows/s in {peak_mib(batch):.0f} MiB")
    print(f"whole sessions: {stepwise:,.0f}/s ({stepwise / one:.2f} of batch)")
    print(f"a live session: {sessions('memory', workload, 50_000):,.0f} bytes")


def first_prompt(command: list[str], words: bytes, state: Path) -> tuple[float, float]:
    """Milliseconds until the words reach the terminal, and the peak MiB resident by then."""
    terminal, far_end = pty.openpty()
    environment = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "HOME": str(state), "PATH": os.defpath}
    start, seen = time.perf_counter(), b""
    with subprocess.Popen(command, stdin=far_end, stdout=far_end, stderr=far_end, env=environment) as child:
        while words not in seen:
            seen += os.read(terminal, 65536)
        elapsed = time.perf_counter() - start
        peak = int(Path(f"/proc/{child.pid}/status").read_text().split("VmHWM:")[1].split()[0])
        child.send_signal(signal.SIGKILL)
    os.close(terminal)
    os.close(far_end)
    return elapsed * 1000, peak / 1024


def start(folder: Path) -> None:
    def wizard() -> tuple[float, float]:
        return first_prompt([WIZARD, "forms/vat.json"], b"Country where you live", folder)

    whiptail = ["whiptail", "--inputbox", "Country", "10", "40"]
    ours, theirs = medians(lambda: wizard()[0], lambda: first_prompt(whiptail, b"Country", folder)[0], runs=101)
    print(f"first prompt: {ours:.1f} ms in {wizard()[1]:.1f} MiB; whiptail: {theirs:.1f} ms ({ours / theirs:.2f}×)")


def scripted(workload: Workload) -> Command:
    return [WIZARD, workload.form, "--answers", workload.answers, "--trace"]


def growth(name: str, small: Workload, large: Workload) -> None:
    before, after = medians(lambda: seconds(scripted(small)), lambda: seconds(scripted(large)))
    less, more = peak_mib(scripted(small)), peak_mib(scripted(large))
    print(f"{name}: {before * 1000:.0f} → {after * 1000:.0f} ms ({after / before:.1f}×), ", end="")
    print(f"{less:.0f} → {more:.0f} MiB ({more / less:.1f}×)")


def check(folder: Path) -> None:
    workload = workloads.questions(folder, 1000)
    checking, running = medians(lambda: seconds([WIZARD, "check", workload.form]), lambda: seconds(scripted(workload)))
    print(f"check, 1,000 questions: {checking * 1000:.0f} ms ({checking / running:.1f}× a scripted run)")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        throughput(folder)
        start(folder)
        for title, conditional in [("10,000 → 100,000 questions", False), ("with a condition on every step", True)]:
            growth(title, *(workloads.questions(folder, count, conditional) for count in (10_000, 100_000)))
        growth("1,000 → 10,000 items", workloads.repeat(folder, 1000), workloads.repeat(folder, 10_000))
        small = workloads.nested(folder, 100, 100)
        growth("100 → 1,000 people with 100 jobs each", small, workloads.nested(folder, 1000, 100))
        growth("100 people with 100 → 1,000 jobs each", small, workloads.nested(folder, 100, 1000))
        check(folder)


if __name__ == "__main__":
    main()
