"""What the stored words of Chroniques Oubliées are shown as."""

from campaign.language.i18n import N_
from campaign.mechanics.d20 import sheet as d20
from campaign.systems.cof import conditions, sheet

WORDS = {
    **d20.WORDS,
    **{key: key.upper() for key in (sheet.DEF, sheet.PR, sheet.PC, sheet.HIT_DIE.key)},
    sheet.CAPACITY: N_("capacity points"),
    sheet.CASTING: N_("casting ability"),
    conditions.WEAKENED: N_("weakened"),
    conditions.IMMOBILISED: N_("immobilised"),
    conditions.BLINDED: N_("blinded"),
    conditions.PRONE: N_("knocked down"),
    conditions.STUNNED: N_("stunned"),
    conditions.SURPRISED: N_("surprised"),
    conditions.PARALYSED: N_("paralysed"),
    conditions.SLOWED: N_("slowed"),
    "capacity": N_("capacity"),
    "luck": N_("luck"),
    "help": N_("cooperation"),
    "take10": N_("for taking 10"),
    "take20": N_("for taking 20"),
    "time_taken": N_("time taken"),
    "automatic": N_("automatic"),
    "rounds": N_("length in rounds"),
    "death": N_("death at 0 PV"),
    "recovery": N_("recovery point"),
    "poison": N_("poison"),
    "disease": N_("disease"),
}

PHRASES = {
    "series_won": N_("{who} wins {wins} in a row against {other}"),
    "conflict_won": N_("{who} has the higher level: their capacity prevails over that of {other}"),
    "conflict_cancelled": N_("{who} and {other} are of the same level: their capacities cancel out"),
    "weak_die": N_("{who} rolls a d{sides} ({source})"),
    "exposed": N_("{who} has {amount} DEF ({source})"),
    "critical_advantage": N_(
        "{who} takes an advantage over {target} in place of doubled damage: {advantage}"
    ),
    "nothing_learnt": N_("{who} has no more to learn of {path} from this teacher"),
    "no_capacity": N_("{who} lacks the capacity points for the next rank of {path}"),
}
