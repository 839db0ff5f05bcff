"""The differences from earlier releases that are meant. Each is a mended fault or a new look, with its own marks.

Some change only what is shown. They are masked in both builds, and the walk goes on. The others change where a walk
leads, so it is compared up to there.
"""

import json
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from os.path import commonprefix
from typing import Any, NamedTuple

Json = dict[str, Any]

SUBMIT_OR_FINISH = re.compile(
    "^(Press Enter to (submit|finish)|Entrée pour (envoyer|terminer)|按 Enter (提交|结束)).*$", re.MULTILINE
)
DEFAULT_CHANGED = re.compile("suggested answers? ha|réponses? proposées? |建议答案")
ITEM_TITLE = r"(Thing|Item|Élément|条目|Title of \w+).*"
ADD_ANOTHER = "(Add another|Ajouter encore|是否再添加)"
ERROR = "(Error|Erreur|错误)"
ADD_OR_REMOVE = "(Add |Remove |Ajouter|Supprimer|添加|删除)"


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


def rewrite(saw: Json, key: str, pattern: str, replacement: str = "") -> None:
    if isinstance(saw.get(key), str):
        saw[key] = re.sub(pattern, replacement, saw[key], flags=re.MULTILINE)


def mask_completed_end(form: Json, saw: Json) -> None:
    ends = "|".join(step["id"] for step in form["steps"] if step.get("end") == "completed")
    if not ends:
        return
    for screen in objects(saw):
        if screen.get("kind") == "review" and screen.get("outcome") == "completed":
            screen["title"] = screen["text"] = None
    rewrite(saw, "said", rf"^(\nTitle of ({ends})\b.*\n)?(Text of ({ends})\b.*|completed)\n")
    rewrite(saw, "said", SUBMIT_OR_FINISH.pattern, "ENTER")
    heading = rf"(Title of ({ends})\b[^<–]*|Check your answers ?|Vérifiez vos réponses ?|核对您的回答 ?)"
    rewrite(saw, "html", rf"(?<=<title>){heading}|(?<=<h1>){heading}")
    rewrite(saw, "html", rf'<p class="prose">Text of ({ends})\b[^<]*</p>')


def mask_empty_items(form: Json, saw: Json) -> None:
    lists = (saw.get("draft") or {}).get("repeats", {})
    for step, saved in list(lists.items()):
        while saved["items"][-1:] == [{}]:
            saved["items"].pop()
        if saved == {"count": 0, "closed": False, "items": []}:
            del lists[step]


def mask_marked_default(form: Json, saw: Json) -> None:
    rewrite(saw, "html", '<input type="hidden" data-default [^>]*>')


def mask_fourth_decimal(form: Json, saw: Json) -> None:
    rewrite(saw, "html", r'(inputmode="\w+" value="|value=")(\d{1,3}[.,]\d{3})0"', r'\1\2"')
    rewrite(saw, "said", r"(?<=[: ：])(\d{1,3}[.,]\d{3})0$", r"\1")


def mask_blank_secret(form: Json, saw: Json) -> None:
    for field in objects(form):
        if field.get("type") == "secret" and field.get("default", "none") in (None, ""):
            rewrite(saw, "html", rf'(?s)(id="q-{field["id"]}-about">).*?(?=<input )', r"\1")
            rewrite(saw, "html", rf'<label class="option"><input [^>]*name="[a-z]-{field["id"]}">[^<]*</label>')


def mask_listed_items(form: Json, saw: Json) -> None:
    rewrite(saw, "said", rf"^\d+\. {ITEM_TITLE}\n(?=(\d+\. {ITEM_TITLE}\n)*({ERROR}.*\n)*{ADD_ANOTHER})")
    rewrite(saw, "said", r"^(Or type “change”|Ou saisissez « modifier|也可输入“修改”).*\n")
    rewrite(saw, "html", r'(?s)<ul class="items">.*?</ul>')


def mask_unasked_items(form: Json, saw: Json) -> None:
    counted = {step["id"] for step in form["steps"] if "count" in step.get("repeat", {})}
    for holder in objects(saw):
        if isinstance(holder.get("review"), list):
            holder["review"] = [part for part in holder["review"] if part["rows"] or part["step"] not in counted]


def mask_reveal_and_language(form: Json, saw: Json) -> None:
    rewrite(saw, "said", r"^(输入 )?:(show|language) .*\n")
    rewrite(saw, "html", r'<p class="reveal">.*?</p>')
    rewrite(
        saw, "html", r'(?s)<form [^>]*>((?!</form>).)*?<nav class="languages" aria.*?</nav>\s*</form>(?=</section>)'
    )
    rewrite(saw, "html", r'<nav class="languages" aria.*?</nav>')


def mask_language_not_served(form: Json, saw: Json) -> None:
    rewrite(saw, "html", '<html lang="tlh">', '<html lang="en">')


def mask_chinese_order(form: Json, saw: Json) -> None:
    def in_order(options: re.Match[str]) -> str:
        return "".join(sorted(options[0].split("</option>")))

    if '<html lang="zh">' in str(saw.get("html")):
        saw["html"] = re.sub(r'(<option value="[A-Z]{2}"[^<]*</option>)+', in_order, saw["html"])


