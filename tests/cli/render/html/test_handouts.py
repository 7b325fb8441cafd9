import re
from html import unescape

import pytest

from campaign.systems import NAMES
from tests.campaign.systems.kits import kit_of


@pytest.fixture
def page(browser):
    with browser.new_page(viewport={"width": 360, "height": 740}) as page:
        yield page


def printed_pages(page, html):
    page.set_content(html)
    return [len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")]


def test_a_character_takes_one_page_however_long_the_sheet(flags, page):
    sizes = (0, 22, 44, 90)
    for size in sizes:
        keys = " ".join(f"skill:Compétence-{n}=3 item:Objet-{n}=1" for n in range(size))
        flags.given(f"add Hero{size} weapon:Épée=2 water=3 {keys}")
    assert printed_pages(page, flags.text("sheet party --html")) == [len(sizes)] * 2


@pytest.mark.parametrize("system", NAMES)
def test_each_systems_sheet_shows_its_figures(new_table, system):
    table = new_table(system)
    table.given(f"add Ann {kit_of(system).hero} item:Corde=7")
    html, sheet, label = unescape(table.text("sheet Ann --html")), table.sheet("Ann"), table.game.system.label
    for key, value in sheet.attributes.items():
        assert f"<dt>{label(key)}</dt><dd>{value}</dd>" in html
    for name, value in (*sheet.skills.items(), ("Corde", 7)):
        assert f"<span>{label(name)}</span><b>{value}</b>" in html


def test_the_pages_fit_a_phone_and_load_nothing(flags, page):
    flags.given(f"add {'W' * 100} item:{'m' * 100}=1", f"note {'x' * 300} <img src=a.png>")
    asked = []
    page.on("request", asked.append)
    for line in ("sheet party --html", "recap --html"):
        page.set_content(flags.text(line))
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert asked == []


def test_a_players_sheet_holds_no_secret(flags):
    flags.given("add Ann", "add Ogre --npc")
    before = flags.text("sheet Ann --html --player")
    flags.given("effect Ann cursed --for 1d --secret", "set Ann skill:Vampirisme=3 --secret")
    assert flags.text("sheet Ann --html --player") == before
    assert "Vampirisme" in flags.text("sheet Ann --html")
    flags.refused("sheet Ogre --html --player", "do not see")
