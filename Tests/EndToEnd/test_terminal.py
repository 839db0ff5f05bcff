"""Faults that other prompts have had with terminals."""

import signal
import termios

import pytest

from Scripts.terminal import SHIFT_TAB, UP, WIZARD, Terminal


@pytest.mark.parametrize("locale", [{"LC_ALL": "C"}, {"LANG": ""}, {"LANG": "xx_YY.UTF-8"}])
def test_any_text_under_any_locale(terminal, form, submit, locale):
    screen = terminal(form(a={}, b={}), **locale)
    screen.send("£100 é中文😀好\x7f\rnext\r")
    assert submit(screen) == {"a": "£100 é中文😀", "b": "next"}


def test_wide_text_wraps_and_a_resize_leaves_one_copy(terminal, form):
    screen = terminal(form(a={"label": "请填写" * 6 + "END"}))
    screen.see("END")
    screen.send("中" * 30 + "z", then="z")
    for columns in [20, 300, 33, 80]:
        seen = len(screen.received)
        screen.resize(columns, 24)
        screen.until(lambda: b"\x1b[?25h" in screen.received[seen:])  # noqa: B023
        assert [screen.text.count(part) for part in ("中", "请", "END", "0%")] == [30, 6, 1, 1]
        assert "0%" in screen.lines[0] and screen.lines[screen.screen.cursor.y].endswith("z")


@pytest.mark.parametrize("size", [(1, 1), (4, 2), (20, 3), (3, 50)])
def test_a_tiny_window_still_works(terminal, form, size):
    screen = terminal(form(a={"label": "中 long " * 9}, b={"type": "country"}), size=size)
    screen.until(lambda: b"\x1b[?25h" in screen.received)
    screen.send("one\rfr\r\r")
    assert screen.status() == 0


def test_the_prompt_stays_visible_under_a_tall_question(terminal, form):
    screen = terminal(
        form(a={"type": "choice", "help": "word " * 300, "choices": [f"c{n}" for n in range(99)]}), size=(40, 8)
    )
    screen.send("c77", then="› c77")
    assert "0%" in screen.lines[0]


@pytest.mark.parametrize(
    ("leave", "status"),
    [("x\r\r", 0), (":quit\r", 4), ("\x04", 4), ("\x03", 130), (signal.SIGTERM, 143), (signal.SIGHUP, 129)],
)
@pytest.mark.parametrize("kind", ["text", "secret"])
def test_the_terminal_is_restored_on_every_exit(terminal, form, leave, status, kind):
    screen = terminal(form(a={"type": kind}))
    screen.see("? a")
    screen.send(leave) if isinstance(leave, str) else screen.child.kill(leave)
    assert screen.status() == status
    modes = termios.tcgetattr(screen.child.child_fd)[3]
    assert modes & termios.ECHO and modes & termios.ICANON and not screen.screen.cursor.hidden
    assert screen.received.rfind(b"\x1b[?2004l") > screen.received.rfind(b"\x1b[?2004h")


def test_ctrl_z_then_fg_and_ctrl_l(form, tmp_path):
    screen = Terminal(["bash", "--norc"], tmp_path, PS1="$ ")
    screen.send(f"{WIZARD} {form(a={})}\r", then="? a")
    screen.send("half", then="› half")
    screen.send("\x1a", then="Stopped")
    screen.send("fg\r")
    screen.until(lambda: "Stopped" not in screen.text and "› half" in screen.text)
    screen.screen.reset()
    screen.send("\x0c", then="› half")
    assert "Step 1 of 1" in screen.lines[0]
    screen.child.close(force=True)


@pytest.mark.parametrize(("kind", "kept"), [("text", "one two"), ("multiline", "one\ntwo"), ("secret", "onetwo")])
def test_a_paste_stays_in_its_field(terminal, form, submit, kind, kept):
    screen = terminal(form(a={"type": kind}, b={}))
    screen.see("? a")
    screen.send("\x1b[200~one\rtwo\x1b[201~\rnext\r")
    assert submit(screen) == {"a": kept, "b": "next"}


@pytest.mark.parametrize("mode", [{}, {"TERM": "dumb"}])
def test_a_secret_is_hidden_and_cannot_be_recalled(terminal, form, submit, mode):
    screen = terminal(form(key={"type": "secret"}, b={}), **mode)
    screen.see("hidden")
    screen.send("hunter1\x15hunter2\r\x19" + UP + "b\r")
    assert submit(screen) == {"key": "hunter2", "b": "b"} and b"hunter" not in screen.received


@pytest.mark.parametrize("mode", [(), ("--plain",)])
def test_control_characters_never_reach_the_terminal(terminal, form, submit, mode):
    evil = "\x1b]0;title\x07\x9b31m"
    screen = terminal(
        form(a={}, b={"label": evil + "{{ a }}", "type": "choice", "choices": [evil]}), "--set", f"a={evil}", *mode
    )
    screen.see("title")
    screen.send("1\r")
    assert submit(screen)["b"] == evil
    assert not any(part in screen.received for part in (b"\x1b]", b"\x07", "\x9b".encode()))


def test_plain_mode_only_appends_and_has_every_feature(terminal, submit):
    screen = terminal("forms/hello.json", "--plain")
    screen.see("Your name")
    screen.send("Ana\r" + SHIFT_TAB, then="Enter keeps: Ana")
    screen.send("\ry\r9\r", then="Error: Number of guests must be at most 3")
    screen.send("1\r", then="3. Number of guests: 1")
    screen.send("3\r2\r")
    assert submit(screen)["guests"] == 2
    assert b"\x1b" not in screen.received and b"\r" not in screen.received.replace(b"\r\n", b"")


@pytest.mark.parametrize(
    ("variables", "present", "absent"),
    [
        ({"COLORTERM": "truecolor"}, "38;2;", "38;5;"),
        ({}, "38;5;", "38;2;"),
        ({"NO_COLOR": "1"}, "█", "[0m"),
        ({"LANG": "C"}, "#", "█"),
    ],
)
def test_the_bar_suits_the_terminal(terminal, form, variables, present, absent):
    screen = terminal(form(a={}, b={}), **variables)
    screen.send("x\r")
    screen.until(lambda: present.encode() in screen.received)
    assert absent.encode() not in screen.received
