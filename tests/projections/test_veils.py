import re
from pathlib import Path

from projections.state import Character, State

ROOT = Path(__file__).parents[2]


def test_the_rules_do_not_know_how_secrets_are_kept():
    folders = ("systems", "mechanics", "commands", "sheet", "homebrew")
    sources = [path for folder in folders for path in (ROOT / "campaign" / folder).rglob("*.py")]
    kept = ("hero.known[", "hero.known.", ".knowledge_of(", ".owed")
    assert [path.name for path in sources if any(word in path.read_text("utf-8") for word in kept)] == []


def test_each_part_of_the_state_is_either_shown_by_name_or_meant_to_be_hidden():
    """A new field stays hidden until `projections/secrets.py` names it. List it here if that is right."""
    source = (ROOT / "projections/secrets.py").read_text("utf-8")
    hidden = {
        State: {"disputes", "settled", "sessions_seen", "unfinished"},
        Character: {"secret", "hurt_at", "known"},
    }
    positional = {"id", "name", "npc", "waiting"}
    for kind, meant in hidden.items():
        assert {
            name for name in kind.__struct_fields__ if not re.search(rf"^ +{name}=", source, re.M)
        } - positional == meant
