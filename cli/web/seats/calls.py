"""The GM calls for a roll from some players."""

from collections.abc import Sequence

from campaign.commands.actions import Check
from campaign.errors import Unreadable
from campaign.game import Campaign
from campaign.language.i18n import _
from cli.parser.drafting import draft_of
from cli.web.acting import page_app
from cli.web.cards import key_of
from cli.web.keys import new_key
from cli.web.seats.inbox import Call, Inbox
from cli.web.seats.repertoire import seat_of
from projections.state import Character, State


def seated(state: State) -> list[Character]:
    return [hero for hero in state.party() if seat_of(hero)]


def call_for(
    game: Campaign, inbox: Inbox, keys: Sequence[str], words: Sequence[str], message: str
) -> list[str]:
    """`words` follow `check WHO`. What the rules would refuse is refused now. Gives the characters' names."""
    heroes = [hero for hero in seated(game.state()) if key_of(hero) in keys]
    if not heroes:
        raise Unreadable(_("Nobody is picked."), _("Pick one from the list."))
    calls = []
    for hero in heroes:
        draft = draft_of(page_app(game), ["check", hero.id, *words])
        command = draft.request.command
        assert isinstance(command, Check)
        if draft.request.dice or draft.ask or draft.manner.dry_run or "--" in words or not command.traits:
            raise Unreadable(
                _("A call names what to roll, and leaves the dice to the players."),
                _("Give an attribute or a skill, with the options of `check` if any."),
            )
        game.plan(draft.request)
        calls.append(Call(new_key(), hero.id, command.traits, tuple(words), message))
    for call in calls:
        inbox.calls.keep(call.id, call)
    return [hero.name for hero in heroes]