def mask_receipt(form: Json, saw: Json) -> None:
    rewrite(saw, "html", r'(?s)<p class="reference">.*?(?=<form )')


def mask_refusal(form: Json, saw: Json) -> None:
    if saw.get("status") == 403:
        saw["html"] = None


def mask_item_mark(form: Json, saw: Json) -> None:
    rewrite(saw, "html", r'<input type="hidden" name="(item|l-[^"]*)" [^>]*>|/~[0-9a-f]{8}(?=")')


def mask_money_keyboard(form: Json, saw: Json) -> None:
    rewrite(saw, "html", r'(<input type="text" class="money" [^>]*inputmode=")text', r"\1decimal")


def mask_layout(form: Json, saw: Json) -> None:
    """Leaves a page's words, links and controls."""
    rewrite(saw, "html", r'(?s)<p class="aside">.*?</p>|<button hidden [^>]*></button>')
    rewrite(saw, "html", r' (autocomplete|spellcheck|class|stop-color)="[^"]*"|</?(div|p|section|dl)\b[^>]*>|\n')
    rewrite(saw, "html", r'<button name="remove" value="([^"]*)">(.*?)</button>', r"REMOVE \1 \2")
    rewrite(saw, "html", r'<a href="[^"]*/remove/([^"]*)">(.*?)</a>', r"REMOVE \1 \2")


MASKS: dict[str, Callable[[Json, Json], None]] = {
    "an end that completes the form headed the review": mask_completed_end,
    "a draft listed items and lists with nothing in them, even after a refused submission": mask_empty_items,
    "a page did not mark an accepted default as one": mask_marked_default,
    "a number on offer with three decimals did not read back": mask_fourth_decimal,
    "a page spoke of a hidden value for a secret whose default is blank": mask_blank_secret,
    "an item that asked nothing had an empty section in the review": mask_unasked_items,
    "the question whether to add another did not list the items": mask_listed_items,
    "there was no way to reveal a sensitive answer or to change language": mask_reveal_and_language,
    "a page named a language that it was not in": mask_language_not_served,
    "the Chinese countries were not in pinyin order": mask_chinese_order,
    "nothing was given after submitting": mask_receipt,
    "a refusal was always in English": mask_refusal,
    "a page did not say which item it was about, or what its boxes were labelled": mask_item_mark,
    "an amount that may be negative had a keyboard without a minus": mask_money_keyboard,
    "pages had no link to the review, no autofill and no question before a removal": mask_layout,
}


def questions(step: Json) -> list[Json]:
    return [field for field in step["fields"] if field["type"] != "note" and "value" not in field]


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
        before, after = (objects(event["saw"].get("form.tests.json")) for event in (difference.was, difference.now))
        return after.count({}) > before.count({})
    return may_ask_nothing and "edit" in (difference.was["move"], difference.now["move"])


def is_question_about_removal(difference: Difference) -> bool:
    """Whether the prompt asks before removing an item, or a removal leaves the person at "add another?"."""
    if difference.walk == "plain":
        shared, _, said = difference.transcripts()
        line = shared.rsplit("\n", 1)[-1] + said
        return has_changed_items(difference) and bool(re.match(rf"{ADD_OR_REMOVE}.*[?？]", line))
    is_removal = isinstance(difference.was["with"], dict) and difference.was["with"].get("action") == "remove"
    return is_removal and difference.events[-2]["saw"].get("screen", {}).get("kind") == "another"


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


def is_unread_input(difference: Difference) -> bool:
    """Whether piped lines were refused as left over, though nothing had been asked."""
    return difference.walk == "prefill" and any(
        re.search("goes on at line|à la ligne|行仍有输入", str(error.get("message")))
        for error in objects(difference.was["saw"])
    )


def is_wider_schema(difference: Difference) -> bool:
    """Whether two schemas differ only in the patterns of a BIC and a phone number."""
    if difference.walk != "schema":
        return False
    was, now = (re.sub(r"\s", "", event["saw"]["printed"]) for event in (difference.was, difference.now))
    return was.replace("[A-Z]{6}", "[A-Z0-9]{4}[A-Z]{2}").replace("{6,14}", "{5,18}") == now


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
    "a recording kept the items of a repeat that its made-up answers pass over": is_skipped_by_stand_in,
    "`--generate` closed the same gaps with other scenarios, or fewer": is_other_scenario,
    "`check` gave other examples of the same findings": is_other_example,
    "`check` missed a fault, or was undecided on what it can settle": is_further_finding,
    "`check` repeated for later steps that nobody gets past a check": is_past_impossible_check,
    "a graph showed `{{ }}`, and edges that no answers take": is_tidier_graph,
    "with nothing to ask, standard input was still read": is_unread_input,
    "a BIC with digits, and the shortest and longest phone numbers, were refused": is_wider_schema,
}


def name_of(difference: Difference) -> str | None:
    return next((name for name, matches in FAULTS.items() if matches(difference)), None)
