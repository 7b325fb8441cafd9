"""One roll for a whole group (chapter 10)."""

from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import within
from campaign.mechanics.agenda import is_able
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions import groups
from campaign.systems.arpeges.actions.aids import NO_AIDS, Aids
from campaign.systems.arpeges.actions.checks import difficulty
from campaign.systems.arpeges.actions.rolls import Cast, margin_of
from campaign.systems.arpeges.character import levels
from campaign.systems.arpeges.character.levels import Level
from campaign.systems.arpeges.numbers.dice import CLOSED, LuckDice

LARGEST = 10**9


class Crowd(Command, frozen=True):
    """Either a `size` and a `level`, or characters and the traits that they all roll on."""

    who: str | None = None
    traits: tuple[str, ...] = ()
    size: int = 0
    level: int = 0
    vs: str | None = None
    die: str | None = None
    by_margin: bool = False

    def _members(self, turn: Turn) -> tuple[int, int]:
        """Their number, and their mean level."""
        if self.who is None:
            if self.traits:
                raise Unreadable(_("A number of people has no sheet."), _("Give their level with --level."))
            return within(self.size, 2, LARGEST), 0
        able = [hero for hero in turn.many(self.who) if is_able(turn, hero)]
        totals = [levels.named(turn, hero, self.traits).total for hero in able]
        if (size := len(totals)) < 2:
            raise Refused(_("A group takes at least two who can act."), _("Roll for one with `check`."))
        turn.require(
            max(totals) - min(totals) <= groups.HOMOGENEOUS,
            _("Their levels are more than {gap} apart.").format(gap=groups.HOMOGENEOUS),
            _("Split the group, or roll for each with `check`."),
        )
        return size, round(sum(totals) / size)

    def decide(self, turn: Turn) -> None:
        size, mean = self._members(turn)
        level = Level().plus(level=mean + within(self.level, -1000, 1000), difficulty=difficulty(self.vs))
        # The book advises against open dice for a group.
        aids = Aids(self.die or (str(CLOSED) if isinstance(NO_AIDS.method(turn), LuckDice) else None))
        table = turn.state.table
        roll = Cast(turn, table, "crowd", level, aids=aids).close(rules.GROUPS)
        margin = margin_of(roll)
        passed = groups.with_at_least(size, margin, 0) if self.by_margin else groups.successes(size, margin)
        with turn.following(roll):
            turn.tell(table, "crowd", size=size, passed=passed, failed=size - passed)
            gaps = range(groups.WIDEST_GAP, -groups.WIDEST_GAP - 1, -1) if self.by_margin else ()
            for wanted in (margin + gap for gap in gaps):
                if count := groups.with_margin(size, margin, wanted):
                    or_better = groups.with_at_least(size, margin, wanted)
                    turn.tell(table, "crowd_margin", margin=wanted, count=count, or_better=or_better)
