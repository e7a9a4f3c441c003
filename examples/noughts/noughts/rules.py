"""The rules. They run on the Pico too, so they import only what MicroPython has."""

from noughts import SQUARES
from pawrules import Game, event

EMPTY = 0
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))

Marked = event("marked", "seat square")


class Noughts(Game):
    """`marks` holds, for each square, the seat that has marked it."""

    name = "noughts"

    def __init__(self, tags: dict[str, str]) -> None:
        super().__init__(tags)
        self.marks = [EMPTY] * len(SQUARES)

    def legal(self) -> list[str]:
        if self.actor is None:
            return []
        return [square for square, mark in zip(SQUARES, self.marks) if mark == EMPTY]

    def take(self, action: str) -> list[object]:
        seat = self.turn
        self.marks[SQUARES.index(action)] = seat
        self._see_what_is_next()
        return [Marked(seat, action)]

    def snapshot(self) -> str:
        return "".join([str(mark) for mark in self.marks])

    def restore(self, snapshot: str) -> None:
        self.marks = [int(digit) for digit in snapshot]
        self._see_what_is_next()

    def _see_what_is_next(self) -> None:
        marks = self.marks
        self.turn = 1 if marks.count(1) == marks.count(2) else 2
        self.winners = None if EMPTY in marks else []
        for first, second, third in LINES:
            if marks[first] != EMPTY and marks[first] == marks[second] == marks[third]:
                self.winners = [marks[first]]
        self.actor = self.turn if self.winners is None else None
