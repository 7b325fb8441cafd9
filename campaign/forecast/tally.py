"""Counting trials. Tallies merge in any order to the same result, and none grows with the number of trials."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from campaign.forecast.figures import Spread
from campaign.forecast.trial import PlayedTrial, Trials
from campaign.forecast.watch import Passing
from campaign.homebrew.in_force import homebrew_of
from campaign.language.words import normalise
from events.values import Health

Counted = Literal["name", "health", "death", "unwell", "raised", "condition"] | Passing
Measured = Literal["died", "healed", "gauge", "skill", "attribute", "stock"]
Pairs = tuple[tuple[str, int], ...]


class Fate(NamedTuple):
    """How one trial left one character. Most trials repeat an earlier one, so fates are counted first."""

    who: str
    name: str
    npc: bool
    health: Health
    died_of: str
    died_at: int | None
    unwell: bool
    healed_at: int | None
    raised: tuple[str, ...]
    conditions: tuple[str, ...]
    gauges: Pairs
    skills: Pairs
    attributes: Pairs
    stocks: Pairs


class Objection(NamedTuple):
    """A refusal of a line, from the earliest trial that met one."""

    trial: int
    cause: str
    hint: str


def _fates(played: PlayedTrial) -> Iterator[Fate]:
    state, watch = played.state, played.watch
    for who, hero in state.characters.items():
        if not (hero.retired or hero.role or state.waits(hero)):
            yield Fate(
                who,
                hero.name,
                hero.npc,
                hero.health,
                hero.died_of,
                hero.died_at,
                who in watch.unwell,
                watch.healed_at.get(who),
                watch.raised.get(who, ()),
                tuple(hero.conditions),
                tuple([(name, gauge.value) for name, gauge in hero.gauges.items()]),
                tuple(hero.skills.items()),
                tuple(hero.attributes.items()),
                tuple([(name, stock.left(state.time)) for name, stock in hero.stocks.items()]),
            )


def _all_live(trials: Trials, played: PlayedTrial) -> bool:
    among = trials.job.among
    return not any(
        not (hero.npc or who in trials.dead_before) if among is None else who in among
        for who, hero in played.state.characters.items()
        if hero.health == "dead"
    )


def _text_of(trials: Trials, played: PlayedTrial, name: str, results: str) -> str:
    """As the file has it: the names in a row's text change from draw to draw."""
    table = homebrew_of(trials.system, played.state).tables.get(normalise(name))
    return next((row.text for row in (table.rows if table else ()) if row.results == results), "")


class Tally:
    def __init__(self) -> None:
        self.trials = 0
        self.without_a_death = 0
        self.npcs: set[str] = set()
        self.counts: Counter[tuple[str, Counted, str]] = Counter()
        self.spreads: defaultdict[tuple[str, Measured, str], Spread] = defaultdict(Spread)
        self.rows: defaultdict[tuple[str, str, str], Spread] = defaultdict(Spread)
        """By table, row and text: how often it came, in the trials where it did."""
        self.ends = Spread()
        self.skips: Counter[int] = Counter()
        self.objections: dict[int, Objection] = {}

    @classmethod
    def of(cls, trials: Trials, numbers: range, weight: int = 1) -> "Tally":
        """Play a batch of trials, each of which counts `weight` times."""
        tally, fates = cls(), list[Fate]()
        for number in numbers:
            played = trials.play(number)
            fates += _fates(played)
            tally.without_a_death += weight * _all_live(trials, played)
            tally.ends.add(played.state.time, weight)
            for passing in played.watch.passing:
                tally.counts[passing] += weight
            for (table, row), times in played.watch.rows.items():
                tally.rows[table, row, _text_of(trials, played, table, row)].add(times, weight)
            for line, refusal, _by_chance in played.skipped:
                tally.skips[line] += weight
                tally.objections.setdefault(line, Objection(number, refusal.cause, refusal.hint))
        for fate, times in Counter(fates).items():
            tally._count(fate, times * weight)
        tally.trials = len(numbers) * weight
        return tally

    def _count(self, fate: Fate, times: int) -> None:
        who = fate.who
        if fate.npc:
            self.npcs.add(who)
        counted: dict[Counted, tuple[str, ...]] = {
            "name": (fate.name,),
            "health": (fate.health,),
            "death": (fate.died_of,) if fate.health == "dead" else (),
            "unwell": ("",) if fate.unwell else (),
            "raised": tuple(set(fate.raised)),
            "condition": fate.conditions if fate.health != "dead" else (),
        }
        measured: dict[Measured, Pairs] = {
            "died": () if fate.died_at is None else (("", fate.died_at),),
            "healed": () if fate.healed_at is None else (("", fate.healed_at),),
            "gauge": fate.gauges,
            "skill": fate.skills,
            "attribute": fate.attributes,
            "stock": fate.stocks,
        }
        for section, names in counted.items():
            for name in names:
                self.counts[who, section, name] += times
        for measure, pairs in measured.items():
            for name, value in pairs:
                self.spreads[who, measure, name].add(value, times)

    def merge(self, other: "Tally") -> None:
        self.trials += other.trials
        self.without_a_death += other.without_a_death
        self.npcs |= other.npcs
        self.counts.update(other.counts)
        self.skips.update(other.skips)
        self.ends.merge(other.ends)
        for key, spread in other.spreads.items():
            self.spreads[key].merge(spread)
        for row, spread in other.rows.items():
            self.rows[row].merge(spread)
        for line, objection in other.objections.items():
            self.objections[line] = min(objection, self.objections.get(line, objection))
