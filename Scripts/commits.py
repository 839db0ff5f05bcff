"""Earlier commits of this project, as folders to build in."""

import subprocess
from pathlib import Path


def folder_for(commit: str, under: Path) -> Path:
    return under / subprocess.check_output(["git", "rev-parse", commit], text=True).strip()


def extract(commit: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["tar", "-xC", folder], input=subprocess.check_output(["git", "archive", commit]), check=True)
