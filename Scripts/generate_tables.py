#!/usr/bin/env python3
"""Writes Sources/FormEngine/Support/Generated from public reference data, and registers each file of Languages/."""

import contextlib
import pathlib
import re
import textwrap
import unicodedata

import phonenumbers
import pycountry
from babel import Locale
from iso4217 import Currency
from schwifty import registry
from schwifty.exceptions import SchwiftyException

SUPPORT = pathlib.Path(__file__).parent.parent / "Sources" / "FormEngine" / "Support"
HEADER = "// Written by Scripts/generate_tables.py (make tables). Do not edit.\n"
# Kosovo has no ISO code, but banks and CLDR use XK.
CODES = sorted([country.alpha_2 for country in pycountry.countries] + ["XK"])
EVERYDAY_NAMES = {
    "en": {
        "GB": ["UK", "Great Britain", "Britain"], "AE": ["UAE"], "CI": ["Ivory Coast"], "TR": ["Turkey"],
        "MO": ["Macau"], "PS": ["Palestine"], "SZ": ["Swaziland"], "TL": ["East Timor"], "MM": ["Burma"],
        "CD": ["Democratic Republic of the Congo"],
    },
    "fr": {"HK": ["Hong Kong"], "MO": ["Macao"]},
    "zh": {"HK": ["香港", "中国香港"], "MO": ["澳门", "中国澳门"]},
}  # fmt: skip
# Signs that people type for a currency, beside the one that CLDR shows in English.
EVERYDAY_SIGNS = {"CNY": ["¥", "￥", "元", "RMB"], "JPY": ["￥", "円"], "USD": ["US$"], "GBP": ["￡"], "EUR": ["欧元"]}
UNDECOMPOSED = {"ø": "o", "đ": "d", "ł": "l", "ı": "i", "ð": "d", "ħ": "h"}


def unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def literal(lines: list[str]) -> str:
    return '"""\n' + "".join(f"    {line}\n" for line in lines) + '    """'


def words(items: list[str]) -> str:
    return literal(textwrap.wrap(" ".join(items), 110, break_on_hyphens=False))


def currencies() -> list[str]:
    rows = []
    for currency in sorted({c for c in Currency if c.exponent is not None}, key=lambda c: str(c.code)):
        sign = Locale("en").currency_symbols.get(currency.code, currency.code)
        signs = [sign if len(sign.split()) == 1 else currency.code, *EVERYDAY_SIGNS.get(currency.code, [])]
        signs += ["$"] * (sign != "$" and sign.endswith("$"))
        rows.append("|".join([currency.code, str(currency.exponent), *(signs if signs != [currency.code] else [])]))
    return rows


def iban_lengths() -> list[str]:
    rows = []
    for code in CODES:
        with contextlib.suppress(SchwiftyException):
            rows.append(f"{code}{registry.get_iban_spec(code).iban_length}")
    return rows


def phone_plans() -> list[str]:
    rows = []
    for region in sorted(phonenumbers.SUPPORTED_REGIONS):
        plan = phonenumbers.PhoneMetadata.metadata_for_region(region)
        assert plan and plan.general_desc
        # The examples show the longer trunk prefixes that some countries dial, such as 80 in Belarus.
        trunks = {plan.national_prefix or ""}
        for kind in phonenumbers.supported_types_for_region(region):
            if example := phonenumbers.example_number_for_type(region, kind):
                dialled = re.sub(
                    r"\D", "", phonenumbers.format_number(example, phonenumbers.PhoneNumberFormat.NATIONAL)
                )
                significant = phonenumbers.national_significant_number(example)
                if dialled.endswith(significant):
                    trunks.add(dialled.removesuffix(significant))
        exit_code = plan.preferred_international_prefix or plan.international_prefix or ""
        columns = [
            region,
            str(plan.country_code),
            exit_code if exit_code.isdigit() else "",
            ",".join(sorted(filter(None, trunks), key=lambda trunk: (-len(trunk), trunk))),
            ",".join(map(str, plan.general_desc.possible_length)),
        ]
        rows.append("|".join(columns))
    return rows


def countries(tag: str) -> list[str]:
    names = Locale.parse(tag).territories
    rows = []
    for code in sorted(CODES, key=lambda code: unaccented(names[code]).casefold()):
        others = list(EVERYDAY_NAMES.get(tag, {}).get(code, []))
        if tag == "en" and (iso := pycountry.countries.get(alpha_2=code)):
            others += [getattr(iso, key, "") for key in ("alpha_3", "name", "common_name", "official_name")]
        rows.append("|".join(dict.fromkeys(filter(None, [code, names[code], *others]))))
    return rows


def reference_tables() -> str:
    letters = [chr(code) for code in [*range(0xDF, 0x250), *range(0x1E00, 0x1F00)] if chr(code).islower()]
    pairs = {c: unaccented(c) for c in letters if unaccented(c).isascii()} | UNDECOMPOSED
    return f"""{HEADER}
enum Tables {{
  /// ISO 3166-1, from PyPI pycountry.
  static let countryCodes = {words(CODES)}

  /// Codes and minor units from ISO 4217 (PyPI iso4217), and signs from Unicode CLDR (PyPI babel).
  static let currencies = {words(currencies())}

  /// The length of each country's IBANs, from the SWIFT registry (PyPI schwifty).
  static let ibanLengths = {words(iban_lengths())}

  /// Each region's calling code, exit code, trunk prefixes and lengths, from libphonenumber (PyPI phonenumbers).
  static let phonePlans = {words(phone_plans())}

  /// Latin letters and their twins without accents, from the Unicode Character Database.
  static let accentedLetters =
    "{"".join(pairs)}"
  static let plainLetters =
    "{"".join(pairs.values())}"
}}
"""


def language_tables() -> str:
    sources = [path.read_text() for path in sorted((SUPPORT / "Wording" / "Languages").glob("*.swift"))]
    languages = re.findall(r'static let (\w+) = Language\(\s*tag: "(\w+)"', "".join(sources))
    text = HEADER + "\nextension Language {\n  package static func named(_ tag: String) -> Language? {\n"
    text += "    switch tag {\n" + "".join(f'    case "{tag}": {name}\n' for name, tag in languages)
    text += "    default: nil\n    }\n  }\n}\n\n"
    text += "/// Country names from Unicode CLDR (PyPI babel) and ISO 3166-1 (PyPI pycountry).\nextension Tables {\n"
    text += "  static func countries(in tag: String) -> Countries.Names {\n    switch tag {\n"
    text += "".join(f'    case "{tag}": {name}\n' for name, tag in languages if tag != "en")
    text += "    default: english\n    }\n  }\n"
    for name, tag in languages:
        text += f"\n  private static let {name} = Countries.Names(\n    {literal(countries(tag))})\n"
    return text + "}\n"


(SUPPORT / "Generated").mkdir(exist_ok=True)
(SUPPORT / "Generated" / "Tables.swift").write_text(reference_tables())
(SUPPORT / "Generated" / "Languages.swift").write_text(language_tables())
