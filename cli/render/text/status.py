"""The party on one screen."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from campaign.calendar.durations import DAY
from campaign.language.i18n import _, ngettext
from campaign.mechanics.inventory.stashes import supply_of
from campaign.mechanics.mornings import moved_mornings
from campaign.mechanics.supplies import NEEDS, PROVIDED
from campaign.queries import sheet
from campaign.queries.danger import is_halted
from campaign.queries.view import View
from campaign.sheet.pools import ITEM
from cli.render.json.data import Json, who_json
from cli.render.output import Line, Span
from cli.render.text import steps
from cli.render.text.belongings import contents
from cli.render.text.events import condition, order_of, wound
from cli.render.text.groups import group_lines, meeting_lines
from cli.render.text.homebrew import timer_name
from cli.render.text.layout import bar, joined, pad, shorten, table, width_of, wrap
from cli.render.text.questions import awaited_json, halt_lines
from cli.render.text.rounds import delay_of
from cli.render.text.values import situation
from cli.render.text.voice import Voice, colon, days, semicolons
from events.base import TABLE
from events.values import Phase
from projections.state import HALF_RATIONS, Character, Gauge, State

_NAME_WIDTH, _NEXT, _MOST_NPCS = 18, 5, 12


def gauge_text(voice: Voice, name: str, gauge: Gauge) -> str:
    return f"{voice.label(name)} {voice.amount(name, gauge.value)}" + (
        "" if gauge.max is None else f"/{gauge.max}"
    )


def rations(voice: Voice, state: State, hero: Character) -> Iterator[Span]:
    for need in NEEDS:
        ration = sheet.ration(state, hero, need)
        if ration.days == 0:
            yield Span(_("no {need}").format(need=voice.label(need)), "bad")
        elif ration.days is not None:
            text = _("{need} for {days}").format(need=voice.label(need), days=days(ration.days * DAY))
            yield Span(text, "warn" if ration.days < 2 else "")
        elif ration.source != PROVIDED:
            yield Span(colon(voice.label(need), voice.label(ration.source)), "warn")
    if half := hero.values.get(HALF_RATIONS):
        yield Span(situation(voice, HALF_RATIONS, half) or "", "warn")


def troubles(voice: Voice, hero: Character) -> list[Span]:
    """Wounds and conditions."""
    wounds = [wound(voice, each) for each in hero.wounds.values()]
    counted = (
        f"{wounds.count(text)} × {text}" if wounds.count(text) > 1 else text for text in dict.fromkeys(wounds)
    )
    held = (condition(voice, name, each.level) for name, each in hero.conditions.items())
    return [*(Span(text, "bad") for text in counted), *(Span(text, "warn") for text in held)]


def _character(voice: Voice, state: State, hero: Character, column: int, life_width: int) -> Iterator[Line]:
    life = voice.system.life
    gauge = hero.gauges.get(life, Gauge())
    name = Span(pad(shorten(hero.name, _NAME_WIDTH), column), "" if hero.npc else "bold")
    if not hero.alive:
        cause = f" ({voice.label(hero.died_of)})" if hero.died_of else ""
        yield (name, Span(voice.label("dead") + cause, "bad"))
        return
    facts: list[Span] = [] if hero.health == "healthy" else [Span(voice.label(hero.health), "bad")]
    facts += troubles(voice, hero)
    facts += [Span(gauge_text(voice, key, each)) for key, each in other_gauges(voice, hero).items()]
    facts += [Span(voice.label("away"), "dim")] * hero.away
    agenda = sheet.agenda_of(state, hero)
    if hero.activity != "active" and not (agenda and agenda[0].kind == hero.activity):
        facts.append(Span(voice.label(hero.activity)))
    facts += rations(voice, state, hero)
    if hero.marks:
        facts.append(Span(_("marked: {skills}").format(skills=", ".join(map(voice.label, hero.marks)))))
    drawn = ("",) * 2 if gauge.max is None else bar(gauge.value, gauge.max)
    lead = (
        name,
        *drawn,
        " " * (1 if gauge.max is not None else 0),
        pad(gauge_text(voice, life, gauge), life_width),
    )
    yield from wrap(lead, joined([(fact,) for fact in facts], " · "), voice.width)
    if agenda:
        doing = steps.standing(voice, agenda[0]) + (f" (+{len(agenda) - 1})" if agenda[1:] else "")
        yield from wrap(" " * column, (Span(doing, "warn" if agenda[0].paused else "dim"),), voice.width)


def other_gauges(voice: Voice, hero: Character) -> dict[str, Gauge]:
    """Those shown beside life. Items, and the small change of progress such as `px:Épée`, are for the sheet."""
    return {
        key: gauge
        for key, gauge in hero.gauges.items()
        if key != voice.system.life and ":" not in key and (gauge.value or gauge.max)
    }


def table_lines(voice: Voice, state: State) -> Iterator[Line]:
    pools = {name: Gauge() for name in voice.system.table_pools} | state.table.gauges
    if shown := [
        gauge_text(voice, key, each) for key, each in pools.items() if each.value or not key.startswith(ITEM)
    ] + [span.text for span in troubles(voice, state.table)]:
        yield from wrap(colon(_("The table"), ""), " · ".join(shown), voice.width)
    for name, parts in _stores(voice, state).items():
        yield from (
            wrap(colon(shorten(name, _NAME_WIDTH), ""), " · ".join(parts), voice.width) if parts else ()
        )


def _stores(voice: Voice, state: State) -> dict[str, list[str]]:
    """What each stash and each shared supply holds."""
    stashes = [each for each in state.stashes() if not state.waits(each)]
    supplies = {supply_of(state, each) or each.name: list(contents(voice, each)) for each in stashes}
    for key, stock in state.table.stocks.items():
        need, _colon, name = key.partition(":")
        left = _("{need} for {days}").format(need=voice.label(need), days=days(stock.lasts(state.time)))
        mouths = ngettext("for {count} person", "for {count} people", max(1, stock.rate))
        halves = f" ({_('{count} on half rations').format(count=stock.halves)})" if stock.halves else ""
        supplies.setdefault(name, []).append(f"{left} {mouths.format(count=max(1, stock.rate))}{halves}")
    return supplies


def coming(state: State) -> list[tuple[Character, sheet.Due]]:
    """What falls due, soonest first."""
    timers = [(hero, due) for hero in (state.table, *state.cast()) for due in sheet.timers_of(hero)]
    return sorted(timers, key=lambda pair: pair[1].due)


def is_harmful(voice: Voice, due: sheet.Due) -> bool:
    kind = voice.system.timer_kinds.get(due.kind)
    return kind is not None and kind.phase == Phase.HARM


def due_text(voice: Voice, due: sheet.Due) -> str:
    if due.kind == "reminder":
        return due.label
    if due.kind == "effect":
        return _("end of “{condition}”").format(condition=voice.label(due.label))
    if due.kind == HALF_RATIONS:
        return _("a day short of {need}").format(need=voice.label(due.label))
    if due.kind == "supply":
        return _("the {need} runs out").format(need=voice.label(due.label.partition(":")[0]))
    return voice.label(due.label) if due.kind == "agenda" else timer_name(voice, due.kind, due.label)


def next_rows(voice: Voice, state: State) -> list[Sequence[Line]]:
    """The nearest deadlines: when, in how long, and what."""
    grouped: dict[tuple[int, str, bool, str], list[str]] = {}
    for hero, due in coming(state):
        key = (due.due, due_text(voice, due), is_harmful(voice, due), delay_of(due, state.time))
        grouped.setdefault(key, []).extend([] if hero.id == TABLE else [hero.name])
    # A danger that is far off matters more than the small things before it.
    chosen = sorted(sorted(grouped, key=lambda key: not key[2] and key[0] > min(grouped)[0])[:_NEXT])
    rows: list[Sequence[Line]] = []
    for time, what, harmful, delay in chosen:
        names = ", ".join(grouped[time, what, harmful, delay])
        text = shorten(colon(names, what) if names else what, 100)
        rows.append(
            (voice.calendar.brief(time), (Span(delay, "dim"),), (Span(text, "warn" if harmful else ""),))
        )
    return rows


def _next(voice: Voice, state: State) -> Iterator[Line]:
    if rows := next_rows(voice, state):
        yield from ("", (Span(_("Next"), "bold"),), *table(rows, voice.width, "  "))


def session_text(state: State) -> str:
    named = _("session {number}") if state.in_session else _("after session {number}")
    title = " " + _("“{title}”").format(title=shorten(state.session_title, 60)) if state.session_title else ""
    return named.format(number=state.session) + title


def _is_off_stage_and_well(voice: Voice, hero: Character) -> bool:
    return hero.away and hero.health == "healthy" and voice.system.is_healed(hero) and not hero.conditions


def _folded(voice: Voice, heading: str, heroes: Sequence[Character]) -> Iterator[Line]:
    if heroes:
        listed = ", ".join(hero.name for hero in heroes[:_MOST_NPCS])
        more = f" (+{len(heroes) - _MOST_NPCS})" if heroes[_MOST_NPCS:] else ""
        yield from wrap((Span(colon(heading, ""), "dim"),), (Span(listed + more, "dim"),), voice.width)


def rows_of(voice: Voice, state: State, sheets: Sequence[Character]) -> Iterator[Line]:
    """Each by the clock of their own group."""
    column = max((width_of(shorten(hero.name, _NAME_WIDTH)) + 2 for hero in sheets), default=0)
    life = voice.system.life
    life_width = max(
        (width_of(gauge_text(voice, life, hero.gauges.get(life, Gauge()))) + 2 for hero in sheets), default=0
    )
    for hero in sheets:
        if hero.is_person or hero.is_model:
            yield from _character(voice, state.around(hero), hero, column, life_width)
        else:
            there = state.around(hero)
            held = _stores(voice, there).get(supply_of(there, hero) or hero.name, contents(voice, hero))
            name = pad(shorten(voice.name(hero.id), _NAME_WIDTH), column)
            yield from wrap(name, " · ".join(held) or "—", voice.width)


def status_lines(voice: Voice, view: View, extra: Sequence[Line] = ()) -> Iterator[Line]:
    state = view.state
    heading = [
        *([state.following] if state.waiting else []),
        voice.calendar.show(state.time),
        *([session_text(state)] if state.session else []),
    ]
    yield from wrap("", (Span(view.title, "bold"), " · " + " · ".join(heading)), voice.width)
    yield ""
    fighting = {fighter.id for fighter in state.fight.fighters} if state.fight else set()
    resting = [
        hero for hero in view.cast() if _is_off_stage_and_well(voice, hero) and hero.id not in fighting
    ]
    shown = [hero for hero in view.cast() if hero not in resting]
    npcs = [hero for hero in shown if hero.npc and (hero.alive or hero.id in fighting)]
    npcs.sort(key=lambda hero: hero.id not in fighting)
    cast = [*(hero for hero in shown if not hero.npc), *npcs[:_MOST_NPCS]]
    yield from rows_of(voice, state, cast)
    if unlisted := len(npcs[_MOST_NPCS:]):
        more = ngettext(
            "… and {count} more non-player character", "… and {count} more non-player characters", unlisted
        )
        yield (Span(more.format(count=unlisted), "dim"),)
    yield from _folded(voice, _("Off stage"), resting)
    yield from _folded(voice, _("Models"), state.models())
    if not (cast or resting):
        yield _("Nobody is here yet. Bring a character in with `add NAME`.")
    if notes := [
        *table_lines(voice, state),
        *extra,
        *_fight(voice, state),
        *_disputes(voice, state),
        *(
            line
            for told in moved_mornings(() if view.player else state.party())
            for line in wrap("", told, voice.width)
        ),
        *halt_lines(voice, state),
        *meeting_lines(voice, state),
    ]:
        yield from ("", *notes)
    yield from _next(voice, state)
    yield from group_lines(voice, view)


def _fight(voice: Voice, state: State) -> Iterator[Line]:
    if fight := state.fight:
        heading = _("Fight, round {number}").format(number=fight.round)
        whose = _("it is {name}'s turn").format(name=voice.name(fight.current))
        yield from wrap(
            "", (Span(heading if fight.current == TABLE else colon(heading, whose), "bold"),), voice.width
        )
        fighters = (replace(each, surprised=each.surprised and fight.round == 1) for each in fight.fighters)
        yield from wrap("  ", order_of(voice, fighters), voice.width)


def _disputes(voice: Voice, state: State) -> Iterator[Line]:
    for entry, objections in state.disputes.items():
        lead = colon(_("Entry {entry} is disputed").format(entry=entry), "")
        yield from wrap((Span(lead, "warn"),), shorten(semicolons(objections), 150), voice.width)


def status_json(voice: Voice, view: View, only: Sequence[Character] | None = None) -> Json:
    state, fight = view.state, view.state.fight
    pools = {name: Gauge() for name in voice.system.table_pools} | state.table.gauges
    data = {
        "name": view.title,
        "system": voice.system.name,
        "time": state.time,
        "date": voice.calendar.date(state.time),
        "following": state.following,
        "clocks": state.clocks(),
        "groups": {
            name: [hero.name for hero in view.everyone() if hero.group == name] for name in state.clocks()
        },
        "session": state.session,
        "in_session": state.in_session,
        "session_title": state.session_title,
        "halted": is_halted(voice.system, state),
        "awaited": awaited_json(voice, state),
        "gauges": pools,
        "conditions": list(state.table.conditions),
        "supplies": {
            key: round(stock.left(state.time) / DAY, 2) for key, stock in state.table.stocks.items()
        },
        "timers": sheet.timers_of(state.table),
        "values": view.sheet(state.table).values,
        "fight": fight
        and {"round": fight.round, "turn": who_json(voice, fight.current)}
        | {"order": [voice.name(fighter.id) for fighter in fight.fighters]},
        "characters": [view.sheet(hero) for hero in (view.cast() if only is None else only)],
        "stashes": [view.sheet(each) for each in state.stashes() if not (view.player and each.npc)],
        "coins": {coin.name: coin.worth for coin in voice.coins},
    }
    if not view.player:
        data["models"] = [each.name for each in state.models()]
        data["disputes"] = [{"entry": entry, "objections": texts} for entry, texts in state.disputes.items()]
    return dict(msgspec.to_builtins(data))
