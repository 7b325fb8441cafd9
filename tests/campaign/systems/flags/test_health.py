import pytest

from tests.campaign.systems.flags.answers import condition, roll


def penalties(table):
    """What is added to a test of AG, of HA and of FO."""
    return [roll(table, f"check Ann {trait} --dice 3,3,3")["total"] - 9 for trait in ("AG", "HA", "FO")]


def test_the_four_states_of_health(flags):
    flags.given("add Ann")
    for loss, state in (
        (5, (5, "healthy")),
        (1, (4, "wounded")),
        (4, (0, "wounded")),
        (1, (-1, "dying")),
        (0, (-1, "dying")),
        (1, (-2, "dead")),
    ):
        flags.given(f"hurt Ann {loss}")
        assert condition(flags, "Ann") == state


def test_no_single_blow_kills(flags):
    flags.given("add Ann", "hurt Ann 500")
    assert condition(flags, "Ann") == (-490, "dying")


def test_back_at_zero_a_new_loss_does_not_kill(flags):
    flags.given("add Ann", "hurt Ann 12", "heal Ann 2", "hurt Ann 3")
    assert condition(flags, "Ann") == (-3, "dying")


def test_healing_stops_at_the_maximum_and_damage_never_heals(flags):
    flags.given("add Ann", "hurt Ann 3", "hurt Ann 1d6-6 --dice 1")
    assert flags.gauge("Ann") == 7
    flags.given("heal Ann 50")
    assert flags.gauge("Ann") == 10


@pytest.mark.parametrize(
    ("zone", "expected"),
    [("jambe-gauche", [-1, 0, 0]), ("bras", [0, -1, 0]), ("torse", [-1, -1, -1]), ("tête", [-2, -2, -2])],
)
def test_the_penalty_of_each_zone(flags, zone, expected):
    flags.given("add Ann", f"hurt Ann 6 --zone {zone}")
    assert penalties(flags) == expected


def test_a_blow_that_leaves_good_health_leaves_no_penalty(flags):
    flags.given("add Ann", "hurt Ann 5 --zone tête", "hurt Ann 1")
    assert penalties(flags) == [0, 0, 0]


def test_a_zone_counts_once_zones_add_up_and_good_health_ends_them(flags):
    flags.given("add Ann", "hurt Ann 6 --zone jg", "hurt Ann 1 --zone jd")
    flags.given("hurt Ann 1 --zone torse", "hurt Ann 1 --zone tête", "heal Ann 3")
    assert penalties(flags) == [-4, -3, -3]
    flags.given("heal Ann 1")
    assert penalties(flags) == [0, 0, 0]


def test_an_attack_leaves_the_penalty_of_its_zone(flags):
    flags.given("add Ann vit=5/10", "add Bob", "attack Bob Ann --dice 4,4,4,2,2,2")
    assert penalties(flags) == [0, -1, 0]


@pytest.mark.parametrize(
    ("keys", "health", "vit"),
    [
        ("vit=10", "wounded", 4),
        ("vit=10", "dying", -1),
        ("vit=-3/10", "wounded", 0),
        ("vit=2/10", "healthy", 5),
        ("vit=3", "wounded", 2),
        ("vit=1/3", "healthy", 3),
    ],
)
def test_setting_the_state_moves_vitality_as_little_as_it_can(flags, keys, health, vit):
    flags.given(f"add Ann {keys}", f"set Ann health={health}")
    assert condition(flags, "Ann") == (vit, health)


def test_the_dead_have_no_timers_and_do_not_act(flags):
    flags.given("add Ann vit=-1/10 water=none food=2", "expose Ann fire --dice 6")
    assert flags.sheet("Ann").timers == []
    flags.refused("check Ann FO", "dead")
