"""The memory in which the kernel searches. As in bowls/arena.py, a Pico takes it as the game is loaded."""

from array import array

from pawrules import players

_WORDS = 2005  # kernel.py lays them out
_SHARED = array("H", range(_WORDS)) if players.one_at_a_time else None


def memory() -> "array[int]":
    return _SHARED or array("H", range(_WORDS))
