"""The SurveyJS surveys that the benchmarks import."""

import json
from pathlib import Path

from Benchmarks.workloads import Json


def write(path: Path, survey: Json) -> Path:
    path.write_text(json.dumps(survey))
    return path


def page(number: int) -> Json:
    return {"elements": [{"type": "text", "inputType": "number", "name": f"score{number}", "defaultValue": 1}]}


def with_triggers(folder: Path, pages: int) -> Path:
    """One page in ten can end the survey, which then completes with the defaults of all later pages."""
    triggers = [{"type": "complete", "expression": f"{{score{number}}} > 5"} for number in range(0, pages, 10)]
    return write(folder / f"triggers{pages}.json", {"pages": [page(n) for n in range(pages)], "triggers": triggers})


def with_calculated_values(folder: Path, pages: int) -> Path:
    """A running total after each page."""
    totals = [{"name": "total0", "expression": "{score0}"}]
    totals += [{"name": f"total{n}", "expression": f"{{total{n - 1}}} + {{score{n}}}"} for n in range(1, pages)]
    return write(folder / f"totals{pages}.json", {"pages": [page(n) for n in range(pages)], "calculatedValues": totals})
