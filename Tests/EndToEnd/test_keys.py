"""How keys arrive at the real binary makes no difference."""

import json
import random
import signal
import time

import pytest

KEYS = [
    *"aefinprs",
    " ",
    " ",
    ",",
    "é",
    "\u3000",
    "\x7f",
    "\t",
    "\r",
    "\r",
    "\x01",
    "\x17",
    "\x1b[A",
    "\x1b[B",
    "\x1b[D",
]
KEYS += ["\x1b[Z", "\x1b\r", "france", "\x1b[200~spain, p\x1b[201~"]
COUNTRIES = ["France", "Spain", "Peru", "San Marino"]


def draft_after(terminal, path, draft, keys, pause):
    screen = terminal(path, "--draft", str(draft))
    screen.see("? ")
    for key in keys if pause else ["".join(keys)]:
        screen.send(key)
        time.sleep(pause)
        screen.read()
    # Ctrl-D leaves only from the end of the line.
    screen.send("\x05\x04")
    assert screen.status() == 4
    return json.loads(draft.read_text()) if draft.exists() else None


@pytest.mark.parametrize("seed", range(8))
def test_a_burst_gives_what_its_keys_give_one_by_one(terminal, form, tmp_path, seed):
    dice = random.Random(seed)
    kinds = [{"type": kind, "choices": COUNTRIES} for kind in ("multichoice", "choice", "ranking")]
    kinds += [{"type": "text"}, {"type": "multiline"}, {"type": "country"}]
    path = form(**{f"q{n}": dice.choice(kinds) | {"required": False} for n in range(50)})
    keys = dice.choices(KEYS, k=45)
    slow = draft_after(terminal, path, tmp_path / "slow.json", keys, 0.005)
    assert draft_after(terminal, path, tmp_path / "fast.json", keys, 0) == slow


@pytest.mark.parametrize("keys", ["france, spain\r", "\x1b[B\u3000\x1b[B\u3000\r"])
def test_several_choices_in_one_burst(terminal, form, submit, keys):
    screen = terminal(form(x={"type": "multichoice", "choices": COUNTRIES}))
    screen.see("? x")
    screen.send(keys)
    assert submit(screen) == {"x": ["France", "Spain"]}


@pytest.mark.parametrize("kind", ["secret", "text"])
def test_a_stray_escape_eats_nothing(terminal, form, submit, kind):
    screen = terminal(form(x={"type": kind}))
    screen.see("? x")
    screen.send("ab\x1b")
    time.sleep(1)
    screen.send("cd\r")
    assert submit(screen) == {"x": "abcd"}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_paste_that_never_ends_blocks_no_signal(terminal, form, tmp_path, number):
    screen = terminal(form(x={}), "--draft", str(tmp_path / "draft.json"))
    screen.see("? x")
    screen.send("\x1b[200~half")
    time.sleep(0.5)
    screen.child.kill(number)
    assert screen.status() == 128 + number
    assert json.loads((tmp_path / "draft.json").read_text())["answers"]["x"]["value"] == "half"
