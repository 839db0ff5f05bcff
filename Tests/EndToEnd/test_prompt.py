import json

import pytest

from Scripts.terminal import CLAIM, CLEAR, DOWN, SHIFT_TAB


def test_a_claim_with_a_mistake_and_a_change_from_the_review(terminal, submit):
    screen = terminal("forms/vat.json")
    screen.answer([*CLAIM[:12], ("Date of purchase", "2026-12-24")])
    screen.see("Date of purchase must be on or before 20 December 2026")
    screen.until(lambda: "50% Step 5 of 8 · Receipts" in screen.lines[0] and "› 2026-12-24" in screen.lines)
    screen.send("\x7f0\r")
    screen.answer(CLAIM[13:])
    screen.see("Check your answers")
    screen.send("14\r", then="› 600.00")
    screen.send(CLEAR + "500\r", then="Payout €78.00 → €65.00")
    assert submit(screen)["payout"] == "65.00"
    assert screen.lines[0].endswith("100% Done") and b"X0000001" not in screen.received.split(b"Arrival date")[-1]


def test_menus_narrow_move_tick_and_complete(terminal, form, submit):
    choices = {"type": "multichoice", "choices": ["apple", "pear", "plum"]}
    screen = terminal(form(land={"type": "country"}, fruit=choices, again={"type": "country"}))
    screen.send("guinea", then="Papua New Guinea")
    screen.send(DOWN + "\r", then="? fruit")
    screen.send(DOWN + " " + DOWN * 2 + " \r", then="? again")
    screen.send("United K\t", then="› United Kingdom")
    screen.send("\r")
    assert submit(screen) == {"land": "GW", "fruit": ["apple", "plum"], "again": "GB"}


def test_going_back_offers_the_answer_and_keeps_what_was_half_typed(terminal, form, submit):
    screen = terminal(form(a={}, b={"type": "integer"}))
    screen.send("one\r4x" + SHIFT_TAB, then="› one")
    screen.send("\r", then="› 4x")
    screen.send("\x7f2\r")
    assert submit(screen) == {"a": "one", "b": 42}


def test_several_lines_in_place_and_in_the_editor(terminal, form, submit):
    screen = terminal(form(a={"type": "multiline"}, b={"type": "multiline"}), EDITOR="printf 'x\\ny\\n' | tee")
    screen.send("one\x1b\rtwo\r", then="? b")
    screen.send(":edit\r")
    assert submit(screen) == {"a": "one\ntwo", "b": "x\ny"}


def test_inputrc_and_vi_mode(terminal, form, write, submit):
    screen = terminal(form(a={}, b={}), INPUTRC=write("inputrc", "set editing-mode vi\n"))
    screen.send("world\r" + SHIFT_TAB, then="› world")
    screen.send("\x1b0ihello \rb\r")
    assert submit(screen)["a"] == "hello world"


def test_items_are_added_and_removed_from_the_review(terminal, write, submit):
    step = {"id": "pets", "repeat": {"noun": "pet", "flatten": True}, "fields": [{"id": "name", "type": "text"}]}
    screen = terminal(write("pets.json", {"id": "pets", "steps": [step]}))
    screen.send("Rex\r\r", then="2  Add pet")
    screen.send("2\rTom\r", then="2  Remove Pet 1")
    screen.send("2\r", then="Remove Pet 1?")
    screen.send("y\r")
    assert submit(screen) == {"pets": ["Tom"]}


def test_a_file_is_completed_by_tab_or_dragged(terminal, form, write, submit, tmp_path):
    bill = write("my bill.pdf", b"%PDF-1.7")
    screen = terminal(form(a={"type": "file"}, b={"type": "file", "accept": ["pdf"]}), size=(200, 24))
    screen.send("~/my b\t", then="› ~/my bill.pdf")
    screen.send("\rREADME.md\r", then="must be")
    screen.send(f"{CLEAR}\x1b[200~'{bill}' \x1b[201~\r")
    answers = submit(screen)
    assert answers["a"] == answers["b"]
    assert (answers["a"]["path"], answers["a"]["type"]) == (bill, "application/pdf")


def test_only_what_is_missing_is_asked(terminal, write, submit):
    screen = terminal("forms/hello.json", "--prefill", write("given", {"name": "Ana"}), "--set", "guests=2")
    screen.answer([("Are you coming to lunch, Ana?", "y")])
    assert submit(screen) == {"name": "Ana", "coming": True, "guests": 2}


def test_a_recorded_run_passes_and_holds_no_secret(terminal, wizard, form, submit, tmp_path):
    path = form(user={}, key={"type": "secret", "minLength": 6})
    screen = terminal(path, "--record", "mine")
    screen.send("ana\rhunter2\r")
    submit(screen)
    recorded = (tmp_path / "form.tests.json").read_text()
    assert "hunter2" not in recorded and json.loads(recorded)["scenarios"][0]["answers"]["user"] == "ana"
    assert wizard("test", path).returncode == 0


@pytest.mark.parametrize(("tag", "words"), [("fr", "Étape 1 sur 8"), ("zh", "居住国家或地区")])
def test_the_locale_gives_the_language(terminal, tag, words):
    screen = terminal("forms/vat.json", LANG=f"{tag}_XX.UTF-8")
    screen.see(words)
    assert "Country" not in screen.text
