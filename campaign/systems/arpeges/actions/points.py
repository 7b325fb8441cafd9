"""`award`, `spend` and `session start`, where px, Motivations and diceless points need their own rule."""

from campaign.commands import points, table
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import normalise, within
from campaign.sheet import changes
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.motivation import change_score
from campaign.systems.arpeges.actions.tools import read_subject
from campaign.systems.arpeges.character.experience import gain_px
from campaign.systems.arpeges.character.sheet import MOTIVATIONS, POINTS, PX
from projections.state import Character

MOST_PX = 10**9


class Award(points.Award, frozen=True):
    """Px go to `px:Skill`. A point of Motivation is the lasting one that a great deed earns."""

    def read(self, turn: Turn) -> tuple[str, int]:
        if normalise(self.pool) == "px":
            raise Refused(
                _("Px belong to a skill or to an Attribute."), _("Name it, as in `award WHO px:Épée 5`.")
            )
        if normalise(self.pool) == "xp":
            turn.notices.append(_("No rule of Les Arpèges reads xp. To raise a skill, award px:SKILL."))
        if not self.pool.casefold().startswith(PX):
            return points.Award.read(self, turn)
        return PX + read_subject(turn, self.pool[len(PX) :]), within(self.amount, 1, MOST_PX)

    def grant(self, turn: Turn, hero: Character, pool: str, amount: int) -> None:
        if pool.startswith(PX):
            gain_px(turn, hero, pool.removeprefix(PX), amount)
        elif pool in MOTIVATIONS:
            change_score(turn, hero, pool, amount)
        else:
            points.Award.grant(self, turn, hero, pool, amount)


class Spend(points.Spend, frozen=True):
    """Points that are left over become px in the skill or Attribute that `use` names."""

    def pay(self, turn: Turn, hero: Character, pool: str, amount: int) -> None:
        if pool != POINTS or not self.use:
            points.Spend.pay(self, turn, hero, pool, amount)
            return
        subject = read_subject(turn, self.use)
        with turn.following(changes.spend(turn, hero, pool, amount, use=PX + subject, rule=rules.DICELESS)):
            gain_px(turn, hero, subject, within(amount, 1, MOST_PX))


class StartSession(table.StartSession, frozen=True):
    def decide(self, turn: Turn) -> None:
        table.StartSession.decide(self, turn)
        if granted := turn.setting(rules.SESSION_POINTS):
            for hero in turn.state.party():
                changes.set_gauge(turn, hero, POINTS, granted, rule=rules.DICELESS)
