"""From a sheet to the KEY=VALUE pairs that `add` takes: the way back of `to_command`.

Nothing is taken on trust. The pairs are tried on a blank campaign, and what does not come back is reported.
"""

from collections.abc import Collection
from typing import NamedTuple

from campaign.calendar.durations import DAY
from campaign.commands.sheets import AddSheets, Assignment, NewSheet
from campaign.dice.keyed import KeyedFaces
from campaign.engine.command import Act
from campaign.engine.deciding import decide
from campaign.engine.editions import EDITION
from campaign.engine.system import System
from campaign.errors import Refused
from campaign.files.sheets import Cell, SheetText
from campaign.homebrew.additions import unlent
from campaign.homebrew.book import Condition
from campaign.homebrew.games.model import GAME
from campaign.homebrew.in_force import FILE, counter_of, homebrew_of, own_rules
from campaign.language.i18n import _
from campaign.mechanics import supplies
from campaign.mechanics.conditions import effect_id
from campaign.sheet.keys import field_of
from campaign.sheet.pools import ITEM
from projections.differences import Difference, sheet_differences
from projections.state import Character, State

Keys = dict[str, str]


class Exported(NamedTuple):
    sheet: SheetText
    lost: list[Difference]
    """From the sheet as it is to the one that the pairs make."""
    unwritten: list[str]
    """What no key can say, in words."""


def keys_of(system: System, state: State, hero: Character) -> Keys:
    """All that a sheet has a key for, the derived values too, without what its conditions lend it."""
    hero, homebrew = unlent(system, hero), homebrew_of(system, state)
    keys = {a.key: str(hero.attributes[a.key]) for a in system.attributes if a.key in hero.attributes}
    keys |= {f"skill:{skill}": str(level) for skill, level in hero.skills.items()}
    keys |= {f"mark:{skill}": "yes" for skill in hero.marks}
    keys |= {f"effect:{name}": "yes" for name in hero.conditions if _is_a_lasting_label(system, hero, name)}
    counters = {name: counter for name in hero.gauges if (counter := counter_of(homebrew, hero, name))}
    for name, counter in counters.items():  # before their refills
        gauge = hero.gauges[name]
        follows = gauge.max is None or (counter.maximum and f"given:{name}" not in hero.memos)
        keys[f"counter:{name}"] = str(gauge.value) if follows else f"{gauge.value}/{gauge.max}"
    keys |= {name: str(value) for name, value in hero.values.items()}
    keys |= {
        key: each.typed(keys[key]) for key, each in system.personal_settings.items() if key in hero.values
    }
    for name, gauge in hero.gauges.items():
        # The maximum of a gauge of progress, such as `px:Épée`, is only the next threshold.
        has_maximum = gauge.max is not None and (":" not in name or name.startswith(ITEM))
        keys[name] = f"{gauge.value}/{gauge.max}" if has_maximum else str(gauge.value)
    if hero.health != "healthy":
        keys["health"] = hero.health
    for need in supplies.NEEDS:
        if keys.get(need) == supplies.CARRIED:
            keys[need] = f"{hero.stocks[need].left(state.time) / DAY:.6f}".rstrip("0").rstrip(".")
        elif need in keys:
            keys[need] = keys[need].removeprefix(supplies.SHARED)
    if carer := state.characters.get(keys.get("carer", "")):
        keys["carer"] = carer.name
    typed = system.as_typed(state, hero, {key: keys[key] for key in by_family(keys)})
    return {key: text for key, text in typed.items() if field_of(system, key)}


def _is_a_lasting_label(system: System, hero: Character, condition: str) -> bool:
    """One of the GM's own, which no rule and no timer ends."""
    of_the_rules = (
        condition in system.conditions or system.label(condition) != condition or condition in system.words
    )
    return not of_the_rules and not hero.timers.keys() & {condition, effect_id(condition)}


def by_family(keys: Collection[str]) -> list[str]:
    """Plain keys first, with those that refine one (`armour:head`), then each family together."""
    families = {key: "" if key.partition(":")[0] in keys else key.partition(":")[0] for key in keys}
    order = list(dict.fromkeys(("", *families.values())))
    return sorted(keys, key=lambda key: order.index(families[key]))


def export_sheet(system: System, state: State, hero: Character, company: Collection[str] = ()) -> Exported:
    """A value that the rules work out is left for them to work out, so that it still follows the others.

    `company` is the ids of all who go into the same file, where one of them can be another's carer.
    """
    trial, keys = _Trial(system, state, hero), keys_of(system, state, hero)
    if trial.made(keys) is None:
        keys = trial.accepted(keys)
    copy = trial.made(keys)
    lost = trial.lost(copy)
    for key in reversed([key for key in keys if _may_be_derived(hero, key)]):
        fewer = {other: text for other, text in keys.items() if other != key}
        freer = trial.made(fewer)
        # The rules remember a value that was given in a memo, and then no longer work it out.
        if copy and freer and freer.memos != copy.memos and set(trial.lost(freer)) <= set(lost):
            keys, copy, lost = fewer, freer, trial.lost(freer)
    if (carer := hero.text("carer")) in company:
        keys = {"carer": state.characters[carer].name} | keys
        lost = [each for each in lost if (each.section, each.name) != ("value", "carer")]
    cells = tuple(Cell(key, text, 0) for key, text in keys.items())
    others = {_("their agenda"): hero.agenda, _("their own rules"): own_rules(hero, Condition)}
    return Exported(SheetText(hero.name, hero.npc, cells, 0), lost, [name for name in others if others[name]])


def _may_be_derived(hero: Character, key: str) -> bool:
    return ":" not in key and key not in hero.attributes and f"given:{key}" not in hero.memos


class _Trial:
    """Adds a sheet to a campaign that has the same settings and homebrew, and nothing else."""

    def __init__(self, system: System, state: State, hero: Character) -> None:
        self.system, self.state, self.hero = system, state, hero

    def _blank(self) -> State:
        blank = State(time=self.state.time, settings=dict(self.state.settings))
        files = self.state.table.homebrew.items()
        blank.table.homebrew = {key: rules for key, rules in files if key in (FILE, GAME)}
        return blank

    def made(self, keys: Keys) -> Character | None:
        state, values = self._blank(), tuple(Assignment(key, text) for key, text in keys.items())
        command = AddSheets((NewSheet(self.hero.name, values, self.hero.npc),))
        try:
            decide(self.system, state, 1, Act(command, edition=EDITION), KeyedFaces(""))
        except Refused:
            return None
        return next(state.cast())

    def accepted(self, keys: Keys) -> Keys:
        """Without those that need someone or something else, such as a carer, or that took --force."""
        kept: Keys = {}
        for key, text in keys.items():
            if self.made(kept | {key: text}):
                kept[key] = text
        return kept

    def lost(self, copy: Character | None) -> list[Difference]:
        before, after, who = self._blank(), self._blank(), self.hero.id
        before.characters[who] = self.hero
        if copy:
            after.characters[who] = copy
        return [each for each in sheet_differences(before, after) if _matters(each)]


def _matters(lost: Difference) -> bool:
    """An empty gauge is as good as none, a threshold is worked out again, and whoever is added is in play."""
    if lost.name == "retired" or (lost.section == "maximum" and ":" in lost.name and lost.new is None):
        return False
    return not (lost.section in ("gauge", "stock") and not lost.old and not lost.new)
