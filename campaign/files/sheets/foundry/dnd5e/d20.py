"""What the plain d20 game keeps otherwise than an actor does: saves, hit dice, and the ability of each weapon."""

from collections.abc import Iterable, Iterator

from campaign.files.sheets.foundry.dnd5e.actor import Actor
from campaign.files.sheets.foundry.document import Pair, listing
from campaign.language.i18n import _


def recast(actor: Actor, pairs: Iterable[Pair], notes: list[str]) -> Iterator[Pair]:
    for key, value in pairs:
        head, _colon, name = key.partition(":")
        if head == "save":
            yield f"skill:{name.upper()} save", value
        elif head == "hd":
            dice, _d, sides = str(value).partition("d")
            yield from (("hd", dice), ("hit_die", sides))
        elif head == "skill":
            yield key, int(actor.skills[name])
        elif head not in ("ranged", "uses", "untrained"):
            yield key, value
    if halves := [name for name, rank in actor.skills.items() if rank % 1]:
        notes.append(_("Half proficiency is left out: {names}.").format(names=listing(halves)))
    for weapon in actor.weapons:
        finest = max(("str", "dex"), key=actor.scores.__getitem__)
        ability = (
            finest if weapon.ability == "finesse" else weapon.ability or ("dex" if weapon.ranged else "str")
        )
        if ability != "str":
            yield f"uses:{weapon.name}", ability
    if untrained := [weapon.name for weapon in actor.weapons if weapon.untrained]:
        notes.append(
            _("These weapons get proficiency, which the actor lacks: {names}.").format(
                names=listing(untrained)
            )
        )
