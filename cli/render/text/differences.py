"""Sheets before and after."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from campaign.language.i18n import _
from campaign.queries.view import View
from cli.render.json.data import Json, who_json
from cli.render.listener import Listener
from cli.render.output import Line, Span
from cli.render.text.events import condition
from cli.render.text.layout import joined, wrap
from cli.render.text.values import change, setting_change, value_change
from cli.render.text.voice import Voice, colon, days
from events.base import Fact
from projections.differences import Difference, sheet_differences
from projections.state import State


def difference(voice: Voice, each: Difference) -> str:
    def shown(value: Fact | None) -> str:
        if each.section == "stock":
            return days(int(value or 0))
        if value is None:
            value = 0 if each.section in ("gauge", "wound") else "—"
        return voice.amount(each.name, value)

    name, arrow = voice.label(each.name), f"{shown(each.old)} → {shown(each.new)}"
    match each.section:
        case "cast" if each.name == "present":
            return _("enters the story") if each.new else _("is not in the story")
        case "cast" if each.name == "retired":
            return _("retires") if each.new else _("is not retired")
        case "cast" | "health":
            return arrow
        case "mark":
            return (_("{skill} is not marked") if each.new is None else _("{skill} is marked")).format(
                skill=name
            )
        case "condition" if each.new is None:
            return _("end of “{condition}”").format(condition=name)
        case "condition" if each.old is None:
            return condition(voice, each.name, int(each.new or 0))
        case "maximum":
            return _("maximum {change}").format(change=change(voice, each.name, each.old, each.new))
        case "setting":
            return setting_change(voice, each.name, each.old, each.new)
        case "value":
            return value_change(voice, each.name, each.old, each.new)
        case "skill" | "attribute":
            return change(voice, each.name, each.old, each.new)
    return f"{name} {arrow}"


def difference_lines(voice: Voice, found: Sequence[Difference], indent: str = "  ") -> Iterator[Line]:
    for who in dict.fromkeys(each.who for each in found):
        listed = joined((difference(voice, each) for each in found if each.who == who), ", ")
        yield from wrap(indent + colon(voice.name(who), ""), listed, voice.width)


def differences_json(voice: Voice, found: Sequence[Difference]) -> list[Json]:
    def value(fact: Fact | None) -> Fact | None:
        return voice.name_of(fact) if isinstance(fact, str) else fact

    return [
        {"who": who_json(voice, each.who), "section": each.section, "name": each.name}
        | {"old": value(each.old), "new": value(each.new)}
        for each in found
    ]


def answer_differences(app: Listener, view: View, before: State, after: State, who: str | None) -> None:
    names = {key: hero.name for state in (before, after) for key, hero in state.characters.items()}
    voice = replace(Voice.of(view, app.output.width), name_of=lambda key: names.get(key, key))
    wanted = [hero.id for hero in view.many(who)] if who else names
    found = [each for each in sheet_differences(before, after) if each.who in wanted]
    heading = " → ".join(voice.calendar.show(state.time) for state in (before, after))
    app.say(
        lambda: {"from": before.time, "to": after.time, "differences": differences_json(voice, found)},
        lambda: [
            (Span(heading, "bold"),),
            *(difference_lines(voice, found) if found else ["  " + _("Nothing changes.")]),
        ],
    )
