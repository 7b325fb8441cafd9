"""Actions: who may use one, its `if`, its cost."""

from collections.abc import Collection

from campaign.errors import Refused
from campaign.homebrew import bodies
from campaign.homebrew.book import TARGET, Action, Body
from campaign.homebrew.in_force import Homebrew, homebrew_of
from campaign.homebrew.lines import DRAW, reading_of, run_lines
from campaign.homebrew.scenes import BRACES, Scene, covers
from campaign.homebrew.values import ROLL, Meaning, find_meaning
from campaign.language.i18n import _
from campaign.language.words import normalise
from campaign.mechanics.inventory import things
from campaign.sheet import changes
from campaign.sheet.pools import ITEM
from events.base import TABLE
from events.homebrew import RuleApplied
from projections.state import Character, State


def is_of_a_command(homebrew: Homebrew, action: Action) -> bool:
    """Such an action adds to the command that has its name, and is not used by itself."""
    return any(normalise(name) == normalise(action.name) for name in homebrew.system.command_set.by_name)


def _costs(
    homebrew: Homebrew, state: State, hero: Character, action: Action
) -> list[tuple[Character, str, str]]:
    """Who pays, from which gauge, and the formula."""
    costs = []
    for word, formula in action.cost:
        _kind, pool, owner = find_meaning(homebrew.system, state, word) or Meaning("sheet", word)
        counter = homebrew.counters.get(normalise(pool))
        of_table = owner == TABLE or (counter and counter.who == TABLE) or pool in homebrew.system.table_pools
        costs.append((state.table if of_table else hero, pool, formula))
    return costs


def is_open_to(homebrew: Homebrew, state: State, hero: Character, action: Action) -> bool:
    """To those of its `who`; by default, to those who have the counters that it costs."""
    if action.who:
        return covers(state, action.who, hero)
    return hero.id != TABLE and all(
        payer.maximum(pool) or payer.points(pool) or (pool in payer.gauges and payer.gauges[pool].max is None)
        for payer, pool, _formula in _costs(homebrew, state, hero, action)
        if normalise(pool) in homebrew.counters
    )


def actions_of(homebrew: Homebrew, state: State, hero: Character) -> list[Action]:
    usable = (action for action in homebrew.actions.values() if not is_of_a_command(homebrew, action))
    return [action for action in usable if is_open_to(homebrew, state, hero, action)]


def needs_target(homebrew: Homebrew, action: Action) -> bool:
    return (
        action.aimed
        or bodies.needs_target(homebrew.system, action.body)
        or any(_reads_target(cost) for _pool, cost in action.cost)
    )


def draws_on_target(homebrew: Homebrew, body: Body, drawn: Collection[str] = ()) -> bool:
    """Whether a table that it draws, and passes its targets on to, may have a use for one."""
    commands = (reading_of(homebrew.system, line).command for line in body.lines())
    tables = (
        homebrew.named(homebrew.tables, getattr(each, "table", "")) for each in commands if each.type == DRAW
    )
    return any(
        _reads_target(table.roll + row.text)
        or bodies.needs_target(homebrew.system, row.body)
        or draws_on_target(homebrew, row.body, (*drawn, table.name))
        for table in tables
        if table and table.name not in drawn
        for row in table.rows
    )


def _reads_target(text: str) -> bool:
    return any(normalise(name).startswith(f"{TARGET}.") for name in BRACES.findall(text))


def _is_a_requirement(body: Body) -> bool:
    """An `if` with no dice and no `else` says when the action may be used at all."""
    return bool(body.condition) and not body.otherwise and not bodies.is_left_to_chance(body)


def pay(scene: Scene, action: Action) -> None:
    """Inside `Acting`: refuse the action, or take its cost."""
    turn, hero, body = scene.turn, scene.hero, action.body
    homebrew = homebrew_of(turn.system, turn.state)
    formulas = " ".join(formula for _pool, formula in action.cost)
    bodies.count_firing(scene, action.rule, (body,), formulas)
    if body.roll:
        scene.numbers[ROLL] = scene.number_rolled(body.roll, ROLL)
    if _is_a_requirement(body) and not bodies.holds(scene, body) and not turn.force:
        raise Refused(
            _("“{action}” is only for when {condition}.").format(
                action=action.name, condition=body.condition
            ),
            _("Pass over the rule with --force and a --reason."),
        )
    for payer, pool, formula in _costs(homebrew, turn.state, hero, action):
        counter = homebrew.counters.get(normalise(pool))
        with turn.keeping_secret(counter is not None and counter.secret):
            amount, roll = scene.roll(formula, "amount")
            if amount > 0:
                changes.spend(turn, payer, pool, amount, because=roll)
                if pool.startswith(ITEM) and payer.points(pool) <= 0:
                    things.part_with(turn, payer, pool.removeprefix(ITEM))


def take_effect(scene: Scene, action: Action, mark: RuleApplied) -> None:
    """Inside `Acting`, once it is paid for."""
    body = action.body
    if not body.condition or _is_a_requirement(body) or bodies.holds(scene, body):
        bodies.go_on(scene, body, mark)
    else:
        run_lines(scene, body.otherwise)
