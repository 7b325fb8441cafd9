from campaign.files.homebrew.reading import example_text
from tests.cli.shell.test_completing import offered


def test_the_tables_own_words_are_offered(flags):
    flags.brew(example_text())
    flags.given("add Ann", "add Bob")
    expected = {
        "use ann so": ["Soin"],
        "use ann Soin b": ["Bob"],
        "draw de": ["Désert"],
        "spend ann bag": ["Baguette"],
        "set ann bag": ["Bagarre=", "Baguette="],
        "set ann refill:bag": ["refill:Baguette="],
        "effect ann incu": ["Incubation"],
        "advance --until n": ["next"],
    }
    assert {line: sorted(offered(flags, line)) for line in expected} == expected
