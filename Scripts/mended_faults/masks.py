"""Faults that changed only what is shown. They are masked in both builds, and the walk goes on."""

import re
from collections.abc import Callable

from Scripts.mended_faults.difference import Json, objects

SUBMIT_OR_FINISH = re.compile(
    "^(Press Enter to (submit|finish)|Entrée pour (envoyer|terminer)|按 Enter (提交|结束)).*$", re.MULTILINE
)
ITEM_TITLE = r"(Thing|Item|Élément|条目|Title of \w+).*"
ADD_ANOTHER = "(Add another|Ajouter encore|是否再添加)"
ERROR = "(Error|Erreur|错误)"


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


def mask_promise_to_save(form: Json, saw: Json) -> None:
    rewrite(saw, "said", r"^:quit  .*\n")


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
    "the help spoke of saving where there is no draft": mask_promise_to_save,
    "a page named a language that it was not in": mask_language_not_served,
    "the Chinese countries were not in pinyin order": mask_chinese_order,
    "nothing was given after submitting": mask_receipt,
    "a refusal was always in English": mask_refusal,
    "a page did not say which item it was about, or what its boxes were labelled": mask_item_mark,
    "an amount that may be negative had a keyboard without a minus": mask_money_keyboard,
    "pages had no link to the review, no autofill and no question before a removal": mask_layout,
}
