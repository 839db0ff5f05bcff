"""The forms that the benchmarks run, each with answers that complete it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]
SAMPLES = ("yes", 42, "hello")


@dataclass
class Workload:
    form: Path
    answers: Path

    @staticmethod
    def write(folder: Path, name: str, steps: list[Json], answers: Json) -> "Workload":
        workload = Workload(folder / f"{name}.json", folder / f"{name}.answers.json")
        workload.form.write_text(json.dumps({"id": "bench", "steps": steps}))
        workload.answers.write_text(json.dumps(answers))
        return workload


def field(number: int, gate: int) -> Json:
    """By turns a choice, a bounded integer, and a text that is asked only if the choice at `gate` is yes."""
    rules: list[Json] = [
        {"type": "choice", "choices": ["yes", "no"]},
        {"type": "integer", "min": 0, "max": 120},
        {"type": "text", "minLength": 2, "maxLength": 50, "when": f"q{gate} == 'yes'"},
    ]
    return {"id": f"q{number}", "label": f"Question {number}", **rules[number % 3]}


def questions(folder: Path, count: int, conditional: bool = False) -> Workload:
    """The 30-question form has steps of three, whose texts hang on the step before. Longer ones have steps of ten."""
    size, distance = (3, 5) if count == 30 else (10, 2)
    steps: list[Json] = []
    for first in range(0, count, size):
        fields = [field(n, n - distance if n >= distance else 0) for n in range(first, first + size)]
        condition = {"when": f"q{(first - 1) // 3 * 3} == 'yes'"} if conditional and first else {}
        steps.append({"id": f"p{first}", "fields": fields, **condition})
    return Workload.write(folder, f"q{count}{conditional}", steps, {f"q{n}": SAMPLES[n % 3] for n in range(count)})


def repeat(folder: Path, count: int) -> Workload:
    money = {"type": "money", "currency": "EUR"}
    fields = [{"id": "number", "type": "text"}, {"id": "total", **money}, {"id": "vat", "value": "total / 6", **money}]
    steps: list[Json] = [
        {"id": "receipts", "repeat": {"max": 10_000, "unique": ["number"]}, "fields": fields},
        {"id": "sums", "fields": [{"id": "refund", "value": "sum(receipts.vat)", **money}]},
    ]
    items = [{"number": f"R{n}", "total": f"{n + 1}.50"} for n in range(count)]
    return Workload.write(folder, f"r{count}", steps, {"receipts": items})


def nested(folder: Path, people: int, jobs: int) -> Workload:
    """People with jobs, a question about each person, and a choice of one."""
    pay = {"id": "pay", "type": "money", "currency": "EUR"}
    inner: list[Json] = [
        {"id": "about", "fields": [{"id": "name", "type": "text"}]},
        {"id": "jobs", "repeat": {"max": 10_000}, "fields": [{"id": "firm", "type": "text"}, pay]},
    ]
    last: list[Json] = [
        {"id": "payee", "type": "choice", "itemsOf": "people", "where": "carer"},
        {**pay, "id": "income", "value": "sum(people.jobs.pay)"},
    ]
    steps: list[Json] = [
        {"id": "people", "repeat": {"max": 10_000, "label": "{{ name }}"}, "steps": inner},
        {"id": "care", "repeat": {"each": "people"}, "fields": [{"id": "carer", "type": "boolean"}]},
        {"id": "payment", "fields": last},
    ]
    held = [{"firm": f"F{n}", "pay": f"{n}.50"} for n in range(jobs)]
    items = [{"name": f"P{n}", "jobs": held, "carer": True} for n in range(people)]
    return Workload.write(folder, f"n{people}-{jobs}", steps, {"people": items, "payee": people})


def branching(folder: Path, count: int) -> Workload:
    """Steps of four questions, of which one is conditional. Every other step hangs on the one before it."""
    steps: list[Json] = []
    answers: Json = {}
    for step in range(count // 4):
        fields = [
            {"id": f"kind{step}", "type": "choice", "choices": ["a", "b", "c"]},
            {"id": f"age{step}", "type": "integer", "min": 0, "max": 120},
            {"id": f"job{step}", "type": "text", "when": f"kind{step} != 'c' && age{step} >= 18"},
            {"id": f"day{step}", "type": "date"},
        ]
        gate = {"when": f"kind{step - 1} == 'b' || age0 > 65"} if step % 2 else {}
        steps.append({"id": f"step{step}", "fields": fields, **gate})
        answers |= {f"kind{step}": "b", f"age{step}": 40, f"job{step}": "nurse", f"day{step}": "2026-05-03"}
    return Workload.write(folder, f"branching{count}", steps, answers)


def chain(folder: Path, count: int) -> Workload:
    """One question, and computed fields that each add to the one before. The last decides a second question."""
    fields: list[Json] = [{"id": "link0", "type": "integer", "min": 0, "max": 100}]
    fields += [{"id": f"link{n}", "type": "integer", "value": f"link{n - 1} + 1"} for n in range(1, count)]
    fields.append({"id": "why", "type": "text", "when": f"link{count - 1} > {count + 50}"})
    return Workload.write(folder, f"chain{count}", [{"id": "sums", "fields": fields}], {"link0": 1})
