import pytest

from tests.campaign.systems.flags.answers import events, made, successes, totals

FEEBLE = "2,1,2"
"""A defence that stops nothing."""


def order(table):
    state = table.state()
    return [state.characters[fighter.id].name for fighter in state.fight.fighters]


def current(table):
    state = table.state()
    return state.characters[state.fight.current].name


def told(answer):
    [event] = events(answer, "outcome_reached")
    return {"what": event["what"], **event["facts"]}


def test_example_initiative_in_the_alley(flags):
    flags.given(
        "add Ann weapon:Épée=2", "add Quick --npc weapon:Couteau=1", "add Slow --npc weapon:Couteau=1"
    )
    assert totals(flags.when("fight start Ann Quick Slow --dice 3,4,4,4,5,5,2,2,3")) == [11, 14, 7]
    assert order(flags) == ["Quick", "Ann", "Slow"]


@pytest.mark.parametrize(
    ("keys", "options", "bonus"),
    [
        ("weapon:Épée=2 INI=3", "", 3),
        ("weapon:Fronde=1", "", 2),
        ("weapon:Arc-elfique=1", "", 2),
        ("", "", 1),
        ("weapon:Épée=2", "--favoured Ann", 1),
        ("weapon:Épée=2", "--surprised Ann", -3),
        ("weapon:Épée=2 vit=4/10", "", -2),
    ],
)
def test_the_table_of_initiative(flags, keys, options, bonus):
    flags.given(f"add Ann {keys}")
    assert totals(flags.when(f"fight start Ann {options} --dice 3,3,3")) == [9 + bonus]


def test_a_tie_in_initiative_goes_to_the_bonus_and_then_to_the_sixes(flags):
    flags.given("add Ann", "add Bob", "add Cyd INI=1", "fight start party --dice 3,3,4,6,2,2,3,3,3")
    assert order(flags) == ["Cyd", "Bob", "Ann"]


def test_only_a_fighter_can_be_favoured(flags):
    flags.given("add Ann", "add Bob")
    flags.refused("fight start Ann --favoured Bob", "not in the fight")


def test_the_order_holds_from_turn_to_turn_and_a_turn_is_five_seconds(flags):
    flags.given("add Ann", "add Bob", "fight start party --dice 2,2,2,5,5,5", "fight next")
    assert (current(flags), flags.now) == ("Ann", 0)
    assert flags.when("fight next")["rolls"] == []
    assert (current(flags), flags.now) == ("Bob", 5)


def test_the_surprised_do_not_strike_in_the_first_turn(flags):
    flags.given("add Ann", "add Bob", "fight start party --surprised Ann --dice 6,6,5,2,2,2")
    assert current(flags) == "Bob"
    flags.refused("attack Ann Bob", "surprised")
    flags.given("attack Bob Ann --dice 2,2,2,5,5,5")
    assert (current(flags), flags.now) == ("Ann", 5)


@pytest.mark.parametrize(("dice", "scores"), [("6,6,5,1,1,2", [21, 7]), ("1,2,2,1,2,2", [9, 8])])
def test_example_the_sword_lands_on_the_higher_total(flags, dice, scores):
    flags.given("add Ann HA=1 Escrime=3 weapon:Épée=0", "add Bob Esquive=3")
    answer = flags.when(f"attack Ann Bob --dice {dice}")
    assert (totals(answer), told(answer)["what"]) == (scores, "hit")


@pytest.mark.parametrize(
    ("options", "lands"),
    [
        ("--bonus -1 --dice 4,4,3,6,2,2", True),
        ("--dice 3,3,3,6,2,2", False),
        ("--dice 1,1,6,2,2,2", True),
        ("--dice 6,6,1,5,5,4", False),
    ],
)
def test_an_attack_wins_ties_and_ignores_doubles(flags, options, lands):
    flags.given("add Ann", "add Bob")
    assert successes(flags.when(f"attack Ann Bob {options}")) == [lands, not lands]


def test_what_each_attack_and_each_defence_adds(flags):
    keys = "HA=1 AG=2 PE=3 Escrime=6 Bagarre=3 combat-à-distance=6 shield=yes vit=99"
    flags.given(*(f"add {who} {keys} weapon:Épée=0 weapon:Fronde=0 weapon:Lance=0" for who in ("Ann", "Bob")))
    for options, attack, defence in (
        ("", 1 + 6, 2),
        ("--with none", 2 + 3, 2),
        ("--with fronde", 3 + 6, 2),
        ("--with lance --defence parade", 1 + 6, 1 + 6),
        ("--with lance --distance 20 --defence bouclier", 3 + 6, 1 + 6 + 3),
    ):
        assert totals(flags.when(f"attack Ann Bob {options} --dice 3,3,3,3,3,3")) == [9 + attack, 9 + defence]


