"""What a seat cannot do, and what it cannot learn."""

import math
import re

from cli.web.seats import limits
from tests.support.pages import words_in

OUT_OF_DATE = "That is not on your page any more."


def test_a_seat_acts_for_nobody_else_and_every_such_refusal_reads_the_same(pages, lea, party):
    party.given("rule trust=on", "add Xyzzy --npc --secret skill:Plugh=3", "check ysa EN")
    hers = lea.links("on")[0]
    attempts = [
        lea.propose("check", "Ysa", what="en"),
        lea.propose("check", "Brig", what="en"),
        lea.propose("check", "Xyzzy", what="en"),
        lea.post("propose", {"kind": "eat", "who": "party"}),
        lea.propose("attack", "Wolf", "Xyzzy"),
        lea.post("propose", {"kind": "attack", "who": pages.key("Wolf"), "whom": "nobody"}),
        lea.propose("check", "Wolf", what="Plugh"),
        lea.propose("check", "Wolf", what="Nothing"),
        lea.propose("spend", "Wolf", what="nar", on=hers),
        lea.propose("dispute", on="6", text="By its number"),
        lea.propose("hurt", "Wolf", amount="3"),
        lea.get("form", kind="note", who=pages.key("Ysa")),
    ]
    assert {(each.status_code, each.text) for each in attempts} == {(422, attempts[0].text)}
    assert OUT_OF_DATE in attempts[0].text
    assert (party.game.head(), pages.waiting()) == (7, [])


def test_a_seats_key_opens_nothing_of_the_gms_and_the_common_key_sends_nothing(pages, lea):
    assert {lea.get(route).status_code for route in ("board", "tray", "entry", "invitation")} == {404}
    assert lea.post("run", {"line": "hurt ysa 3", "seen": 4}).status_code == 404
    assert pages.client.get(lea.url.replace("/seat/", "/gm/")).status_code == 403
    assert pages.client.get(pages.access.players_url.replace("/players/", "/seat/")).status_code == 403
    assert pages.client.post(lea.url + "propose", headers={"Origin": "http://other.test"}).status_code == 403


def test_fields_that_a_seat_is_not_offered_are_not_read(pages, lea, party):
    extra = {"line": "hurt ysa 9", "--force": "on", "--secret": "on", "--by": "GM", "--outcome": "success"}
    lea.propose("check", "Wolf", what="ha", options=extra)
    pages.accept()
    assert party.when("why 5")["command"] == "check Wolfgang ha"


def test_what_a_player_types_stays_text(pages, lea, party):
    for number, text in enumerate(
        [
            "--help",
            "--by GM",
            "-f",
            "x; hurt ysa 9",
            '" --secret "',
            "<img src=x onerror=alert(1)>",
            "{0} `a`",
            "#1",
        ],
        5,
    ):
        lea.propose("note", "Wolf", text=text, message=text)
        shown = [
            pages.get("tray"),
            pages.get("tray/proposal", name=pages.waiting()[0]),
            pages.accept(),
            lea.get(),
        ]
        assert [each for each in shown if "<img" in each.text] == []
        [note] = party.when(f"why {number}")["events"]
        assert (note["text"], note.get("secret", False)) == (text, False)
        assert (party.game.entry(number).author, party.game.entry(number).reason) == ("Léa", text)
    assert "<img" not in pages.get().text


def test_no_answer_depends_on_a_secret(visit, new_table):
    """One campaign has secrets where the other has secret notes. Wolfgang has secretly no sword to draw."""
    secrets = ["add Xyzzy --npc --secret", "effect wolf inconscient --secret", "set brigand vit=1 --secret"]
    transcripts = []
    for hidden in (secrets, ["note --secret x"] * len(secrets), []):
        table = new_table("flags")
        table.given("add Wolfgang player=Léa weapon:Épée=2", "add Brigand --npc", *hidden, "note Dusk falls")
        lea = visit(table).seat("Léa")
        answers = [
            lea.propose("check", "Wolf", what="ha", request="1"),
            lea.propose("check", "Wolf", what="ha", dice="1 2", request="2"),
            lea.propose("attack", "Wolf", "Brig", request="3"),
            lea.get("dice", kind="check", who=lea.pages.key("Wolf"), what="ha"),
            lea.get("form", kind="attack", who=lea.pages.key("Wolf")),
            lea.get("earlier", page=1),
            lea.get(),
        ]
        # A mark and the campaign's name in the phone are random, and always of one length.
        transcripts.append(
            [(each.status_code, re.sub(r"on=\w{20}|campaign=.\w{16}", "", each.text)) for each in answers]
        )
    assert transcripts[0] == transcripts[1] == transcripts[2]


