"""`expose`: a blast (chapter 13), or an effort that a wound may not bear (chapter 12)."""

from campaign.commands import actions
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import number, spellings
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.fighting.ballistics import blast_level
from campaign.systems.arpeges.harm import convalescence, soaking, wounds
from campaign.systems.arpeges.harm.care import MOST_POINTS
from campaign.systems.arpeges.harm.damage import CLASSES, Harm, read_class
from campaign.systems.arpeges.numbers.units import read_length
from projections.state import Character

_HAZARDS = spellings({"blast": "explosion blast explosif", "strain": "effort strain"})


class Expose(actions.Expose, frozen=True):
    """`explosion DAMAGE DISTANCE`, or the sudden `effort` that can worsen a serious wound."""

    damage_class: str | None = None
    squared: bool = False
    dodge: int | None = None

    def expose(self, turn: Turn, hero: Character) -> None:
        hazard = self.read_hazard(_HAZARDS)
        if len(self.details) != (2 if hazard == "blast" else 0) or self.duration or self.every:
            raise Unreadable(
                _("That is not how this hazard is described."),
                _("Write `expose WHO explosion DAMAGE DISTANCE`, or `expose WHO effort`."),
            )
        if hazard == "strain":
            _strain(turn, hero)
        else:
            power, distance = number(self.details[0], -MOST_POINTS, MOST_POINTS), read_length(self.details[1])
            level = blast_level(power, hero.number("size"), distance, squared=self.squared)
            kind = read_class(self.damage_class) if self.damage_class else CLASSES["blast"]
            with turn.following(turn.tell(hero, "blasted", rules.EXPLOSIVES, damage=level)):
                soaking.soak(turn, hero, level, kind, dodge=self.dodge)


def _strain(turn: Turn, hero: Character) -> None:
    if not wounds.bodily(hero) or wounds.rank_of(wounds.worst(hero)) is Harm.LEGERE:
        raise Refused(
            _("{name} has no grave or critical wound.").format(name=hero.name),
            _("An effort is no danger to them: there is nothing to roll."),
        )
    test = convalescence.survival_roll(turn, hero, rules.STABILITY)
    if not test.success:
        with turn.following(test):
            wounds.aggravate(turn, hero, wounds.worst(hero))
