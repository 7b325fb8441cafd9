import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.dice.expression import Evaluation, parse
from campaign.dice.tree import bounds
from campaign.errors import Refused, Unreadable


def roll(text, *faces, **options):
    left = list(faces)
    value = parse(text).evaluate(lambda sides: left.pop(0), **options)
    assert not left
    return value


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        *((typed, "1d20-5") for typed in ("1d20+-5", "1D20 − 5", "d20 -5", " 1 d 20-(+5)", "d20\xa0–\xa05")),
        ("d%", "1d100"),
        ("4D6 K 3", "4d6kh3"),
        ("2d20KL", "2d20kl1"),
        ("4d6 ! dl1", "4d6!dl1"),
        ("((d8)+2) × 2 ÷ 3", "(1d8+2)*2/3"),
        ("1-(2-3)", "1-(2-3)"),
        ("d6--2", "1d6+2"),
        ("-(-(d6))", "1d6"),
    ],
)
def test_spellings(typed, canonical):
    assert parse(typed).text == canonical


@pytest.mark.parametrize(
    ("text", "faces", "total", "dropped", "flat"),
    [
        ("2d6+3", (4, 5), 12, (), 3),
        ("1d6-6", (1,), -5, (), -6),
        ("2+3*1d4", (4,), 14, (), 10),
        ("1d6/2", (5,), 2, (), -3),
        ("-1d6/2", (5,), -3, (), -8),
        ("10-1d6/2", (5,), 8, (), 3),
        ("4d6k3", (3, 1, 6, 1), 10, (3,), 0),
        ("4d6dl1", (3, 1, 6, 2), 11, (1,), 0),
        ("3d6dh2", (3, 1, 6), 1, (0, 2), 0),
        ("1d4+2d20kl1", (2, 17, 8), 10, (1,), 0),
        ("2d6!+1", (6, 2, 6, 3), 18, (), 1),
        ("2d6!kh2", (6, 2, 5), 11, (1,), 0),
    ],
)
def test_results(text, faces, total, dropped, flat):
    assert roll(text, *faces) == Evaluation(total, frozenset(dropped), flat)


def test_dice_are_asked_in_reading_order():
    asked = []
    parse("d4+(2d6-d%)*d8").evaluate(lambda sides: asked.append(sides) or 1)
    assert asked == [4, 6, 6, 100, 8]


def test_a_critical_rolls_the_dice_twice_and_adds_the_rest_once():
    assert roll("1d8+3", 8, 2, double_dice=True).total == 13
    assert roll("2d6kh1", 6, 5, 1, 2, double_dice=True) == Evaluation(8, frozenset({1, 2}), 0)
    with pytest.raises(Refused, match="zero"):
        roll("6/(1d2-3)", 1, 2, double_dice=True)


def test_what_an_expression_says_of_itself():
    sword = parse("1d8 [Épée  longue] + 2d6[feu] + 1")
    assert (sword.text, sword.label, sword.dice) == ("1d8+2d6+1", "Épée longue, feu", ((1, 8), (2, 6)))
    assert [parse(text).constant for text in ("7/2-1", "0", "1d1")] == [2, 0, None]
    assert [text for text in ("2d6+1", "3", "d6+d6", "d6!", "2d6k1") if parse(text).plain] == ["2d6+1"]


def test_a_sum_stands_for_plain_dice():
    assert parse("2d6*10+1").evaluate_sum(7) == 71
    assert parse("1d8+1").evaluate_sum(16, double_dice=True) == 17
    for text, stated in (("2d6", 1), ("2d6+5", 13), ("2d6kh1", 4)):
        with pytest.raises(Refused, match="cannot"):
            parse(text).evaluate_sum(stated)


@pytest.mark.parametrize(
    "text",
    [
        "d",
        "2d",
        "1d6)",
        "2d20khmin10",
        "1d6 2",
        "1 0",
        "2d6d6",
        "2(3)",
        "1.5",
        "1d6!!!",
        "4d6k3k2",
        "d6[x",
        "d6[\x1b]",
        "d٣",
        "2d6x2",
    ],
)
def test_no_part_is_ever_ignored(text):
    with pytest.raises(Unreadable, match="cannot be read"):
        parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "nothing to roll"), ("1d6+", "not finished"), ("(1d6", "not finished"), ("[x]", "not finished")],
)
def test_a_roll_that_stops_short_is_refused(text, cause):
    with pytest.raises(Unreadable, match=cause):
        parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("d1!", "for ever"),
        ("999999999999d6", "1000 dice"),
        ("500d6+501d6", "1000 dice"),
        ("d1000001", "1000000 faces"),
        ("d0", "faces"),
        ("0d6", "one die"),
        ("2d6kh3", "keep"),
        ("2d6dl2", "keep"),
        ("1/0", "zero"),
        ("6/(1d2-1)", "zero"),
        ("d1000000*d1000000*2", "limit"),
        ("9" * 400, "limit"),
        ("1+" * 250 + "1", "500 characters"),
        ("d6+" * 150 + "1", "500 characters"),
        ("(" * 21 + "1" + ")" * 21, "20 levels"),
    ],
    ids=lambda text: text[:20],
)
def test_limits(text, cause):
    with pytest.raises(Refused, match=cause) as refusal:
        parse(text)
    assert refusal.value.exit_code == 1


def test_the_limits_themselves_are_allowed():
    assert parse("1000d1000000").evaluate(lambda sides: sides).total == 10**9
    assert parse("(" * 20 + "1" + ")" * 20).constant == 1
    assert parse("1+" * 249 + "10").constant == 259
    assert parse("-" * 499 + "1").constant == -1


def test_explosions_count_toward_the_limit():
    assert roll("d2!", *[2] * 999, 1).total == 1999
    with pytest.raises(Refused, match="1000 dice"):
        roll("d2!", *[2] * 1000)


def arithmetic(atoms):
    return st.recursive(
        st.sampled_from(atoms),
        lambda part: (
            st.tuples(part, st.sampled_from("+-*/"), part).map("".join)
            | part.map("({})".format)
            | part.map("-{}".format)
        ),
        max_leaves=8,
    )


@settings(max_examples=200)
@given(arithmetic(["0", "1", "2", "7"]))
def test_arithmetic_agrees_with_python(text):
    try:
        expected = eval(text.replace("/", "//"))
    except ZeroDivisionError:
        with pytest.raises(Refused, match="by zero"):
            parse(text)
    else:
        assert parse(text).constant == expected


@settings(max_examples=500)
@given(
    st.text()
    | st.text("0123456789dDkhl%!+-−*/()[] ", max_size=12)
    | arithmetic(["3", "d6", "3d4!k2", "2d8dh"])
)
def test_any_text_gives_a_result_or_a_clean_refusal(text):
    try:
        expression = parse(text)
    except Refused as refusal:
        assert refusal.cause.isprintable() and refusal.hint
        return
    generator = random.Random(text)
    low, high = bounds(expression.tree)
    assert low <= expression.evaluate(lambda sides: generator.randint(1, sides)).total <= high
    assert parse(expression.text).tree == expression.tree
