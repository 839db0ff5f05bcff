"""The names of countries."""

from collections.abc import Sequence

import pycountry
from babel import Locale, localedata
from babel.languages import get_official_languages
from pypinyin import Style, lazy_pinyin
from strokes import strokes

from Scripts.tables import swift
from Scripts.tables.letters import unaccented

# Kosovo has no ISO code, but banks and CLDR use XK.
CODES = sorted([country.alpha_2 for country in pycountry.countries] + ["XK"])
BUILT_IN = ["ar", "de", "en", "es", "fr", "zh", "zh-hant"]
# Model-written. A name that two countries share is asked about.
EVERYDAY_NAMES = {
    "en": {
        "AE": "UAE|Emirates|Dubai|Abu Dhabi", "AG": "Antigua", "BA": "Bosnia", "BY": "Byelorussia|Belorussia",
        "CD": "Democratic Republic of the Congo|DRC|DR Congo|Zaire|Congo", "CG": "Congo", "CI": "Ivory Coast",
        "CN": "PRC|Mainland China", "CV": "Cabo Verde", "FK": "Falklands",
        "GB": "UK|Great Britain|Britain|England|Scotland|Wales|Northern Ireland", "HK": "Hong Kong",
        "IE": "Republic of Ireland|Eire", "KG": "Kirghizia", "KP": "DPRK|Korea", "KR": "Republic of Korea|Korea",
        "LK": "Ceylon", "MK": "Macedonia", "MM": "Burma", "MO": "Macau|Macao", "NL": "Holland", "PF": "Tahiti",
        "PS": "Palestine|Gaza|West Bank", "SA": "Saudi|KSA", "SZ": "Swaziland", "TL": "East Timor", "TR": "Turkey",
        "TT": "Trinidad|Tobago", "US": "US|America|American|US of A|the States", "VA": "Vatican|Holy See",
        "VG": "BVI|Virgin Islands", "VI": "USVI|Virgin Islands", "ZA": "RSA", "CF": "CAR",
    },
    "ar": {
        "AE": "الإمارات", "GB": "بريطانيا|إنجلترا", "PS": "فلسطين", "SA": "السعودية", "SY": "سورية",
        "US": "أمريكا|أميركا|الولايات المتحدة الأمريكية",
    },
    "de": {
        "AE": "VAE", "BY": "Weißrussland", "CI": "Elfenbeinküste", "DE": "BRD|Bundesrepublik Deutschland",
        "GB": "Großbritannien|Schottland|Nordirland", "HK": "Hongkong", "MD": "Moldawien",
        "US": "Amerika|Vereinigte Staaten von Amerika",
    },
    "es": {
        "CI": "Costa de Marfil", "CZ": "República Checa", "GB": "Inglaterra|Escocia|Gales|Gran Bretaña",
        "MX": "Méjico", "NL": "Holanda", "US": "EE. UU.|EUA|Estados Unidos de América",
    },
    "fr": {
        "CD": "RDC", "CZ": "République tchèque", "GB": "Angleterre|Écosse|Pays de Galles|Grande-Bretagne",
        "MM": "Birmanie", "NL": "Hollande", "US": "États-Unis d’Amérique",
    },
    "zh": {
        "AE": "阿联酋", "AU": "澳洲", "CN": "中华人民共和国|中国大陆", "GB": "英格兰|苏格兰", "HK": "香港|中国香港",
        "ID": "印尼", "MO": "澳门|中国澳门", "SA": "沙特", "TW": "中国台湾",
    },
    "zh-hant": {"AU": "澳大利亞", "CN": "中國大陸", "HK": "香港", "KR": "韓國", "MO": "澳門", "TW": "臺灣|中華民國"},
}  # fmt: skip


def place_in_list(name: str, language: str) -> Sequence[object]:
    if language == "zh":
        return [(s[:-1], s[-1]) for s in lazy_pinyin(name, style=Style.TONE3, neutral_tone_with_five=True)]
    if language == "zh-hant":
        return [(strokes(character), character) for character in name]
    # An Arabic list passes over the article.
    return unaccented(name.removeprefix("ال")).casefold()


def listed(language: str) -> list[str]:
    names = Locale.parse(language, sep="-").territories
    rows = []
    for code in sorted(CODES, key=lambda code: tuple(place_in_list(names[code], language))):
        everyday = EVERYDAY_NAMES[language].get(code)
        rows.append(f"{code}={names[code]}" + f"|{everyday}" * bool(everyday))
    return rows


def other_names(code: str) -> list[str]:
    """ISO's names, and what the country is called in its own languages."""
    iso = pycountry.countries.get(alpha_2=code)
    names = [getattr(iso, key, "") for key in ("alpha_3", "name", "common_name", "official_name")]
    for language in filter(localedata.exists, get_official_languages(code, de_facto=True)):
        names.append(Locale.parse(language).territories.get(code, ""))
    return [name for name in dict.fromkeys(names) if name]


def write() -> None:
    swift.write_file(
        "Countries",
        swift.constant("countryCodes", "ISO 3166-1, from PyPI pycountry.", swift.wrapped(CODES)),
        swift.constant(
            "formalCountryNames",
            "Names from ISO 3166-1, and each country's own from Unicode CLDR.",
            [f"{code}=" + "|".join(other_names(code)) for code in CODES],
        ),
        swift.by_language(
            "countries",
            "The countries in a language's own order: the name from Unicode CLDR (PyPI babel), then everyday ones.",
            {language: listed(language) for language in BUILT_IN},
        ),
    )
