"""Remakes the pictures in docs/ from real runs of the prompt and of the server."""

import html
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright
from pyte.screens import Char

from Scripts.servers import Server
from Scripts.terminal import CLAIM, ROOT, WIZARD, Terminal

COLOURS = {"default": "#e4e4f0", "cyan": "#6cd4e8", "green": "#5fd99a", "red": "#ff8c99", "brown": "#f0c674"}


def cell(char: Char) -> str:
    background = "none" if char.bg == "default" else f"#{char.bg}"
    style = f"color:{COLOURS.get(char.fg, '#' + char.fg)};background:{background};font-weight:{400 + 300 * char.bold}"
    return f'<span style="{style}">{html.escape(char.data)}</span>'


def prompt(browser: Browser, folder: Path) -> None:
    terminal = Terminal([WIZARD, "forms/vat.json", "--today", "2026-12-25"], folder, (80, 18), COLORTERM="truecolor")
    terminal.answer([*CLAIM[:12], ("Date of purchase", "24 Dec 2026")])
    terminal.see("must be on or before")
    rested = time.monotonic() + 0.5
    terminal.until(lambda: time.monotonic() > rested)
    rows = ("".join(cell(terminal.screen.buffer[row][column]) for column in range(80)) for row in range(18))
    terminal.child.terminate(force=True)
    page = browser.new_page(device_scale_factor=2)
    style = "display:inline-block;margin:0;padding:20px;background:#181926;font:15px/1.35 'DejaVu Sans Mono'"
    page.set_content(f'<meta charset="utf-8"><pre style="{style}">' + "\n".join(rows) + "</pre>")
    page.locator("pre").screenshot(path=ROOT / "docs/prompt.png")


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
        prompt(browser, Path(folder))
        web(browser, Path(folder))


if __name__ == "__main__":
    main()
