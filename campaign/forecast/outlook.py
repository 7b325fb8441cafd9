"""A forecast's findings, character by character."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from campaign.errors import Refused
from campaign.forecast.figures import Chance, Spread
from campaign.forecast.tally import Counted, Measured, Tally
from campaign.forecast.trial import Job, ScriptedLine
from campaign.language.names import ID_MARK
from campaign.language.words import normalise
from events.base import TABLE
from projections.state import Character, State


class Outlook(Struct, frozen=True):
    id: str
    name: str
    npc: bool
    alive: Chance
    health: dict[str, Chance]
    deaths: dict[str, Chance]
    """By cause, the likeliest first."""
    died_at: Spread
    healed: Chance | None
    """Among the trials in which there was something to heal from, if there were any."""
    healed_at: Spread
    gains: dict[str, Chance]
    """For each skill that may rise, the chance that it does."""
    skills: dict[str, dict[int | None, Chance]]
    """The chance of ending at each level. None is not having the skill."""
    conditions: dict[str, Chance]
    attributes: dict[str, Spread]
    gauges: dict[str, Spread]
    supplies: dict[str, Spread]
    """What they carry, in seconds."""
    met: dict[str, Chance] = {}
    """For each condition that the table's own rules may give, the chance of getting it at any time."""
    emptied: dict[str, Chance] = {}
    """For each counter, the chance that it runs out at any time."""
    filled: dict[str, Chance] = {}


class Encounter(Struct, frozen=True):
    """A row of one of the table's random tables."""

    table: str
    row: str
    text: str
    chance: Chance
    """Of coming at least once."""
    mean: float
    """How many times it comes."""


class Setback(Struct, frozen=True):
    """A line of the script that a rule refused in some trials. Those went on without it."""

    line: int
    text: str
    chance: Chance
    cause: str


class Forecast(Struct, frozen=True):
    trials: int
    seed: str
    seconds: int
    certain: bool
    """No die was thrown: there is only one way that it can go."""
    before: State
    ends: Spread
    """When the trials ended, which varies only if the script takes a time that does."""
    characters: list[Outlook]
    supplies: dict[str, Spread]
    """The shared ones, such as `water:cart`, in seconds for one person."""
    setbacks: list[Setback]
    strangers: list[str]
    """Those on whom someone's plans depend, and whose sheets the players do not see."""
    narrowed: bool = False
    """It holds only the characters that were asked for."""
    table: Outlook | None = None
    """The table's own counters and conditions."""
    rows: list[Encounter] = []
    everyone_lives: Chance = Chance(1, 1, certain=True)
    """All at once, which their separate chances do not tell."""

    def about(self, ids: Collection[str]) -> "Forecast":
        """The findings for these characters alone. The others have still played their part."""
        return replace(self, characters=[each for each in self.characters if each.id in ids], narrowed=True)

    @property
    def start(self) -> int:
        return self.before.time

    @property
    def end(self) -> int:
        return max(self.start, *self.ends.counts)

    def chance(self, hits: int) -> Chance:
        return Chance(hits, self.trials, self.certain)

    def survival(self, outlook: Outlook) -> list[tuple[int, Chance]]:
        """The chance of being alive from each time on, from the start to the end."""
        alive = outlook.alive.hits + outlook.died_at.size
        curve = [(self.start, self.chance(alive))]
        for time, deaths in outlook.died_at.items():
            alive -= deaths
            curve.append((max(time, self.start), self.chance(alive)))
        return [*curve, (self.end, self.chance(alive))]


