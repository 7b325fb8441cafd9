"""A player proposes, and the GM accepts, changes or declines."""

import html
import re
from contextlib import closing

import pytest

from campaign.queries.typed_lines import typed_line
from cli.parser import lines
from cli.web.locker import Locker
from cli.web.seats import accepting
from cli.web.seats.inbox import Inbox
from tests.support.pages import words_in

FENCING = {"kind": "check", "who": "Wolf", "what": ["ha", "Escrime"]}


def latest(party):
    """The latest entry's author and line."""
    with party.game.view() as view:
        return party.game.entry(view.as_of).author, typed_line(view, view.as_of)


def test_a_test_waits_outside_the_ledger_until_it_is_accepted(pages, lea, party):
    assert lea.propose(**FENCING, dice="4, 4, 3").status_code == 200
    assert party.game.head() == 4
    assert "Waiting for the GM Check: HA + Escrime" in lea.reads()
    assert "Léa · Wolfgang Check: HA + Escrime Dice: 4, 4, 3" in words_in(pages.get("tray"))
    pages.accept(vs="17")
    assert latest(party) == ("Léa", "check Wolfgang ha Escrime --dice Wolfgang=4,4,3 --vs 17")
    assert re.search(r"Accepted Check: HA \+ Escrime Wolfgang.* 16 .*17.*failure", lea.reads())  # 11 + 2 + 3
    assert pages.waiting() == []


MOVES = [
    ({"kind": "attack", "whom": "Brig", "what": "Épée"}, "attack Wolfgang Brigand --with Épée"),
    (
        {"kind": "spend", "what": "money", "amount": "12", "text": "a room"},
        'spend Wolfgang money 12 --to "a room"',
    ),
    ({"kind": "give", "whom": "Ysa", "what": "item:Torche"}, "give Wolfgang Ysabeau item:Torche 1"),
    ({"kind": "eat", "message": "at last"}, 'eat Wolfgang --reason "at last"'),
    ({"kind": "drink"}, "drink Wolfgang"),
    ({"kind": "note", "text": "The duke\nlied"}, 'note "The duke lied" --who Wolfgang'),
    ({"kind": "rest", "--until": "on"}, "rest Wolfgang --until healed"),
    (
        {"kind": "study", "what": "Escrime", "whom": "Brig", "--for": "14", "--fee": "2"},
        "study Wolfgang Escrime --teacher Brigand --for 14d --fee 2",
    ),
    ({"kind": "tend", "whom": "Ysa", "--for": "2"}, "tend Wolfgang Ysabeau --for 2d"),
    ({"kind": "work", "text": "docker", "--wage": "3"}, "work Wolfgang docker --wage 3"),
    (
        {"kind": "travel", "text": "Ephebe", "--for": "12", "--next": "on"},
        "travel Wolfgang Ephebe --for 12d --next",
    ),
    ({"kind": "project", "text": "a catapult", "--for": "30"}, 'project Wolfgang "a catapult" --for 30d'),
    ({"kind": "plan"}, "plan Wolfgang --clear"),
]


def test_each_move_is_recorded_as_the_gm_would_have_typed_it(pages, lea, party):
    for fields, line in MOVES:
        assert lea.get("form", kind=fields["kind"], who=pages.key("Wolf")).status_code == 200
        assert lea.propose(who="Wolf", **fields).text == ""
        assert "data-recorded" in pages.accept().text
        assert latest(party) == ("Léa", line)
        assert lea.reads().count("Accepted") == 1
        party.given("undo")


def test_it_is_decided_when_it_is_accepted_and_waits_on_if_the_rules_then_refuse(pages, lea, party):
    lea.propose("spend", "Wolf", what="money", amount="30")
    party.given("set wolf name=Wulf money=10")
    refusal = pages.accept()
    assert (refusal.status_code, "Wulf" in refusal.text) == (422, True)
    party.given("award wulf money 25")
    pages.accept()
    assert party.gauge("wulf", "money") == 5


def test_the_gm_changes_the_line_and_the_player_stays_its_author(pages, lea, party):
    lea.propose("spend", "Wolf", what="money", amount="3")
    party.given("note something else")
    pages.accept(line="spend Wolfgang money 3 --dry-run", changed="", seen=4)
    assert party.gauge("wolf", "money") == 40
    pages.change(lambda value: "5" if value == "3" else value)
    assert (party.gauge("wolf", "money"), latest(party)[0], pages.waiting()) == (35, "Léa", [])


