"""Motivations (chapter 9): re-rolls, temptation, and the points that come back, are won or are lost."""

from collections.abc import Sequence

from campaign.commands import pledging
from campaign.commands.actions import Attempt
from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import N_, _
from campaign.language.words import choose, spellings
from campaign.sheet import changes
from campaign.sheet.traits import must_be_able, must_be_alive
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions import rolls
from campaign.systems.arpeges.actions.aids import NO_AIDS, Aids, motivation_before, read_motivation
from campaign.systems.arpeges.actions.checks import difficulty
from campaign.systems.arpeges.actions.rolls import DISASTER, TRIUMPH, Cast
from campaign.systems.arpeges.character import levels
from campaign.systems.arpeges.character.attributes import WILL
from campaign.systems.arpeges.character.levels import Level
from campaign.systems.arpeges.character.sheet import MOTIVATIONS, SURVIE, TEMPERANCE
from campaign.systems.arpeges.numbers.dice import Sign
from events.character import RollMade
from projections.state import Character

USUAL, AT_CREATION, NEEDS_A_REASON = 2, 10, 4
_INSTEAD_OF_WILL = {TRIUMPH: -10, DISASTER: 10}
_GROWTH = {TRIUMPH: "motivation_gain", DISASTER: "motivation_loss"}
_BEYOND_HELP = (*_GROWTH.values(), "drift", rolls.FREE_ROLL, *rolls.PLAIN_SUMS)
_USES = spellings(
    {
        rolls.REROLL: "reroll relance",
        rolls.REROLL_LUCK: "luck chance",
        rolls.REROLL_BAD_LUCK: "bad-luck malchance",
    }
)


def give_defaults(turn: Turn, hero: Character) -> None:
    """A non-player character has only the Motivations that are typed."""
    if hero.npc:
        return
    for pool in MOTIVATIONS:
        if pool not in hero.gauges:
            changes.set_maximum(turn, hero, pool, USUAL, rule=rules.MOTIVATION)
            changes.set_gauge(turn, hero, pool, USUAL, rule=rules.MOTIVATION)
    scores = [hero.maximum(pool) for pool in MOTIVATIONS]
    if sum(scores) != AT_CREATION or max(scores) >= NEEDS_A_REASON:
        advice = _(
            "{name} has {total} points of Motivation. A new character has 10, and explains any above 3."
        )
        turn.notices.append(advice.format(name=hero.name, total=sum(scores)))


def read_spend(hero: Character, use: str, made: Sequence[RollMade]) -> tuple[str, RollMade]:
    """Unless told otherwise: the last roll that failed, and the die that promises more."""
    own = [roll for roll in reversed(made) if roll.who == hero.id and roll.purpose not in _BEYOND_HELP]
    with_dice = [roll for roll in own if roll.faces and roll.dice[0].sides != len(Sign)]
    if not with_dice:
        raise Refused(
            _("{name} has no die there that Motivation can re-roll.").format(name=hero.name),
            _("It takes a roll whose faces are known. For the +5, `amend` the entry with --spend."),
        )
    meaning = choose(use or rolls.REROLL, _USES, N_("“{word}” is not a die to re-roll."))
    return meaning, min(with_dice, key=lambda roll: roll.success is not False)


def change_score(turn: Turn, hero: Character, pool: str, points: int) -> None:
    """A point won or lost for good. No Motivation falls below 0."""
    value = max(0, hero.points(pool) + points)
    changes.set_maximum(turn, hero, pool, max(0, hero.maximum(pool) + points), rule=rules.CHARACTER)
    changes.set_gauge(turn, hero, pool, value, rule=rules.CHARACTER)


def _torn(level: Level, hero: Character, tempting: str, resisting: str) -> Level:
    return level.plus(**{tempting: -hero.points(tempting), resisting: hero.points(resisting)})


