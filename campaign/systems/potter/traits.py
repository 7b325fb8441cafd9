"""The five attributes, the two gauges, and the skills that the chapter names."""

from campaign.engine.hooks import Attribute
from campaign.systems.potter.rules import AVERAGE

HEAD, HEART, ARMS, HANDS, LEGS = "tete", "coeur", "bras", "mains", "jambes"
LIFE, MAGIC = "vie", "magie"

ATTRIBUTES = tuple(
    Attribute(key, others, AVERAGE.default, low=0)
    for key, others in (
        (HEAD, "head"),
        (HEART, "heart"),
        (ARMS, "arms"),
        (HANDS, "main hands"),
        (LEGS, "jambe legs"),
    )
)

BOWS, FIREARMS, BLADES, POLEARMS = "Arcs", "Armes à feu", "Armes blanches", "Armes d'hast"
BRAWLING, THROWING, DODGE, PARRY = "Corps à corps", "Lancer", "Esquive", "Parade"
METABOLISM, SWIMMING, FIRST_AID = "Métabolisme", "Natation", "Premiers secours"

SKILLS = {
    BOWS: "bows",
    FIREARMS: "firearms",
    BLADES: "blades",
    POLEARMS: "polearms",
    "Bricolage": "tinkering",
    BRAWLING: "brawling",
    "Danse": "dancing",
    DODGE: "dodge",
    THROWING: "throwing",
    METABOLISM: "metabolism",
    SWIMMING: "swimming",
    PARRY: "parry",
    FIRST_AID: "first-aid",
    "Saut": "jumping",
}

ATTACKS = {
    BOWS: (HEAD,),
    FIREARMS: (HEAD,),
    BLADES: (HANDS,),
    POLEARMS: (ARMS,),
    BRAWLING: (HANDS, ARMS, LEGS),
    THROWING: (HANDS, HEAD),
}
"""The attributes with which each skill may attack."""

USUAL_ATTRIBUTES = {
    **ATTACKS,
    "Bricolage": (HANDS,),
    "Danse": (LEGS,),
    DODGE: (LEGS,),
    METABOLISM: (HEART,),
    SWIMMING: (ARMS,),
    PARRY: (HANDS,),
    FIRST_AID: (HEAD,),
    "Saut": (LEGS,),
}
"""What the chapter pairs with each skill, for a test that names the skill alone."""
