"""Eating, drinking, and shared supplies."""

from campaign.commands.sheets import Assignment
from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import choose, find, spellings
from campaign.mechanics import privation, supplies
from campaign.mechanics.rations import person_days, stocked
from campaign.mechanics.shared_keys import SOURCES
from campaign.sheet.traits import must_be_present

_NEEDS = spellings({"water": "water eau", "food": "food nourriture vivres"})


class Eat(Command, frozen=True):
    who: str

    def decide(self, turn: Turn) -> None:
        for hero in turn.many(self.who):
            must_be_present(turn, hero)
            privation.meet(turn, hero, "food")


class Drink(Command, frozen=True):
    who: str
    alcohol: str | None = None
    glasses: int = 1

    def decide(self, turn: Turn) -> None:
        if self.alcohol is not None:
            raise Refused(
                _("{system} has no rule for alcohol.").format(system=turn.system.title),
                _("Record what it does with `effect`."),
            )
        for hero in turn.many(self.who):
            must_be_present(turn, hero)
            privation.meet(turn, hero, "water")


class Supply(Command, frozen=True):
    name: str
    values: tuple[Assignment, ...]

    def decide(self, turn: Turn) -> None:
        supplies.must_not_be_elsewhere(turn.state, self.name)
        name = find(self.name, supplies.supply_names(turn.state)) or clean_name(self.name)
        if find(name, spellings({**SOURCES, **turn.system.diets})) or person_days(name) is not None:
            raise Refused(_("“{name}” already has a meaning.").format(name=name), _("Choose another name."))
        for each in self.values:
            table, key = turn.state.table, f"{choose(each.key, _NEEDS)}:{name}"
            left = table.stocks[key].left(turn.now) if key in table.stocks else 0
            seconds = stocked(turn, each.key, each.text.strip(), each.sign, left)
            supplies.set_stock(
                turn, table, key, seconds, secret=bool(each.sign) and table.is_secret_stock(key)
            )
