"""Spans of rounds, and patterns in a fight."""

import pytest


def turn_of(table):
    return table.state().characters[table.state().fight.current].name


@pytest.fixture(params=["flags", "cof", "potter"])
def fight(request, new_table):
    """It is the turn of the second of three. Gives the table, and the names in order."""
    table = new_table(request.param)
    table.given("add Ann", "add Bob", "add Cy", "fight start party", "fight next")
    return table, table.when("status")["fight"]["order"]


def test_a_span_of_rounds_ends_at_the_place_where_it_began(fight):
    table, (first, second, _third) = fight
    assert "lasts 1 round" in table.text(f"effect {first} gêné --for 1r")
    assert "in 1 round" in table.text("status")
    table.given("fight next", "fight next")
    assert (turn_of(table), table.sheet(first).conditions) == (first, ["gêné"])
    assert "this round" in table.text("status")
    table.given("fight next")
    assert (turn_of(table), table.sheet(first).conditions) == (second, [])


def test_it_ends_there_even_if_that_fighter_has_fallen(fight):
    table, (first, second, third) = fight
    table.given(f"effect {first} gêné --for 1r", f"set {second} health=dead", *["fight next"] * 3)
    assert (turn_of(table), table.sheet(first).conditions) == (third, [])


@pytest.mark.parametrize("line", ["fight end", "advance 1s"])
def test_it_does_not_outlast_its_round(fight, line):
    table, (first, *_others) = fight
    table.given(f"effect {first} gêné --for 1r", "fight next", "fight next", line)
    assert table.sheet(first).conditions == []


def test_the_stunned_lose_one_turn(new_table):
    cof = new_table("cof")
    cof.given(
        "add Ann DEX=18", "add Bob DEX=8", "fight start party", "fight next", "effect ann étourdi --for 1r"
    )
    cof.given("fight next")
    assert (turn_of(cof), cof.state().fight.round, cof.sheet("Ann").conditions) == ("Bob", 2, [])
    cof.given("fight next")
    assert turn_of(cof) == "Ann"


@pytest.mark.parametrize("who", ["Gobelin*", "horde"])
@pytest.mark.parametrize("line", ["hurt {} 1", "check {} HA", "fight start {}", "effect {} lent"])
def test_a_pattern_or_a_group_skips_its_dead_and_names_them(flags, who, line):
    flags.given("add Gobelin group=horde --npc --count 3", "set g2 health=dead")
    answer = flags.when(line.format(who))
    assert answer["notices"] == ["Skipped, dead: Gobelin 2."]
    assert {"Gobelin 1", "Gobelin 3"} == {each["who"] for each in answer["events"]} - {None}


def test_the_dead_who_are_named_are_not_skipped(flags):
    flags.given("add Gobelin --npc --count 2", "set g2 health=dead")
    flags.refused("hurt g1,g2 1", "Gobelin 2 is dead")
    flags.given("set Gobelin* health=healthy")
    assert flags.sheet("g2").alive


def test_a_recap_gives_the_old_name(flags):
    flags.given("add Ysa", "session start", "set ysa name=Isabelle", "session end")
    assert "from Ysa to Isabelle" in flags.text("recap")
