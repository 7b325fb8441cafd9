"""A word that Tab offers, and how it is matched to what has been typed."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from campaign.language.words import normalise


class Offer(NamedTuple):
    word: str
    help: str = ""

    @property
    def is_whole(self) -> bool:
        """Otherwise something follows it without a space, as after `water=`."""
        return not self.word.endswith(("=", ":"))


FILES = Offer("", "files")
"""Stands for the names of files, which each shell lists in its own way."""


def offers(words: Iterable[str], help: str = "") -> list[Offer]:
    return [Offer(word, help) for word in words]


def matching(known: Iterable[Offer], typed: str, head: str = "") -> list[Offer]:
    """Those that begin as typed, whatever the case and accents; failing that, those with a later word that does.

    `head` is the part of the word that is already settled, such as `Wolfgang,` or `water=`.
    """
    distinct: dict[str, Offer] = {}
    for offer in known:
        distinct.setdefault(normalise(offer.word), offer)
    wanted = normalise(typed)
    found = [offer for form, offer in distinct.items() if form and form.startswith(wanted)] or [
        offer
        for offer in distinct.values()
        if any(normalise(part).startswith(wanted) for part in re.split(r"[\s'’:-]", offer.word)[1:])
    ]
    return [Offer(head + offer.word, offer.help) for offer in found]


def respelled(offer: Offer, typed: str) -> Offer:
    """`Démolition` as `demolition` after `demo`: the same word to us, and one that any shell can match."""
    cuts = range(len(offer.word) + 1)
    cut = next((n for n in cuts if normalise(offer.word[:n]) == normalise(typed)), None)
    return offer if cut is None else Offer(typed + offer.word[cut:], offer.help)
