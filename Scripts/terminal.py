"""Runs a program under a pseudo-terminal, and keeps the screen that a person would see."""

import os
import signal
import time
from collections.abc import Callable
from pathlib import Path

import pexpect
import pyte

ROOT = Path(__file__).resolve().parent.parent
WIZARD = str(ROOT / ".build/debug/wizard")
UP, DOWN, SHIFT_TAB, CLEAR = "\x1b[A", "\x1b[B", "\x1b[Z", "\x15"
# What the example claim takes at the prompt: words that announce each question, and the line to type.
CLAIM = [
    ("Country where you live", "united states"),
    ("Country where you shopped", "France"),
    ("Are you taking", "y"),
    ("Full name", "Test Traveller"),
    ("Home address", "1 Example Street"),
    ("Date of birth", "17 May 1990"),
    ("Passport number", "X0000001"),
    ("Country of your passport", ""),
    ("Arrival date", "2026-12-01"),
    ("Departure date", "2026-12-20"),
    ("Shop", "Example Shop"),
    ("Receipt number", "00042"),
    ("Date of purchase", "5 Dec 2026"),
    ("Total with VAT", "600"),
    ("VAT rate", ""),
    ("Photo of the receipt", ""),
    ("Add another", ""),
    ("How would you like", "card"),
    ("Last four digits", "0042"),
    ("Do you make", "y"),
]


def heed_ctrl_c() -> None:
    """A shell's background job ignores SIGINT, and passes that on to the programs it starts."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Terminal:
    def __init__(self, command: list[str], home: Path, size: tuple[int, int] = (80, 24), **variables: str) -> None:
        environment = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "HOME": str(home), "PATH": os.defpath, **variables}
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.received = b""
        self.child = pexpect.spawn(
            command[0], command[1:], cwd=ROOT, env=environment, dimensions=size[::-1], preexec_fn=heed_ctrl_c
        )
        self.child.delaybeforesend = None

    @property
    def lines(self) -> list[str]:
        rows = (self.screen.buffer[row] for row in range(self.screen.lines))
        return ["".join(row[column].data for column in range(self.screen.columns)).rstrip() for row in rows]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def read(self) -> bool:
        """Takes what has come, and returns whether more can."""
        try:
            data = self.child.read_nonblocking(65536, timeout=0.02)
        except (pexpect.TIMEOUT, pexpect.EOF) as silence:
            return isinstance(silence, pexpect.TIMEOUT)
        self.received += data
        self.stream.feed(data)
        return True

    def until(self, holds: Callable[[], bool]) -> None:
        deadline = time.monotonic() + 30
        while not holds():
            if not self.read() and not holds() or time.monotonic() > deadline:
                raise AssertionError(f"the screen never came to that:\n{self.text}")

    def see(self, words: str) -> None:
        self.until(lambda: words in self.text)

    def send(self, keys: str, then: str = "") -> None:
        self.child.send(keys.encode())
        self.see(then)

    def answer(self, questions: list[tuple[str, str]]) -> None:
        for label, line in questions:
            self.see("? " + label)
            self.send(line + "\r")

    def resize(self, columns: int, rows: int) -> None:
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def status(self) -> int | None:
        self.until(lambda: not self.read())
        self.child.wait()
        status: int | None = self.child.exitstatus
        return status
