"""From each section that only a game has to its rule. What the words mean is `checking`'s to say."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeVar

from campaign.calendar.durations import parse_duration
from campaign.engine import lengths
from campaign.engine.system import TestKind
from campaign.files.homebrew.keys import (
    Keys,
    as_flag,
    as_list,
    as_pairs,
    as_table,
    as_text,
    each_named,
    section,
)
from campaign.files.homebrew.sections import Sections
from campaign.homebrew.book import ADVANTAGE, ALL, Pairs
from campaign.homebrew.counters import ALL_WORDS
from campaign.homebrew.games import model
from campaign.language.i18n import LANGUAGES, _
from campaign.language.words import choose, find, normalise, number, spellings

T = TypeVar("T")
W = TypeVar("W", bound=str)

_KINDS: dict[TestKind, str] = {"sum": "sum somme", "under": "under sous", "pool": "pool réserve"}
_RESULTS: dict[Literal["success", "failure"], str] = {
    "success": "success réussite",
    "failure": "failure échec",
}
_RAISES: dict[Literal["success", "failure", "always"], str] = {
    "success": _RESULTS["success"],
    "failure": _RESULTS["failure"],
    "always": "always toujours",
}
_A_ROUND = ("round", "1round", "1r", "tour", "1tour")


def each(read: Callable[[str, Keys], T], bare: str = "") -> Callable[[object], tuple[T, ...]]:
    """Named things. One that needs only the key `bare` may be `NAME = value`, and a list gives names alone."""

    def one(name: str, value: object) -> T:
        return section(partial(read, name))({bare: value} if bare and not isinstance(value, dict) else value)

    def read_all(value: object) -> tuple[T, ...]:
        listed = bare and isinstance(value, list)
        items = [(as_text(name), {}) for name in as_list(value)] if listed else as_table(value).items()
        return each_named(items, one)

    return read_all


def _whole(value: object) -> int:
    return number(as_text(value), -(10**6), 10**6)


def _texts(value: object) -> tuple[str, ...]:
    return tuple(map(as_text, as_list(value)))


def _pairs(value: object) -> Pairs:
    return tuple(as_pairs(value))


def _word(words: dict[W, str]) -> Callable[[object], W]:
    return lambda value: choose(as_text(value), spellings(words))


def span(value: object) -> int:
    return lengths.span(parse_duration(as_text(value)))


def attribute(name: str, keys: Keys) -> model.AttributeSection:
    return model.AttributeSection(
        name=name,
        also=keys.take("also", _texts, ()),
        average=keys.take("average", _whole, 0),
        least=keys.take("min", _whole, -1000),
        most=keys.take("max", _whole, 1000),
    )


def skill(name: str, keys: Keys) -> model.Skill:
    return model.Skill(
        name=name,
        also=keys.take("also", _texts, ()),
        base=keys.take("base", as_text, ""),
        attribute=keys.take("attribute", as_text, ""),
        save=keys.take("save", as_flag, False),
    )


def gauge(name: str, keys: Keys) -> model.GaugeSection:
    return model.GaugeSection(
        name=name,
        also=keys.take("also", _texts, ()),
        maximum=keys.take("max", as_text, ""),
        start=keys.take("start", as_text, ""),
        least=keys.take("min", _whole, None),
    )


def derived(name: str, keys: Keys) -> model.Derived:
    return model.Derived(name=name, also=keys.take("also", _texts, ()), formula=keys.take("is", as_text, "0"))


def test(keys: Keys) -> model.TestSection:
    kind: TestKind = keys.take("kind", _word(_KINDS), "sum")
    usual = {"under": "{value}", "pool": "1"}.get(kind)
    return model.TestSection(
        kind=kind,
        roll=keys.need("roll", as_text, "", 'roll = "2d6"'),
        advantage=keys.take("advantage", as_text, ""),
        disadvantage=keys.take("disadvantage", as_text, ""),
        against=keys.take("against", as_text, usual)
        if usual
        else keys.need("against", as_text, "", "against = 7"),
        difficulties=keys.take("difficulties", _pairs, ()),
        attribute=keys.take("attribute", as_text, "{score}"),
        skill=keys.take("skill", as_text, "{rank}"),
        unskilled=keys.take("unskilled", as_text, "0"),
        modifiers=keys.take("modifiers", _pairs, ()),
        worth=keys.take("worth", as_text, ""),
        traits=keys.take("traits", _whole, 0),
    )


def opposed(keys: Keys, kind: TestKind) -> model.Opposed:
    """Of two who roll under a value, the one who succeeds with the better grade wins, and then the abler.

    A pool wins nothing without a success, not even a tie.
    """
    under = kind == "under"
    return model.Opposed(
        rank=keys.take("rank", _texts, ("{grade}", "{value}") if under else ("{total}",)),
        needs=keys.take("needs", as_text, {"under": "{success}", "pool": "{total} > 0"}.get(kind, "1")),
    )


def initiative(keys: Keys) -> tuple[str, ...]:
    return keys.take("initiative", _texts, ())


def attack(keys: Keys) -> model.AttackSection:
    return model.AttackSection(
        traits=keys.take("test", as_text, ""),
        defence=keys.take("defence", as_text, ""),
        against=keys.take("against", as_text, ""),
        wins_ties=keys.take("wins_ties", as_flag, True),
        modifiers=keys.take("modifiers", _pairs, ()),
        unarmed=keys.take("unarmed", as_text, "1"),
        damage=keys.take("damage", as_text, "{weapon}"),
        soak=keys.take("soak", as_text, ""),
    )


def health(keys: Keys, life: str) -> model.HealthSection:
    life = keys.take("gauge", as_text, life)
    return model.HealthSection(
        gauge=life,
        buffer=keys.take("buffer", as_text, ""),
        wounded=keys.take("wounded", as_text, f"{{{life}}} < {{{life}.max}}"),
        dying=keys.take("dying", as_text, f"{{{life}}} <= 0"),
        dead=keys.take("dead", as_text, ""),
        fatal=keys.take("fatal", as_text, ""),
        conditions=keys.take("conditions", _pairs, ()),
        unable=keys.take("unable", _texts, ("dying",)),
    )


def recovery(keys: Keys) -> model.Recovery:
    return model.Recovery(
        amount=keys.take("amount", as_text, "1"), condition=keys.take("if", as_text, "not {dying}")
    )


def progress(keys: Keys, *, of_course: bool) -> model.LearningSection:
    return model.LearningSection(
        becomes=keys.take("becomes", as_text, "{rank} + 1"),
        raises=keys.take("raises", _word(_RAISES), "always"),
        against=keys.take("against", as_text, ""),
        most=keys.take("max", _whole, 1000),
        mark="" if of_course else keys.take("mark", as_text, ""),
        teacher=keys.take("teacher", as_flag, True) if of_course else True,
    )


def improvement(keys: Keys) -> model.Improvement:
    return model.Improvement(
        pool=keys.take("pool", as_text, "xp"),
        skill=keys.take("skill", as_text, ""),
        attribute=keys.take("attribute", as_text, ""),
        step=keys.take("step", lambda value: number(as_text(value), 1, 1000), 1),
        most=keys.take("max", _whole, 1000),
    )


def labels(keys: Keys) -> tuple[tuple[str, Pairs], ...]:
    found = ((code, keys.take(code, _pairs, Pairs())) for code in LANGUAGES)
    return tuple(each for each in found if each[1])


class WithLines:
    """The sections that hold command lines."""

    def __init__(self, sections: Sections) -> None:
        self._sections = sections

    def grade(self, name: str, keys: Keys) -> model.Grade:
        return model.Grade(
            name=name,
            result=keys.take("result", _word(_RESULTS), ""),
            level=keys.take("level", _whole, None),
            doubles=keys.take("doubles", as_flag, False),
            do=keys.take("do", self._sections.lines, ()),
            condition=keys.need("if", as_text, "", 'if = "{total} >= 10"'),
        )

    def use(self, name: str, keys: Keys) -> model.SpendSection:
        adds, reroll = keys.take("adds", as_text, ""), keys.take("reroll", as_text, "")
        found = model.SpendSection(
            name=name,
            pool=keys.take("pool", as_text, ""),
            cost=keys.take("cost", as_text, "{amount}"),
            condition=keys.take("if", as_text, "1"),
            before=keys.take("before", as_flag, False),
            adds=ADVANTAGE if find(adds, (ADVANTAGE, "avantage")) else adds,
            reroll=ALL if find(reroll, ALL_WORDS) else reroll,
            do=keys.take("do", self._sections.lines, ()),
        )
        fits = (
            (adds and found.pool and not reroll)
            if found.before
            else (adds or reroll) and found.adds != ADVANTAGE
        )
        if not fits:
            keys.lacks(
                _("This does not say what the point does."),
                _(
                    "After a roll, give `adds` or `reroll`. "
                    'Before one, give `pool` and `adds`, which may be "advantage".'
                ),
            )
        return found

    def dying(self, keys: Keys) -> model.Dying:
        return model.Dying(
            every=keys.take(
                "every", lambda value: -1 if normalise(as_text(value)) in _A_ROUND else span(value), 0
            ),
            until=keys.take("until", as_text, ""),
            hurt=keys.take("hurt", self._sections.lines, ()),
            recovered=keys.take("recovered", self._sections.lines, ()),
            body=self._sections.body(keys),
        )

    def care(self, keys: Keys) -> model.Care:
        return model.Care(once=keys.take("once", as_flag, False), body=self._sections.body(keys))

    def privation(self, keys: Keys) -> model.Privation:
        body, every = self._sections.body(keys), keys.take("every", span, 0)
        after = keys.need("after", span, 0, 'after = "3d"')
        return model.Privation(after=after, every=every or after, body=body)
