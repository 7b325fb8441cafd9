import pytest


def hurt(table, who):
    return [
        event["who"] for event in table.when(f"hurt {who} 1")["events"] if event["type"] == "damage_taken"
    ]


def test_any_apostrophe_is_the_same_character(flags):
    flags.given("add d’Artagnan")
    flags.refused("add d'Artagnan", "already")
    assert hurt(flags, "D'ARTAGNAN") == hurt(flags, "artagnan") == ["d’Artagnan"]


def test_an_exact_name_wins_over_a_prefix(flags):
    flags.given("add Daniel", "add Dan")
    assert (hurt(flags, "Dan"), hurt(flags, "dani")) == (["Dan"], ["Daniel"])
    flags.refused("hurt da 1", "Daniel, Dan")


def test_skills_sort_as_in_a_dictionary(flags):
    flags.given("add Ann Zoologie=3 skill:Escalade=3 skill:Équitation=3")
    assert list(flags.sheet("Ann").skills) == ["Équitation", "Escalade", "Zoologie"]


def test_lists_patterns_groups_and_numbers(flags):
    flags.given(
        "add Œdipe",
        "add Ysa",
        "add Bandit --count 3 --npc",
        "add Bandit --count 8 --npc",
        "set ysa,b2 group=Ville",
    )
    assert hurt(flags, "oedipe,b1") == ["Œdipe", "Bandit 1"]
    assert hurt(flags, "ville") == ["Ysa", "Bandit 2"]
    assert hurt(flags, "groupe") == ["Œdipe", "Ysa"]
    assert (len(hurt(flags, "Bandit*")), hurt(flags, "b11")) == (11, ["Bandit 11"])


def test_a_command_on_the_party_says_whom_it_skipped(flags):
    flags.given("add Ann", "add Bob away=yes", "add Cyd health=dead")
    assert hurt(flags, "party") == ["Ann"]
    assert flags.warnings == ["Skipped, dead or away: Bob, Cyd."]


def test_the_retired_keep_their_history_and_free_their_name(flags):
    flags.given("add Ann FO=2", "retire ann")
    assert (flags.sheet("Ann").retired, flags.when("status")["characters"]) == (True, [])
    flags.refused("hurt ann 1", "retired")
    flags.given("add Ann")
    assert flags.sheet("Ann").attributes["fo"] == 0


@pytest.mark.parametrize(
    ("line", "suggestion", "cause"),
    [
        ("hurt Wolfgnag 1", "Wolfgang", "Nobody is called “Wolfgnag”"),
        (
            "check wolf HA demolitoin",
            "Démolition",
            "“demolitoin” is not an attribute or a skill of this campaign",
        ),
        ("set wolf Escrim=3", "Escrime", "A sheet has no “Escrim”"),
        ("set wolf activity=repo", "repos", "“repo” is not known here"),
        ("attack wolf wolf2 --with eppee", "Épée", "There is no weapon called “eppee” on that sheet"),
        ("spend wolf narr", "nar", "There is no pool called “narr”"),
        ("rule upkep=2", "upkeep", "There is no setting called “upkep”"),
    ],
)
def test_an_unknown_word_is_refused_with_the_nearest(flags, line, suggestion, cause):
    flags.given("add Wolfgang weapon:Épée=1", "add Wolf2", "set wolfgang name=Wolfgang")
    assert suggestion in flags.refused(line.replace("wolf ", "wolfg ", 1), cause).hint


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("party", "“party” already has a meaning"),
        ("table", "“table” already has a meaning"),
        ('"#3"', "“#3” cannot be a name"),
        ('" "', "“” cannot be a name"),
        ('"a\x1b[31m"', "” cannot be a name"),
    ],
)
def test_some_words_cannot_be_names(flags, name, cause):
    assert flags.refused(f"add {name}", cause).exit_code == 1
