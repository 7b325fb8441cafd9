"""The campaign's own words for a parameter: its characters, skills, weapons, pools and sheet keys."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

import click

from campaign.engine.rules import Choice, Toggle
from campaign.engine.system import System
from campaign.errors import Refused
from campaign.homebrew.in_force import Homebrew, catalogue, counter_names, homebrew_of
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.seats import seats_of
from campaign.language.words import normalise
from campaign.mechanics import supplies
from campaign.mechanics.inventory.things import held_by
from campaign.sheet.keys import fields_of
from campaign.sheet.pools import ITEM, known_items
from cli.parser.languages import spoken_value
from cli.render.text.layout import shorten
from cli.shell.offers import Offer, matching, offers
from events.base import TABLE
from events.codec import EVENT_TYPES
from projections.state import Character, State

_TIMES = ("morning", "noon", "evening", "midnight", "today", "tomorrow", "yesterday", "start")
_VALUES = {
    "health": ("healthy", "wounded", "dying", "dead"),
    "activity": ("active", "rest", "awake"),
    "half_rations": ("food", "water", "both", "none"),
    **dict.fromkeys(("away", "npc", "known", "printed"), ("yes", "no")),
}


def _words(ours: Iterable[str]) -> list[Offer]:
    return offers(map(spoken_value, ours))


def kind_of(parameter: click.Parameter) -> str:
    """What the help page calls its value, without brackets or dots."""
    typed = parameter.type.name if parameter.type is not click.STRING else parameter.name or ""
    return re.sub(r"[][…]", "", parameter.metavar or typed.upper())


@dataclass(frozen=True)
class Vocabulary:
    system: System
    state: State
    command: str
    given: Mapping[str, list[str]]
    """The words already on the line, by parameter."""

    def offer(self, parameter: click.Parameter, typed: str) -> list[Offer] | None:
        """None if the parameter is of no kind that is known here."""
        kind, before = kind_of(parameter), self.given.get(parameter.name or "", [])
        if kind == "KEY=VALUE":
            return self._assignment(typed)
        if kind.startswith("WHO="):
            head, equals, rest = typed.rpartition("=")
            results = _words(("success", "failure")) if kind.endswith("RESULT") else []
            people = [] if equals else offers(f"{hero.name}=" for hero in self.state.cast())
            return matching([*results, *people], rest, head + equals)
        if " vs " in kind and before and before[-1].casefold() not in ("vs", "contre"):
            return matching([*self.traits(), *offers(["vs"] * ("vs" not in before))], typed)
        if kind == "WHO NAME":
            return matching(self._running(before), typed)
        if kind in ("ACTION TARGET", "TABLE WHO") and not before:
            rules = self.homebrew.actions if kind.startswith("ACTION") else self.homebrew.tables
            return matching([Offer(rule.name, shorten(rule.text, 60)) for rule in rules.values()], typed)
        if kind.startswith("PLAYER"):
            head, comma, rest = typed.rpartition(",")
            return matching(offers(seats_of(self.state)), rest, head + comma)
        if parameter.name == "like":
            return matching(
                [*offers((m.name for m in self.state.models()), _("model")), *self.people()], typed
            )
        if self.command == "return" and parameter.name == "who":
            return matching(
                offers(hero.name for hero in self.state.characters.values() if hero.retired), typed
            )
        if "WHO" in kind or kind == "ACTION TARGET" or self._is_person(parameter):
            head, comma, rest = typed.rpartition(",")
            return matching(self.people(), rest, head + comma)
        listed = self._listed(kind)
        return None if listed is None else matching(listed, typed)

    @property
    def homebrew(self) -> Homebrew:
        return homebrew_of(self.system, self.state)

    def _is_person(self, parameter: click.Parameter) -> bool:
        people = {field for kind in self.system.command_set.by_name.values() for field in kind.people}
        return parameter.type is click.STRING and parameter.name in people

    def _listed(self, kind: str) -> list[Offer] | None:
        match kind:
            case "TRAIT" | "TRAITS":
                return self.traits()
            case "ATTRIBUTE" | "ABILITY":
                return offers(each.key for each in self.system.attributes)
            case "TYPE" if self.command == "log":
                return offers(EVENT_TYPES)
            case "GROUP":
                return self._groups()
            case "SKILL":
                return self.skills()
            case "POOL":
                return self.pools()
            case "THING":
                return offers(held_by(self.system, self.subject()))
            case "WEAPON":
                return offers(self.subject().family("weapon"))
            case "VALUE":
                return [*offers(self.subject().gauges), *self.traits(), *offers(self.subject().values)]
            case "NAME" if self.command == "effect":
                return [
                    Offer(name, self._gloss(name))
                    for name in dict.fromkeys(self.homebrew.condition_names.values())
                ]
            case "TOPIC":
                rules = self.system.rule_by_id | catalogue(self.system, self.state)
                return [Offer(rule.id, rule.section) for rule in rules.values()]
            case "TIME":
                return _words(_TIMES)
            case "ENTRY":
                return _words(["last"])
        literals = [word for word in re.split(r"[| ]", kind.replace("=N", "=")) if word.islower()]
        return _words(literals) or None

    def _groups(self) -> list[Offer]:
        state = self.state
        if self.command == "split":
            return offers(
                dict.fromkeys([*state.waiting, *filter(None, (h.text("group") for h in state.cast()))])
            )
        past = self.command not in ("switch", "rejoin")
        return offers(dict.fromkeys([*state.clocks(), *state.group_names]) if past else state.waiting)

    def _gloss(self, word: str) -> str:
        label = self.system.label(word)
        return "" if normalise(label) == normalise(word) else label

    def subject(self, who: str | None = None) -> Character:
        """The first character on the line, or a blank sheet."""
        typed = [who] if who else [*self.given.get("who", ()), *self.given.get("subject", ())]
        with suppress(Refused, IndexError):
            return names.look_up(self.state, typed[0])[0]
        return Character("", "")

    def people(self) -> list[Offer]:
        """Player characters first, and the dead last."""
        cast = sorted(self.state.cast(), key=lambda hero: (not hero.alive, hero.npc))
        found = [Offer(hero.name, self._standing(hero)) for hero in cast]
        groups = offers(filter(None, (hero.text("group") for hero in cast)), self.system.label("group"))
        return [
            *found,
            *offers((each.name for each in self.state.stashes()), _("stash")),
            *_words([names.PARTY]),
            *groups,
            *offers([TABLE] * bool(self.system.table_pools or self.state.table.gauges)),
        ]

    def _standing(self, hero: Character) -> str:
        if not hero.alive:
            return self.system.label("dead")
        life = self.system.life
        maximum = f"/{hero.maximum(life)}" if hero.maximum(life) else ""
        return f"{self.system.label(life)} {hero.points(life)}{maximum}"

    def skills(self) -> list[Offer]:
        """The character's own first, with their level."""
        own = self.subject().skills
        ordered = sorted(
            self.system.known_skills(self.state), key=lambda name: (name not in own, normalise(name))
        )
        return [Offer(name, str(own.get(name, ""))) for name in ordered]

    def traits(self) -> list[Offer]:
        own = self.subject().attributes
        attributes = (Offer(each.key, str(own.get(each.key, ""))) for each in self.system.attributes)
        return [*attributes, *self.skills()]

    def pools(self) -> list[Offer]:
        held, things = self.subject().gauges, held_by(self.system, self.subject())
        pools = (
            *self.system.pools,
            *counter_names(self.system, self.state),
            "money",
            "xp",
            *(ITEM + item for item in dict.fromkeys((*known_items(self.state), *things))),
            *[spoken_value("all")] * (self.command in ("give", "drop")),
        )
        return [Offer(pool, str(held[pool].value) if pool in held else "") for pool in pools]

    def _running(self, before: list[str]) -> list[Offer]:
        """What `end` can end."""
        heroes = [self.subject(before[0])] if before else list(self.state.cast())
        conditions = [Offer(name, self._gloss(name)) for hero in heroes for name in hero.conditions]
        if before:
            return conditions
        reminders = (timer.label for timer in self.state.table.timers.values() if timer.kind == "reminder")
        return [*offers(hero.name for hero in heroes if hero.conditions), *conditions, *offers(reminders)]

    def _assignment(self, typed: str) -> list[Offer]:
        key, equals, value = typed.partition("=")
        if self.command == "rule":
            keys = [Offer(f"{each.key}=", _(each.summary)) for each in self.system.settings.values()]
            return matching(self._setting_values(key), value, key + "=") if equals else matching(keys, key)
        if equals:
            return matching(self._sheet_values(key), value, key + "=")
        family, colon, name = key.partition(":")
        if colon:
            return matching(offers(f"{member}=" for member in self._members(family)), name, family + ":")
        fields = (each.key + (":" if each.family else "=") for each in fields_of(self.system).values())
        counters = offers(f"{name}=" for name in counter_names(self.system, self.state))
        return matching(
            [*offers(fields), *counters, *(Offer(f"{s.word}=", s.help) for s in self.skills())], key
        )

    def _setting_values(self, key: str) -> list[Offer]:
        setting = self.system.settings.get(key)
        if isinstance(setting, Choice):
            return offers(choice.split()[0] for choice in setting.choices)
        return offers(("on", "off") if isinstance(setting, Toggle) else ())

    def _sheet_values(self, key: str) -> list[Offer]:
        field = fields_of(self.system).get(normalise(key))
        key = field.key if field else key
        if key in supplies.NEEDS:
            diets = self.system.diets if key == "food" else ()
            return offers((supplies.PROVIDED, supplies.NONE, *diets, *supplies.supply_names(self.state)))
        if key == "carer":
            return offers((*(hero.name for hero in self.state.cast()), "none"))
        in_use = (hero.values.get(key) for hero in self.state.cast())
        return offers(_VALUES.get(key) or (value for value in in_use if isinstance(value, str)))

    def _members(self, family: str) -> list[str]:
        field = fields_of(self.system).get(f"{normalise(family)}:")
        if field is None:
            return []
        if field.key in ("counter", "refill"):
            return counter_names(self.system, self.state)
        stored = (name for hero in self.state.characters.values() for name in (*hero.values, *hero.gauges))
        in_use = [name.partition(":")[2] for name in stored if name.startswith(f"{field.key}:")]
        return [skill.word for skill in self.skills()] if field.key in ("skill", "mark") else in_use
