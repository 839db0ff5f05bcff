"""axe-core on every kind of page. Set WIZARD_TEST_PICTURES to a folder to see them."""

import os

import pytest
from axe_playwright_python.sync_playwright import Axe

from Scripts.servers import Server

pytestmark = pytest.mark.slow

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 40"><rect width="120" height="40" fill="teal"/></svg>'
CONTROLS = [
    {"type": "note", "label": "Read [this](https://example.org) *first*."},
    {"type": "text", "help": "As on your card.", "sensitive": True},
    {"type": "multiline"},
    {"type": "secret"},
    {"type": "date"},
    {"type": "country"},
    {"type": "location"},
    {"type": "boolean", "appearance": "checkbox"},
    {"type": "choice", "choices": [1, 2, 3], "appearance": "scale"},
    {"type": "choice", "choices": ["Good", "Bad"], "appearance": "grid"},
    {"type": "choice", "choices": ["Good", "Bad"], "appearance": "grid"},
    {
        "type": "multichoice",
        "choices": [
            "Tea",
            {"value": "Coffee", "help": "Black", "image": {"url": "/assets/site-logo.svg", "alt": "A cup"}},
        ],
    },
    {"type": "ranking", "choices": ["Cost", "Speed"]},
    {"type": "file"},
    {"type": "file", "accept": ["png"], "appearance": "signature"},
]


def definition(price):
    optional = [each | ({} if each["type"] == "note" else {"required": False}) for each in CONTROLS]
    return {
        "id": "all",
        "version": price,
        "title": {"en": "Everything", "ar": "كل شيء"},
        "markup": "markdown",
        "confirmation": {"title": "Claim sent", "text": "We reply within **ten** days."},
        "steps": [
            {
                "id": "controls",
                "title": "Controls",
                "fields": [{"id": f"q{n}", "label": f"Question {n}"} | each for n, each in enumerate(optional)],
            },
            {
                "id": "people",
                "repeat": {"label": "{{ name }}"},
                "fields": [{"id": "name", "type": "text", "label": "Name"}],
            },
            {"id": "cost", "fields": [{"id": "price", "type": "integer", "label": "Price", "value": str(price)}]},
        ],
    }


@pytest.mark.parametrize(("scheme", "language", "width"), [("light", "en", 1000), ("dark", "ar", 320)])
def test_no_page_has_a_violation(browser, write, tmp_path, scheme, language, width):
    def check(kind, selector):
        assert page.locator(selector).count(), f"this is not the page '{kind}'"
        found = Axe().run(page, options={"rules": {"target-size": {"enabled": True}}}).response["violations"]
        violations.extend((kind, each["id"], each["nodes"][0]["html"]) for each in found)
        assert page.evaluate("document.documentElement.scrollWidth") == width
        if folder := os.environ.get("WIZARD_TEST_PICTURES"):
            page.screenshot(path=f"{folder}/{language}-{kind}.png", full_page=True)

    def go(selector=".actions .button"):
        with page.expect_navigation():
            page.locator(selector).first.click()

    branding = ["--logo", write("logo.svg", LOGO), "--logo-text", "The office", "--footer", "Open all week"]
    branding += ["--footer-link", "Privacy=/privacy", "--stylesheet", write("theme.css", ":root { --radius: 0px }")]
    violations, complaints = [], []
    context = browser.new_context(color_scheme=scheme, locale=language, viewport={"width": width, "height": 800})
    page = context.new_page()
    page.on("console", lambda message: complaints.append(message.text))
    with Server(str(tmp_path / "store"), write("all.json", definition(10)), *branding) as server:
        base = server.url + "/forms/all"
        page.goto(server.url)
        check("index", ".index")
        page.goto(server.url + "/nowhere")
        check("refusal", "h1")
        context.add_cookies([{"name": "wizard", "value": "1" * 32, "domain": "127.0.0.1", "path": "/forms/all"}])
        page.goto(base)
        check("expired", ".notice")
        go("form .button")
        check("controls", "canvas")
        page.fill("#q-q1", "X123456")
        page.fill("#q-q4", "never")
        go()
        check("errors", ".summary")
        page.fill("#q-q4", "")
        go("[value=later]")
        check("saved", ".saved")
        page.goto(base + "/resume/" + server.call("POST", "/api/forms/all/drafts")[1]["token"])
        check("other-link", ".danger")
        go(".actions .link")
        check("status", ".ring")
        go("a.button")
        go()
        for name, another in [("Ana", "true"), ("Bo", "false")]:
            page.fill("#q-name", name)
            go()
            check("another", ".items")
            page.check(f"[type=radio][value={another}]")
            go()
        check("review", ".reveal")
        tab = context.new_page()
        tab.goto(base + "/steps/people/1")
        go("a[href*=remove]")
        check("removal", ".danger")
        go()
        page, first = tab, page
        go()
        check("unsaved", "dd")
        page = first
        write("all.json", definition(99))
        server.restart()
        go()
        check("changed", ".notice")
        go()
        check("receipt", ".reference")
        assert page.locator(".card").evaluate("card => getComputedStyle(card).borderRadius") == "0px"
        page.emulate_media(media="print")
        assert [page.locator(each).first.is_visible() for each in [".reference", "dd", ".ring", "button"]] == [
            True,
            True,
            False,
            False,
        ]
        check("printed", ".reference")
    assert violations == []
    assert [text for text in complaints if "Content Security Policy" in text] == []
