"""The sheet keys that every system has."""

from collections.abc import Mapping

from campaign.engine.hooks import Field, Given
from campaign.engine.turn import Turn
from campaign.errors import Refused
from campaign.language import names
from campaign.language.i18n import N_, _
from campaign.language.words import choose, find, spellings, yes_or_no
from campaign.mechanics import conditions, nights, privation, supplies
from campaign.mechanics.half_rations import HALF_RATIONS_FIELD
from campaign.mechanics.inventory import sheet_keys
from campaign.mechanics.mornings import MORNING_FIELD
from campaign.mechanics.rations import person_days, stocked
from campaign.sheet import changes, fields
from campaign.sheet.fields import means_nothing
from events.character import CharacterRecast, CharacterRenamed, CharacterRevealed
from events.values import Health
from projections.state import Character

CARER = "carer soigneur soigneuse"
_HEALTH: Mapping[Health, str] = {
    "healthy": "healthy sain saine indemne en-bonne-santé",
    "wounded": "wounded blessé blessée",
    "dying": "dying mourant mourante",
    "dead": "dead mort morte",
}
_ACTIVITIES = {
    nights.ACTIVE: "active actif en-activité",
    nights.REST: "rest repos",
    nights.AWAKE: "awake éveillé éveillée veille",
}
SOURCES = {supplies.PROVIDED: "provided fourni fournie à-volonté", supplies.NONE: "none aucun aucune"}


def _need(need: str, others: str) -> Field:
    def adjust(turn: Turn, hero: Character, given: Given, sign: int) -> None:
        if supplies.source_of(hero, need) not in (supplies.CARRIED, supplies.NONE):
            raise Refused(
                _("{name} carries no {need} of their own.").format(
                    name=hero.name, need=turn.system.label(need)
                ),
                _("Give the days with {key}=N, or change a shared supply with `supply`.").format(key=need),
            )
        with turn.keeping_secret(hero.is_secret_stock(need)):
            write(turn, hero, given, sign)

    def write(turn: Turn, hero: Character, given: Given, sign: int = 0) -> None:
        seconds = None
        if sign or person_days(given.text) is not None:
            left = hero.stocks[need].left(turn.now) if need in hero.stocks else 0
            seconds = stocked(turn, need, given.text, sign, left)
        if seconds is None:
            choices = spellings({**SOURCES, **(turn.system.diets if need == "food" else {})})
            shared = {name: supplies.SHARED + name for name in supplies.supply_names(turn.state)}
            supplies.must_not_be_elsewhere(turn.state, given.text)
            cause = N_("“{word}” is neither a number of days nor a supply.")
            source = choose(given.text, choices | shared, cause)
        else:
            source = supplies.CARRIED if seconds else supplies.NONE
        supply = source.removeprefix(supplies.SHARED)
        if supply != source and f"{need}:{supply}" not in turn.state.table.stocks:
            raise Refused(
                _("{supply} holds no {need}.").format(supply=supply, need=turn.system.label(need)),
                _("Stock it first, as in `supply {supply} {need}=20`.").format(supply=supply, need=need),
            )
        changes.set_value(turn, hero, need, None if source == supplies.PROVIDED else source)
        supplies.set_stock(turn, hero, need, seconds or None)
        if turn.disclosing:
            privation.disclose(turn, hero, need)

    return Field(need, write, others, adjust=adjust)


def _name(turn: Turn, hero: Character, given: Given) -> None:
    name = names.free_name(turn.state, given.text, hero.id)
    if name != hero.name or (turn.disclosing and name != hero.known_to().name):
        turn.record(CharacterRenamed(hero.id, hero.name, name))


def _npc(turn: Turn, hero: Character, given: Given) -> None:
    npc = yes_or_no(given.text)
    if npc != hero.npc or (turn.disclosing and npc != hero.known_to().npc):
        turn.record(CharacterRecast(hero.id, npc))


def _known(turn: Turn, hero: Character, given: Given) -> None:
    fight = turn.state.fight
    if yes_or_no(given.text) and (hero.secret or (fight and hero.id in fight.unseen)):
        turn.record(CharacterRevealed(hero.id))


def _health(turn: Turn, hero: Character, given: Given) -> None:
    health = choose(given.text, spellings(_HEALTH))
    if health == "dead":
        changes.kill(turn, hero)
    else:
        changes.set_health(turn, hero, health)
        turn.system.set_health(turn, hero, health)


def _activity(turn: Turn, hero: Character, given: Given) -> None:
    nights.set_activity(turn, hero, choose(given.text, spellings(_ACTIVITIES)))


def _carer(turn: Turn, hero: Character, given: Given) -> None:
    carer = None if means_nothing(given.text) else turn.one(names.identify(turn.state, given.text)).id
    changes.set_value(turn, hero, "carer", carer)


def _skill(turn: Turn, hero: Character, given: Given) -> None:
    skill = turn.system.find_skill(turn.state, given.name) or names.clean_name(given.name)
    turn.system.write_skill(turn, hero, skill, given.text)


def _mark(turn: Turn, hero: Character, given: Given) -> None:
    if not yes_or_no(given.text):
        raise Refused(_("A mark stays until it is tested."), _("Take it back with `undo`."))
    turn.system.mark(
        turn, hero, turn.system.find_skill(turn.state, given.name) or names.clean_name(given.name)
    )


def _effect(turn: Turn, hero: Character, given: Given) -> None:
    """A label of the GM's own. The conditions that the rules know come with more than a name."""
    name = find(given.name, hero.conditions) or names.clean_name(given.name)
    if find(name, (word for pair in turn.system.conditions.items() for word in (pair[0], *pair[1].split()))):
        raise Refused(
            _("“{word}” is a condition of the rules.").format(word=name), _("Use `effect` or `end`.")
        )
    if yes_or_no(given.text):
        conditions.gain_condition(turn, hero, name)
    else:
        conditions.end_condition(turn, hero, name)


def _text(turn: Turn, hero: Character, given: Given) -> None:
    """`no` and `aucune` are answers like any other, so only `none`, or nothing, takes a text away."""
    name = find(given.name, hero.family("text")) or names.clean_name(given.name)
    text = None if given.text in ("", "none") else names.clean_note(given.text)
    changes.set_value(turn, hero, fields.TEXT + name, text)


def _label(text: str) -> str | None:
    return None if means_nothing(text) else names.clean_name(text)


SHARED_FIELDS = (
    Field("name", _name, "nom"),
    fields.value("player", _label, "joueur joueuse"),
    fields.value("group", _label, "groupe"),
    Field("npc", _npc, "pnj"),
    Field("known", _known, "connu connue"),
    Field("health", _health, "santé"),
    fields.switch("away", "absent absente hors-scène"),
    Field("activity", _activity, "activité"),
    MORNING_FIELD,
    _need("water", "eau"),
    _need("food", "nourriture vivres"),
    HALF_RATIONS_FIELD,
    Field("carer", _carer, CARER),
    fields.gauge("money", "argent", capped=False, low=-(10**12)),
    fields.gauge("xp", capped=False),
    *sheet_keys.FIELDS,
    Field("text", _text, "texte", family=True),
    Field("skill", _skill, "compétence", family=True),
    Field("effect", _effect, "effet", family=True),
    Field("mark", _mark, "croix", family=True),
)


def is_carer(key: str) -> bool:
    return find(key, CARER.split()) is not None
