"""The translation tooling, on a small project of its own."""

import gettext
from io import BytesIO

import pytest
from freezegun import freeze_time

from tests.tools.catalogues import Catalogues
from tests.tools.messages import Source

FILES = {
    "campaign/clock.py": '_("Shared"); _(TABLE["key"]); ngettext("a day", "{count} days", 2)',
    "campaign/calendar/durations.py": '_("Shared"); N_("Too long, {name}")',
    "campaign/systems/flags/__init__.py": '_("Hit" if hit else "Miss")',
    "cli/systems/flags.py": '_("Troll")',
    "cli/systems/__init__.py": '_("Systems")',
    "cli/web/templates/page.html": '{{ _("Party") }}{% trans %}Day\n  {{ day }}{% endtrans %}',
}


@pytest.fixture
def project(tmp_path):
    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return Catalogues(tmp_path)

    write(FILES)
    return write


def french(catalogues, area):
    return gettext.GNUTranslations(BytesIO(catalogues.path(area, ".mo").read_bytes()))


def test_each_message_belongs_to_the_first_area_that_uses_it(project):
    texts = {area: [source.text for source in listed] for area, listed in project({}).sources.items()}
    assert texts == {
        "core": ["Shared", "a day"],
        "files": ["Too long, {name}"],
        "cli": ["Systems"],
        "web": ["Day %(day)s", "Party"],
        "flags": ["Hit", "Miss", "Troll"],
    }


def test_filled_translations_are_compiled_with_french_plurals(project):
    catalogues = project({})
    assert not catalogues.fill(
        "core", {"Shared": "", "a day || {count} days": ["{count} jour", "{count} jours"]}
    )
    assert catalogues.missing("core") == [Source("Shared")]
    forms = [french(catalogues, "core").ngettext("a day", "{count} days", count) for count in (0, 1, 2)]
    assert forms == ["{count} jour", "{count} jour", "{count} jours"]


@pytest.mark.parametrize(
    ("area", "key", "answer"),
    [
        ("files", "Too long, {name}", "Trop long, {nom}"),
        ("files", "Too long, {name}", "Trop long, {name"),
        ("web", "Day %(day)s", "Jour"),
        ("core", "a day", "un jour"),
        ("core", "Troll", "Troll"),
    ],
)
def test_a_faulty_answer_is_reported_and_not_merged(project, area, key, answer):
    catalogues = project({})
    assert len(catalogues.fill(area, {key: answer})) == 1
    assert catalogues.read(area) == {}


def test_faults_edited_into_a_catalogue_are_seen(project):
    catalogues = project({})
    catalogues.fill("files", {"Too long, {name}": "Trop long, {name}"})
    po = catalogues.path("files", ".po")
    good = po.read_bytes()
    po.write_bytes(good.replace(b"Trop long, {name}", b"Trop long"))
    assert catalogues.mismatched("files") == [Source("Too long, {name}")]
    assert catalogues.compiled("files") != catalogues.path("files", ".mo").read_bytes()
    po.write_bytes(good.replace(b'msgid "Too', b'#, fuzzy\nmsgid "Too'))
    catalogues.update("files")
    assert catalogues.missing("files") == [Source("Too long, {name}")]


@pytest.mark.parametrize("order", [("flags", "core", "flags"), ("core", "flags")])
def test_a_translation_follows_its_message(project, order):
    project({}).fill("flags", {"Miss": "Raté"})
    catalogues = project({"campaign/turn.py": '_("Miss")'})
    for area in order:
        catalogues.update(area)
    assert french(catalogues, "core").gettext("Miss") == "Raté"
    assert b"Miss" not in catalogues.path("flags", ".po").read_bytes()


def test_an_update_writes_one_area_and_the_same_bytes_every_day(project):
    catalogues = project({})
    written = []
    for day in ("2020-01-01", "2031-07-14"):
        with freeze_time(day):
            catalogues.fill("core", {"Shared": "Partagé"})
        written.append({path: path.read_bytes() for path in catalogues.root.rglob("fr.*")})
    assert written[0] == written[1]
    assert {path.parent.name for path in written[0]} == {"core"}
