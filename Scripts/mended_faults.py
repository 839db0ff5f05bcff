"""The differences from earlier releases that are meant. Each is a mended fault, and is recognised by its own marks."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]


@dataclass
class Difference:
    """The first event at which two builds part on one walk."""

    seed: int
    form: Json
    walk: str
    # The earlier build's events, up to and including the one that differs.
    events: list[Json]
    # That event in this tree's build.
    now: Json
    # Each place that differs, with its old and its new value.
    changes: list[tuple[str, Any, Any]]

    def __str__(self) -> str:
        path, old, new = self.changes[0]
        return f"seed {self.seed}, {self.walk}, event {len(self.events)}, at {path}: {old!r:.200} became {new!r:.200}"


FAULTS: dict[str, Callable[[Difference], bool]] = {}


def name_of(difference: Difference) -> str | None:
    return next((name for name, matches in FAULTS.items() if matches(difference)), None)
