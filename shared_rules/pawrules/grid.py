"""The square grid that every game is played on. Its cells count along the rows, from 0 at the top left."""

SIDE = 8
LAST = SIDE - 1  # the last row, or column
CELLS = SIDE * SIDE
CORNERS = (0, LAST, CELLS - SIDE, CELLS - 1)


def cell(row: int, column: int) -> int:
    return row * SIDE + column


def row(cell: int) -> int:
    return cell // SIDE


def column(cell: int) -> int:
    return cell % SIDE


def holds(row: int, column: int) -> bool:
    """Whether this place is on the grid."""
    return 0 <= row < SIDE and 0 <= column < SIDE
