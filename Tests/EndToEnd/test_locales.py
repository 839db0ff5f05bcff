"""Numbers, amounts, dates and times as babel writes them, typed back: each is read right or refused."""

import datetime
import json
import random
from collections import Counter
from decimal import Decimal

from babel import dates, numbers

from Scripts.tables.conventions import settings
from Scripts.tables.locales import languages, locales


def numbers_in(locale, dice):
    number = Decimal(dice.randint(-(10 ** dice.randint(1, 9)), 10 ** dice.randint(1, 9))).scaleb(-dice.randint(0, 3))
    for digits in ("latn", "default"):
        yield {"type": "number"}, numbers.format_decimal(number, locale=locale, numbering_system=digits), number
    # One mark before three digits is the shape that can be misread.
    for close in (Decimal(dice.randint(1001, 999_999)), Decimal(dice.randint(1001, 999_999)).scaleb(-3)):
        yield {"type": "number"}, numbers.format_decimal(close, locale=locale), close
    for code in ["EUR", dice.choice(["USD", "JPY"]), *numbers.get_territory_currencies(locale.territory or "")[:1]]:
        amount = Decimal(dice.randint(-(10**6), 10**6)).scaleb(-min(2, numbers.get_currency_precision(code)))
        yield {"type": "money", "currency": code}, numbers.format_currency(amount, code, locale=locale), amount


def dates_in(locale, dice, month):
    day = datetime.date(dice.randint(1930, 2060), month, dice.randint(1, 28))
    for style in ("full", "long", "medium"):
        yield {"type": "date"}, dates.format_date(day, style, locale=locale), day.isoformat()
    yield {"type": "month"}, dates.format_skeleton("yMMMM", day, locale=locale), day.isoformat()[:7]
    time = datetime.time(dice.randrange(24), dice.randrange(60))
    yield {"type": "time"}, dates.format_time(time, "short", locale=locale), time.isoformat()[:5]


def typed_back(wizard, form, locale, cases):
    """Each case with what the piped prompt makes of its text. A line that is refused is left blank on the next try."""
    path = form(**{f"q{n}": field | {"required": False} for n, (field, _, _) in enumerate(cases)})
    lines = {f"q{n}": text for n, (_, text, _) in enumerate(cases)}
    while True:
        run = wizard(path, "--lang", str(locale), "--json", stdin="\n".join(lines.values()) + "\n")
        reply = json.loads(run.stdout, parse_float=Decimal)
        if "errors" not in reply:
            return zip(cases, map(reply["answers"].get, lines), strict=True)
        lines[reply["errors"][0]["path"]] = ""


def distinct_locales():
    for language in languages():
        yield from {str(settings(locale) | {"name": ""}): locale for locale in reversed(locales(language))}.values()


def test_nothing_that_babel_writes_is_misread(wizard, form):
    dice, given, refused = random.Random(6), Counter(), Counter()
    for locale in distinct_locales():
        months = [dice.randint(1, 12)] if locale.territory else range(1, 13)
        cases = [case for month in months for case in (*numbers_in(locale, dice), *dates_in(locale, dice, month))]
        cases.append(({"type": "date"}, dates.format_date(datetime.date(2026, 4, 3), "short", locale), "2026-04-03"))
        for (field, text, wanted), got in typed_back(wizard, form, locale, cases):
            assert got is None or type(wanted)(got) == wanted, (str(locale), text)
            given[field["type"]] += 1
            refused[field["type"]] += got is None
    assert len(languages()) >= 40
    assert all(refused[kind] < given[kind] / (8 if kind == "date" else 50) for kind in given), (refused, given)
