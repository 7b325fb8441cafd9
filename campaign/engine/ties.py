"""Who has to do with whom, so that a change to one sheet costs the same in a crowd."""

from collections import defaultdict

from projections.state import Character, State


class Ties:
    """Teachers and pupils, carers and patients. A tie that has ended stays in it: check each before acting on it."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._tied: defaultdict[str, set[str]] = defaultdict(set)
        self._places: dict[str, int] = {}
        for hero in state.characters.values():
            if hero.agenda or "carer" in hero.values:
                self._note(hero)

    def _note(self, hero: Character) -> None:
        if hero.agenda and (partner := hero.agenda[0].partner):
            self._tie(hero.id, partner)
        if "carer" in hero.values:
            self._tie(hero.id, hero.text("carer"))

    def _tie(self, one: str, other: str) -> None:
        self._tied[one].add(other)
        self._tied[other].add(one)

    def around(self, hero: Character) -> list[Character]:
        """In the order that they were added. Ask it of every sheet that changes: that is how it learns new ties."""
        self._note(hero)
        if hero.id not in self._tied:
            return []
        sheets, tied = self._state.characters, self._tied[hero.id]
        if len(self._places) != len(sheets):
            self._places = {who: place for place, who in enumerate(sheets)}
        return [sheets[who] for who in sorted(tied & sheets.keys(), key=self._places.__getitem__)]
