from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from Scripts.servers import Server, exported

pytestmark = pytest.mark.slow
MARKUP = "\"'></textarea><i id=x>&amp;"
# The keys for each page, from its first control. A space takes the first radio button, and ↓ the next.
PAGES = [
    "United States\t",
    " \t ",
    f"{MARKUP}\t{MARKUP}\t17 May 1990\tX0000001",
    "2026-12-01\t2026-12-20",
    f"{MARKUP}\t{MARKUP}\t2026-12-05\t600",
    "",
    " ",
    f"{MARKUP}\tDE89 3704 0044 0532 0130 00",
    " ",
]


def resumed(browser, server, screens, **options):
    page = browser.new_page(**options)
    draft = server.draft(screens)
    page.context.add_cookies([{"name": "wizard", "value": draft.split("/")[-1], "url": server.url + "/forms/vat"}])
    page.goto(f"{server.url}/forms/vat/{server.call('GET', draft)[1]['id']}")
    return page


def tab_to(page, selector):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.locator(selector + ":focus").count():
            return
    raise AssertionError(f"the keyboard never reaches {selector}")


def press_enter(page):
    with page.expect_navigation():
        page.keyboard.press("Enter")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_claim_by_keyboard_alone_with_markup_in_every_text(browser, server, scripts):
    page, complaints = browser.new_page(java_script_enabled=scripts, viewport={"width": 360, "height": 700}), []
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(server.url + "/forms/vat")
    expect(page.locator(".ring")).to_have_text("Not started")
    tab_to(page, "button")
    press_enter(page)
    for keys in PAGES:
        tab_to(page, ".question *")
        for index, text in enumerate(keys.split("\t")):
            if index:
                page.keyboard.press("Tab")
            page.keyboard.type(text)
        press_enter(page)
        assert page.locator("#x, .summary").count() == 0
    assert page.locator("dd", has_text=MARKUP).count() == 5
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    tab_to(page, ".button")
    press_enter(page)
    expect(page.locator(".ring")).to_have_text("Done")
    expect(page.locator(".reference strong")).to_have_text(exported(server.store)[0]["reference"])
    answers = exported(server.store)[0]["answers"]
    assert (answers["payout"], answers["address"], complaints) == ("78.00", MARKUP, [])


def test_dependent_questions_appear_in_place_and_keep_their_answers(browser, server):
    page = resumed(browser, server, 0)
    for country, count in [("GB", 1), ("US", 0), ("GB", 1)]:
        page.select_option("select", country)
        expect(page.get_by_text("Do you live in Northern Ireland?")).to_have_count(count)
        if count and not page.locator(":checked[type=radio]").count():
            page.get_by_label("No", exact=True).check()
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("h1")).to_have_text("Your goods")


def test_a_default_follows_what_is_typed_until_it_is_changed(browser, write, tmp_path):
    fields = [{"id": "name", "type": "text"}, {"id": "nick", "type": "text", "defaultFrom": "name"}]
    with Server(
        str(tmp_path / "store"), write("f.json", {"id": "f", "steps": [{"id": "s", "fields": fields}]})
    ) as server:
        page = browser.new_page()
        page.goto(server.url + "/forms/f")
        page.click("button")
        page.fill("#q-name", "Ana")
        page.focus("#q-nick")
        expect(page.locator("#q-nick:focus")).to_have_value("Ana")
        page.keyboard.type("Annie")
        page.fill("#q-name", "Anna")
        press_enter(page)
        expect(page.locator("dd.prose")).to_have_text(["Anna", "Annie"])


def test_the_browsers_back_button_is_safe(browser, server):
    page = resumed(browser, server, 3)
    page.fill("#q-arrival", "a mistake")
    press_enter(page)
    page.fill("#q-arrival", "2026-12-01")
    page.fill("#q-departure", "2026-12-20")
    press_enter(page)
    page.go_back()
    page.fill("#q-departure", "2026-12-21")
    press_enter(page)
    expect(page.locator("h1")).to_have_text("Receipt 1")
    page.goto(server.url + "/forms/vat/steps/trip")
    expect(page.locator("#q-departure")).to_have_value("2026-12-21")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_swipe_goes_back_and_on(browser, server, motion):
    page = resumed(browser, server, 2, has_touch=True, reduced_motion=motion, viewport={"width": 360, "height": 700})
    touch = page.context.new_cdp_session(page)
    for start, step, title in [(60, 40, "Your goods"), (300, -40, "About you"), (300, -40, "About you")]:
        for move in range(6):
            point = {"x": start + move * step, "y": 100}
            touch.send(
                "Input.dispatchTouchEvent", {"type": "touchMove" if move else "touchStart", "touchPoints": [point]}
            )
        assert (page.locator("form").get_attribute("style") in (None, "")) == (motion == "reduce")
        with page.expect_navigation():
            touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(page.locator("h1")).to_have_text(title)
    expect(page.locator(".summary")).to_be_focused()


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def attach(page, name, content):
    page.set_input_files("[type=file]", {"name": name, "mimeType": "application/pdf", "buffer": content})


