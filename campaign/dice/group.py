"""Reading one group of dice, from its `d` on.

group = "dF" | "d" (whole | "%") [again] ["min" number] ["max" number] ["!" | "!!"] [keep] [count]
again = ("r" | "ro" | "rr") [comparison] number
keep  = ("k" | "kh" | "kl" | "dh" | "dl") [whole]
count = ["cs"] comparison whole
"""

import re
from collections.abc import Callable

from msgspec.structs import replace

from campaign.dice.scanning import COMPARISON, SIGNS, Scanner
from campaign.dice.tree import Dice, Keep, Threshold, counts_unmarked, spell
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _

MOST_SIDES = 1_000_000

D = re.compile(r"[dD]\s*(?=[0-9%fF{(])")
_SPECIAL = re.compile("[%fF]")
_AGAIN = re.compile(rf"(rr|ro|r)\s*({COMPARISON}|)\s*([0-9]+)", re.IGNORECASE)
_LEAST, _MOST = (re.compile(rf"{word}\s*([0-9]+)", re.IGNORECASE) for word in ("min", "max"))
_EXPLODES = re.compile("!!|!(?!=)")
_KEEP = re.compile("[kK][hHlL]?|[dD][hHlL]")
_COUNT = re.compile(rf"[cC][sS]\s*({COMPARISON})")
_COMPARED = re.compile(rf"({COMPARISON})(\s*)(?:([0-9]+)|\{{)")


def read_group(text: Scanner, count: int, whole: Callable[[], int], *, named_count: bool) -> Dice:
    """`whole` reads a number, a name, or a formula in brackets that has no dice."""
    special = text.take(_SPECIAL)
    fate = special is not None and special[0] != "%"
    dice = Dice(count, 3 if fate else 100 if special else whole(), fate=fate)
    if fate:
        return dice
    if found := text.take(_AGAIN):
        again = Threshold(SIGNS[found[2] or "="], int(found[3]))
        dice = replace(dice, again=again, insists=found[1].lower() == "rr")
    least, most = (int(found[1]) if (found := text.take(each)) else None for each in (_LEAST, _MOST))
    marks = len(found[0]) if (found := text.take(_EXPLODES)) else 0
    dice = replace(dice, least=least, most=most, explodes=marks > 0, compounds=marks > 1)
    if found := text.take(_KEEP):
        letters, numbered = found[0].lower(), text.rest[:1].isdigit() or text.rest.startswith("{")
        dice = replace(dice, keep=Keep(letters[0] == "d", letters[-1] != "l", whole() if numbered else 1))
    if found := text.take(_COUNT):
        return replace(dice, counts=Threshold(SIGNS[found[1]], whole()))
    return replace(dice, counts=_unmarked_count(text, dice, named_count))


def _unmarked_count(text: Scanner, dice: Dice, named_count: bool) -> Threshold | None:
    """`5d10>=8` counts faces and `2d6 >= 7` compares a sum. What could be either is refused."""
    found = _COMPARED.match(text.rest)
    if not found or (dice.count == 1 and not named_count and not dice.explodes):
        return None
    spaced = text.after_space or bool(found[2])
    if found[3]:
        threshold = Threshold(SIGNS[found[1]], int(found[3]))
        if not 1 <= threshold.face <= dice.sides:
            return None
        if not spaced and counts_unmarked(replace(dice, count=2), threshold):
            text.take(_COMPARED)
            return threshold
    elif spaced:
        return None
    spelled = {"dice": spell(dice), "test": found[1] + (found[3] or "…")}
    raise Unreadable(
        _("{dice} {test} could count the dice one by one, or compare their sum.").format(**spelled),
        _("Write {dice}cs{test} to count them, or ({dice}){test} for the sum.").format(**spelled),
    )


def checked(dice: Dice) -> Dice:
    if dice.count < 1:
        raise Refused(_("A group of dice needs at least one die."), _("Write 1d6, or a plain number."))
    if not 1 <= dice.sides <= MOST_SIDES:
        raise Refused(
            _("A die has from 1 to {limit} faces.").format(limit=MOST_SIDES), _("Choose another die.")
        )
    if dice.explodes and dice.sides == 1:
        raise Refused(_("A die with one face would explode for ever."), _("Remove the “!”."))
    if not 1 <= dice.kept(dice.count) <= dice.count:
        raise Refused(
            _("A roll must keep at least one of its dice, and no more than it has."),
            _("Write it like 4d6kh3 or 4d6dl1."),
        )
    least, most = 1 if dice.least is None else dice.least, dice.sides if dice.most is None else dice.most
    if not 1 <= least <= most <= dice.sides:
        raise Refused(
            _("The least and the most that a die is worth are faces of it, in that order."),
            _("Write it like 2d6min2 or 1d20min5max15."),
        )
    if again := dice.again:
        tried = {1, dice.sides, *(min(dice.sides, max(1, again.face + step)) for step in (-1, 0, 1))}
        if len({again.met_by(face) for face in tried}) == 1:
            raise Refused(
                _("Some faces of a die are thrown again, and others stand."),
                _("Write it like 2d6r1 or 2d6r<3."),
            )
    pooled = dice.keep and not dice.compounds and (dice.again or dice.counts)
    if dice.explodes and (dice.least or dice.most or pooled):
        raise Refused(_("These ways of reading dice do not go with “!”."), _("Write it more simply."))
    return dice
