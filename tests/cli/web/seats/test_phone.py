"""A seat and the GM's tray, driven in Chromium."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.cli.conftest import PATIENCE
from tests.support.pages import serving

PHONE = {"width": 360, "height": 740}


@pytest.fixture
def screens(browser, party):
    """The GM's page and Léa's. No script may fail, and the policy must hold."""
    faults = []
    with serving(party.path) as (access, _stop), browser.new_context(viewport=PHONE) as context:
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "console", lambda said: "Content Security Policy" in said.text and faults.append(said.text)
        )
        gm, phone = context.new_page(), context.new_page()
        gm.goto(access.gm_url)
        phone.goto(access.seat_url("lea"))
        yield gm, phone
    assert faults == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_three_taps_send_a_test_once_on_a_bad_connection_and_one_accepts_it(screens, party):
    gm, phone = screens

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    phone.route("**/propose", lose_the_answer, times=1)
    button(phone, "Escrime 3").click()
    phone.get_by_role("checkbox", name="HA 2").click()
    expect(phone.locator("#which")).to_have_text("3d6")
    button(phone, "Send").click()
    expect(phone.get_by_role("dialog")).to_be_hidden()
    expect(gm.locator(".proposal")).to_have_count(1)

    gm.locator(".proposal").get_by_label("Difficulty").fill("12")
    button(phone, "Eat").click()
    button(phone, "Send").click()
    expect(gm.locator(".proposal")).to_have_count(2)
    gm.route("**/accept/*", lose_the_answer, times=1)
    button(gm, "Accept").first.dblclick(delay=120)
    expect(phone.locator(".slip.accepted")).to_contain_text("against 12")
    expect(gm.locator("#answer")).to_contain_text("Entry 5")
    expect(gm.locator(".proposal")).to_have_count(1)
    assert party.game.head() == 5

    button(gm, "Decline").click()
    gm.get_by_label("What the player is told").fill("<b>Later</b>")
    gm.keyboard.press("Enter")
    expect(phone.locator(".slip.declined")).to_contain_text("<b>Later</b>")
    assert [page.evaluate("document.documentElement.scrollWidth") for page in screens] == [PHONE["width"]] * 2


def test_the_phone_answers_a_lethal_roll_and_keeps_a_seal_that_the_file_has_lost(screens, party):
    gm, phone = screens
    party.given("set wolf water=none", "advance 73h")
    button(phone, "Roll").click()
    phone.get_by_label("Your dice").fill("5,4,3")
    button(phone, "Send").click()
    expect(gm.locator("#dangers input")).to_have_value("5 4 3")
    button(gm.locator("#dangers"), "Resume").click()
    expect(phone.locator("#table")).to_contain_text("[5 4 3]")

    party.game.back_up(earlier := party.path.with_name("earlier.campaign"))
    seal = party.when("session end")["seal"]
    expect(phone.locator("#table")).to_contain_text("after session 1")
    button(phone, "Recaps and seals").click()
    expect(phone.get_by_role("dialog")).to_contain_text(seal)
    phone.keyboard.press("Escape")
    shutil.move(earlier, party.path)
    button(phone, "A seal that this phone kept is not in the campaign.").click()
    expect(phone.locator("[data-missing]")).to_contain_text(f"Session 1 {seal}")
