"""Runs the examples in the manual. A JSON block is the file named just before it, and a console block a transcript."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from Scripts.links import broken_links
from Scripts.receiver import SECRET
from Scripts.servers import program, run_command
from Scripts.terminal import ROOT

PAGES = [page for where in ["*.md", "Examples/*.md", "docs/*.md", "Sources/*/*.docc/*.md"] for page in ROOT.glob(where)]
FILE_OR_TRANSCRIPT = r"`([\w./]+)`:\n\n```json\n(.*?)```|^```console\n(.*?)^```"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.S | re.M)


def name_of(page):
    return re.sub(r"\W", "_", f"{page.parent.name}_{page.stem}")


def follow(page, folder):
    """Saves each file and runs each transcript, in the order of the page."""
    for name, content, transcript in re.findall(FILE_OR_TRANSCRIPT, page.read_text(), re.S | re.M):
        if name:
            (folder / name).write_text(content)
            continue
        script = "exec 2>&1\n" + "".join(re.findall(r"^\$ (.*\n)", transcript, re.M))
        environment = {"PATH": f"{ROOT}/.build/debug:/usr/bin:/bin", "HOME": str(folder)}
        run = subprocess.run(
            ["bash", "-c", script], input="", cwd=folder, env=environment, capture_output=True, encoding="utf-8"
        )
        assert run.stdout == re.sub(r"^\$ .*\n", "", transcript, flags=re.M)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=name_of)
def test_transcripts(page, tmp_path):
    shutil.copytree(ROOT / "forms", tmp_path / "forms")
    follow(page, tmp_path)


def test_the_readme_shows_the_form_that_it_records():
    assert blocks(ROOT / "README.md", "json") == [(ROOT / "forms/hello.json").read_text()]


def test_both_programs_have_the_version_of_the_latest_changes(wizard):
    version = re.search(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text(), re.M)[1]
    assert wizard("--version").stdout == f"wizard {version}\n"
    assert subprocess.check_output([program(), "--version"], text=True) == f"wizard-server {version}\n"


@contextmanager
def server_command(line, folder):
    """Runs a line of the manual. If it serves, it does so on a free port, and this gives its address."""
    serves = ".json " in line
    if serves:
        line = line.replace("--port 8080", "") + " --port 0"
    environment = {"PATH": f"{Path(program()).parent}:/usr/bin:/bin", "WIZARD_WEBHOOK_SECRET": SECRET}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(["bash", "-c", "exec " + line], cwd=folder, env=environment, **pipes) as process:
        try:
            yield process, re.search(r"serving.*(http\S+)/", process.stderr.readline())[1] if serves else None
        finally:
            process.terminate()


def server_lines(page):
    return re.findall(r"^wizard-server .*", "".join(blocks(page, "sh")).replace("\\\n", ""), re.M)


@pytest.mark.parametrize("page", ["server.md", "results.md"])
def test_the_servers_commands_are_understood(page, tmp_path):
    shutil.copytree(ROOT / "forms", tmp_path / "forms")
    (tmp_path / "public").mkdir()
    for name in ["theme.css", "crest.svg"]:
        (tmp_path / name).touch()
    assert run_command(str(tmp_path / "claims.sqlite"), "migrate").returncode == 0
    for line in server_lines(ROOT / "docs" / page):
        with server_command(line.replace("https://office.example", "http://127.0.0.1:1"), tmp_path) as (process, url):
            # There is no result to erase.
            assert url or process.wait() == (1 if " erase " in line else 0), line


@pytest.mark.slow
def test_the_tutorials_form_is_served_and_exported(browser, tmp_path):
    tutorial = ROOT / "docs/tutorial.md"
    follow(tutorial, tmp_path)
    serve, export = server_lines(tutorial)
    with server_command(serve, tmp_path) as (_, url):
        page = browser.new_page()
        page.goto(url + "/forms/walk")
        page.get_by_role("button", name="Start").click()
        page.get_by_label("Your email address").fill("ana@example.org")
        page.get_by_role("button", name="Continue").click()
        page.get_by_label("Round the lake").check()
        page.get_by_role("button", name="Continue").click()
        page.get_by_label("Name").fill("Ana")
        page.get_by_label("How old").fill("41")
        page.get_by_role("button", name="Continue").click()
        page.get_by_label("No", exact=True).check()
        page.get_by_role("button", name="Continue").click()
        page.get_by_role("button", name="Submit").click()
        reference = page.locator(".reference strong").inner_text()
        with server_command(export, tmp_path) as (process, _):
            result = json.loads(process.stdout.read())
    assert result["reference"] == reference
    assert result["answers"]["total"] == "9.50"


def test_the_graph_is_current(wizard):
    assert blocks(ROOT / "docs/authoring.md", "mermaid") == [wizard("graph", "forms/vat.json").stdout]


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links(page):
    assert broken_links(page) == []


@pytest.mark.slow
def test_swift_examples_in_a_package_that_depends_on_ours_by_git(tmp_path):
    library, consumer = tmp_path / "FormEngine", tmp_path / "consumer"
    for folder in ["Sources", "Tests", "Benchmarks"]:
        shutil.copytree(ROOT / folder, library / folder)
    shutil.copy(ROOT / "Package.swift", library)
    for command in ["init -q --initial-branch main", "add .", "commit -qm Test"]:
        subprocess.run(
            ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", *command.split()],
            cwd=library,
            check=True,
        )
    manifest_lines, *readme_code = blocks(ROOT / "README.md", "swift")
    examples = {name_of(page): "".join(blocks(page, "swift")) for page in PAGES if page.name != "README.md"}
    examples = {name: source for name, source in examples.items() if source} | {"lunch": "".join(readme_code)}
    for name, source in examples.items():
        file = consumer / "Sources" / name / ("Tests.swift" if "@Test" in source else "main.swift")
        file.parent.mkdir(parents=True)
        file.write_text(source)
    targets = [target(name, source) for name, source in examples.items() if name != "lunch"]
    (consumer / "Package.swift").write_text(f"""// swift-tools-version: 6.2
        import PackageDescription
        func products(_ names: [String]) -> [Target.Dependency] {{
          names.map {{ .product(name: $0, package: "FormEngine") }}
        }}
        let package = Package(name: "consumer", {manifest_lines.replace("<this repository's URL>", library.as_uri())})
        package.targets += [{", ".join(targets)}]
    """)
    subprocess.run(["swift", "test"], cwd=consumer, check=True)
    for name, source in examples.items():
        if "@Test" not in source:
            example = consumer / ".build/debug" / name
            lines = "Ana\nyes\nvegan\n"
            printed = subprocess.run(
                [example], input=lines, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True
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
