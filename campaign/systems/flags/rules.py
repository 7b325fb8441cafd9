"""The rules and settings of FLAGS. Sections are the headings of the chapter "Les règles du jeu"."""

from campaign.calendar.durations import DAY, HOUR
from campaign.engine.rules import Duration, Number, Rule, Toggle
from campaign.language.i18n import N_
from campaign.mechanics.privation import hunger_delays, thirst_delays

TEST = Rule(
    "flags.test",
    "Le test proprement dit",
    N_("3d6 + attribute + skill must reach the difficulty, 10 by default. An unknown academic skill is -3."),
)
DOUBLES = Rule(
    "flags.doubles",
    "Résultats spéciaux",
    N_("Two 1s always fail and two 6s always succeed; three are critical."),
)
LONG_ACTION = Rule(
    "flags.task",
    "Actions de longue durée",
    N_("A long action takes several successes, and each try takes a turn."),
)
OPPOSED = Rule(
    "flags.opposed",
    "Actions opposées et degré de réussite ; Le Grand Principe d'Égalité",
    N_("The higher total wins. A tie goes to the higher bonus, then to the most 6s, 5s and so on."),
)
TAKE_TEN = Rule("flags.take10", "Faire 10", N_("For 1 Narrativium the total is 10, bonuses included."))
NARRATIVIUM = Rule(
    "flags.narrativium",
    "Points de Narrativium",
    N_("A point re-rolls a 1, dodges a death or helps an ally. A triple 6 can be traded for one."),
)
MILLION = Rule(
    "flags.million", "Une chance sur un million", N_("A million-to-one chance fails only on two or three 1s.")
)
INITIATIVE = Rule(
    "flags.initiative",
    "L'initiative",
    N_("3d6 + INI, once a fight: +2 at range, +1 bare-handed or favoured, -3 surprised, -2 wounded."),
)
ATTACK = Rule(
    "flags.attack",
    "Le jet d'attaque",
    N_("The attack lands if its total reaches that of the dodge or the parry. A shield adds 3 to a parry."),
)
HIT = Rule(
    "flags.hit",
    "Le Dé de Visée, le Dé de Perforation, le Dé de Dégât",
    N_("Of the three dice, one picks the zone, one must reach its armour, and one gives the damage."),
)
RANGES = Rule("flags.ranges", "Armes et armures", N_("Beyond its range, a missile is harmless."))
VITALITY = Rule(
    "flags.health",
    "Les dégâts",
    N_("VIT is 10 + EN + VO. Under 5 is wounded, under 0 dying, and a new loss while dying kills."),
)
ZONES = Rule(
    "flags.zones",
    "La localisation des coups",
    N_("Hit while wounded: legs -1 to AG, arms -1 to HA, torso -1 and head -2 to all, until healthy."),
)
FALL = Rule("flags.fall", "Les chutes", N_("1d6 for each full 3 metres; each pip above 3 costs 1 VIT."))
FIRE = Rule("flags.fire", "Les feux", N_("1d6 each turn in the flames; each pip above 3 costs 1 VIT."))
SUFFOCATION = Rule(
    "flags.suffocation", "L'asphyxie", N_("1d6 each turn without air; each pip above 3 costs 1 VIT.")
)
DROWNING = Rule(
    "flags.drowning",
    "La noyade",
    N_("Each failed FO + Athlétisme test is a turn without air, and the next is against 10 + the VIT lost."),
)
POISON = Rule(
    "flags.poison",
    "Les poisons et les maladies",
    N_("EN against the virulence; on a failure, the effects apply."),
)
DRINK = Rule(
    "flags.drink",
    "L'alcool et l'ivresse",
    N_("Once the drinks add up to more than maximum VIT, each takes an EN test. The drunk act at -2."),
)
THIRST = Rule(
    "flags.thirst",
    "La faim et la soif",
    N_("EN against 10 after 3 days, then every 3 hours at +1. A failure kills."),
)
HUNGER = Rule(
    "flags.hunger",
    "La faim et la soif",
    N_("EN against 10 after 5 days, then daily at +1. A failure costs 1 VIT."),
)
TEMPERATURE = Rule(
    "flags.temperature",
    "Le froid et la chaleur",
    N_("1d6 each turn, as for fire; at a longer interval, only after a failed EN test."),
)
TROLLS = Rule(
    "flags.trolls",
    "Le froid et la chaleur pour les trolls",
    N_("Above 40° a troll's brain stops. Below -40° he gains 1 ER, and 1 more for each further 10°."),
)
FIRST_AID = Rule(
    "flags.first_aid",
    "Les compétences médicales",
    N_("First aid gives 1 VIT, or brings the dying to 0. It leaves the wounded wounded."),
)
MEDICINE = Rule(
    "flags.medicine",
    "Les compétences médicales",
    N_("Medicine gives 1d6 VIT, from 0 for the dying. It succeeds once, until VIT is lost again."),
)
REVIVAL = Rule(
    "flags.revival",
    "Les compétences médicales",
    N_("Medicine against 20, just after a death, leaves the patient dying."),
)
CONVALESCENCE = Rule(
    "flags.convalescence",
    "Les compétences médicales",
    N_("Medicine's points may come back one each morning."),
)
RECOVERY = Rule(
    "flags.recovery",
    "La récupération naturelle",
    N_("1 VIT for a night's sleep. The point that ends a wound takes a whole day of rest."),
)
EXPERIENCE = Rule(
    "flags.experience",
    "L'expérience",
    N_("A failure with two 1s marks the skill. At the session's end, failing a test against 10 raises it."),
)
LEARNING = Rule(
    "flags.learning",
    "L'apprentissage",
    N_("After a course with a better teacher, failing a test against 10 + their skill raises the pupil's."),
)
CARE = Rule(
    "flags.care", "", N_("A carer tries first aid and medicine each day, until each has succeeded."), "house"
)
TIMING = Rule(
    "flags.timing", "", N_("The book gives no exact length for a turn, nor for the time to revive."), "house"
)

TURN = Duration("turn", 5, TIMING, N_("The length of a turn"))
REVIVAL_WINDOW = Duration("revival", 60, TIMING, N_("How long after a death medicine can revive"), low=0)
SLOW_MEDICINE = Toggle("convalescence", 0, CONVALESCENCE, N_("Medicine's points come back one each morning"))
NIGHT_LIFE = Number("night_life", 1, RECOVERY, N_("The VIT that a night gives back"), personal=True)
THIRST_AFTER, THIRST_EVERY = thirst_delays(THIRST, 3 * DAY, 3 * HOUR)
HUNGER_AFTER, HUNGER_EVERY = hunger_delays(HUNGER, 5 * DAY, DAY)
