"""What a shell script uses: ask, the inline prompt, and its own commands as the host."""

import json
import os

import pytest

from Scripts.terminal import DOWN, WIZARD, Terminal

ADDRESS = {"type": "choice", "choicesFromHost": {"reads": ["postcode"]}}
HOSTILE = "$(touch gone) `x` '\"; *"


@pytest.mark.parametrize(
    ("arguments", "stdin", "status", "printed"),
    [
        (["text", "{{ a }}"], HOSTILE + "\n", 0, HOSTILE + "\n"),
        (["text", "A", "--optional"], "\n", 0, ""),
        (["integer", "A", "--min", "1", "--max", "5"], "6\n", 1, ""),
        (["money", "A", "--currency", "EUR"], "€1,200.5\n", 0, "1200.50\n"),
        (["date", "A", "--date-order", "dmy"], "3/4/2026\n", 0, "2026-04-03\n"),
        (["boolean", "A"], "y\n", 0, "true\n"),
        (["boolean", "A"], "no\n", 1, "false\n"),
        (["boolean", "A"], "maybe\n", 2, ""),
        (["boolean", "A"], "", 2, ""),
        (["choice", "A", "--", "-x", "a\u200bb"], "2\n", 0, "a\u200bb\n"),
        (["multichoice", "A", "a", "b", "c"], "c, a\n", 0, "a\nc\n"),
        (["choice", "A", "--default", "b", "--defaults"], "a\r\n\r\nb\r\n", 0, "b\n"),
        (["choice", "A"], "", 2, ""),
        (["text", "A", "--defaults"], "unread\n", 1, ""),
        (["text", "A", "--min", "1"], "", 2, ""),
        (["text", "Two", "words"], "", 2, ""),
        (["txet", "A"], "", 2, ""),
        (["text", "A", "--verify", ""], "true\n", 2, ""),
        (["text", "A", "--verify", "A=b"], "false\n", 0, "false\n"),
    ],
)
def test_ask(wizard, arguments, stdin, status, printed):
    run = wizard("ask", *arguments, stdin=stdin)
    assert (run.returncode, run.stdout) == (status, printed)


def test_ask_takes_its_choices_from_a_pipe_and_gives_the_terminal_back(tmp_path):
    script = f"printf 'so far'; pick=$(printf 'a b\\n$c \\n' | {WIZARD} ask choice Which); echo \"[$pick]\"; stty -a"
    screen = Terminal(["sh", "-c", script], tmp_path)
    screen.answer([("Which", DOWN + DOWN)])
    assert screen.status() == 0 and screen.lines[:3] == ["so far", "✓ Which  $c", "[$c ]"]
    assert " icanon " in screen.text and " echo " in screen.text


def test_ctrl_c_at_a_yes_or_no_stops_the_script(tmp_path):
    screen = Terminal(["bash", "-c", f"if {WIZARD} ask boolean Sure; then :; fi; echo went on"], tmp_path)
    screen.see("? Sure")
    screen.send("\x03")
    assert screen.status() is None and "went on" not in screen.text


def test_inline_keeps_what_is_above_it_even_at_the_foot_of_the_screen(terminal, tmp_path):
    screen = terminal("forms/hello.json", "--inline", "--no-review", through=["sh", "-c", 'seq 30; exec "$@"', "sh"])
    screen.answer([("Your name", "Ana"), ("Are you coming", "n")])
    assert screen.status() == 0 and json.loads((tmp_path / "result").read_text())["answers"]["name"] == "Ana"
    lines = [line for line in screen.lines if line]
    assert lines[lines.index("30") - 1] == "29" and "Done" in lines[-1]
    assert lines[-3:-1] == ["✓ Your name  Ana", "✓ Are you coming to lunch, Ana?  No"]


def test_defaults_reads_nothing_and_fills_a_list(wizard, write):
    steps = [{"id": "hosts", "repeat": {"min": 2}, "fields": [{"id": "port", "type": "integer", "default": 80}]}]
    run = wizard(write("form.json", {"id": "test", "steps": steps}), "--defaults", "--format", "answers", stdin="1\n")
    assert run.stdout == '{"hosts":[{"port":80},{"port":80}]}\n'


def test_answers_reach_a_command_as_data_and_a_secret_only_in_its_environment(wizard, form, write, tmp_path):
    path = form(user={}, key={"type": "secret", "verify": {"reads": ["user"]}})
    program = write("check", '#!/bin/sh\nprintf "%s\\n" "$1" "$2" "$WIZARD_KEY" "$WIZARD_USER" > "$HOME/seen"\n')
    os.chmod(program, 0o755)
    assert wizard(path, "--verify", f"key={program}", stdin=f"{HOSTILE}\nhunter2\n").returncode == 0
    assert (tmp_path / "seen").read_text().splitlines() == ["", HOSTILE, "hunter2", HOSTILE]


@pytest.mark.parametrize("mode", [[], ["--defaults"]])
@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        (["--choices", r"address=printf '%s-1\tOne\n' $1"], 0, '"address":"A-1"'),
        (["--choices", "address=true"], 0, '{"postcode":"A"}'),
        (["--choices", "address=echo down >&2; exit 9"], 1, "status 9: down"),
        (["--choices", "address=yes"], 1, "larger than the limit"),
        (["--choices", "address=echo A-1", "--verify", "address=echo Gone; false"], 1, ": Gone"),
        (["--choices", "address=echo A-1", "--verify", "address=false"], 1, "was not accepted"),
        (["--choices", "address=echo A-1", "--verify", "address=nowhere"], 1, "could not be verified"),
        (["--choices", "adress=true"], 2, "did you mean 'address'?"),
        ([], 2, "--choices address=COMMAND"),
    ],
)
def test_commands_as_the_host(wizard, form, mode, options, status, words):
    run = wizard(form(postcode={}, address=ADDRESS), "--set", "postcode=A", "--set", "address=A-1", *mode, *options)
    assert run.returncode == status and words in run.stdout + run.stderr


def test_a_slow_command_has_a_spinner_and_ends_with_the_run(terminal, form, tmp_path):
    screen = terminal(form(postcode={}, address=ADDRESS), "--choices", "address=echo $$ > ~/child; exec sleep 600")
    screen.answer([("postcode", "A")])
    screen.see("One moment")
    screen.until(lambda: (tmp_path / "child").exists() and (tmp_path / "child").read_text() != "")
    screen.child.kill(15)
    assert screen.status() == 143 and '"value":"A"' in (tmp_path / ".local/state/wizard/test.json").read_text()
    assert not is_running(int((tmp_path / "child").read_text()))


def is_running(process):
    try:
        with open(f"/proc/{process}/stat") as status:
            return status.read().split()[2] != "Z"
    except FileNotFoundError:
        return False


@pytest.mark.parametrize(("name", "content"), [("a.txt", "x\t{{ y }}\n"), ("a.csv", "Value;Label\r\nx;{{ y }}\r\n")])
def test_a_list_of_lines_or_rows_is_data(wizard, write, name, content):
    steps = [{"id": "s", "fields": [{"id": "pick", "type": "choice", "choices": "all"}]}]
    path = write("form.json", {"id": "test", "lists": {"all": []}, "steps": steps})
    run = wizard(path, "--list", "all=" + write(name, content), stdin="{{ y }}\n")
    assert json.loads(run.stdout)["answers"] == {"pick": "x"}
