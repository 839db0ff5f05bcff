"""The engine against independent implementations, on seeded random cases."""

import calendar
import datetime
import decimal
import json
import random
import re
import string
from decimal import Decimal
from html.parser import HTMLParser

import pytest
import re2
from markdown_it import MarkdownIt
from schwifty import IBAN
from stdnum import iban

from Scripts.servers import Server


@pytest.fixture
def results(wizard):
    def run(path, rows):
        lines = wizard("batch", path, "-", stdin="\n".join(map(json.dumps, rows))).stdout.split("\n")[:-1]
        return zip(rows, (json.loads(line, parse_float=Decimal).get("answers") for line in lines), strict=True)

    return run


def test_arithmetic_agrees_with_decimal(form, results):
    dice = random.Random(1)
    exact = decimal.Context(prec=200, rounding=decimal.ROUND_HALF_UP)
    quotient = decimal.Context(prec=28, rounding=decimal.ROUND_HALF_UP)

    def number():
        digits = dice.choice([-1, 1]) * dice.randrange(1, 10 ** dice.randint(1, 27))
        return f"{Decimal(digits).scaleb(-dice.randint(0, 12), exact):f}"

    sums = {"sum": "a + b", "less": "a - b", "times": "a * b", "over": "a / b", "near": "round(a, 2)"}
    fields = {name: {"value": f"text({source})"} for name, source in sums.items()}
    path = form(a={"type": "number"}, b={"type": "number"}, below={"type": "boolean", "value": "a < b"}, **fields)
    for row, got in results(path, [{"a": number(), "b": number()} for _ in range(2000)]):
        a, b = Decimal(row["a"]), Decimal(row["b"])
        wanted = [exact.add(a, b), exact.subtract(a, b), exact.multiply(a, b), quotient.divide(a, b)]
        assert [Decimal(got[name]) for name in sums] == [*wanted, exact.quantize(a, Decimal("0.01"))], row
        assert got["below"] == (a < b)


def test_dates_agree_with_datetime(form, results):
    dice = random.Random(2)
    dates = {"later": "add_days(a, n)", "months": "add_months(a, n)", "last": "end_of_month(a)"}
    fields = {name: {"type": "date", "value": source} for name, source in dates.items()}
    span = {"type": "integer", "value": "days_between(a, b)"}
    path = form(a={"type": "date"}, b={"type": "date"}, n={"type": "integer"}, span=span, **fields)

    def day():
        return str(datetime.date.fromordinal(dice.randint(40_000, 3_600_000)))

    for row, got in results(path, [{"a": day(), "b": day(), "n": dice.randint(-999, 999)} for _ in range(2000)]):
        a, b = (datetime.date.fromisoformat(row[name]) for name in "ab")
        year, month = divmod(a.year * 12 + a.month - 1 + row["n"], 12)
        months = datetime.date(year, month + 1, min(a.day, calendar.monthrange(year, month + 1)[1]))
        wanted = [a + datetime.timedelta(row["n"]), months, a.replace(day=calendar.monthrange(a.year, a.month)[1])]
        assert [got[name] for name in dates] == [str(date) for date in wanted] and got["span"] == (b - a).days


def test_ibans_agree_with_stdnum(form, results):
    dice, rows = random.Random(3), []
    for _ in range(500):
        code = str(IBAN.random(dice.choice(["DE", "FR", "GB", "NO", "MT", "NL", "CH", "SA"]), random=dice))
        at = dice.choice([n for n, character in enumerate(code) if character.isdigit()])
        short = code[:2] + iban.calc_check_digits(code[:-1]) + code[4:-1]
        rows += [
            {"x": x}
            for x in (iban.format(code).lower(), code[:at] + dice.choice(string.digits) + code[at + 1 :], short)
        ]
    for row, got in results(form(x={"type": "iban"}), rows):
        assert got == ({"x": iban.compact(row["x"])} if iban.is_valid(row["x"], check_country=False) else None), row


def test_patterns_agree_with_re(form, results):
    dice = random.Random(4)

    def pattern(depth):
        atom = dice.choice(["a", "b", ".", r"\d", r"\W", "[^a]", "[a-b1]"])
        atom = f"({pattern(depth - 1)}|{pattern(depth - 1)})" if depth and dice.random() < 0.4 else atom
        return atom + dice.choice(["", "", "*", "+", "?", "{2}", "{1,3}"]) + (pattern(depth - 1) if depth else "")

    patterns = {f"p{n}": pattern(2) for n in range(60)}
    path = form(x={}, **{name: {"type": "boolean", "value": f"matches(x, '{p}')"} for name, p in patterns.items()})
    for row, got in results(path, [{"x": "".join(dice.choices("ab1-é", k=dice.randint(1, 6)))} for _ in range(150)]):
        assert got == row | {name: bool(re.fullmatch(p, row["x"], re.ASCII)) for name, p in patterns.items()}


def test_classes_and_letter_case_agree_with_re2(form, results):
    names = "alnum alpha ascii blank cntrl digit graph lower print punct space upper word xdigit"
    classes = [f"[[:{sign}{name}:]]" for name in names.split() for sign in ("", "^")] + [r"\s", r"\W", r"\v", r"\f"]
    letters = "σςΣkKsSſiIıİßẞǅǆµμéÉ"
    sources = [flag + source for flag in ("", "(?i)") for source in classes + list(letters) + ["[^σ]", "[a-z]"]]
    patterns = {f"p{n}": source for n, source in enumerate(sources)}
    checks = {name: {"type": "boolean", "value": f"matches(x, '{p}')"} for name, p in patterns.items()}
    rows = [{"x": letter} for letter in [*map(chr, range(1, 128)), *letters]]
    for row, got in results(form(x={"type": "secret"}, **checks), rows):
        assert {patterns[name] for name in patterns if got[name]} == {p for p in sources if re2.fullmatch(p, row["x"])}


class StyledText(HTMLParser):
    """Each character of a page, with the emphasis and the link around it."""

    def __init__(self, page):
        super().__init__()
        self.open, self.characters = [], []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        if tag in ("em", "strong", "a"):
            self.open.append(dict(attributes).get("href", tag))

    def handle_endtag(self, tag):
        if tag in ("em", "strong", "a"):
            self.open.pop()

    def handle_data(self, data):
        self.characters += [(character, set(self.open)) for character in data]

    def between(self, start, end):
        text = "".join(character for character, _ in self.characters)
        return self.characters[text.index(start) : text.index(end)]


def test_emphasis_and_links_agree_with_markdown_it(write, tmp_path):
    dice = random.Random(5)
    parts = ["*", "*", "**", "_", "__", "a", "b", " ", " ", ".", "\\*", "[", "](https://example.org/a_b)", "é", "<"]
    texts = [f"B{n}B " + "".join(dice.choices(parts, k=dice.randint(2, 14))) + f" E{n}E" for n in range(600)]
    source = {"id": "f", "markup": "markdown", "text": "\n\n".join(texts), "steps": [{"id": "s", "text": "."}]}
    with Server(str(tmp_path / "store"), write("f.json", source)) as server:
        ours = StyledText(server.exchange("GET", "/forms/f")[1].decode())
    theirs = StyledText(MarkdownIt("commonmark", {"html": False}).render(source["text"]))
    for n, text in enumerate(texts):
        assert ours.between(f"B{n}B", f"E{n}E") == theirs.between(f"B{n}B", f"E{n}E"), text
