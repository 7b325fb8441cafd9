"""One roll, from the moment a rule picks up the dice until it records the result."""

from collections import deque
from collections.abc import Iterable
from operator import attrgetter
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from campaign.dice.expression import Expression
from campaign.dice.source import Dice
from campaign.dice.tree import groups
from campaign.dice.typed import FATE_FACES, Question
from campaign.engine.rules import Rule
from campaign.errors import Overruled
from campaign.language.i18n import _
from events.base import Event
from events.character import RollMade
from events.values import Die, Modifier
from projections.state import Character

MOST_DICE = 1000
_value_of = attrgetter("value")


class Recorder(Protocol):
    """What a throw needs of its turn."""

    dice: Dice

    @property
    def now(self) -> int: ...

    def record(self, event: RollMade, *, because: Event | None, rule: Rule | None) -> RollMade: ...


class Pool(Struct, frozen=True, gc=False):
    faces: tuple[int, ...]
    """Empty when only the sum was noted."""
    sum: int


class Throw:
    """Made by `Turn.throw`. A test first looks at `outcome`: when that is stated, no die is needed."""

    def __init__(
        self,
        turn: Recorder,
        hero: Character,
        purpose: str,
        key: str,
        test: bool,
        against: int | None,
        traits: tuple[str, ...],
        diceless: bool = False,
    ) -> None:
        self._turn, self._hero, self._purpose = turn, hero, purpose
        self._against, self._traits = against, traits
        self._dice: list[Die] = []
        self._thrown: dict[int, int] = {}
        self.key = self._natural_key = key
        self.outcome: bool | None = None
        self._total: int | None = None
        self._total_used = self._took_typed = False
        self._typed: deque[int] | None = None
        self._past: RollMade | None = None
        self._reuse: RollMade | None = None
        self._asked: dict[int, deque[int]] | None = None
        source = self._source = turn.dice
        if source.memory or source.any_typed or source.ask or source.offers:
            self._look_for_faces(test, diceless)

    def _look_for_faces(self, test: bool, diceless: bool) -> None:
        """In the entry's past, in what was typed, or from whoever can be asked."""
        source, hero = self._source, self._hero
        if source.memory:
            self.key, self._past = source.memory.recall(self.key, hero.id, self._purpose)
        self._reuse = self._past
        if source.any_typed:
            self._take_typed(test, diceless)
        if self._reuse and self._reuse.stated:
            self.outcome = self._reuse.success if self._reuse.stated == "outcome" and test else None
            self._total = self._reuse.stated_sum
        self._asker = source.asker(hero.id)
        if self._asker and not (hero.npc or self._typed or self._reuse or self._total is not None):
            self._asked = {}

    def _take_typed(self, test: bool, diceless: bool) -> None:
        source = self._source
        who = source.list_for(self._hero.id, test)
        if not (source.new_dice_only and self._past):
            self.outcome = source.outcome(who) if test else None
            if self.outcome is None and not diceless and source.totals.of.get(who):
                self._total = source.totals.of[who].popleft()
        if self.outcome is None and self._total is None:
            self._typed = source.faces.of.get(who)
        if self.outcome is not None or self._total is not None or (self._typed and not source.new_dice_only):
            self._reuse = None

    def stated_total(self, low: int, high: int) -> int | None:
        """The result noted with `--total`, for a roll that is not a plain sum, such as a count of successes."""
        total = self._total
        if total is None or self._total_used:
            return None
        if not low <= total <= high:
            if self._reuse:  # noted for other dice than these
                self._total = None
                return None
            raise Overruled(
                _("These dice cannot give a total of {total}.").format(total=total),
                _("Give a total from {low} to {high}, without modifiers.").format(low=low, high=high),
            )
        self._total_used = True
        return total

    def pool(self, count: int, sides: int) -> Pool:
        """Dice that are added up."""
        if self._total is not None:
            if self._reuse and [die.sides for die in self._reuse.dice] != [sides] * count:
                self._total = None
            total = self.stated_total(count, count * sides)
            if total is not None:
                self._dice += [Die(sides, 0, "hand")] * count
                return Pool((total,) if count == 1 else (), total)
        faces = self.faces(count, sides)
        return Pool(faces, sum(faces))

    def faces(self, count: int, sides: int) -> tuple[int, ...]:
        """Dice whose faces matter one by one."""
        if self._reuse and self._total is None and (again := self._as_before(count, sides)):
            return again
        if self._reuse or self._typed is not None or self._asked is not None or self._total is not None:
            if count == 1 and self._total is not None and not self._total_used:
                return self.pool(1, sides).faces
            self._ask(count, sides)
            return tuple([self.die(sides) for _each in range(count)])
        first = self._take_places(count, sides)
        derive, key, dice = self._source.derive, self.key, self._dice
        faces = []
        for index in range(first, first + count):
            face = derive(key, sides, index)
            faces.append(face)
            dice.append(Die(sides, face, "seed"))
        return tuple(faces)

    def _as_before(self, count: int, sides: int) -> tuple[int, ...]:
        """The short way, for the first dice of a roll that is decided again with the very same."""
        before = self._reuse.dice[:count] if self._reuse and not self._dice else ()
        faces = tuple([die.face for die in before if die.sides == sides and die.face and not die.use])
        if len(faces) != count:
            return ()
        self._take_places(count, sides)
        self._dice += before
        return faces

    def _take_places(self, count: int, sides: int) -> int:
        """The index, among this roll's dice with these sides, of the first of `count` more."""
        if len(self._dice) + count > MOST_DICE:
            raise Overruled(
                _("A roll has at most {limit} dice.").format(limit=MOST_DICE), _("Roll fewer at a time.")
            )
        first = self._thrown.get(sides, 0)
        self._thrown[sides] = first + count if count > 0 else first
        return first

    def die(self, sides: int, fate: bool = False) -> int:
        if self._total is not None and not self._total_used:
            if not self._dice and not self._reuse:
                raise Overruled(_("This roll needs its faces, not a total."), _("Give them with --dice."))
            self._total = None
        index = self._take_places(1, sides)
        die = None
        if self._reuse or self._typed is not None or self._asked is not None:
            die = self._known_die(sides, index, fate)
        die = die or Die(sides, self._source.derive(self.key, sides, index), "seed")
        self._dice.append(replace(die, use="fate") if fate else die)
        return die.face

    def _fate_die(self) -> int:
        return self.die(len(FATE_FACES), fate=True)

    def _known_die(self, sides: int, index: int, fate: bool) -> Die | None:
        if self._reuse:
            alike = [die for die in self._reuse.dice if die.sides == sides and die.face]
            if index < len(alike):
                return Die(sides, alike[index].face, alike[index].origin)
        self._ask(1, sides, fate)
        queue = self._typed if self._asked is None else self._asked[sides]
        if not queue:
            if self._took_typed:
                faces = (FATE_FACES[die.face - 1] if die.use == "fate" else die.face for die in self._dice)
                raise Overruled(
                    _("The dice end inside a roll: a d{sides} is missing.").format(sides=sides),
                    _("It is {name}'s, and begins {faces}. Give every face of it, or none.").format(
                        name=self._hero.name, faces=",".join(map(str, faces))
                    ),
                )
            return None
        face = queue.popleft()
        self._took_typed = self._asked is None
        if fate:
            if face not in FATE_FACES:
                raise Overruled(_("A Fate die has no face {face}.").format(face=face), _("Give -1, 0 or 1."))
            face = FATE_FACES.index(face) + 1
        if not 1 <= face <= sides:
            raise Overruled(
                _("A d{sides} has no face {face}.").format(sides=sides, face=face),
                _("Give each face as it shows, or the sum with --total."),
            )
        return Die(sides, face, "hand")

    def _ask(self, count: int, sides: int, fate: bool = False) -> None:
        if self._asked is None or self._asker is None or self._asked.get(sides) or count < 1:
            return
        hero, key = self._hero, f"{self.key}/{len(self._dice)}/{count}d{sides}"
        terms = self._purpose, count, sides, self._turn.now, self._traits, self._against, fate
        faces = self._asker(Question(hero.name, *terms, hero.id, key, hero.id == self._source.endangered))
        if faces is None:
            self._asked = None
        else:
            self._asked[sides] = deque(faces)

    def expression(self, expression: Expression, *, double_dice: bool = False) -> int:
        """Roll a whole expression, and give its value."""
        times = 2 if double_dice else 1
        if expression.plain and self._total is not None:
            ((count, sides),) = expression.dice
            return expression.evaluate_sum(self.pool(count * times, sides).sum, double_dice=double_dice)
        if self._asked is not None:
            for group in groups(expression.tree):
                self._ask(group.count * times, group.sides, group.fate)
        first = len(self._dice)
        value = expression.evaluate(self.die, double_dice=double_dice, fate=self._fate_die)
        for index in value.dropped:
            self.drop(first + index)
        for index in value.replaced:
            self._dice[first + index] = replace(self._dice[first + index], use="replaced")
        return value.total

    @property
    def kept(self) -> dict[int, int]:
        """The faces that count so far, by their index in the order thrown."""
        return {index: die.face for index, die in enumerate(self._dice) if not die.use}

    @property
    def stated_sum(self) -> int | None:
        return self._total if self._total_used else None

    def set_aside(self) -> None:
        """Every die so far is about to be thrown anew. The old faces stay on record."""
        self._dice = [replace(die, use="replaced") for die in self._dice]
        self._total, self._total_used = None, False

    def drop(self, index: int) -> None:
        """A die that was thrown and does not count, like the lower one of an advantage."""
        self._dice[index] = replace(self._dice[index], use="dropped")

    def throw_again(self, index: int) -> int:
        """Replace a die by a new one, which comes last. The old face stays on record."""
        self._dice[index] = replace(self._dice[index], use="replaced")
        return self.die(self._dice[index].sides)

    def close(
        self,
        total: int | None,
        success: bool | None = None,
        *,
        rule: Rule | None = None,
        modifiers: Iterable[Modifier] = (),
        against: int | None = None,
        grade: str = "",
        because: Event | None = None,
        graded: bool = False,
    ) -> RollMade:
        """Record the roll. Go on from what this returns: a stated or pinned outcome overrides `success`.

        The outcome of a `graded` roll is its grade, such as the rank of a wound.
        """
        ruled = False
        past = self._past
        if self.outcome is not None:
            total, success, grade = None, self.outcome, ""
        elif past and (memory := self._source.memory) and success is not None and past.success is not None:
            ruled = (past.ruled and memory.keeps_rulings) or (
                memory.pin and (success != past.success or (graded and grade != past.grade))
            )
            if ruled:
                success, grade = past.success, past.grade
        roll = RollMade(
            self._hero.id,
            self._purpose,
            self.key,
            tuple(self._dice),
            tuple(filter(_value_of, modifiers)),
            total,
            self._against if against is None else against,
            success,
            grade,
            self._traits,
            "outcome" if self.outcome is not None else "total" if self._total_used else "",
            self._total if self._total_used else None,
            ruled,
            "" if self.key == self._natural_key else self._natural_key,
        )
        return self._turn.record(roll, because=because, rule=rule)
