"""`roll`, `check`, `task` and `contest` (chapters 1, 4, 10 and 11)."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle

from campaign.calendar.lengths import Length
from campaign.commands import actions, table
from campaign.commands.actions import Odds
from campaign.engine.lengths import seconds_of
from campaign.engine.scheduler import pass_time
from campaign.engine.turn import Turn
from campaign.errors import Unreadable
from campaign.language.i18n import _
from campaign.language.words import number, within
from campaign.mechanics.agenda import is_able
from campaign.sheet.traits import must_be_able
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions import groups
from campaign.systems.arpeges.actions.aids import NO_AIDS, Aids, motivation_before
from campaign.systems.arpeges.actions.rolls import FREE_ROLL, MOTIVATED, Cast, bare_roll, margin_of
from campaign.systems.arpeges.character import levels
from campaign.systems.arpeges.character.levels import Level
from campaign.systems.arpeges.numbers import margins
from campaign.systems.arpeges.numbers.dice import names_a_method, read_method
from events.base import TABLE
from projections.state import Character


def difficulty(vs: str | None) -> int:
    """The book's sign: a negative difficulty is harder."""
    return 0 if vs is None else number(vs, -1000, 1000)


def _before_the_dice(hero: Character, level: Level, aids: Aids, spend: Sequence[str]) -> int:
    return aids.added_to(level, hero).total + (MOTIVATED if motivation_before(spend) else 0)


class Roll(table.Roll, frozen=True):
    """Free dice take the book's notation too."""

    def decide(self, turn: Turn) -> None:
        if not names_a_method(self.expression):
            table.Roll.decide(self, turn)
            return
        for hero in turn.many(self.who or TABLE, table=True):
            bare_roll(turn, hero, FREE_ROLL, read_method(self.expression), rules.DICE)


class Check(actions.Check, frozen=True):
    aids: Aids = NO_AIDS
    quality: bool = False
    together: bool = False
    """One roll, made by the first who is named, on the Value of the whole group."""

    def decide(self, turn: Turn) -> None:
        if self.together:
            for hero in turn.many(self.who):
                must_be_able(turn, hero)
            self.attempt(turn, turn.many(self.who)[0])
        else:
            actions.Check.decide(self, turn)

    def _level(self, turn: Turn, hero: Character) -> Level:
        level = levels.named(turn, hero, self.traits, self.aids.tools)
        if self.together:
            others = [
                levels.named(turn, each, self.traits) for each in turn.many(self.who) if each is not hero
            ]
            joint = groups.combined(Counter(each.total for each in (level, *others)))
            level = level.plus(together=joint - level.total)
        return level.plus(difficulty=difficulty(self.vs), bonus=self.bonus)

    def attempt(self, turn: Turn, hero: Character) -> None:
        cast = Cast(turn, hero, "check", self._level(turn, hero), aids=self.aids, spend=self.spend)
        roll = cast.close(rules.GROUPS if self.together else rules.ACTION)
        if self.quality:
            with turn.following(roll):
                turn.tell(hero, "quality", rules.QUALITY, quality=margins.quality(margin_of(roll)))

    def odds(self, turn: Turn, hero: Character) -> Odds:
        from campaign.systems.arpeges.actions.odds import of_action

        total = _before_the_dice(hero, self._level(turn, hero), self.aids, self.spend)
        return of_action(self.aids.method(turn), total, motivated=bool(self.spend))


