"""What a short rest asks of those who take it."""

from campaign.engine.turn import Turn
from campaign.language.i18n import _
from campaign.mechanics.d20.hit_points import is_down
from campaign.mechanics.fights import is_fighting
from campaign.sheet.traits import must_be_present
from projections.state import Character


def must_be_able_to_rest(turn: Turn, hero: Character, pool: str, amount: int) -> None:
    must_be_present(turn, hero)
    turn.require(
        not is_down(hero),
        _("{name} is at 0 PV, and cannot take a rest.").format(name=hero.name),
        _("Use `treat` or `heal` first."),
    )
    turn.require(
        not is_fighting(turn.state, hero),
        _("{name} is in a fight.").format(name=hero.name),
        _("End it with `fight end`."),
    )
    turn.require(
        hero.points(pool) >= amount,
        _("{name} has {left} {pool}, and this takes {amount}.").format(
            name=hero.name, left=hero.points(pool), pool=turn.system.label(pool), amount=amount
        ),
        _("Spend fewer, or leave them out of the rest."),
    )
