"""A table's rules against its game: each fault is refused with its key, and each word gets its stored spelling."""

from collections.abc import Callable, Collection, Iterable
from itertools import pairwise
from typing import TypeVar

from msgspec.structs import replace

from campaign.calendar.lengths import Length, OpenLength
from campaign.dice.expression import parse
from campaign.dice.tree import bounds
from campaign.engine.lengths import span
from campaign.engine.system import System
from campaign.errors import Refused
from campaign.homebrew import bonuses, counters, occasions
from campaign.homebrew.book import (
    ADVANTAGE,
    ALL,
    DISADVANTAGE,
    GROUP,
    SELF,
    TARGET,
    Action,
    Book,
    Condition,
    Counter,
    Named,
    Occasion,
    Table,
    Trigger,
)
from campaign.homebrew.faults import Faults, at
from campaign.homebrew.in_force import FILE
from campaign.homebrew.lines import reading_of
from campaign.homebrew.proofing import Proof, self_is_nobody
from campaign.homebrew.scenes import BRACES
from campaign.homebrew.values import AMOUNT, RESERVED, ROLL, TIMES, Meaning, meaning_of
from campaign.language.i18n import _
from campaign.language.names import clean_name
from campaign.language.words import find, normalise, spellings
from campaign.mechanics.bonus_dice import DAMAGE
from campaign.sheet.pools import ITEM, MONEY
from events.base import TABLE
from projections.state import State

N = TypeVar("N", bound=Named)

MOST_RULES = 1000
_TESTS = spellings({ALL: "all tout tous", bonuses.ATTACK: "attack attaque", bonuses.SAVE: "save sauvegarde"})
_DAMAGE = spellings({DAMAGE: "damage dégâts"})


def checked(system: System, state: State, book: Book) -> Book:
    rules = list(book)
    if len(rules) > MOST_RULES:
        raise Refused(
            _("A file has at most {limit} rules.").format(limit=MOST_RULES), _("Keep those in play.")
        )
    _must_differ(rules)
    trial = state.copy()
    trial.table.homebrew[FILE] = replace(book, source="").stored()
    proof = Proof(system, trial)

    def each(check: Callable[[Proof, N], N], of_a_kind: Iterable[N]) -> tuple[N, ...]:
        sound = []
        for rule in of_a_kind:
            with faults.at(rule.kind, rule.name):
                sound.append(check(proof, rule))
        return tuple(sound)

    with Faults() as faults:
        return replace(
            book,
            counters=each(_counter, book.counters),
            conditions=each(_in_file, book.conditions),
            actions=each(_action, book.actions),
            tables=each(_table, book.tables),
            triggers=each(_trigger, book.triggers),
        )


def _must_differ(rules: Iterable[Named]) -> None:
    """Counters and conditions share the names of formulas."""
    seen: set[tuple[str, str]] = set()
    for rule in rules:
        key = "" if isinstance(rule, Counter | Condition) else rule.kind, normalise(rule.name)
        with at(rule.kind, rule.name):
            clean_name(rule.name)
            if key in seen or (not key[0] and find(rule.name, RESERVED)):
                raise Refused(
                    _("“{name}” already has a meaning.").format(name=rule.name), _("Choose another name.")
                )
        seen.add(key)


def _meaning(proof: Proof, word: str, kinds: Collection[str], cause: str, hint: str) -> Meaning:
    meaning = meaning_of(proof.system, proof.state, word)
    if meaning.kind not in kinds or meaning.owner not in ("", TABLE):
        raise Refused(cause.format(word=word), hint)
    return meaning


def _pool(proof: Proof, word: str) -> str:
    system, refusal = (
        proof.system,
        (_("“{word}” is not a pool."), _("Name a counter, points, money or item:Name.")),
    )
    key = _meaning(proof, word, ("sheet",), *refusal).key
    held = (hero.gauges for hero in proof.state.characters.values())
    usual = key in (MONEY, "xp", system.life, *system.pools) or key.startswith(ITEM)
    if not (usual or normalise(key) in proof.homebrew.counters or any(key in gauges for gauges in held)):
        raise Refused(refusal[0].format(word=word), refusal[1])
    return key


def _occasion(proof: Proof, on: Occasion) -> Occasion:
    if isinstance(on, int):
        return span(on)
    family, colon, name = str(occasions.read_occasion(on, 1)).partition(":")
    if family == occasions.ENDED:
        refusal = _("No condition is called “{word}”."), _("Name one of the game, or of this file.")
        return f"{family}:{_meaning(proof, name, ('condition',), *refusal).key}"
    if colon and family == occasions.HURT:
        return f"{family}:{proof.type_of_damage(name)}"
    return f"{family}:{_pool(proof, name)}" if colon else family


def _counter(proof: Proof, counter: Counter) -> Counter:
    counters.free_name(proof.system, proof.state, counter.name)
    for key, formula in (("max", counter.maximum), ("start", counter.start)):
        with at(key):
            if formula:
                proof.formula(formula, dice=key == "start")
    with at("max"):
        proof.must_be_steady(counter.maximum)
        if any(
            normalise(each) == normalise(f"{counter.name}.max") for each in BRACES.findall(counter.maximum)
        ):
            raise Refused(_("A maximum cannot follow itself."), _("Name another value."))
    with at("refill"):
        for on, amount in counter.refill:
            if amount != ALL:
                proof.formula(amount, [AMOUNT] * occasions.has_amount(on))
        return replace(counter, refill=tuple((_occasion(proof, on), n) for on, n in counter.refill))


