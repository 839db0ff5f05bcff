"""The engine against independent implementations, on seeded random cases."""

import calendar
import datetime
import decimal
import json
import random
import re
import string
from decimal import Decimal

import pytest
from schwifty import IBAN
from stdnum import iban


@pytest.fixture
def results(wizard):
    def run(path, rows):
        lines = wizard("batch", path, "-", stdin="\n".join(map(json.dumps, rows))).stdout.splitlines()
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
