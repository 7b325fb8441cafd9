"""What one seat reads and does, once its request has reached the campaign's thread."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from starlette.datastructures import QueryParams

from campaign.game import Campaign
from campaign.language.words import number
from campaign.queries.recap import read_recap
from campaign.queries.view import View
from cli.render.output import Line
from cli.render.text.layout import shorten
from cli.render.text.recap import account_of
from cli.render.text.voice import Voice
from cli.web.acting import page_app
from cli.web.cards import key_of
from cli.web.seats import rehearsal, wording
from cli.web.seats.accepting import player_at, record_on_trust
from cli.web.seats.dangers import Dangers
from cli.web.seats.drawing import Drawing
from cli.web.seats.inbox import Call, Inbox, Proposal
from cli.web.seats.limits import Rebuff, in_plain_sight, out_of_date
from cli.web.seats.moves import KINDS, PLANS, Move
from cli.web.seats.options import SeatOption, options_for
from cli.web.seats.reading import read_faces, read_move
from cli.web.seats.repertoire import Repertoire, own_character, own_characters, view_from
from cli.web.seats.seals import Seals
from cli.web.seats.story import SeatStory
from cli.web.templating import UNWRAPPED, render

_OLDEST_PAGE = 100
_LONGEST_DETAIL = 300


class Slip(NamedTuple):
    """A proposal on its seat's page."""

    proposal: Proposal
    heading: str
    details: list[str]
    outcome: list[Line]


class FormSubject(NamedTuple):
    """What a form is about."""

    kind: str
    choices: Repertoire | None
    call: Call | None
    options: list[SeatOption]