def test_a_secret_that_is_told_reaches_that_seat_alone(pages, lea, tom, party):
    party.given("note --secret --tell Tom Xyzzy whispers")
    lea.propose("note", "Wolf", text="I palm the ring", options={"--tell": "Tom"})
    pages.accept()
    seen = [
        [text in page for text in ("Xyzzy", "the ring")]
        for page in (lea.reads(), tom.reads(), pages.players())
    ]
    assert seen == [[False, True], [True, False], [False, False]]
    assert "Xyzzy whispers secret" in tom.reads()
    assert OUT_OF_DATE in lea.propose("dispute", on=tom.links("on")[0], text="Passed a note").text


def test_a_player_who_has_no_character_any_more_only_watches(lea, party):
    party.given("set wolf player=Tom")
    assert "No character is yours" in lea.reads()
    assert OUT_OF_DATE in lea.propose("eat", "Wolf").text


def test_a_key_that_is_withdrawn_opens_nothing_at_once(pages, lea, tom):
    pages.access.lasting.withdraw(["lea"])
    assert (lea.get().status_code, tom.get().status_code) == (403, 200)


def test_on_trust_what_a_secret_forbids_waits_for_the_gm_with_no_cause(pages, lea, party):
    party.given("rule trust=on", "set wolf away=yes --secret")
    answer = lea.propose("check", "Wolf", what="ha")
    assert (answer.status_code, answer.text) == (200, "")
    assert "away" not in lea.reads()
    assert "is away" in pages.accept().text


def test_a_file_that_cannot_be_read_is_not_named_to_a_seat(lea, party):
    party.path.write_bytes(b"not a campaign")
    for answer in (lea.get(), lea.post("propose", {"kind": "eat"})):
        assert (answer.status_code, party.path.name in answer.text) == (503, False)


SLIPS = [
    ({"kind": "note", "text": "é" * 1001}, 422, "at most 1000 characters"),
    ({"kind": "note", "text": "x" * 40_000}, 413, "too long"),
    ({"kind": "note", "text": " "}, 422, "empty"),
    ({"kind": "note", "text": "a\0b"}, 422, "not text"),
    ({"kind": "work", "text": "x" * 101}, 422, "at most 100 characters"),
    ({"kind": "check", "what": "ha", "dice": "1 " * 61}, 422, "at most 60 dice"),
    ({"kind": "check", "what": "ha", "dice": "three"}, 422, "not a list of faces"),
    ({"kind": "check", "what": "ha", "dice": "443"}, 422, "no face 443"),
    ({"kind": "check", "what": "ha", "--bonus": "lots"}, 422, "not a whole number"),
    ({"kind": "check"}, 422, "Nothing is picked"),
    ({"kind": "spend", "what": "money", "amount": "-5"}, 422, "out of range"),
    ({"kind": "spend", "what": "money", "amount": "41"}, 422, "40"),
    ({"kind": "travel"}, 422, "For how long"),
    ({"kind": "study", "what": "Escrime", "whom": "Brig"}, 422, "For how long"),
]


def test_a_slip_is_refused_on_the_phone(pages, lea):
    for fields, status, cause in SLIPS:
        answer = lea.propose(who="Wolf", **fields)
        assert cause in words_in(answer)
        assert answer.status_code == status
    assert pages.waiting() == []


def test_a_seat_has_ten_proposals_waiting_and_sends_thirty_a_minute_whatever_the_others_do(
    lea, tom, monkeypatch
):
    monkeypatch.setattr(limits, "_MINUTE", math.inf)
    answers = [lea.propose("eat", "Wolf") for _each in range(31)]
    assert [each.status_code for each in answers] == [200] * 10 + [429] * 21
    assert "10 of your proposals" in answers[29].text
    assert "Wait a minute" in answers[30].text
    assert tom.propose("eat", "Ysa").status_code == 200
    monkeypatch.setattr(limits, "_MINUTE", 0)
    assert lea.post("withdraw", {"proposal": lea.pages.waiting()[0]}).status_code == 200
