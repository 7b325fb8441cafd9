"""The pages in the Firefox of the PATH, through Marionette, and a network that drops under both browsers."""

import os
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest
from marionette_driver import By, Wait
from marionette_driver.geckoinstance import DesktopInstance, GeckoInstance
from marionette_driver.marionette import Marionette
from mozprofile import Profile
from playwright.sync_api import expect

from tests.cli.conftest import PATIENCE
from tests.support.pages import serving
from tests.support.relay import relayed

DEADLINE = "void setTimeout(() => (window.late = document.getElementById('offline').hidden), 15_000)"
"""A page has so long to say that it is out of touch, by its own timers, which a slow machine delays alike."""


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "The pages' tests need firefox-esr on the PATH."
        )
    # Mozilla's own settings for tests, which turn off updates, telemetry and the like. With no DNS, it reaches nobody.
    quiet = {
        name: value
        for name, value in (GeckoInstance.required_prefs | DesktopInstance.desktop_prefs).items()
        if "%(server)s" not in str(value)
    }
    profile = Profile(
        str(tmp_path_factory.mktemp("firefox")),
        preferences=quiet | {"marionette.port": 0, "network.dns.disabled": True},
    )
    command = [path, "--headless", "--marionette", "--no-remote", "--profile", profile.profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            driver = Marionette("127.0.0.1", port=port_of(process, profile))
            driver.start_session(timeout=120)
            yield Fox(driver)
            with suppress(OSError):
                driver.delete_session()
        finally:
            process.terminate()


def port_of(process, profile):
    """Firefox takes a free one, and writes it down once it listens."""
    file = Path(profile.profile, "MarionetteActivePort")
    for _try in range(2400):
        assert process.poll() is None
        with suppress(FileNotFoundError, ValueError):
            return int(file.read_text())
        time.sleep(0.05)
    pytest.fail("Firefox did not start.")


class Fox:
    def __init__(self, driver):
        self.driver, self.clock = driver, 0

    def open(self, url, width):
        self.driver.set_window_rect(width=width, height=850)
        self.driver.navigate(url)

    def script(self, code):
        return self.driver.execute_script(f"return {code}", sandbox=None)

    def until(self, code):
        Wait(self.driver, timeout=PATIENCE / 1000).until(lambda driver: self.script(code), message=code)

    def reads(self, selector, text):
        self.until(f"document.querySelector({selector!r})?.innerText.includes({text!r})")

    def find(self, selector):
        self.until(f"!!document.querySelector({selector!r})")
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def a_second_later(self):
        """Until the next call, every event bears one time, however slowly the machine delivers them."""
        self.clock += 1000
        stamp = f"{{ value: {self.clock}, configurable: true }}"
        self.script(f"void Object.defineProperty(window.Event.prototype, 'timeStamp', {stamp})")

    def click(self, selector):
        self.a_second_later()
        self.find(selector).click()

    def double_click(self, selector):
        self.a_second_later()
        place = self.find(selector).rect
        x, y = (round(place[axis] - self.script(f"window.scroll{axis.upper()}") + 9) for axis in "xy")
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y).click().click().perform()
        self.driver.actions.release()


@pytest.mark.parametrize("width", [1280, 500], ids=["laptop", "phone"])
def test_forms_and_double_clicks(firefox, party, width):
    party.given("fight start party")
    with serving(party.path) as (access, _stop):
        firefox.open(access.gm_url, width)
        firefox.double_click("#next-turn")
        firefox.until("document.getElementById('scale').dataset.head == 5")
        firefox.click("[id^=hurt-]")
        firefox.find("#operand").send_keys("4")
        party.given("hurt wolf 1")
        firefox.double_click("dialog .primary")
        firefox.reads("dialog", "The campaign has moved on")
        assert party.game.head() == 6
        firefox.click("dialog .primary")
        firefox.reads(".answer", "VIT 10 → 6")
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
            firefox.script(DEADLINE)
            gm.evaluate(DEADLINE)
            gm.keyboard.press("Enter")
            expect(gm.get_by_text("Out of touch")).to_be_visible()
            firefox.until("!document.getElementById('offline').hidden")
            assert not (firefox.script("window.late") or gm.evaluate("window.late"))
            gm.wait_for_timeout(1000)  # the form's second try goes into the silence too
        expect(gm.locator(".life .value").first).to_have_text("10/11")
        firefox.reads(".life .value", "10/11")
        with relay.down("cut"):
            firefox.until("!document.getElementById('offline').hidden")
            party.given("hurt wolf 2")
        firefox.reads(".life .value", "8/11")
        assert firefox.script("[...document.querySelectorAll('p[id].offline')].every((said) => said.hidden)")
        expect(gm.locator(".life .value").first).to_have_text("8/11")
        expect(gm.get_by_text("Out of touch")).to_be_hidden()