def test_the_form_that_changes_a_proposal_loses_nothing_of_it(pages, lea, party):
    party.given("check wolf HA --dice 1,3,3 --vs 12")
    on = lea.links("on")[0]
    others = [
        (
            FENCING | {"dice": "4 4 3", "--vs": "12", "--tell": "on"},
            "check Wolfgang ha Escrime --vs 12 --tell Léa --dice Wolfgang=4,4,3",
        ),
        ({"kind": "spend", "what": "nar", "on": on}, "spend Wolfgang nar 1 --on 5"),
        ({"kind": "note", "text": '--by "GM'}, r'note --who Wolfgang -- "--by \"GM"'),
        ({"kind": "dispute", "who": None, "on": on, "text": "Too hard"}, 'dispute 5 "Too hard"'),
    ]
    for fields, line in (*MOVES, *others):
        assert lea.propose(**{"who": "Wolf"} | fields).text == ""
        assert "data-recorded" in pages.change().text
        author, recorded = latest(party)
        assert (author, sorted(lines.split(recorded))) == ("Léa", sorted(lines.split(line)))
        party.given("undo --yes")


def test_a_change_keeps_the_words_of_a_call_and_a_name_with_a_space(pages, lea, party):
    party.given('set wolf name="Frère Jean"')
    pages.post("tray/call", {"who": pages.key("Frère"), "more": "PE --bonus -2", "--vs": "11"})
    lea.post("propose", {"call": lea.links("call")[0], "dice": "4 4 3"})
    pages.change()
    assert latest(party) == ("Léa", 'check "Frère Jean" PE --bonus -2 --vs 11 --dice "Frère Jean=4,4,3"')


def test_a_declined_proposal_says_only_what_the_gm_wrote(pages, lea, tom, party):
    lea.propose("eat", "Wolf")
    [name] = pages.waiting()
    pages.post(f"tray/decline/{name}", {"reply": "Not in a fight"})
    assert lea.reads().count("Declined Eat Not in a fight ×") == 1
    assert "Not in a fight" not in tom.reads()
    assert "no longer waiting" in pages.post(f"tray/accept/{name}", {}).text
    lea.post("withdraw", {"proposal": name})
    assert ("Declined" in lea.reads(), party.game.head()) == (False, 4)


def test_only_its_own_seat_withdraws_a_proposal(pages, lea, tom):
    lea.propose("eat", "Wolf")
    [name] = pages.waiting()
    tom.post("withdraw", {"proposal": name})
    assert pages.waiting() == [name]
    lea.post("withdraw", {"proposal": name})
    assert pages.waiting() == []


def test_a_point_is_spent_on_a_roll_that_was_made(pages, lea, party):
    party.given("check wolf HA --dice 1,3,3 --vs 12", "check wolf PE --secret")
    form = lea.get("form", kind="spend", who=pages.key("Wolf"), what="nar").text
    [mark] = re.findall(r'name="on" value="(\w+)"', form)
    lea.propose("spend", "Wolf", what="nar", on=mark, dice="5")
    assert "5 · check wolf HA" in words_in(pages.get("tray"))
    pages.accept()
    assert latest(party) == ("Léa", "spend Wolfgang nar 1 --on 5 --dice Wolfgang=5")
    assert party.gauge("wolf", "nar") == 1
    assert re.search(r"Accepted Spend.*= 13 .*success", lea.reads())  # 5 + 3 + 3 + 2


def test_a_use_that_the_game_does_not_know_is_refused_on_the_phone(pages, lea, party):
    party.given("check wolf HA --dice 1,3,3 --vs 12")
    spend = {"what": "nar", "on": lea.links("on")[0]}
    assert "is not a use of Narrativium" in words_in(lea.propose("spend", "Wolf", text="to win", **spend))
    assert pages.waiting() == []
    lea.propose("spend", "Wolf", text="relancer", **spend)
    pages.accept()
    assert party.gauge("wolf", "nar") == 1


def test_the_gm_reads_the_whole_of_a_long_note_before_accepting_it(pages, lea):
    text = "and so on, " * 80 + "and the duke owes me 500 crowns"
    lea.propose("note", "Wolf", text=text)
    assert text in words_in(pages.get("tray"))


