"""What a seat reads of its rolls, and of the GM's answers."""

import re

from tests.support.pages import words_in


def test_the_latest_answer_comes_first(pages, lea, party):
    lea.propose("check", "Wolf", what="ha")
    lea.propose("check", "Wolf", what="en")
    first, second = re.findall(r'action="(tray/accept/[^"]+)"', pages.get("tray").text)
    pages.post(second, {})
    pages.post(first, {})
    assert re.findall(r"Accepted Check: (\w+)", lea.reads()) == ["HA", "EN"]


def test_a_lethal_roll_stays_beside_the_next(pages, lea, party):
    party.given("set wolf water=none", "advance 10d")
    assert "Previous roll" not in lea.reads()
    [danger] = lea.links("danger")
    assert "a space or a comma" in lea.post("propose", {"danger": danger, "dice": "665"}).text
    pages.post("tray/resume", {f"roll-{danger}": "6 6 5"})
    assert re.search(r"Previous roll Wolfgang.* 18 .*success.* Roll", lea.reads())


def test_a_point_is_offered_on_ones_own_lines(pages, lea, party):
    party.given("check party HA --vs 12")
    form = words_in(lea.get("form", kind="spend", who=pages.key("Wolf"), what="nar"))
    assert (form.count("Wolfgang"), form.count("Ysabeau")) == (2, 0)


def test_a_dispute_is_on_record_and_not_upheld(pages, lea, party):
    party.given("hurt wolf 4")
    lea.propose("dispute", on=lea.links("on")[0], text="I had my shield up")
    pages.accept()
    assert "On record Dispute" in lea.reads()


def test_faces_that_run_together_are_to_be_parted(lea):
    assert "a space or a comma" in lea.propose("check", "Wolf", what="ha", dice="334").text


def test_d20_suggests_no_percentile_skill(visit, new_table):
    d20 = new_table("d20")
    d20.given("add Ann player=Léa")
    pages = visit(d20)
    assert 'placeholder="60"' not in pages.get("form", command="add").text
