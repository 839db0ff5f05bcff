"""How the benchmarks time a command, and which builds they time."""

import os
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from Scripts import commits
from Scripts.terminal import ROOT

Command = list[str | Path]
NOTHING = Path(os.devnull)
# Unbuffered output would slow the Python peers.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}


@dataclass
class Build:
    """The release binaries of a tree."""

    name: str
    root: Path

    @property
    def wizard(self) -> Path:
        return self.root / ".build/release/wizard"

    @property
    def sessions(self) -> Path:
        return self.root / ".build/release/session-benchmark"


THIS_TREE = Build("this tree", ROOT)
WIZARD = THIS_TREE.wizard


def builds() -> list[Build]:
    """This tree, and then the commit that SINCE names, if it names one."""
    commit = os.environ.get("SINCE")
    if not commit:
        return [THIS_TREE]
    root = commits.folder_for(commit, under=ROOT / ".build/benchmarks")
    earlier = Build(commit, root)
    if not earlier.sessions.exists():
        commits.extract(commit, root)
        subprocess.run(["make", "build", "server"], cwd=root, check=True)
        command = ["swift", "build", "-c", "release", "--static-swift-stdlib", "--product", "session-benchmark"]
        subprocess.run(command, cwd=root, check=True)
    return [THIS_TREE, earlier]


def seconds(command: Command, stdin: Path = NOTHING) -> float:
    quiet = subprocess.DEVNULL
    with stdin.open("rb") as source:
        start = time.perf_counter()
        subprocess.run(command, stdin=source, stdout=quiet, stderr=quiet, env=ENVIRONMENT, check=True)
        return time.perf_counter() - start


def peak_mib(command: Command, stdin: Path = NOTHING) -> float:
    timed = ["time", "-f", "%M", *command]
    with stdin.open("rb") as source:
        run = subprocess.run(timed, stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(run.stderr.split()[-1]) / 1024


def medians(*measures: Callable[[], float], runs: int = 15) -> list[float]:
    """Takes turns, so that a change in the machine's load falls on all alike."""
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [median(column) for column in zip(*rounds, strict=True)]
