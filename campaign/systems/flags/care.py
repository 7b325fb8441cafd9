"""First aid, medicine, convalescence and natural recovery."""

from campaign.commands import actions
from campaign.engine.hooks import Night
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.mechanics.agenda import TEND
from campaign.mechanics.nights import REST
from campaign.mechanics.privation import deprived
from campaign.sheet import changes
from campaign.sheet.traits import must_be_present, read_traits
from campaign.systems.flags import rules
from campaign.systems.flags.health import STILL_WOUNDED, TREATMENTS, healthy_from, state_of
from campaign.systems.flags.narrativium import MEDICINE_DIE, pay, takes_ten, throw_dice
from campaign.systems.flags.sheet import FIRST_AID, HA, MEDICINE, VIT
from campaign.systems.flags.testing import NORMAL, prepare, roll_test
from events.values import Modifier
from projections.state import Character

CONVALESCENCE = "convalescence"
"""A value of the sheet: the points of medicine that are still to come."""
REVIVAL = 20
_MEMO = dict(zip((FIRST_AID, MEDICINE), TREATMENTS, strict=True))


def _missing(hero: Character) -> int:
    return hero.maximum(VIT) - hero.points(VIT)


def can_help(patient: Character, skill: str) -> bool:
    needed = _missing(patient) > 0 or (skill == MEDICINE and STILL_WOUNDED in patient.memos)
    return needed and _MEMO[skill] not in patient.memos


class Treat(actions.Treat, frozen=True):
    convalescence: bool = False
    take_ten: bool = False

    def treat(self, turn: Turn, healer: Character, patient: Character) -> None:
        skill = self._skill(turn, healer, patient)
        if patient.alive:
            must_be_present(turn, patient)
            turn.require(
                can_help(patient, skill),
                _("{skill} can do no more for {name}.").format(skill=skill, name=patient.name),
                _("It works once, until VIT is lost again. Use `heal` for other remedies."),
            )
            against, rule = NORMAL, rules.MEDICINE if skill == MEDICINE else rules.FIRST_AID
        else:
            _must_be_revivable(turn, patient, skill)
            against, rule = REVIVAL, rules.REVIVAL
        test = prepare(turn, healer, HA, skill, Modifier("bonus", self.bonus))
        test = test.taking_ten(takes_ten(turn, self.spend, self.take_ten))
        roll = roll_test(turn, healer, test, against, "treat", rule)
        if roll.success:
            with turn.following(roll):
                _apply(turn, healer, patient, skill, self.convalescence)

    def _skill(self, turn: Turn, healer: Character, patient: Character) -> str:
        """By default, medicine if it is asked to be slow, if the healer knows it, or if only it can help."""
        if self.skill is None:
            prefers = self.convalescence or (MEDICINE in healer.skills and can_help(patient, MEDICINE))
            only = not patient.alive or (can_help(patient, MEDICINE) and not can_help(patient, FIRST_AID))
            return MEDICINE if prefers or only else FIRST_AID
        skills = read_traits(turn, self.skill.split()).skills
        if skills not in ((FIRST_AID,), (MEDICINE,)):
            raise Refused(_("That skill does not heal."), _("Use Premiers soins or Médecine."))
        return skills[0]


def _must_be_revivable(turn: Turn, patient: Character, skill: str) -> None:
    in_time = patient.died_at is not None and turn.now - patient.died_at <= turn.setting(rules.REVIVAL_WINDOW)
    turn.require(
        skill == MEDICINE and in_time,
        _("{name} is dead, and only medicine given at once could revive them.").format(name=patient.name),
        _("Undo the death, or use `set {name} health=dying`.").format(name=patient.name),
    )


def _apply(turn: Turn, healer: Character, patient: Character, skill: str, slowly: bool) -> None:
    changes.set_memo(turn, patient, _MEMO[skill], 1)
    if not patient.alive:
        changes.set_health(turn, patient, "dying")
        changes.set_gauge(turn, patient, VIT, -1)
        return
    was = state_of(patient)
    if was == "dying":
        changes.heal(turn, patient, VIT, -patient.points(VIT))
    if skill == MEDICINE:
        _operate(turn, healer, patient, slowly or bool(turn.setting(rules.SLOW_MEDICINE)))
    elif was != "dying":
        changes.heal(turn, patient, VIT, 1)
        if was == "wounded" and state_of(patient) == "healthy":
            changes.set_memo(turn, patient, STILL_WOUNDED, 1)


