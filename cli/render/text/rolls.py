"""A roll in words: what was attempted, the dice, each modifier with its source, and how it came out."""

from msgspec.structs import replace

from campaign.language.i18n import _, ngettext
from cli.render.output import Line, Span
from cli.render.text.voice import Voice, colon, semicolons
from events.character import RollMade
from events.values import Die, Modifier

_MOST_FACES = 30


def sides_of(die: Die) -> str:
    """What follows the `d`."""
    return "F" if die.use == "fate" else str(die.sides)


def _face(die: Die) -> str:
    if die.use == "fate":
        return "−0+"[die.face - 1]
    return f"({die.face})" if die.use else str(die.face)


def attempt(voice: Voice, roll: RollMade) -> str:
    traits = [voice.label(trait) for trait in roll.traits]
    if roll.purpose == "roll" and traits:
        return " ".join([traits[0], *(f"[{label}]" for label in roll.traits[1:])])
    if roll.purpose == "check" and traits:
        return " + ".join(traits)
    return f"{voice.label(roll.purpose)} ({' + '.join(traits)})" if traits else voice.label(roll.purpose)


def outcome(voice: Voice, roll: RollMade) -> Span:
    words = [] if roll.success is None else [_("success") if roll.success else _("failure")]
    if roll.grade:
        words.append(f"({voice.label(roll.grade)})" if words else voice.label(roll.grade))
    if roll.ruled:
        words.append(_("(kept as it was played)"))
    return Span(" ".join(words), "" if roll.success is None else "good" if roll.success else "bad")


def _faces(roll: RollMade, every_face: bool) -> str:
    shown = roll.dice if every_face else roll.dice[:_MOST_FACES]
    return " ".join(map(_face, shown)) + (" …" if len(shown) < len(roll.dice) else "")


def _counted(voice: Voice, roll: RollMade, every_face: bool) -> str:
    """`2D bras +1D Lancer [4 2 5] = 2 successes on 4+`."""
    pool = " ".join(f"{each.value:+}D {voice.label(each.source)}".strip() for each in roll.modifiers)
    if roll.against is None:  # The players are not told what an attack must reach.
        count = ngettext("{count} success", "{count} successes", roll.total or 0)
    else:
        count = ngettext("{count} success on {face}+", "{count} successes on {face}+", roll.total or 0)
    dice = (pool.removeprefix("+") + (f" [{_faces(roll, every_face)}]" if roll.dice else "")).strip()
    return " = ".join(filter(None, (dice, count.format(count=roll.total, face=roll.against))))


def _under(roll: RollMade, dice: list[str], terms: str) -> str:
    """`[43] against 50 (60 Pistage -10 bonus)`."""
    total = [f"= {roll.total}" if dice else str(roll.total)] * (
        roll.total is not None and len(roll.faces or ()) != 1
    )
    against = [] if roll.against is None else [_("against {number}").format(number=roll.against)]
    return " ".join([*dice, *total, *against, *([f"({terms})"] if " " in terms else [])])


def working(voice: Voice, roll: RollMade, *, every_face: bool = False) -> str:
    """`[1 1 3] +2 HA +3 Démolition = 10 against 10`. A die that does not count is in brackets."""
    if voice.system.counts_successes and roll.success is not None and roll.total is not None:
        return _counted(voice, roll, every_face)
    parts = []
    if roll.stated == "total":
        parts.append(f"[{_('sum {number}').format(number=roll.stated_sum)}]")
    elif roll.dice:
        faces, worth = _faces(roll, every_face), voice.system.dice_result(roll)
        parts.append(f"[{faces}]" if worth is None else f"[{faces} → {worth:+}]")
    reading = "sum" if roll.success is None else voice.system.reading
    unit = "D" if reading == "pool" else ""
    terms = [f"{each.value:+}{unit} {voice.label(each.source)}".strip() for each in roll.modifiers]
    terms = [] if roll.stated == "outcome" else terms
    if reading == "under":
        told = [each.value for each in roll.modifiers] == [roll.against] and roll.modifiers[
            0
        ].source in roll.traits
        return _under(roll, parts, "" if told else " ".join(terms).removeprefix("+"))
    parts = [" ".join([*terms, *parts]).removeprefix("+")] if unit and terms else parts + terms
    if roll.total is not None:
        parts.append(f"= {roll.total}" if parts else str(roll.total))
    if roll.against is not None:
        parts.append(_("against {number}").format(number=roll.against))
    return " ".join(parts)


def tell_roll(voice: Voice, roll: RollMade, *, every_face: bool = False) -> Line:
    if voice.brief and roll.success is not None:
        bonus = sum(each.value for each in roll.modifiers)
        roll = replace(roll, modifiers=(Modifier("", bonus),) if bonus else (), traits=())
    head = attempt(voice, roll) if roll.who == "table" else f"{voice.name(roll.who)}, {attempt(voice, roll)}"
    result, sums = outcome(voice, roll), working(voice, roll, every_face=every_face)
    return colon(head, sums), Span(f" → {result.text}" if result.text and sums else result.text, result.style)


def origins(roll: RollMade) -> str:
    """Where the faces came from, for `why`."""
    if roll.stated:
        return _("only its total was noted") if roll.stated == "total" else _("only its outcome was noted")
    parts = []
    for origin, words in (("hand", _("typed from the table")), ("seed", _("derived from the seed"))):
        if dice := [f"d{sides_of(die)}={_face(die)}" for die in roll.dice if die.origin == origin]:
            parts.append(f"{' '.join(dice)} {words}")
    return semicolons(parts)
