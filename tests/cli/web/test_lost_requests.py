"""One request is lost while the live stream holds, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import serving

IMPATIENT = """{
  const timeout = AbortSignal.timeout;
  AbortSignal.timeout = (time) => timeout(time === 12_000 ? 1000 : time);
}"""
"""Spares the tests most of a first try's wait."""


@pytest.fixture
def gm(browser, party):
    with serving(party.path) as (access, _stop), browser.new_context() as context:
        context.add_init_script(IMPATIENT)
        page = context.new_page()
        page.goto(access.gm_url)
        yield page


@pytest.mark.parametrize(
    ("lose", "times"),
    [(lambda route: route.abort(), 4), (lambda route: None, 1)],
    ids=["every try fails", "no answer comes"],
)
def test_the_board_catches_up_though_its_request_is_lost(gm, party, lose, times):
    lost = []

    def network(route):
        if len(lost) == times:
            return route.continue_()
        lost.append(route)
        return lose(route)

    gm.route("**/board?*", network)
    party.given("hurt wolf 1")
    expect(gm.locator(".life .value").first).to_have_text("10/11")
    assert len(lost) == times


def test_a_form_whose_answer_never_comes_is_sent_again_and_counts_once(gm, party):
    before, sent = party.game.head(), []

    def network(route):
        sent.append(route.request.headers["idempotency-key"])
        return route.fetch() if len(sent) == 1 else route.continue_()

    gm.route("**/" + gm.locator("#box").get_attribute("action"), network)
    gm.locator("#command").fill("hurt wolf 1")
    gm.keyboard.press("Enter")
    expect(gm.locator("#answer [data-recorded]")).to_be_attached()
    assert sent == [sent[0]] * 2
    assert party.game.head() == before + 1
