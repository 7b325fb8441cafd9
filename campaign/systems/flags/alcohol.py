"""Drink and drunkenness."""

from campaign.commands import needs
from campaign.engine.turn import Turn
from campaign.language.i18n import N_
from campaign.language.words import as_number, choose, spellings, within
from campaign.mechanics.conditions import gain_condition, lose_condition
from campaign.sheet import changes
from campaign.sheet.traits import must_be_able
from campaign.systems.flags import rules
from campaign.systems.flags.narrativium import MOOD, pay, throw_dice
from campaign.systems.flags.sheet import EN, VIT
from campaign.systems.flags.testing import DRUNK, prepare, roll_test
from events.character import RollMade
from projections.state import Character

ALCOHOL, COMA = "alcohol", "coma"
_STRENGTHS = spellings(
    {
        2: "bière-de-Quatrix quatrix",
        3: "bière-morporkaise morporkaise bière beer hydromel mead rouge-de-Sto-Lat rouge",
        4: "bière-naine naine cherry cuvée-des-Trolls cuvée roi-d'Ankh vin wine",
        5: "liqueur-de-chou liqueur-de-youpla liqueur whiskey whisky",
        8: "frottis-de-Lancre frottis scumble",
    }
)
_MOODS = ((8, "merry"), (12, "sulky"), (14, "maudlin"), (16, "violent"), (18, COMA))
"""Each with the highest 3d6 that gives it."""


class Drink(needs.Drink, frozen=True):
    notice: bool = False
    """Only test whether they feel it coming."""
    take_ten: bool = False
    """On the first test."""

    def decide(self, turn: Turn) -> None:
        if self.alcohol is None and not self.notice:
            needs.Drink.decide(self, turn)
            return
        turn.rule = rules.DRINK
        for hero in turn.many(self.who):
            must_be_able(turn, hero)
            if self.alcohol is not None:
                _drink(turn, hero, _strength(self.alcohol), within(self.glasses, 1, 100), self.take_ten)
            if self.notice:
                roll_test(
                    turn,
                    hero,
                    prepare(turn, hero, EN).taking_ten(self.take_ten and self.alcohol is None),
                    hero.number(ALCOHOL),
                    "notice",
                    rules.DRINK,
                )


def _strength(drink: str) -> int:
    typed = as_number(drink)
    if typed is None:
        return choose(drink, _STRENGTHS, N_("“{word}” is not a known drink, nor its strength."))
    return within(typed, 1, 100)


def _drink(turn: Turn, hero: Character, strength: int, glasses: int, ten: bool) -> None:
    """Each glass past maximum VIT takes a test, until one fails. A coma ends the round."""
    total = hero.number(ALCOHOL)
    for _glass in range(glasses):
        if COMA in hero.conditions:
            break
        total += strength
        if total > hero.maximum(VIT) and DRUNK not in hero.conditions:
            changes.set_value(turn, hero, ALCOHOL, total)
            test = roll_test(turn, hero, prepare(turn, hero, EN).taking_ten(ten), total, "drink", rules.DRINK)
            ten = False
            if not test.success:
                _get_drunk(turn, hero, test)
    changes.set_value(turn, hero, ALCOHOL, total or None)


def _get_drunk(turn: Turn, hero: Character, test: RollMade) -> None:
    throw = turn.throw(hero, MOOD)
    thrown = throw_dice(turn, hero, throw)
    roll = pay(turn, hero, thrown, throw.close(thrown.sum, because=test))
    gain_condition(turn, hero, DRUNK, because=test)
    gain_condition(turn, hero, next(mood for highest, mood in _MOODS if thrown.sum <= highest), because=roll)


def has_drunk(hero: Character) -> bool:
    return ALCOHOL in hero.values or DRUNK in hero.conditions or COMA in hero.conditions


def sober_up(turn: Turn, hero: Character) -> None:
    with turn.keeping_secret(hero.is_secret_value(ALCOHOL)):
        changes.set_value(turn, hero, ALCOHOL, None, rule=rules.DRINK)
    for name in (DRUNK, *(mood for _highest, mood in _MOODS)):
        lose_condition(turn, hero, name, rule=rules.DRINK)
