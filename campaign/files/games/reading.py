"""From the text of a game's file to the game, or to a refusal that names the line and the key at fault."""

import re
from functools import partial

from msgspec.structs import replace

from campaign import systems
from campaign.calendar.durations import HOUR
from campaign.files.games import sections
from campaign.files.games.checking import checked
from campaign.files.games.sections import each, needed, section, span
from campaign.files.homebrew.keys import Keys, as_text
from campaign.files.homebrew.reading import naming_lines, take_book
from campaign.files.homebrew.sections import ReadLine, Sections
from campaign.files.toml_source import TomlSource
from campaign.homebrew.games.model import AttackSection, Dying, Game, GaugeSection, TestSection
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import normalise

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


def read_game(text: str, stem: str, read_line: ReadLine) -> Game:
    """`stem` is the title of a game that gives none."""
    source = TomlSource(text, _("`systems percentile` prints a game to start from."))
    with naming_lines(source):
        keys = Keys(source.document)
        game = keys.take("game", section(partial(_heading, stem=stem)), _heading(Keys({}), stem))
        shared = Sections(read_line, game.round)
        lined = sections.WithLines(shared)
        gauges = keys.take("gauge", each(sections.gauge, "max"), game.gauges) or game.gauges
        life = gauges[0].name
        health = keys.take(
            "health", section(partial(sections.health, life=life)), sections.health(Keys({}), life)
        )
        game = replace(
            game,
            attributes=keys.take("attribute", each(sections.attribute, "average"), game.attributes),
            skills=keys.take("skill", each(sections.skill, "base"), game.skills),
            gauges=gauges,
            values=keys.take("value", each(sections.derived, "is"), game.values),
            uses=keys.take("spend", each(lined.use), game.uses),
            initiative=keys.take("fight", section(sections.initiative), game.initiative),
            attack=keys.take("attack", section(sections.attack), AttackSection()),
            health=health,
            dying=keys.take("dying", section(lined.dying), Dying()),
            recovery=keys.take("recovery", section(sections.recovery), None),
            care=keys.take("care", section(lined.care), None),
            thirst=keys.take("thirst", section(lined.privation), None),
            hunger=keys.take("hunger", section(lined.privation), None),
            experience=keys.take("experience", section(partial(sections.progress, of_course=False)), None),
            course=keys.take("course", section(partial(sections.progress, of_course=True)), None),
            improvement=keys.take("improve", section(sections.improvement), None),
            labels=keys.take("labels", section(sections.labels), game.labels),
            book=replace(take_book(keys, shared), source=text),
        )
        grades, test = (
            keys.take("grade", each(lined.grade, "if"), game.test.grades),
            keys.take("test", section(sections.test), None),
        )
        opposed = partial(sections.opposed, kind=test.kind if test else "sum")
        game = replace(game, opposed=keys.take("opposed", section(opposed), opposed(Keys({}))))
        test = test or needed(keys, "test", section(sections.test), '[test] roll = "2d6"')
        keys.close()
        return checked(replace(game, test=replace(test, grades=grades)))
