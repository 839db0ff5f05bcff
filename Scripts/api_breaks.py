"""Usage: api_breaks.py COMMIT. Reports how the libraries' public API has broken since a commit.

SwiftPM's own command counts `package` declarations as API, so it reports their changes and misses a public one that
becomes `package`. This runs the same digester without them.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

MODULES = ["FormEngine", "FormService"]


def as_clients_see(node: dict[str, Any]) -> dict[str, Any]:
    # The digester would otherwise call a new case a break.
    if "Nonexhaustive" in node.get("declAttributes", []):
        node.pop("isEnumExhaustive", None)
    for key in ("children", "accessors"):
        if key in node:
            node[key] = [child for child in node[key] if not child.get("isInternal")]
    return node


def dump(package: Path, output: Path) -> Path:
    build: list[str | Path] = ["swift", "build", "--package-path", package]
    subprocess.run([*build, "--target", "FormService"], stdout=sys.stderr, check=True)
    modules = Path(subprocess.check_output([*build, "--show-bin-path"], text=True).strip()) / "Modules"
    names = [word for module in MODULES for word in ("-module", module)]
    subprocess.run(["swift-api-digester", "-dump-sdk", *names, "-I", modules, "-o", output], check=True)
    output.write_text(json.dumps(json.loads(output.read_text(), object_hook=as_clients_see)))
    return output


def main(commit: str) -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(["tar", "-xC", folder], input=subprocess.check_output(["git", "archive", commit]), check=True)
        old, new = dump(folder, folder / "old.json"), dump(Path(), folder / "new.json")
        report = folder / "report.txt"
        subprocess.run(
            ["swift-api-digester", "-diagnose-sdk", "-input-paths", old, "-input-paths", new, "-o", report], check=True
        )
        breaks = [line for line in report.read_text().splitlines() if line and not line.startswith("/*")]
    print("\n".join(breaks) or f"The public API has no breaks since {commit}.")
    return 1 if breaks else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
