"""How each language and region writes numbers, amounts and dates."""

import re

from babel import Locale, localedata
from babel.core import get_global, parse_locale
from babel.dates import tokenize_pattern
from babel.numbers import get_decimal_symbol, get_group_symbol, get_territory_currencies

from Scripts.tables import swift
from Scripts.tables.locales import languages, locales, tag

ENGLISH_SIGNS = set(Locale("en").currency_symbols.values())


def date_pattern(pattern: str, locale: Locale) -> str:
    holes = {"d": "{0}", "M": "{1}", "y": "{2}", "L": "{3}", "G": locale.eras["abbreviated"][1]}
    text = ""
    for kind, token in tokenize_pattern(pattern):
        if isinstance(token, str):
            text += token
        else:
            assert kind == "field"
            letter, width = token
            text += "{4}" if letter in "ML" and width < 3 else holes[letter]
    return text


def own_sign(locale: Locale) -> str:
    """The sign of the region's own currency, unless it is another's too, as $ is."""
    territory = locale.territory or parse_locale(get_global("likely_subtags")[locale.language])[1] or ""
    for code in get_territory_currencies(territory)[:1]:
        sign = locale.currency_symbols.get(code, code)
        if sign != code and sign not in ENGLISH_SIGNS and sign.strip("\u200b"):
            return f"{code}|{sign}"
    return ""


def settings(locale: Locale) -> dict[str, str]:
    # With the day first and the month in words, no reader of English takes a date for another.
    dates = Locale("en", "GB") if locale.language == "en" else locale
    money = locale.currency_formats["standard"].pattern.split(";")[0]
    months = "|".join(dates.months["format"]["wide"][month] for month in range(1, 13))
    alone = "|".join(dates.months["stand-alone"]["wide"][month] for month in range(1, 13))
    return {
        "name": locale.display_name or "",
        "decimal": get_decimal_symbol(locale),
        "group": get_group_symbol(locale),
        "groupSize": str(locale.decimal_formats[None].grouping[1]),
        "money": re.sub(r"#[#,0.]+", "{0}", money).replace("¤", "{1}"),
        "sign": own_sign(locale),
        "date": date_pattern(dates.date_formats["long"].pattern, dates),
        "month": date_pattern(dates.datetime_skeletons["yMMMM"].pattern, dates),
        "months": months,
        "monthsAlone": alone if alone != months else "",
        "dotted": "dmy" if re.match(r"d+\.\s?M+\.\s?y", dates.date_formats["short"].pattern) else "",
    }


def tags(locale: Locale) -> list[str]:
    """A region's usual script may be left out, as in zh-TW."""
    if not (locale.script and locale.territory):
        return [tag(locale)]
    likely = get_global("likely_subtags")
    usual = likely.get(f"{locale.language}_{locale.territory}") or likely[locale.language]
    return [tag(locale)] + [f"{locale.language}-{locale.territory}".lower()] * (parse_locale(usual)[2] == locale.script)


def sections(language: str) -> list[str]:
    base, *others = locales(language)
    shared = settings(base)
    regions: dict[tuple[str, ...], list[str]] = {}
    for locale in others:
        own = settings(locale)
        if not locale.script or locale.territory:
            own["name"] = shared["name"]
        changes = tuple(f"{key}={value}" for key, value in own.items() if value != shared[key])
        if changes or locale.script:
            regions.setdefault(changes, []).extend(tags(locale))

    lines = [f"{key}={value}" for key, value in shared.items() if value]
    for changes, names in regions.items():
        lines += ["for=" + "|".join(names), *changes]
    return lines


def right_to_left() -> list[str]:
    """Languages and scripts, as they stand in tags."""
    everywhere = [Locale.parse(name) for name in localedata.locale_identifiers()]
    found = [locale for locale in everywhere if locale.character_order == "right-to-left" and not locale.territory]
    return sorted({(locale.script or locale.language).lower() for locale in found})


def write() -> None:
    swift.write_file(
        "Conventions",
        swift.constant(
            "rightToLeft", "The languages and scripts that run right to left.", swift.wrapped(right_to_left())
        ),
        swift.by_language(
            "conventions",
            "A language's settings, then what each of its regions changes, from Unicode CLDR (PyPI babel).",
            {language: sections(language) for language in languages()},
        ),
    )
