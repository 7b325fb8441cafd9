import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.dice.expression import parse
from campaign.dice.tree import bounds
from campaign.errors import Refused

SHEET = {"EN": 3, "vit.max": 12, "rest": 0, "malus": -2, "Premiers soins": 4}


def result(text, *faces):
    left = list(faces)
    total = parse(text).given(SHEET.__getitem__).evaluate(lambda sides: left.pop(0)).total
    assert not left
    return total


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("50 + 5 * {EN}", (), 65),
        ("1d8+{malus}", (5,), 3),
        ("1-{malus}", (), 3),
        ("{ Premiers soins }", (), 4),
        ("{EN}d6", (1, 2, 3), 6),
        ("({EN}-1)d{vit.max}", (12, 1), 13),
        ("{rest}d6+1", (), 1),
        ("{malus}d6", (), 0),
        ("{rest} and {EN} < {vit.max}", (), 0),
        ("not {rest} and {EN} < {vit.max}", (), 1),
        ("non {EN} ou {EN} ≥ 3", (), 1),
        ("{rest} and 12/{rest} > 1d6", (), 0),
        ("max(1, {malus}, 1d4)", (3,), 3),
        ("min({EN}; 2)", (), 2),
        ("2d6>=7", (3, 4), 1),
        ("3d6 <= {vit.max}", (6, 6, 1), 0),
        ("1d20+1d4>=3", (1, 1), 0),
        ("1d6!=6", (6,), 0),
        ("5d10>=8", (8, 7, 10, 1, 9), 3),
        ("({EN}-2)d10>=8+1", (9,), 2),
        ("3d6cs<={EN}", (3, 4, 1), 2),
        ("2d6r1", (1, 4, 1), 5),
        ("1d6rr<3", (1, 2, 5), 5),
        ("2d6min2", (1, 4), 6),
        ("2d6!!kh1", (6, 5, 2), 8),
        ("2d10!cs>=8", (10, 3, 8), 2),
        ("4dF", (1, 2, 3, 3), 1),
    ],
)
def test_results(text, faces, total):
    assert result(text, *faces) == total


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "one by one") for text in ("5d10 >= 8", "3d6<={EN}", "5d10!>=8")),
        *((text, "cannot be read") for text in ("1<2<3", "min(1)", "{}", "(1d4)d6", "1d(1d4)", "4dFkh1")),
        ("1d6rr<7", "others stand"),
        ("1d6r9", "others stand"),
        ("1d6min7", "are faces"),
        ("2d6min2!", "do not go with"),
        ("6/{rest}", "by zero"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(Refused, match=cause):
        result(text)


def test_a_formula_names_what_it_needs_and_is_not_rolled_without_it():
    formula = parse("6/({a}-1)  + {b}d6kh3 + {a}")
    assert (formula.names, formula.constant) == (("a", "b"), None)
    assert parse(formula.text).given({"a": 3, "b": 4}.get).text == "4d6kh3+6"
    with pytest.raises(Refused, match="has no value"):
        formula.evaluate(lambda sides: 1)


@settings(max_examples=150)
@given(st.data())
def test_doing_the_arithmetic_first_changes_no_result(data):
    text = data.draw(formulas(["2", "{EN}", "{malus}", "1d6", "2d4"], ["+", "-", "*", "+", "-"]))
    plain = parse(text.replace("{EN}", "3").replace("{malus}", "(-2)"))
    rolled = [
        each.evaluate(lambda sides, die=random.Random(text): die.randint(1, sides)).total  # noqa: B008
        for each in (plain, parse(text).given(SHEET.__getitem__))
    ]
    assert rolled[0] == rolled[1]


def test_fate_dice_are_typed_and_shown_as_they_read(flags):
    assert "[+ + 0 −] = 1" in flags.text("roll 4dF --dice 1,1,0,-1")
    assert "[(1) 4 3] = 7" in flags.text("roll 2d6r1 --dice 1,4,3")
    flags.refused("roll 4dF --dice 1,2,3,3", "Fate die has no face 2")


def formulas(atoms, signs):
    return st.recursive(
        st.sampled_from(atoms),
        lambda part: (
            st.tuples(part, st.sampled_from(signs), part).map("({0[0]}){0[1]}({0[2]})".format)
            | st.tuples(st.sampled_from(["min", "max"]), part, part).map("{0[0]}({0[1]},{0[2]})".format)
            | part.map("(not {})".format)
        ),
        max_leaves=6,
    )


@settings(max_examples=150)
@given(formulas(["0", "2", "{EN}", "{malus}"], ["+", "-", "*", "<", "<=", "==", "!=", ">"]))
def test_formulas_agree_with_python(text):
    assert result(text) == eval(text.format(**SHEET))


_PIECES = (
    "3 1 d6 3d4 dF d r1 rr min2 max( min( , ( ) ! !! kh >=3 cs < = {EN} {rest} {malus} - * / + or and not"
)


@settings(max_examples=600)
@given(
    st.lists(st.sampled_from([*_PIECES.split(), " "]), max_size=7).map("".join)
    | formulas(["3", "3d4>=3", "2d6", "{EN}d4r1", "2d4!!k1", "dF"], ["+", "/", ">=", "=", " and ", " or "])
)
def test_any_formula_gives_a_result_that_reads_back_or_a_clean_refusal(text):
    try:
        formula = parse(text).given(SHEET.__getitem__)
    except Refused as refusal:
        assert refusal.cause.isprintable() and refusal.hint
        return
    generator = random.Random(text)
    low, high = bounds(formula.tree)
    assert low <= formula.evaluate(lambda sides: generator.randint(1, sides)).total <= high
    assert parse(formula.text).text == formula.text
    again = random.Random(text), random.Random(text)
    rolled = [
        each.evaluate(lambda sides, die=die: die.randint(1, sides))
        for each, die in zip((formula, parse(formula.text)), again, strict=True)
    ]
    assert rolled[0] == rolled[1]