def test_a_spend_that_changes_later_entries_is_shown_to_the_gm_first(pages, lea, party):
    party.given("rule trust=on", "check wolf HA --dice 1,3,3", "spend wolf nar 2")
    form = lea.get("form", kind="spend", who=pages.key("Wolf"), what="nar").text
    lea.propose("spend", "Wolf", what="nar", on=re.findall(r'name="on" value="(\w+)"', form)[0])
    [name], preview = pages.waiting(), pages.accept()
    assert (preview.status_code, f'action="tray/accept/{name}"' in preview.text) == (202, True)
    line = html.unescape(re.search(r'name="line" value="([^"]*)"', preview.text)[1])
    pages.accept(line=line, seen=7, step="confirm", drop="on")
    assert (latest(party)[0], pages.waiting()) == ("Léa", [])


def test_a_player_disputes_what_they_see(pages, lea, party):
    party.given("hurt wolf 4", "note --secret a trap")
    mark = lea.links("on")[0]
    assert "VIT 11 → 7" in words_in(lea.get("form", kind="dispute", on=mark))
    lea.propose("dispute", on=mark, text="I had my shield up")
    pages.accept()
    assert party.state().disputes == {5: ["I had my shield up"]}
    party.given("undo 5 --yes --drop-conflicts")
    assert "not on your page" in lea.propose("dispute", on=mark, text="Again").text


def test_damage_dice_that_a_miss_does_not_need_are_left_and_named(visit, new_table):
    cof = new_table("cof")
    cof.given("add Brune player=Léa weapon:Épée=1d8", "add Ogre --npc pv=30 def=15")
    pages = visit(cof)
    for dice in ("2 6", "18 6", "18 9"):
        pages.seat("Léa").propose("attack", "Brune", "Ogre", what="Épée", dice=dice)
    assert "These dice were not needed: 6." in pages.accept().text
    assert "not needed" not in pages.accept().text
    assert "A d8 has no face 9" in pages.accept().text
    assert cof.gauge("ogre") == 24


HOMEBREW = """
counter.Baguette = { max = 7 }
counter.Corruption = { max = 9, who = "party", secret = true }
action.Soin = { cost = { Baguette = 1 }, do = ["heal target 1d8"] }
action.Prier = { cost = { Corruption = 1 }, do = ["award self money 2"] }
action.Xyzzy = { secret = true, do = ["hurt self 1"] }
"""


def test_the_tables_own_counters_and_actions_are_on_the_sheet(pages, lea, tom, party, tmp_path):
    (file := tmp_path / "rules.toml").write_text(HOMEBREW)
    party.given(f"homebrew {file}", "set wolf Baguette=7 Corruption=3", "hurt wolf 8")
    assert "Actions Soin Prier Points and belongings" in lea.reads()
    assert "Actions Prier Points and belongings" in tom.reads()
    assert ("Baguette 7" in lea.reads(), "Corruption" in lea.reads()) == (True, False)
    forms = [
        words_in(lea.get("form", kind="use", who=pages.key("Wolf"), what=each)) for each in ("Soin", "Prier")
    ]
    assert ["Target Wolfgang Ysabeau Brigand" in form for form in forms] == [True, False]
    assert "not on your page" in lea.propose("use", "Wolf", what="Xyzzy").text
    lea.propose("use", "Wolf", "Wolf", what="Soin", dice="5")
    lea.propose("use", "Wolf", what="Prier")
    lea.propose("spend", "Wolf", what="Baguette", amount="2")
    assert ["data-recorded" in send().text for send in (pages.change, pages.accept, pages.accept)] == [
        True
    ] * 3
    assert [party.gauge("wolf", each) for each in ("vit", "Baguette", "money")] == [3 + 5, 7 - 1 - 2, 42]


def test_a_seat_sees_its_own_group_and_its_proposals_wait_for_the_table_to_follow(pages, lea, tom, party):
    party.given("rule trust=on", "split ville ysa", "advance 3d", "note The pass is blocked")
    assert ("The pass" in lea.reads(), "The pass" in tom.reads()) == (True, False)
    assert [re.search(r'class="date">([^<]*)', each.get().text)[1] for each in (lea, tom)] == [
        "day 4",
        "day 1",
    ]
    assert "not on your page" in lea.propose("give", "Wolf", "Ysa", what="money").text
    assert tom.propose("check", "Ysa", what="en").text == ""
    assert "switch ville" in words_in(pages.accept())
    party.given("switch ville")
    assert "data-recorded" in pages.accept().text


def test_on_trust_tests_and_spends_are_recorded_at_once_and_nothing_else(pages, lea, party):
    party.given("rule trust=on")
    lea.propose(**FENCING)
    lea.propose("spend", "Wolf", what="item:Torche")
    assert (party.game.head(), latest(party), pages.waiting()) == (
        7,
        ("Léa", "spend Wolfgang item:Torche 1"),
        [],
    )
    lea.propose("attack", "Wolf", "Brig")
    lea.propose("give", "Wolf", "Ysa", what="money")
    assert (party.game.head(), len(pages.waiting())) == (7, 2)


