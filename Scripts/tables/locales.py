"""Which of CLDR's locales the tables cover."""

from babel import Locale, localedata

# The most spoken languages, and the official ones of Europe.
LANGUAGES = """
    af am ar az be bg bn bs ca cs cy da de el en es et eu fa fi fil fr ga gl gu ha he hi hr hu hy id ig is it ja jv ka
    kk km kn ko lt lv mk ml mr ms mt my nb ne nl nn no om or pa pl ps pt ro ru sd si sk sl so sq sr su sv sw ta te th
    tr uk ur uz vi yo yue zh zu
"""
# The Deseret and Shavian alphabets of English.
CURIOSITIES = ("Dsrt", "Shaw")


def languages() -> list[str]:
    return LANGUAGES.split()


def locales(language: str) -> list[Locale]:
    """The language by itself, and then in each script and region."""
    names = sorted(name for name in localedata.locale_identifiers() if name.split("_")[0] == language)
    return [locale for locale in map(Locale.parse, names) if not locale.variant and locale.script not in CURIOSITIES]


def tag(locale: Locale) -> str:
    return str(locale).replace("_", "-").lower()
