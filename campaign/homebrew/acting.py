"""A rule in the act: its mark in the ledger, its secrecy, its dice, and the limits on rules that call rules."""

from types import TracebackType

from campaign.engine.rules import Rule
from campaign.engine.turn import MOST_EVENTS, Turn
from campaign.errors import Overruled
from campaign.homebrew.book import Action, Trigger, name_in
from campaign.language.i18n import _
from events.clock import TimerFired
from events.homebrew import HOMEBREW, RuleApplied
from projections.state import Character

DEEPEST = 20
MOST_AT_ONCE = 10_000
"""Events that one rule may bring about, with all that it sets off."""
_ACTION, _TRIGGER = (f"{HOMEBREW}.{kind.kind}." for kind in (Action, Trigger))


class Acting:
    """In the block, all that is recorded follows from the rule."""

    def __init__(self, turn: Turn, hero: Character, rule: Rule, secret: bool = False) -> None:
        self._turn, self._hero, self._rule, self._secret = turn, hero, rule, secret

    def __enter__(self) -> RuleApplied:
        turn = self._turn
        self._outer = turn.cause, turn.applying, turn.firing, turn.rule, turn.force, turn.dice.endangered
        index = len(turn.events)
        if turn.applying and (len(turn.applying) >= DEEPEST or index - turn.applying[0] > MOST_AT_ONCE):
            raise endless([*(turn.events[each].rule for each in turn.applying), self._rule.id])
        if index > MOST_EVENTS - MOST_AT_ONCE:
            raise Overruled(
                _("“{rule}” fires too often for one entry.").format(rule=name_in(self._rule.id)),
                _("Pass less time at once, or end what keeps repeating."),
            )
        if turn.on_clock and not turn.firing:
            for fired in reversed(turn.events):
                if type(fired) is TimerFired:
                    turn.firing = f"~{fired.who}~{fired.id}"
                    if fired.lethal:  # a trigger may come after the timer's own rule has done
                        turn.dice.endangered = fired.who
                    break
        mark = turn.record(RuleApplied(self._hero.id), rule=self._rule, secret=self._secret)
        turn.cause, turn.applying = index, (*turn.applying, index)
        turn.force = turn.force and is_strict(turn)
        return mark

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        turn = self._turn
        turn.cause, turn.applying, turn.firing, turn.rule, turn.force, turn.dice.endangered = self._outer


def is_strict(turn: Turn) -> bool:
    """In `use`, a line that is refused refuses the whole action. Elsewhere nobody could take it back."""
    if turn.on_clock:
        return False
    rules = [turn.events[index].rule for index in turn.applying]
    return rules[0].startswith(_ACTION) and not any(rule.startswith(_TRIGGER) for rule in rules)


def chain_of(rules: list[str]) -> str:
    return ", ".join(dict.fromkeys(map(name_in, rules)))


def endless(rules: list[str]) -> Overruled:
    return Overruled(
        _("These rules set each other off without end: {rules}.").format(rules=chain_of(rules)),
        _("Give one of them an `if` that stops it, and record the file again."),
    )


class Rehearsal(Turn):
    """A turn on a copy, in which chance is replaced by a list of choices, so that each way can be tried."""

    choices: list[int]
    widths: list[int]
    """For each choice that was asked, among how many."""

    def choose(self, among: int) -> int:
        self.widths.append(among)
        return self.choices[len(self.widths) - 1] if len(self.widths) <= len(self.choices) else 0
