"""The rules and settings of the game. Sections are the headings of the chapter "Les règles du jeu"."""

from campaign.calendar.durations import DAY, WEEK
from campaign.engine.rules import Choice, Duration, Number, Rule, Toggle
from campaign.language.i18n import N_
from campaign.mechanics.privation import hunger_delays, thirst_delays

TEST = Rule(
    "potter.test",
    "Le test",
    N_(
        "Roll attribute + skill d6, at least one. Each die that reaches the difficulty, 3 to 6, is a success."
    ),
)
MAGIC = Rule(
    "potter.magic",
    "La magie à la rescousse",
    N_("Before a roll, 2, 4, 8 or 16 magic points buy 1, 2, 3 or 4 more dice."),
)
HELP = Rule(
    "potter.help",
    "Se préparer ; Collaborer ; Prendre son temps",
    N_("Preparing gives a die, taking one's time gives a die, and each helper gives one, up to 6."),
)
LONG_ACTION = Rule(
    "potter.task",
    "La division du temps",
    N_("A lasting action takes the time that the GM sets, and ends in one test."),
)
DUEL = Rule(
    "potter.duel",
    "S'affronter en duel",
    N_("The most successes win. A tie goes to the skill, the attribute, then the most 6s, 5s and so on."),
)
SURPRISE = Rule(
    "potter.surprise",
    "La surprise",
    N_("The surprised defend, but do not attack, for a turn. A shooter who cannot be seen gains a die."),
)
INITIATIVE = Rule(
    "potter.initiative",
    "À qui le tour ? ; L'initiative",
    N_("1d6 + tête + jambes, once a fight. A tie goes to the higher tête, or else they may act together."),
)
STANCES = Rule(
    "potter.stances",
    "Les postures",
    N_("Offensive: one more die to attack, hit on 3. Normal: hit on 4. Defensive: one die less, hit on 5."),
)
ATTACK = Rule(
    "potter.attack", "L'attaque", N_("An attack is a test of the weapon's skill and of its attribute.")
)
COMBINED = Rule(
    "potter.combined", "L'attaque", N_("Two actions at once each lose a die, and if one fails both do.")
)
DODGE = Rule(
    "potter.dodge",
    "L'esquive",
    N_("One success in jambes + Esquive cancels an attack, and costs a die to attack until the turn ends."),
)
PARRY = Rule(
    "potter.parry",
    "La parade",
    N_("Mains + Parade cancels an attack with as many successes. With none, the object may break."),
)
SHIELD = Rule("potter.shield", "Les armures", N_("A shield parries with bras + Parade."))
DAMAGE = Rule(
    "potter.damage",
    "Les dégâts",
    N_("A weapon rolls its dice, for at least 1. A punch does bras and a kick jambes. A blow may be pulled."),
)
GREAT = Rule("potter.great", "Les dégâts", N_("A troll, a giant or their like does double damage."))
SURPLUS = Rule(
    "potter.surplus", "Les dégâts", N_("If the GM wishes, each success after the first adds 1 damage.")
)
ARMOUR = Rule("potter.armour", "Les armures", N_("Leather or fur stops 1 damage, mail 3 and plate 5."))
KNOCK_OUT = Rule(
    "potter.knockout",
    "Assommer son adversaire",
    N_("In place of damage, the target tests cœur + Métabolisme at 3, or is unconscious for 2d6 minutes."),
)
OUTNUMBERED = Rule(
    "potter.outnumbered",
    "Tous sur lui !",
    N_("Whoever is outnumbered is hit on 3 and hits on 5, whatever the stances."),
)
DISARM = Rule(
    "potter.disarm",
    "Désarmer son adversaire",
    N_("In place of damage, the target tests mains + the weapon's skill at 3, or drops it."),
)
WOUNDS = Rule(
    "potter.wounds",
    "Blessures et mort",
    N_(
        "After more than 5 damage at once, failing cœur + Métabolisme at 4 leaves a wound, which costs a die."
    ),
)
DEATH = Rule("potter.death", "Blessures et mort", N_("At 0 life or less, a character is dead."))
FIRE = Rule(
    "potter.fire",
    "Le feu",
    N_("Fire does 1d6, and on an even roll 1d6 each turn. More than 5 is a burn, which costs a die."),
)
DROWNING = Rule(
    "potter.drowning",
    "La noyade",
    N_("Who fails bras + Natation holds their breath, then has one harder try before drowning."),
)
SUFFOCATION = Rule(
    "potter.suffocation",
    "L'asphyxie",
    N_(
        "Breath lasts cœur turns. Cœur + Métabolisme adds as many: at 3, then twice at 4 with two successes. "
        "After a failure, or the third time added, one is unconscious, and dies cœur turns later."
    ),
)
REVIVAL = Rule(
    "potter.revival",
    "La noyade ; L'asphyxie",
    N_("Tête + Premiers secours revives someone who has drowned or suffocated, if it comes soon enough."),
)
DISEASE = Rule(
    "potter.disease",
    "La maladie et le poison",
    N_("Cœur + Métabolisme resists a disease or a poison, each at its own difficulty."),
)
FEAR = Rule("potter.fear", "La peur", N_("Who fails tête + Métabolisme acts as the GM decides."))
TEMPTATION = Rule("potter.temptation", "La tentation", N_("Who fails cœur + Métabolisme gives in."))


