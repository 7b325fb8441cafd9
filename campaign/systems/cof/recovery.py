"""Recovery points, and what a night gives back."""

from campaign.calendar.durations import MINUTE
from campaign.engine.command import Command
from campaign.engine.hooks import Night, TimerKind
from campaign.engine.rules import Rule
from campaign.engine.timers import keep_armed
from campaign.engine.turn import Turn
from campaign.homebrew import occasions
from campaign.language.i18n import _
from campaign.language.words import within
from campaign.mechanics.d20.hit_points import is_down, is_hurt
from campaign.mechanics.d20.resting import must_be_able_to_rest
from campaign.mechanics.d20.sheet import LEVEL, level_of
from campaign.mechanics.fights import is_fighting
from campaign.mechanics.nights import AWAKE, REST
from campaign.mechanics.privation import deprived
from campaign.sheet import changes
from campaign.systems.cof import rules
from campaign.systems.cof.health import take_time
from campaign.systems.cof.sheet import HIT_DIE, MANA, PR
from events.values import Modifier, Phase, Timer
from projections.state import Character

BREATHER = 5 * MINUTE


def recovers(hero: Character) -> bool:
    return not is_down(hero) and not deprived(hero)


def _heal(turn: Turn, hero: Character, rule: Rule) -> None:
    HIT_DIE.heal(turn, hero, rule, Modifier(LEVEL, level_of(hero)))


def _use_point(turn: Turn, hero: Character) -> None:
    with turn.following(changes.spend(turn, hero, PR, rule=rules.RECOVERY)):
        _heal(turn, hero, rules.RECOVERY)


def watch_rest(turn: Turn, hero: Character) -> None:
    """The clock spends recovery points only for those who rest."""
    resting = hero.activity == REST and not is_fighting(turn.state, hero)
    wanted = resting and recovers(hero) and is_hurt(hero) and hero.points(PR) > 0
    keep_armed(turn, hero, RESTING, turn.now + BREATHER if wanted else None)


def _rested(turn: Turn, hero: Character, timer: Timer) -> None:
    _use_point(turn, hero)


RESTING = TimerKind("recovery", Phase.RECOVERY, rules.RECOVERY, _rested, routine=True)


def needs_night(turn: Turn, hero: Character) -> bool:
    worn = (hero.points(PR) < hero.maximum(PR) or is_hurt(hero)) and turn.setting_for(
        hero, rules.NIGHT_PR
    ) > 0
    return (worn or hero.points(MANA) < hero.maximum(MANA)) and recovers(hero)


def can_heal(turn: Turn, hero: Character) -> bool:
    has_means = hero.points(PR) > 0 or turn.setting_for(hero, rules.NIGHT_PR) > 0
    return has_means and recovers(hero) and hero.activity != AWAKE


def after_night(turn: Turn, hero: Character, night: Night) -> None:
    if not night.slept:
        return
    for _point in range(turn.setting_for(hero, rules.NIGHT_PR)):
        if hero.points(PR) < hero.maximum(PR):
            changes.gain(turn, hero, PR, 1, rule=rules.NIGHT)
        elif is_hurt(hero):
            _heal(turn, hero, rules.NIGHT)
    changes.gain(turn, hero, MANA, hero.maximum(MANA) - hero.points(MANA), rule=rules.NIGHT)


class ShortRest(Command, frozen=True):
    """Five minutes for each point. In a group, those who are unhurt keep theirs."""

    who: str
    points: int = 1

    def decide(self, turn: Turn) -> None:
        named = turn.many(self.who)
        heroes = [hero for hero in named if is_hurt(hero)] or named
        for hero in heroes:
            must_be_able_to_rest(turn, hero, PR, within(self.points, 1, 100))
            turn.require(
                is_hurt(hero),
                _("{name} has all their PV.").format(name=hero.name),
                _("Keep the recovery point for a wound."),
            )
            turn.require(
                not deprived(hero),
                _("{name} is too thirsty or hungry to recover.").format(name=hero.name),
                _("Let them `drink` or `eat` first."),
            )
        for _point in range(self.points):
            if not any(map(is_hurt, heroes)) and not turn.force:
                break
            before = {hero.id: hero.points(PR) for hero in heroes}
            take_time(turn, BREATHER)
            for hero in heroes:
                # The clock has already spent this point for someone who is under `rest`.
                due = hero.alive and is_hurt(hero) and hero.points(PR) >= before[hero.id]
                if due and (turn.force or (recovers(hero) and hero.points(PR) > 0)):
                    _use_point(turn, hero)
        occasions.announce(turn, occasions.SHORT_REST, [hero for hero in named if hero.present])
