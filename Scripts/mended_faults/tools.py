"""Faults in what the tools for authors print or write."""

import re
from collections.abc import Callable
from typing import NamedTuple

from Scripts.mended_faults.difference import Difference, Json, objects


def is_skipped_by_stand_in(difference: Difference) -> bool:
    """Whether only a recording differs, and a sensitive answer, which it replaces, is read by a `count`."""
    sensitive = {field["id"] for field in objects(difference.form) if field.get("sensitive")}
    counts = " ".join(step.get("repeat", {}).get("count", "") for step in difference.form["steps"])
    is_in_recording = all(path.startswith(".saw.form.tests.json") for path, _, _ in difference.changes)
    return difference.walk == "env" and is_in_recording and not sensitive.isdisjoint(re.findall(r"q\d+", counts))


def gaps(printed: str) -> set[str]:
    return set(re.findall("^not covered: (.*)", printed, re.MULTILINE))


def is_other_scenario(difference: Difference) -> bool:
    """Whether `--generate` covers all that it did, but for what a scenario that expects an error ran in passing."""
    if difference.walk != "generate":
        return False
    was, now = difference.was["saw"], difference.now["saw"]
    aims = {scenario["name"] for scenario in was.get("form.tests.json", {}).get("scenarios", [])}
    run_in_passing = gaps(was["printed without errors"]) - aims
    results = [re.findall(r"(\d+) failed; covers \d+ (.*)", saw["printed"]) for saw in (was, now)]
    return results[0] == results[1] and gaps(now["printed"]) - gaps(was["printed"]) <= run_in_passing


def is_other_example(difference: Difference) -> bool:
    """Whether `check` gives the same warnings, from other answers."""
    return difference.walk == "check" and all(
        str(old).split(" with the answers")[0] == str(new).split(" with the answers")[0]
        for _, old, new in difference.changes
    )


class Finding(NamedTuple):
    code: str
    column: int
    is_undecided: bool
    # The place in the form of the step that its message names, or of the step with the field that it names.
    step: int | None


def findings(form: Json, event: Json) -> set[Finding]:
    places = {part["id"]: place for place, step in enumerate(form["steps"]) for part in objects(step) if "id" in part}
    found = set()
    for problem in event["saw"]["printed"][0]["problems"]:
        name = re.search(r"'(\w+)'", problem["message"])
        step = places.get(name[1]) if name else None
        found.add(Finding(problem["code"], problem["column"], problem["severity"] == "undecided", step))
    return found


def changed_findings(difference: Difference) -> tuple[set[Finding], set[Finding]]:
    """The warnings that `check` no longer gives, and the points on which it is newly undecided."""
    was, now = (findings(difference.form, event) for event in (difference.was, difference.now))
    unreachable = {each.step for each in now if each.code == "unreachable_step" and not each.is_undecided}
    lost = {each for each in was - now if not each.is_undecided and each.step not in unreachable}
    return lost, {each for each in now - was if each.is_undecided}


def is_further_finding(difference: Difference) -> bool:
    """Whether `check` keeps all its warnings, and has more or has settled a point. That may lead it to others."""
    if difference.walk != "check":
        return False
    was, now = (findings(difference.form, event) for event in (difference.was, difference.now))
    lost, newly_undecided = changed_findings(difference)
    has_settled = any(each.is_undecided for each in was - now)
    return was != now and not lost and (has_settled or not newly_undecided)


def is_past_impossible_check(difference: Difference) -> bool:
    """Whether `check` differs only on who can reach what comes after a check that nobody can pass."""
    if difference.walk != "check":
        return False
    walls = [
        each.step
        for each in findings(difference.form, difference.now)
        if each.code == "impossible_check" and not each.is_undecided and each.step is not None
    ]
    lost, newly_undecided = changed_findings(difference)
    return bool(walls) and all(
        each.code.startswith("unreachable_") and each.step is not None and each.step > min(walls)
        for each in lost | newly_undecided
    )


def is_tidier_graph(difference: Difference) -> bool:
    """Whether a graph differs only in its titles' inserted values, and in edges that it no longer has."""
    if difference.walk != "graph":
        return False
    # An edge that is left alone loses its label.
    was, now = (event["saw"]["printed"].replace('|"otherwise"|', "") for event in (difference.was, difference.now))
    return set(now.splitlines()) <= set(re.sub(r"\{\{.*?\}\}", "…", was).splitlines())


def is_wider_schema(difference: Difference) -> bool:
    """Whether two schemas differ only in the patterns of a BIC and a phone number."""
    if difference.walk != "schema":
        return False
    was, now = (re.sub(r"\s", "", event["saw"]["printed"]) for event in (difference.was, difference.now))
    return was.replace("[A-Z]{6}", "[A-Z0-9]{4}[A-Z]{2}").replace("{6,14}", "{5,18}") == now


FAULTS: dict[str, Callable[[Difference], bool]] = {
    "a recording kept the items of a repeat that its made-up answers pass over": is_skipped_by_stand_in,
    "`--generate` closed the same gaps with other scenarios, or fewer": is_other_scenario,
    "`check` gave other examples of the same findings": is_other_example,
    "`check` missed a fault, or was undecided on what it can settle": is_further_finding,
    "`check` repeated for later steps that nobody gets past a check": is_past_impossible_check,
    "a graph showed `{{ }}`, and edges that no answers take": is_tidier_graph,
    "a BIC with digits, and the shortest and longest phone numbers, were refused": is_wider_schema,
}
