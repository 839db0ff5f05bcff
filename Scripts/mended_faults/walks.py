"""Faults that changed where a walk through a form leads, so that it is compared up to there."""

import json
import re
from collections import Counter
from collections.abc import Callable

from Scripts.mended_faults.difference import Difference, Json, objects, questions

DEFAULT_CHANGED = re.compile("suggested answers? ha|réponses? proposées? |建议答案")
ADD_OR_REMOVE = "(Add |Remove |Ajouter|Supprimer|添加|删除)"


def counted_paths(form: Json) -> set[str]:
    return {".".join(step["key"]) for step in form["steps"] if "count" in step.get("repeat", {})}


def count_errors(difference: Difference, event: Json, codes: set[str]) -> Counter[str]:
    """How often an event faults each counted repeat with one of these codes."""
    errors = [error for error in objects(event["saw"]) if error.get("code") in codes]
    return Counter(error["path"] + error["code"] for error in errors if error["path"] in counted_paths(difference.form))


def is_surplus(difference: Difference) -> bool:
    before, now = (count_errors(difference, event, {"too_large"}) for event in (difference.was, difference.now))
    return before != now


def is_silent_item(difference: Difference) -> bool:
    if difference.walk == "generate":
        counted = [step for step in difference.form["steps"] if "count" in step.get("repeat", {})]
        return any(all("when" in field for field in questions(step)) for step in counted)
    codes = {"required", "too_small"}
    return bool(count_errors(difference, difference.was, codes) - count_errors(difference, difference.now, codes))


def has_changed_items(difference: Difference) -> bool:
    """Whether an item was added or removed from the review before the builds part."""
    if difference.walk != "plain":
        moves = json.dumps([event["with"] for event in difference.events])
        return bool(re.search(r'"action": "(add|remove)"|"(add|remove)=', moves))
    shared, _, _ = difference.transcripts()
    return any(
        re.match(ADD_OR_REMOVE, row)
        for number in re.finditer(r"^> (\d+)$", shared, re.MULTILINE)
        for row in re.findall(rf"^{number[1]}\. (.*)", shared[: number.start()], re.MULTILINE)[-1:]
    )


def is_answer_of_another_item(difference: Difference) -> bool:
    repeats = [step for step in difference.form["steps"] if "repeat" in step]
    counted = [step["id"] for step in repeats[1:] if "count" in step["repeat"]]
    has_notes = any(field["type"] == "note" for step in repeats for field in step["fields"])
    if difference.walk in ("session", "prefilled"):
        # These walks show the draft after every move, so the builds must part at that very move and in those places.
        places = (".saw.draft.read", *(f".saw.draft.repeats.{id}" for id in counted))
        is_there = any(path.startswith(places) for path, _, _ in difference.changes)
        return is_there and difference.was["with"].get("action") in ("add", "remove")
    return (bool(counted) or has_notes) and has_changed_items(difference)


def is_changed_default(difference: Difference) -> bool:
    """Whether the builds part at a question with `defaultFrom`, after the person has gone back."""
    ids = [field["id"] for field in objects(difference.form) if "defaultFrom" in field]
    shared, _, said = difference.transcripts()
    if said:
        notes = [field["id"] for field in objects(difference.form) if field.get("type") == "note"]
        labels = re.findall(r"Label of (q\d+)", shared.rsplit("> ", 1)[-1] + said)
        next_question = [id for id in labels if id not in notes][:1]
        return bool(DEFAULT_CHANGED.search(said[:200])) or any(id in ids for id in next_question)
    moves = json.dumps([[event["move"], event["with"]] for event in difference.events])
    if not re.search("back|edit|keep|restore|remove|/steps/", moves):
        return False
    was_submitted = difference.was["move"] in ("next", "keep", "post") and asks_for(difference.events[-2], ids)
    is_faulted = faulted(difference.was, ids) != faulted(difference.now, ids)
    # A reply of the JSON routes shows no answers, so there a default that has followed may show only later.
    was_submitted_earlier = difference.walk == "api" and sum(asks_for(event, ids) for event in difference.events) > 1
    is_unsettled = difference.was["move"] == "edit" and all(
        path.endswith(".state") for path, _, _ in difference.changes
    )
    return bool(ids) and (
        was_submitted or was_submitted_earlier or is_faulted or is_unsettled or asks_for(difference.now, ids)
    )


def asks_for(event: Json, ids: list[str]) -> bool:
    on_screen = [part["id"] for part in objects(event["saw"]) if "hasOffer" in part]
    return any(id in on_screen or f'name="q-{id}"' in event["saw"].get("html", "") for id in ids)


def faulted(event: Json, ids: list[str]) -> list[str]:
    return [
        error["message"] for error in objects(event["saw"]) if "code" in error and error["path"].split(".")[-1] in ids
    ]


