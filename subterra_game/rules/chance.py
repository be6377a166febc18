"""Randomness that is the same on every platform and Python version, which `random` does not promise."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def number(seed: int, stream: str, index: int) -> int:
    """A 64-bit number that depends on these three alone."""
    return int.from_bytes(blake2b(f"{seed:x}/{stream}/{index}".encode(), digest_size=8).digest(), "big")


def die(seed: int, index: int) -> int:
    return number(seed, "dice", index) % 6 + 1


class Stream:
    """One named sequence of choices. Streams of one seed do not affect each other."""

    def __init__(self, seed: int, name: str) -> None:
        self._seed = seed
        self._name = name
        self._used = 0

    def below(self, limit: int) -> int:
        self._used += 1
        return number(self._seed, self._name, self._used) % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
