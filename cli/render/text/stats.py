"""Statistics: the dice with their verdict, and the record by session and by character."""

from collections import Counter
from collections.abc import Iterator, Mapping

from campaign.language.i18n import N_, _, ngettext
from campaign.queries.stats import Hand, Stats
from cli.render.json.data import Json
from cli.render.output import Line, Span
from cli.render.text.bars import UPRIGHT, eighths
from cli.render.text.layout import table, wrap
from cli.render.text.scales import percent
from cli.render.text.voice import Voice, colon, decimal
from projections.fairness import FEWEST_DICE, Judgement, Kind
from projections.statistics import Totals

_MOST_SIDES_DRAWN = 20
_RAREST = 1_000_000
_LEANINGS = {
    "high": N_("they run high"),
    "low": N_("they run low"),
    "uneven": N_("the faces of the d{sides} come up unevenly"),
}


def _verdict(judgement: Judgement) -> Span:
    oddest = judgement.oddest
    if oddest is None:
        return Span(_("too few to tell (it takes {count})").format(count=FEWEST_DICE), "dim")
    if judgement.verdict == "fair":
        return Span(_("nothing that fair dice would not do"), "good")
    leaning = _(_LEANINGS[oddest.leaning]).format(sides=oddest.sides)
    tables = int(float(f"{1 / max(oddest.chance, 1 / _RAREST):.2g}"))
    if judgement.verdict == "unusual":
        text = _("{leaning}, which may be luck: fair dice look as odd at 1 table in {count}")
        return Span(text.format(leaning=leaning, count=tables), "warn")
    text = _("{leaning}, and it is hardly luck: fair dice look as odd at no more than 1 table in {count}")
    return Span(text.format(leaning=leaning, count=tables), "bad")


def _kind(kind: Kind) -> tuple[Line, ...]:
    most = max(kind.faces.values())
    faces = range(1, kind.sides + 1) if kind.sides <= min(kind.thrown, _MOST_SIDES_DRAWN) else ()
    drawn = "".join(eighths(kind.faces.get(face, 0) / most, 1, UPRIGHT)[0] for face in faces)
    mean = _("average {mean} (fair: {fair})").format(mean=decimal(kind.mean), fair=decimal(kind.fair_mean))
    return f"{kind.thrown} × d{kind.sides}", mean, (Span(f"1 {drawn} {kind.sides}" if drawn else "", "dim"),)


def _hand(voice: Voice, hand: Hand) -> Iterator[Line]:
    thrown = sum(kind.thrown for kind in hand.judgement.kinds)
    dice = (
        ngettext("{player}, {count} typed die", "{player}, {count} typed dice", thrown)
        if hand.typed
        else ngettext("{player}, {count} derived die", "{player}, {count} derived dice", thrown)
    )
    head = colon(dice.format(player=hand.player or _("GM"), count=thrown), "")
    yield from wrap("  ", (head, _verdict(hand.judgement)), voice.width)
    yield from table([_kind(kind) for kind in hand.judgement.kinds], voice.width, "    ")


def _amounts(voice: Voice, amounts: Counter[str]) -> str:
    return ", ".join(f"{amount} {voice.label(name)}" for name, amount in amounts.items() if amount) or "—"


def _points(voice: Voice, totals: Totals) -> str:
    """Gauges whose name has a colon, such as items, are left to the JSON, and so is a rise in life."""
    pools = (
        name for name in {**totals.spent, **totals.gained} if ":" not in name and name != voice.system.life
    )
    moved = {
        name: " ".join(
            voice.amount(name, amount, signed=True)
            for amount in (totals.gained[name], -totals.spent[name])
            if amount
        )
        for name in pools
    }
    return ", ".join(f"{voice.label(name)} {text}" for name, text in moved.items() if text) or "—"


def _records(voice: Voice, title: str, records: Mapping[str, Totals]) -> Iterator[Line]:
    headings = (_("successes"), _("damage taken"), _("points gained and spent"))
    rows: list[tuple[Line, ...]] = [((Span(title, "bold"),), *((Span(each, "dim"),) for each in headings))]
    for label, totals in records.items():
        passed = "—"
        if totals.tests:
            passed = f"{totals.successes}/{totals.tests} ({percent(totals.successes / totals.tests)})"
        rows.append((f"  {label}", passed, _amounts(voice, totals.damage), _points(voice, totals)))
    yield ""
    yield from table(rows, voice.width)


def stats_lines(voice: Voice, stats: Stats) -> Iterator[Line]:
    yield (Span(_("Dice"), "bold"),)
    if not stats.hands:
        yield "  " + _("No face has been recorded.")
    for hand in stats.hands:
        yield from _hand(voice, hand)
    if characters := stats.by_character():
        sessions = {
            _("out of session") if number is None else str(number): sum(records.values(), Totals())
            for number, records in stats.sessions.items()
        }
        yield from _records(voice, _("Session"), sessions)
        yield from _records(
            voice, _("Character"), {voice.name(who): each for who, each in characters.items()}
        )


def _hand_json(hand: Hand) -> Json:
    kinds, oddest = hand.judgement
    return {
        "player": hand.player,
        "typed": hand.typed,
        "count": sum(kind.thrown for kind in kinds),
        "verdict": hand.judgement.verdict,
        "chance": oddest.chance if oddest else None,
        "leaning": oddest.leaning if oddest and hand.judgement.verdict != "fair" else None,
        "kinds": [{"sides": k.sides, "count": k.thrown, "mean": k.mean, "faces": k.faces} for k in kinds],
    }


def stats_json(voice: Voice, stats: Stats) -> Json:
    def named(records: Mapping[str, Totals]) -> Json:
        return {voice.name_of(who): vars(totals) for who, totals in records.items()}

    return {
        "dice": [_hand_json(hand) for hand in stats.hands],
        "sessions": [
            {"session": number, "characters": named(each)} for number, each in stats.sessions.items()
        ],
        "characters": named(stats.by_character()),
    }
