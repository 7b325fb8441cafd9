"""`contest`: two tests or more, of which the best wins."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.commands import actions
from campaign.commands.actions import Odds
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.sheet.traits import must_be_able
from campaign.systems.potter import rules
from campaign.systems.potter.aids import aids, magic_dice
from campaign.systems.potter.testing import Cast, DicePool, cast, difficulty, named_pool
from events.values import Modifier
from projections.state import Character


class Standing(NamedTuple):
    """Compared field by field, in the order of the book's tie-break."""

    successes: int
    skill: int
    attribute: int
    faces: tuple[int, ...]
    """How many 6s, 5s and so on. Empty when the faces are not known."""


def standing(hero: Character, pool: DicePool, successes: int, faces: Sequence[int] = ()) -> Standing:
    counts = tuple(faces.count(face) for face in range(6, 0, -1)) if faces else ()
    return Standing(successes, hero.skills.get(pool.skill or "", 0), hero.attributes[pool.attribute], counts)


def beats(mine: Standing, theirs: Standing) -> bool:
    """A roll without a success always fails, so it wins no tie."""
    compared = len(mine) if mine.faces and theirs.faces else -1
    return mine.successes > 0 and mine[:compared] > theirs[:compared]


def _is_beaten(own: Cast, casts: Sequence[Cast]) -> bool:
    return any(beats(_standing_of(each), _standing_of(own)) for each in casts)


def _standing_of(dice: Cast) -> Standing:
    return standing(dice.hero, dice.pool, dice.successes, dice.faces)


def _wins(own: Cast, casts: Sequence[Cast]) -> bool:
    if not own.successes or any(each.throw.outcome for each in casts):
        return False
    return all(beats(_standing_of(own), _standing_of(each)) for each in casts if each is not own)


class Contest(actions.Contest, frozen=True):
    vs: str | None = None
    magic: int = 0
    prepared: bool = False
    helpers: int = 0
    take_time: bool = False
    other_magic: int = 0

    def _own_pool(self, turn: Turn, hero: Character) -> DicePool:
        return named_pool(
            turn, hero, self.traits, *aids(self), magic=magic_dice(turn, self.spend, self.magic)
        )

    def _other_pool(self, turn: Turn, other: Character) -> DicePool:
        bonus = Modifier("bonus", self.other_bonus)
        return named_pool(turn, other, self.other_traits, bonus, magic=self.other_magic)

    def decide(self, turn: Turn) -> None:
        """Either side may be several characters. Each of them rolls for themselves."""
        sides = [(hero, self._own_pool(turn, hero)) for hero in turn.many(self.who)]
        for other in turn.many(self.other):
            if any(other is hero for hero, _pool in sides):
                raise Refused(_("{name} cannot be both.").format(name=other.name), _("Name someone else."))
            sides.append((other, self._other_pool(turn, other)))
        for hero, _pool in sides:
            must_be_able(turn, hero)
        _duel(turn, sides, difficulty(self.vs))

    def odds(self, turn: Turn, hero: Character, other: Character) -> Odds:
        from campaign.systems.potter.odds import of_duel

        pools = self._own_pool(turn, hero), self._other_pool(turn, other)
        return of_duel(hero, other, *pools, difficulty(self.vs))


def _duel(turn: Turn, sides: Sequence[tuple[Character, DicePool]], against: int) -> None:
    heroes = [hero for hero, _pool in sides]
    casts: list[Cast] = []
    for hero, pool in sides:
        casts.append(cast(turn, hero, pool, against, "contest"))
        stated = casts[-1].throw.outcome
        if stated or (stated is not None and len(sides) == 2):
            break
    rolls = [
        each.throw.close(each.successes, _wins(each, casts), rule=rules.DUEL, modifiers=each.pool.parts)
        for each in casts
    ]
    won = next((roll for roll in rolls if roll.success), None)
    with turn.following(won or rolls[0]):
        if won or len(rolls) == 1:
            winner = turn.state.characters[won.who] if won else heroes[1]
            for loser in (hero for hero in heroes if hero is not winner):
                turn.tell(winner, "contest_won", other=loser.id)
        elif any(each.successes for each in casts):
            level = [each for each in casts if each.successes and not _is_beaten(each, casts)]
            for each in level[1:]:
                turn.tell(level[0].hero, "contest_drawn", other=each.hero.id)
        else:
            turn.tell(heroes[0], "nobody_wins")
