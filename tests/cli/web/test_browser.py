"""Both pages, driven in Chromium."""

import re
import subprocess
import sys
import threading
import time

import pytest
from playwright.sync_api import expect

from campaign import Refused, progress
from campaign.forecast import running
from tests.cli.conftest import PATIENCE
from tests.support.pages import serving

DESK, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}


class Screens:
    def __init__(self, context, access, stop):
        self.context, self.access, self.stop = context, access, stop

    def open(self, url, size, watch=lambda page: None):
        page = self.context.new_page()
        page.set_viewport_size(size)
        watch(page)
        page.goto(url)
        return page

    def gm(self, size=DESK):
        return self.open(self.access.gm_url, size)

    def players(self, **how):
        return self.open(self.access.players_url, PHONE, **how)


@pytest.fixture
def screens(browser, party):
    """Every test also proves that no script fails, the policy holds, and nothing comes from elsewhere."""
    faults, urls = [], []
    with serving(party.path) as (access, stop), browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "console", lambda said: "Content Security Policy" in said.text and faults.append(said.text)
        )
        context.on("request", lambda request: urls.append(request.url))
        yield Screens(context, access, stop)
    assert faults == []
    assert [url for url in urls if not url.startswith((access.gm_url, access.players_url))] == []


def card(page, name="Wolfgang"):
    return page.get_by_role("article", name=name)


def life(page, name="Wolfgang"):
    return card(page, name).locator(".life .value")


def press(scope, name):
    """With a key: a test is quick enough for two clicks in one place to be a double click.

    A card may show an entry before its form is answered, and until then the dialog has the keyboard.
    """
    button = scope.get_by_role("button", name=name, exact=True)
    expect(button.page.locator("form[aria-busy]")).to_have_count(0)
    button.press("Enter")


def test_a_wound_recorded_by_the_gm_arrives_on_the_players_page(screens, party):
    gm, players = screens.gm(), screens.players()
    card(players).get_by_text("Sheet").click()
    press(card(gm), "Hurt")
    gm.get_by_label("Damage").fill("7")
    gm.get_by_label("--zone").fill("torse")
    press(gm, "Record")
    for page in (gm, players):
        expect(life(page)).to_have_text("4/11")
        expect(card(page)).to_contain_text("torso wound")
    expect(card(players).get_by_text("Escrime 3")).to_be_visible()
    expect(card(gm).get_by_role("button", name="Hurt")).to_be_focused()
    assert party.when("why 4")["command"] == "hurt Wolfgang 7 --zone torse"


def test_both_pages_follow_another_process_and_say_when_the_server_is_gone(screens, party):
    gm, players = screens.gm(), screens.players()
    subprocess.run([sys.executable, "-m", "cli", "-f", party.path, "hurt", "ysa", "2"], check=True)
    for page in (gm, players):
        expect(life(page, "Ysabeau")).to_have_text("10/12")
    screens.stop()
    for page in (gm, players):
        expect(page.get_by_text("Out of touch")).to_be_visible()


def test_a_correction_is_previewed_then_applied(screens, party):
    party.given("hurt wolf 4", "heal wolf 1")
    gm = screens.gm()
    dialog = gm.get_by_role("dialog")
    gm.get_by_role("button", name="hurt wolf 4").click()
    expect(dialog).to_contain_text("Recorded by GM")
    dialog.get_by_text("Amend", exact=True).click()
    dialog.get_by_label("Command").fill("hurt wolf 2")
    press(dialog, "Preview")
    press(dialog, "Cancel")
    expect(dialog.get_by_label("Command")).to_have_value("hurt wolf 2")
    press(dialog, "Preview")
    expect(dialog).to_contain_text("VIT 8 → 10")
    assert party.game.head() == 5
    press(dialog, "Record")
    expect(life(gm)).to_have_text("10/11")
    press(gm, "Undo")
    expect(dialog).to_contain_text("VIT 10 → 8")
    press(dialog, "Record")
    expect(life(gm)).to_have_text("8/11")
    gm.get_by_label("Corrections").check()
    expect(gm.locator("#log")).to_contain_text("replaced by entry 6")
    gm.get_by_label("Corrections").uncheck()
    gm.get_by_role("searchbox").fill("heal")
    gm.keyboard.press("Enter")
    expect(gm.locator("#log code")).to_have_text(["heal wolf 1"])


