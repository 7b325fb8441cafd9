"""Finding the faults of a body before it is recorded, by reading it and by trying its lines on a stand-in."""

from collections.abc import Collection
from difflib import get_close_matches
from functools import cached_property

from msgspec.structs import replace

from campaign.commands.effects import Effect, End
from campaign.commands.points import Give, Spend
from campaign.commands.sheets import Set
from campaign.dice.expression import parse
from campaign.dice.source import Dice
from campaign.engine.command import Command
from campaign.engine.scheduler import takes_time
from campaign.engine.system import System
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unknown, Unreadable
from campaign.homebrew.acting import Acting
from campaign.homebrew.book import SELF, TARGET, Body, Line, Trigger
from campaign.homebrew.calls import Draw, Use
from campaign.homebrew.carrying import carry_out
from campaign.homebrew.faults import Faults
from campaign.homebrew.formulas import formulas_in
from campaign.homebrew.in_force import homebrew_of
from campaign.homebrew.lines import Reading, reading_of
from campaign.homebrew.scenes import BRACES, Scene, sample
from campaign.homebrew.values import DICE, MARGIN, OF_A_BODY, ROLL, TIMES, drifts, meaning_of
from campaign.language.i18n import _
from campaign.language.words import normalise
from campaign.mechanics.shared_keys import is_carer
from campaign.sheet.pools import read_pool
from events.base import TABLE
from events.character import DamageTaken
from projections.state import State

_TAKE_TIME = ("advance", "passage", "sleep", "task", "next_turn", "short_rest", "rejoin")
_NOT_OF_THE_STORY = ("set_homebrew", "set_game", "add_sheets", "split", "switch", "dispute", "settle")
_OF_THE_TABLE_TOO = (
    "set",
    "spend",
    "award",
    "give",
    "effect",
    "own_effect",
    "end",
    "note",
    "roll",
    "draw",
    "use",
)
_OF_ONE_SHEET = ("weapon", "using", "tool")
"""Fields whose words no stand-in knows."""
_BEYOND_ANY_ENTRY = 10**12


