"""What a game system is: its data, and the hooks through which the shared mechanics call its rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from types import ModuleType
from typing import Literal, NamedTuple

from campaign.dice.expression import Expression
from campaign.engine import house
from campaign.engine.command import Command, CommandSet
from campaign.engine.hooks import Attribute, Field, Need, Night, TimerKind
from campaign.engine.rules import AnySetting, Duration, Number, Rule, declared_in
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import find, normalise, spellings
from events.base import Event
from events.character import RollMade
from events.values import Health, Step, Timer
from projections.state import Character, State

TestKind = Literal["sum", "under", "pool"]
"""A test's modifiers add to its dice, make the number to roll under, or are its number of dice."""


class Shared(NamedTuple):
    """What all games have in common. It is written above the engine, so the registry hands it in."""

    commands: Sequence[type[Command]]
    fields: Sequence[Field]
    timers: Sequence[TimerKind]
    reconcile: Callable[[Turn], None]
    perform: Callable[[Turn, Command], None] = lambda turn, command: command.decide(turn)
    """Decide a command, under the table's own rules."""
    counters: Callable[["System", State], Mapping[str, Field]] = lambda system, state: {}
    """The table's own pools, each with the key that writes it."""
    formula: Callable[[Turn, Character, str], Expression | None] = lambda turn, hero, text: None
    """A value of a sheet, if it is typed as a formula, with that sheet's numbers for its names."""
    skill_level: Callable[["System", State, Character, str], int] = lambda system, state, hero, skill: (
        hero.skills.get(skill, 0)
    )
    """Even untaught, where a game's file gives a formula for that."""
    is_secret_key: Callable[[Turn, Character, str], bool] = lambda turn, hero, key: False
    """Whether a sheet key names a counter or a condition that the table keeps secret."""
    refreshed: Callable[[Turn, Character], Character] = lambda turn, sheet: sheet
    """A sheet that is about to be copied, without what the table's own rules have done to it."""
    sets_off_death: Callable[[Turn, Character, Timer], bool] = lambda turn, hero, timer: False
    """Whether a timer of any kind could kill a player character, through the table's triggers."""