def test_an_entry_is_disputed_and_settled(screens, party):
    gm = screens.gm()
    gm.get_by_role("button", name="session start").click()
    gm.get_by_text("Dispute", exact=True).click()
    gm.get_by_label("Objection").fill('"Too soon')
    gm.keyboard.press("Enter")
    press(gm, "Look into it")
    assert party.state().disputes == {3: ['"Too soon']}
    gm.get_by_text("Settle", exact=True).click()
    gm.get_by_label("Ruling").fill("It stands")
    gm.keyboard.press("Enter")
    expect(gm.get_by_text("Look into it")).to_have_count(0)
    assert party.state().settled == [3]


def test_the_slider_moves_through_game_time(screens, party):
    party.given("advance 2h", "hurt wolf 4", "advance 4h", "hurt wolf 2", "advance 2h", "hurt wolf 1")
    gm = screens.gm()
    slider = gm.get_by_role("slider")
    expect(card(gm).get_by_role("img", name="VIT over time: between 4 and 11")).to_be_visible()
    slider.click()  # in its middle: four hours in
    expect(life(gm)).to_have_text("7/11")
    expect(gm.get_by_role("button", name="Hurt", exact=True)).to_have_count(0)
    slider.press("ArrowRight")
    expect(life(gm)).to_have_text("5/11")
    expect(slider).to_have_attribute("aria-valuetext", "day 1 14:00")
    slider.press("Home")
    expect(life(gm)).to_have_text("11/11")
    press(gm, "Now")
    expect(life(gm)).to_have_text("4/11")


def test_a_planted_secret_is_in_no_response_sent_to_a_player(screens, party):
    party.given("note --secret Xyzzy one", "add Xyzzy --npc --secret", "effect wolf xyzzy --for 2d --secret")
    responses, messages = [], []

    def watch(page):
        page.on("response", lambda response: responses.append(response))
        session = page.context.new_cdp_session(page)
        session.on("Network.eventSourceMessageReceived", lambda event: messages.append(event["data"]))
        session.send("Network.enable")

    players = screens.players(watch=watch)
    party.given("schedule xyzzy --in 1h --secret", "hurt wolf 3 --secret --reason xyzzy", "advance 2h")
    expect(players.locator(".hour")).to_have_text("10:00")
    party.given("dispute 8 xyzzy", "amend 8 --yes --reason xyzzy -- hurt wolf 5")
    expect(life(players)).to_have_text("6/11")

    bodies = [response.text() for response in responses if "/live?" not in response.url]
    assert any("Wolfgang" in body for body in bodies)
    assert len([message for message in messages if message]) >= 2
    sent = [*bodies, *messages, *(str(response.headers) for response in responses)]
    assert [text for text in sent if "xyzzy" in text.lower()] == []
    assert "Xyzzy one" in screens.context.request.get(screens.access.gm_url).text()


def test_a_form_left_open_asks_again_once_the_campaign_has_moved(screens, party):
    gm = screens.gm()
    press(card(gm), "Hurt")
    gm.get_by_label("Damage").fill("4")
    party.given("hurt wolf 1")
    expect(gm.locator(".life .value").first).to_have_text("10/11")
    press(gm, "Record")
    expect(gm.get_by_role("dialog")).to_contain_text("hurt wolf 1")
    assert party.gauge("wolf") == 10
    press(gm, "Record")
    expect(life(gm)).to_have_text("6/11")


