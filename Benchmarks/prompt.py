"""Measures how soon the prompt appears, and how soon it answers a key. See docs/performance.md.

An argument names a form to press keys in, in place of the made-up workbook.
"""

import os
import pty
import select
import signal
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from Benchmarks.importing import workbook
from Benchmarks.measuring import WIZARD, Command, builds, medians
from Scripts.terminal import CLEAR, DOWN


@contextmanager
def at_terminal(command: Command, home: Path) -> Iterator[tuple[int, int]]:
    """Runs a command, and gives its terminal and its process id."""
    terminal, far_end = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    environment = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "HOME": str(home), "PATH": os.defpath}
    with subprocess.Popen(command, stdin=far_end, stdout=far_end, stderr=far_end, env=environment) as child:
        yield terminal, child.pid
        child.send_signal(signal.SIGKILL)
    os.close(terminal)
    os.close(far_end)


def first_prompt(command: Command, home: Path) -> tuple[float, float]:
    """Milliseconds until the question reaches the terminal, and the peak MiB resident by then."""
    start = time.perf_counter()
    with at_terminal(command, home) as (terminal, process):
        seen = b""
        while b"Country where you live" not in seen:
            seen += os.read(terminal, 65536)
        elapsed = time.perf_counter() - start
        peak = int(Path(f"/proc/{process}/status").read_text().split("VmHWM:")[1].split()[0])
    return elapsed * 1000, peak / 1024


def starting(home: Path) -> None:
    def milliseconds(command: Command) -> float:
        return first_prompt(command, home)[0]

    commands: dict[str, Command] = {
        "whiptail": ["whiptail", "--inputbox", "Country where you live", "10", "40"],
        **{build.name: [build.wizard, build.root / "forms/vat.json"] for build in builds()},
    }
    times = medians(*(partial(milliseconds, command) for command in commands.values()), runs=201)
    for (name, command), each in zip(commands.items(), times, strict=True):
        memory = first_prompt(command, home)[1]
        print(f"first prompt, {name}: {each:.1f} ms ({each / times[0]:.2f}× whiptail) in {memory:.1f} MiB")


def repaint(terminal: int, keys: str, patience: float = 0.1) -> float | None:
    """Milliseconds from a key to the first output, if it causes any. The rest of the output is then let pass."""
    start = time.perf_counter()
    os.write(terminal, keys.encode())
    if not select.select([terminal], [], [], patience)[0]:
        return None
    elapsed = time.perf_counter() - start
    while select.select([terminal], [], [], 0.03)[0]:
        os.read(terminal, 65536)
    return elapsed * 1000


def typing(form: Path, home: Path) -> None:
    """At each question it types, erases, moves down, and tries answers. Each that is taken saves the draft."""
    times: dict[str, list[float]] = {"a key": [], "Enter": []}
    tries = [" ", "1", "20", "2026-01-01", "0 0"]
    with at_terminal([WIZARD, form], home) as (terminal, _):
        repaint(terminal, "", patience=10)
        for turn in range(150):
            for key in ["t", "o", CLEAR, DOWN, *tries[turn % len(tries)], "\r"]:
                if (elapsed := repaint(terminal, key)) is not None:
                    times["Enter" if key == "\r" else "a key"].append(elapsed)
    for name, each in times.items():
        print(f"{name} to its repaint: {median(each):.1f} ms, and at most {max(each):.1f} ms in {len(each)}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        starting(folder)
        typing(Path(sys.argv[1]) if sys.argv[1:] else workbook(folder), folder)


if __name__ == "__main__":
    main()
