"""A group or a pattern is stored as those who were in it. A correction may make it mean others, and says so."""

import shlex
from collections.abc import Iterator
from contextlib import suppress

from campaign.engine.command import Act, Command
from campaign.errors import Refused
from campaign.language import names
from campaign.language.words import normalise
from campaign.story.plans import Regrouped
from projections.state import State


def _roll_call(state: State) -> list[tuple[object, ...]]:
    here = [(hero.id, hero.name, hero.group, hero.values.get("group")) for hero in state.everyone()]
    return [(state.following,), *here]


def _is_pattern(text: str) -> bool:
    return "*" in text or "?" in text


def casts_differ(old: State, new: State) -> bool:
    """In any group. Until they do, no word can stand for other people."""
    return _roll_call(old) != _roll_call(new)


def _meaning(state: State, word: str) -> dict[str, str]:
    with suppress(Refused):
        return {hero.id: hero.name for hero in names.look_up(state, word)}
    return {}


def regrouped(number: int, act: Act[Command], old: State, new: State) -> Iterator[Regrouped]:
    """The words of an entry's line that stood for several people, and would now stand for others."""
    named = act.command.named() & old.characters.keys()
    if not named:
        return
    groups = {normalise(hero.text("group")): hero.text("group") for hero in old.cast()}
    groups.pop("", None)
    if not (groups or _is_pattern(act.line)):
        return
    words = list(groups.values())
    if act.line:
        with suppress(ValueError):
            words = [part for word in shlex.split(act.line)[1:] for part in word.split(",")]
    for word in dict.fromkeys(words):
        if normalise(word) in groups or _is_pattern(word):
            was, now = _meaning(old, word), _meaning(new, word)
            meant = was.keys() <= named if act.line else was.keys() == named
            if was and meant and was.keys() != now.keys() and not (now and now.keys() == named):
                yield Regrouped(number, act.line or act.command.type, word, [*was.values()], [*now.values()])
