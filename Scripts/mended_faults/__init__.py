"""The differences from earlier releases that are meant. Each is a mended fault or a new look, with its own marks."""

from Scripts.mended_faults import tools, walks
from Scripts.mended_faults.difference import Difference


def name_of(difference: Difference) -> str | None:
    faults = walks.FAULTS | tools.FAULTS
    return next((name for name, matches in faults.items() if matches(difference)), None)