def test_whoever_cannot_or_will_not_defend_is_hit(flags):
    flags.given("add Ann", "add Bob", "add Cyd", "effect Cyd coma")
    assert successes(flags.when("attack Ann Bob --defence none --dice 1,2,2")) == [True]
    assert made(flags.when("attack Ann Cyd --dice 1,2,2"), "purpose") == ["attack"]


@pytest.mark.parametrize("choice", ["--assign 3,1,4", ""])
def test_example_the_zombie_is_hit_in_the_left_arm(flags, choice):
    flags.given("add Warrior HA=2 Escrime=6 weapon:Épée=3", "add Zombie --npc AG=-1")
    answer = flags.when(f"attack Warrior Zombie --dice 1,3,4,5,5,5 {choice}")
    assert (totals(answer), told(answer)["zone"]) == ([16, 14], "left_arm")
    assert flags.gauge("Zombie") == 10 - (2 + 3)


def test_the_tables_of_the_aiming_and_damage_dice(flags):
    flags.given("add Ann", "add Bob vit=99")
    zones = ("left_leg", "right_leg", "left_arm", "right_arm", "torso", "head")
    for face, zone, damage in zip(range(1, 7), zones, (0, 1, 1, 2, 3, 4), strict=True):
        before = flags.gauge("Bob")
        answer = flags.when(f"attack Ann Bob --defence none --dice {face},{face},{face}")
        assert (told(answer)["zone"], before - flags.gauge("Bob")) == (zone, damage)


@pytest.mark.parametrize(("assign", "what", "vit"), [("5,4,3", "hit", 7), ("5,3,4", "stopped", 10)])
def test_the_piercing_die_must_reach_the_armour(flags, assign, what, vit):
    flags.given("add Ann weapon:Épée=2", "add Bob armour=mailles")
    answer = flags.when(f"attack Ann Bob --dice 3,4,5,{FEEBLE} --assign {assign}")
    assert (told(answer)["what"], flags.gauge("Bob")) == (what, vit)


def test_by_default_the_blow_finds_the_gap_in_the_armour(flags):
    flags.given("add Ann", "add Bob armour=métal armour:bras-gauche=aucune")
    hit = told(flags.when(f"attack Ann Bob --dice 2,3,6,{FEEBLE}"))
    assert (hit["aim"], hit["pierce"], hit["damage"], flags.gauge("Bob")) == (3, 2, 6, 6)


def test_a_poor_weapon_never_heals(flags):
    flags.given("add Ann weapon:Plume=-5", "add Bob vit=7/10", f"attack Ann Bob --dice 4,4,4,{FEEBLE}")
    assert flags.gauge("Bob") == 7


RANGES = {
    "Arbalète légère": 40,
    "Arbalète lourde": 80,
    "Arc court": 90,
    "Arc composite": 130,
    "Arc long": 110,
    "Bola": 20,
    "Boomerang": 50,
    "Couteau": 10,
    "Fronde": 100,
    "Harpon": 10,
    "Javelot": 50,
    "Lance": 50,
    "Sarbacane": 10,
    "Longbow": 110,
}


def test_the_table_of_ranges(flags):
    flags.given("add Ann " + " ".join(f'"weapon:{weapon}=0"' for weapon in RANGES), "add Bob vit=99")
    for weapon, metres in RANGES.items():
        shot = f'attack Ann Bob --with "{weapon}" --dice 3,3,3,{FEEBLE} --distance'
        assert successes(flags.when(f"{shot} {metres}"))[0]
        flags.refused(f"{shot} {metres + 1}", f"beyond {metres} m")


def test_a_range_on_the_sheet_outranks_the_table(flags):
    flags.given("add Ann weapon:Fronde=0 range:Fronde=30m", "add Bob")
    flags.refused("attack Ann Bob --distance 31", "beyond 30 m")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--defence shield", "no shield"),
        ("--defence parry", "cannot parry"),
        ("--defence prayer", "not a defence"),
        ("--with none --distance 5", "Bare hands"),
        ("--assign 9 --dice 2,2,2,6,6,6", "three faces"),
        (f"--assign 6,6,6 --dice 3,4,5,{FEEBLE}", "show 3, 4, 5"),
        ("--assign 6,6,6 --total Ann=12 --total Bob=5", "add up to 12"),
    ],
)
def test_an_attack_that_cannot_be(flags, options, cause):
    flags.given("add Ann weapon:Fronde=1", "add Bob")
    flags.refused(f"attack Ann Bob {options}", cause)
