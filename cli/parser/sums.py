"""Money on a command line: `2po5pa`, and `2,5 po` with no need of quotes."""

import re
from collections.abc import Collection, Sequence

from campaign.language.coins import Coins

_ENDS_IN_A_COUNT = re.compile(r"(?:.*=)?[-+]?(?:[0-9]+[dD])?[0-9]+(?:[.,][0-9]+)?")


def joined(words: Sequence[str], coins: Coins, other_options: Collection[str]) -> list[str]:
    """The words of one sum become one word. What follows one of `other_options` is not money."""
    found: list[str] = []
    follows_a_sum = False
    for word in words:
        free = found[-2:-1] == [] or found[-2] not in other_options
        if found and free and coins.named(word) and _ENDS_IN_A_COUNT.fullmatch(found[-1]):
            count = found.pop()
            if follows_a_sum and "=" not in count:
                count = f"{found.pop()} {count}"
            found.append(f"{count} {word}")
        elif found and coins.is_sum(word) and _is_sum(found[-1], coins):
            found[-1] += f" {word}"
        else:
            follows_a_sum = bool(found) and _is_sum(found[-1], coins)
            found.append(word)
    return found


def _is_sum(word: str, coins: Coins) -> bool:
    return coins.is_sum(word.rpartition("=")[2].lstrip("-"))
