"""Runs the examples in the manual. A JSON block is the file named just before it, and a console block a transcript."""

import json
import re
import shutil
import subprocess

import pytest

from Scripts.terminal import ROOT

PAGES = [ROOT / "README.md", ROOT / "Examples/README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.S | re.M)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name)
def test_transcripts(page, tmp_path):
    shutil.copytree(ROOT / "forms", tmp_path / "forms")
    for name, content in re.findall(r"`([\w.]+)`:\n\n```json\n(.*?)```", page.read_text(), re.S):
        (tmp_path / name).write_text(content)
    for block in blocks(page, "console"):
        script = "exec 2>&1\n" + "".join(re.findall(r"^\$ (.*\n)", block, re.M))
        environment = {"PATH": f"{ROOT}/.build/debug:/usr/bin:/bin", "HOME": str(tmp_path)}
        run = subprocess.run(
            ["bash", "-c", script], input="", cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
        )
        assert run.stdout == re.sub(r"^\$ .*\n", "", block, flags=re.M)


def test_the_graph_is_current(wizard):
    assert blocks(ROOT / "docs/authoring.md", "mermaid") == [wizard("graph", "forms/vat.json").stdout]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    assert [
        link for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text()) if not (page.parent / link).exists()
    ] == []


@pytest.mark.slow
def test_swift_examples_in_a_package_that_depends_on_ours_by_git(tmp_path):
    library, consumer = tmp_path / "FormEngine", tmp_path / "consumer"
    for folder in ["Sources", "Tests", "Benchmarks"]:
        shutil.copytree(ROOT / folder, library / folder)
    shutil.copy(ROOT / "Package.swift", library)
    for command in ["init -q", "add .", "commit -qm Test", "tag 1.0.0"]:
        subprocess.run(
            ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", *command.split()],
            cwd=library,
            check=True,
        )
    examples = {
        page.stem.replace("-", "_") + "Page": "".join(blocks(page, "swift")) for page in PAGES if blocks(page, "swift")
    }
    for name, source in examples.items():
        file = consumer / "Sources" / name / ("Tests.swift" if "@Test" in source else "main.swift")
        file.parent.mkdir(parents=True)
        file.write_text(source)
    targets = [target(name, source) for name, source in examples.items()]
    (consumer / "Package.swift").write_text(f"""// swift-tools-version: 6.2
        import PackageDescription
        func products(_ names: [String]) -> [Target.Dependency] {{
          names.map {{ .product(name: $0, package: "FormEngine") }}
        }}
        let package = Package(
          name: "consumer", dependencies: [.package(url: "{library.as_uri()}", from: "1.0.0")],
          targets: [{", ".join(targets)}])
    """)
    subprocess.run(["swift", "test"], cwd=consumer, check=True)
    for name, source in examples.items():
        if "@Test" not in source:
            program = consumer / ".build/debug" / name
            lines = "Ana\nyes\nvegan\n"
            printed = subprocess.run(
                [program], input=lines, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True
            ).stdout
            assert printed.splitlines() == re.findall(r"// prints (.*)", source)

    # As on a machine without readline.
    header = consumer / ".build/checkouts/FormEngine/Sources/CReadline/shim.h"
    header.unlink()
    header.write_text("#error readline is not installed\n")
    for name, source in examples.items():
        if "FormPrompt" not in source:
            subprocess.run(["swift", "build", "--target", name], cwd=consumer, check=True)


def target(name, source):
    products = json.dumps(sorted(set(re.findall(r"^import (Form\w+)", source, re.M))))
    kind = "testTarget" if "@Test" in source else "executableTarget"
    return f'.{kind}(name: "{name}", dependencies: products({products}))'
