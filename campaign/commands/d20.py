"""An attack with a weapon, in the games of the d20."""

from campaign.commands import actions
from campaign.dice.expression import parse
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import find
from campaign.mechanics.d20.weapons import BARE_HANDS, MISSILES, NO_WEAPON, Weapon, is_called, property_of
from campaign.sheet.traits import read_weapon
from projections.state import Character


class WeaponAttack(actions.Attack, frozen=True):
    other_weapons = NO_WEAPON
    ranged: bool = False
    melee: bool = False
    damage: str | None = None
    extra: str | None = None

    def wield(self, attacker: Character, bare_damage: str) -> Weapon:
        if self.defence is not None:
            raise Refused(_("In this game the target makes no roll."), _("Leave --defence out."))
        if self.ranged and self.melee:
            raise Unreadable(_("An attack is in melee or at range."), _("Give --melee or --ranged."))
        unarmed = find(self.weapon, NO_WEAPON) if self.weapon else self.damage
        name = None if unarmed else read_weapon(attacker, self.weapon)
        own = parse(self.damage or (attacker.text(f"weapon:{name}") if name else bare_damage))
        damage = parse(f"{own.text}+{parse(self.extra).text}") if self.extra else own
        typed = property_of(attacker, "ranged", name or "")
        missile = typed == "yes" if typed else is_called(name or "", MISSILES)
        shown = name or (own.text if self.damage else BARE_HANDS)
        return Weapon(shown, damage, own.label, self.ranged or (missile and not self.melee), not self.damage)
