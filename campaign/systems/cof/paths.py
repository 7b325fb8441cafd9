"""A path may be named by its beginning."""

from collections.abc import Sequence

from campaign.engine.system import System
from campaign.language.abbreviations import in_full
from campaign.systems.cof.tables import ACTING, RESISTING
from campaign.systems.cof.testing import phrases
from projections.state import State


def paths_in_full(system: System, state: State, words: Sequence[str]) -> tuple[str, ...]:
    """Abilities and actions stay as they are, as does `path:Name`, which may bring in a new one."""
    paths, others = list(system.known_skills(state)), [*system.attribute_spellings, *ACTING, *RESISTING]
    typed = list(phrases(words, (*paths, *others)))
    spelt = [word if ":" in word else in_full(word, paths, others) for word in typed]
    # Two beginnings may stand for one path, as in `voie bouc`.
    return tuple(words) if spelt == typed else tuple(dict.fromkeys(spelt))
