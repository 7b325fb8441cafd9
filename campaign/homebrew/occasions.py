"""The occasions of triggers and refills: their words, and what happens when one comes."""

from collections.abc import Sequence

from campaign.calendar.durations import parse_duration
from campaign.engine.lengths import span
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew import bodies
from campaign.homebrew.acting import Acting, chain_of
from campaign.homebrew.book import ALL, GROUP, Counter, Occasion, Trigger
from campaign.homebrew.in_force import counters_of, homebrew_of
from campaign.homebrew.lines import skip
from campaign.homebrew.scenes import Scene, covers
from campaign.homebrew.values import AMOUNT
from campaign.language.i18n import _
from campaign.language.words import find, normalise, spellings, unknown
from campaign.sheet import changes
from events.base import TABLE
from events.character import RollMade
from events.homebrew import LineSkipped
from projections.state import Character

MORNING, LONG_REST, SHORT_REST = "morning", "long-rest", "short-rest"
ROUND, FIGHT_START, FIGHT_END = "round", "fight-start", "fight-end"
SESSION_START, SESSION_END = "session-start", "session-end"
HURT, HEALED, DEATH = "hurt", "healed", "death"
TEST, SUCCESS, FAILURE, ATTACK = "test", "success", "failure", "attack"
GRADES = ("critical", "fumble")
"""Of a test, in the games that have them."""
EMPTY, FULL, ENDED = "empty", "full", "ended"
"""These are followed by a colon and a name. `HURT` may be."""
OF_ROLLS = (TEST, SUCCESS, FAILURE, ATTACK, *GRADES)
PERSONAL = (HURT, HEALED, DEATH, *OF_ROLLS, EMPTY, FULL, ENDED)
"""What befalls one character, at any time."""
ON_THE_CLOCK = (MORNING, LONG_REST)
REFILL = "refill"

_WORDS = spellings(
    {
        MORNING: "morning matin",
        LONG_REST: "long-rest repos-long nuit",
        SHORT_REST: "short-rest repos-court",
        ROUND: "round tour",
        FIGHT_START: "fight-start début-de-combat",
        FIGHT_END: "fight-end fin-de-combat",
        SESSION_START: "session-start début-de-séance",
        SESSION_END: "session-end fin-de-séance",
        HURT: "hurt blessé",
        HEALED: "healed guéri soigné",
        DEATH: "death mort",
        TEST: "test",
        SUCCESS: "success réussite succès",
        FAILURE: "failure échec",
        ATTACK: "attack attaque",
        GRADES[0]: "critical critique",
        GRADES[1]: "fumble maladresse",
    }
)
_FAMILIES = spellings({EMPTY: "empty vide", FULL: "full plein", ENDED: "ended fini", HURT: "hurt blessé"})


def read_occasion(text: str, round_length: int) -> Occasion:
    """The name after a colon is left as it was typed."""
    family, colon, name = text.partition(":")
    if colon and normalise(name) and (word := find(family, _FAMILIES)):
        return f"{_FAMILIES[word]}:{name.strip()}"
    if word := find(text, _WORDS):
        return _WORDS[word]
    if not text.strip()[:1].isdigit():
        known = (*dict.fromkeys(_WORDS.values()), "empty:COUNTER", "full:COUNTER", "ended:CONDITION")
        raise unknown(
            text, known, _("“{word}” is not an occasion."), _("A duration, such as 6h, is one too.")
        )
    return span(parse_duration(text, round_length=lambda: round_length))


def has_amount(on: Occasion) -> bool:
    return str(on).partition(":")[0] in (HURT, HEALED)


def of_a_roll(roll: RollMade) -> list[str]:
    found = [roll.grade] * (roll.grade in GRADES) + [ATTACK] * (roll.purpose == ATTACK)
    return found if roll.success is None else [*found, TEST, SUCCESS if roll.success else FAILURE]


def refill(turn: Turn, hero: Character, counter: Counter, formula: str, amount: int = 0) -> None:
    """A negative amount drains. No die is thrown for a counter that cannot change."""
    scene, name = Scene(turn, hero, (), {AMOUNT: amount}), counter.name
    if not could_change(scene, counter, formula):
        return
    with Acting(turn, hero, counter.rule, counter.secret):
        try:
            points, roll = (hero.maximum(name), None) if formula == ALL else scene.roll(formula, REFILL)
        except Refused as refusal:
            skip(scene, formula, refusal)
            return
        if points > 0:
            changes.gain(turn, hero, name, points, because=roll)
        elif taken := min(-points, hero.points(name)):
            changes.spend(turn, hero, name, taken, because=roll)


def could_change(scene: Scene, counter: Counter, formula: str) -> bool:
    gauge = scene.hero.gauges.get(counter.name)
    if gauge is None:
        return False
    if formula == ALL:
        return gauge.max is not None and gauge.value < gauge.max
    low, high = scene.reach(formula)
    return (high > 0 and (gauge.max is None or gauge.value < gauge.max)) or (low < 0 and gauge.value > 0)


def fire(scene: Scene, trigger: Trigger) -> None:
    """A trigger is not set off again by what it has itself brought about."""
    turn, rule = scene.turn, trigger.rule
    acting = [turn.events[index] for index in turn.applying]
    again = next(
        (n for n, each in enumerate(acting) if (each.rule, each.who) == (rule.id, scene.hero.id)), None
    )
    if again is None:
        bodies.apply(scene, rule, trigger.body)
        return
    turn.record(LineSkipped(scene.hero.id, trigger.name), rule=rule, secret=trigger.body.secret)
    notice = _("These rules would set each other off without end, and were stopped: {rules}.")
    if (told := notice.format(rules=chain_of([each.rule for each in acting[again:]]))) not in turn.notices:
        turn.notices.append(told)


def announce(
    turn: Turn, occasion: str, heroes: Sequence[Character], amount: int = 0, *, met_by: Sequence[str] = ()
) -> None:
    """An occasion has come for these characters. A trigger that acts once has them as its targets.

    `met_by` has `TABLE` if the occasion has already come for another group, and `GROUP` too if for this one.
    """
    if not turn.homebrewed:
        return
    homebrew, wanted, state = homebrew_of(turn.system, turn.state), normalise(occasion), turn.state
    for owner in {each.id: each for each in (*[state.table] * (not met_by), *heroes) if each.alive}.values():
        for counter in counters_of(homebrew, owner):
            for on, formula in counter.refill:
                if isinstance(on, str) and normalise(on) == wanted:
                    refill(turn, owner, counter, formula, amount)
    for trigger in homebrew.triggers_on.get(wanted, ()):
        if trigger.who in (GROUP, TABLE):
            if trigger.who not in met_by:
                fire(Scene(turn, state.table, heroes, {AMOUNT: amount}), trigger)
            continue
        for each in heroes:
            concerned = covers(state, trigger.who, each) or (each.id == TABLE and trigger.who == "*")
            if concerned and (each.present or occasion == DEATH):
                fire(Scene(turn, each, (), {AMOUNT: amount}), trigger)
