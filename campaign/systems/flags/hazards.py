"""Other ways to get hurt: falls, fire, want of air, poison, cold and heat."""

from msgspec import Struct, convert

from campaign.commands import actions
from campaign.commands.effects import condition_name
from campaign.engine.hooks import TimerKind
from campaign.engine.lengths import seconds_of
from campaign.engine.rules import Rule
from campaign.engine.timers import arm, cancel, repeat
from campaign.engine.turn import Turn
from campaign.errors import Unreadable
from campaign.language.i18n import _
from campaign.language.words import as_number, number, spellings, within
from campaign.mechanics import pledges
from campaign.mechanics.conditions import effect_id, gain_condition, lasts_beyond, lose_condition
from campaign.sheet import changes
from campaign.sheet.traits import read_difficulty
from campaign.systems.flags import rules
from campaign.systems.flags.health import is_dying, lose_vit
from campaign.systems.flags.sheet import ATHLETICS, EN, FO, NAR, VIT, metres
from campaign.systems.flags.testing import DIFFICULTIES, NORMAL, prepare, roll_test
from events.base import Event, Facts
from events.values import Modifier, Phase, Timer
from projections.state import Character

FALL, FIRE, SUFFOCATION, DROWNING, COLD, HEAT = "fall", "fire", "suffocation", "drowning", "cold", "heat"
POISON, DISEASE = "poison", "disease"
LASTING = {FIRE: "feu", SUFFOCATION: "asphyxie", DROWNING: "noyade swim nage", COLD: "froid", HEAT: "chaleur"}
_HAZARDS = spellings(
    {
        name: f"{name} {others}"
        for name, others in {FALL: "chute", POISON: "", DISEASE: "maladie", **LASTING}.items()
    }
)
_RULES = {FIRE: rules.FIRE, SUFFOCATION: rules.SUFFOCATION, DROWNING: rules.DROWNING}
_METRES_A_DIE, _HARMLESS = 3, 3


def _rule(hazard: str) -> Rule:
    return _RULES.get(hazard, rules.TEMPERATURE)


def _is_slow(turn: Turn, every: int) -> bool:
    return every > turn.setting(rules.TURN)


def _suffer(
    turn: Turn, hero: Character, hazard: str, rule: Rule, dice: int = 1, because: Event | None = None
) -> None:
    """Each pip above 3 costs 1 VIT."""
    throw = turn.throw(hero, hazard)
    faces = throw.faces(dice, 6)
    harmless = Modifier("harmless", -sum(min(face, _HARMLESS) for face in faces))
    loss = sum(faces) + harmless.value
    lose_vit(turn, hero, loss, hazard, throw.close(loss, rule=rule, modifiers=(harmless,), because=because))


class _Terms(Struct, frozen=True, gc=False):
    """What the GM said of a lasting hazard. Its timer carries them."""

    every: int
    against: int = NORMAL
    bonus: int = 0

    def facts(self) -> Facts:
        facts: Facts = {"every": self.every}
        if self.against != NORMAL:
            facts["against"] = self.against
        if self.bonus:
            facts["bonus"] = self.bonus
        return facts


def _has_test(hazard: str, slow: bool) -> bool:
    return hazard == DROWNING or (slow and hazard in (COLD, HEAT))


def _one_period(
    turn: Turn, hero: Character, hazard: str, terms: _Terms, timer: Timer | None = None, *, ten: bool = False
) -> None:
    """One turn, hour or day of a hazard: the first, or the one that `timer` brings."""
    drowning, slow = hazard == DROWNING, _is_slow(turn, terms.every)
    lost = timer.number("lost") if timer and drowning else 0  # the VIT that it has cost so far
    rule, before, test = TIMERS[hazard].rule, hero.points(VIT) if drowning else 0, None
    if _has_test(hazard, slow):
        attribute, skill, purpose = (FO, ATHLETICS, "swim") if drowning else (EN, None, "exposure")
        effort = prepare(turn, hero, attribute, skill, Modifier("bonus", terms.bonus))
        test = roll_test(
            turn, hero, effort.taking_ten(True) if ten else effort, terms.against + lost, purpose, rule
        )
    if test is None or not test.success:
        _suffer(turn, hero, hazard, rule, because=test)
    elif drowning:
        lose_condition(turn, hero, hazard, because=test)
    _go_on(turn, hero, hazard, terms, slow, lost + before - hero.points(VIT) if drowning else 0, timer)


