"""Compares this tree with an earlier commit on seeded random forms, and fails on any difference that has no name.

Both builds take the same answers and walks through the library, the service and the command. A key that only the
newer build gives is no difference. Scripts/mended_faults names the differences that are meant.
"""

import argparse
import json
import os
import pty
import random
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from Scripts import commits
from Scripts.mended_faults import name_of
from Scripts.mended_faults.difference import Difference, Json
from Scripts.mended_faults.masks import MASKS

PRODUCTS = ["wizard", "differences-probe"]
CHUNK = 50
PROBE_TARGET = """
package.targets.removeAll { $0.name == "differences-probe" }
package.targets.append(.executableTarget(name: "differences-probe", dependencies: ["FormService"], path: "Probe"))
"""


def build(package: Path, configuration: str) -> Path:
    for product in PRODUCTS:
        command = ["swift", "build", "-c", configuration, "--static-swift-stdlib", "--product", product]
        subprocess.run([*command, "--scratch-path", ".build/probe"], cwd=package, stdout=sys.stderr, check=True)
    return (package / ".build/probe" / configuration).resolve()


def unpack(commit: str) -> Path:
    """The commit in a scratch folder, with this tree's probe in it."""
    folder = commits.folder_for(commit, under=Path(".build/differences"))
    if not folder.exists():
        commits.extract(commit, folder)
        with (folder / "Package.swift").open("a") as manifest:
            manifest.write(PROBE_TARGET)
    shutil.rmtree(folder / "Probe", ignore_errors=True)
    (folder / "Probe").mkdir()
    support = Path("Tests/Support")
    for source in [*Path("Tests/Differences").glob("*.swift"), *support.glob("Random*.swift"), support / "Dice.swift"]:
        (folder / "Probe" / source.name).write_text(source.read_text().replace("import TestSupport\n", ""))
        shutil.copystat(source, folder / "Probe" / source.name)
    return folder


