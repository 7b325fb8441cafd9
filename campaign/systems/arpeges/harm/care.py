"""`hurt`, `heal` and `treat`."""

from msgspec.structs import replace

from campaign.calendar.durations import spell_duration
from campaign.commands import actions
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import N_, _
from campaign.language.words import as_number, normalise, within
from campaign.sheet.traits import must_be_present, read_skill
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.aids import NO_AIDS, Aids
from campaign.systems.arpeges.character.sheet import FIRST_AID, MEDICINE, MORTALITY, PAIN, ease
from campaign.systems.arpeges.harm import convalescence, damage, soaking, wounds
from campaign.systems.arpeges.harm.damage import Harm, read_class, read_harm, read_wound
from campaign.systems.arpeges.harm.health import suffer
from projections.state import Character

MOST_POINTS = 1000
FOLLOWS_WOUNDS = N_("Mortality follows the wounds: heal one by name, as in `heal WHO grave`.")
NEVER_BELOW = N_("Pain is never below Mortality: lower that too.")


def _is_word(amount: str) -> bool:
    return normalise(amount).isalpha()


class Hurt(actions.Hurt, frozen=True):
    """`amount` is a harm, or a level to soak on `damage_class`; or it is empty, for raw points."""

    damage_class: str | None = None
    pain: int = 0
    mortality: int = 0
    mental: bool = False
    dodge: int | None = None
    spend: tuple[str, ...] = ()

    def decide(self, turn: Turn) -> None:
        """A named harm, raw points and a level below 0 have no dice to share, and no half."""
        is_quantity = bool(self.amount) and not _is_word(self.amount) and (as_number(self.amount) or 0) >= 0
        if self.test and not (is_quantity or self.cancels):
            raise Refused(_("This harm cannot be halved."), _("Add --cancels: a success then takes nothing."))
        actions.Hurt.decide(replace(self, once=self.once and is_quantity), turn)

    def apply(self, turn: Turn, hero: Character) -> None:
        named, soaked = _is_word(self.amount), self.damage_class is not None
        raw, for_a_roll = self.pain or self.mortality, self.spend or self.dodge is not None
        if soaked and self.amount and not named and not raw:
            level = as_number(self.amount)
            level = self.rolled(turn, hero, "damage")[0] if level is None else level
            soaking.soak(
                turn,
                hero,
                within(level, -MOST_POINTS, MOST_POINTS),
                read_class(self.damage_class or ""),
                dodge=self.dodge,
                mental=self.mental,
                spend=self.spend,
            )
        elif named and not (soaked or raw or for_a_roll):
            harm, mental = read_harm(self.amount)
            with turn.following(turn.tell(hero, "harmed", rules.SOAKING, harm=self._word(harm, mental))):
                soaking.take(turn, hero, harm, mental=mental or self.mental)
        elif raw and not (self.amount or soaked or for_a_roll or self.mental):
            suffer(turn, hero, within(self.pain, 0, MOST_POINTS), within(self.mortality, 0, MOST_POINTS))
        else:
            raise Unreadable(
                _("In Les Arpèges, harm is given in one of three ways."),
                _(
                    "Name it (eraflure, legere, grave, critique), give a level with --class, or use --douleur."
                ),
            )

    def _word(self, harm: Harm, mental: bool) -> str:
        return wounds.MENTAL.get(harm, harm.value) if mental or self.mental else harm.value


class Heal(actions.Heal, frozen=True):
    """`amount` is a wound to take away with its pain, or points of pain."""

    pain: int = 0
    mortality: int = 0

    def apply(self, turn: Turn, hero: Character) -> None:
        pain, mortality = within(self.pain, 0, MOST_POINTS), within(self.mortality, 0, MOST_POINTS)
        if not (self.amount or pain or mortality):
            raise Unreadable(_("Heal what?"), _("Name a wound, or give --douleur or --mortalite."))
        if _is_word(self.amount):
            harm, mental = read_harm(self.amount)
            pain += damage.PAIN[harm if harm is Harm.ERAFLURE else read_wound(self.amount)[0]]
            if harm in damage.MORTALITY and (mental or wounds.advanced(turn)):
                self._take_away(turn, hero, wounds.MENTAL[harm] if mental else harm.value)
            else:
                mortality += damage.MORTALITY.get(harm, 0)
        elif self.amount:
            pain += self.rolled(turn, hero, "relief")[0]
        of_wounds = wounds.mortality_of(wounds.bodily(hero))
        if of_wounds and hero.points(MORTALITY) - mortality < of_wounds:
            turn.notices.append(_(FOLLOWS_WOUNDS))
        ease(turn, hero, MORTALITY, mortality, floor=of_wounds)
        if pain and not _is_word(self.amount) and max(0, hero.points(PAIN) - pain) < hero.points(MORTALITY):
            turn.notices.append(_(NEVER_BELOW))
        ease(turn, hero, PAIN, pain, floor=hero.points(MORTALITY))

    @staticmethod
    def _take_away(turn: Turn, hero: Character, severity: str) -> None:
        borne = wounds.of_severity(hero, severity)
        if not borne:
            raise Refused(
                _("{name} has no such wound.").format(name=hero.name), _("`sheet` lists the wounds.")
            )
        wounds.remove(turn, hero, borne[0])


class Treat(actions.Treat, frozen=True):
    """First aid while a wound is unstable; otherwise the healing rolls, once the rest is over."""

    aids: Aids = NO_AIDS

    def treat(self, turn: Turn, healer: Character, patient: Character) -> None:
        must_be_present(turn, patient)
        if not wounds.bodily(patient):
            hint = _("Under the basic rules, rest heals: `set WHO care=2` counts the care that is given.")
            raise Refused(
                _("{name} has no wound to treat.").format(name=patient.name),
                _("`sheet` lists the wounds.") if wounds.advanced(turn) else hint,
            )
        urgent = wounds.is_unstable(patient)
        usual = (FIRST_AID, MEDICINE) if urgent else (MEDICINE, FIRST_AID)
        skills = (read_skill(turn, self.skill),) if self.skill else usual
        level = convalescence.healer_level(turn, healer, *skills, using=self.aids.tools).plus(
            bonus=self.bonus
        )
        if urgent:
            convalescence.first_aid(turn, healer, patient, level, self.aids, self.spend)
            return
        due = convalescence.healing_due(turn, patient)
        turn.require(
            due is not None and due <= turn.now,
            _("{name}'s wounds are stable, and have not had their rest.").format(name=patient.name),
            _("Put the patient to bed with `rest`.")
            if due is None
            else _("The healing roll is due in {time}.").format(time=spell_duration(max(0, due - turn.now))),
        )
        convalescence.healing_rolls(turn, healer, patient, level, self.aids, self.spend)