def _go_on(
    turn: Turn,
    hero: Character,
    hazard: str,
    terms: _Terms,
    slow: bool,
    lost: int = 0,
    timer: Timer | None = None,
) -> None:
    """A turn's harm comes as the turn begins; an hour's or a day's, once it has been endured."""
    every = terms.every
    last_second = turn.state.time + every - (1 if slow else 0)
    if hero.health != "dead" and hazard in hero.conditions and lasts_beyond(hero, hazard, last_second):
        facts = timer.facts if timer else terms.facts()
        if hazard == DROWNING:
            facts = facts | {"lost": lost}
        if timer:
            repeat(turn, hero, timer, every, facts)
        else:
            arm(turn, hero, TIMERS[hazard], turn.now + every, facts=facts)


def _tick(turn: Turn, hero: Character, timer: Timer) -> None:
    _one_period(turn, hero, timer.kind, convert(timer.facts, _Terms), timer)


TIMERS = {hazard: TimerKind(hazard, Phase.HARM, _rule(hazard), _tick, is_dying) for hazard in LASTING}


def _takes_no(option: str, given: object) -> None:
    if given is not None:
        raise Unreadable(_("“{text}” means nothing for this hazard.").format(text=option), _("Leave it out."))


class Expose(actions.Expose, frozen=True):
    vs: str | None = None
    bonus: int = 0
    take_ten: bool = False

    def _takes_no_test(self) -> None:
        for option, given in {"--vs": self.vs, "--bonus": self.bonus, "--take-10": self.take_ten}.items():
            _takes_no(option, given or None)

    def expose(self, turn: Turn, hero: Character) -> None:
        hazard = self.read_hazard(_HAZARDS)
        if hazard == FALL:
            self._fall(turn, hero)
        elif hazard in (POISON, DISEASE):
            self._poison(turn, hero, hazard)
        else:
            self._begin(turn, hero, hazard)

    def _fall(self, turn: Turn, hero: Character) -> None:
        self._takes_no_test()
        _takes_no("--for", self.duration)
        _takes_no("--every", self.every)
        if not self.details:
            raise Unreadable(_("From what height?"), _("Give it in metres, as in `expose wolf fall 8m`."))
        if dice := metres(self.measure(turn)) // _METRES_A_DIE:
            _suffer(turn, hero, FALL, rules.FALL, dice)
        else:
            turn.tell(hero, "short_fall", rules.FALL)

    def _poison(self, turn: Turn, hero: Character, hazard: str) -> None:
        """The book leaves the effects to the GM, so a failure only puts the name on the sheet."""
        _takes_no("--every", self.every)
        _takes_no("--vs", self.vs)
        numbers = [found for found in map(as_number, self.details) if found is not None]
        if len(numbers) != 1:
            raise Unreadable(
                _("With what virulence?"), _("Give one number, as in `expose wolf poison 20 curare`.")
            )
        typed = " ".join(word for word in self.details if as_number(word) is None)
        name = condition_name(turn, hero, typed or hazard)
        effort = prepare(turn, hero, EN, None, Modifier("bonus", self.bonus)).taking_ten(self.take_ten)
        test = roll_test(turn, hero, effort, within(numbers[0], 0, 1000), hazard, rules.POISON)
        if not test.success:
            with turn.following(test):
                self._impose(turn, hero, name)

    def _impose(self, turn: Turn, hero: Character, name: str) -> None:
        """The terms of an earlier exposure give way to these."""
        if self.duration is None:
            cancel(turn, hero, effect_id(name))
        gain_condition(turn, hero, name, lasting=self.duration)

    def _begin(self, turn: Turn, hero: Character, hazard: str) -> None:
        turn.rule = _rule(hazard)
        if self.details and hazard in (COLD, HEAT):
            changes.set_value(
                turn, hero, "temperature", number(self.measure(turn).rstrip("°Cc"), -273, 10_000)
            )
        elif self.details:
            raise Unreadable(
                _("“{text}” means nothing for this hazard.").format(text=" ".join(self.details)),
                _("Say how long it lasts with --for, as in --for 3r."),
            )
        every = seconds_of(turn, hero, self.every or turn.setting(rules.TURN))
        if not _has_test(hazard, _is_slow(turn, every)):
            self._takes_no_test()
        terms = _Terms(every, read_difficulty(self.vs, DIFFICULTIES, NORMAL), self.bonus)
        cancel(turn, hero, hazard)
        self._impose(turn, hero, hazard)
        if _is_slow(turn, every):
            if self.take_ten:
                pledges.promise(turn, hero, NAR, 1)
            _go_on(turn, hero, hazard, terms, slow=True)
        else:
            _one_period(turn, hero, hazard, terms, ten=self.take_ten)
