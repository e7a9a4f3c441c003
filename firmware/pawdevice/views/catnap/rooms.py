"""Which light each square of a CATNAP house has."""

from pawrules import BadOption, grid
from pawrules.options import whole_number
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawrules.board import Board

_STANDARD = (
    0, 1, 2, 3, 4, 5, 6, 7, 15, 23, 22, 21, 29, 37, 45, 46, 47, 55,
    63, 62, 61, 60, 59, 58, 57, 56, 48, 40, 41, 42, 34, 26, 18, 17, 16, 8,
)  # fmt: skip


def board_of(size: int, tags: dict[str, str]) -> "Board | None":
    """That of a house which is not on the grid."""
    if "Layout" not in tags:
        return None
    from pawrules.board import laid_out  # most houses do without it

    return laid_out(tags["Layout"], size)


def rises_clockwise(cells: list[int], board: "Board | None") -> bool:
    """Whether a loop of cells runs clockwise: by the shoelace formula, with rows counted downwards."""
    area = last_x = last_y = 0
    for cell in cells + cells[:1]:
        x, y = board.place(cell) if board else (grid.column(cell), grid.row(cell))
        area += last_x * y - x * last_y
        last_x, last_y = x, y
    return area >= 0


def lights_of(size: int, tags: dict[str, str]) -> list[int]:
    """The cell of each square, from the Lights tag. Without it, a house of another size winds inwards."""
    if "Lights" not in tags and size == len(_STANDARD):
        return list(_STANDARD)
    if "Lights" in tags:
        cells = [whole_number("Lights", word, 0, grid.CELLS - 1) for word in tags["Lights"].split()]
        if len(cells) != size or len(set(cells)) != size:
            raise BadOption("Lights", msg("give {size} different lights, one for each square", size=size))
        return cells
    cells = []
    for ring in range(grid.SIDE // 2):
        cell = grid.cell(ring, ring)
        for step in (1, grid.SIDE, -1, -grid.SIDE):
            for _ in range(grid.LAST - 2 * ring):
                cells.append(cell)
                cell += step
    return cells[:size]


def middle(taken: list[int]) -> list[int]:
    """Up to twelve free cells, from the centre outwards. A die lights six at most, so all of them cannot be one."""
    near = (27, 28, 35, 36, 19, 20, 43, 44, 26, 29, 34, 37, 18, 21, 42, 45, 11, 12, 51, 52, 25, 30, 33, 38)
    return [cell for cell in near if cell not in taken][:12]