@dataclass(frozen=True)
class Seat:
    name: str
    inbox: Inbox
    dangers: Dangers
    salt: bytes
    drawing: Drawing
    seals: Seals

    def dock(self, game: Campaign) -> str:
        """What is going on between the seat and the GM."""
        with view_from(game, self.name) as view:
            voice, own = Voice.of(view, UNWRAPPED), {hero.id for hero in own_characters(view, self.name)}
            slips = [self._slip(game, view, each) for each in self.inbox.sent_by(self.name) if each.shown]
            return render(
                "seats/dock.html",
                voice=voice,
                dangers=[each for each in self.dangers.seen_in(view) if each.seat == self.name],
                calls=[call for call in self.inbox.unanswered() if call.who in own],
                slips=slips[::-1],
                roll_before=SeatStory(view, self.salt).roll_before,
                roll_text=wording.roll_text,
            )

    def _slip(self, game: Campaign, view: View, proposal: Proposal) -> Slip:
        voice = Voice.of(view, UNWRAPPED)
        options = options_for(page_app(game), proposal.move.kind) if proposal.move.options else ()
        details = [shorten(each, _LONGEST_DETAIL) for each in wording.details(voice, proposal, options)]
        entry = proposal.move.entry if proposal.move.kind == "spend" else None  # it changed that roll
        outcome = (
            SeatStory(view, self.salt).told(entry or proposal.entry)
            if proposal.standing == "accepted"
            else []
        )
        return Slip(proposal, wording.heading(voice, proposal), details, outcome)

    def page(self, game: Campaign, asked: QueryParams) -> str:
        with view_from(game, self.name) as view:
            return render(
                "seats/page.html",
                title=view.title,
                player=player_at(view.state, self.name),
                campaign=blake2b(f"{view.title} {view.created}".encode(), digest_size=8).hexdigest(),
                table=self.drawing.table(game),
                dock=self.dock(game),
            )

    def _subject(self, game: Campaign, view: View, fields: QueryParams) -> FormSubject:
        if "call" in fields:
            own = {hero.id: hero for hero in own_characters(view, self.name)}
            call = next((each for each in self.inbox.unanswered() if each.id == fields["call"]), None)
            if call is None or call.who not in own:
                raise out_of_date()
            options = options_for(page_app(game), "check", called=True)
            return FormSubject("check", Repertoire(view, own[call.who]), call, options)
        kind = fields.get("kind", "")
        if kind not in KINDS:
            raise out_of_date()
        if kind == "dispute":
            return FormSubject(kind, None, None, [])
        hero = own_character(view, self.name, fields.get("who", ""))
        return FormSubject(kind, Repertoire(view, hero), None, options_for(page_app(game), kind))

    def _move(self, view: View, subject: FormSubject, fields: QueryParams) -> Move:
        story, mark, entry = SeatStory(view, self.salt), fields.get("on", ""), None
        if subject.choices is None:
            entry = story.entry(mark)
        elif subject.kind == "spend" and mark:
            entry = story.entry(mark, rolled_by=subject.choices.hero.id)
        with in_plain_sight():
            return read_move(subject.kind, fields, subject.choices, subject.options, entry)

    def form(self, game: Campaign, asked: QueryParams) -> str:
        with view_from(game, self.name) as view:
            voice, story = Voice.of(view, UNWRAPPED), SeatStory(view, self.salt)
            if "danger" in asked:
                danger = self.dangers.own(view, self.name, asked["danger"])
                return render(
                    "seats/danger.html", danger=danger, roll=wording.roll_text(voice, danger.question)
                )
            subject = self._subject(game, view, asked)
            if subject.choices is None:
                mark = asked.get("on", "")
                return render("seats/dispute.html", mark=mark, lines=story.told(story.entry(mark)))
            picked = asked.getlist("what")
            after_a_roll = subject.kind == "spend" and any(each in view.system.pools for each in picked)
            return render(
                "seats/form.html",
                subject=subject,
                kind=KINDS[subject.kind],
                kinds=KINDS,
                plans=PLANS,
                picked=picked,
                rolls=story.rolls_of(subject.choices.hero.id) if after_a_roll else [],
                key_of=key_of,
                voice=voice,
            )

    def dice(self, game: Campaign, asked: QueryParams) -> str:
        """Which dice to pick up, for a form as it is filled in so far."""
        with view_from(game, self.name) as view:
            subject = self._subject(game, view, asked)
            try:
                move = self._move(view, subject, asked)
            except Rebuff:
                return ""
            rolls = rehearsal.dice_for(page_app(game), view, move, subject.call.words if subject.call else ())
            return render("seats/dice.html", text=wording.dice_text(Voice.of(view), rolls))

    def propose(self, game: Campaign, fields: QueryParams, name: str) -> None:
        """One that has the name of an earlier proposal is that one, sent again."""
        if self.inbox.proposals.get(name):
            return
        with view_from(game, self.name) as view:
            if "danger" in fields:
                self.dangers.answer(view, self.name, fields["danger"], read_faces(fields.get("dice", "")))
                return
            subject = self._subject(game, view, fields)
            proposal = Proposal(name, self.name, self._move(view, subject, fields), subject.call)
            move = proposal.move
            with in_plain_sight():
                if move.kind == "spend" and move.entry:
                    rehearsal.check_use(view, move, SeatStory(view, self.salt).seen_of(move.entry))
                rehearsal.check(page_app(game), view, move, proposal.called)
        self.inbox.add(proposal)
        record_on_trust(game, self.inbox, proposal)

    def earlier(self, game: Campaign, asked: QueryParams) -> str:
        with in_plain_sight():
            page = number(asked.get("page", ""), 1, _OLDEST_PAGE)
        with view_from(game, self.name) as view:
            passages, more = SeatStory(view, self.salt).latest(page)
            return render(
                "seats/earlier.html", passages=passages, more=more and page < _OLDEST_PAGE, page=page
            )

    def sessions(self, game: Campaign, asked: QueryParams) -> str:
        with view_from(game, self.name) as view:
            sealed: dict[int, list[str]] = {each: [] for each in range(view.state.session, 0, -1)}
            for session, seal in self.seals.of(game):
                sealed.setdefault(session, []).append(seal)
            return render("seats/sessions.html", sealed=sealed, latest=view.state.session)

    def recap(self, game: Campaign, asked: QueryParams) -> str:
        with view_from(game, self.name) as view:
            with in_plain_sight():
                told = read_recap(view, number(asked.get("session", ""), 1))
            return render("seats/recap.html", account=account_of(view, told))
