"""Remakes the pictures in docs/ from real runs of the prompt and of the server."""

import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from Scripts.recording import Recording
from Scripts.servers import Server
from Scripts.terminal import CLEAR, ROOT, WIZARD, Terminal


def prompt(folder: Path) -> None:
    terminal = Terminal(
        ["bash", "--norc"],
        folder,
        (76, 15),
        COLORTERM="truecolor",
        PS1="$ ",
        PATH=str(Path(WIZARD).parent) + ":/usr/bin:/bin",
    )
    terminal.see("$")
    recording = Recording(terminal)
    recording.enter("wizard forms/hello.json", then="? Your name")
    recording.enter("Ana", then="? Are you coming")
    recording.enter("y", then="? Number of guests")
    recording.enter(CLEAR + "7", then="at most 3")
    recording.hold(1)
    recording.enter(CLEAR + "2", then="Press Enter to submit")
    recording.hold(1.5)
    recording.enter("", then='"completed"')
    recording.hold(3)
    terminal.child.terminate(force=True)
    (ROOT / "docs/recording.svg").write_text(recording.svg())


def web(browser: Browser, folder: Path) -> None:
    with Server(str(folder / "store.sqlite")) as server:
        page = browser.new_page(viewport={"width": 900, "height": 860})
        page.context.add_cookies([{"name": "wizard", "value": server.draft(6).split("/")[-1], "url": server.url}])
        page.goto(server.url + "/forms/vat/steps/payment")
        page.get_by_label("Card that you paid with").check()
        page.screenshot(path=ROOT / "docs/page.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path="/usr/bin/chromium")
        prompt(Path(folder))
        web(browser, Path(folder))


if __name__ == "__main__":
    main()
