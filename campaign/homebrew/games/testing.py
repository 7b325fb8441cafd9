"""Rolling a test, alone or opposed, with the points that are spent on it and what it earns."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.dice.expression import Expression
from campaign.dice.tree import bounds, groups
from campaign.engine.rules import Rule
from campaign.engine.throw import Throw
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew.book import ADVANTAGE, ALL
from campaign.homebrew.games import rules
from campaign.homebrew.games.judging import Judged, Test, Thrown, beats, judge, standing, with_edge
from campaign.homebrew.games.model import SpendSection, game_of
from campaign.homebrew.games.terms import GRADE, Terms, reads, run
from campaign.language.i18n import N_, _
from campaign.language.words import choose
from campaign.mechanics import bonus_dice
from campaign.sheet import changes
from campaign.sheet.pools import read_pool
from events.base import Event
from events.character import RollMade
from events.values import Modifier
from projections.state import Character


def helped(turn: Turn, test: Test, pools: Sequence[str]) -> Test:
    """With what `--spend` buys."""
    for word in pools:
        pool = read_pool(turn.system, turn.state, word)
        use = next((each for each in game_of(turn.system).uses if each.before and each.pool == pool), None)
        if use is None:
            raise Refused(
                _("No point helps before this roll."),
                _("Leave --spend out; `spend … --on last` acts afterwards."),
            )
        terms = test.terms(turn).given(amount=1)
        _must_allow(turn, use, terms)
        if use.adds == ADVANTAGE:
            test = with_edge(turn, test, ADVANTAGE)
        else:
            test = test.adding(Modifier(use.name, terms.roll(use.adds, use.name)[0]))
        test = test._replace(helped_by=(*test.helped_by, use))
    return test


def _must_allow(turn: Turn, use: SpendSection, terms: Terms) -> None:
    if not terms.of(use.condition, rules.POINTS):
        raise Refused(
            _("“{action}” is only for when {condition}.").format(
                action=turn.system.label(use.name), condition=use.condition
            ),
            _("Change the entry with `amend`, if the table rules otherwise."),
        )


def _thrown(throw: Throw, dice: Expression, total: int) -> Thrown:
    """A sum that only one set of faces can give tells them."""
    faces = [face for face in throw.kept.values() if face]
    count, sides = dice.dice[0] if dice.dice else (0, 0)
    if not faces and dice.plain and throw.stated_sum in (count, count + 1, count * sides - 1, count * sides):
        common = 1 if throw.stated_sum <= count + 1 else sides
        faces = [common] * (count - 1) + [throw.stated_sum - common * (count - 1)]
    return Thrown(total, faces.count(1), faces.count(sides), len(faces) or count)


def _throw(throw: Throw, dice: Expression) -> Thrown:
    stated = None if dice.plain else throw.stated_total(*bounds(dice.tree))
    return _thrown(throw, dice, throw.expression(dice) if stated is None else stated)


def _throw_again(throw: Throw, dice: Expression, use: SpendSection, terms: Terms) -> Thrown:
    if use.reroll == ALL:
        throw.set_aside()
        return _thrown(throw, dice, throw.expression(dice))
    kept = throw.kept
    again = [
        place for place, face in kept.items() if face and terms.given(face=face).of(use.reroll, rules.POINTS)
    ]
    if not again or any(group.keep or group.again for group in groups(dice.tree)):
        raise Refused(_("That roll has no die to throw again."), _("Look at its faces with `why`."))
    faces = iter([throw.throw_again(place) if place in again else face for place, face in kept.items()])
    # A new top face may call for one more die, or an old one no longer for the die that it added.
    total = dice.evaluate(lambda sides: next(faces, 0) or throw.die(sides)).total
    for place in list(throw.kept)[::-1][: len(list(faces))]:
        throw.drop(place)
    return _thrown(throw, dice, total)


class Rolled(NamedTuple):
    """A roll that has yet to be recorded. It has no result if its outcome was stated."""

    test: Test
    throw: Throw
    result: Judged | None
    bought: list[tuple[SpendSection, int, int]]
    """Each use of points, with their number and what it added."""

    def terms(self, turn: Turn) -> Terms:
        return self.result.terms if self.result else self.test.terms(turn)


def throw_test(turn: Turn, test: Test, purpose: str, *, opposed: bool = False) -> Rolled:
    game, hero, against = game_of(turn.system), test.hero, test.against(turn)
    shown = None if opposed and game.test.kind != "under" else against
    throw = turn.throw(hero, purpose, test=True, against=shown, traits=test.traits)
    bought = [(use, 1, 0) for use in test.helped_by]
    if throw.outcome is not None:
        return Rolled(test, throw, None, bought)
    dice = test.dice(turn)
    thrown = _throw(throw, dice)
    if (modifiers := bonus_dice.thrown(turn, hero, test.modifiers)) != tuple(test.modifiers):
        test = test._replace(modifiers=modifiers)
        against = test.against(turn)
    result, uses = judge(turn, test, thrown, against), {use.name: use for use in game.uses}
    for spent in [each for each in turn.unclaimed if each.use in uses and each.roll == throw.key]:
        turn.claim(hero, spent.use, throw)
        use, terms = uses[spent.use], result.terms.given(amount=spent.amount)
        _must_allow(turn, use, terms)
        if use.reroll:
            if spent.amount > 1:
                raise Refused(_("That is worth one point, no more."), _("Leave the number out."))
            thrown = _throw_again(throw, dice, use, terms)
        bought.append((use, spent.amount, terms.roll(use.adds, use.name)[0] if use.adds else 0))
        added, used = (
            sum(each for _use, _points, each in bought),
            [use.name for use, _points, _each in bought],
        )
        result = judge(turn, test, thrown, against, added=added, used=used)
    return Rolled(test, throw, result, bought)


def close(
    turn: Turn, rolled: Rolled, rule: Rule, *, won: bool | None = None, graded: bool = True
) -> RollMade:
    """Record the roll, and pay for it. `won` is the verdict of an opposed test."""
    test, throw, result, bought = rolled
    kind = game_of(turn.system).test.kind
    added = [Modifier(use.name, number) for use, _points, number in bought if kind != "pool"]
    roll = throw.close(
        result("total") if result else None,
        (bool(result("success")) if result else None) if won is None else won,
        rule=rule,
        modifiers=(*test.modifiers, *added),
        against=result("against") if result and kind == "under" else None,
        grade=result.grade.name if result and result.grade and graded else "",
    )
    for use, points, number in bought:
        if number and kind == "pool":  # whose modifiers are dice
            with turn.following(roll):
                turn.tell(test.hero, "result_raised", rules.POINTS, by=f"{number:+}", use=use.name)
        if use.pool and (cost := test.terms(turn).given(amount=points).of(use.cost, rules.POINTS)) > 0:
            changes.spend(turn, test.hero, use.pool, cost, use=use.name, because=roll, rule=rules.POINTS)
    return roll


def earn(turn: Turn, rolled: Rolled, roll: RollMade) -> None:
    """A mark, and the lines of its points and its grade. A stated or pinned outcome is the one that counts."""
    game, test = game_of(turn.system), rolled.test
    terms = rolled.terms(turn).given(success=int(bool(roll.success)))
    if test.skill and game.experience and terms.of(game.experience.mark, rules.EXPERIENCE):
        mark(turn, test.hero, test.skill, roll)
    with turn.following(roll):
        for use, points, _added in rolled.bought:
            run(turn, test.hero, rules.POINTS, use.do, test.targets, **terms.given(amount=points).numbers)
        for grade in game.test.grades:
            if grade.name == roll.grade:
                run(turn, test.hero, rules.TEST, grade.do, test.targets, **terms.numbers)


def mark(turn: Turn, hero: Character, skill: str, because: Event | None = None) -> None:
    experience = game_of(turn.system).experience
    if experience and hero.skills.get(skill, 0) < experience.most:
        changes.mark_skill(turn, hero, skill, because=because, rule=rules.EXPERIENCE)


def roll_test(turn: Turn, test: Test, purpose: str, rule: Rule) -> tuple[RollMade, Rolled]:
    rolled = throw_test(turn, test, purpose)
    roll = close(turn, rolled, rule)
    earn(turn, rolled, roll)
    return roll, rolled


def roll_opposed(
    turn: Turn,
    tests: tuple[Test, Test],
    purposes: tuple[str, str],
    rule: Rule,
    *,
    first_on_a_tie: bool = False,
) -> list[tuple[RollMade, Rolled]]:
    """The first side's roll comes first. A stated outcome settles the matter, so the other side need not roll."""
    mine = throw_test(turn, tests[0], purposes[0], opposed=True)
    theirs = throw_test(turn, tests[1], purposes[1], opposed=True) if mine.result else None
    if mine.result and theirs and theirs.result:
        first, second = standing(turn, mine.result), standing(turn, theirs.result)
        wins = beats(first, second, on_a_tie=first_on_a_tie), beats(second, first)
        if game_of(turn.system).test.kind != "under":
            lead = mine.result("total") - theirs.result("total")
            mine.result.terms.numbers["margin"], theirs.result.terms.numbers["margin"] = lead, -lead
    else:
        wins = bool(theirs and not theirs.throw.outcome), False
    graded = rule is rules.ATTACK or reads(game_of(turn.system).opposed.rank, GRADE)
    rolls = [(close(turn, mine, rule, won=wins[0], graded=graded), mine)]
    if theirs:  # the first side's win may have been pinned
        rolls.append(
            (close(turn, theirs, rule, won=wins[1] and not rolls[0][0].success, graded=graded), theirs)
        )
    for roll, rolled in rolls:
        earn(turn, rolled, roll)
    return rolls


def read_spend(
    uses: Sequence[tuple[str, SpendSection]], hero: Character, word: str, rolls: Sequence[RollMade]
) -> tuple[str, RollMade]:
    """`uses` are those of one pool, under their spellings. By default: the first, on the last test that failed."""
    use = choose(word, dict(uses), N_("“{word}” is not a use of these points.")) if word else uses[0][1]
    tests = [roll for roll in reversed(rolls) if roll.who == hero.id and roll.success is not None]
    if not tests:
        raise Refused(
            _("{name} makes no test there.").format(name=hero.name), _("Name another entry with --on.")
        )
    return use.name, min(tests, key=lambda roll: bool(roll.success))
