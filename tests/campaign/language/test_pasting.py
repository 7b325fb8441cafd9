"""A command in a hint can be pasted."""

import re
import shlex

import pytest

from campaign.language.i18n import _
from campaign.language.pasting import quoted
from cli.parser import lines


@pytest.mark.parametrize(
    "word", ["Ann", "Gobelin 2", "d'Artagnan", "Gob*", 'Jo "le Fou"', "$igne", "a;b", "#1", ""]
)
def test_play_and_a_shell_read_the_same_word(word):
    assert (
        lines.split(f"set {quoted(word)} x")
        == shlex.split(f"set {quoted(word)} x", comments=True)
        == ["set", word, "x"]
    )


def test_only_the_words_of_a_command_are_quoted():
    message = _(
        '{name} has none: `set {name} tool:{word}=+2`, `set {name} "pair:{word}=ag"`, or `{command} --help`.'
    )
    assert message.format(name="Ann Lee", word="pied de biche", command="campaign set") == (
        'Ann Lee has none: `set "Ann Lee" "tool:pied de biche=+2"`, `set "Ann Lee" "pair:pied de biche=ag"`, '
        "or `campaign set --help`."
    )


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_hint_for_someone_who_is_away_brings_them_back(flags, language):
    flags.given('add "Gobelin gris"', "set gobelin away=yes")
    hint = flags.refused(f"check gobelin HA --lang {language}", "Gobelin gris").hint
    flags.given(re.search("`(.*?)`", hint)[1], "check gobelin HA")
    assert all(hero.present for hero in flags.state().cast())