class _Findings:
    def __init__(self, tally: Tally, certain: bool) -> None:
        self.tally, self.certain = tally, certain
        self.counts: defaultdict[tuple[str, Counted], dict[str, int]] = defaultdict(dict)
        self.spreads: defaultdict[tuple[str, Measured], dict[str, Spread]] = defaultdict(dict)
        for (who, section, name), hits in sorted(tally.counts.items(), key=lambda pair: (-pair[1], pair[0])):
            self.counts[who, section][name] = hits
        for who, measure, name in sorted(tally.spreads, key=lambda key: (normalise(key[2]), key)):
            self.spreads[who, measure][name] = tally.spreads[who, measure, name]

    def chance(self, hits: int) -> Chance:
        return Chance(hits, self.tally.trials, self.certain)

    def chances(self, who: str, section: Counted) -> dict[str, Chance]:
        return {name: self.chance(hits) for name, hits in self.counts[who, section].items()}

    def levels(self, skill: Spread) -> dict[int | None, Chance]:
        hits = [(None, self.tally.trials - skill.size), *skill.items()]
        return {level: self.chance(count) for level, count in hits if count}

    def outlook(self, who: str) -> Outlook:
        health, unwell = self.counts[who, "health"], self.counts[who, "unwell"].get("")
        healed_at, gauges = self.spreads[who, "healed"].get("", Spread()), self.spreads[who, "gauge"]
        for gauge in gauges.values():
            if absent := sum(health.values()) - gauge.size:
                gauge.add(0, absent)
        return Outlook(
            id=who,
            name=next(iter(self.counts[who, "name"])),
            npc=who in self.tally.npcs,
            alive=self.chance(sum(health.values()) - health.get("dead", 0)),
            health=self.chances(who, "health"),
            deaths=self.chances(who, "death"),
            died_at=self.spreads[who, "died"].get("", Spread()),
            healed=Chance(healed_at.size, unwell, self.certain) if unwell else None,
            healed_at=healed_at,
            gains=self.chances(who, "raised"),
            skills={name: self.levels(skill) for name, skill in self.spreads[who, "skill"].items()},
            conditions=self.chances(who, "condition"),
            attributes=self.spreads[who, "attribute"],
            gauges=gauges,
            supplies=self.spreads[who, "stock"],
            met=self.chances(who, "met"),
            emptied=self.chances(who, "emptied"),
            filled=self.chances(who, "filled"),
        )

    def rows(self) -> list[Encounter]:
        """Table by table, in the order of their results."""
        trials, rows = self.tally.trials, self.tally.rows
        return [
            Encounter(*key, self.chance(rows[key].size), rows[key].mean * rows[key].size / trials)
            for key in sorted(
                rows, key=lambda key: (key[0], int(re.split(r"(?<=\d)[-+]", key[1])[0]), key[2])
            )
        ]


def _order(before: State, ids: Iterable[str]) -> list[str]:
    """As they were added: first the campaign's characters, then the script's."""
    met = set(ids) - {TABLE}
    new = sorted(met - set(before.characters), key=lambda who: [*map(int, who.lstrip(ID_MARK).split("."))])
    return [*(who for who in before.characters if who in met), *new]


def findings(job: Job, before: State, tally: Tally, strangers: list[Character], *, certain: bool) -> Forecast:
    found, unseen = _Findings(tally, certain), {hero.id for hero in strangers}
    cast = _order(
        before, (who for who, section, _name in tally.counts if section == "name" and who not in unseen)
    )
    needed = _relied_on(before, job.script) if strangers else set()
    return Forecast(
        trials=tally.trials,
        seed=job.seed,
        seconds=job.seconds,
        certain=certain,
        before=before,
        ends=tally.ends,
        characters=[found.outlook(who) for who in cast],
        supplies=found.spreads[TABLE, "stock"],
        setbacks=[
            Setback(number, request.line, found.chance(tally.skips[number]), tally.objections[number].cause)
            for number, request in job.script
            if number in tally.skips
        ],
        strangers=[hero.name for hero in strangers if hero.id in needed],
        table=found.outlook(TABLE),
        rows=found.rows(),
        everyone_lives=found.chance(tally.without_a_death),
    )


def _relied_on(state: State, script: Sequence[ScriptedLine]) -> set[str]:
    """The teachers, carers and patients, and whoever the script names."""
    ids = {step.partner for hero in state.cast() for step in hero.agenda}
    ids.update(hero.text("carer") for hero in state.cast())
    for line in script:
        with suppress(Refused):  # it names someone whom the script adds
            ids |= line.request.command.bind(state).named()
    return ids
