"""Falls, fire, want of air, cold and heat. All but a fall are conditions, whose timers follow from them."""

import re

from campaign.calendar.durations import HOUR, MINUTE
from campaign.commands import actions
from campaign.dice.expression import parse
from campaign.engine.hooks import TimerKind
from campaign.engine.timers import arm, cancel, repeat
from campaign.engine.turn import Turn
from campaign.errors import Unreadable
from campaign.language.i18n import _
from campaign.language.words import spellings
from campaign.mechanics.conditions import effect_id, gain_condition
from campaign.mechanics.d20.hit_points import is_down
from campaign.mechanics.d20.sheet import CON, ability_modifier
from campaign.mechanics.privation import THIRST
from campaign.sheet import changes
from campaign.systems.dagger import dying, rules
from campaign.systems.dagger.damage import Blow, take_damage
from campaign.systems.dagger.exhaustion import exhaust, held_by, is_last_level, release
from campaign.systems.dagger.sheet import BLUDGEONING, EXHAUSTION, FIRE, TEMP
from campaign.systems.dagger.testing import roll_test, saving_throw
from events.values import Phase, Timer
from projections.state import Character

FALL, BURNING, SUFFOCATION, COLD, HEAT = "fall", "burning", "suffocation", "cold", "heat"
LASTING = {
    BURNING: "fire feu en-feu brûlure",
    SUFFOCATION: "asphyxie drowning noyade",
    COLD: "froid",
    HEAT: "chaleur",
}
_HAZARDS = spellings({name: f"{name} {others}" for name, others in {FALL: "chute", **LASTING}.items()})
_HEIGHT = re.compile(r"([0-9]{1,6})(?:[.,][0-9]+)?m?")
_METRES_A_DIE, _MOST_FALL_DICE, _FIRE_DIE = 3, 20, 4
_LEAST_BREATH = 30
_COLD_DIFFICULTY, _HEAT_DIFFICULTY = 10, 5
_WORST_BURN = Blow(_FIRE_DIE, FIRE)


def _burn(turn: Turn, hero: Character, timer: Timer) -> None:
    amount, roll = turn.roll(hero, BURNING, parse(f"1d{_FIRE_DIE}"))
    take_damage(turn, hero, Blow(amount, FIRE, cause_of_death=BURNING), roll)


def _burn_can_kill(turn: Turn, hero: Character, timer: Timer) -> bool:
    return _WORST_BURN.would_kill(turn, hero)


def _can_burn(turn: Turn, hero: Character) -> bool:
    """Where death is the table's choice, fire can take no more from someone at 0 PV."""
    return _WORST_BURN.on(hero) > 0 and (dying.uses_saves(turn) or not is_down(hero) or hero.points(TEMP) > 0)


def _choke(turn: Turn, hero: Character, timer: Timer) -> None:
    exhaust(turn, hero, SUFFOCATION, held=True)
    repeat(turn, hero, timer, turn.setting(rules.ROUND))


def _endure(turn: Turn, hero: Character, timer: Timer) -> None:
    against = _COLD_DIFFICULTY if timer.kind == COLD else _HEAT_DIFFICULTY + timer.count
    save = roll_test(turn, hero, saving_throw(hero, CON), against, timer.kind, rules.CLIMATE)
    if not save.success:
        exhaust(turn, hero, timer.kind, held=False, because=save)
    repeat(turn, hero, timer, HOUR)


TIMERS = {
    BURNING: TimerKind(BURNING, Phase.HARM, rules.BURNING, _burn, _burn_can_kill),
    SUFFOCATION: TimerKind(SUFFOCATION, Phase.HARM, rules.SUFFOCATION, _choke, is_last_level),
    COLD: TimerKind(COLD, Phase.HARM, rules.CLIMATE, _endure, is_last_level),
    HEAT: TimerKind(HEAT, Phase.HARM, rules.CLIMATE, _endure, is_last_level),
}


def breath(hero: Character) -> int:
    return max(_LEAST_BREATH, (1 + ability_modifier(hero, CON).value) * MINUTE)


def _start(turn: Turn, hero: Character, hazard: str, since: int, delay: int) -> None:
    arm(turn, hero, TIMERS[hazard], since + delay, since=since, secret=hero.conditions[hazard].secret)


def _watch_heat(turn: Turn, hero: Character) -> None:
    """Its hours count from when the water ends, and again from each drink, as thirst does."""
    thirst, heat = hero.timers.get(THIRST), hero.timers.get(HEAT)
    if thirst is None:
        cancel(turn, hero, HEAT)
    elif heat is None or heat.since < thirst.since or heat.since > max(turn.now, thirst.since):
        _start(turn, hero, HEAT, max(turn.now, thirst.since), HOUR)


def reconcile(turn: Turn, hero: Character) -> None:
    if HEAT in hero.conditions:
        _watch_heat(turn, hero)
    if hero.conditions:
        a_round = turn.setting(rules.ROUND)
        for hazard, delay in ((BURNING, a_round), (SUFFOCATION, breath(hero) + a_round), (COLD, HOUR)):
            if hazard not in hero.conditions or (hazard == BURNING and not _can_burn(turn, hero)):
                cancel(turn, hero, hazard)
            elif hazard not in hero.timers:
                _start(turn, hero, hazard, turn.now, delay)
    if SUFFOCATION not in hero.conditions and (levels := held_by(hero, SUFFOCATION)):
        changes.set_gauge(
            turn, hero, EXHAUSTION, max(0, hero.points(EXHAUSTION) - levels), rule=rules.SUFFOCATION
        )
        release(turn, hero, SUFFOCATION)


class Expose(actions.Expose, frozen=True):
    def expose(self, turn: Turn, hero: Character) -> None:
        hazard = self.read_hazard(_HAZARDS)
        if self.every is not None:
            raise Unreadable(_("In this game each hazard has its own pace."), _("Leave --every out."))
        if hazard == FALL:
            self._fall(turn, hero)
            return
        if self.details:
            raise Unreadable(
                _("“{text}” means nothing for this hazard.").format(text=" ".join(self.details)),
                _("Say how long it lasts with --for, as in --for 3r."),
            )
        gain_condition(turn, hero, hazard, lasting=self.duration, rule=TIMERS[hazard].rule)
        if self.duration is None:
            cancel(turn, hero, effect_id(hazard))
        if hazard == HEAT and THIRST not in hero.timers:
            warning = _("Heat harms only those without water: see `set WHO water=none`.")
            turn.notices.append(warning)

    def _fall(self, turn: Turn, hero: Character) -> None:
        if self.duration is not None:
            raise Unreadable(_("A fall takes no time."), _("Leave --for out."))
        height = _HEIGHT.fullmatch(self.measure(turn).lower())
        if height is None:
            raise Unreadable(_("From what height?"), _("Give it in metres, as in `expose ysa fall 9m`."))
        if dice := min(_MOST_FALL_DICE, int(height[1]) // _METRES_A_DIE):
            amount, roll = turn.roll(hero, FALL, parse(f"{dice}d6"), rule=rules.FALL)
            take_damage(turn, hero, Blow(amount, BLUDGEONING, cause_of_death=FALL), roll)
        else:
            turn.tell(hero, "harmless_fall", rules.FALL)
