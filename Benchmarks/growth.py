"""Measures what ten times the size costs on each path. See docs/performance.md.

An argument picks the paths whose names hold it.
"""

import json
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from Benchmarks import surveys, workloads
from Benchmarks.measuring import NOTHING, WIZARD, Command, medians, peak_mib, seconds
from Benchmarks.workloads import Workload


@dataclass
class Job:
    arguments: Command
    stdin: Path = NOTHING
    # What a run leaves behind, and the next one must not find.
    leftover: Path | None = None

    def measured(self, measure: Callable[[Command, Path], float]) -> float:
        if self.leftover:
            self.leftover.unlink(missing_ok=True)
        return measure([WIZARD, *self.arguments], self.stdin)


def scripted(workload: Workload) -> Job:
    return Job([workload.form, "--answers", workload.answers, "--trace"])


def generating(workload: Workload) -> Job:
    return Job(["test", workload.form, "--generate"], leftover=workload.form.with_suffix(".tests.json"))


def piped(workload: Workload) -> Job:
    lines = workload.form.with_suffix(".lines")
    lines.write_text("".join(f"{answer}\n" for answer in json.loads(workload.answers.read_text()).values()))
    return Job([workload.form, "--draft", workload.form.with_suffix(".draft")], stdin=lines)


def as_columns(workload: Workload) -> Job:
    answers = json.loads(workload.answers.read_text())
    table = workload.form.with_suffix(".csv")
    table.write_text(",".join(answers) + "\n" + (",".join(map(str, answers.values())) + "\n") * 5)
    return Job(["batch", workload.form, table])


def by_label(folder: Path, size: int) -> Job:
    """A row for each choice, which names it by its label."""
    choices = [{"value": f"s{number}", "label": f"School number {number}"} for number in range(size)]
    field = {"id": "school", "type": "choice", "choices": choices}
    workload = Workload.write(folder, f"schools{size}", [{"id": "where", "fields": [field]}], {})
    table = workload.form.with_suffix(".csv")
    table.write_text("school\n" + "".join(choice["label"] + "\n" for choice in choices))
    return Job(["batch", workload.form, table])


def importing(survey: Path) -> Job:
    return Job(["import", "surveyjs", survey])


def paths(folder: Path) -> list[tuple[str, int, Callable[[int], Job]]]:
    """Each path's name, its smaller size, and its job for a size."""
    branching = partial(workloads.branching, folder)
    return [
        ("a script, questions", 10_000, lambda size: scripted(workloads.questions(folder, size))),
        ("a script, conditional steps", 10_000, lambda size: scripted(workloads.questions(folder, size, True))),
        ("a script, items", 1000, lambda size: scripted(workloads.repeat(folder, size))),
        ("a script, people with 100 jobs", 100, lambda size: scripted(workloads.nested(folder, size, 100))),
        ("a script, jobs of 100 people", 100, lambda size: scripted(workloads.nested(folder, 100, size))),
        ("piped with --draft, questions", 1000, lambda size: piped(branching(size))),
        ("batch, columns", 1000, lambda size: as_columns(branching(size))),
        ("batch, choices by label", 5000, lambda size: by_label(folder, size)),
        ("check, questions", 1000, lambda size: Job(["check", branching(size).form])),
        ("check, a chain of computed fields", 1000, lambda size: Job(["check", workloads.chain(folder, size).form])),
        ("test --generate, questions", 100, lambda size: generating(branching(size))),
        ("test --generate, questions", 1000, lambda size: generating(branching(size))),
        ("graph, questions", 1000, lambda size: Job(["graph", branching(size).form])),
        ("import, pages with triggers", 100, lambda size: importing(surveys.with_triggers(folder, size))),
        ("import, calculated values", 300, lambda size: importing(surveys.with_calculated_values(folder, size))),
    ]


def compare(title: str, small: Job, large: Job) -> None:
    before, after = medians(partial(small.measured, seconds), partial(large.measured, seconds), runs=7)
    less, more = small.measured(peak_mib), large.measured(peak_mib)
    print(f"{title}: {before * 1000:,.0f} → {after * 1000:,.0f} ms ({after / before:.1f}×), ", end="")
    print(f"{less:.0f} → {more:.0f} MiB ({more / less:.1f}×)", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, size, job in paths(Path(folder)):
            if all(word in name for word in sys.argv[1:]):
                compare(f"{name}, {size:,} → {size * 10:,}", job(size), job(size * 10))


if __name__ == "__main__":
    main()