class Tempt(Attempt, frozen=True):
    who: str
    tempting: str
    resisting: str
    vs: str | None = None
    aids: Aids = NO_AIDS

    def decide(self, turn: Turn) -> None:
        tempting, resisting = read_motivation(self.tempting), read_motivation(self.resisting)
        if tempting == resisting:
            raise Refused(_("One Motivation cannot both tempt and resist."), _("Name two different ones."))
        for hero in turn.many(self.who):
            must_be_able(turn, hero)
            will = levels.for_action(turn, hero, WILL, None, self.aids.tools)
            level = _torn(
                will.plus(difficulty=difficulty(self.vs), bonus=self.bonus), hero, tempting, resisting
            )
            cast = Cast(turn, hero, "temptation", level, aids=self.aids, spend=self.spend, only=resisting)
            roll = cast.close(rules.TEMPTATION)
            with turn.following(roll):
                turn.tell(hero, "resists" if roll.success else "gives_in")


class Pledge(pledging.Pledge, frozen=True):
    def must_help(self, turn: Turn, pool: str, amount: int) -> None:
        motivation_before([pool] * min(amount, 2))


class Recover(Command, frozen=True):
    """All the points come back. Then one roll at most may win or lose a point."""

    who: str
    gain: str | None = None
    loss: str | None = None
    no_roll: bool = False

    def decide(self, turn: Turn) -> None:
        if (self.gain is not None) + (self.loss is not None) + self.no_roll > 1:
            raise Unreadable(
                _("One roll at most follows a recovery."), _("Give --gain, --loss or --no-roll.")
            )
        for hero in turn.many(self.who):
            must_be_alive(turn, hero)
            at_stake = self._at_stake(turn, hero)
            with turn.following(turn.tell(hero, "motivation_back", rules.MOTIVATION)):
                for pool in MOTIVATIONS:
                    changes.gain(turn, hero, pool, hero.maximum(pool) - hero.points(pool))
                    for natural in _GROWTH:
                        changes.set_memo(turn, hero, f"{natural}:{pool}", None)
                if at_stake:
                    _test_motivation(turn, hero, *at_stake)

    def _at_stake(self, turn: Turn, hero: Character) -> tuple[str, str] | None:
        """The GM chooses. Failing that: the most points spent, then a failure before a success."""
        spent = {pool: hero.maximum(pool) - hero.points(pool) for pool in MOTIVATIONS}
        marked = {pool: f"{TRIUMPH}:{pool}" in hero.memos for pool in MOTIVATIONS}
        possible = [(DISASTER, pool) for pool in MOTIVATIONS if f"{DISASTER}:{pool}" in hero.memos]
        if any(marked.values()):
            most_spent = [pool for pool in MOTIVATIONS if spent[pool] == max(spent.values())]
            possible += [(TRIUMPH, pool) for pool in sorted(most_spent, key=lambda pool: not marked[pool])]
        if word := self.gain or self.loss:
            chosen = TRIUMPH if self.gain else DISASTER, read_motivation(word)
            turn.require(
                chosen in possible,
                _("No roll of {name}'s has put that Motivation at stake.").format(name=hero.name),
                _("It takes a natural 10 on a roll that Motivation helped, or --force and a --reason."),
            )
            return chosen
        return None if self.no_roll else max(possible, key=lambda stake: spent[stake[1]], default=None)


def _test_motivation(turn: Turn, hero: Character, natural: str, tested: str) -> None:
    """Tempérance holds a gain back and Survie resists a loss; in their own test, the highest other does."""
    opposite = TEMPERANCE if natural == TRIUMPH else SURVIE
    if opposite == tested:
        opposite = max((pool for pool in MOTIVATIONS if pool != tested), key=hero.points)
    tempting, resisting = (opposite, tested) if natural == TRIUMPH else (tested, opposite)
    level = _torn(Level().plus(difficulty=_INSTEAD_OF_WILL[natural]), hero, tempting, resisting)
    roll = rolls.roll(turn, hero, _GROWTH[natural], level, rules.CHARACTER)
    if roll.success == (natural == TRIUMPH):
        with turn.following(roll):
            change_score(turn, hero, tested, 1 if roll.success else -1)
