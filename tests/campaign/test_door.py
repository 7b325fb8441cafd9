"""A program's arguments are converted if they are plain, and refused if not. Nothing unreadable is stored."""

import pytest

from campaign import Amend, Campaign, Insert, Refused, Request, Retouch, SpendOn, Undo
from campaign.calendar.durations import DAY
from campaign.files.export import import_into
from tests.events.files import mend_the_chain, query, tamper


@pytest.fixture
def game(flags):
    flags.given("add Ann NAR=1", "check ann FO --dice 1,3,3")
    return flags.game


def last_act(game):
    return query(game.path, "SELECT act FROM records ORDER BY id DESC")[0][0]


@pytest.mark.parametrize(
    ("loose", "exact"),
    [
        (
            lambda do: (do.Note("x"), {"secret": None, "force": 0, "reason": None}),
            lambda do: (do.Note("x"), {}),
        ),
        (lambda do: (do.Note(12), {"secret": 1}), lambda do: (do.Note("12"), {"secret": True})),
        (lambda do: (do.Advance(DAY / 2, through=1), {}), lambda do: (do.Advance(43200, through=True), {})),
        (lambda do: (do.Hurt("Ann", 4, zone=None), {"dice": None}), lambda do: (do.Hurt("Ann", "4"), {})),
        (
            lambda do: (do.Check("Ann", "HA", bonus="2"), {"dice": [1, 2, 3]}),
            lambda do: (do.Check("Ann", ("HA",), bonus=2), {"dice": "1,2,3"}),
        ),
    ],
)
def test_what_is_plain_is_stored_as_if_it_had_its_type(game, loose, exact):
    found = []
    for make in (loose, exact):
        command, options = make(game.commands)
        result = game.run(command, **options)
        found.append((last_act(game), result.time, [(event.type, event.secret) for event in result.events]))
        game.correct(Undo())
    assert found[0] == found[1]


@pytest.mark.parametrize(
    ("call", "cause", "hint"),
    [
        (lambda game, do: game.run(do.Advance(0.5)), "Advance.seconds cannot be 0.5", "int"),
        (lambda game, do: game.run(do.Advance("2d")), "Advance.seconds cannot be '2d'", "int"),
        (lambda game, do: game.run(do.Advance(float("inf"))), "Advance.seconds cannot be inf", "int"),
        (lambda game, do: game.run(do.Note("x"), secret="no"), "Request.secret cannot be 'no'", "bool"),
        (lambda game, do: game.run(do.Note("x"), secret=2), "Request.secret cannot be 2", "bool"),
        (lambda game, do: game.run(do.Note(None)), "Note.text cannot be None", "str"),
        (lambda game, do: game.run(do.Note("\ud800")), "Note.text cannot be", "str"),
        (lambda game, do: game.run(do.Hurt(["Ann"], "1")), "Hurt.who cannot be ['Ann']", "str"),
        (lambda game, do: game.run(do.Add("Bob", ["HA=2"])), "Add.values cannot be", "Assignment"),
        (lambda game, do: game.run("note x"), "Request.command cannot be 'note x'", "Command"),
        (lambda game, do: game.run(do.Roll("d6"), dice=[1.5]), "dice cannot be [1.5]", "int"),
        (lambda game, do: game.record(do.Note("x")), "request cannot be", "Request"),
        (lambda game, do: game.correct(Amend(2, do.Note("x"))), "Amend.request cannot be", "Request"),
        (lambda game, do: game.correct(Undo("last")), "Undo.entry cannot be 'last'", "int | None"),
        (lambda game, do: game.correct(Retouch(2, "1,2,3")), "Retouch.dice cannot be", "Typed"),
        (lambda game, do: game.correct(Insert(Request(do.Note("x")))), "Where does it go?", "at"),
        (lambda game, do: game.correct(Insert((), before=1)), "A command is missing", "Request"),
        (lambda game, do: game.sheet("Ann", at="noon"), "at cannot be 'noon'", "int"),
    ],
)
def test_what_is_not_plain_is_refused_by_name(game, call, cause, hint):
    seal = game.seal()
    with pytest.raises(Refused) as caught:
        call(game, game.commands)
    assert (cause in caught.value.cause, hint in caught.value.hint, game.seal()) == (True, True, seal)


def test_corrections_and_readings_take_plain_arguments_too(game):
    game.correct(SpendOn("ann", "nar", "2", amount=1.0, reason=None, keep=[2]))
    game.run(game.commands.Advance(DAY))
    game.correct(Insert(Request(game.commands.Hurt("ann", 3), secret=None), at=DAY / 2, line=None))
    assert [game.sheet("ann", at=DAY / n).gauges["vit"].value for n in (4, 2)] == [10, 7]


def test_a_seed_and_an_author_may_be_numbers(tmp_path):
    with Campaign.create(tmp_path / "saga", 1984, "flags", seed=42, author=7) as game:
        game.run(game.commands.Note("x"))
        assert (game.name, game.ledger.header.seed, game.entry(1).author) == ("1984", "42", "7")


def test_an_act_that_would_not_read_back_is_not_appended(game, monkeypatch):
    kind = game.commands.Rest
    monkeypatch.setattr(kind, "bind", lambda command, state: kind("#1.0", later=None))
    with pytest.raises(Refused, match="could not be read back"):
        game.run(kind("ann"))
    assert game.head() == 2


def stored_as(flags, act):
    flags.given("add Ann", "check ann FO --bonus 1 --dice 3,3,3")
    tamper(flags.path, f"UPDATE records SET act = '{act}' WHERE id = 2")
    mend_the_chain(flags.path)


CHECK = '"type":"check","who":"#1.0","traits":["FO"]'


@pytest.mark.parametrize(
    "act",
    [
        f'{{"command":{{{CHECK},"bonus":1}},"secret":null}}',
        f'{{"command":{{{CHECK},"bonus":1}},"line":null,"secret":0,"force":"yes"}}',
        f'{{"command":{{{CHECK},"bonus":true}},"secret":""}}',
        f'{{"command":{{{CHECK},"bonus":1.0}},"line":5}}',
    ],
)
def test_a_file_that_the_first_release_broke_opens_whole(flags, new_table, tmp_path, act):
    stored_as(flags, act)
    new_table(path=flags.path).text(f"export {tmp_path / 'old.jsonl'}")
    import_into(tmp_path / "old.jsonl", tmp_path / "new.campaign")
    table = new_table(path=tmp_path / "new.campaign")
    assert [each["secret"] for each in table.when("log")["entries"]] == [False, False]
    table.given("amend 1 --yes -- add Ann FO=2")
    assert (table.when("why 2")["rolls"][0]["total"], table.when("verify")["ok"]) == (3 * 3 + 1 + 2, True)


@pytest.mark.parametrize(
    "act", [f'{{"command":{{{CHECK},"take20":true}}}}', f'{{"command":{{{CHECK}}},"hidden":true}}']
)
def test_a_field_that_nobody_knows_is_refused_and_verify_names_its_entry(flags, new_table, act):
    stored_as(flags, act)
    table = new_table(path=flags.path)
    table.refused("amend 1 --yes -- add Ann FO=2", "unknown field")
    table.refused("verify", "Entry 2 is the first bad one: it cannot be read")


def test_so_is_one_in_an_event(flags, new_table):
    flags.given("note Rain")
    tamper(flags.path, """UPDATE events SET payload = replace(payload, '"text"', '"hidden":true,"text"')""")
    mend_the_chain(flags.path)
    with pytest.raises(Refused, match="unknown field `hidden`"):
        new_table(path=flags.path).game.state()
