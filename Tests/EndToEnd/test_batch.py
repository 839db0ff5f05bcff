import csv
import io
import json

import pytest

ANA = {"name": "Ana, Jr.", "coming": True, "guests": 2}


def rows(run):
    lines = [json.loads(line) for line in run.stdout.splitlines()]
    return [(row["row"], row.get("answers") or [f"{e['path']} {e['code']}" for e in row["errors"]]) for row in lines]


def test_one_bad_row_does_not_stop_the_rest(wizard):
    run = wizard("batch", "forms/hello.json", "-", stdin=f'{json.dumps(ANA)}\n\n{{"name"\n{{"name": 1}}\n[]\n')
    assert rows(run) == [(1, ANA), (3, [" invalid"]), (4, ["coming required"]), (5, [" invalid"])]
    assert run.returncode == 1 and run.stderr.startswith("4 rows: 1 valid, 3 with errors")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('name,coming,guests\n"Ana, Jr.",yes,2', 2),
        ("\ufeffLunch list;;\r\n;;\r\n YOUR NAME ;Coming;Number of guests\r\n;;\r\nAna, Jr.;TRUE;2,0\r\n", 5),
        ("guests\tname\tcoming\r2\tAna, Jr.\ty\r", 2),
    ],
)
def test_csv_as_spreadsheets_save_it(wizard, write, text, line):
    assert rows(wizard("batch", "forms/hello.json", write("rows.csv", text))) == [(line, ANA)]


def test_an_ambiguous_value_names_its_row_and_column(wizard, write, form):
    path = form(day={"type": "date"}, weight={"type": "number"}, text={"type": "multiline"})
    run = wizard("batch", path, write("rows.csv", 'day;weight;text\n25/12/2026;1,5;"a\r\nb"\n03/04/2026;1.250;c\n'))
    assert rows(run) == [
        (2, {"day": "2026-12-25", "weight": 1.5, "text": "a\nb"}),
        (4, ["day ambiguous", "weight ambiguous"]),
    ]


def test_columns_for_the_items_of_a_repeat(wizard, write):
    text = "hosts[0],hosts[1],database.engine,admin.password\na.example,,sqlite,long enough 1\n"
    assert rows(wizard("batch", "forms/installer.json", write("rows.csv", text)))[0][1]["hosts"] == ["a.example"]


def test_no_cell_is_a_formula_and_results_read_back(wizard, write, form):
    path, answers = form(a={}, n={"type": "number"}), [{"a": a, "n": -1} for a in ["=1+1", "+x", "-x", "@x", 'a,"b"']]
    table = wizard("batch", path, "-", "--format", "csv", stdin="\n".join(map(json.dumps, answers))).stdout
    assert [row[3] for row in csv.reader(io.StringIO(table))][1:] == ["'=1+1", "'+x", "'-x", "'@x", 'a,"b"']
    assert [row for _, row in rows(wizard("batch", path, write("back.csv", table)))] == answers


def test_repeats_lists_and_blanks_read_back(wizard, write):
    fields = [
        {"id": "tags", "type": "multichoice", "choices": ["a", "b", "a, b"]},
        {"id": "note", "type": "text", "required": False, "default": "none"},
    ]
    steps = [{"id": "s", "fields": fields}, {"id": "rows", "repeat": {}, "fields": [{"id": "n", "type": "integer"}]}]
    path = write("form.json", {"id": "f", "steps": steps})
    answers = [{"tags": tags, "rows": [{"n": 1}, {"n": 2}]} for tags in (["a", "b"], ["a, b"])]
    lines = "\n".join(json.dumps(each | {"note": None}) for each in answers)
    table = wizard("batch", path, "-", "--format", "csv", stdin=lines).stdout
    assert [row for _, row in rows(wizard("batch", path, write("back.csv", table)))] == answers


def test_every_row_gets_what_a_scripted_run_gives(wizard):
    with open("Tests/Golden/result.json") as file:
        whole = json.load(file)
    changes = [{}, {"name": " Zoë "}, {"born": "2020-01-01"}, {"plan": 2}, {"tip": 1}, {"party": 1}, {"odd": 1}]
    documents = [json.dumps(whole["answers"] | change, sort_keys=sort) for change in changes for sort in (False, True)]
    documents.append(json.dumps(whole))
    options = ["Tests/Golden/form.json", "--today", "2026-12-25"]
    lines = wizard("batch", *options, "-", stdin="\n".join(documents)).stdout.splitlines()
    for number, (document, line) in enumerate(zip(documents, lines, strict=True), 1):
        assert line == f'{{"row":{number},' + wizard(*options, "--answers", "-", "--json", stdin=document).stdout[1:-1]


def test_a_key_given_twice_is_never_taken_silently(wizard):
    assert rows(wizard("batch", "forms/hello.json", "-", stdin='{"name": 1, "coming": 0, "name": 2}')) == [
        (1, [" invalid"])
    ]


def test_more_cores_keep_the_order(wizard, write):
    path = write("rows.jsonl", "".join(json.dumps(ANA | {"name": f"n{n}"}) + "\n" for n in range(20_000)))
    run = wizard("batch", "forms/hello.json", path, "--jobs", 3)
    assert [(line, row["name"]) for line, row in rows(run)] == [(n + 1, f"n{n}") for n in range(20_000)]


def test_a_terminal_shows_a_bar(terminal, write):
    screen = terminal("batch", "forms/hello.json", write("rows.jsonl", json.dumps(ANA)))
    assert (
        screen.status() == 0 and b"100%" in screen.received and screen.text.strip() == "1 row: 1 valid, 0 with errors"
    )
