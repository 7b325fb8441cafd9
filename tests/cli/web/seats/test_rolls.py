"""The rolls that come to a phone: those that the GM calls for, and those that can kill."""

import re

import pytest

from tests.support.pages import words_in


def call(pages, *who, **fields):
    return pages.post(
        "tray/call", {"who": [pages.key(each) for each in who], "more": "PE médecine", **fields}
    )


def test_a_call_goes_to_some_players_without_its_difficulty(pages, lea, tom, party):
    call(pages, "Wolf", message="Something moves", **{"--vs": "173"})
    assert "The GM calls for a roll Wolfgang · PE + médecine · Something moves" in lea.reads()
    assert tom.links("call") == []
    [name] = lea.links("call")
    assert "not on your page" in tom.post("propose", {"call": name}).text
    assert lea.get("dice", call=name).text.strip() == "3d6"
    assert "no face 7" in lea.post("propose", {"call": name, "dice": "7 1 1"}).text
    lea.post("propose", {"call": name, "dice": "4.4.3", "--vs": "3", "--bonus": "9"})
    assert "173" not in lea.reads() + words_in(lea.get("form", call=name))
    assert lea.links("call") == []
    pages.accept()
    assert party.when("why 5")["command"] == "check Wolfgang PE médecine --vs 173 --dice Wolfgang=4,4,3"
    assert "Waiting for the player" not in pages.get("tray").text


def test_a_secret_call_shows_no_result_even_on_trust(pages, lea, party):
    party.given("rule trust=on")
    call(pages, "Wolf", "Ysa", flag="--secret")
    lea.post("propose", {"call": lea.links("call")[0]})
    assert party.game.head() == 6
    assert "Accepted Check: PE + médecine ×" in lea.reads()


def test_a_call_comes_back_if_its_answer_is_withdrawn_and_goes_if_the_gm_cancels_it(pages, lea):
    call(pages, "Wolf")
    [name] = lea.links("call")
    lea.post("propose", {"call": name})
    lea.post("withdraw", {"proposal": pages.waiting()[0]})
    assert lea.links("call") == [name]
    pages.post(f"tray/cancel/{name}", {})
    assert lea.links("call") == []


@pytest.mark.parametrize(
    ("who", "more", "cause"),
    [
        ((), "PE", "Nobody is picked"),
        (("Wolf",), "flying", "not an attribute"),
        (("Wolf",), "PE --dice 1,1,1", "leaves the dice"),
    ],
)
def test_a_call_that_cannot_be_rolled_is_refused_to_the_gm(pages, lea, who, more, cause):
    assert cause in call(pages, *who, more=more).text
    assert lea.links("call") == []


def resume(pages, **changes):
    shown = re.findall(r'name="(roll-[^"]+)" value="([^"]*)"', pages.get("tray").text)
    return pages.post("tray/resume", dict(shown) | changes)


def test_a_halted_lethal_roll_goes_to_its_players_phone(pages, lea, tom, party):
    party.given("set party water=none", "advance 73h")
    assert "Wolfgang thirst · EN · 3d6 against 10" in lea.reads()
    [hers], [his] = lea.links("danger"), tom.links("danger")
    assert "3d6" in lea.get("form", danger=hers).text
    assert "not on your page" in lea.post("propose", {"danger": his, "dice": "1 1 1"}).text
    assert "not the faces of 3d6" in lea.post("propose", {"danger": hers, "dice": "1 2"}).text
    lea.post("propose", {"danger": hers, "dice": "1 2 2"})
    assert "sent already" in lea.post("propose", {"danger": hers, "dice": "6 6 5"}).text
    tom.post("propose", {"danger": his, "dice": "5 4 3"})
    resume(pages, **{f"roll-{his}": ""})  # the GM's page was drawn before his dice came
    assert (party.sheet("wolf").alive, party.sheet("ysa").alive) == (False, True)
    assert party.game.entry(7).author == "Léa, Tom"
    rolls = [event for event in party.when("why 7")["events"] if event["type"] == "roll_made"]
    assert [[die[1] for die in roll["dice"]] for roll in rolls] == [[1, 2, 2], [5, 4, 3]]
    assert tom.links("danger") == []
    assert "no longer waits" in pages.post("tray/resume", {f"roll-{his}": "5 4 3"}).text


def test_the_gm_rolls_for_a_player_who_does_not_answer(pages, lea, party):
    party.given("set wolf water=none", "advance 73h")
    resume(pages, **{f"roll-{lea.links('danger')[0]}": "1 2 2"})
    assert (party.sheet("wolf").alive, party.game.entry(7).author) == (False, "GM")


def test_a_secret_danger_reaches_no_phone(pages, lea, party):
    party.given("expose wolf suffocation --secret", "advance 1h")
    assert party.state().halt
    assert "roll-" in pages.get("tray").text
    assert lea.links("danger") == []