def _length(proof: Proof, length: Length | None) -> None:
    if isinstance(length, OpenLength):
        proof.formula(length.amount, (TIMES,))
    elif length is not None:
        span(length)


def _bonus(proof: Proof, trait: str, bonus: str) -> tuple[str, str]:
    is_a_way = bonus in (ADVANTAGE, DISADVANTAGE)
    proof.must_be_steady("" if is_a_way else bonus)
    if find(trait, _DAMAGE):
        if is_a_way:
            raise Refused(_("Damage has no advantage."), _("Give a number or dice, such as 2 or 1d6."))
        proof.formula(bonus)
        return DAMAGE, bonus
    if not is_a_way:
        proof.formula(bonus, dice=proof.system.takes_bonus_dice)
    elif not proof.system.has_advantage:
        cause = _("{system} has no advantage.").format(system=proof.system.title)
        raise Refused(cause, _("Give a number, such as 1 or -2."))
    if (word := find(trait, _TESTS)) and _TESTS[word] in (ALL, *proof.system.kinds_of_test):
        return _TESTS[word], bonus
    refusal = (
        _("“{word}” is not an attribute or a skill of this campaign."),
        _("A bonus to every test is for `all`."),
    )
    meaning = _meaning(proof, trait, ("attribute", "skill"), *refusal)
    return meaning.key if meaning.kind == "attribute" else f"skill:{meaning.key}", bonus


def checked_condition(proof: Proof, condition: Condition) -> Condition:
    with at("adds"):
        for word, formula in condition.adds:
            refusal = (
                _("Nothing can be added to “{word}”."),
                _("Name an attribute, a skill, a value or a maximum."),
            )
            meaning = _meaning(proof, word, ("attribute", "skill", "sheet", "maximum"), *refusal)
            if meaning.key in proof.system.personal_settings:
                hint = _("Give it with a line, as in `set self {key}=…`.").format(key=meaning.key)
                raise Refused(refusal[0].format(word=word), hint)
            proof.formula(formula)
    for key, length in (("lasts", condition.lasts), ("every", condition.every)):
        with at(key):
            _length(proof, length)
    if (condition.every is None) != (condition.body is None):
        raise Refused(
            _("`every` and what is then done go together."),
            _('Write both, as in every = "1h" and do = ["hurt self 1"].'),
        )
    if condition.body:
        proof.body(condition.body, ())
    if condition.then:
        proof.body(condition.then, (), key="then")
    with at("bonus"):
        return replace(condition, bonus=tuple(_bonus(proof, *pair) for pair in condition.bonus))


def _in_file(proof: Proof, condition: Condition) -> Condition:
    name = proof.homebrew.condition_names[normalise(condition.name)]
    return replace(checked_condition(proof, condition), name=name)


def _action(proof: Proof, action: Action) -> Action:
    with at("cost"):
        for word, formula in action.cost:
            _pool(proof, word)
            proof.formula(formula, (TARGET, TIMES, *[ROLL] * bool(action.body.roll)))
    proof.body(action.body, (TARGET,), alone=action.who == TABLE)
    return action


def _table(proof: Proof, table: Table) -> Table:
    with at("roll"):
        proof.formula(table.roll, (TARGET, TIMES))
    with Faults() as faults:
        for place, row in enumerate(table.rows):
            with faults.at("rows", place):
                for name in BRACES.findall(row.text):
                    proof.name(name, (ROLL, TARGET))
                proof.body(row.body, (ROLL, TARGET))
    table = replace(table, rows=tuple(sorted(table.rows, key=lambda row: row.low)))
    with at("rows"):
        _must_cover(table)
    return table


def _must_cover(table: Table) -> None:
    """Where the roll has names, its results are not known, and only a gap between two rows is a hole."""
    rows, roll = table.rows, parse(table.roll)
    if not rows or any(row.low > row.high for row in rows):
        raise Refused(
            _("A table needs rows, each from a result to a higher one."),
            _('Write { on = "1-4", text = "…" }.'),
        )
    low, high = (rows[0].low, rows[-1].high) if roll.names else bounds(roll.tree)
    holes = [low] * (rows[0].low > low) + [a.high + 1 for a, b in pairwise(rows) if a.high + 1 < b.low]
    if holes := holes + [rows[-1].high + 1] * (rows[-1].high < high):
        cause = _("No row is for a result of {number}.").format(number=holes[0])
        raise Refused(
            cause, _('Add one, even empty: { on = "1-4" }, or { on = "7+" } for all that is higher.')
        )
    if twice := [b.low for a, b in pairwise(rows) if b.low <= a.high]:
        raise Refused(
            _("Two rows are for a result of {number}.").format(number=twice[0]), _("Narrow one of them.")
        )
    if beyond := [row for row in rows if row.high < low or row.low > high]:
        cause = _("{roll} never gives {results}.").format(roll=table.roll, results=beyond[0].results)
        raise Refused(cause, _("Change the roll, or take that row out."))


def _trigger(proof: Proof, trigger: Trigger) -> Trigger:
    with at("on"):
        on = _occasion(proof, trigger.on)
    once, timed = trigger.who in (GROUP, TABLE), isinstance(on, int) or on in occasions.ON_THE_CLOCK
    proof.body(
        trigger.body, [*[AMOUNT] * occasions.has_amount(on), *[TARGET] * (once and not timed)], alone=once
    )
    # `self` would be the table, and whoever left `who` out meant each character.
    if trigger.who == GROUP and any(
        reading_of(proof.system, line).mentions(SELF) for line in trigger.body.lines()
    ):
        raise self_is_nobody()
    return replace(trigger, on=on)
