"""Currencies and bank accounts."""

import contextlib

from babel import Locale
from iso4217 import Currency
from schwifty import registry
from schwifty.exceptions import SchwiftyException

from Scripts.tables import swift
from Scripts.tables.countries import CODES
from Scripts.tables.locales import languages, locales

DIGITS = {str(currency.code): currency.exponent for currency in Currency if currency.exponent is not None}
# What people type for a currency, beside the signs that CLDR has.
EVERYDAY_SIGNS = {
    "CHF": ["Fr.", "SFr."], "CNY": ["元", "RMB"], "EUR": ["euro", "euros", "欧元", "歐元"], "GBP": ["￡", "pounds"],
    "INR": ["Rs."], "JPY": ["円", "yen"], "KRW": ["원"], "KWD": ["KD"], "RUB": ["руб."],
    "TRY": ["TL"], "TWD": ["元"], "UAH": ["грн."], "USD": ["dollars"],
}  # fmt: skip


def currencies() -> list[str]:
    rows = []
    for code, digits in sorted(DIGITS.items()):
        sign = Locale("en").currency_symbols.get(code, code)
        rows.append(f"{code}|{digits}" + f"|{sign}" * (sign != code and len(sign.split()) == 1))
    return rows


def signs() -> list[str]:
    found = {code: set(EVERYDAY_SIGNS.get(code, [])) for code in DIGITS}
    for language in languages():
        for locale in locales(language):
            for code, sign in locale.currency_symbols.items():
                if code in found and sign != code:
                    found[code] |= {sign, sign.rstrip(".\u200f")} | ({"$"} if sign.endswith("$") else set())
    return [f"{code}=" + "|".join(sorted(signs)) for code, signs in sorted(found.items()) if signs]


def iban_lengths() -> list[str]:
    rows = []
    for code in CODES:
        with contextlib.suppress(SchwiftyException):
            rows.append(f"{code}{registry.get_iban_spec(code).iban_length}")
    return rows


def write() -> None:
    swift.write_file(
        "Money",
        swift.constant(
            "currencies",
            "Codes and minor units from ISO 4217 (PyPI iso4217), and English signs from Unicode CLDR (PyPI babel).",
            swift.wrapped(currencies()),
        ),
        swift.constant("currencySigns", "Each currency's signs in any language, from Unicode CLDR.", signs()),
        swift.constant(
            "ibanLengths",
            "The length of each country's IBANs, from the SWIFT registry (PyPI schwifty).",
            swift.wrapped(iban_lengths()),
        ),
    )
