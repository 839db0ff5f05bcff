"""What comparing texts needs of the Unicode Character Database, beyond Swift's own properties."""

import sys
import unicodedata
from collections import defaultdict

from Scripts.tables import swift

# Latin, Greek, Cyrillic ё and Arabic.
BLOCKS = [range(0xDF, 0x250), range(0x1E00, 0x1F00), range(0x390, 0x3CF), [0x451], range(0x622, 0x627)]
UNDECOMPOSED = {
    "ø": "o", "đ": "d", "ł": "l", "ı": "i", "ð": "d", "ħ": "h", "ß": "ss", "æ": "ae", "œ": "oe", "ς": "σ",
    "ة": "ه", "ى": "ي", "ی": "ي", "ک": "ك",
}  # fmt: skip


def unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def plain_letters() -> list[str]:
    letters = [chr(code) for block in BLOCKS for code in block if chr(code) == chr(code).lower()]
    pairs = {letter: unaccented(letter) for letter in letters if unaccented(letter) != letter} | UNDECOMPOSED
    return [letter + plain for letter, plain in pairs.items()]


def case_families() -> list[str]:
    """The letters that differ only in case, where a letter's two mappings do not reach them all."""
    families = defaultdict(list)
    for letter in map(chr, range(sys.maxunicode)):
        folded = letter.casefold() if len(letter.casefold()) == 1 else letter.lower()
        families[folded].append(letter)
    return [
        "".join(family)
        for family in families.values()
        if any(not set(family) <= {letter, letter.lower(), letter.upper()} for letter in family)
    ]


def write() -> None:
    swift.write_file(
        "Letters",
        swift.constant(
            "plainLetters", "Letters, each before its spelling without accents.", swift.wrapped(plain_letters())
        ),
        swift.constant(
            "caseFamilies", "Letters with an irregular case, such as σ, ς and Σ.", swift.wrapped(case_families())
        ),
    )
