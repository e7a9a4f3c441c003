"""Where the game lies on the lights. The base class does the rest."""

from noughts import SQUARES
from noughts.rules import EMPTY, Noughts
from pawdevice.views import View
from pawrules import grid

CELLS = [grid.cell(row, column) for row in (2, 3, 4) for column in (2, 3, 4)]  # by square


class NoughtsView(View):
    game: Noughts

    def squares(self) -> list[int]:
        return CELLS

    def pieces(self) -> list[tuple[int, int]]:
        return [(cell, seat) for cell, seat in zip(CELLS, self.game.marks) if seat != EMPTY]

    def moves(self) -> list[tuple[tuple[int, ...], str]]:
        return [((CELLS[SQUARES.index(action)],), action) for action in self.game.legal()]