def test_an_answer_that_comes_late_leaves_the_next_form_open(screens, party):
    party.given("fight start party")
    gm, held = screens.gm(), []
    gm.route("**/run", lambda route: held.append(route))
    with gm.expect_request("**/run"):
        press(gm, "Next turn")
    card(gm).get_by_role("button", name="Hurt").press("Enter")
    gm.get_by_label("Damage").fill("4")
    while not held:
        gm.wait_for_timeout(10)
    held[0].continue_()
    expect(gm.locator("#answer [data-recorded]")).to_be_attached()
    expect(gm.get_by_role("dialog").get_by_label("Damage")).to_have_value("4")


def test_a_button_that_is_held_down_while_the_campaign_moves_is_still_clicked(screens, party):
    gm = screens.gm()
    gm.evaluate("""() => {
      const later = setTimeout;
      setTimeout = (work, time) => (time === 5000 ? 0 : later(work, time)); // no press is too long
      new EventSource("live").onmessage = (event) => (document.title = JSON.parse(event.data));
    }""")
    card(gm).get_by_role("button", name="Hurt").hover()
    gm.mouse.down()
    party.given("hurt wolf 1")
    expect(gm).to_have_title("4")
    gm.evaluate("fetch('board').then((answer) => answer.text())")  # as long as the page would have taken
    gm.mouse.up()
    expect(gm.get_by_role("dialog").get_by_label("Damage")).to_be_visible()
    expect(gm.locator(".life .value").first).to_have_text("10/11")


def test_the_command_box_works_from_the_keyboard(screens):
    gm = screens.gm()
    box, keys = gm.get_by_role("textbox", name="Command"), gm.keyboard
    keys.press("/")
    keys.insert_text("hurt wo")
    expect(gm.locator("#offers")).to_have_text("Wolfgang")
    keys.press("Tab")
    keys.insert_text("3")
    keys.press("Enter")
    expect(life(gm)).to_have_text("8/11")
    expect(box).to_have_value("")
    keys.press("ArrowUp")
    expect(box).to_have_value("hurt Wolfgang 3")
    box.fill("hurt nobody 3")
    keys.press("Enter")
    expect(gm.get_by_role("alert")).to_contain_text("Nobody is called")
    expect(box).to_have_value("hurt nobody 3")
    box.fill("help")
    keys.press("Enter")
    expect(gm.get_by_role("dialog")).to_contain_text("Corrections")
    keys.press("Escape")
    expect(box).to_be_focused()


def test_a_forecast_is_charted_and_a_halt_resumed_with_the_tables_dice(screens, party):
    party.given("retire ysa", "set wolf water=none")
    gm = screens.gm()
    gm.get_by_label("Trials").first.select_option("500")
    press(gm, "Forecast")
    expect(gm.get_by_role("img", name="Wolfgang: Chance of being alive")).to_be_visible()
    press(gm, "Advance")
    gm.get_by_role("textbox", name="Duration").fill("73h")
    press(gm, "Record")
    press(gm, "Resume")
    gm.get_by_label("Wolfgang: thirst EN against 10 (3d6)").fill("1 2 2")
    press(gm, "Record")
    expect(card(gm)).to_contain_text("dead (thirst)")
    expect(gm.get_by_text("moved on since this forecast")).to_be_visible()


def test_both_pages_fit_a_phone_and_a_player_keeps_their_character_on_top(screens, party):
    party.given(
        f"add {'W' * 100}", f"note {'x' * 300}", f"effect wolf {'y' * 100} --for 1h", "fight start party"
    )
    gm, players = screens.gm(PHONE), screens.players()
    for page in (gm, players):
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    press(card(players, "Ysabeau"), "My character")
    party.given("hurt ysa 1")
    expect(players.locator(".life .value").first).to_have_text("11/12")


