"""Revival, first aid, and what sleep and rest give back."""

from campaign.calendar.durations import spell_duration
from campaign.commands import actions
from campaign.engine import paces
from campaign.engine.hooks import Night, TimerKind
from campaign.engine.timers import cancel
from campaign.engine.turn import Turn
from campaign.language.i18n import _
from campaign.mechanics.nights import AWAKE, REST, resting_since
from campaign.mechanics.privation import deprived
from campaign.sheet import changes
from campaign.sheet.traits import must_be_present
from campaign.systems.potter import air, rules
from campaign.systems.potter.aids import aids, magic_dice
from campaign.systems.potter.health import INJURY, lift, wounds_of
from campaign.systems.potter.testing import DicePool, difficulty, pool_of, read_pair, roll_test, successes_of
from campaign.systems.potter.traits import FIRST_AID, HEAD, LIFE, MAGIC
from events.values import Phase
from projections.state import Character

_TREATED_AT = "treated_at"


def _lacks(hero: Character, gauge: str) -> int:
    return max(0, hero.maximum(gauge) - hero.points(gauge))


def needs_care(hero: Character) -> bool:
    return bool(_lacks(hero, LIFE) or wounds_of(hero, INJURY)) or air.ASPHYXIATED in hero.conditions


def _wait(turn: Turn, patient: Character) -> int:
    """How long until first aid can be tried again."""
    if _TREATED_AT not in patient.memos:
        return 0
    return max(0, patient.memo(_TREATED_AT) + turn.setting(rules.TREAT_GAP) - turn.now)


class Treat(actions.Treat, frozen=True):
    vs: str | None = None
    magic: int = 0
    prepared: bool = False
    helpers: int = 0
    take_time: bool = False

    def treat(self, turn: Turn, healer: Character, patient: Character) -> None:
        attribute, skill = read_pair(turn, (self.skill or "").split())
        turn.require(
            attribute in (None, HEAD) and skill in (None, FIRST_AID),
            _("First aid is tête + Premiers secours."),
            _("Leave the skill out, or add --force and a --reason."),
        )
        magic = magic_dice(turn, self.spend, self.magic)
        pool = pool_of(healer, attribute or HEAD, skill or FIRST_AID, *aids(self), magic=magic)
        against = difficulty(self.vs, turn.setting(rules.TREAT_DIFFICULTY))
        if patient.alive:
            must_be_present(turn, patient)
        if patient.alive and air.ASPHYXIATED not in patient.conditions:
            _give_first_aid(turn, healer, patient, pool, against)
        else:
            _reanimate(turn, healer, patient, pool, against)


def _give_first_aid(turn: Turn, healer: Character, patient: Character, pool: DicePool, against: int) -> None:
    turn.require(
        needs_care(patient),
        _("First aid can do nothing for {name}.").format(name=patient.name),
        _("It gives life and lifts wounds. A burn ends with `end WHO burn`."),
    )
    wait = _wait(turn, patient)
    turn.require(
        not wait,
        _("{name} has been treated already.").format(name=patient.name),
        _("Try again in {time}, or use `heal` for other remedies.").format(time=spell_duration(wait)),
    )
    roll = roll_test(turn, healer, pool, against, "treat", rules.FIRST_AID)
    with turn.following(roll):
        changes.set_memo(turn, patient, _TREATED_AT, turn.now)
        if roll.success:
            changes.heal(turn, patient, LIFE, successes_of(roll) * turn.setting(rules.TREAT_LIFE))
            lift(turn, patient, INJURY, 1)


def _reanimate(turn: Turn, healer: Character, patient: Character, pool: DicePool, against: int) -> None:
    if not patient.alive:
        in_time = turn.now - (patient.died_at or 0) <= turn.setting(rules.REVIVAL_WINDOW)
        turn.require(
            patient.died_of in air.AIRLESS and in_time,
            _("{name} is dead. Only those who have just drowned or suffocated can be revived.").format(
                name=patient.name
            ),
            _("Undo the death, or use `set {name} health=wounded`.").format(name=patient.name),
        )
    roll = roll_test(turn, healer, pool, against, "revival", rules.REVIVAL)
    if roll.success:
        with turn.following(roll):
            changes.set_health(turn, patient, "wounded" if patient.wounds else "healthy")
            changes.set_gauge(turn, patient, LIFE, max(1, patient.points(LIFE)))
            air.revive(turn, patient)


def tend(turn: Turn, carer: Character, patient: Character) -> None:
    due = air.ASPHYXIATED in patient.conditions or not _wait(turn, patient)
    if patient.present and needs_care(patient) and due:
        Treat(carer.id, patient.id).treat(turn, carer, patient)


def _regains_life(turn: Turn, hero: Character) -> bool:
    gives = turn.setting_for(hero, rules.REST_LIFE if hero.activity == REST else rules.NIGHT_LIFE)
    return bool(gives and _lacks(hero, LIFE))


def needs_morning(turn: Turn, hero: Character) -> bool:
    return not deprived(hero) and (_regains_life(turn, hero) or _lacks(hero, MAGIC) > 0)


def recover(turn: Turn, hero: Character, night: Night) -> None:
    if night.slept and not deprived(hero):
        life = turn.setting_for(hero, rules.REST_LIFE if night.rested else rules.NIGHT_LIFE)
        changes.heal(turn, hero, LIFE, life, rule=rules.RECOVERY)
        changes.gain(turn, hero, MAGIC, _lacks(hero, MAGIC), rule=rules.RECOVERY)


def can_heal(turn: Turn, hero: Character) -> bool:
    sleeps = hero.activity != AWAKE and not deprived(hero)
    return MENDING.name in hero.timers or (sleeps and _regains_life(turn, hero))


def watch_wounds(turn: Turn, hero: Character) -> None:
    """The week counts from when the character is wounded, resting and fed, and again after any break."""
    since, timer, wounds = resting_since(hero), hero.timers.get(MENDING.name), wounds_of(hero, INJURY)
    if since is None or not wounds or deprived(hero):
        cancel(turn, hero, MENDING.name)
    elif timer is None or timer.since < since:
        secret = all(wound.secret for wound in wounds)
        paces.start(turn, hero, MENDING, secret=secret)


MENDING = TimerKind(
    "mending",
    Phase.RECOVERY,
    rules.MENDING,
    lambda turn, hero, timer: lift(turn, hero, INJURY, 1),
    spans=(rules.MENDING_TIME,),
)
