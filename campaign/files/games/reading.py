"""From the text of a game's file to the game, or to a refusal that names the line and the key of each fault."""

import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from campaign import systems
from campaign.calendar.durations import HOUR
from campaign.files.games import sections
from campaign.files.games.checking import checked
from campaign.files.games.sections import each, span
from campaign.files.homebrew.keys import Keys, as_text, section
from campaign.files.homebrew.reading import naming_lines, take_book
from campaign.files.homebrew.sections import ReadLine, Sections
from campaign.files.toml_source import TomlSource
from campaign.homebrew.games.model import AttackSection, Dying, Game, GaugeSection, TestSection
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import normalise

T = TypeVar("T")

BLANK = Game(
    name="blank",
    title="blank",
    test=TestSection(roll="1", against="1"),
    gauges=(GaugeSection(name="hp", maximum="10"),),
)
"""All games that are files have the same commands, so the lines of any can be read in a campaign of this one."""


def _name(word: str) -> str:
    """What programs call it. It is never that of a game written in Python."""
    name = re.sub(r"[^\w]+", "", normalise(word))[:40] or "game"
    return f"{name}-file" if name in systems.IN_PYTHON else name


def _heading(keys: Keys, stem: str) -> Game:
    title = keys.take("title", lambda value: clean_name(as_text(value)), stem)
    return replace(
        BLANK,
        name=_name(keys.take("name", as_text, title)),
        title=title,
        round=keys.take("round", span, 6),
        short_rest=keys.take("short_rest", span, HOUR),
    )


def _or_usual(keys: Keys, key: str, read: Callable[[Keys], T]) -> T:
    """A section that is left out reads as an empty one."""
    return keys.take(key, section(read), section(read)({}))


def _game(keys: Keys, stem: str, read_line: ReadLine) -> Game:
    game = _or_usual(keys, "game", partial(_heading, stem=stem))
    shared = Sections(read_line, game.round)
    lined = sections.WithLines(shared)
    gauges = keys.take("gauge", each(sections.gauge, "max"), game.gauges) or game.gauges
    test = keys.need("test", section(sections.test), game.test, '[test] roll = "2d6"')
    return replace(
        game,
        attributes=keys.take("attribute", each(sections.attribute, "average"), game.attributes),
        skills=keys.take("skill", each(sections.skill, "base"), game.skills),
        gauges=gauges,
        values=keys.take("value", each(sections.derived, "is"), game.values),
        test=replace(test, grades=keys.take("grade", each(lined.grade, "if"), game.test.grades)),
        opposed=_or_usual(keys, "opposed", partial(sections.opposed, kind=test.kind)),
        uses=keys.take("spend", each(lined.use), game.uses),
        initiative=keys.take("fight", section(sections.initiative), game.initiative),
        attack=keys.take("attack", section(sections.attack), AttackSection()),
        health=_or_usual(keys, "health", partial(sections.health, life=gauges[0].name)),
        dying=keys.take("dying", section(lined.dying), Dying()),
        recovery=keys.take("recovery", section(sections.recovery), None),
        care=keys.take("care", section(lined.care), None),
        thirst=keys.take("thirst", section(lined.privation), None),
        hunger=keys.take("hunger", section(lined.privation), None),
        experience=keys.take("experience", section(partial(sections.progress, of_course=False)), None),
        course=keys.take("course", section(partial(sections.progress, of_course=True)), None),
        improvement=keys.take("improve", section(sections.improvement), None),
        labels=keys.take("labels", section(sections.labels), game.labels),
        book=take_book(keys, shared),
    )


def read_game(text: str, stem: str, read_line: ReadLine) -> Game:
    """`stem` is the title of a game that gives none."""
    source = TomlSource(text, _("`systems percentile` prints a game to start from."))
    with naming_lines(source):
        game = section(lambda keys: _game(keys, stem, read_line))(source.document)
        return checked(replace(game, book=replace(game.book, source=text)))