def _operate(turn: Turn, healer: Character, patient: Character, slowly: bool) -> None:
    throw = turn.throw(healer, MEDICINE_DIE)
    thrown = throw_dice(turn, healer, throw, 1)
    with turn.following(pay(turn, healer, thrown, throw.close(thrown.sum))):
        changes.set_memo(turn, patient, STILL_WOUNDED, None)
        if slowly:
            to_come = min(patient.number(CONVALESCENCE) + thrown.sum, _missing(patient))
            changes.set_value(turn, patient, CONVALESCENCE, max(0, to_come) or None, rule=rules.CONVALESCENCE)
        else:
            changes.heal(turn, patient, VIT, thrown.sum)


def remedies(carer: Character, patient: Character) -> list[str]:
    """What a carer tries unasked: what they know, or first aid if they know neither."""
    known = [skill for skill in (FIRST_AID, MEDICINE) if skill in carer.skills] or [FIRST_AID]
    return [skill for skill in known if can_help(patient, skill)]


def can_tend(carer: Character, patient: Character) -> bool:
    """Only a `tend` step makes a carer roll: being named as `carer` does nothing in this game."""
    tending = any(step.kind == TEND and step.partner == patient.id for step in carer.agenda[:1])
    return tending and bool(remedies(carer, patient))


def tend(turn: Turn, carer: Character, patient: Character) -> None:
    for skill in remedies(carer, patient):
        if patient.present and can_help(patient, skill):
            Treat(carer.id, patient.id, skill).treat(turn, carer, patient)


def _ends_the_wound(hero: Character) -> bool:
    return state_of(hero) == "wounded" and hero.points(VIT) + 1 >= healthy_from(hero)


def recovers(turn: Turn, hero: Character) -> bool:
    """Whether a morning could give a point. The dying do not recover alone."""
    vit = hero.points(VIT)
    if vit < 0 or (vit >= hero.maximum(VIT) and STILL_WOUNDED not in hero.memos) or deprived(hero):
        return False
    if CONVALESCENCE in hero.values:
        return True
    return (hero.activity == REST or not _ends_the_wound(hero)) and turn.setting_for(
        hero, rules.NIGHT_LIFE
    ) > 0


def convalesces(turn: Turn, hero: Character) -> bool:
    return CONVALESCENCE in hero.values and recovers(turn, hero)


def _is_secret(hero: Character) -> bool:
    return hero.is_secret_value(CONVALESCENCE)


def recover(turn: Turn, hero: Character, night: Night) -> None:
    if not recovers(turn, hero):
        return
    if to_come := hero.number(CONVALESCENCE):
        with turn.keeping_secret(_is_secret(hero)):
            changes.heal(turn, hero, VIT, 1, rule=rules.CONVALESCENCE)
            changes.set_value(turn, hero, CONVALESCENCE, to_come - 1 or None, rule=rules.CONVALESCENCE)
            changes.set_memo(turn, hero, STILL_WOUNDED, None)
    points = turn.setting_for(hero, rules.NIGHT_LIFE)
    if not night.rested and state_of(hero) == "wounded":  # up to the point that would end the wound
        points = min(points, healthy_from(hero) - 1 - hero.points(VIT))
    if night.slept and not night.hurt and points > 0:
        changes.heal(turn, hero, VIT, points, rule=rules.RECOVERY)
        changes.set_memo(turn, hero, STILL_WOUNDED, None)


def end_convalescence(turn: Turn, hero: Character) -> None:
    if CONVALESCENCE in hero.values and _missing(hero) <= 0:
        with turn.keeping_secret(_is_secret(hero)):
            changes.set_value(turn, hero, CONVALESCENCE, None, rule=rules.CONVALESCENCE)
