"""The brief recap in words. It is laid out like any other."""

from collections.abc import Iterator

from msgspec.structs import replace

from campaign.language.i18n import _, ngettext
from campaign.queries.brief import Brief, Fought
from campaign.queries.view import View
from cli.render.json.data import Json
from cli.render.output import Span
from cli.render.text.differences import difference
from cli.render.text.recap import Account, Happening, Standing, account_from, happenings_of, recap_json
from cli.render.text.voice import Voice, colon, semicolons


def brief_account(view: View, brief: Brief) -> Account:
    voice, recap = Voice.of(view), brief.recap
    fights = {fight.place: fight for fight in brief.fights}
    told: list[Happening] = []
    for place, entry in enumerate(recap.entries):
        if fight := fights.get(place):
            told.append(Happening(fight.time, _fight(voice, fight), group=fight.group))
        told += happenings_of(voice, entry, recap)
    met = [colon(_("Met"), _listed(voice, brief.met))] if brief.met else []
    return account_from(view, recap, [*met], told, list(_standings(voice, brief)))


def _listed(voice: Voice, ids: list[str]) -> str:
    return ", ".join(map(voice.name, ids))


def _fight(voice: Voice, fight: Fought) -> str:
    head = _("A fight against {foes}").format(foes=_listed(voice, fight.foes)) if fight.foes else _("A fight")
    lasted = ngettext("over in {count} round", "over in {count} rounds", fight.rounds)
    parts = [lasted.format(count=fight.rounds) if fight.over else _("still going on")]
    if fight.dead:
        parts.append(ngettext("{names} dies", "{names} die", len(fight.dead)))
        parts[-1] = parts[-1].format(names=_listed(voice, fight.dead))
    if fight.fallen:
        parts.append(
            ngettext("{names} comes close to death", "{names} come close to death", len(fight.fallen))
        )
        parts[-1] = parts[-1].format(names=_listed(voice, fight.fallen))
    return colon(head, semicolons(parts))


def _standings(voice: Voice, brief: Brief) -> Iterator[Standing]:
    recap = brief.recap
    for hero in (*recap.party, recap.after.table):
        changes = [difference(voice, each) for each in recap.differences if each.who == hero.id]
        if not hero.is_person:
            yield from [Standing(voice.name(hero.id), "", changes)] * bool(changes)
        elif changes or hero.health != "healthy":
            health = Span(voice.label(hero.health), "" if hero.health == "healthy" else "bad")
            yield Standing(hero.name, (health,), changes)


def brief_json(view: View, brief: Brief) -> Json:
    def names(ids: list[str]) -> list[str]:
        return [view.name(who) for who in ids]

    fights = [
        {"time": each.time, "foes": names(each.foes), "rounds": each.rounds, "over": each.over}
        | {"dead": names(each.dead), "fallen": names(each.fallen)}
        for each in brief.fights
    ]
    told = replace(brief.recap, entries=[entry for entry in brief.recap.entries if entry.events])
    return recap_json(view, told) | {"met": names(brief.met), "fights": fights}
