"""Where the faces of one entry come from: the table, the entry's own past, or the seed."""

from collections.abc import Callable

from campaign.dice.memory import Memory
from campaign.dice.offers import Offers
from campaign.dice.typed import ANYONE, NO_DICE, Asker, Queues, Typed
from campaign.errors import Refused
from campaign.language.i18n import _

Faces = Callable[[str, int, int], int]
"""(key, sides, index) to a face."""


class Dice:
    def __init__(
        self,
        derive: Faces,
        typed: Typed = NO_DICE,
        identify: Callable[[str], str] = str,
        *,
        memory: Memory | None = None,
        ask: Asker | None = None,
        new_dice_only: bool = False,
    ) -> None:
        self.derive = derive
        self.memory = memory
        self.ask = ask
        self._answers = typed.answers
        self.offers = None if typed.answers is None else Offers(typed.answers)
        self.endangered: str | None = None
        """The player character who can die of the timer that is firing."""
        self.any_typed = typed is not NO_DICE and bool(typed)
        self.new_dice_only = new_dice_only
        """After a point is spent on a roll, typed faces are for the dice that it adds."""
        self.outcomes_repeat = False
        """On `advance`, one stated outcome holds for all the tests."""
        if self.any_typed:
            self.faces = Queues(typed.faces, identify)
            self.totals = Queues(typed.totals, identify)
            self.outcomes = Queues(typed.outcomes, identify)

    def asker(self, who: str) -> Asker | None:
        """Who is asked for a player character's roll, if anyone is."""
        return self.ask or (self.offers.ask if self.offers and who == self.endangered else None)

    def outcome(self, who: str) -> bool | None:
        queue = self.outcomes.of.get(who)
        if not queue:
            return None
        return queue[0] if self.outcomes_repeat and len(queue) == 1 else queue.popleft()

    def list_for(self, who: str, test: bool) -> str:
        """A character's own lists come before those for anyone."""
        own = self.faces.of.get(who) or self.totals.of.get(who) or (test and self.outcomes.of.get(who))
        return who if own else ANYONE

    def unused(self) -> Typed:
        """What was typed, less what the rolls have taken."""
        if not self.any_typed:
            return NO_DICE if self._answers is None else Typed(answers=self._answers)
        return Typed(self.faces.lists(), self.totals.lists(), self.outcomes.lists(), self._answers)

    def finish(self, halted: bool) -> None:
        if not self.any_typed:
            return
        left = [*self.faces.left(), *self.totals.left()]
        if left:
            hint = (
                _(
                    "The clock has yet to halt for that roll. Leave its dice out, then give them to `advance --resume`."
                )
                if halted
                else _("Give only the dice that this command rolls, in the order it rolls them.")
            )
            listed = ", ".join(map(str, left[:20]))
            raise Refused(_("Too many dice: no roll used {faces}.").format(faces=listed), hint)
        if self.outcomes.left() and not self.outcomes_repeat:
            raise Refused(_("No test used that outcome."), _("Leave --outcome out, or give fewer."))
