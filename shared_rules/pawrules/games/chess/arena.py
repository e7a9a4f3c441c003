"""The arrays that chess works in. They have this module to themselves so that a Pico takes them as the game loads."""

from pawrules.players import reserve

_SEARCH_WORDS = 2005  # kernel.py lays them out
_MOST_MOVES = 300  # enough for any position with sixteen pieces a side

memory = reserve(_SEARCH_WORDS)
room_for_moves = reserve(_MOST_MOVES)  # whatever is listed in it must be copied out at once