def test_a_roll_that_can_kill_is_asked_for_on_the_page(screens, party):
    party.given("set party water=none", "advance 4d")
    gm = screens.gm()
    gm.locator("#command").fill("advance --resume")
    gm.locator("#command").press("Enter")
    dialog = gm.get_by_role("dialog")
    dialog.get_by_label("Wolfgang: thirst EN against 10 (3d6)").fill("2 3 2")
    dialog.get_by_label("Ysabeau: thirst EN against 10 (3d6)").fill("6 5 4")
    press(dialog, "Record")
    expect(dialog).to_be_hidden()
    assert (party.sheet("Wolfgang").alive, party.sheet("Ysabeau").alive) == (False, True)


def test_the_party_is_split_followed_and_rejoined(screens, party):
    gm = screens.gm()
    press(gm, "Split")
    gm.get_by_label("Their group").fill("town")
    gm.get_by_role("checkbox", name="Ysabeau").check()
    press(gm.get_by_role("dialog"), "Record")
    expect(card(gm, "Ysabeau")).to_have_count(0)
    party.given("advance 9d")
    expect(gm.get_by_role("list", name="Groups")).to_contain_text("9d behind")
    press(gm, "Follow")
    expect(card(gm, "Ysabeau")).to_be_visible()
    press(gm, "Rejoin")
    press(gm.get_by_role("dialog"), "Record")
    expect(gm.get_by_role("list", name="Groups")).to_have_count(0)
    assert party.when("status")["clocks"] == {"main": 9 * 86400}


def fill(page, button="Record", **fields):
    """Fill the open form in, by the first words of its labels, and send it."""
    dialog = page.get_by_role("dialog")
    expect(dialog.locator("form.act")).to_be_visible()
    for label, value in fields.items():
        field = dialog.locator("label").filter(has_text=re.compile(rf"^\W*{label}")).first
        control = field.locator("select, input:not([type=hidden])")
        control.select_option(value) if field.locator("select").count() else control.fill(value)
    press(dialog, button)
    expect(dialog).to_be_hidden()


def test_an_evening_is_played_on_a_phone_with_no_command_typed(screens, party):
    gm = screens.gm(PHONE)

    def act(who, title, button="Record", **fields):
        press(card(gm, who), "More") if who else press(gm, "Actions")
        press(gm.get_by_role("dialog"), title)
        fill(gm, button, **fields)

    press(gm, "Add a character")
    fill(gm, Name="Frère Jean", EN="3", Weapon="Bâton", Damage="1")
    press(gm, "Add foes")
    fill(gm, Name="Bandit", count="2", money="5")
    press(card(gm, "Frère Jean"), "Check")
    fill(gm, Attribute="HA", The="Frère Jean=5 4 4")
    expect(gm.locator(".answer")).to_be_in_viewport(ratio=1)
    press(card(gm), "Check")
    fill(gm, Attribute="HA", The="1 2 3")
    press(gm, "7 day 1 08:00 check Wolfgang HA --dice 1,2,3")
    press(gm, "Spend a point on this roll")
    fill(gm, What="nar", The="6")
    press(gm, "Start a fight")
    fill(gm)
    act("Frère Jean", "Attack", Target="Bandit 1")
    act("Ysabeau", "Put on an effect", Name="Bénie", **{"for": "1h"})
    press(gm, "End the fight")
    expect(gm.get_by_role("button", name="Start a fight", exact=True)).to_be_visible()
    expect(gm.locator(".answer")).to_contain_text("The fight is over")
    act("Bandit 2", "Give", To="Ysabeau", What="all")
    act("Ysabeau", "Work", Job="forge", wage="2", **{"for": "3d"})
    press(gm, "End the session")
    fill(gm)
    with gm.expect_download() as download:
        act(None, "Download a recap", "Download")
    assert "Frère Jean" in download.value.path().read_text()
    state = party.state()
    assert (party.gauge("frère"), party.gauge("wolf", "nar"), party.gauge("ysa", "money")) == (13, 1, 5)
    assert (
        state.fight,
        state.in_session,
        "Bénie" in party.text("status"),
        "forge" in party.text("plan"),
    ) == (None, False, True, True)


