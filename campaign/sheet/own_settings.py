"""The settings that a sheet may hold for itself, and what a change to one does to the timers that are running."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaign.engine import paces
from campaign.engine.hooks import Field, Given
from campaign.engine.rules import AnySetting, Duration, Setting
from campaign.engine.turn import Turn
from campaign.sheet import changes
from campaign.sheet.fields import means_nothing
from projections.state import Character

_WAS = "was:"
"""Memos of the table, `was:KEY:ID`: a span as it stood when that character's group was left."""


def field(setting: Setting[int]) -> Field:
    """`none` gives the character the table's value again."""

    def put(turn: Turn, hero: Character, value: int | None) -> None:
        old = turn.setting_for(hero, setting)
        changes.set_value(turn, hero, setting.key, value)
        paces.follow(turn, hero, setting, old)

    def write(turn: Turn, hero: Character, given: Given) -> None:
        put(turn, hero, None if means_nothing(given.text) else setting.read(given.text))

    def adjust(turn: Turn, hero: Character, given: Given, sign: int) -> None:
        borrowed = setting.key not in hero.values and turn.state.is_secret_setting(setting.key)
        with turn.keeping_secret(borrowed or hero.is_secret_value(setting.key)):
            put(turn, hero, setting.adjusted(turn.setting_for(hero, setting), given.text, sign))

    return Field(setting.key, write, adjust=adjust)


@contextmanager
def reaching_timers(turn: Turn, setting: AnySetting) -> Iterator[None]:
    """The block changes the table's value. In the first edition, a running timer kept its time."""
    if not (isinstance(setting, Duration) and setting.personal and turn.typed_since(2)):
        yield
        return
    state, old = turn.state, turn.setting(setting)
    heroes = [hero for hero in state.everyone() if hero.timers and setting.key not in hero.values]
    for hero in filter(state.waits, heroes):
        memo = f"{_WAS}{setting.key}:{hero.id}"
        changes.set_memo(turn, state.table, memo, state.table.memo(memo, old))
    yield
    with changes.disclosing(turn):
        for hero in heroes:
            if not state.waits(hero):
                paces.follow(turn, hero, setting, old)


def catch_up(turn: Turn) -> None:
    """For `reconcile`: reach those whose group was waiting."""
    state = turn.state
    for memo in [memo for memo in state.table.memos if memo.startswith(_WAS)]:
        key, _colon, who = memo.removeprefix(_WAS).partition(":")
        if not state.waits(hero := state.characters[who]):
            with turn.keeping_secret(state.is_secret_setting(key)):
                if span := turn.system.personal_settings.get(key):
                    paces.follow(turn, hero, span, state.table.memo(memo))
                changes.set_memo(turn, state.table, memo, None)
