"""The command among other programs: what it reads of its input, and what becomes of a result with nowhere to go."""

import json
import os
import re
import stat
import subprocess
from pathlib import Path

import pytest

from Scripts.terminal import WIZARD


def shell(script, *arguments):
    command = ["bash", "-c", script, WIZARD, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)


def test_endless_blank_lines_end_with_the_form(form):
    run = shell("""yes '' | "$0" "$1" --format answers""", form(x={"default": "a"}))
    assert json.loads(run.stdout) == {"x": "a"}


@pytest.mark.parametrize(("lines", "status"), [("a\n", 0), ("a\n\n \nb", 1)])
def test_a_pipe_that_is_left_open_holds_nothing_back(form, lines, status):
    with subprocess.Popen([WIZARD, form(x={})], stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        process.stdin.write(lines)
        process.stdin.flush()
        assert process.wait(timeout=60) == status
        assert ("line 4" in process.stderr.read()) == bool(status)


def test_with_nothing_to_ask_nothing_is_read(form):
    run = shell("""printf 'a\nb\n' | while read -r x; do "$0" "$1" --set "x=$x" --format answers; done""", form(x={}))
    assert run.stdout == '{"x":"a"}\n{"x":"b"}\n'


@pytest.mark.parametrize("output", ["nowhere/result.json", "."])
def test_an_output_that_cannot_be_written_is_found_before_the_first_question(wizard, form, output):
    run = wizard(form(x={"label": "Question"}), "--output", output, stdin="a\n")
    assert run.returncode == 5 and "cannot write" in run.stderr and "Question" not in run.stderr


def test_a_result_that_cannot_be_written_is_saved_elsewhere(wizard, form, tmp_path):
    run = wizard(form(x={}), "--output", "/dev/full", stdin="a\n", TMPDIR=str(tmp_path))
    saved = Path(re.search(r"saved in (\S+)", run.stderr)[1])
    assert run.returncode == 5 and json.loads(saved.read_text())["answers"] == {"x": "a"}
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600


def test_with_no_room_anywhere_the_result_is_shown(form):
    run = shell("""ulimit -f 0; echo a | "$0" "$1" --output /dev/full""", form(x={}))
    assert run.returncode == 5 and '"answers":{"x":"a"}' in run.stderr


def test_a_relative_state_folder_is_ignored(terminal, form, tmp_path):
    screen = terminal(form(x={}, y={}), XDG_STATE_HOME="relative")
    screen.answer([("x", "a"), ("y", ":quit")])
    assert screen.status() == 4 and os.listdir(tmp_path / ".local/state/wizard") == ["test.json"]
