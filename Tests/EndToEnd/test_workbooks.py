"""Workbooks as openpyxl and LibreOffice write them."""

import datetime
import subprocess
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from Scripts.terminal import WIZARD
from Tests.EndToEnd.test_batch import rows

MOMENT = datetime.datetime(2026, 5, 3, 9, 30)
# A question, a cell's value and its format, and the answer.
CELLS = [
    ({"type": "date"}, datetime.date(2026, 3, 4), "mm-dd-yy", "2026-03-04"),
    ({"type": "date"}, datetime.date(1990, 3, 4), '[$-407]d". "mmmm\\ yyyy;@', "1990-03-04"),
    ({"type": "date"}, MOMENT, "yyyy-mm-dd", "2026-05-03"),
    ({"type": "datetime"}, MOMENT, "yyyy-mm-dd h:mm", "2026-05-03T09:30"),
    ({"type": "month"}, datetime.date(2026, 3, 1), "mmm-yy", "2026-03"),
    ({"type": "time"}, datetime.time(21, 35), "h:mm AM/PM", "21:35"),
    ({"type": "text"}, datetime.timedelta(hours=37, minutes=30), "[h]:mm", "37:30"),
    ({"type": "text"}, datetime.date(2026, 3, 4), "d/m/yyyy", "2026-03-04"),
    ({"type": "number"}, 0.155, "0.0%", 0.155),
    ({"type": "number", "label": "Fee (%)"}, 0.07, "0%", 7),
    ({"type": "integer"}, 0.29, "0%", 29),
    ({"type": "choice", "choices": [5.5, 20]}, 0.055, "0.0%", 5.5),
    ({"type": "text"}, 0.2, "0%", "20%"),
    ({"type": "number"}, 1.125, '0.00" days"', 1.125),
    ({"type": "number"}, 1.5e-7, "0.00E+00", 1.5e-7),
    ({"type": "money", "currency": "EUR"}, 1234.1 + 0.1, "#,##0.00\\ [$€-407];[Red]-#,##0.00", "1234.20"),
    ({"type": "text"}, 1234, "00000", "01234"),
    ({"type": "text"}, 123, '"INV-"0000', "INV-0123"),
    ({"type": "text"}, 1.1, "0.00", "1.10"),
    ({"type": "phone", "country": "DE"}, 33612345678, "+0", "+33612345678"),
    ({"type": "money", "currency": "USD"}, 100.1 - 100, '"$"#,##0.00', "0.10"),
    ({"type": "integer"}, 1234, "00000", 1234),
    ({"type": "text"}, 4242, "General", "4242"),
    ({"type": "phone", "country": "GB"}, 7700900123, "General", "+447700900123"),
    ({"type": "boolean"}, False, "General", False),
    ({"type": "multiline"}, "a & <b>\nc", "@", "a & <b>\nc"),
    ({"type": "text"}, CellRichText("Zoë ", TextBlock(InlineFont(b=True), "Lee")), "General", "Zoë Lee"),
]


