"""Money typed and shown in the table's coins."""

import pytest

COINS = 'rule coins="(pp=1000) po=100 pa=10 pc=1"'


@pytest.mark.parametrize(
    ("typed", "copper"),
    [
        ("money 2po5pa", 250),
        ("2,5 po", 250),
        ("argent 2 po 5 pa 3 pc", 253),
        ("2PO 5pa", 250),
        ("1pp", 1000),
        ("money 30", 30),
        ("2 pc", 2),
        ("2d6 po 3 pa --dice 1,2", 330),
    ],
)
def test_a_sum_is_kept_in_the_smallest_coin(cof, typed, copper):
    cof.given(COINS, "add Ann", f"award ann {typed}")
    assert cof.gauge("ann", "money") == copper


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("award ann money 0,5 pc", "not a whole number of pc"),
        ("award ann money 2pz", "no coin called"),
        ("award ann money 1,000 po", "thousands or decimals"),
        ("spend ann 2 po", "Ann has 1 po 5 pa, and this takes 2 po"),
        ("rule coins=po=100", "No coin is worth 1"),
        ("rule coins=gold", "not a coin and its worth"),
    ],
)
def test_a_doubtful_sum_is_refused(cof, line, cause):
    cof.given(COINS, "add Ann money=1,5 po")
    cof.refused(line, cause)


def test_coins_work_wherever_money_is_typed(cof):
    cof.given(COINS, "add Ann money=2 po 5 pa FOR=12", "set ann money-=5pa", "rule upkeep=2 pa")
    cof.given("work ann forge --wage 1 po --for 2d", "advance 2d")
    assert cof.gauge("ann", "money") == 200 + 2 * 100 - 2 * 20
    for line in ("status", "sheet ann", "why ann money", "recap", "forecast 1s --trials 2 --workers 1"):
        assert "3 po 6 pa" in cof.text(line), line
    assert "3 po 6 pa" in cof.text("sheet ann --html")
    assert cof.when("status")["coins"] == {"pp": 1000, "po": 100, "pa": 10, "pc": 1}


def test_a_game_keeps_its_own_pc(cof):
    cof.given(COINS, "add Ann money=9", "spend ann pc 1")
    assert (cof.gauge("ann", "pc"), cof.gauge("ann", "money")) == (2, 9)


def test_sums_that_are_there_stay_and_the_answer_says_how_to_convert_them(flags):
    flags.given("add Ann money=30")
    flags.text(COINS)
    assert flags.gauge("ann", "money") == 30
    assert "30 is 3 pa" in flags.warnings[0]
    flags.given(flags.warnings[1].split("`")[1].replace("WHO", "party"))
    assert flags.gauge("ann", "money") == 3000


def test_crafting_takes_as_long_in_coins_as_in_gold(dagger):
    dagger.given("add Ann money=400", "project ann Cuirasse --price 400")
    length = dagger.sheet("ann").agenda[0].length
    dagger.given(COINS, "add Bob money=400po", "project bob Cuirasse --price 400 po")
    assert (dagger.sheet("bob").agenda[0].length, dagger.gauge("bob", "money")) == (length, 20_000)


def test_columns_of_coins_make_one_purse(cof, tmp_path):
    path = tmp_path / "party.csv"
    path.write_text("nom;PO;pa;pc\nAnn;3;4;2\n")
    cof.given(COINS, f"add --from {path}")
    assert (cof.gauge("ann", "money"), cof.gauge("ann", "pc")) == (340, 2)


def test_an_action_costs_coins(cof, tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text('[action.Bain]\ncost = { money = "5 pa" }\ndo = ["heal self 1"]\n')
    cof.given(COINS, "add Ann money=1po", f"homebrew {path}", "use ann bain")
    assert cof.gauge("ann", "money") == 50
