"""A seat's past: older lines, recaps and seals."""

from cli.web.seats.drawing import Cards, Drawing
from tests.support.pages import words_in


def test_a_seat_reads_past_recaps_with_no_secret(lea, party):
    party.given(
        "note The bridge fell", "note --secret Xyzzy cut it", "session end", "session start", "note Dawn"
    )
    assert "recap?session=1" in lea.get("sessions").text
    recap = words_in(lea.get("recap", session=1))
    assert ("The bridge fell" in recap, "Xyzzy" in recap, "Dawn" in recap) == (True, False, False)
    assert "There is no session 3" in lea.get("recap", session=3).text


def test_every_seal_that_was_printed_is_listed_even_once_undone(lea, party):
    first = party.when("session end")["seal"]
    party.given("undo", "note one more thing")
    second = party.when("session end")["seal"]
    party.given("insert --before 4 --yes -- hurt wolf 1")
    assert f"Session 1 {second} {first} Save" in words_in(lea.get("sessions"))


def test_a_table_that_is_drawn_from_what_was_kept_is_the_one_drawn_afresh(party):
    script = (
        *(
            "check wolf HA",
            "add Xyzzy --npc --secret",
            "check xyzzy HA",
            "hurt ysa 2 --secret",
            "set xyzzy known=yes",
        ),
        *(
            "set ysa name=Isa",
            "amend 5 --yes -- check wolf FO",
            "note --secret --tell Tom psst",
            "undo 5 --yes",
        ),
        *(
            "calendar gregorian",
            "split ville isa",
            "check wolf EN",
            "switch ville",
            "check isa EN",
            "rejoin main",
        ),
        *("award wolf money 125", 'rule coins="po=100 pa=10 pc=1"'),
        *("set isa npc=yes", "set brigand npc=no player=Tom", "set wolf player=Tom"),
    )
    cards = Cards()
    kept = {seat: Drawing(seat, b"salt", cards) for seat in ("lea", "tom")}
    for line in script:
        party.given(line)
        for seat, drawing in kept.items():
            assert drawing.table(party.game) == Drawing(seat, b"salt", Cards()).table(party.game), (
                seat,
                line,
            )


def test_older_lines_come_a_page_at_a_time(lea, party):
    party.given(*(f"note n{number}." for number in range(35)))
    assert ("n5." in lea.reads(), "n4." in lea.reads()) == (True, False)
    older = words_in(lea.get("earlier", page=2))
    assert ("n5." in older, "n4." in older, "Earlier" in older) == (False, True, False)
