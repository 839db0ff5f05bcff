import json
import re
import subprocess
from xml.etree import ElementTree

import pytest
from jsonschema import Draft202012Validator

from Benchmarks import workloads
from Scripts.terminal import ROOT, WIZARD, Terminal

FORMS = ["forms/hello.json", "forms/installer.json", "forms/vat.json"]


def validator(run):
    schema = json.loads(run.stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_the_format_schema_takes_real_forms_and_refuses_slips(wizard):
    schema = validator(wizard("schema"))
    golden = re.sub(r"//.*|,(?=\s*\])", "", (ROOT / "Tests/Golden/form.json").read_text())
    imported = wizard("import", "surveyjs", "Tests/FormImportTests/Surveys/clinic.json", "--strict").stdout
    for text in [golden, imported, *((ROOT / path).read_text() for path in FORMS)]:
        schema.validate(json.loads(text))
    for field in [{"type": "txt"}, {"type": "money"}, {"type": "text", "min": 1}, {"type": "text", "lable": ""}]:
        assert not schema.is_valid({"id": "f", "steps": [{"id": "s", "fields": [{"id": "a", **field}]}]})


@pytest.mark.parametrize("path", FORMS)
def test_the_answers_schema_takes_every_result_and_refuses_slips(wizard, path):
    schema = validator(wizard("schema", path))
    scenarios = json.loads((ROOT / path.replace(".json", ".tests.json")).read_text())["scenarios"]
    for answers in [each["expect"]["values"] for each in scenarios if "values" in each["expect"]]:
        schema.validate(answers)
        assert not schema.is_valid(answers | {"odd": 1}) and not schema.is_valid(dict.fromkeys(answers, [[]]))


def test_warnings_fail_only_under_strict(wizard, form):
    path = form(n={"type": "integer", "max": 5}, x={"when": "n > 5"})
    assert [wizard("check", path, *strict).returncode for strict in ([], ["--strict"])] == [0, 2]
    assert [p["code"] for p in json.loads(wizard("check", path, "--json").stdout)["problems"]] == [
        "unreachable_question"
    ]


def test_generated_scenarios_fail_after_a_change_and_say_so_in_junit(wizard, form, tmp_path):
    assert wizard("test", form(n={"type": "integer"}, x={"when": "n < 5"}), "--generate", "--strict").returncode == 0
    changed = form(n={"type": "integer"}, x={"when": "n <= 5"})
    assert wizard("test", changed, "--junit", tmp_path / "report").returncode == 1
    assert ElementTree.parse(tmp_path / "report").find(".//failure").text.startswith("unexpected error x (required)")


def test_a_recording_has_no_sensitive_answer_and_keeps_its_route(wizard, form, tmp_path):
    hidden = {"sensitive": True}
    path = form(pin={"type": "integer", **hidden}, born={"type": "date", **hidden}, x={"when": "pin > 1000"})
    assert wizard(path, "--record", "mine", stdin="4821\n1980-05-17\nyes\n").returncode == 0
    text = (tmp_path / "form.tests.json").read_text()
    assert "4821" not in text and "1980" not in text
    assert json.loads(text)["scenarios"][0]["expect"]["route"] == ["on_pin", "on_born", "on_x"]


def test_stored_scenarios_still_pass(wizard):
    assert "2 passed, 0 failed" in wizard("test", "Tests/Golden/form.json").stdout


def test_diff_fails_only_if_answers_would_be_lost(wizard, form):
    assert wizard("diff", "forms/vat.json", "forms/vat.json").returncode == 0
    assert wizard("diff", "forms/vat.json", form(a={})).returncode == 1


@pytest.mark.slow
def test_graphviz_and_man_take_our_output(wizard):
    dot = wizard("graph", "forms/vat.json", "--format", "dot").stdout
    assert "eu_resident" in subprocess.check_output(["dot", "-Tsvg"], input=dot, text=True)
    page = subprocess.run(
        ["man", "--warnings", "-l", "-"], input=wizard("manual").stdout, capture_output=True, text=True
    )
    assert "--set-env" in page.stdout and page.stderr == ""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shell", "setup"),
    [
        ("bash --norc", "source ~/_wizard"),
        ("zsh -f", "fpath+=~; autoload compinit; compinit -u"),
        ("fish", "source ~/_wizard"),
    ],
)
def test_completions(wizard, write, tmp_path, shell, setup):
    write("_wizard", wizard("completions", shell.split()[0]).stdout)
    screen = Terminal(shell.split(), tmp_path, PATH=f"{ROOT}/.build/debug:/usr/bin:/bin")
    screen.send(setup + "; echo re''ady\r", then="ready")
    screen.send("wizard gra\t", then="wizard graph")
    screen.send("forms/hello.j\t--form\tmer\t", then="--format mermaid")
    assert "wizard graph forms/hello.json --format mermaid" in screen.text
    screen.child.close(force=True)


def test_slow_work_shows_its_progress_and_then_clears_it(tmp_path):
    form = workloads.branching(tmp_path, 1000).form
    screen = Terminal([WIZARD, "test", str(form), "--generate"], tmp_path)
    screen.see("% making scenarios")
    screen.see("added")
    screen.child.close(force=True)
    assert "making scenarios" not in screen.text


def test_generating_says_why_it_removes_a_scenario(wizard, form):
    wizard("test", form(name={}, price={"type": "integer", "value": "4"}), "--generate")
    run = wizard("test", form(name={}, price={"type": "integer", "value": "0"}), "--generate")
    assert "added 1 scenario, and removed 1" in run.stderr
    assert "price: expected 4, got 0" in run.stderr
