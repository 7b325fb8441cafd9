from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_only_the_projections_know_how_secrets_are_kept():
    sources = [path for package in ("campaign", "cli") for path in (ROOT / package).rglob("*.py")]
    assert [path.name for path in sources if ".veils" in path.read_text("utf-8")] == []
