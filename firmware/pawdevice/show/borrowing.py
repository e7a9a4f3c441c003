"""On a board where some squares have no light, what must be seen there borrows the nearest light that is free."""

from pawdevice.ui.inks import DIE, DOME, FOCUS, STYLE, WORD, WORD_OFF
from pawrules import grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pawdevice.table.picture import Picture

_ANSWERS = (FOCUS, WORD, WORD_OFF)


def _distance(one: int, other: int) -> int:
    return abs(grid.row(one) - grid.row(other)) + abs(grid.column(one) - grid.column(other))


def finisher(unlit: bytes) -> "Callable[[bytearray, Picture], None]":
    """`unlit` are the cells that have no light."""
    lit = bytes([cell for cell in range(DOME) if cell not in tuple(unlit)])

    def finish(cells: bytearray, picture: "Picture") -> None:
        for cell in () if picture.board else unlit:
            code, cells[cell] = cells[cell], 0
            if code in _ANSWERS or (code and code & STYLE == DIE):
                free = [(_distance(cell, other), other) for other in lit if not cells[other]]
                if free:
                    cells[min(free)[1]] = code

    return finish
