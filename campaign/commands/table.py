"""Commands about the table: settings, the calendar, sessions, notes, free dice, disputes."""

from campaign.commands.sheets import Assignment
from campaign.dice.expression import parse
from campaign.engine import house
from campaign.engine.command import Command
from campaign.engine.following import groups_played, visiting
from campaign.engine.rules import Sum
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.coins import Coins, coins_of, read_coins
from campaign.language.i18n import N_, _
from campaign.language.names import clean_note, some_text
from campaign.language.words import choose
from campaign.sheet.own_settings import reaching_timers
from campaign.sheet.pools import MONEY
from events import table
from events.base import TABLE
from projections.state import State


def _about_old_sums(state: State, coins: Coins) -> list[str]:
    purses = [each for each in state.characters.values() if each.points(MONEY) and not each.retired]
    if not coins or not (purses or state.settings.get(house.DAILY_UPKEEP.key)):
        return []
    largest, amount = next(coin for coin in coins if coin.shown), purses[0].points(MONEY) if purses else 30
    told = _(
        "No sum has changed: purses, wages, fees and the upkeep are now read in {smallest}, so {amount} is {shown}."
    )
    advice = _('If the purses were in {largest}, convert them with `set WHO "money={{money}}*{worth}"`.')
    return [
        told.format(smallest=coins[-1].name, amount=amount, shown=coins.show(amount)),
        *[advice.format(largest=largest.name, worth=largest.worth)]
        * (largest.worth > 1 and not coins_of(state)),
    ]


class ChangeRules(Command, frozen=True):
    values: tuple[Assignment, ...]

    def decide(self, turn: Turn) -> None:
        for each in self.values:
            setting = choose(each.key, turn.system.settings, N_("There is no setting called “{word}”."))
            old = turn.state.settings.get(setting.key, setting.default)
            text = coins_of(turn.state).plain(each.text) if isinstance(setting, Sum) else each.text
            new = setting.adjusted(old, text, each.sign) if each.sign else setting.read(text)
            if setting is house.COINS and new != old:
                turn.notices += _about_old_sums(turn.state, read_coins(str(new)))
            disclosed = turn.typed_since(2) and not turn.hidden and turn.state.is_secret_setting(setting.key)
            if new != old or disclosed:
                with reaching_timers(turn, setting):
                    turn.record(table.SettingChanged(TABLE, setting.key, old, new), rule=setting.rule)


class SetCalendar(Command, frozen=True):
    name: str
    calendar: str
    """`Calendar.stored()`."""

    def decide(self, turn: Turn) -> None:
        turn.record(table.CalendarSet(TABLE, self.name, self.calendar), rule=house.CLOCK)


def _title(text: str) -> str:
    return " ".join(clean_note(text).split())


class StartSession(Command, frozen=True):
    title: str = ""

    def decide(self, turn: Turn) -> None:
        state = turn.state
        turn.require(
            not state.in_session,
            _("Session {number} has not ended.").format(number=state.session),
            _("Close it with `session end`."),
        )
        turn.record(table.SessionStarted(TABLE, state.session + 1, _title(self.title)))


class EndSession(Command, frozen=True):
    """A session that was never started still ends: play must not stop for a forgotten line."""

    title: str = ""

    def decide(self, turn: Turn) -> None:
        state, played = turn.state, groups_played(turn.state)
        for group in played:
            with visiting(turn, group):
                turn.system.end_session(turn)
        number = state.session + (not state.in_session)
        turn.record(table.SessionEnded(TABLE, number, _title(self.title), tuple(played[1:])))


class Note(Command, frozen=True):
    text: str
    who: str | None = None

    def decide(self, turn: Turn) -> None:
        for hero in turn.many(self.who or TABLE, table=True, dead=True, stashes=True, models=True):
            turn.record(table.NoteWritten(hero.id, some_text(self.text)))


class Roll(Command, frozen=True):
    expression: str
    who: str | None = None

    def decide(self, turn: Turn) -> None:
        expression = parse(self.expression)
        traits = (expression.text, expression.label) if expression.label else (expression.text,)
        for hero in turn.many(self.who or TABLE, table=True):
            throw = turn.throw(hero, "roll", traits=traits)
            throw.close(throw.expression(expression), rule=house.DICE)


class Dispute(Command, frozen=True):
    entry: int
    text: str

    def decide(self, turn: Turn) -> None:
        turn.record(table.RulingDisputed(TABLE, self.entry, some_text(self.text)))


class Settle(Dispute, frozen=True):
    public: bool = False

    def decide(self, turn: Turn) -> None:
        if self.entry not in turn.state.disputes:
            raise Refused(
                _("Entry {entry} is not in dispute.").format(entry=self.entry),
                _("`status` lists the open disputes."),
            )
        turn.record(table.DisputeSettled(TABLE, self.entry, some_text(self.text), self.public))
