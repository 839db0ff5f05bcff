"""The words that stand in dates and times, in any region of a language."""

import re
from collections import defaultdict

from babel import Locale
from babel.dates import tokenize_pattern

from Scripts.tables import swift
from Scripts.tables.locales import languages, locales

STYLES = ("full", "long", "medium", "short")
USES = ("format", "stand-alone")
WIDTHS = ("wide", "abbreviated")
# In these, "2 at night" is often what a clock shows as 8 pm.
COUNTING_FROM_DAWN = ("am", "om", "so", "sw")
# What people write beside CLDR's own patterns. English serves in every language.
EVERYDAY = {
    "en": {
        "date": ["st", "nd", "rd", "th", "er", "º", "of", "the", "年", "月", "日", "号"],
        "time": ["h", "hrs", "min", "o'clock", "時", "时", "点", "點", "分"],
        "between": ["at", "à"],
        "weekday 2": ["Tues"],
        "weekday 3": ["Weds"],
        "weekday 4": ["Thur", "Thurs"],
    },
    "ar": {"date": ["م"], "between": ["في", "الساعة"]},
    "de": {"month 3": ["Mrz"], "date": ["den", "am"], "between": ["um"], "time": ["Uhr"]},
    "es": {"date": ["del"], "between": ["a las", "a la"], "time": ["a las", "a la", "horas"]},
    "fr": {"date": ["le"]},
    "it": {"between": ["alle"], "time": ["ore"]},
    "ko": {"time": ["시", "분"]},
    "nl": {"between": ["om"], "time": ["u", "uur"]},
    "pt": {"between": ["às"]},
    "ru": {"between": ["в"]},
    "vi": {"date": ["ngày"], "time": ["giờ", "phút"]},
    "zh": {"date": ["號"]},
}


def literals(pattern: str) -> list[str]:
    texts = [token for _, token in tokenize_pattern(pattern) if isinstance(token, str)]
    return [word for text in texts for word in re.split(r"[\s,.{}\d:/-]+", text) if any(c.isalpha() for c in word)]


def month_names(locale: Locale, month: int) -> list[str]:
    names = [locale.months[use][width][month] for use in USES for width in WIDTHS]
    # Hebrew and Basque join an ending to the month's name.
    for style in STYLES:
        if found := re.search(r"([\u05d0-\u05ea]*)MMMM?(?:'([a-z]+)')?", date_pattern(locale, style)):
            names += [found[1] + name + (found[2] or "") for name in names[:2]]
    return names


def date_pattern(locale: Locale, style: str) -> str:
    return str(locale.date_formats[style].pattern)


def periods(locale: Locale) -> list[tuple[str, str]]:
    """The names of the parts of a day, each with the hours in which it may be said."""
    halves = {"am": (0, 12), "pm": (12, 12)}
    parts = {}
    for period, (rule, *_) in locale.day_period_rules.get(None, {}).items():
        if "from" in rule and locale.language not in COUNTING_FROM_DAWN:
            # Nobody keeps to the hour at which CLDR's evening begins.
            start, end = rule["from"] // 3600 - 2, rule["before"] // 3600 + 2
            parts[period] = (start % 24, (end - start) % 24)
    found: dict[str, str] = {}
    for period, (start, length) in (halves | parts).items():
        for width in WIDTHS:
            if name := locale.day_periods["format"][width].get(period):
                found.setdefault(name, f"period {start} {length}")
    return [(key, name) for name, key in found.items()]


def rows(language: str) -> list[str]:
    words: defaultdict[str, list[str]] = defaultdict(list)
    for locale in locales(language):
        for month in range(1, 13):
            words[f"month {month}"] += [name for name in month_names(locale, month) if not name.isdigit()]
        patterns = [date_pattern(locale, style) for style in STYLES] + [locale.datetime_skeletons["yMMMM"].pattern]
        words["date"] += [word for pattern in patterns for word in literals(pattern)]
        words["date"] += [locale.eras["abbreviated"][1]] * any("G" in pattern for pattern in patterns)
        for day in range(7):
            names = [locale.days[use][width][day] for use in USES for width in WIDTHS]
            names += [names[0] + ending for ending in re.findall(r"EEEE([ก-๛]+)", patterns[0])]  # Thai has no spaces.
            words[f"weekday {day + 1}"] += [name for name in names if not any(c.isdigit() for c in name)]
        for style in STYLES:
            words["time"] += literals(locale.time_formats[style].pattern)
            words["between"] += literals(locale.datetime_formats[style])
        for key, name in periods(locale):
            words[key].append(name)
    for key, names in EVERYDAY.get(language, {}).items():
        words[key] += names
    return [
        f"{key}=" + "|".join(dict.fromkeys(name.lower() for name in names)) for key, names in words.items() if names
    ]


def write() -> None:
    swift.write_file(
        "DateWords",
        swift.by_language(
            "dateWords",
            "The words of dates and times, from Unicode CLDR (PyPI babel). A period has its first hour and its length.",
            {language: rows(language) for language in languages()},
        ),
    )
