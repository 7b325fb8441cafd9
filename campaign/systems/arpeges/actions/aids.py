"""What is settled before a roll: its die, tools, extra actions, points and Motivation."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import N_, _
from campaign.language.words import choose, within
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.character.levels import Level
from campaign.systems.arpeges.character.sheet import MADNESS, MOTIVATION_WORDS, POINTS
from campaign.systems.arpeges.numbers.dice import ACTING, Method, read_method
from events.base import Value
from projections.state import Character

EXTRA_ACTION = -3

_method = cache(read_method)


class Aids(Value, frozen=True):
    """What the GM may add to any roll that a command asks for."""

    die: str | None = None
    tools: tuple[str, ...] = ()
    actions: int = 1
    acting: int = 0
    natural: bool = False
    """Without dice, it is for the GM to grant a natural 10."""
    points: int = 0
    triggered: bool = False
    """Whatever sets off the character's mental wounds is there."""

    def method(self, turn: Turn) -> Method:
        return _method(self.die or turn.setting(rules.DIE))

    def without_points(self) -> "Aids":
        """For the rolls that follow a command's first."""
        return replace(self, points=0)

    def added_to(self, level: Level, hero: Character) -> Level:
        return level.plus(
            actions=EXTRA_ACTION * (within(self.actions, 1, 100) - 1),
            acting=within(self.acting, -ACTING, ACTING),
            points=within(self.points, 0, 100),
            **{MADNESS: -hero.points(MADNESS) if self.triggered else 0},
        )


NO_AIDS = Aids()


def read_motivation(word: str) -> str:
    return choose(word, MOTIVATION_WORDS, N_("“{word}” is not a Motivation."))


def motivation_before(spend: Sequence[str]) -> str | None:
    if len(spend) > 1:
        raise Refused(
            _("Only one point of Motivation counts before a roll."),
            _("Others can re-roll a die afterwards, with `spend WHO MOTIVATION --on last`."),
        )
    return read_motivation(spend[0]) if spend else None


def must_be_possible(turn: Turn, hero: Character, aids: Aids, spend: Sequence[str]) -> None:
    """Refuse now what would otherwise be refused when the roll is made, along with everyone else's."""
    aids.method(turn)
    aids.added_to(Level(), hero)
    motivation = motivation_before(spend)
    for pool, amount in {POINTS: aids.points, **({motivation: 1} if motivation else {})}.items():
        turn.require(
            hero.points(pool) >= amount,
            _("{name} has {left} {pool}, and this takes {amount}.").format(
                name=hero.name, left=hero.points(pool), pool=turn.system.label(pool), amount=amount
            ),
            _("Give more with `award`, or pass over the rule with --force and a --reason."),
        )
