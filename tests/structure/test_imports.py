"""The shape of the source. import-linter checks the layers; this checks what it cannot."""

from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parents[2]


def test_no_circle_of_imports_has_more_than_five_modules():
    """Imports inside functions and under TYPE_CHECKING count."""
    graph = grimp.build_graph("campaign", "cli", "events", "projections", cache_dir=None)
    assert graph.direct_import_exists(importer="cli.app", imported="campaign.game")
    circles = {
        tuple(sorted({module, *graph.find_upstream_modules(module) & graph.find_downstream_modules(module)}))
        for module in graph.modules
    }
    assert [circle for circle in circles if len(circle) > 5] == []


@pytest.mark.parametrize("package", ["campaign", "cli"])
def test_at_most_six_modules_stand_outside_the_folders(package):
    loose = [path.name for path in (ROOT / package).glob("*.py") if not path.name.startswith("__")]
    assert 0 < len(loose) <= 6, loose


def test_the_pages_do_not_read_the_ledger():
    sources = {path.name: path.read_text("utf-8") for path in (ROOT / "cli/web").rglob("*.py")}
    assert "gm.py" in sources
    assert [name for name, source in sources.items() if ".ledger" in source] == []
