"""What the pages show: in every system, at any time, and to the players."""

import re

import pytest

from campaign import systems
from campaign.language import i18n
from cli.app import App
from cli.flows.demo import play_demo
from cli.render.output import Output
from cli.web.timeline import Timeline

HOUR = 3600


def lives(response):
    return [int(value) for value in re.findall(r'class="value"><b>(-?\d+)', response.text)]


@pytest.mark.parametrize("system", systems.NAMES)
def test_every_systems_demo_is_shown(system, visit, new_table, tmp_path):
    app = App(Output(), file=str(tmp_path / "demo.campaign"))
    play_demo(app, system)
    app.close()
    table = new_table(path=tmp_path / "demo.campaign")
    pages, life = visit(table), table.game.system.life
    cast = sorted(table.state().cast(), key=lambda hero: hero.npc)
    party = [hero.points(life) for hero in cast if not hero.npc]
    shown = lives(pages.get())
    assert (shown[: len(party)], len(shown)) == (party, len(cast))
    assert lives(pages.client.get(pages.access.players_url)) == party
    asked = [
        pages.get("board", at=table.now // 2, all="on"),
        *(pages.get("entry", number=number) for number in range(1, table.game.head() + 1, 3)),
    ]
    assert {response.status_code for response in asked} == {200}


def test_an_empty_campaign_says_how_to_begin(visit, flags):
    pages = visit(flags)
    assert "Add a character" in pages.get().text
    assert "Nobody is here yet." in pages.players()


def test_the_board_shows_any_past_time(pages, party):
    party.given("advance 1h", "hurt wolf 4", "advance 1h", "hurt wolf 2")
    assert [lives(pages.get("board", at=at))[0] for at in (0, HOUR, 2 * HOUR, 9 * HOUR)] == [11, 7, 5, 5]
    assert pages.get("board", at="-1").status_code == 422


def test_the_log_can_be_searched_and_shows_what_was_undone(pages, party):
    party.given("note the river", "note the bridge", "undo")
    assert "the bridge" not in pages.get("board").text
    assert "undone by entry 6" in pages.get("board", all="on").text
    assert re.findall(r'id="entry-(\d+)', pages.get("board", text="RIVER").text) == ["4"]


def test_names_and_notes_stay_text(pages, party):
    party.given(
        'add "<b>Bo</b>"', 'note "<i>x</i> {{ 7*7 }}"', 'dispute 5 "<i>x</i>"', 'effect wolf "<i>x</i>"'
    )
    answers = [
        pages.players(),
        pages.get().text,
        pages.get("entry", number=5).text,
        pages.get("form", command="hurt").text,
        pages.get("offers", line="hurt <").text,
        pages.run("log").text,
        pages.run("undo 5").text,
        pages.run("hurt <i>x</i> 1").text,
    ]
    for html in answers:
        assert "&lt;" in html
        assert "<b>Bo" not in html
        assert "<i>" not in html


def test_a_command_that_a_message_quotes_is_shown_as_code_and_the_story_keeps_its_backticks(pages, party):
    party.given("set party water=none")
    assert "<code>advance --resume</code>" in pages.run("advance 4d").text
    assert "<code>set WHO player=NAME</code>" in pages.get("invitation").text
    assert "`" not in pages.run("play").text
    assert "Ka`el &lt;b&gt; Ma`ri" in pages.run("note Ka`el <b> Ma`ri").text
    assert "<code>&lt;b&gt;</code>" in pages.run("note the `<b>` rune").text
    assert "the `&lt;b&gt;` rune" in pages.get("board").text


def test_secrets_leave_the_players_page_the_same_to_the_byte(pages, party):
    before = pages.players()
    party.given(
        "note --secret the duke lied",
        "roll 9d6 --secret",
        "check wolf PE --secret --dice 4,4,4",
        "add Assassin --npc --secret",
        "effect wolf cursed --for 3d --secret",
        "schedule ambush --in 2h --secret",
        'dispute 1 "too strong"',
    )
    assert pages.players() == before
    assert "the duke lied" in pages.get().text


def test_the_players_page_does_not_betray_how_many_entries_came_before(visit, new_table):
    plain, padded = new_table("flags"), new_table("flags")
    padded.given("note --secret one", "note --secret two", "undo")
    for table in (plain, padded):
        table.given("add Ann", "add Bandit --npc vit=77", "hurt ann 3 --reason trap", "rest ann --for 2d")
    html = visit(plain).players()
    assert html == visit(padded).players()
    assert "77" not in html
    assert "trap" not in html


def test_the_pages_speak_the_language_of_the_server(visit, party):
    with i18n.speaking("fr"):
        pages = visit(party)
    assert '<html lang="fr">' in pages.players()
    assert "Annuler" in pages.get().text
    assert "n’ouvre rien" in pages.client.get("/").text.replace("'", "’")


def curve(timeline, table):
    with table.game.view() as view:
        timeline.catch_up(view)
        return timeline.curve(view.one("wolf").id, 0)


def test_the_chart_follows_new_entries_and_corrections(party):
    timeline = Timeline()
    assert curve(timeline, party) is None
    party.given("advance 1h", "hurt wolf 4", "advance 3h")
    assert curve(timeline, party).steps == [(0, 11), (25, 7)]
    assert timeline.stops() == [0, HOUR, 4 * HOUR]
    party.given("insert --at -2h --yes -- hurt wolf 1")
    assert curve(timeline, party).steps == [(0, 11), (25, 7), (50, 6)]
    party.given("undo 5 --yes")
    assert curve(timeline, party).line == "M0 0H50V9.1H100"  # 1 of 11 lost, half way


def test_a_crowded_chart_keeps_its_worst_moment(party):
    party.given("hurt wolf 1", "heal wolf 1", "hurt wolf 9", "heal wolf 2", "heal wolf 3", "advance 1h")
    assert curve(Timeline(), party).values == [11, 2, 7]


def test_a_halt_that_was_scheduled_announces_no_lethal_roll_and_no_rule(pages):
    pages.table.given("set wolf player=Léa", "schedule bell --in 1h --halt", "advance 3h")
    for page in (pages.get("board").text, pages.players(), pages.seat("Léa").get().text):
        assert re.search(r'class="notice halt">\s*(<p>)?The clock halts.</p>', page)
        assert "can kill" not in page


def test_a_secret_halt_is_not_on_the_players_page(pages):
    pages.table.given("schedule Xyzzy --in 1h --halt --secret", "advance 3h")
    assert not re.search("Xyzzy|clock halts", pages.players())


def test_the_players_page_announces_a_lethal_roll(pages):
    pages.table.given("set wolf water=none", "advance 4d")
    assert 'class="notice halt">The clock halts before a roll that can kill.</p>' in pages.players()
