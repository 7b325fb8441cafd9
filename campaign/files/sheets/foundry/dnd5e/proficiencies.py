"""An actor's skills, tools and languages, by their English names."""

from campaign.files.sheets.foundry.dnd5e.figures import Figures

SKILLS = {
    "acr": "Acrobatics",
    "arc": "Arcana",
    "ath": "Athletics",
    "ste": "Stealth",
    "ani": "Animal Handling",
    "slt": "Sleight of Hand",
    "his": "History",
    "itm": "Intimidation",
    "ins": "Insight",
    "inv": "Investigation",
    "med": "Medicine",
    "nat": "Nature",
    "prc": "Perception",
    "per": "Persuasion",
    "rel": "Religion",
    "prf": "Performance",
    "sur": "Survival",
    "dec": "Deception",
}
_SPELT_OUT = {
    "disg": "Disguise kit",
    "forg": "Forgery kit",
    "herb": "Herbalism kit",
    "navg": "Navigator",
    "pois": "Poisoner",
    "thief": "Thieves' tools",
    "art": "Artisan's tools",
    "game": "Gaming sets",
    "music": "Instruments",
    "vehicle": "Vehicles",
    "land": "Land vehicles",
    "water": "Water vehicles",
    "air": "Air vehicles",
    "cant": "Thieves' Cant",
    "deep": "Deep Speech",
    "sign": "Sign language",
    "standard": "Standard languages",
    "exotic": "Rare languages",
}
"""The other tools and languages have a plain word for an id."""


def skills(figures: Figures) -> dict[str, float]:
    flag = "flags.dnd5e.jackOfAllTrades"
    dabbles = figures.changes.text(flag, figures.actor[flag].text()).lower() in ("true", "1")
    # A module may add skills, which are known here only by their ids.
    names = SKILLS | {key: _name(key) for key in figures.system["skills"].members() if key not in SKILLS}
    ranks = {name: figures.number(f"skills.{key}.value") for key, name in names.items()}
    return {name: min(2, max(rank, 0.5 * dabbles)) for name, rank in ranks.items() if rank > 0 or dabbles}


def tools(figures: Figures) -> dict[str, float]:
    """Before dnd5e 2.2 they were a list, with no degree."""
    ranks = {_name(key): figures.number(f"tools.{key}.value") for key in figures.system["tools"].members()}
    return dict.fromkeys(_trait(figures, "toolProf"), 1.0) | {
        k: rank for k, rank in ranks.items() if rank > 0
    }


def languages(figures: Figures) -> list[str]:
    return _trait(figures, "languages")


def _trait(figures: Figures, trait: str) -> list[str]:
    listed = map(_name, sorted(figures.words(f"traits.{trait}.value") - {"custom"}))
    typed = map(str.strip, figures.system[f"traits.{trait}.custom"].text().split(";"))
    return [name for name in dict.fromkeys((*listed, *typed)) if name]


def _name(key: str) -> str:
    return _SPELT_OUT.get(key, key.capitalize())