def changes(old: Any, new: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each place at which the new value is not the old one with keys added."""
    if isinstance(old, dict) and isinstance(new, dict):
        # The keys of answers are the form's, so a new one is a difference.
        for key in sorted({*old, *new} if "answers" in path.split(".")[-1:] else old):
            yield from changes(old.get(key), new.get(key), f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from changes(pair[0], pair[1], f"{path}.{index}")
    elif json.dumps(old) != json.dumps(new):
        yield path, old, new


def parsed(text: str) -> Any:
    """Lines of JSON as data, and anything else as it is."""
    try:
        return [json.loads(line) for line in text.splitlines()]
    except ValueError:
        return text


def run_wizard(products: Path, folder: Path, arguments: list[str], typed: str, at_terminal: bool = False) -> Json:
    """An event with all that one run of the command prints and leaves behind."""
    stdin = None
    if at_terminal:
        keyboard, stdin = pty.openpty()
        os.write(keyboard, typed.encode())
    run = subprocess.run(
        [products / "wizard", *arguments],
        cwd=folder,
        input=None if at_terminal else typed,
        stdin=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env={"LANG": "C.UTF-8"},
        timeout=120,
    )
    if stdin is not None:
        os.close(keyboard)
        os.close(stdin)
    saw = {"status": run.returncode, "printed": parsed(run.stdout), "said": run.stderr}
    for name in ["draft", "form.tests.json"]:
        if (folder / name).exists():
            saw[name] = json.loads((folder / name).read_text() or "null")
            (folder / name).unlink()
    return {"move": " ".join(arguments), "with": typed, "saw": saw}


def generate_scenarios(products: Path, folder: Path, arguments: list[str]) -> Json:
    """The event of `--generate`, with what `test` prints for those of its scenarios that expect no error."""
    event = run_wizard(products, folder, [*arguments, "--generate"], "")
    scenarios = event["saw"].get("form.tests.json", {}).get("scenarios", [])
    finishing = [scenario for scenario in scenarios if "errors" not in scenario["expect"]]
    (folder / "form.tests.json").write_text(json.dumps({"format": 1, "scenarios": finishing}))
    event["saw"]["printed without errors"] = run_wizard(products, folder, arguments, "")["saw"]["printed"]
    return event


def with_detours(lines: list[str], seed: int) -> list[str]:
    """The lines with visits to the review, changes from it and slips among them."""
    dice = random.Random(seed)
    detours = [":review", ":back", "", "", "1", "2", "3", "4", "y", "n", "a", ":clear", "?"]
    return [*lines, *dice.choices(detours, k=25), ":quit"]


def command_walks(case: Json, products: Path, folder: Path) -> dict[str, list[Json]]:
    today = ["--today", "2026-12-25"]
    fill = ["form.json", *today, "--lang", case["language"]]
    first, second, _ = (json.dumps(document) for document in case["documents"])
    lines = "".join(line + "\n" for line in case["lines"])
    (folder / "form.json").write_text(json.dumps(case["form"]))
    (folder / "given.json").write_text(second)
    run = partial(run_wizard, products, folder)
    at_terminal = "".join(line + "\n" for line in with_detours(case["lines"], case["seed"]))
    walks = {
        "scripted": [run([*fill, "--answers", "-", "--trace", "--json"], first)],
        "piped": [run([*fill, "--trace", "--json"], lines)],
        "plain": [run([*fill, "--plain", "--draft", "draft"], at_terminal, at_terminal=True)],
    }
    if case["seed"] % 10 == 0:
        rows = "".join(json.dumps(document) + "\n" for document in case["documents"])
        walks |= {
            "prefill": [run([*fill, "--prefill", "given.json", "--json", "--draft", "draft"], lines)],
            "env": [run([*fill, "--format", "env", "--record", "mine"], lines)],
            "batch": [run(["batch", *fill, "-", "--from", "jsonl"], rows)],
            "check": [run(["check", "form.json", "--json"], "")],
            "generate": [generate_scenarios(products, folder, ["test", "form.json", *today])],
            "graph": [run(["graph", "form.json"], "")],
            "schema": [run(["schema", "form.json"], "")],
        }
    return walks


def probe(products: Path, seeds: range) -> list[Json]:
    printed = subprocess.check_output([products / "differences-probe", str(seeds.start), str(len(seeds))])
    return [json.loads(line) for line in printed.splitlines()]


def unmasked_changes(form: Json, was: Json, now: Json, masked: Counter[str]) -> list[tuple[str, Any, Any]]:
    """What differs once the masks are on. Each mask that makes the events more alike is counted."""
    changed = list(changes(was, now))
    for name, mask in MASKS.items():
        if not changed or not isinstance(was["saw"], dict) or not isinstance(now["saw"], dict):
            break
        mask(form, was["saw"])
        mask(form, now["saw"])
        before, changed = changed, list(changes(was, now))
        if gap(changed) != gap(before):
            masked[name] += 1
    return changed


def gap(changed: list[tuple[str, Any, Any]]) -> list[int]:
    return [len(str(new)) - len(str(old)) for _, old, new in changed]


def compare(old: Path, new: Path, seeds: range) -> tuple[int, Counter[str], list[Difference]]:
    """How many events agree, how many needed each mask, and the first difference of each walk that has one."""
    agreeing, masked, found = 0, Counter[str](), []
    # Drafts are synced after every answer, which is quick only in memory.
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        for before, after in zip(probe(old, seeds), probe(new, seeds), strict=True):
            old_walks = before["walks"] | command_walks(before, old, Path(folder))
            new_walks = after["walks"] | command_walks(before, new, Path(folder))
            for walk, events in old_walks.items():
                for index, (was, now) in enumerate(zip(events, new_walks[walk], strict=False)):
                    if changed := unmasked_changes(before["form"], was, now, masked):
                        found.append(
                            Difference(before["seed"], before["form"], walk, events[: index + 1], now, changed)
                        )
                        break
                    agreeing += 1
    return agreeing, masked, found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--forms", type=int, default=20_000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--debug", action="store_true", help="build this tree with its assertions")
    options = parser.parse_args()
    old = build(unpack(options.commit), "release")
    # After a change to a struct's private layout, an incremental build can leave the modules that use it stale.
    shutil.rmtree(".build/probe", ignore_errors=True)
    new = build(Path(), "debug" if options.debug else "release")

    seeds = range(options.first_seed, options.first_seed + options.forms)
    chunks = [seeds[start : start + CHUNK] for start in range(0, len(seeds), CHUNK)]
    agreeing, masked, named, unnamed = 0, Counter[str](), Counter[str](), []
    with ProcessPoolExecutor() as pool:
        for count, masks, found in pool.map(partial(compare, old, new), chunks):
            agreeing += count
            masked += masks
            for difference in found:
                if name := name_of(difference):
                    named[name] += 1
                else:
                    unnamed.append(difference)

    report = Path(".build/differences/unnamed.jsonl")
    report.write_text("".join(json.dumps(vars(difference)) + "\n" for difference in unnamed))
    print(f"{options.forms:,} forms: {agreeing:,} events agree with {options.commit}.")
    for name, count in masked.most_common():
        print(f"{count:7,} of those agree but for a mended fault: {name}")
    for name, count in named.most_common():
        print(f"{count:7,} walks part at a mended fault: {name}")
    for difference in unnamed[:10]:
        print(difference)
    print(f"{len(unnamed):,} differences have no name." + (f" All are in {report}." if unnamed else ""))
    return 1 if unnamed else 0


if __name__ == "__main__":
    sys.exit(main())
