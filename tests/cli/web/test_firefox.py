"""The pages in the Firefox of the PATH, through Marionette, and a network that drops under both browsers."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import suppress

import pytest
from marionette_driver import By, Wait
from marionette_driver.geckoinstance import DesktopInstance, GeckoInstance
from marionette_driver.marionette import Marionette
from mozprofile import Profile
from playwright.sync_api import expect

from tests.support.pages import serving
from tests.support.relay import relayed


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "The pages' tests need firefox-esr on the PATH."
        )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # Mozilla's own settings for tests, which turn off updates, telemetry and the like. With no DNS, it reaches nobody.
    quiet = {
        name: value
        for name, value in (GeckoInstance.required_prefs | DesktopInstance.desktop_prefs).items()
        if "%(server)s" not in str(value)
    }
    profile = Profile(
        str(tmp_path_factory.mktemp("firefox")),
        preferences=quiet | {"marionette.port": port, "network.dns.disabled": True},
    )
    command = [path, "--headless", "--marionette", "--no-remote", "--profile", profile.profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            driver = Marionette("127.0.0.1", port=port)
            driver.start_session(timeout=120)
            yield Fox(driver)
            with suppress(OSError):
                driver.delete_session()
        finally:
            process.terminate()


class Fox:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url, width):
        self.driver.set_window_rect(width=width, height=850)
        self.driver.navigate(url)

    def script(self, code):
        return self.driver.execute_script(f"return {code}")

    def until(self, code, seconds=60):
        Wait(self.driver, timeout=seconds).until(lambda driver: self.script(code), message=code)

    def reads(self, selector, text):
        self.until(f"document.querySelector({selector!r})?.innerText.includes({text!r})")

    def find(self, selector):
        self.until(f"!!document.querySelector({selector!r})")
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def double_click(self, selector):
        place = self.find(selector).rect
        x, y = (round(place[axis] - self.script(f"window.scroll{axis.upper()}") + 9) for axis in "xy")
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y).click().click().pause(500).perform()


@pytest.mark.parametrize("width", [1280, 500], ids=["laptop", "phone"])
def test_forms_and_double_clicks(firefox, party, width):
    party.given("fight start party")
    with serving(party.path) as (access, _stop):
        firefox.open(access.gm_url, width)
        firefox.double_click("#next-turn")
        firefox.until("document.getElementById('scale').dataset.head == 5")
        firefox.find("[id^=hurt-]").click()
        firefox.find("#operand").send_keys("4")
        party.given("hurt wolf 1")
        firefox.double_click("dialog .primary")
        firefox.reads("dialog", "The campaign has moved on")
        assert party.game.head() == 6
        firefox.find("dialog .primary").click()
        firefox.reads(".life .value", "6/11")
        assert firefox.script(
            "document.querySelector('.answer').getBoundingClientRect().bottom <= innerHeight"
        )
        assert firefox.script("document.documentElement.scrollWidth <= innerWidth")


def test_both_browsers_say_that_the_network_has_dropped_and_recover_alone(firefox, browser, party):
    with (
        serving(party.path) as (access, _stop),
        relayed(access.port) as relay,
        browser.new_context() as context,
    ):
        firefox.open(relay.address_of(access.players_url), 500)
        gm = context.new_page()
        gm.goto(relay.address_of(access.gm_url))
        gm.locator("#command").fill("hurt wolf 1")
        with relay.down("silent"):
            began = time.monotonic()
            gm.keyboard.press("Enter")
            expect(gm.get_by_text("Out of touch")).to_be_visible(timeout=15_000)
            firefox.until("!document.getElementById('offline').hidden", began + 15 - time.monotonic())
            gm.wait_for_timeout(1000)  # the form's second try goes into the silence too
        expect(gm.locator(".life .value").first).to_have_text("10/11", timeout=60_000)
        firefox.reads(".life .value", "10/11")
        with relay.down("cut"):
            firefox.until("!document.getElementById('offline').hidden")
            party.given("hurt wolf 2")
        firefox.reads(".life .value", "8/11")
        assert firefox.script("[...document.querySelectorAll('p[id].offline')].every((said) => said.hidden)")
        expect(gm.locator(".life .value").first).to_have_text("8/11", timeout=60_000)
        expect(gm.get_by_text("Out of touch")).to_be_hidden()