class System:
    """Subclass it once in `campaign/systems/<name>/`, and list it in the registry."""

    name: str
    title: str
    rulebook: ModuleType
    """The module that declares the system's rules and settings."""
    round: Duration
    life: str
    """The gauge that `status` shows first, and that charts follow."""
    health_gauges: Sequence[str] = ()
    """The other gauges that are a character's health. A change to them is felt, even if its cause is secret."""
    read_from_foes: Sequence[str] = ()
    """The modifiers, and the facts of outcomes, that tell a figure of an opponent's sheet."""
    attributes: Sequence[Attribute]
    skills: Mapping[str, str] = {}
    """The skills that the book lists, each with its other spellings."""
    conditions: Mapping[str, str] = {}
    """The conditions that the rules know, each with its spellings."""
    pools: Mapping[str, str] = {}
    """The gauges that `spend`, `award` and `give` reach, each with its spellings."""
    table_pools: Sequence[str] = ()
    """Those of the pools that are the GM's."""
    personal_pools: Sequence[str] = ()
    """Those that are part of a character, such as a level, and that `give` does not move."""
    passing: Sequence[str] = ()
    """The gauges and values that tell what has befallen someone, and that a copy of their sheet does not take."""
    things: Sequence[str] = ("weapon",)
    """The families of keys that describe something that can change hands."""
    properties: Sequence[str] = ()
    """The families that say more of such a thing, and go with it."""
    of_the_wielder: Sequence[str] = ()
    """The families, and the keys that name a weapon, which are wiped when it is parted with."""
    armour: Sequence[str] = ("armour", "shield")
    """The keys that wearing something may set."""
    diets: Mapping[str, str] = {}
    """Further values for `food`, with their spellings."""
    fields: Sequence[Field] = ()
    commands: Sequence[type[Command]] = ()
    """Its own commands. One that has the name of a shared command takes its place."""
    timers: Sequence[TimerKind] = ()
    needs: Sequence[Need] = ()
    words: Mapping[str, str] = {}
    phrases: Mapping[str, str] = {}
    homebrew = ""
    """Rules of the game that are data, as `Book.stored()` gives them. The table's file lies over them."""
    has_advantage = False
    """Whether a condition's bonus may be advantage or disadvantage."""
    takes_bonus_dice = True
    """Whether it may be dice, whose sum is added to a test."""
    kinds_of_test: Sequence[str] = ()
    """Those that a condition's bonus may name beside traits, such as `attack`."""
    small_harm = "hurt self 1d3"
    """A line that does a little harm, for the example of a homebrew file."""
    studies_daily = False
    """Whether `study_day` has anything to do."""
    counts_successes = False
    """A test's modifiers are numbers of dice, and its total is how many reached `against`."""

    reading: TestKind = "sum"
    written = ""
    """A game that is a file, as a campaign stores it."""

    def __init__(self, shared: Shared) -> None:
        self.shared = shared

    def in_force(self, state: State) -> "System":
        """The version of the game that is played at this point of the story."""
        return self

    # Sheets

    def average(self, turn: Turn, attribute: Attribute) -> int:
        """What `add` gives for an attribute that was left out."""
        return attribute.average

    def complete_sheet(self, turn: Turn, hero: Character) -> None:
        """After `add`: give whatever was left out and is not derived."""

    def write_skill(self, turn: Turn, hero: Character, skill: str, text: str) -> None:
        raise NotImplementedError

    def as_typed(self, state: State, hero: Character, keys: dict[str, str]) -> dict[str, str]:
        """The KEY=VALUE pairs, in order, from which `add` makes this sheet again.

        `keys` has what is stored, under its stored name. Mend those that their key reads otherwise, and add
        what is kept elsewhere. A name that is no key is dropped afterwards.
        """
        return keys

    def set_health(self, turn: Turn, hero: Character, health: Health, /) -> None:
        """`set health=` to anything but dead: bring the gauges in line, so that `reconcile` agrees."""

    def reconcile(self, turn: Turn, hero: Character) -> None:
        """Record the derived values that changed, and arm or cancel timers. Records nothing when all is well.

        It is called again after any change to the character, so never for the dead or the retired.
        """

    def unable(self, hero: Character) -> str | None:
        """The word for what keeps a living character from acting, if anything does."""
        return None

    def could_die_of(self, hero: Character, damage: int) -> bool:
        """False if this much harm from `hurt` plainly cannot kill. It spares the clock a rehearsal."""
        return 2 * damage >= hero.points(self.life)

    def ended(self, turn: Turn, hero: Character, condition: str) -> None:
        """The GM ended a condition or a hazard, or its time ran out."""

    # Recovery

    def needs_morning(self, turn: Turn, hero: Character) -> bool:
        """Whether a morning could change anything, as the character now stands."""
        return False

    def needs_morning_awake(self, turn: Turn, hero: Character) -> bool:
        """The same, for someone who goes without sleep."""
        return False

    def morning(self, turn: Turn, hero: Character, night: Night) -> None: ...

    def has_slept(self, hero: Character, unbroken: bool) -> bool:
        """Whether the night that ends was a long rest. It is `unbroken` if no fight or vigil cut into it."""
        return unbroken

    def is_healed(self, hero: Character) -> bool:
        return hero.points(self.life) >= hero.maximum(self.life) and not hero.wounds

    def can_heal(self, turn: Turn, hero: Character) -> bool:
        """Whether anything on the clock can still heal someone who rests."""
        return self.needs_morning(turn, hero)

    def can_tend(self, turn: Turn, carer: Character, patient: Character) -> bool:
        """Whether a carer has anything left to try."""
        return False

    def tend_day(self, turn: Turn, carer: Character, patient: Character) -> None:
        """What a carer does on taking up a patient, and each day after."""

    def relieved(self, turn: Turn, hero: Character, need: str) -> None:
        """The character has had `water` or `food`."""

    def disturbed(self, turn: Turn, hero: Character) -> None:
        """A fight has begun for this character."""

    # Learning

    def end_session(self, turn: Turn) -> None: ...

    def mark(self, turn: Turn, hero: Character, skill: str) -> None:
        raise Refused(
            _("{system} has no experience marks.").format(system=self.title),
            _("`rules` says how characters progress in this game."),
        )

    def check_course(self, turn: Turn, pupil: Character, teacher: Character | None, skill: str) -> None:
        """Refuse a course from which nothing could come."""

    def study_day(self, turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None: ...

    def end_course(self, turn: Turn, pupil: Character, teacher: Character | None, step: Step) -> None: ...

    # Rolls and fights

    def dice_result(self, roll: RollMade) -> int | None:
        """What the dice alone gave, where that is not their sum and a reader could not tell."""
        return None

    def own_roll(self, typed: str) -> tuple[Mapping[int, int], int] | None:
        """For a roll in the book's own notation: the ways to each result, and how many explosions they follow."""
        return None

    def new_round(self, turn: Turn) -> None:
        """A round of a fight has just passed."""

    # Points

    def read_spend(
        self, hero: Character, pool: str, use: str, rolls: Sequence[RollMade], events: Sequence[Event]
    ) -> tuple[str, RollMade | None]:
        """What `spend … --on` means: the use that a rule will `claim`, and its roll.

        `use` is what followed `--to`, `rolls` are those to choose from, and `events` the whole entry's.
        """
        raise Refused(
            _("{pool} cannot be spent after a roll.").format(pool=self.label(pool)),
            _("Spend it without --on, or change the entry with `amend`."),
        )

    def listed_rules(self) -> dict[Rule, Sequence[str]]:
        """Those that `rules` shows, each with more words by which it is found."""
        return dict.fromkeys(self.rule_by_id.values(), ())

    # What follows is worked out from the above.

    @cached_property
    def rule_by_id(self) -> dict[str, Rule]:
        return {rule.id: rule for module in (self.rulebook, house) for rule in declared_in(module)[0]}

    @cached_property
    def settings(self) -> dict[str, AnySetting]:
        """A game may give a shared setting another default."""
        own, shared = ({each.key: each for each in declared_in(one)[1]} for one in (self.rulebook, house))
        return own | shared | own

    @cached_property
    def personal_settings(self) -> dict[str, Number | Duration]:
        every = self.settings.items()
        return {key: each for key, each in every if each.personal and isinstance(each, Number | Duration)}

    @cached_property
    def timer_kinds(self) -> dict[str, TimerKind]:
        return {
            kind.name: kind
            for kind in (*self.shared.timers, *(need.timer for need in self.needs), *self.timers)
        }

    @cached_property
    def command_set(self) -> CommandSet:
        return CommandSet((*self.shared.commands, *self.commands))

    @cached_property
    def attribute_spellings(self) -> dict[str, str]:
        return spellings({each.key: f"{each.key} {each.spellings}" for each in self.attributes})

    @cached_property
    def _listed_skills(self) -> dict[str, str]:
        spelt = [(word, skill) for skill, others in self.skills.items() for word in (skill, *others.split())]
        return {normalise(word): skill for word, skill in reversed(spelt)}

    def known_skills(self, state: State) -> Iterable[str]:
        """The book's skills, and those that the campaign has introduced."""
        met = (skill for hero in state.characters.values() for skill in (*hero.skills, *hero.marks))
        return dict.fromkeys((*self.skills, *met))

    def find_skill(self, state: State, word: str) -> str | None:
        return self._listed_skills.get(normalise(word)) or find(word, self.known_skills(state))

    def untaught(self, skill: str) -> str:
        """The formula of its level on a sheet that lacks it, where a game's file gives one."""
        return ""

    def spellings_of(self, word: str) -> Sequence[str]:
        """A name that a game's file gives, with its labels in every language."""
        return (word,)

    def label(self, word: str) -> str:
        """A stored word as it is shown. Anything else is the user's own text, and stays as it is."""
        if message := self.words.get(word) or house.WORDS.get(word):
            return _(message)
        family, colon, name = word.partition(":")
        if colon and family == "item":
            kind, space, nth = name.partition(" ")  # armour that had no name is called by its key
            return self.label(kind) + space + nth if kind in ("armour", "shield") else name
        if colon and (family in self.words or family in house.WORDS):
            return f"{self.label(family)} {self.label(name)}"
        return word
