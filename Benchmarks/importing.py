"""Measures the import of a workbook side by side with pyxform. See docs/performance.md."""

import sys
import tempfile
from pathlib import Path

import openpyxl

from Benchmarks.measuring import WIZARD, Command, medians, seconds


def workbook(folder: Path) -> Path:
    """A survey of 530 questions in two languages, whose places are a cascade of 2,200 choices."""
    book = openpyxl.Workbook()
    survey, choices = book.create_sheet("survey"), book.create_sheet("choices")
    labels = ["label::English (en)", "label::French (fr)"]
    survey.append(["type", "name", *labels, "required", "relevant", "constraint", "choice_filter"])
    choices.append(["list_name", "name", *labels, "region"])
    survey.append(["select_one regions", "region", "Region", "Région", "yes"])
    survey.append(["select_one towns", "town", "Town", "Ville", "yes", None, None, "region = ${region}"])
    for place in range(2000):
        choices.append(["towns", f"t{place}", f"Town {place}", f"Ville {place}", f"r{place % 200}"])
    for place in range(200):
        choices.append(["regions", f"r{place}", f"Region {place}", f"Région {place}"])
    for part in range(176):
        words = [f"What is your answer to question {part}?", f"Quelle est votre réponse à la question {part} ?"]
        alone = "not(selected(., 'c0') and count-selected(.) > 1)"
        survey.append([f"select_multiple l{part}", f"m{part}", *words, "yes", None, alone])
        survey.append(["text", f"t{part}", *words, "yes", f"selected(${{m{part}}}, 'c7')"])
        survey.append(["integer", f"n{part}", *words, "yes", None, ". >= 0 and . < 120"])
        for place in range(8):
            choices.append([f"l{part}", f"c{place}", f"Answer {place} of {part}", f"Réponse {place} de {part}"])
    book.save(folder / "survey.xlsx")
    return folder / "survey.xlsx"


def importing(path: Path, folder: Path) -> None:
    ours: Command = [WIZARD, "import", "xlsform", path]
    theirs: Command = [sys.executable, "-m", "pyxform.xls2xform", "--skip_validate", path, folder / "survey.xml"]
    own, peer = medians(lambda: seconds(ours), lambda: seconds(theirs))
    print(f"import xlsform: {own * 1000:.0f} ms; pyxform: {peer * 1000:.0f} ms ({peer / own:.1f}×)")


def main() -> None:
    """An argument names a workbook to import in place of the made-up one."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        importing(Path(sys.argv[1]) if sys.argv[1:] else workbook(folder), folder)


if __name__ == "__main__":
    main()
