"""A wound's life on the clock (chapter 12): survival rolls, first aid, watches, and healing rolls."""

from collections.abc import Sequence

from campaign.engine.hooks import TimerKind
from campaign.engine.rules import Rule
from campaign.engine.timers import arm, cancel
from campaign.engine.turn import Turn
from campaign.mechanics.agenda import carer_of
from campaign.mechanics.conditions import gain_condition, lose_condition, modifier_of
from campaign.mechanics.nights import REST
from campaign.mechanics.privation import deprived
from campaign.sheet import changes
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.aids import NO_AIDS, Aids
from campaign.systems.arpeges.actions.rolls import Cast, can_fail, roll, within_reach
from campaign.systems.arpeges.character import levels
from campaign.systems.arpeges.character.attributes import CARE, CONSTITUTION
from campaign.systems.arpeges.character.levels import Level
from campaign.systems.arpeges.character.sheet import FIRST_AID, MEDICINE, NEGLECTED
from campaign.systems.arpeges.harm import wounds
from campaign.systems.arpeges.harm.damage import Harm
from campaign.systems.arpeges.harm.wound_table import RANKS, first_aid_difficulty
from campaign.systems.arpeges.harm.wounds import RESTED_SINCE, rank_of
from events.character import RollMade
from events.values import Modifier, Phase, Timer
from projections.state import Character

_STABLE_SINCE = "stable_since"


def carer(turn: Turn, patient: Character) -> Character | None:
    return carer_of(turn, patient) if patient.present else None


def missed_watches(hero: Character) -> int:
    return max(1, hero.conditions[NEGLECTED].level) if NEGLECTED in hero.conditions else 0


def _neglect(hero: Character) -> list[Modifier]:
    return modifier_of(hero, NEGLECTED, -missed_watches(hero))


def _to_survive(hero: Character) -> Level:
    return levels.bare(hero, CONSTITUTION).plus(levels.pain(hero), *_neglect(hero))


def survival_roll(turn: Turn, hero: Character, rule: Rule) -> RollMade:
    return roll(turn, hero, "survival", _to_survive(hero), rule)


def _against_all_wounds(level: Level, patient: Character) -> Level:
    difficulty = first_aid_difficulty(map(rank_of, wounds.bodily(patient)))
    return level.plus(wounds=difficulty, care=patient.number("care"))


def healer_level(turn: Turn, healer: Character, *preferred: str, using: Sequence[str] = ()) -> Level:
    """Ig + Pr, and the first of these skills that the healer has learnt."""
    skill = next((each for each in preferred if each in healer.skills), preferred[0])
    return levels.for_action(turn, healer, CARE, skill, using)


def first_aid(
    turn: Turn,
    healer: Character,
    patient: Character,
    level: Level,
    aids: Aids = NO_AIDS,
    spend: Sequence[str] = (),
) -> bool:
    level = _against_all_wounds(level, patient)
    test = Cast(turn, healer, "first_aid", level, aids=aids, spend=spend).close(rules.FIRST_AID)
    if test.success:
        with turn.following(test):
            wounds.stabilise(turn, patient)
    return bool(test.success)


def healing_due(turn: Turn, hero: Character) -> int | None:
    """When the lightest wounds will have had their rest, if that rest has begun."""
    if RESTED_SINCE not in hero.memos:
        return None
    rest = RANKS[wounds.lightest(hero)].healing * turn.setting_for(hero, rules.WOUND_REST) // 100
    return hero.memo(RESTED_SINCE) + rest


def healing_rolls(
    turn: Turn,
    healer: Character,
    patient: Character,
    level: Level,
    aids: Aids = NO_AIDS,
    spend: Sequence[str] = (),
) -> None:
    """One roll for each wound of the lightest rank, as long as they succeed. Points help the first."""
    rank = wounds.lightest(patient)
    level = level.plus(*_neglect(patient), wounds=RANKS[rank].difficulty, care=patient.number("care"))
    wounds.restart_rest(turn, patient)
    for wound in [each for each in wounds.bodily(patient) if rank_of(each) is rank]:
        test = Cast(turn, healer, "healing", level, aids=aids, spend=spend).close(rules.HEALING)
        aids, spend = aids.without_points(), ()
        with turn.following(test):
            if not test.success:
                wounds.unsettle(turn, patient, wound, relapse=True)
                return
            wounds.mend(turn, patient, wound)


def _survive(turn: Turn, hero: Character, timer: Timer) -> None:
    test = survival_roll(turn, hero, rules.STABILITY)
    if not test.success:
        wound = wounds.at_risk(hero)
        with turn.following(test):
            (wounds.aggravate if wound.state == wounds.UNSTABLE else wounds.unsettle)(turn, hero, wound)