def _house(name: str, summary: str) -> Rule:
    return Rule(f"potter.{name}", "", summary, "house")


SHEET = _house("sheet", N_("Life and magic points are typed. What `add` leaves out takes a default."))
TIMING = _house("timing", N_("The book gives no exact length for a turn, nor for the time to revive."))
RECOVERY = _house(
    "recovery", N_("A night's sleep gives back some life, more after a day of rest, and all magic points.")
)
MENDING = _house("mending", N_("An unbroken week of rest lifts one wound, but never a burn."))
FIRST_AID = _house(
    "firstaid", N_("Once a day, tête + Premiers secours gives life for each success, and lifts one wound.")
)
PRIVATION = _house(
    "privation",
    N_("Thirst and hunger test cœur + Métabolisme, each time for one more success, or cost life."),
)
LEARNING = _house(
    "learning",
    N_("A course with a better teacher ends in tête + skill. More successes than its level raise it by 1."),
)

SURPLUS_DAMAGE = Toggle("surplus", 0, SURPLUS, N_("Each success after the first adds 1 damage"))
STANCE_CHANGES = Choice(
    "stances",
    "free",
    STANCES,
    N_("When a stance may change: free (each turn), earned (after a success) or fixed"),
    ("free libre", "earned méritée", "fixed fixe"),
)
AVERAGE = Number("average", 2, SHEET, N_("An attribute that was left out"), high=100)
DEFAULT_LIFE = Number("life", 10, SHEET, N_("The life of a character for whom none was typed"), low=1)
TURN = Duration("turn", 6, TIMING, N_("The length of a turn"))
REVIVAL_WINDOW = Duration(
    "revival", 60, TIMING, N_("How long after death by want of air one can revive"), low=0
)
NIGHT_LIFE = Number("night_life", 1, RECOVERY, N_("The life that a night gives back"), personal=True)
REST_LIFE = Number(
    "rest_life", 2, RECOVERY, N_("The life that it gives back after a day of rest"), personal=True
)
MENDING_TIME = Duration(
    "wound_rest", WEEK, MENDING, N_("The unbroken rest that lifts one wound"), personal=True
)
TREAT_DIFFICULTY = Number("treat_difficulty", 4, FIRST_AID, N_("The difficulty of first aid"), 3, 6)
TREAT_LIFE = Number("treat_life", 1, FIRST_AID, N_("The life that each success of first aid gives"), low=1)
TREAT_GAP = Duration("treat_every", DAY, FIRST_AID, N_("The least time between two treatments"), low=0)
THIRST_AFTER, THIRST_EVERY = thirst_delays(PRIVATION)
HUNGER_AFTER, HUNGER_EVERY = hunger_delays(PRIVATION)
PRIVATION_DIFFICULTY = Number(
    "privation_difficulty", 4, PRIVATION, N_("The difficulty of thirst and hunger tests"), 3, 6
)
PRIVATION_STEP = Number("privation_step", 1, PRIVATION, N_("The further successes that each of them needs"))
THIRST_DICE = Number(
    "thirst_dice", 1, PRIVATION, N_("The d6 of life that a failed thirst test costs"), 1, 100
)
HUNGER_LOSS = Number("hunger_loss", 1, PRIVATION, N_("The life that a failed hunger test costs"), low=1)
COURSE_DIFFICULTY = Number("course_difficulty", 4, LEARNING, N_("The difficulty of a course's test"), 3, 6)
