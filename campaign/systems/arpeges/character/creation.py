"""Creating a character (chapter 8), and changing the race from which all others are measured (chapter 18)."""

from collections.abc import Sequence

from campaign.commands.sheets import Assignment
from campaign.engine.command import Command
from campaign.engine.turn import Turn
from campaign.errors import Refused, Unreadable
from campaign.language.i18n import N_, _
from campaign.language.words import choose
from campaign.sheet import changes
from campaign.systems.arpeges import rules
from campaign.systems.arpeges.actions.rolls import bare_roll
from campaign.systems.arpeges.character import questionnaire
from campaign.systems.arpeges.character.attributes import Attribute, seen_from
from campaign.systems.arpeges.character.questionnaire import ANSWERS, GRID, TWIN_WORDS, TWINS
from campaign.systems.arpeges.character.writing import Add
from campaign.systems.arpeges.numbers.dice import CREATION
from projections.state import Character

_EVEN_SPLIT = ("ii",) * len(TWINS)


def _answers(words: Sequence[str], count: int) -> list[int]:
    if len(words) != count:
        raise Unreadable(
            _("This takes {count} answers, not {given}.").format(count=count, given=len(words)),
            _("Give each as i, ii, iii or iv, between commas."),
        )
    return [choose(word, ANSWERS, N_("“{word}” is not an answer.")) for word in words]


class Create(Add, frozen=True):
    """The four sums go to the pairs by the questionnaire, by the player's `order`, or as they are rolled."""

    archetypes: tuple[str, ...] = ()
    qualities: tuple[str, ...] = ()
    order: tuple[str, ...] = ()
    without_dice: bool = False

    def decide(self, turn: Turn) -> None:
        leanings, qualities = self._leanings(), _answers(self.qualities or _EVEN_SPLIT, len(TWINS))
        sums = questionnaire.WITHOUT_DICE if self.without_dice else [_roll_sum(turn) for _twins in TWINS]
        values = questionnaire.attributes(
            questionnaire.allotted(sums, leanings) if leanings else sums, qualities
        )
        rolled = tuple(Assignment(attribute.value, str(value)) for attribute, value in values.items())
        Add(self.name, (*rolled, *self.values), self.npc).decide(turn)

    def _leanings(self) -> list[int]:
        if self.archetypes and not self.order:
            return questionnaire.leanings(_answers(self.archetypes, len(GRID)))
        order = [choose(word, TWIN_WORDS, N_("“{word}” is not a pair of Attributes.")) for word in self.order]
        if self.archetypes or (order and sorted(order) != list(range(len(TWINS)))):
            raise Unreadable(
                _("The pairs are ranked by --archetypes, or by an --order that names all four."),
                _("Write it like --order capacité,physique,mental,contrôle."),
            )
        return [-order.index(column) for column in range(len(order))]


def _roll_sum(turn: Turn) -> int:
    return bare_roll(turn, turn.state.table, "creation", CREATION, rules.CREATION)


def _race(hero: Character) -> dict[Attribute, int]:
    return {Attribute(key): int(bonus) for key, bonus in hero.family("race").items()}


class Reference(Command, frozen=True):
    """This character's race becomes the one with zero everywhere."""

    who: str

    def decide(self, turn: Turn) -> None:
        reference = _race(turn.one(self.who))
        if turn.state.waiting:
            raise Refused(
                _("This changes every sheet, and the party is split."), _("Bring it together with `rejoin`.")
            )
        for hero in (*turn.state.cast(), *turn.state.models()):
            race = seen_from(reference, _race(hero))
            for attribute in Attribute:
                changes.set_value(turn, hero, f"race:{attribute}", race.get(attribute), rule=rules.RACE)
