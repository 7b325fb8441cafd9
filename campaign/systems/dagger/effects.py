"""`effect` and `end`, for the conditions that are more than a name."""

from typing import ClassVar

from campaign.commands import effects
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import find
from campaign.mechanics.d20.hit_points import is_down
from campaign.sheet import changes
from campaign.systems.dagger import rules
from campaign.systems.dagger.conditions import GRAPPLED, GRAPPLER
from campaign.systems.dagger.dying import STABLE
from campaign.systems.dagger.exhaustion import exhaust
from campaign.systems.dagger.sheet import EXHAUSTION, POOLS
from projections.state import Character


class Effect(effects.Effect, frozen=True):
    people: ClassVar[tuple[str, ...]] = ("who", "grappler")
    grappler: str | None = None

    def apply(self, turn: Turn, hero: Character, name: str) -> None:
        if self.grappler and name != GRAPPLED:
            raise Unreadable(_("Only the grappled have a grappler."), _("Leave --grappler out."))
        if name == STABLE and not is_down(hero):
            raise Refused(
                _("{name} is not at 0 PV.").format(name=hero.name), _("Only the dying are stabilised.")
            )
        if name == EXHAUSTION:
            if self.duration is not None:
                raise Unreadable(_("Exhaustion ends by long rests."), _("Leave --for out."))
            exhaust(turn, hero, "", held=False)
            return
        effects.Effect.apply(self, turn, hero, name)
        if self.grappler:
            changes.set_value(turn, hero, GRAPPLER, turn.one(self.grappler).id)


class End(effects.End, frozen=True):
    def decide(self, turn: Turn) -> None:
        tired = self._exhausted(turn) if find(self.name, POOLS[EXHAUSTION].split()) else []
        for hero in tired:
            changes.set_gauge(turn, hero, EXHAUSTION, 0, rule=rules.EXHAUSTION)
        if not tired:
            effects.End.decide(self, turn)

    def _exhausted(self, turn: Turn) -> list[Character]:
        heroes = turn.many(self.who, table=True) if self.who else turn.state.cast()
        return [hero for hero in heroes if hero.alive and hero.points(EXHAUSTION)]


def reconcile(turn: Turn, hero: Character) -> None:
    if GRAPPLED not in hero.conditions:
        changes.set_value(turn, hero, GRAPPLER, None, rule=rules.CONDITIONS)