def test_a_round_of_les_arpeges_is_declared_from_the_banner(browser, new_table):
    table = new_table("arpeges")
    sheet = "skill:Dague=1 weapon:Dague=ag+mn,3/0/2/3,class:sabre"
    table.given(f"add Ann {sheet}", f"add Orc --npc {sheet}", "fight start ann orc")
    with serving(table.path) as (access, _stop), browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        gm = Screens(context, access, None).gm()
        press(gm, "Declare")
        fill(gm, Who="Ann", Target="Orc", **{"as": "forcée"})
        expect(gm.locator(".fight")).to_contain_text("→ Orc")
    assert table.when("why last")["command"] == "declare Ann Orc --as forcée"


def test_the_projecteur_is_handed_over_from_the_banner(browser, new_table):
    table = new_table("dagger")
    table.given("add Ann", "add Orc --npc", "fight start ann orc", "spotlight party")
    with serving(table.path) as (access, _stop), browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        gm = Screens(context, access, None).gm()
        press(gm, "Spotlight")
        fill(gm, Which="gm")
        expect(gm.locator(".fight")).to_contain_text(re.compile(r"Projecteur.*GM"))
    assert table.when("why last")["command"] == "spotlight gm"


def test_a_double_click_counts_once_and_lines_typed_ahead_are_kept(screens, party):
    party.given("fight start party")
    gm = screens.gm()
    session, began = gm.context.new_cdp_session(gm), time.time()
    place = gm.get_by_role("button", name="Next turn").bounding_box()
    tap = {"x": place["x"] + 9, "y": place["y"] + 9, "button": "left", "clickCount": 1}
    for delay in (0, 0.2):  # by their stamps: the second falls on a new button, however long that took
        for change in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", tap | {"type": change, "timestamp": began + delay})
        expect(gm.locator("#scale")).to_have_attribute("data-head", "5")
    gm.locator("#command").focus()
    gm.keyboard.type("note a\nnote b\nhurt nobody 1\n")
    expect(gm.get_by_role("alert")).to_contain_text("Nobody is called")
    expect(gm.locator("#command")).to_have_value("hurt nobody 1")
    expect(gm.locator("#log code")).to_contain_text(["note b", "note a", "fight next", "fight start"])
    assert party.game.head() == 7


def test_a_long_forecast_shows_its_progress_and_gives_way(screens, party, monkeypatch):
    given_up = threading.Event()

    def linger(what, done, total, report=progress.report):
        """Ten thousand trials last until they are given up, on any machine."""
        try:
            report(what, done, total)
            while total == 10_000:
                time.sleep(0.02)
                report(what, done, total)
        except Refused:
            given_up.set()
            raise

    monkeypatch.setattr(progress, "report", linger)
    monkeypatch.setattr(running, "cores", lambda: 1)
    party.given("set party water=none", "rule upkeep=1")
    gm = screens.gm(PHONE)
    gm.get_by_label("How far ahead").fill("4d")
    gm.get_by_label("Trials").first.select_option("10000")
    gm.get_by_label("What if").fill("set party water=provided")
    press(gm, "Forecast")
    expect(gm.get_by_role("progressbar")).not_to_have_js_property("value", 0)
    press(gm, "Cancel")
    assert given_up.wait(PATIENCE / 1000)
    gm.get_by_label("Trials").first.select_option("500")
    press(gm, "Forecast")
    expect(gm.locator("#outlook").get_by_role("heading", name="Wolfgang").last).to_be_in_viewport()
    chart = gm.get_by_role("img", name="Wolfgang: Chance of being alive")
    assert chart.evaluate("svg => svg.getScreenCTM().a * svg.getAttribute('font-size')") >= 10
