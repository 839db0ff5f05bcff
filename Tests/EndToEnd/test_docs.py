"""Runs the examples in the manual. A JSON block is the file named just before it, and a console block a transcript."""

import re
import shutil
import subprocess

import pytest

from Scripts.terminal import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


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
    # As on a machine without readline.
    for header in library.glob("Sources/CReadline/*.h"):
        header.write_text("#error readline is not installed\n")
    for command in ["init -q", "add .", "commit -qm Test", "tag 1.0.0"]:
        subprocess.run(
            ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", *command.split()],
            cwd=library,
            check=True,
        )
    examples = {page.stem: "".join(blocks(page, "swift")) for page in PAGES if blocks(page, "swift")}
    for name, source in examples.items():
        (consumer / "Sources" / name).mkdir(parents=True)
        (consumer / "Sources" / name / "main.swift").write_text(source)
    targets = ", ".join(f'.executableTarget(name: "{name}", dependencies: products)' for name in examples)
    (consumer / "Package.swift").write_text(f"""// swift-tools-version: 6.2
        import PackageDescription
        let products = ["FormEngine", "FormService"].map {{
          Target.Dependency.product(name: $0, package: "FormEngine")
        }}
        let package = Package(
          name: "consumer", dependencies: [.package(url: "{library.as_uri()}", from: "1.0.0")], targets: [{targets}])
    """)
    for name, source in examples.items():
        subprocess.run(["swift", "build", "--product", name], cwd=consumer, check=True)
        printed = subprocess.check_output([consumer / ".build/debug" / name], cwd=ROOT, text=True)
        assert printed.splitlines() == re.findall(r"// prints (.*)", source)
