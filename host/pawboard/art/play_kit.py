"""What a game's print-and-play kit has besides its board. Drawings are 100 units square unless they say otherwise."""

from typing import NamedTuple


class StandUp(NamedTuple):
    """Its drawing is 100 units wide and 130 high."""

    drawing: str
    colour: str


class Counters(NamedTuple):
    drawing: str
    copies: int
    size: float  # as a share of a square


class PlayingCard(NamedTuple):
    """Its drawing is 100 units wide and 140 high."""

    drawing: str
    colour: str


class Rule(NamedTuple):
    pictures: list[str]  # up to three, which are read from the left
    words: str


class PlayKit(NamedTuple):
    """`heading` goes above the board: 800 units wide and 100 high. Each of `dice` is six faces."""

    heading: str
    colour: str  # behind the board
    counters: list[Counters]
    dice: list[list[str]]
    rules: list[tuple[str, list[Rule]]]  # under headings
    stand_ups: tuple[StandUp, ...] = ()
    cards: tuple[PlayingCard, ...] = ()
