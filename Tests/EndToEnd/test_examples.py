"""Builds and runs what is in Examples/, as its README says."""

import os
import subprocess

import pytest

from Scripts.terminal import DOWN, ROOT, Terminal

# The packages share one folder, so that the libraries are compiled once.
BUILD = ROOT / ".build/examples"
PATH = f"{ROOT}/.build/debug:{os.defpath}"


def swift(command, example):
    arguments = ["swift", command, "--package-path", ROOT / "Examples" / example, "--scratch-path", BUILD]
    run = subprocess.run(
        [*arguments, "-Xswiftc", "-warnings-as-errors"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    assert run.returncode == 0, run.stdout[-4000:]
    return run.stdout


@pytest.fixture(scope="module")
def backup():
    swift("build", "Tool")
    return str(BUILD / "debug/backup")


@pytest.mark.slow
def test_the_tool_is_short_and_resumes_its_draft(backup, tmp_path):
    assert len((ROOT / "Examples/Tool/Sources/backup/main.swift").read_text().splitlines()) < 30
    screen = Terminal([backup], tmp_path)
    screen.answer([("Folder", "nowhere")])
    screen.see("✗")
    screen.send("\x15forms\r", then="hello.json")
    screen.send("\x03")
    assert screen.status() is None and screen.child.signalstatus == 2 and "Your answers are saved" in screen.text

    screen = Terminal([backup], tmp_path)
    screen.see("saved draft")
    screen.send("\r", then="? Files")
    assert "25%" in screen.lines[0]
    screen.answer([("Files", "hello.json"), ("How often", "never")])
    screen.see("Press Enter to submit")
    screen.send("\r")
    assert screen.status() == 0 and 'forms: never, 7 copies, without ["hello.json"]' in screen.text
    assert list(tmp_path.glob(".local/state/backup/*")) == []


@pytest.mark.slow
def test_the_tool_can_be_suspended(backup, tmp_path):
    screen = Terminal(["bash", "--norc"], tmp_path, PS1="shell$ ")
    screen.send(backup + "\r", then="? Folder")
    screen.send("\x1a", then="Stopped")
    screen.send("clear; fg\r")
    screen.until(lambda: "Stopped" not in screen.text and "? Folder" in screen.text)
    screen.send("\x04", then="Nothing was saved")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lines", "status", "words"),
    [("forms\n\nweekly\n3\n", 0, "weekly, 3 copies"), ("forms\n\n\n99\n", 1, "at most 30")],
)
def test_the_tool_takes_piped_lines(backup, lines, status, words):
    run = subprocess.run([backup], input=lines, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == status and words in run.stdout + run.stderr


@pytest.mark.slow
def test_the_service_in_a_browser(browser):
    swift("build", "Service")
    with subprocess.Popen([BUILD / "debug/delivery", "0"], stderr=subprocess.PIPE, text=True) as service:
        try:
            address = service.stderr.readline().split()[-1]
            assert browser.new_page().goto(address).status == 401
            page = browser.new_page(extra_http_headers={"X-User": "ana"})
            page.goto(address)
            page.get_by_role("button", name="Start").click()
            page.get_by_label("Postcode").fill("YO1")
            page.get_by_label("9 Minster Yard").check()
            page.get_by_label("Postcode").fill("LS1")
            page.get_by_label("2 Mill Lane").check()
            page.get_by_role("button", name="Continue").click()
            page.get_by_label("Your email address").fill("ana@example.org")
            page.get_by_role("button", name="Continue").click()
            page.get_by_label("The code").fill(service.stderr.readline().split()[-1])
            page.get_by_role("button", name="Continue").click()
            page.get_by_role("button", name="Submit").click()
            assert service.stderr.readline().endswith(": ana wants a delivery to LS1/2\n")
        finally:
            service.kill()


@pytest.mark.slow
def test_the_apps_own_tests_pass():
    assert "Test run with 4 tests in 2 suites passed" in swift("test", "AppModel")


def test_the_script_at_a_terminal(tmp_path):
    (tmp_path / "taken").mkdir()
    screen = Terminal(["env", "-C", str(tmp_path), f"{ROOT}/Examples/new-project.sh"], tmp_path, PATH=PATH)
    screen.answer([("Project name", "taken")])
    screen.see("taken is already there")
    screen.send("2\r", then="? Language")
    screen.answer([("Language", DOWN), ("Folders", " "), ("Start a git", "n")])
    assert screen.status() == 0
    assert screen.lines[:5] == [
        "✓ Project name  taken2",
        "✓ Language  Python",
        "✓ Folders to make  docs",
        "✓ Start a git repository?  No",
        "Made taken2",
    ]
    assert sorted(os.listdir(tmp_path / "taken2")) == ["README.md", "docs"]


def test_the_script_takes_one_line_for_each_question(tmp_path):
    script = ROOT / "Examples/new-project.sh"
    subprocess.run(script, input=b"demo\n\ndocs, tests\n\n", cwd=tmp_path, env={"PATH": PATH}, check=True)
    assert sorted(os.listdir(tmp_path / "demo")) == [".git", "README.md", "docs", "tests"]
