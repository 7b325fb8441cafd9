from tests.campaign.systems.flags.answers import made, roll

STRENGTHS = {
    "Bière morporkaise": 3,
    "Bière naine": 4,
    "Bière de Quatrix": 2,
    "Cherry": 4,
    "Cuvée des Trolls": 4,
    "Frottis de Lancre": 8,
    "Hydromel": 3,
    "Liqueur de chou": 5,
    "Liqueur de youpla": 5,
    "Roi d'Ankh": 4,
    "Rouge de Sto Lat": 3,
    "Whiskey": 5,
}
COMA = "drink Ann whiskey 3 --dice 2,2,2,6,6,6"


def drunk_so_far(table):
    return table.sheet("Ann").values.get("alcohol", 0)


def test_the_table_of_drinks(flags):
    flags.given("add Ann vit=99")
    for drink, strength in STRENGTHS.items():
        before = drunk_so_far(flags)
        flags.given(f'drink Ann "{drink}"')
        assert drunk_so_far(flags) - before == strength
    flags.refused("drink Ann milk", "not a known drink")


def test_example_ruodick_does_not_feel_it_coming(flags):
    flags.given("add Ruodick EN=2", "drink Ruodick morporkaise 3")
    answer = flags.when("drink Ruodick --notice --dice 1,2,3")
    assert [made(answer, field) for field in ("total", "against", "success")] == [[8], [9], [False]]
    assert flags.sheet("Ruodick").conditions == []


def test_example_marlouf_is_drunk_at_the_third_whiskey(flags):
    flags.given("add Marlouf vit=12")
    assert flags.when("drink Marlouf whiskey 2")["rolls"] == []
    assert made(flags.when("drink Marlouf whiskey --dice 4,4,4,3,3,3"), "against") == [15, None]
    assert "drunk" in flags.sheet("Marlouf").conditions


def test_the_drinks_must_pass_maximum_vitality_and_then_each_takes_a_test(flags):
    flags.given("add Ann vit=2/10")
    assert flags.when("drink Ann whiskey 2")["rolls"] == []
    assert made(flags.when("drink Ann 1 2 --dice 5,5,5,5,5,5"), "against") == [11, 12]


def test_the_table_of_drunkenness(flags):
    flags.given("add Ann")
    moods = {"merry": (3, 8), "sulky": (9, 12), "maudlin": (13, 14), "violent": (15, 16), "coma": (17, 18)}
    for mood, bounds in moods.items():
        for total in bounds:
            flags.given(f"drink Ann whiskey 3 --total 5 --total {total}")
            assert flags.sheet("Ann").conditions == ["drunk", mood]
            flags.given("end Ann ivresse")


def test_the_drunk_act_at_minus_two_and_are_tested_no_more(flags):
    flags.given("add Ann")
    assert len(flags.when("drink Ann whiskey 6 --dice 2,2,2,3,3,3")["rolls"]) == 2
    assert (roll(flags, "check Ann CH --dice 3,3,3")["total"], drunk_so_far(flags)) == (7, 30)


def test_a_coma_ends_the_drinking_and_all_else(flags):
    flags.given("add Ann", "drink Ann whiskey 9 --dice 2,2,2,6,6,6")
    assert drunk_so_far(flags) == 15
    flags.refused("check Ann FO", "coma")


def test_a_nights_sleep_clears_everything(flags):
    flags.given("add Ann", "advance 12h", COMA, "sleep Ann")
    assert (flags.sheet("Ann").conditions, drunk_so_far(flags), flags.sheet("Ann").timers) == ([], 0, [])


def test_whoever_stays_up_stays_drunk(flags):
    flags.given("add Ann activity=awake", "drink Ann whiskey 3 --dice 2,2,2,3,3,3", "advance 2d")
    assert "drunk" in flags.sheet("Ann").conditions


def test_nobody_stays_up_through_a_coma(flags):
    flags.given("add Ann activity=awake", COMA, "advance 1d")
    assert flags.sheet("Ann").conditions == []


def test_a_spiked_drink_is_still_secret_in_the_morning(flags):
    flags.given("add Ann", "drink Ann frottis --secret", "advance 1d")
    assert "alcohol" in flags.text("log")
    assert "alcohol" not in flags.text("log --player")