class Task(actions.Task, frozen=True):
    """All who are named work on the one task, and each rolls at the end of each interval."""

    aids: Aids = NO_AIDS
    size: int = margins.AVERAGE_TASK
    done: int = 0
    every: Length | None = None
    rolls: int | None = None
    quality: bool = False

    def decide(self, turn: Turn) -> None:
        workers = turn.many(self.who)
        for hero in workers:
            must_be_able(turn, hero)
        size = within(self.size, 1, 1000)
        points, quality, against = within(self.done, 0, size - 1), 0, difficulty(self.vs)
        limit = turn.setting(rules.TASK_ROLLS) if self.rolls is None else within(self.rolls, 1, 1000)
        made = 0
        for place, hero in enumerate(cycle(workers)):
            if points >= size or made == limit or not any(turn.force or is_able(turn, w) for w in workers):
                break
            if hero is workers[0]:
                pass_time(turn, seconds_of(turn, hero, self.every or 0))
            if not (turn.force or is_able(turn, hero)):
                continue
            margin = self._work(turn, hero, against, first=place < len(workers))
            made, points = made + 1, max(0, points + margins.task_points(margin))
            quality += margins.quality(margin)
            against -= margin <= margins.SETBACK
            turn.tell(hero, "task_points", rules.TASK, points=points, size=size)
        if points >= size:
            turn.tell(workers[0], "task_ended", rules.TASK, rolls=made)
        else:
            turn.tell(workers[0], "task_left", rules.TASK, points=points, size=size, difficulty=against)
        if self.quality:
            turn.tell(workers[0], "quality", rules.QUALITY, quality=quality)

    def _work(self, turn: Turn, hero: Character, against: int, *, first: bool) -> int:
        """Points that are spent beforehand help each worker's first roll."""
        level = levels.named(turn, hero, self.traits, self.aids.tools).plus(
            difficulty=against, bonus=self.bonus
        )
        aids, spend = (self.aids, self.spend) if first else (self.aids.without_points(), ())
        return margin_of(Cast(turn, hero, "task", level, aids=aids, spend=spend).close(rules.TASK))


class Contest(actions.Contest, frozen=True):
    """An opposition, on two rolls or one; with `parry`, a confrontation at the difficulty chosen."""

    aids: Aids = NO_AIDS
    one_roll: bool = False
    parry: int | None = None

    def _levels(self, turn: Turn, hero: Character, other: Character) -> tuple[Level, Level]:
        if self.one_roll and self.parry is not None:
            raise Unreadable(_("A confrontation takes two rolls."), _("Leave out --one-roll or --parry."))
        against = within(self.parry or 0, -1000, 1000)
        mine = levels.named(turn, hero, self.traits, self.aids.tools).plus(
            difficulty=against, bonus=self.bonus
        )
        theirs = levels.named(turn, other, self.other_traits).plus(difficulty=against, bonus=self.other_bonus)
        return mine.plus(opponent=-theirs.total) if self.one_roll else mine, theirs

    def oppose(self, turn: Turn, hero: Character, other: Character) -> None:
        mine, theirs = self._levels(turn, hero, other)
        cast = Cast(turn, hero, "contest", mine, aids=self.aids, spend=self.spend)
        same_dice = Aids(self.aids.die)
        if self.parry is not None:
            rolls = [cast.close(rules.CONFRONTATION)]
            if rolls[0].success:
                rolls.append(Cast(turn, other, "parry", theirs, aids=same_dice).close(rules.CONFRONTATION))
            what = (
                "confrontation_failed" if len(rolls) == 1 else "parried" if rolls[1].success else "unparried"
            )
            with turn.following(rolls[-1]):
                turn.tell(hero, what, other=other.id)
        elif self.one_roll or cast.stated is not None:
            roll = cast.close(rules.OPPOSITION, cast.margin > 0)
            if roll.total == 0 and not roll.ruled:
                with turn.following(roll):
                    turn.tell(hero, "contest_drawn", other=other.id)
            else:
                actions.tell_winner(turn, hero, other, [roll])
        else:
            reply = Cast(turn, other, "contest", theirs, aids=same_dice)
            wins = cast.margin > reply.margin if reply.stated is None else not reply.stated
            rolls = [
                cast.close(rules.OPPOSITION, wins),
                reply.close(rules.OPPOSITION, reply.margin > cast.margin),
            ]
            actions.tell_winner(turn, hero, other, rolls)

    def odds(self, turn: Turn, hero: Character, other: Character) -> Odds:
        from campaign.systems.arpeges.actions import odds

        mine, theirs = self._levels(turn, hero, other)
        method, total = self.aids.method(turn), _before_the_dice(hero, mine, self.aids, self.spend)
        if self.parry is not None:
            return odds.of_confrontation(method, total, theirs.total, motivated=bool(self.spend))
        return odds.of_opposition(
            method, total, None if self.one_roll else theirs.total, motivated=bool(self.spend)
        )
