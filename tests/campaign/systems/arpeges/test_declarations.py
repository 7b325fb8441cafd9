"""A change of mind weighs on every action of its round, and a kept wound keeps its rank."""

import pytest


@pytest.fixture
def arpeges(new_table):
    return new_table("arpeges")


def test_a_changed_declaration_costs_one_on_every_action_of_the_round(arpeges):
    arpeges.given("add Ann", "add Bob", "fight start party", "declare ann bob", "declare bob ann")
    arpeges.given("declare ann --as défensive")
    assert [roll["total"] for roll in arpeges.when("check ann,bob cp --dice 5,3,5,3")["rolls"]] == [1, 2]
    arpeges.given("fight end", "fight start party")
    assert arpeges.when("check ann cp --dice 5,3")["rolls"][0]["total"] == 2


def test_keep_pins_the_rank_of_a_wound(arpeges):
    arpeges.given("add Ann")
    [played] = arpeges.when("hurt ann 8 --class masse --dice 5,5")["rolls"]
    before = arpeges.sheet("Ann").gauges
    free = arpeges.when("amend 1 --dry-run -- add Ann cp=-4")["changes"][-1]["rolls"][0]
    assert (free["success"], free["grade"] == played["grade"]) == (played["success"], False)
    arpeges.given("amend 1 --yes --keep all -- add Ann cp=-4")
    assert [arpeges.gauge("Ann", each) for each in ("douleur", "mortalite")] == [
        before[each].value for each in ("douleur", "mortalite")
    ]


@pytest.fixture
def four(arpeges):
    arpeges.given("add Ann", "add Bob", "add Cy", "add Di")
    return arpeges


def attackers(answer):
    return sorted(roll["who"] for roll in answer["rolls"] if roll["purpose"] == "attack")


def test_several_declare_in_one_line_and_each_goes_for_every_target(four):
    four.given("fight start party --surprised ann,bob")
    assert four.text("declare cy,di --as défensive").count("only defends") == 2
    four.given("declare ann,bob cy,di")
    assert attackers(four.when("fight next")) == ["Ann", "Ann", "Bob", "Bob"]


def test_the_surprised_strike_together_as_they_may_alone(four):
    four.given("fight start party --surprised ann,bob")
    assert attackers(four.when("attack ann,bob cy")) == ["Ann", "Bob"]


def test_whoever_leaves_the_fight_gives_up_the_attack_that_they_declared(four):
    four.given("fight start party", "declare ann bob", "declare cy di", "fight leave ann")
    assert attackers(four.when("fight next")) == ["Cy"]


def test_the_end_of_a_fight_leaves_the_declarations_of_another_group(four):
    four.given("split town ann,bob", "fight start party", "declare cy di")
    four.given("switch town", "fight start party", "fight end", "switch main")
    assert attackers(four.when("fight next")) == ["Cy"]
