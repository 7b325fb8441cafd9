"""Making a roll: the dice, the Motivation spent before or after them, and the px that they give."""

from collections.abc import Iterator, Sequence

from campaign.engine.rules import Rule
from campaign.engine.throw import Throw
from campaign.engine.turn import AfterRoll, Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.mechanics import pledges
from campaign.sheet import changes
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.aids import NO_AIDS, Aids, motivation_before
from campaign.systems.arpeges.character.experience import gain_px
from campaign.systems.arpeges.character.levels import Level
from campaign.systems.arpeges.character.sheet import POINTS
from campaign.systems.arpeges.character.skills import px_for
from campaign.systems.arpeges.numbers.dice import Diceless, Fortune, LuckDice, Method
from events.base import Event
from events.character import RollMade
from projections.state import Character

MOTIVATED = 5
TRIUMPH, DISASTER = "natural_high", "natural_low"
BEFORE = "motivated"
REROLL, REROLL_LUCK, REROLL_BAD_LUCK = "reroll", "reroll_luck", "reroll_bad_luck"
FREE_ROLL = "free_roll"
PLAIN_SUMS = ("roll", "damage", "relief")
"""The purposes of the rolls that are a dice expression, and not one of the book's."""


def _span_on_the_clock(turn: Turn) -> tuple[int, int]:
    """Without dice, and with no GM to appraise it, a result is 0."""
    method = NO_AIDS.method(turn)
    return (0, 0) if isinstance(method, Diceless) else method.span


def within_reach(turn: Turn, level: Level) -> bool:
    return level.total + _span_on_the_clock(turn)[1] >= 0


def can_fail(turn: Turn, level: Level) -> bool:
    return level.total + _span_on_the_clock(turn)[0] < 0


def margin_of(roll: RollMade) -> int:
    """An outcome that was stated, or ruled against the dice, is the narrowest of its kind."""
    if roll.total is not None and (roll.total >= 0) == roll.success:
        return roll.total
    return 0 if roll.success else -1


class Cast:
    """Dice that are thrown and not yet judged. `close` records them."""

    def __init__(
        self,
        turn: Turn,
        hero: Character,
        purpose: str,
        level: Level,
        *,
        aids: Aids = NO_AIDS,
        spend: Sequence[str] = (),
        only: str | None = None,
        test: bool = True,
    ) -> None:
        """`only` is the one Motivation that may be spent. A roll whose margin matters is not a `test`."""
        self._turn, self._hero, self._aids = turn, hero, aids
        self._motivation, self._uses = only, list[str]()
        self._level = level if aids is NO_AIDS else aids.added_to(level, hero)
        if not spend and (pledged := pledges.redeem(turn, hero)):
            spend = (pledged[0],)
        if pool := motivation_before(spend):
            self._draw_on(pool, BEFORE)
            self._level = self._level.plus(**{pool: MOTIVATED})
        self._hand = turn.throw(hero, purpose, test=test, traits=level.subjects)
        self.stated = self._hand.outcome
        self.thrown = Fortune(0) if self.stated is not None else self._throw(aids.method(turn))
        self.margin = self._level.total + self.thrown.result

    def _draw_on(self, pool: str, use: str) -> None:
        if self._motivation not in (None, pool):
            raise Refused(
                _("This roll can only draw on {pool}.").format(
                    pool=self._turn.system.label(self._motivation or "")
                ),
                _("One Motivation serves a roll; against a temptation, the one that resists."),
            )
        self._motivation = pool
        self._uses.append(use)

    def _throw(self, method: Method) -> Fortune:
        total = self._hand.stated_total(*method.span)
        if total is not None:
            return method.read(total)
        if not isinstance(method, LuckDice):
            return method.throw(self._hand.die)
        dice = _Pair(method, self._hand)
        for spend in self._spent_after():
            for _point in range(spend.amount):
                luck = {REROLL_LUCK: True, REROLL_BAD_LUCK: False}.get(spend.use)
                self._draw_on(spend.pool, REROLL_LUCK if dice.throw_again(luck) else REROLL_BAD_LUCK)
        return dice.thrown

    def _spent_after(self) -> Iterator[AfterRoll]:
        for spend in [each for each in self._turn.unclaimed if each.roll == self._hand.key]:
            if claimed := self._turn.claim(self._hero, spend.use, self._hand):
                yield claimed

    @property
    def _natural(self) -> str:
        if self._aids.natural:
            return TRIUMPH if self.margin >= 0 else DISASTER
        return "" if not self.thrown.natural else TRIUMPH if self.thrown.result > 0 else DISASTER

    def close(
        self, rule: Rule, success: bool | None = None, *, grade: str = "", because: Event | None = None
    ) -> RollMade:
        turn, hero = self._turn, self._hero
        roll = self._hand.close(
            self.margin,
            self.margin >= 0 if success is None else success,
            rule=rule,
            modifiers=self._level.modifiers,
            grade=grade or self._natural,
            because=because,
            graded=bool(grade),
        )
        if self._aids.points:
            changes.spend(
                turn, hero, POINTS, self._aids.points, use="bonus", because=roll, rule=rules.DICELESS
            )
        if self._uses and (pool := self._motivation):
            for use in self._uses:
                changes.spend(turn, hero, pool, use=use, because=roll, rule=rules.MOTIVATION)
            if self._natural == (TRIUMPH if roll.success else DISASTER):
                with turn.following(roll):
                    changes.set_memo(turn, hero, f"{self._natural}:{pool}", 1)
        for subject in self._level.subjects:
            gain_px(turn, hero, subject, px_for(self.thrown.result), because=roll)
        return roll


class _Pair:
    """The luck die and the bad-luck die, each with its re-openings, so that either can be thrown again."""

    def __init__(self, dice: LuckDice, hand: Throw) -> None:
        self._dice, self._hand, self._count = dice, hand, 0
        self._places: dict[bool, range] = {}
        self._values = {False: 0}
        self._throw(True)
        if dice.difference:
            self._throw(False)

    @property
    def thrown(self) -> Fortune:
        return self._dice.read(self._values[True], self._values[False])

    def _face(self, sides: int) -> int:
        self._count += 1
        return self._hand.die(sides)

    def _throw(self, luck: bool) -> None:
        first = self._count
        self._values[luck] = self._dice.one(self._face)
        self._places[luck] = range(first, self._count)

    def throw_again(self, luck: bool | None) -> bool:
        """Unless told which, take the die that promises more. Says whether it was the luck die."""
        if luck is None or not self._dice.difference:
            luck = self._dice.worse_die_is_luck(self.thrown)
        for place in self._places[luck]:
            self._hand.drop(place)
        self._throw(luck)
        return luck


def bare_roll(turn: Turn, hero: Character, purpose: str, method: Method, rule: Rule) -> int:
    """The dice alone, which neither succeed nor fail, and give no px."""
    hand = turn.throw(hero, purpose, traits=(str(method),))
    total = hand.stated_total(*method.span)
    total = method.throw(hand.die).result if total is None else total
    hand.close(total, rule=rule)
    return total


def roll(
    turn: Turn, hero: Character, purpose: str, level: Level, rule: Rule, *, because: Event | None = None
) -> RollMade:
    """A roll that the rules call for, with no help from the GM."""
    return Cast(turn, hero, purpose, level).close(rule, because=because)
