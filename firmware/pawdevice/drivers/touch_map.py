"""
From the touch sheet's readings to places on the board, whichever way round the sheet lies.

The setting `touch_map` has nine numbers: the two readings at the middle of each corner square, clockwise from the top
left, and then the greatest `lightness` that counts as a press.
"""

from pawrules import grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

TENTHS = 200  # of a millimetre, across a square of 20 mm
_CORNER_TO_CORNER = grid.LAST * TENTHS
_MIDDLE = grid.SIDE * TENTHS // 2
_LEAST_AREA = 500_000  # in readings squared. A 12.1 inch sheet gives about five million


class TouchMap:
    """`is_sound` is false if the corners lie too close together, or in a line."""

    def __init__(self, numbers: "Sequence[int]") -> None:
        firsts, seconds = numbers[0:8:2], numbers[1:8:2]
        self._middle = sum(firsts) // 4, sum(seconds) // 4
        self._across = _rightwards(firsts), _rightwards(seconds)
        self._down = _downwards(firsts), _downwards(seconds)
        area = self._across[0] * self._down[1] - self._across[1] * self._down[0]
        self.is_sound = abs(area) >= _LEAST_AREA
        self._per_tenth = area // _CORNER_TO_CORNER

    def place(self, first: int, second: int) -> tuple[int, int]:
        """In tenths of a millimetre from the board's top left corner."""
        first -= self._middle[0]
        second -= self._middle[1]
        x = (first * self._down[1] - second * self._down[0]) // self._per_tenth
        y = (second * self._across[0] - first * self._across[1]) // self._per_tenth
        return _MIDDLE + x, _MIDDLE + y


def _rightwards(corners: "Sequence[int]") -> int:
    top_left, top_right, bottom_right, bottom_left = corners
    return (top_right + bottom_right - top_left - bottom_left) // 2


def _downwards(corners: "Sequence[int]") -> int:
    top_left, top_right, bottom_right, bottom_left = corners
    return (bottom_left + bottom_right - top_left - top_right) // 2
