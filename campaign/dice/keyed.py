"""Faces derived from the campaign's seed. The encoding is part of the file format."""

from hashlib import blake2b

DRAWS = 1 << 64
"""How many values a draw can take."""

OWN = "~^"
"""In a key, it comes before the name of the condition whose dice these are."""


def owner_of(key: str) -> str:
    return key.partition(OWN)[2].partition("/")[0]


def command_key(entry: int, who: str, purpose: str, nth: int) -> str:
    return f"{entry}/{who}/{purpose}/{nth}"


def clock_key(who: str, purpose: str, time: int, nth: int) -> str:
    return f"{who}/{purpose}/@{time}/{nth}"


class KeyedFaces:
    def __init__(self, seed: str) -> None:
        self._keyed = blake2b(key=blake2b(seed.encode(), digest_size=32).digest(), digest_size=8)

    def __call__(self, key: str, sides: int, index: int) -> int:
        """The face of the `index`-th die with these sides, from 0, in the roll with this key."""
        fair = DRAWS - DRAWS % sides  # drawing again above this removes the modulo bias
        attempt = 0
        while True:
            digest = self._keyed.copy()
            digest.update(f"{key}|{sides}|{index}|{attempt}".encode())
            drawn = int.from_bytes(digest.digest(), "big")
            if drawn < fair:
                return drawn % sides + 1
            attempt += 1
