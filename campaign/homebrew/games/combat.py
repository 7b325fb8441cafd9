"""Initiative, attacks and their damage."""

from campaign.commands import actions, fights
from campaign.dice.expression import parse
from campaign.engine.turn import Turn
from campaign.homebrew import bonuses
from campaign.homebrew.book import SELF
from campaign.homebrew.games import rules
from campaign.homebrew.games.checks import as_asked
from campaign.homebrew.games.health import harm
from campaign.homebrew.games.judging import Test, prepare, read_difficulty
from campaign.homebrew.games.model import game_of
from campaign.homebrew.games.sheets import HIT, USES, WEAPON
from campaign.homebrew.games.terms import Terms
from campaign.homebrew.games.testing import Rolled, roll_opposed, roll_test
from campaign.homebrew.values import find_meaning
from campaign.language.words import find
from campaign.mechanics.d20.weapons import NO_WEAPON
from campaign.sheet.fields import means_nothing
from campaign.sheet.traits import read_weapon
from events.base import Event
from events.character import OutcomeReached, RollMade
from events.values import Modifier
from projections.state import Character


class StartFight(fights.StartFight, frozen=True):
    def rank(self, turn: Turn, hero: Character, surprised: bool) -> tuple[int, ...]:
        formulas = map(Terms(turn, hero).expression, game_of(turn.system).initiative)
        return tuple(turn.roll(hero, "initiative", each, rule=rules.INITIATIVE)[0] for each in formulas)


def _has_hidden_figures(terms: Terms, formula: str) -> bool:
    """A secret of the attacker's sheet, or anything of another's."""
    meanings = (find_meaning(terms.turn.system, terms.turn.state, name) for name in parse(formula).names)
    return terms.is_secret(formula) or any(each and each.owner not in ("", SELF) for each in meanings)


def _roll_damage(
    terms: Terms, formula: str, cause: Event | None, *, doubled: bool = False
) -> tuple[int, Event | None]:
    """Dice that would show a hidden figure are for the GM alone. The harm is not, so they are not its cause."""
    turn, hidden = terms.turn, _has_hidden_figures(terms, formula)
    with turn.keeping_secret(hidden):
        amount, roll = turn.roll(
            terms.hero, "damage", terms.expression(formula), because=cause, double_dice=doubled
        )
    return amount, cause if hidden else roll


def _tell_working(terms: Terms, formula: str, amount: int) -> None:
    working = OutcomeReached(terms.hero.id, "damage_worked_out", {"text": terms.text(formula), "sum": amount})
    terms.turn.record(working, secret=terms.hero.npc or _has_hidden_figures(terms, formula))


def _soaked(terms: Terms, formula: str) -> int:
    """Where there are no dice to show it, it is told."""
    amount, roll = terms.roll(formula, "soak")
    if amount > 0 and roll is None:
        told = OutcomeReached(terms.hero.id, "damage_soaked", {"sum": amount})
        terms.turn.record(told, secret=terms.hero.npc or _has_hidden_figures(terms, formula))
    return max(0, amount)


class Attack(actions.Attack, frozen=True):
    other_weapons = NO_WEAPON
    adv: bool = False
    dis: bool = False
    vs: str | None = None
    damage: str | None = None

    def strike(self, turn: Turn, attacker: Character, target: Character) -> None:
        attack = game_of(turn.system).attack
        unarmed = find(self.weapon, NO_WEAPON) if self.weapon else self.damage
        weapon = None if unarmed else read_weapon(attacker, self.weapon)
        test = self._test(turn, attacker, target, weapon)
        defence = attack.defence if self.defence is None else self.defence
        if means_nothing(defence) or (self.defence is None and turn.system.unable(target)):
            roll, rolled = roll_test(turn, test, "attack", rules.ATTACK)
        else:
            tests = test, prepare(turn, target, defence.split())._replace(targets=(attacker,))
            purposes = "attack", "defence"
            roll, rolled = roll_opposed(turn, tests, purposes, rules.ATTACK, first_on_a_tie=attack.wins_ties)[
                0
            ]
        with turn.following(roll):
            if roll.success:
                self._land(turn, target, weapon, roll, rolled)
            else:
                turn.tell(attacker, "missed", target=target.id)

    def _test(self, turn: Turn, attacker: Character, target: Character, weapon: str | None) -> Test:
        """A weapon that has its own figure, as a printed profile gives it, takes nothing more from the sheet."""
        attack, terms = game_of(turn.system).attack, Terms(turn, attacker, (target,))
        printed, uses = f"{HIT}:{weapon}", f"{USES}:{weapon}"
        fixed = None
        if printed in attacker.values:
            fixed = Modifier(HIT, attacker.number(printed), attacker.is_secret_value(printed))
        test = prepare(turn, attacker, attacker.text(uses, attack.traits).split(), attack=True, fixed=fixed)
        more = (
            terms.modifier(source, formula, rules.ATTACK) for source, formula in attack.modifiers if not fixed
        )
        test = test.adding(*more)._replace(
            targets=(target,), vs=read_difficulty(turn, self.vs) or attack.against
        )
        return as_asked(turn, test, self.bonus, self.adv, self.dis, self.spend)

    def _land(
        self, turn: Turn, target: Character, weapon: str | None, roll: RollMade, rolled: Rolled
    ) -> None:
        game, attacker = game_of(turn.system), rolled.test.hero
        terms = rolled.terms(turn)
        doubles = any(grade.doubles and grade.name == roll.grade for grade in game.test.grades)
        dice = self.damage or (attacker.text(f"{WEAPON}:{weapon}") if weapon else game.attack.unarmed)
        own, cause = _roll_damage(terms, dice, None, doubled=doubles)
        formula = terms.given(weapon=own, attribute=0 if self.damage else rolled.test.attribute)
        amount, cause = _roll_damage(formula, game.attack.damage, cause)
        if not formula.expression(game.attack.damage).dice and amount != own:
            _tell_working(formula, game.attack.damage, amount)
        amount += bonuses.more_damage(turn, attacker, double_dice=doubles)
        if amount > 0 and game.attack.soak:
            amount -= _soaked(Terms(turn, target, (attacker,)), game.attack.soak)
        if amount > 0:
            harm(turn, target, amount, cause)
        else:
            turn.tell(attacker, "no_damage", target=target.id)
