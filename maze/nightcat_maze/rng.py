"""Seeded randomness that is the same on every platform and Python version.

The `random` module promises that only for `random()` itself, and a seed that players share must
mean the same maze for ever.
"""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_WORD_BITS = 64
_WORD = (1 << _WORD_BITS) - 1
_FLOAT_BITS = 53


class Rng:
    """A SplitMix64 stream. `Rng(seed, "trees", column, row)` is unrelated to any other seeding.

    The parts are numbers, strings or tuples of them. `state` is all that it remembers.
    """

    __slots__ = ("state",)

    def __init__(self, *seed_parts: object) -> None:
        text = "\x1f".join(str(part) for part in seed_parts)
        digest = hashlib.blake2b(text.encode(errors="backslashreplace"), digest_size=8).digest()
        self.state = int.from_bytes(digest, "big")

    def _roll(self) -> int:
        self.state = word = (self.state + 0x9E3779B97F4A7C15) & _WORD
        word = ((word ^ (word >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
        word = ((word ^ (word >> 27)) * 0x94D049BB133111EB) & _WORD
        return word ^ (word >> 31)

    def fraction(self) -> float:
        """From 0 up to, but not including, 1."""
        return (self._roll() >> (_WORD_BITS - _FLOAT_BITS)) / (1 << _FLOAT_BITS)

    def between(self, low: float, high: float) -> float:
        """Any real number in the range. For a whole one, use `below`."""
        return low + (high - low) * self.fraction()

    def below(self, count: int) -> int:
        """A whole number from 0 to `count - 1`."""
        if count < 1:
            raise ValueError("There is nothing to choose from.")
        return (self._roll() * count) >> _WORD_BITS

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