def _miss_watch(turn: Turn, hero: Character, timer: Timer) -> None:
    test = survival_roll(turn, hero, rules.WATCHES)
    gain_condition(turn, hero, NEGLECTED, level=missed_watches(hero) + 1)
    if not test.success:
        with turn.following(test):
            for wound in wounds.bodily(hero):
                wounds.unsettle(turn, hero, wound)
            wounds.restart_rest(turn, hero)


def _try_first_aid(turn: Turn, patient: Character, timer: Timer) -> None:
    healer = carer(turn, patient)
    if healer and not first_aid(turn, healer, patient, healer_level(turn, healer, FIRST_AID, MEDICINE)):
        arm(turn, patient, AID, turn.now + _between_tries(turn, patient))


def aid_could_work(turn: Turn, healer: Character | None, patient: Character) -> bool:
    if healer is None:
        return False
    return within_reach(turn, _against_all_wounds(healer_level(turn, healer, FIRST_AID, MEDICINE), patient))


def _between_tries(turn: Turn, patient: Character) -> int:
    critical = rank_of(wounds.worst(patient)) is Harm.CRITIQUE
    return turn.setting(rules.ROUND if critical else rules.AID_EVERY)


def _try_healing(turn: Turn, patient: Character, timer: Timer) -> None:
    if healer := carer(turn, patient):
        healing_rolls(turn, healer, patient, healer_level(turn, healer, MEDICINE, FIRST_AID))


UNSTABLE = TimerKind(
    "unstable_wound",
    Phase.HARM,
    rules.STABILITY,
    _survive,
    lambda turn, hero, timer: wounds.in_mortal_danger(hero),
)
STABLE = TimerKind("stable_wound", Phase.HARM, rules.STABILITY, _survive)
WATCH = TimerKind("missed_watch", Phase.HARM, rules.WATCHES, _miss_watch)
AID = TimerKind("first_aid", Phase.RECOVERY, rules.CARE, _try_first_aid)
HEALING = TimerKind("healing_roll", Phase.RECOVERY, rules.HEALING, _try_healing)
TIMERS = (UNSTABLE, STABLE, WATCH, AID, HEALING)


def keep_due(turn: Turn, hero: Character, kind: TimerKind, due: int | None, period: int = 0) -> None:
    """A running timer stands while its period does. A shorter period can only bring it nearer."""
    timer = hero.timers.get(kind.name)
    if due is None:
        cancel(turn, hero, kind.name)
    elif timer is None or timer.number("period") != period:
        due = min(due, timer.due) if timer and period < timer.number("period") else due
        secret = all(wound.secret for wound in wounds.bodily(hero))
        arm(turn, hero, kind, due, facts={"period": period}, secret=secret)


def _keep_since(turn: Turn, hero: Character, memo: str, holds: bool) -> None:
    changes.set_memo(turn, hero, memo, hero.memo(memo, turn.now) if holds else None)


def _rest_counts(turn: Turn, hero: Character) -> bool:
    """It begins in bed, with stable wounds. Once it is complete, getting up does not undo it."""
    due, in_bed = healing_due(turn, hero), hero.activity == REST
    if deprived(hero):
        return False
    return in_bed and not wounds.is_unstable(hero) if due is None else in_bed or due <= turn.now


def reconcile(turn: Turn, hero: Character) -> None:
    if not wounds.bodily(hero):
        _discharge(turn, hero)
        return
    now, rank = turn.now, RANKS[rank_of(wounds.worst(hero))]
    stable, tended = not wounds.is_unstable(hero), carer(turn, hero) is not None
    _keep_since(turn, hero, _STABLE_SINCE, stable)
    _keep_since(turn, hero, RESTED_SINCE, _rest_counts(turn, hero))

    at_risk = can_fail(turn, _to_survive(hero))
    spared = not at_risk or (tended and turn.setting(rules.WATCHES_SPARE))
    next_watch = now + rank.watch - (now - hero.memo(_STABLE_SINCE)) % rank.watch
    keep_due(turn, hero, UNSTABLE, now + rank.unstable if at_risk and not stable else None, rank.unstable)
    keep_due(turn, hero, STABLE, now + rank.stable if stable and not spared else None, rank.stable)
    keep_due(turn, hero, WATCH, next_watch if stable and not tended else None, rank.watch)
    healing = healing_due(turn, hero) if stable and tended else None
    keep_due(turn, hero, HEALING, healing, healing or 0)

    trying = hero.timers.get(AID.name)
    if stable or not aid_could_work(turn, carer(turn, hero), hero):
        cancel(turn, hero, AID.name)
    elif trying is None or trying.due > now + _between_tries(turn, hero):
        arm(turn, hero, AID, now)


def _discharge(turn: Turn, hero: Character) -> None:
    lose_condition(turn, hero, NEGLECTED, rule=rules.WATCHES)
    for memo in (_STABLE_SINCE, RESTED_SINCE):
        changes.set_memo(turn, hero, memo, None)
    for kind in TIMERS:
        cancel(turn, hero, kind.name)
