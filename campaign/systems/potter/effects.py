"""The conditions that the rules know, and what `effect` and `end` do with them."""

from campaign.commands import effects
from campaign.engine import house
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import find, spellings
from campaign.systems.potter.ailments import POCKMARKED
from campaign.systems.potter.air import ASPHYXIATED, SUFFOCATION
from campaign.systems.potter.defence import OFF_BALANCE
from campaign.systems.potter.hazards import ON_THE_CLOCK, PANICKED
from campaign.systems.potter.health import BURN, INJURY, SCARRED, UNCONSCIOUS, lift, wounds_of
from campaign.systems.potter.stances import OUTNUMBERED
from campaign.systems.potter.weapons import DISARMED
from projections.state import Character

CONDITIONS = {
    **ON_THE_CLOCK,
    ASPHYXIATED: "asphyxié asphyxiée en-asphyxie",
    UNCONSCIOUS: "inconscient inconsciente assommé assommée knocked-out",
    OFF_BALANCE: "déséquilibré déséquilibrée en-déséquilibre",
    OUTNUMBERED: "en-infériorité infériorité",
    DISARMED: "désarmé désarmée arme-lâchée",
    PANICKED: "paniqué paniquée panique peur fear",
    SCARRED: "marqué-à-vie cicatrice",
    POCKMARKED: "visage-marqué",
}
_WOUNDS = spellings({INJURY: "injury wound blessure", BURN: "burn brûlure"})


class Effect(effects.Effect, frozen=True):
    def apply(self, turn: Turn, hero: Character, name: str) -> None:
        """A mere label that looked like a hazard or a wound would do nothing, and mislead."""
        cause = _("“{name}” has rules of its own.").format(name=self.name)
        if name in (*ON_THE_CLOCK, ASPHYXIATED):
            hazard = SUFFOCATION if name == ASPHYXIATED else name
            raise Refused(cause, _("Use `expose WHO {hazard}`.").format(hazard=hazard))
        if find(name, _WOUNDS):
            raise Refused(cause, _("Use `set WHO wounds=1` or `set WHO burns=1`."))
        effects.Effect.apply(self, turn, hero, name)


class End(effects.End, frozen=True):
    def decide(self, turn: Turn) -> None:
        """`end harry burn` heals his burns, and `end harry wound` his other wounds."""
        word = find(self.name, _WOUNDS)
        heroes = turn.state.cast() if self.who is None else turn.many(self.who, table=True)
        hurt = [hero for hero in heroes if word and wounds_of(hero, _WOUNDS[word])]
        if not (word and hurt):
            effects.End.decide(self, turn)
            return
        turn.rule = house.RULING
        for hero in hurt:
            lift(turn, hero, _WOUNDS[word])
