"""
The memory in which the kernel searches. A Pico takes it as the game is loaded, even before the kernel's own code:
later its heap may have room enough, but no longer in one piece.
"""

from array import array

from pawrules import players

WORDS = 1915
_LEAST = 1100  # with less than WORDS the search looks at fewer moves, which is better than no game
_STEP = 200


def _largest() -> "array[int]":
    words = WORDS
    while True:
        try:
            return array("I", range(words))  # made from bytes, it would need the room twice
        except MemoryError:
            words -= _STEP
            if words < _LEAST:
                raise


_SHARED = _largest() if players.one_at_a_time else None


def memory() -> "array[int]":
    return _SHARED or _largest()