@pytest.mark.parametrize("scripts", [True, False])
def test_an_upload_survives_a_refused_page_and_going_back(browser, write, tmp_path, scripts):
    fields = [{"id": "age", "type": "integer"}, {"id": "scan", "type": "file"}]
    path = write("f.json", {"id": "f", "steps": [{"id": "s", "fields": fields}]})
    with Server(str(tmp_path / "store"), path) as server:
        page = browser.new_page(java_script_enabled=scripts)
        page.goto(server.url + "/forms/f")
        press(page, "Start")
        page.fill("#q-age", "old")
        attach(page, "<i id=x>.pdf", b"%PDF-1.4")
        page.get_by_role("button", name="Continue").click()
        expect(page.locator(".summary")).to_be_focused()
        page.fill("#q-age", "40")
        press(page, "Continue")
        press(page, "Back")
        with page.expect_download() as download:
            page.get_by_role("link", name="<i id=x>.pdf").click()
        assert download.value.path().read_bytes() == b"%PDF-1.4"
        press(page, "Continue")
        press(page, "Submit")
        assert exported(server.store)[0]["answers"]["scan"]["name"] == "<i id=x>.pdf"


def test_a_ranking_a_location_and_a_drawn_signature(browser, write, tmp_path):
    fields = [
        {"id": "order", "type": "ranking", "choices": ["Cost", "Speed"]},
        {"id": "site", "type": "location"},
        {"id": "signed", "type": "file", "accept": ["png"], "appearance": "signature"},
    ]
    path = write("f.json", {"id": "f", "steps": [{"id": "s", "fields": fields}]})
    with Server(str(tmp_path / "store"), path) as server:
        page = browser.new_page(geolocation={"latitude": 53.8, "longitude": -1.55}, permissions=["geolocation"])
        page.goto(server.url + "/forms/f")
        press(page, "Start")
        for count, choice in enumerate(["Speed", "Cost"], start=1):
            page.get_by_role("button", name=f"Add {choice}").click()
            expect(page.locator(".ranking ol li")).to_have_count(count)
        page.get_by_role("button", name="Use my location").click()
        expect(page.locator("#q-site")).not_to_be_empty()
        pad = page.locator("canvas")
        pad.drag_to(pad, source_position={"x": 20, "y": 20}, target_position={"x": 120, "y": 60})
        expect(page.locator("[type=file]")).not_to_be_empty()
        press(page, "Continue")
        press(page, "Submit")
        answers = exported(server.store)[0]["answers"]
        assert answers["order"] == ["Speed", "Cost"]
        assert answers["site"] == {"latitude": 53.8, "longitude": -1.55}
        assert answers["signed"]["type"] == "image/png"


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_today_is_the_browsers(browser, form, tmp_path, zone):
    with Server(str(tmp_path / "store"), form(day={"type": "date", "defaultFrom": "today()"}), today=None) as server:
        page = browser.new_page(timezone_id=zone)
        days = [datetime.now(ZoneInfo(zone)).date().isoformat()]
        page.goto(server.url + "/forms/test")
        for button in ["Start", "Continue", "Submit"]:
            press(page, button)
        assert exported(server.store)[0]["answers"]["day"] in [*days, datetime.now(ZoneInfo(zone)).date().isoformat()]


@pytest.mark.parametrize("scripts", [True, False])
def test_back_never_puts_a_removed_items_text_on_another(browser, write, tmp_path, scripts):
    people = {"id": "people", "repeat": {}, "fields": [{"id": "name", "type": "text", "autocomplete": "name"}]}
    with Server(str(tmp_path / "store"), write("f.json", {"id": "f", "steps": [people]})) as server:
        token = server.call("POST", "/api/forms/f/drafts")[1]["token"]
        for revision, answers in enumerate([{"name": "Ana"}, {"another": True}, {"name": "Bo"}, {"another": False}], 1):
            server.call("POST", f"/api/drafts/{token}/next", {"revision": revision, "answers": answers})
        page = browser.new_page(java_script_enabled=scripts)
        for address in ["resume/" + token, "steps/people/1"]:
            page.goto(f"{server.url}/forms/f/{address}")
        page.fill("#q-name", "Ana Smith")
        press(page, "Continue")
        page.get_by_role("link", name="Remove").first.click()
        press(page, "Remove")
        while not page.url.endswith("people/1"):
            page.go_back()
        page.wait_for_timeout(300)
        assert page.input_value("#q-name") == "Bo"