def is_failed_condition(difference: Difference) -> bool:
    """Whether only this tree finds that the condition of a field in an item cannot be computed."""
    was, now = (
        Counter(error["path"] for error in objects(event["saw"]) if error.get("code") == "not_computable")
        for event in (difference.was, difference.now)
    )
    if any("[" in path for path in now - was):
        return True
    # Such a repeat is no longer passed over, so its missing items and what reads it are faulted too.
    repeats = [step for step in difference.form["steps"] if "repeat" in step and "count" not in step["repeat"]]
    divides = any("/" in field.get("when", "") for step in repeats for field in step["fields"])
    return (
        divides
        and difference.was["move"].startswith(("validate", "finish", "submit", "test"))
        and "errors" in json.dumps(difference.now)
    )


def is_value_in_title(difference: Difference) -> bool:
    """Whether the title of a step whose condition failed has a number where it had a gap."""
    return all(
        re.sub(r"(Title of s\d+ )\d+(?= cannot|：|\W+calcul)", r"\1", str(new)) == old
        for _, old, new in difference.changes
    )


def is_echo_of_offer(difference: Difference) -> bool:
    """Whether 1.125, the random forms' number with three decimals, was on offer and sent back."""
    was_on_offer = difference.walk in ("plain", "piped", "prefill") or any(
        re.search("1[.,]125", json.dumps(event["saw"])) for event in difference.events[:-1]
    )
    was_refused = "1.125" in json.dumps(difference.was["with"]) and re.search(
        "ambiguous|1125|why=errors", json.dumps(difference.was["saw"])
    )
    was_kept = any(
        "1.125" in json.dumps(event["with"]) and (event["move"] == "keep" or "action=back" in event["with"])
        for event in difference.events[-2:]
    )
    return was_on_offer and bool(was_refused or was_kept)


def is_trace_of_refusal(difference: Difference) -> bool:
    saw = difference.was["saw"]
    is_refused = isinstance(saw.get("reply"), dict) and "errors" in saw["reply"]
    return is_refused and all(
        path.startswith((".saw.draft.read", ".saw.draft.repeats")) for path, _, _ in difference.changes
    )


def empty_items(event: Json) -> int:
    """How many items of the recorded scenario's lists have no answers."""
    values = [value for part in objects(event["saw"].get("form.tests.json")) for value in part.values()]
    return sum(value.count({}) for value in values if isinstance(value, list))


def is_unasked_item(difference: Difference) -> bool:
    """Whether the earlier review had a section with no answers, for an item of a `count`. A walk picks from those."""
    counted = [step for step in difference.form["steps"] if "count" in step.get("repeat", {})]
    may_ask_nothing = any(all("when" in field for field in questions(step)) for step in counted)
    if difference.walk in ("plain", "pages"):
        was, now = (
            str(event["saw"].get("said", event["saw"].get("html"))) for event in (difference.was, difference.now)
        )
        titles = "(?:Thing|Item|Élément|条目) \\d"
        has_more_titles = len(re.findall(titles, was)) > len(re.findall(titles, now))
        parts_at_title = re.match(rf"\s*{titles}\n", difference.transcripts()[1])
        return may_ask_nothing and (has_more_titles or bool(parts_at_title))
    if difference.walk == "env":
        return empty_items(difference.now) > empty_items(difference.was)
    return may_ask_nothing and "edit" in (difference.was["move"], difference.now["move"])


def is_question_about_removal(difference: Difference) -> bool:
    """Whether the prompt asks before removing an item, or a removal leaves the person at "add another?"."""
    if difference.walk == "plain":
        shared, _, said = difference.transcripts()
        line = shared.rsplit("\n", 1)[-1] + said
        return has_changed_items(difference) and bool(re.match(rf"{ADD_OR_REMOVE}.*[?？]", line))
    is_removal = isinstance(difference.was["with"], dict) and difference.was["with"].get("action") == "remove"
    return is_removal and difference.events[-2]["saw"].get("screen", {}).get("kind") == "another"


def is_unread_input(difference: Difference) -> bool:
    """Whether piped lines were refused as left over, though nothing had been asked."""
    return difference.walk == "prefill" and any(
        re.search("goes on at line|à la ligne|行仍有输入", str(error.get("message")))
        for error in objects(difference.was["saw"])
    )


FAULTS: dict[str, Callable[[Difference], bool]] = {
    "a session dropped a supplied item past `count`, and a script refused one that was set aside": is_surplus,
    "a script missed an item of a `count` that would ask nothing": is_silent_item,
    "adding or removing an item left its answers and read pages to another": is_answer_of_another_item,
    "a number on offer that was sent back as it was written was ambiguous": is_echo_of_offer,
    "a refused submission changed the draft": is_trace_of_refusal,
    "a script passed over a repeat in which a condition could not be computed": is_failed_condition,
    "a repeated error left a value out of a step's title": is_value_in_title,
    "an accepted default stayed when its source changed": is_changed_default,
    "an item that asked nothing was offered for changing, and left out of a recording": is_unasked_item,
    "a removal asked nothing first, and left the list that the person was looking at": is_question_about_removal,
    "with nothing to ask, standard input was still read": is_unread_input,
}
