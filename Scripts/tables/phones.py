"""How phone numbers are dialled, from libphonenumber."""

import re
from collections import defaultdict

import phonenumbers
from phonenumbers import PhoneMetadata, PhoneNumberFormat

from Scripts.tables import swift

KINDS = "fixed_line mobile toll_free premium_rate shared_cost personal_number voip pager uan voicemail"
# Mexico's mobile numbers have lost their 1, but contact cards and chat apps still show it.
OLD_TRUNKS = {52: ["1"]}
# A length that only so many ranges have is kept to those ranges.
FEW_RANGES = 3
TOKEN = re.compile(r"\(\?:|\[.*?]|\{.*?}|\\d|.")

# The first three digits and the length of each number that a pattern matches.
Shapes = set[tuple[str, int]]


def followed(first: Shapes, second: Shapes) -> Shapes:
    lengths = {length for _, length in second}
    begun = {(start, length + more) for start, length in first if length >= 3 for more in lengths}
    return begun | {
        ((start + rest)[:3], length + more) for start, length in first if length < 3 for rest, more in second
    }


def shapes(tokens: list[str]) -> Shapes:
    """Takes the tokens of a pattern up to the end of its group."""
    done: Shapes = set()
    branch: Shapes = {("", 0)}
    while tokens and (token := tokens.pop(0)) != ")":
        if token == "|":
            done, branch = done | branch, {("", 0)}
            continue
        atom = shapes(tokens) if token == "(?:" else {(d, 1) for d in "0123456789" if re.fullmatch(token, d)}
        counts = [1]
        if tokens and tokens[0][0] in "?{":
            counts = [int(count) for count in re.findall(r"\d+", tokens.pop(0))] or [0, 1]
        repeats = [branch]
        for _ in range(counts[-1]):
            repeats.append(followed(repeats[-1], atom))
        branch = set().union(*repeats[counts[0] :])
    return done | branch


def plans(code: int) -> list[PhoneMetadata]:
    regions = phonenumbers.region_codes_for_country_code(code)
    found = [PhoneMetadata.metadata_for_region_or_calling_code(code, region) for region in regions]
    return [plan for plan in found if plan]


def lengths(code: int) -> list[str]:
    starts = defaultdict(set)
    for plan in plans(code):
        for kind in KINDS.split():
            if numbers := getattr(plan, kind):
                for start, length in shapes(TOKEN.findall(numbers.national_number_pattern or "")):
                    if length in numbers.possible_length:
                        starts[length].add(start)
    rows = []
    trunk_digits = {trunk[0] for trunk in trunks(code)}
    for length, ranges in sorted(starts.items()):
        is_rare = len(ranges) <= FEW_RANGES and any(len(others) > FEW_RANGES for others in starts.values())
        # A range that starts as a trunk prefix does has to be told from one.
        kept = {start if is_rare or start[0] in trunk_digits else start[0] for start in ranges}
        rows.append(f"{length}:" + ",".join(sorted(kept)))
    return rows


def trunks(code: int) -> list[str]:
    found = {plan.national_prefix or "" for plan in plans(code)} | set(OLD_TRUNKS.get(code, []))
    # The examples show the longer trunk prefixes that some countries dial, such as 80 in Belarus.
    for region in set(phonenumbers.region_codes_for_country_code(code)) & phonenumbers.SUPPORTED_REGIONS:
        for kind in phonenumbers.supported_types_for_region(region):
            if example := phonenumbers.example_number_for_type(region, kind):
                dialled = re.sub(r"\D", "", phonenumbers.format_number(example, PhoneNumberFormat.NATIONAL))
                significant = phonenumbers.national_significant_number(example)
                if dialled.endswith(significant):
                    found.add(dialled.removesuffix(significant))
    return sorted(filter(None, found), key=lambda trunk: (-len(trunk), trunk))


def regions() -> list[str]:
    rows = []
    for region in sorted(phonenumbers.SUPPORTED_REGIONS):
        plan = PhoneMetadata.metadata_for_region(region)
        assert plan
        exit_code = re.sub("~", "", plan.preferred_international_prefix or plan.international_prefix or "")
        rows.append(f"{region}|{plan.country_code}" + f"|{exit_code}" * exit_code.isdigit())
    return rows


def write() -> None:
    codes = sorted(phonenumbers.COUNTRY_CODE_TO_REGION_CODE)
    swift.write_file(
        "Phones",
        swift.constant(
            "phoneRegions",
            "Each region's calling code and exit code, from libphonenumber (PyPI phonenumbers).",
            swift.wrapped(regions()),
        ),
        swift.constant(
            "phonePlans",
            "Each calling code's trunk prefixes, then its lengths with the digits that such a number starts with.",
            [f"{code}=" + "|".join([",".join(trunks(code)), *lengths(code)]) for code in codes],
        ),
    )