def save(path, *sheets, **properties):
    """Each sheet is a name and its rows."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, value in properties.items():
        setattr(workbook, name, value)
    for name, content in sheets:
        sheet = workbook.create_sheet(name)
        for line, row in enumerate(content, 1):
            for column, cell in enumerate(row, 1):
                value, code = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(line, column, value).number_format = code
    workbook.save(path)
    return path


@pytest.fixture
def every_kind(form, tmp_path):
    def every_kind(**properties):
        path = form(**{f"q{n}": cell[0] for n, cell in enumerate(CELLS)})
        table = [["Answers"], [], [None] + [f"Q{n}" for n in range(len(CELLS))], [None] + [c[1:3] for c in CELLS]]
        book = save(
            tmp_path / "book.xlsx", ("Notes", [["Read me"]]), ("Data", table + [[(None, "0%")]] * 50), **properties
        )
        return path, book, [(4, {f"q{n}": cell[3] for n, cell in enumerate(CELLS)})]

    return every_kind


@pytest.mark.parametrize("properties", [{}, {"epoch": CALENDAR_MAC_1904}, {"iso_dates": True}])
def test_cells_are_read_as_they_are_meant(wizard, every_kind, properties):
    path, book, wanted = every_kind(**properties)
    assert rows(wizard("batch", path, book)) == wanted


def converted(book, kind):
    folder = book.parent / "converted"
    profile = f"-env:UserInstallation=file://{book.parent}/profile"
    subprocess.run(["soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder, book], check=True)
    return folder / f"book.{kind}"


@pytest.mark.slow
def test_as_libreoffice_saves_them(wizard, every_kind, tmp_path):
    path, book, wanted = every_kind()
    assert rows(wizard("batch", path, converted(book, "xlsx"))) == wanted
    assert "old Excel file (.xls)" in wizard("batch", path, converted(book, "xls")).stderr
    assert "save it as .xlsx" in wizard("batch", path, converted(book, "ods")).stderr

    book = save(tmp_path / "book.xlsx", ("Lunch", [["name", "coming", "guests"], ['="A"&"na"', "=1<2", "=1+1"]]))
    assert rows(wizard("batch", "forms/hello.json", converted(book, "xlsx"))) == [
        (2, {"name": "Ana", "coming": True, "guests": 2})
    ]


@pytest.mark.parametrize(
    ("field", "cell", "words"),
    [
        ({"type": "integer", "required": False}, "=1+1", "a formula with no result"),
        ({"type": "text"}, "#N/A", "the error #N/A"),
        ({"type": "text"}, 4111111111111110, "lost its last digits"),
        ({"type": "number", "max": 100}, (0.15, "0%"), "type 15 or 0.15"),
        ({"type": "number"}, (46000, "yyyy-mm-dd"), "must be a number"),
        ({"type": "money", "currency": "EUR"}, (12.5, "[$£-809]#,##0.00"), "must be an amount in EUR"),
        ({"type": "date"}, 46000, "must be a real date"),
        ({"type": "time"}, 0.25, "format it as a time"),
    ],
)
def test_a_cell_with_no_sure_meaning_is_refused(wizard, form, tmp_path, field, cell, words):
    run = wizard("batch", form(x=field), save(tmp_path / "book.xlsx", ("Data", [["x"], [cell]])))
    assert run.returncode == 1 and words in run.stdout


def test_a_second_sheet_of_answers_is_mentioned_and_can_be_named(wizard, form, tmp_path):
    book = save(tmp_path / "book.xlsx", ("May", [["x"], ["a"]]), ("June", [["x"], ["b"]]))
    run = wizard("batch", form(x={}), book)
    assert rows(run) == [(2, {"x": "a"})] and "--sheet can name 'June'" in run.stderr
    assert rows(wizard("batch", form(x={}), book, "--sheet", "june")) == [(2, {"x": "b"})]
    assert "but 'May', 'June'" in wizard("batch", form(x={}), book, "--sheet", "July").stderr


def test_a_workbook_through_a_pipe(form, tmp_path):
    book = save(tmp_path / "book.xlsx", ("Data", [["x"], ["a"]])).read_bytes()
    run = subprocess.run([WIZARD, "batch", form(x={}), "-", "--format", "answers"], input=book, capture_output=True)
    assert run.stdout == b'{"row":2,"answers":{"x":"a"}}\n'


def with_sheet(book, pieces):
    """The workbook with other bytes for its sheet."""
    path = book.with_name("changed.xlsx")
    with zipfile.ZipFile(book) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            with new.open(name, "w") as part:
                part.writelines(pieces if name.endswith("sheet1.xml") else [old.read(name)])
    return path


@pytest.mark.parametrize(
    ("pieces", "words"),
    [
        ([b" " * (1 << 20)] * 513, "more than the limit of 512 MiB"),
        ([b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet/>'], "damaged"),
        ([b"<a>"] * 1000, "damaged"),
        ([b'<worksheet><row><c r="ZZZZ1"><v>1</v></c></row></worksheet>'], "damaged"),
    ],
)
def test_a_hostile_workbook_is_refused(wizard, form, tmp_path, pieces, words):
    run = wizard("batch", form(x={}), with_sheet(save(tmp_path / "book.xlsx", ("Data", [["x"]])), pieces))
    assert run.returncode == 2 and words in run.stderr


def test_other_files_are_named_for_what_they_are(wizard, form, write, tmp_path):
    half = save(tmp_path / "book.xlsx", ("Data", [["x"]])).read_bytes()[:2000]
    assert "damaged or incomplete" in wizard("batch", form(x={}), write("half.xlsx", half)).stderr
    assert "old Excel file" in wizard("batch", form(x={}), write("old.xlsx", bytes.fromhex("d0cf11e0a1b11ae1"))).stderr
