"""CSV as spreadsheets really save it."""

import json
import subprocess

import pytest

from Scripts.terminal import WIZARD
from Tests.EndToEnd.test_batch import rows

TABLE = "name\tcoming\r\nZoë €\tno\r\n"
ZOE = {"name": "Zoë €", "coming": False}


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (("\ufeff" + TABLE).encode("utf-16-le"), []),
        (("\ufeff" + TABLE).encode("utf-16-be"), []),
        (TABLE.encode("utf-16-le"), ["--encoding", "utf-16le"]),
        (TABLE.encode("cp1252"), ["--encoding", "Windows-1252"]),
        (TABLE.encode("gb18030"), ["--encoding", "gb18030"]),
        (TABLE.encode("utf-8-sig"), ["--encoding", "windows-1252"]),
    ],
)
def test_an_encoding_is_its_mark_or_the_one_named(wizard, write, content, options):
    assert rows(wizard("batch", "forms/hello.json", write("rows.txt", content), *options)) == [(2, ZOE)]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_no_encoding_is_guessed(wizard, write, encoding):
    run = wizard("batch", "forms/hello.json", write("rows.csv", TABLE.encode(encoding)))
    assert run.returncode != 0 and "--encoding" in run.stderr and "Zo" not in run.stdout


@pytest.mark.parametrize("name", ["klingon", "latin1//IGNORE"])
def test_an_unknown_encoding_is_wrong_usage(wizard, write, name):
    run = wizard("batch", "forms/hello.json", write("rows.csv", TABLE), "--encoding", name)
    assert run.returncode == 2 and name in run.stderr


def test_characters_survive_the_ends_of_blocks_and_a_broken_one_spoils_only_its_row(wizard, write):
    text = "\ufeffname,coming\n" + "😀😀😀,no\n" * 9000 + "\ud800,no\nAna,no"
    found = rows(wizard("batch", "forms/hello.json", write("rows.csv", text.encode("utf-16-le", "surrogatepass"))))
    assert {row["name"] for _, row in found[:9000]} == {"😀😀😀"}
    assert found[9000:] == [(9002, [" invalid"]), (9003, {"name": "Ana", "coming": False})]


@pytest.mark.parametrize(
    ("later", "first"),
    [
        ("12,50", ["weight ambiguous"]),
        ("1.250.000", ["weight ambiguous"]),
        ("1.250,50", ["weight ambiguous"]),
        ("1,250.50", {"weight": 1.25}),
    ],
)
def test_a_decimal_comma_anywhere_puts_a_point_in_doubt(wizard, write, form, later, first):
    path = form(weight={"type": "number"}, note={"required": False, "output": False})
    text = "weight\tnote\n1.250\t3,5\n" + f"1\t{'x' * 999}\n" * 1500 + later
    assert rows(wizard("batch", path, write("rows.tsv", text)))[0] == (2, first)


def test_beside_decimal_commas_an_amount_has_points_for_thousands(wizard, write, form):
    path = form(rent={"type": "money", "currency": "EUR"}, note={"required": False})
    found = rows(wizard("batch", path, write("rows.csv", 'rent,note\n1.250\n"1,500"\n"12,50 €"')))
    assert found == [(2, {"rent": "1250.00"}), (3, ["rent ambiguous"]), (4, {"rent": "12.50"})]


def test_a_comma_that_a_pipe_brings_too_late_is_not_passed_over(wizard, form):
    path = form(weight={"type": "number"}, note={"required": False, "output": False})
    run = wizard("batch", path, "-", stdin="weight\tnote\n1.250\n" + f"1\t{'x' * 999}\n" * 3000 + "12,50")
    assert run.returncode == 2 and "row 3003 has a decimal comma, so row 2 may have been misread" in run.stderr


@pytest.mark.parametrize(
    "text",
    [
        '"Ana,no,\nBo,no,\nCy 12",no,\nDi,no,',
        '"Ana,no,\nBo,no,\nCy 12" tall,no,\nDi,no,',
        '"Ana\nBo,no\n6" Cy,no\nDi,no',
    ],
)
def test_a_stray_quote_swallows_no_row(wizard, write, text):
    found = rows(wizard("batch", "forms/hello.json", write("rows.csv", "name,coming,guests\n" + text)))
    assert [(line, "name" in row) for line, row in found] == [(2, False), (3, True), (4, True), (5, True)]


def test_a_cell_of_several_lines_that_look_like_rows_is_mentioned(wizard, write, form):
    run = wizard("batch", form(name={}, home={}), write("rows.csv", 'name,home\nAna,"1 Mill Lane\nLeeds, UK"'))
    assert rows(run) == [(2, {"name": "Ana", "home": "1 Mill Lane\nLeeds, UK"})]
    assert run.returncode == 0 and "rows 2 to 3 were read as one" in run.stderr


def test_an_extra_column_gets_one_hint_and_can_be_ignored(wizard, write):
    path = write("rows.csv", "name,Office remarks,coming\nZoë €,late,no\n,total: 1,\n")
    assert wizard("batch", "forms/hello.json", path).stderr.count("--ignore-column 'Office remarks'") == 1
    assert rows(wizard("batch", "forms/hello.json", path, "--ignore-column", "office remarks")) == [(2, ZOE)]


@pytest.mark.parametrize("text", [json.dumps([ZOE] * 2), json.dumps([ZOE] * 2, indent=2), json.dumps(ZOE, indent=2)])
def test_one_json_document_gets_one_hint(wizard, write, text):
    run = wizard("batch", "forms/hello.json", write("rows.jsonl", text))
    assert run.returncode == 1 and run.stdout == "" and run.stderr.count("jq -c") == 1


def test_results_read_back_whole(wizard, write, form):
    path = form(text={"type": "multiline"}, secret={"type": "secret"})
    texts = ["a\tb", "'=1", "''-x", "'plain", "＝1", "a\nb,c\nd,e", 'say "1"']
    answers = [{"text": text, "secret": " \u202b=\r" + text} for text in texts]
    command = [WIZARD, "batch", path, write("rows.jsonl", "\n".join(map(json.dumps, answers))), "--format", "csv"]
    table = subprocess.run(command, capture_output=True).stdout
    assert [row for _, row in rows(wizard("batch", path, write("back.csv", table)))] == answers
