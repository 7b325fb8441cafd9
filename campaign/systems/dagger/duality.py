"""Duality and its pools: Impulsion, Friction, the Projecteur, and Inspiration."""

from campaign.dice.expression import parse
from campaign.engine.command import Command
from campaign.engine.rules import Rule
from campaign.engine.turn import Turn
from campaign.language.i18n import N_
from campaign.language.words import choose, spellings
from campaign.mechanics.d20.rolls import D20
from campaign.mechanics.d20.sheet import PV
from campaign.sheet import changes
from campaign.systems.dagger import rules
from campaign.systems.dagger.sheet import FRICTION, IMPULSION, INSPIRATION
from events.character import RollMade
from projections.state import Character, State

SPOTLIGHT, PARTY, GM = "projecteur", "party", "gm"
INSPIRATION_WORTH = 2
"""In Impulsion."""
_SIDES = spellings({PARTY: "party groupe players joueurs", GM: "gm mj table"})
_CAPS = {IMPULSION: rules.IMPULSION_CAP, FRICTION: rules.FRICTION_CAP}
_TRIUMPH_HEALING = "1d6"


def is_impulsion(face: int) -> bool:
    return face % 2 == 0


def room_for(turn: Turn, owner: Character, pool: str, amount: int) -> int:
    cap = turn.setting(_CAPS[pool]) if pool in _CAPS else 0
    return min(amount, cap - owner.points(pool)) if cap else amount


def earn(
    turn: Turn, owner: Character, pool: str, amount: int, rule: Rule | None = None, detail: str = ""
) -> None:
    changes.gain(turn, owner, pool, room_for(turn, owner, pool, amount), rule=rule, detail=detail)


def spotlight_of(state: State) -> str:
    return state.table.text(SPOTLIGHT, PARTY)


def pass_spotlight(turn: Turn, side: str) -> None:
    with changes.disclosing(turn):
        changes.set_value(turn, turn.state.table, SPOTLIGHT, side, rule=rules.DUALITY)


def read_die(turn: Turn, hero: Character, face: int, roll: RollMade) -> None:
    """The second reading of the kept die. Non-player characters and the clock have none."""
    if hero.npc or turn.on_clock or not face:
        return
    with turn.following(roll):
        if is_impulsion(face):
            earn(turn, hero, IMPULSION, 1, rules.TRIUMPH if face == D20 else rules.DUALITY)
        elif face == 1:
            earn(turn, turn.state.table, FRICTION, 2, rules.DISASTER)
        else:
            earn(turn, turn.state.table, FRICTION, 1, rules.DUALITY)
        pass_spotlight(turn, PARTY if is_impulsion(face) else GM)
        if face == D20:
            amount, healing = turn.roll(hero, "triumph", parse(_TRIUMPH_HEALING), rule=rules.TRIUMPH)
            changes.heal(turn, hero, PV, amount, because=healing)


def inspire(turn: Turn, hero: Character, friend: Character | None = None) -> None:
    """Nobody holds two: a second goes to the friend who is named, or becomes Impulsion."""
    if hero.points(INSPIRATION) < 1:
        changes.gain(turn, hero, INSPIRATION, 1, rule=rules.INSPIRATION)
    elif friend and friend.points(INSPIRATION) < 1:
        with turn.following(turn.tell(hero, "inspiration_given", rules.INSPIRATION, other=friend.id)):
            inspire(turn, friend)
    else:
        with turn.following(turn.tell(hero, "inspiration_converted", rules.INSPIRATION)):
            earn(turn, hero, IMPULSION, INSPIRATION_WORTH)


class Spotlight(Command, frozen=True):
    side: str

    def decide(self, turn: Turn) -> None:
        pass_spotlight(turn, choose(self.side, _SIDES, N_("“{word}” is neither the party nor the GM.")))