class Proof:
    """`state` has the rules in force that are being looked at."""

    def __init__(self, system: System, state: State) -> None:
        self.system, self.state, self.homebrew = system, state, homebrew_of(system, state)

    def formula(self, text: str, given: Collection[str] = (), *, dice: bool = True) -> None:
        """`given` has the names that the rule supplies there, and `TARGET` if it has one."""
        if not dice:
            must_have_no_dice(text)
        for name in parse(text).names:
            self.name(name, given)

    def must_be_steady(self, formula: str) -> None:
        """For one whose result a sheet keeps, and works out again only when the sheet changes."""
        if formula and drifts(self.homebrew, formula):
            raise Refused(
                _("The clock alone could change this, and it would not follow."),
                _("Let a trigger give a condition or change a counter at that time, and name that."),
            )

    def name(self, name: str, given: Collection[str]) -> None:
        word = normalise(name)
        if word in given and word != TARGET:
            return
        if word not in OF_A_BODY:
            word = meaning_of(self.system, self.state, name, [each for each in given if each != TARGET]).owner
        if word in (*OF_A_BODY, TARGET) and word not in given:
            raise _not_given(word)

    def body(self, body: Body, given: Collection[str], *, alone: bool = False, key: str = "") -> None:
        """A body that acts `alone` has the table for `self`. `key` stands for `do` in a refusal."""
        given = {*given, TIMES}
        parts = (
            ("else", body.otherwise),
            (key or "do", body.do),
            ("test", (body.test,) if body.test else ()),
            ("success", body.success),
            ("failure", body.failure),
        )
        with Faults() as faults:
            if body.roll:
                with faults.at("roll"):
                    self.formula(body.roll, given)
                given.add(ROLL)
            if body.condition:
                with faults.at("if"):
                    self.formula(body.condition, given)
            for part, lines in parts:
                for line in lines:
                    with faults.at(part):
                        self.line(line, given, alone)
                if part == "test" and lines:
                    given |= {MARGIN, DICE}

    def line(self, line: Line, given: Collection[str], alone: bool) -> None:
        reading = reading_of(self.system, line)
        command = reading.command
        try:
            _must_fit(reading, given, alone)
            for formula in formulas_in(command):
                self.formula(formula, given)
            for name in BRACES.findall(getattr(command, "text", "")):
                self.name(name, given)
            self._words(command)
            if not isinstance(command, Draw | Use | End) and not any(
                getattr(command, f, 0) for f in _OF_ONE_SHEET
            ):
                self._try(reading)
        except Refused as refusal:
            cause = _("in “{line}”, {cause}").format(line=line.text[:80], cause=_lowered(refusal.cause))
            raise Refused(cause, refusal.hint) from None

    def _words(self, command: Command) -> None:
        if isinstance(command, Draw | Use):
            command.read(self.homebrew)
        elif isinstance(command, Spend | Give):
            read_pool(self.system, self.state, command.pool)
        elif isinstance(command, Effect | End):
            self._must_not_be_a_slip(command.name)

    def _must_not_be_a_slip(self, name: str) -> None:
        """Any label may be a condition, so only one that is nearly a rule's is doubted."""
        rules, word = self.homebrew.conditions, normalise(name)
        if word in rules or self.homebrew.condition_names.get(word) in self.system.conditions:
            return
        if near := get_close_matches(word[:100], rules, 1, 0.8):
            hint = _("Did you mean {words}?").format(words=rules[near[0]].name)
            advice = _('If not, declare it: [condition."{name}"].').format(name=name)
            raise Refused(_("No condition is called “{word}”.").format(word=name), f"{hint} {advice}")

    def _scratch(self, state: State) -> Turn:
        faces = Dice(lambda key, sides, index: (sides + 1) // 2)
        return Turn(self.system, state, _BEYOND_ANY_ENTRY + len(state.characters), faces, force=True)

    @cached_property
    def _stage(self) -> State:
        """With two stand-ins, last of all, and no fight."""
        turn = self._scratch(self.state.copy())
        turn.state.fight, turn.homebrewed = None, False
        self.system.command_set.by_name["Add"](name="\u2205", count=2).decide(turn)  # type: ignore[call-arg]
        self.system.shared.reconcile(turn)
        return turn.state

    def type_of_damage(self, word: str) -> str:
        """Its stored name, which a blow on a stand-in shows."""
        hurt, turn = self.system.command_set.by_name["Hurt"], self._scratch(self._stage.copy())
        if "damage_type" not in hurt.__struct_fields__:
            cause = _("{system} has no types of damage.").format(system=self.system.title)
            raise Refused(cause, _("Write `hurt` alone."))
        *_others, hero = turn.state.characters
        hurt(who=hero, amount="1", damage_type=word).decide(turn)  # type: ignore[call-arg]
        return next(event.detail for event in turn.events if isinstance(event, DamageTaken))

    def _try(self, reading: Reading) -> None:
        """Only what would be refused on any sheet is a fault: a word that means nothing, a malformed line."""
        turn = self._scratch(self._stage.copy())
        *_others, hero, other = turn.state.characters.values()
        people = {field: hero.id if field == "who" else other.id for field, _parts in reading.people}
        people |= {field: TABLE for field, parts in reading.people if parts == (TABLE,)}
        command = replace(reading.command, **people)
        if isinstance(command, Set):
            command = replace(
                command, values=tuple(each for each in command.values if not is_carer(each.key))
            )
        try:
            with Acting(turn, hero, Trigger(name="").rule):
                turn.force = True
                carry_out(Scene(turn, hero, [other], dict.fromkeys(OF_A_BODY, 3)), command)
        except (Unknown, Unreadable):
            raise
        except Refused:
            pass


def _lowered(cause: str) -> str:
    return cause[:1].lower() + cause[1:] if cause[1:2].islower() or cause[1:2] == " " else cause


def _not_given(word: str) -> Refused:
    hints = {
        TARGET: _("Only an action, and what it draws, has a target."),
        ROLL: _("Give the rule a `roll`."),
        **dict.fromkeys((MARGIN, DICE), _("It is known in `success` and `failure`.")),
    }
    hint = hints.get(word) or _("It is known to a trigger on `hurt` or `healed`.")
    return Refused(_("“{word}” stands for nothing here.").format(word=word), hint)


def _must_fit(reading: Reading, given: Collection[str], alone: bool) -> None:
    kind = reading.command.type
    if kind in _TAKE_TIME:
        raise takes_time()
    if kind in _NOT_OF_THE_STORY:
        raise Refused(_("A rule cannot give that command."), _("Type it yourself, after a `halt`."))
    if reading.mentions(TARGET) and TARGET not in given:
        raise _not_given(TARGET)
    if alone and kind not in _OF_THE_TABLE_TOO and any(SELF in parts for _field, parts in reading.people):
        raise self_is_nobody()


def self_is_nobody() -> Refused:
    return Refused(
        _("This rule acts once, so `self` is nobody."),
        _('Name `party` or `anyone`; or give a trigger who = "party", to act for each.'),
    )


def must_have_no_dice(formula: str) -> None:
    if sample(formula).dice:
        raise Refused(
            _("No dice can be rolled here."), _("Give a number, or a formula of the sheet's values.")
        )
