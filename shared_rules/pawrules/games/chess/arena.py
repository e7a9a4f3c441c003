"""The arrays that chess works in. As in bowls/arena.py, a Pico takes them as the game is loaded."""

from array import array

from pawrules import players

_SEARCH_WORDS = 2005  # kernel.py lays them out
_MOST_MOVES = 300  # enough for any position with sixteen pieces a side
_FOR_THE_SEARCH = array("H", range(_SEARCH_WORDS)) if players.one_at_a_time else None
_FOR_MOVES = array("H", range(_MOST_MOVES)) if players.one_at_a_time else None


def memory() -> "array[int]":
    return _FOR_THE_SEARCH or array("H", range(_SEARCH_WORDS))


def room_for_moves() -> "array[int]":
    """Whatever is listed in it must be copied out at once."""
    return _FOR_MOVES or array("H", range(_MOST_MOVES))
