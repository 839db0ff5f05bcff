"""Where two builds part, and how to look into a form."""

from dataclasses import dataclass
from os.path import commonprefix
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

    @property
    def was(self) -> Json:
        return self.events[-1]

    def transcripts(self) -> tuple[str, str, str]:
        """What the command said in both builds alike, and then what each went on to say."""
        old, new = (event["saw"].get("said", "") for event in (self.was, self.now))
        shared = commonprefix([old, new])
        return shared, old[len(shared) :], new[len(shared) :]


def objects(value: Any) -> list[Json]:
    """Every object in a document."""
    if isinstance(value, list):
        return [found for element in value for found in objects(element)]
    return [value, *objects(list(value.values()))] if isinstance(value, dict) else []


def questions(step: Json) -> list[Json]:
    return [field for field in step["fields"] if field["type"] != "note" and "value" not in field]
