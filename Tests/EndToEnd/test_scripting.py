import json
import resource
import subprocess

import pytest

from Scripts.terminal import CLAIM, WIZARD


@pytest.mark.parametrize("today", ["2026-12-25", "2099-01-01"])
def test_the_example_claim_pays_78(wizard, today):
    run = wizard("forms/vat.json", "--answers", "forms/vat.answers.json", "--today", today, "--trace")
    result = json.loads(run.stdout)
    assert (run.returncode, run.stderr, result["answers"]["payout"]) == (0, "", "78.00")
    assert [entry["ratio"] for entry in result["trace"]] == [n / 8 for n in range(8)]


def test_piped_lines_give_what_their_result_replays_to(wizard):
    piped = wizard("forms/vat.json", "--today", "2026-12-25", stdin="".join(line + "\r\n" for _, line in CLAIM))
    replayed = wizard("forms/vat.json", "--today", "2026-12-25", "--answers", "-", stdin=piped.stdout)
    assert piped.returncode == 0 and replayed.stdout == piped.stdout


@pytest.mark.parametrize(
    ("arguments", "stdin", "status", "words"),
    [
        ("forms/hello.json", "", 1, "The input ended before this was answered: Your name"),
        ("forms/hello.json", "Ana\nmaybe\n", 1, "must be yes or no"),
        ("forms/hello.json", "Ana\nn\nmore\n", 1, "goes on at line 3"),
        ("forms/hello.json", ":quit\n", 4, "Nothing was saved"),
        ("forms/hello.json --answers -", '{"nam": 1}', 1, "Did you mean “name”?"),
        ("forms/hello.json --answers -", '{"name": 1, "coming": false, "guests": 1}', 0, "not on the route: guests"),
        ("forms/hello.json --answers -", "{", 2, "standard input:1:2: error"),
        ("forms/vat.json --answers -", '{"residence": "FR"}', 3, "your country (France)"),
        ("forms/vat.json --input fee_percent=200", "", 2, "must be at most 100"),
        ("forms/vat.json --answer x", "", 2, "did you mean --answers?"),
        ("forms/vat.json --list eu=Package.swift", "", 2, "Package.swift:2:1: error"),
        ("nowhere.json", "", 2, "No such file"),
        ("forms", "", 2, "Is a directory"),
    ],
)
def test_exit_statuses(wizard, arguments, stdin, status, words):
    run = wizard(*arguments.split(), stdin=stdin)
    assert run.returncode == status and words in run.stderr and bool(run.stdout) == (status in (0, 3))


def test_errors_as_json(wizard):
    run = wizard("forms/hello.json", "--answers", "-", "--json", stdin='{"coming": true, "guests": 9}')
    errors = [(error["path"], error["code"]) for error in json.loads(run.stdout)["errors"]]
    assert errors == [("name", "required"), ("guests", "too_large")]


@pytest.mark.parametrize("arguments", ["nowhere", "check nowhere", "forms/hello.json --answers nowhere"])
def test_an_unreadable_file_as_json(wizard, arguments):
    run = wizard(*arguments.split(), "--json")
    assert run.returncode == 2 and [each["code"] for each in json.loads(run.stdout)["problems"]] == ["unreadable"]


def test_set_takes_any_key(wizard, form):
    assert wizard(form(a={"key": "x=y"}), "--set", "x=y=z=1", "--format", "answers").stdout == '{"x=y":"z=1"}\n'


def test_a_fault_that_a_list_causes_in_the_form_names_the_form(wizard, write):
    fields = [{"id": "c", "type": "choice", "choices": "l"}, {"id": "n", "type": "number", "value": "c.p"}]
    lists = {"l": [{"value": "a", "data": {"p": 1}}]}
    path = write("form.json", {"id": "f", "lists": lists, "steps": [{"id": "s", "fields": fields}]})
    run = wizard(path, "--list", "l=" + write("list.json", [{"value": "y", "data": {"p": "text"}}]))
    assert run.returncode == 2 and run.stderr.startswith(path + ":1:")


@pytest.mark.parametrize(
    ("field", "line", "words"),
    [
        ({"type": "country"}, "korea", "could be more than one choice: North Korea, South Korea"),
        (
            {"type": "choice", "choices": ["Red apple", "Green apple", "Pear"]},
            "apple",
            "choice: Red apple, Green apple",
        ),
        ({"maxLength": 1}, "ab", "must be a single character"),
    ],
)
def test_a_message_names_the_real_cause(wizard, form, field, line, words):
    assert words in wizard(form(a=field), stdin=line + "\n").stderr


def test_what_is_computed_is_not_rounded_again_or_silently(wizard, form):
    price = {"type": "money", "currency": "EUR"}
    path = form(p=price, a={"label": "{{ round(p / 1000, 4) }} a gram"}, n={"type": "number", "value": "p/9 * (p/11)"})
    said = wizard(path, stdin="4.20\nx\n").stderr
    assert "0.0042 a gram" in said and "more than 38 digits: the form must round it" in said


def test_env_output_is_safe_to_eval(wizard, form):
    evil = "it's $(echo no) `echo no` \\ \"\n;x"
    script = wizard(form(a={"type": "secret"}), "--set-env", "a=KEY", "--format", "env", KEY=evil).stdout
    assert subprocess.check_output(["sh", "-c", script + 'printf %s "$WIZARD_A"'], text=True) == evil


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_editors_save_them(wizard, write, encoding):
    answers = write("answers", '{\r\n"name": "Zoë",\r\n"coming": "NO",\r\n}'.encode(encoding))
    assert (
        wizard("forms/hello.json", "--answers", answers, "--format", "answers").stdout
        == '{"name":"Zoë","coming":false}\n'
    )


@pytest.mark.parametrize(("kind", "limit"), [("form", 32), ("answers", 8)])
def test_size_limits(form, write, kind, limit):
    texts = {"form": json.dumps({"id": "f", "steps": [{"id": "s"}]}), "answers": "{}"}

    def run(path):
        files = {name: write(name, text) for name, text in texts.items()} | {kind: path}
        return subprocess.run(
            [WIZARD, files["form"], "--answers", files["answers"]],
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (256 << 20,) * 2),
        )

    assert run(write("inside", texts[kind].ljust(limit << 20))).returncode == 0
    for path in [write("past", texts[kind].ljust((limit << 20) + 1)), "/dev/zero"]:
        refused = run(path)
        assert refused.returncode == 2 and f"limit of {limit} MiB" in refused.stderr
