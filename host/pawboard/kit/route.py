"""Where a string of lights runs behind a board, and where in each square its light sits. Lengths are millimetres."""

import math
from typing import NamedTuple

from pawboard.errors import PawboardError
from pawdevice.store.light_order import MOST_LIGHTS
from pawrules import grid

USUAL_SPACING = 50
USUAL_PIECE = 0.72  # of a square's width
HOLE = 4  # across
SOLD_WITH = (50, 100, 200, 300)  # lights to a string
_SLACK = 4  # wire that goes into two holes
_LEAST_INSET = 3.2  # from a hole's middle to its square's edge, so that some card is left as a wall


class Route(NamedTuple):
    """The string snakes along the rows from the top left. Each light is near its square's top right corner."""

    spacing: float  # from light to light on the string
    piece: float  # the width of a piece
    inset: float  # from a light to the two nearest edges of its square
    stride: int  # each square takes so many of the string's lights, and uses the first
    square: float

    @property
    def cells(self) -> list[int]:
        """In the string's order."""
        columns = (range(grid.SIDE), range(grid.LAST, -1, -1))
        return [grid.cell(row, column) for row in range(grid.SIDE) for column in columns[row % 2]]

    @property
    def lights(self) -> list[int]:
        """Each cell's light."""
        cells = self.cells
        return [self.stride * cells.index(cell) for cell in range(grid.CELLS)]

    @property
    def to_buy(self) -> int:
        """How many lights the string must have. Some kinds cannot be joined, so it is one string."""
        return next(count for count in SOLD_WITH if count > max(self.lights))

    def hole_of(self, cell: int) -> tuple[float, float]:
        """From the board's top left corner, as seen from the front."""
        return (grid.column(cell) + 1) * self.square - self.inset, grid.row(cell) * self.square + self.inset


def inset_for(square: float, piece: float) -> float:
    """From a light to the two nearest edges of its square. Raises PawboardError if it cannot be clear of a piece."""
    clear = (piece + HOLE) / 2 / math.sqrt(2)  # each way from the middle of a square
    if piece > square or square / 2 - clear < _LEAST_INSET:
        least = math.ceil(max(piece, 2 * (clear + _LEAST_INSET)))
        raise PawboardError(f"a piece of {piece:g} mm would cover its light; it needs --pitch {least} or more")
    return math.floor(10 * (square / 2 - clear)) / 10


def stride_for(distance: float, spacing: float) -> int:
    """How many of the string's lights it takes to get from one hole to another."""
    return math.ceil((distance + _SLACK) / spacing)


def planned(square: float, spacing: float | None, piece: float | None) -> Route:
    """Raises PawboardError if the lights cannot be clear of the pieces, or there would be too many."""
    spacing, piece = spacing or USUAL_SPACING, piece or USUAL_PIECE * square
    inset, stride = inset_for(square, piece), stride_for(square, spacing)
    if stride * (grid.CELLS - 1) >= MOST_LIGHTS:
        raise PawboardError(
            f"with {spacing:g} mm between lights, squares of {square:g} mm need more than {MOST_LIGHTS} lights"
        )
    return Route(spacing, piece, inset, stride, square)
