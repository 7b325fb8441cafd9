"""Campaigns saved by a release open, whole, in every later one. The files beside this one never change.

Each `SYSTEM.jsonl` is the export of that system's demo, and the `.json` beside each export what it must give.
"""

import json
from pathlib import Path

import pytest

from campaign import systems
from campaign.files.export import import_into
from events.records import FORMAT

HERE = Path(__file__).parent
EXPORTS = sorted(HERE.glob("format-*/*.jsonl"))


def within(found, promised):
    """What was found, without the keys that later releases have added."""
    if isinstance(found, dict) and isinstance(promised, dict):
        return {key: within(value, promised[key]) for key, value in found.items() if key in promised}
    if isinstance(found, list) and isinstance(promised, list) and len(found) == len(promised):
        return [within(*pair) for pair in zip(found, promised, strict=True)]
    return found


def test_todays_format_has_a_campaign_of_each_system():
    assert {path.stem for path in HERE.glob(f"format-{FORMAT}/*.jsonl")} == set(systems.NAMES)


@pytest.mark.parametrize("export", EXPORTS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_released_campaign_gives_its_sheets_and_can_still_be_corrected(export, new_table, tmp_path):
    promised = json.loads(export.with_suffix(".json").read_text(encoding="utf-8"))
    import_into(export, tmp_path / "old.campaign")
    table = new_table(path=tmp_path / "old.campaign")
    assert table.when(f"verify --seal {promised['seal']}")["sealed_entry"] == table.game.head()
    for line, answer in promised["answers"].items():
        assert within(table.when(line), answer) == answer, line
    assert table.text("log --all --limit 0")
    # Money that nobody spends keeps the two stories apart, so every stored command is decided again.
    table.given("insert --before 1 --yes -- award table money 1")
    sheets = promised["answers"]["status"]["characters"]
    assert within(table.when("status")["characters"], sheets) == sheets
