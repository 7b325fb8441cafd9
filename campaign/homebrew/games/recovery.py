"""A night's recovery, short rests, and care."""

from msgspec.structs import replace

from campaign.commands import actions
from campaign.engine.command import Command
from campaign.engine.hooks import Night
from campaign.engine.rules import Number
from campaign.engine.scheduler import pass_time
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.homebrew import bodies, occasions
from campaign.homebrew.book import Line
from campaign.homebrew.games import rules
from campaign.homebrew.games.health import TREATED
from campaign.homebrew.games.model import game_of
from campaign.homebrew.games.terms import Terms
from campaign.homebrew.scenes import Scene
from campaign.language.i18n import N_, _
from campaign.mechanics.nights import REST, percent_of
from campaign.mechanics.privation import deprived
from campaign.sheet import changes
from campaign.sheet.traits import must_be_able, must_be_present
from projections.state import Character

NIGHT_PERCENT = Number(
    "night_percent",
    100,
    rules.RECOVERY,
    N_("What a night heals, as a percentage of the file's amount"),
    high=10_000,
    personal=True,
)


def _is_hurt(turn: Turn, hero: Character) -> bool:
    return hero.points(turn.system.life) < hero.maximum(turn.system.life)


def _recovering(turn: Turn, hero: Character, *, rested: bool, hurt: bool) -> Terms | None:
    recovery = game_of(turn.system).recovery
    if (
        recovery is None
        or not _is_hurt(turn, hero)
        or deprived(hero)
        or not turn.setting_for(hero, NIGHT_PERCENT)
    ):
        return None
    terms = Terms(turn, hero, (), {"rested": int(rested), "hurt": int(hurt)})
    return (
        terms
        if terms.of(recovery.condition, rules.RECOVERY) and terms.reach(recovery.amount)[1] > 0
        else None
    )


def could_recover(turn: Turn, hero: Character) -> bool:
    """On the best night that is to be had."""
    return _recovering(turn, hero, rested=hero.activity == REST, hurt=False) is not None


def recover(turn: Turn, hero: Character, night: Night) -> None:
    recovery = game_of(turn.system).recovery
    if recovery and night.slept and (terms := _recovering(turn, hero, rested=night.rested, hurt=night.hurt)):
        amount, roll = turn.roll(hero, "healing", terms.expression(recovery.amount), rule=rules.RECOVERY)
        amount = percent_of(amount, turn.setting_for(hero, NIGHT_PERCENT))
        changes.heal(turn, hero, turn.system.life, amount, because=roll, rule=rules.RECOVERY)


class ShortRest(Command, frozen=True):
    who: str

    def decide(self, turn: Turn) -> None:
        heroes, start = turn.many(self.who), turn.now
        for hero in heroes:
            must_be_able(turn, hero)
        turn.require(
            turn.state.fight is None, _("A fight is already going on."), _("End it with `fight end`.")
        )
        pass_time(turn, game_of(turn.system).short_rest)
        rested = [hero for hero in heroes if hero.present and (hero.hurt_at is None or hero.hurt_at <= start)]
        for hero in rested:
            turn.tell(hero, "rested", rules.SHORT_REST)
        occasions.announce(turn, occasions.SHORT_REST, rested)


def can_treat(turn: Turn, healer: Character, patient: Character) -> bool:
    care = game_of(turn.system).care
    if care is None or not _is_hurt(turn, patient) or (care.once and TREATED in patient.memos):
        return False
    return Terms(turn, healer, (patient,)).reach(care.body.condition or "1") != (0, 0)


class Treat(actions.Treat, frozen=True):
    adv: bool = False
    dis: bool = False

    def treat(self, turn: Turn, healer: Character, patient: Character) -> None:
        care = game_of(turn.system).care
        if care is None:
            raise Refused(
                _("{system} has no rule for care.").format(system=turn.system.title),
                _("Use `check`, then `heal`."),
            )
        must_be_present(turn, patient)
        turn.require(
            can_treat(turn, healer, patient),
            _("Care can do no more for {name}.").format(name=patient.name),
            _("Use `heal` for other remedies."),
        )
        body = care.body
        if body.test:
            check = body.test.read(turn.system).command
            assert isinstance(check, actions.Check)
            traits = tuple(self.skill.split()) if self.skill else check.traits
            edges = {edge: True for edge in ("adv", "dis") if getattr(self, edge)}
            check = replace(check, traits=traits, bonus=check.bonus + self.bonus, spend=self.spend, **edges)
            body = replace(body, test=Line.of(check, body.test.text))
        if care.once:
            changes.set_memo(turn, patient, TREATED, 1)
        bodies.apply(Scene(turn, healer, (patient,)), rules.CARE, body)
