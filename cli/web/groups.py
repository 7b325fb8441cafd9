"""A party that splits, on the pages: a row for each group, and the GM's forms to split and rejoin."""

from typing import NamedTuple

from starlette.datastructures import QueryParams

from campaign.commands.groups import Rejoin
from campaign.engine.following import must_exist
from campaign.mechanics import conditions, supplies
from campaign.queries.view import View
from cli.render.text import groups
from cli.render.text.voice import Voice
from cli.web.templating import render


class GroupRow(NamedTuple):
    name: str
    time: int
    date: str
    standing: str
    members: list[str]
    followed: bool


def rows_of(view: View) -> list[GroupRow]:
    """None, while the party is whole."""
    state, voice = view.state, Voice.of(view)
    return [
        GroupRow(
            name,
            time,
            view.calendar.brief(time),
            groups.standing(voice, state, name),
            groups.members(view, name),
            name == state.following,
        )
        for name, time in state.clocks().items()
        if state.waiting
    ]


def form_piece(view: View, asked: QueryParams) -> str:
    state, rows = view.state, rows_of(view)
    if asked["command"] == "rejoin":
        name = asked.get("group", "")
        must_exist(state, name)
        Rejoin(name).meeting_in(state)  # the table may have switched to it since the button was drawn
        pair = sorted((row for row in rows if row.followed or row.name == name), key=lambda row: row.time)
        return render("gm/rejoin.html", group=name, behind=pair[0], ahead=pair[-1])
    labels = (hero.text("group") for hero in state.cast())
    reminders = (each.label for each in state.table.timers.values() if each.kind == conditions.REMINDER.name)
    return render(
        "gm/split.html",
        groups=[
            name for name in dict.fromkeys((*state.waiting, *labels)) if name and name != state.following
        ],
        names=[hero.name for hero in sorted(state.cast(), key=lambda hero: (not hero.alive, hero.npc))],
        things=[*supplies.supply_names(state), *dict.fromkeys(reminders)],
    )
