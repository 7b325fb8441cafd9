"""The rules of a game that is a file. Each names the section that says how it goes."""

from campaign.engine.rules import Rule
from campaign.homebrew.games.model import Dying, Game
from campaign.language.i18n import N_

FILE = Rule("game", "[game]", N_("The game is its file, which `game` prints and replaces."))
SHEET = Rule("sheet", "[gauge], [value]", N_("Maximums and derived values follow the sheet, unless typed."))
TEST = Rule(
    "test", "[test], [grade]", N_("A test rolls the game's dice, and takes the first grade that fits.")
)
OPPOSED = Rule("opposed", "[opposed]", N_("Both sides roll, and the better rank wins."))
POINTS = Rule("points", "[spend]", N_("A point helps a roll, before it or once it is seen."))
INITIATIVE = Rule("initiative", "[fight]", N_("The highest initiative acts first."))
ATTACK = Rule("attack", "[attack]", N_("An attack is a test; one that succeeds deals its damage."))
HEALTH = Rule("health", "[health]", N_("The state of health follows from the sheet."))
DYING = Rule("dying", "[dying]", N_("What befalls the dying, until they recover."))
RECOVERY = Rule("recovery", "[recovery]", N_("A night's sleep heals."))
SHORT_REST = Rule("short_rest", "[game]", N_("A short rest takes its time, and refills what it refills."))
CARE = Rule("care", "[care]", N_("What `treat` does, and each day of `tend`."))
THIRST = Rule("thirst", "[thirst]", N_("What befalls someone who has no water."))
HUNGER = Rule("hunger", "[hunger]", N_("What befalls someone who has no food."))
EXPERIENCE = Rule("experience", "[experience]", N_("A marked skill may rise when the session ends."))
COURSE = Rule("course", "[course]", N_("A skill may rise when its course ends."))
IMPROVEMENT = Rule("improve", "[improve]", N_("Points buy a step in a skill or an attribute."))


def lacking(game: Game) -> list[Rule]:
    """Those of the sections that its file does not have."""
    optional = {
        POINTS: game.uses,
        DYING: game.dying != Dying(),
        RECOVERY: game.recovery,
        CARE: game.care,
        THIRST: game.thirst,
        HUNGER: game.hunger,
        EXPERIENCE: game.experience,
        COURSE: game.course,
        IMPROVEMENT: game.improvement,
    }
    return [rule for rule, section in optional.items() if not section]


def names_under(game: Game) -> dict[Rule, list[str]]:
    """What the file names in each rule's sections."""
    return {
        SHEET: [each.name for each in (*game.gauges, *game.values)],
        TEST: [*(each.name for each in game.test.grades), *dict(game.test.difficulties)],
        POINTS: [name for each in game.uses for name in (each.name, each.pool) if name],
        HEALTH: list(dict(game.health.conditions)),
    }


WORDS = {
    "hp": N_("HP"),
    "survival": N_("fight for life"),
    "wounds": N_("wounds"),
    "experience": N_("experience check"),
    "unarmed": N_("bare hands"),
    "hit": N_("to hit"),
    "uses": N_("tests"),
    "soak": N_("soak"),
    "draw": N_("draw"),
    "improvement": N_("improvement"),
}
PHRASES = {
    "rested": N_("{who} takes a short rest"),
    "no_damage": N_("{who} does no harm to {target}"),
    "damage_worked_out": N_("{who}, damage: {text} = {sum}"),
    "damage_soaked": N_("{who} soaks {sum}"),
    "result_raised": N_("{who}: the result includes {by} ({use})"),
}
