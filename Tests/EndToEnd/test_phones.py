"""Phone numbers against libphonenumber: every example that it has, in each way of writing it."""

import json

import phonenumbers
import pycountry
from phonenumbers import PhoneNumberFormat, format_number

COUNTRIES = sorted(phonenumbers.SUPPORTED_REGIONS & {country.alpha_2 for country in pycountry.countries})
EXAMPLES = [
    (region, number)
    for region in sorted(phonenumbers.SUPPORTED_REGIONS)
    for kind in sorted(phonenumbers.supported_types_for_region(region))
    if (number := phonenumbers.example_number_for_type(region, kind))
]


def misread(wizard, path, cases):
    """The cases, each a key, a text and its number, that do not give that number."""
    lines = "\n".join(json.dumps({key: text}) for key, text, _ in cases)
    rows = map(json.loads, wizard("batch", path, "-", stdin=lines).stdout.splitlines())
    got = [row.get("answers", {}).get(key) for row, (key, _, _) in zip(rows, cases, strict=True)]
    wanted = [number and format_number(number, PhoneNumberFormat.E164) for _, _, number in cases]
    return [
        (key, text, ours) for (key, text, _), ours, theirs in zip(cases, got, wanted, strict=True) if ours != theirs
    ]


def spellings(region, number):
    international = format_number(number, PhoneNumberFormat.INTERNATIONAL)
    yield from (international, "00" + international[1:], f"\u202a{international}\u202c".replace(" ", "\u00a0"))
    yield from (format_number(number, style) for style in (PhoneNumberFormat.E164, PhoneNumberFormat.RFC3966))
    yield international.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"))
    if trunk := phonenumbers.ndd_prefix_for_region(region, strip_non_digits=True):
        significant = phonenumbers.national_significant_number(number)
        yield from (f"+{number.country_code} {trunk}{significant}", f"+{number.country_code} ({trunk}) {significant}")
        yield f"+{number.country_code} {format_number(number, PhoneNumberFormat.NATIONAL)}"


def test_with_a_country_code(wizard, form):
    examples = EXAMPLES + [
        ("001", phonenumbers.example_number_for_non_geo_entity(code))
        for code in sorted(phonenumbers.COUNTRY_CODES_FOR_NON_GEO_REGIONS)
    ]
    cases = [("x", text, number) for region, number in examples for text in spellings(region, number)]
    assert misread(wizard, form(x={"type": "phone"}), cases) == []


def test_as_dialled_in_the_fields_country(wizard, form):
    path = form(**{country: {"type": "phone", "country": country, "required": False} for country in COUNTRIES})
    abroad = phonenumbers.parse("+33 1 23 45 67 89")
    cases = [(region, format_number(n, PhoneNumberFormat.NATIONAL), n) for region, n in EXAMPLES if region in COUNTRIES]
    cases += [
        (country, phonenumbers.format_out_of_country_calling_number(abroad, country), abroad) for country in COUNTRIES
    ]
    assert misread(wizard, path, cases) == []


def test_a_length_that_no_number_has_is_refused(wizard, form):
    texts = [format_number(number, PhoneNumberFormat.E164) for _, number in EXAMPLES]
    changed = [other for text in texts for other in (text[:-1], text + "5")]
    impossible = [text for text in changed if not phonenumbers.is_possible_number(phonenumbers.parse(text))]
    assert len(impossible) > 1000
    assert misread(wizard, form(x={"type": "phone"}), [("x", text, None) for text in impossible]) == []
