"""XLSForms and surveys, given to the real binary as their authors keep them."""

import datetime
import json

import openpyxl
import pytest
from playwright.sync_api import expect

from Scripts.servers import Server, exported

SURVEY = [
    ["type", "name", "label", "relevant", "required", "default", "calculation"],
    ["select_one sizes", "size", "Size", None, "yes"],
    ["date", "day", "Day", "${size} = '1'", None, "2026-03-04"],
    ["calculate", "price", None, None, None, None, "pulldata('prices', 'price', 'size', ${size}) * 2"],
]
CHOICES = [["list_name", "name", "label"], ["sizes", "1", "Small"], ["sizes", "2", "Large"]]


@pytest.fixture
def workbook(tmp_path):
    def workbook(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "order.xlsx")
        (tmp_path / "order-media").mkdir(exist_ok=True)
        (tmp_path / "order-media/prices.csv").write_text("\ufeffsize,price\r\n1,4.5\r\n2,6\r\n")
        return tmp_path / "order.xlsx"

    return workbook


def test_a_workbook_as_people_keep_it_gives_the_same_form(wizard, workbook):
    clean = wizard("import", "xlsform", workbook(survey=SURVEY, choices=CHOICES), "--strict")
    untidy = [
        ["Our order form"],
        [],
        [" Type", "Name ", "caption", "relevance", "bind::required", "default", "calculate", "remarks"],
        ["select one\u00a0 sizes ", "size", "Size", None, True, None, None, "#N/A"],
        [],
        ["Date", "day", "Day", "${size}\n= ‘1’", "no", datetime.date(2026, 3, 4)],
        SURVEY[3],
    ]
    choices = [["list name", "value", "label"], ["sizes", 1.0, "Small"], [], ["sizes ", 2, "Large"]]
    again = wizard("import", "xlsform", workbook(Notes=[["x"]], Choices=choices, Survey=untidy), "--strict")
    assert (clean.returncode, clean.stderr) == (0, "")
    assert (again.returncode, again.stdout) == (0, clean.stdout)


def test_the_tools_take_a_workbook(wizard, workbook, tmp_path):
    path = workbook(survey=SURVEY, choices=CHOICES)
    run = wizard(path, "--answers", "-", "--format", "answers", stdin='{"size": "1"}')
    assert json.loads(run.stdout) == {"size": 1, "day": "2026-03-04", "price": 9}
    assert wizard("test", path, "--generate", "--strict").returncode == 0
    assert (tmp_path / "order.tests.json").exists()
    assert wizard("graph", path).stdout.startswith("flowchart")


def test_check_points_into_a_workbook(wizard, workbook):
    path = workbook(survey=[*SURVEY, ["text", "why", "Why", "${size} = '3'"]], choices=CHOICES)
    problems = json.loads(wizard("check", path, "--json").stdout)["problems"]
    assert [(each["code"], each["sheet"], each["line"], each["column"]) for each in problems] == [
        ("source_fault", "survey", 5, 4),
        ("unreachable_question", "survey", 5, 4),
    ]
    assert wizard("check", path, "--strict").returncode == 2
    assert "imported with 1 warning" in wizard("graph", path).stderr


def test_check_points_into_a_survey(wizard, write):
    elements = '{"name": "n", "type": "stars"},\n{"name": "t", "visibleIf": "{n} > 5 and {n} < 3"}'
    types = write("types.json", {"stars": {"type": "text", "inputType": "number"}})
    run = wizard("check", write("survey.json", '{"elements": [' + elements + "]}"), "--types", types)
    assert run.stderr.endswith("survey.json:2:28: warning: nobody can reach the question 't'\n")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Excel file"),
        (b"PK\x03\x04cut short", "damaged"),
        (b"type,name\n", "not an Excel workbook"),
    ],
)
def test_what_is_no_workbook_is_refused(wizard, write, content, words):
    run = wizard("import", "xlsform", write("form.xlsx", content))
    assert (run.returncode, run.stdout) == (2, "")
    assert words in run.stderr


def test_a_workbook_is_filled_in_at_the_prompt(terminal, submit):
    screen = terminal("forms/visit.xlsx")
    for words, keys in [("Region", "South\r"), ("Riverside", "1\r"), ("to add", "n\r"), ("come from", "1\r")]:
        screen.see(words)
        screen.send(keys)
    assert submit(screen)["village"] == "riverside"


@pytest.mark.slow
def test_an_imported_workbook_is_filled_in_on_a_page(wizard, browser, tmp_path):
    form, store = str(tmp_path / "visit.json"), str(tmp_path / "store.sqlite")
    wizard("import", "xlsform", "forms/visit.xlsx", "--output", form)
    with Server(store, form) as server:
        page = browser.new_page()
        page.goto(server.url + "/forms/visit")
        page.get_by_role("button", name="Start").click()
        page.get_by_label("North").check()
        page.get_by_label("Oakford").check()
        expect(page.get_by_label("Riverside")).to_have_count(0)
        page.get_by_role("button", name="Continue").click()
        page.get_by_role("button", name="Continue").click()
        page.get_by_label("A tap").check()
        page.get_by_role("button", name="Continue").click()
        page.get_by_role("button", name="Submit").click()
        page.wait_for_load_state()
    assert exported(store)[0]["answers"]["village"] == "oakford"
