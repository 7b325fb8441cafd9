"""`--tell` lets some seats into a secret, and `--seat` reads what one of them knows."""

import pytest

from tests.campaign.systems.kits import kit_of
from tests.projections.readings import everything, quickly

SEATS = ("add Ann player=Léa money=9", "add Bob player=Max", "add Cyd player=Zoé")
TOLD = (
    "note the duke is lying",
    "check ann {check}",
    "effect ann cursed --for 2d",
    "award ann item:Ring",
    "set ann name=Anna",
    "add Contact --npc",
    "schedule ambush --in 1d",
    "project ann Poison --for 2d",
    "rule upkeep=1",
)


@pytest.mark.parametrize("system", ["flags", "dagger"])
def test_a_told_seat_sees_it_as_if_public_and_the_others_not_at_all(new_table, system):
    told, public, hidden = (new_table(system) for _ in range(3))
    kit = kit_of(system)
    for table, how in ((told, "--secret --tell lea"), (public, ""), (hidden, "--secret")):
        table.given(*(f"{line} {kit.hero}" for line in SEATS))
        table.given(*(f"{line.format(check=kit.check)} {how}" for line in TOLD), "advance 1d")
    for _ in range(2):
        assert told.when("status --seat Léa") == public.when("status --player")
        assert told.text("log --limit 0 --seat Léa").replace("  [secret]", "") == public.text(
            "log --limit 0 --player"
        )
        assert quickly(told, "--seat max") == quickly(told, "--player") == quickly(hidden, "--player")
        for table in (told, public, hidden):
            table.given("advance 2d")


def test_every_reading_keeps_it_from_another_seat(flags):
    flags.given(*SEATS, "session start", "note --who ann Xyzzy --tell Léa,Zoé", "effect ann Xyzzy --tell Léa")
    assert not any("Xyzzy" in text for text in everything(flags, "--player --seat Max").values())
    seen = everything(flags, "--player --seat Léa")
    assert all(
        "Xyzzy" in seen[line] for line in ("status", "recap ", "sheet party --html", "export --what log")
    )
    assert "Xyzzy" in flags.text("log --seat zoe")
    assert "Xyzzy" not in flags.text("status --seat zoe")


def test_a_told_entry_keeps_the_other_secrets_that_it_meets(flags):
    flags.given(*SEATS, "effect ann drunk --secret", "check ann FO --dice 4,4,4 --tell Léa")
    assert "-2 unexplained = 10" in flags.text("log --seat Léa")


def test_a_told_seat_can_account_for_its_own_modifier(flags):
    flags.given(*SEATS, "effect ann drunk --tell Léa", "check ann FO --dice 4,4,4")
    assert "-2 drunk = 10" in flags.text("log --seat Léa")
    assert "-2 unexplained = 10" in flags.text("log --seat Max")


def test_a_later_secret_is_not_told_for_touching_a_told_one(flags):
    flags.given(*SEATS, "effect ann cursed --tell Léa", "end ann cursed --secret")
    assert flags.sheet("Ann", seat="Léa").conditions == ["cursed"]


def test_a_hidden_fighter_is_in_the_order_of_the_seat_that_saw_them(flags):
    flags.given(*SEATS, "add Assassin --npc", "fight start ann bob", "fight join assassin --tell Max")
    assert "Assassin" in flags.when("status --seat Max")["fight"]["order"]
    assert "Assassin" not in flags.when("status --seat Léa")["fight"]["order"]


def test_the_gm_sees_who_was_told_and_so_does_a_program(flags):
    flags.given(*SEATS)
    flags.game.run(flags.game.commands.Note("psst"), tell=["lea", "MAX"])
    assert "[secret, told to Léa, Max]" in flags.text("log")
    assert flags.when("log")["entries"][-1]["told"] == ["Léa", "Max"]
    assert "told" not in flags.text("log --seat max --json")


def test_a_seat_is_a_player_of_this_table(flags):
    flags.given("add Ann")
    flags.refused("note psst --tell Léa", "No character has a player")
    flags.given("set ann player=Léa")
    assert "Léa" in flags.refused("note psst --tell ann", "Ann is a character").hint
    flags.refused("status --seat Lia", "Nobody at the table is called “Lia”")
    flags.refused("export all.jsonl --seat Léa", "takes no --seat")


def test_an_amendment_tells_keeps_or_takes_back_who_was_told(flags):
    entry = flags.given(*SEATS, "note psst --secret")

    def who_knows():
        return [seat for seat in ("Léa", "Max") if "ps" in flags.text(f"log --seat {seat}")]

    for amendment, seats in (
        ("--tell Léa", ["Léa"]),
        ("-- note pssst", ["Léa"]),
        ("-- note psssst --tell Max", ["Max"]),
        ("--secret", []),
        ("--public", ["Léa", "Max"]),
    ):
        flags.given(f"amend {entry} {amendment}")
        assert who_knows() == seats, amendment
    flags.given(f"insert --before {entry} --tell Max -- note Xyzzy")
    assert ["Xyzzy" in flags.text(f"log --seat {seat}") for seat in ("Léa", "Max")] == [False, True]
