"""
The memory in which the kernel searches. A Pico takes it as the game is loaded, even before the kernel's own code:
later its heap may have room enough, but no longer in one piece.
"""

from array import array

from pawrules import players

WORDS = 1915


def _fresh() -> "array[int]":
    return array("I", range(WORDS))  # made from bytes, it would need the room twice


_SHARED = _fresh() if players.one_at_a_time else None


def memory() -> "array[int]":
    return _SHARED or _fresh()
