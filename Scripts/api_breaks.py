"""Usage: api_breaks.py COMMIT. Reports how the public API of a commit's libraries has broken since.

SwiftPM's own command counts `package` declarations as API, so it reports their changes and misses a public one that
becomes `package`. This runs the same digester without them.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any


def libraries(package: Path) -> list[str]:
    manifest = json.loads(subprocess.check_output(["swift", "package", "--package-path", package, "dump-package"]))
    return [name for product in manifest["products"] if "library" in product["type"] for name in product["targets"]]


def as_clients_see(node: dict[str, Any]) -> dict[str, Any]:
    # The digester would otherwise call a new case a break.
    if "Nonexhaustive" in node.get("declAttributes", []):
        node.pop("isEnumExhaustive", None)
    for key in ("children", "accessors"):
        if key in node:
            node[key] = [child for child in node[key] if not child.get("isInternal") and "spi_group_names" not in child]
    return node


def dump(package: Path, names: list[str], output: Path) -> Path:
    build: list[str | Path] = ["swift", "build", "--package-path", package]
    for name in names:
        subprocess.run([*build, "--target", name], stdout=sys.stderr, check=True)
    modules = Path(subprocess.check_output([*build, "--show-bin-path"], text=True).strip()) / "Modules"
    options: list[str | Path] = [word for name in names for word in ("-module", name)]
    options += ["-I", modules, "-I", package / "Sources/CReadline", "-I", package / "Sources/CWorkbook"]
    subprocess.run(["swift-api-digester", "-dump-sdk", *options, "-o", output], check=True)
    output.write_text(json.dumps(json.loads(output.read_text(), object_hook=as_clients_see)))
    return output


def main(commit: str) -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(["tar", "-xC", folder], input=subprocess.check_output(["git", "archive", commit]), check=True)
        names = libraries(folder)
        old, new = dump(folder, names, folder / "old.json"), dump(Path(), names, folder / "new.json")
        report = folder / "report.txt"
        subprocess.run(
            ["swift-api-digester", "-diagnose-sdk", "-input-paths", old, "-input-paths", new, "-o", report], check=True
        )
        breaks = [line for line in report.read_text().splitlines() if line and not line.startswith("/*")]
    print("\n".join(breaks) or f"The public API has no breaks since {commit}.")
    return 1 if breaks else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