def test_a_proposal_is_refused_once_its_character_has_another_player(pages, lea, party):
    lea.propose("eat", "Wolf")
    party.given("set wolf player=Tom")
    assert "no longer that player" in pages.accept().text


def test_keys_and_proposals_survive_a_restart_and_one_sent_again_is_known(visit, party, tmp_path):
    seen = []
    for _run in range(2):
        with closing(Locker(tmp_path / "locker")) as locker:
            pages = visit(party, locker=locker)
            assert pages.seat("Léa").propose(**FENCING, request="the-same").status_code == 200
            seen.append((pages.seat("Léa").url, pages.access.players_url, pages.waiting()))
    assert seen[0] == seen[1]
    assert len(seen[0][2]) == 1


def test_a_request_sent_twice_counts_once_on_every_page(pages, lea, party):
    for request in ("a", "a", "b"):
        lea.propose("spend", "Wolf", what="money", request=request)
    first, _second = pages.waiting()
    answers = [pages.post(f"tray/accept/{first}", {}, "c").text for _each in range(2)]
    answers += [pages.post("run", {"line": "hurt wolf 1", "seen": 5}, "d").text for _each in range(2)]
    assert (answers[0], answers[2]) == (answers[1], answers[3])
    assert (party.gauge("wolf", "money"), party.gauge("wolf")) == (39, 10)
    assert "no longer waiting" in pages.post(f"tray/accept/{first}", {}, "e").text


@pytest.mark.parametrize("committed", [True, False])
def test_a_crash_while_accepting_neither_loses_a_proposal_nor_records_it_twice(
    pages, lea, party, monkeypatch, committed
):
    class PowerCut(Exception):
        pass

    def cut(inbox, old, new, change=Inbox.change):
        change(inbox, old, new)
        raise PowerCut

    lea.propose("spend", "Wolf", what="money")
    inbox, [name] = Inbox(pages.access.locker), pages.waiting()
    with monkeypatch.context() as patch:
        patch.setattr(accepting, "settle", lambda game, inbox: None)
        if committed:
            accepting.accept(party.game, inbox, name)
        else:
            patch.setattr(Inbox, "change", cut)
            with pytest.raises(PowerCut):
                accepting.accept(party.game, inbox, name)
            party.given("note another entry takes its number")
    assert inbox.proposals.get(name).standing == "recording"
    assert (pages.waiting(), party.gauge("wolf", "money")) == (([], 39) if committed else ([name], 40))


@pytest.mark.parametrize(
    ("system", "sheet", "dice"),
    [
        ("flags", "Escrime=3 NAR=2 weapon:Épée=2", "3d6"),
        ("potter", "tête=3 Danse=1 magie=8 weapon=bâton", "d6"),
        ("cof", "FOR=16 dv=d10 path:Bouclier=1 weapon:Épée=1d8", "1d20"),
        ("dagger", "FOR=16 dv=d10 athlétisme=1 weapon:Épée=1d8", "1d20"),
        ("arpeges", "ag=2 skill:Dague=1 weapon:Dague=ag+mn,3/0/2/3,class:sabre", "d10"),
    ],
)
def test_in_every_game_each_button_opens_a_form_and_a_tapped_test_or_weapon_is_recorded(
    visit, new_table, system, sheet, dice
):
    table = new_table(system)
    table.given(f"add Ann player=Léa money=5 {sheet}", f"add Foe --npc {sheet}")
    pages = visit(table)
    lea = pages.seat("Léa")
    for query in map(html.unescape, re.findall(r'data-open="form\?([^"]+)"', lea.get().text)):
        assert lea.get(f"form?{query}").status_code == 200
    attribute, weapon = (
        table.game.system.attributes[0].key,
        next(iter(table.state().party()[0].family("weapon"))),
    )
    assert dice in lea.get("dice", kind="check", who=pages.key("Ann"), what=attribute).text
    assert (
        dice in lea.get("dice", kind="attack", who=pages.key("Ann"), whom=pages.key("Foe"), what=weapon).text
    )
    assert lea.propose("check", "Ann", what=[attribute, *table.sheet("Ann").skills]).text == ""
    assert lea.propose("attack", "Ann", "Foe", what=weapon).text == ""
    assert ["data-recorded" in send().text for send in (pages.accept, pages.change)] == [True, True]
