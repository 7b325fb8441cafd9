import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.calendar.durations import LONGEST, parse_duration, short_duration, spell_duration
from campaign.errors import Refused

seeded = settings(max_examples=150)


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("90s", 90),
        ("15m", 900),
        ("15 MIN.", 900),
        ("3h", 10_800),
        ("2d", 172_800),
        ("3w", 1_814_400),
        ("1y", 31_536_000),
        ("1d12h", 129_600),
        ("1 day, 12 hours", 129_600),
        ("1 jour et 12 heures", 129_600),
        ("3 jours", 259_200),
        ("3\u00a0jours", 259_200),
        ("2j", 172_800),
        ("6sem", 3_628_800),
        ("2 années", 63_072_000),
        ("1h30", 5400),
        ("1 h 05", 3900),
        ("1.5h", 5400),
        ("1,5 h", 5400),
        (".5d", 43_200),
        (" +2h ", 7200),
        ("0h", 0),
    ],
)
def test_durations_as_people_type_them(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize("text", ["3r", "3 rounds", "3 tours", "3 turns"])
def test_rounds_take_the_length_of_the_system(text):
    assert parse_duration(text, round_length=lambda: 6) == 18


def test_the_length_of_a_round_is_asked_only_for_rounds():
    assert parse_duration("1min", round_length=lambda: pytest.fail("asked")) == 60


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("3", "3d"),
        ("1d12", "no unit"),
        ("1h5", "no unit"),
        ("2 months", "30d"),
        ("2 mois", "30d"),
        ("-2h", "negative"),
        ("−2h", "negative"),
        ("3r", "Rounds"),
        ("3 lunes", "not a unit"),
        ("", "not a duration"),
        ("2h!", "not a duration"),
        ("0.5s", "whole number"),
        ("1,000 years", "thousands"),
        ("99999999999999y", "million"),
        pytest.param("9" * 100_000 + "d", "not a duration", id="huge"),
    ],
)
def test_refusals_say_what_to_do(text, said):
    with pytest.raises(Refused) as refusal:
        parse_duration(text)
    assert said in refusal.value.cause + refusal.value.hint


def test_an_agenda_step_refuses_what_may_be_semaines():
    with pytest.raises(Refused) as refusal:
        parse_duration("6s", allow_seconds=False)
    assert "6sem" in refusal.value.hint
    assert parse_duration("6sem", allow_seconds=False) == 42 * 86_400


@pytest.mark.parametrize(
    ("seconds", "spelled", "short"),
    [
        (0, "0 seconds", "0s"),
        (61, "1 minute 1 second", "1min 1s"),
        (129_600, "1 day 12 hours", "1d 12h"),
        (1_814_400, "21 days", "21d"),
        (183_900, "2 days 3 hours 5 minutes", "2d 3h"),
        (31_536_001, "1 year 1 second", "1y"),
        (-7200, "-2 hours", "-2h"),
    ],
)
def test_durations_in_words(seconds, spelled, short):
    assert (spell_duration(seconds), short_duration(seconds)) == (spelled, short)


@seeded
@given(st.integers(0, LONGEST))
def test_what_is_spelled_reads_back(seconds):
    assert parse_duration(spell_duration(seconds)) == seconds


@seeded
@given(st.text() | st.lists(st.sampled_from([*"0159dhmsrjé.,+- ²", "and ", "mois"])).map("".join))
def test_any_text_is_a_duration_or_a_refusal(text):
    with contextlib.suppress(Refused):
        assert 0 <= parse_duration(text, round_length=lambda: 6) <= LONGEST


def test_days_given_twice_may_be_a_roll():
    with pytest.raises(Refused, match="could be a roll"):
        parse_duration("1d 4 days")
    assert parse_duration("1d 4h") == 28 * 3600
