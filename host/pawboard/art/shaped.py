"""Where things are on a board, and the plain floor of a board of any shape. The grid is one such board."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from pawboard.art.svg import BOARD, DARK, SQUARE, at, circle, corner_of, rect, shape, stroke, text
from pawrules import grid
from pawrules.board import Board

GRID = Board(
    [(int(x), int(y)) for x, y in (corner_of(cell, SQUARE / 2) for cell in range(grid.CELLS))],
    square=SQUARE,
)
INK = "#5b4636"
_SHEET, _WAY = "#fdf0d5", "#e9cf9f"
_SHADES = ("#ffffff", "#fff6e0")
_NEAR = 2.2  # squares' widths. The way is drawn between squares that are no further apart


def corner_on_the_page(board: Board) -> tuple[int, int]:
    """The page has a square for the board, with the sheet in its middle."""
    return (BOARD - board.width) // 2, (BOARD - board.height) // 2


def on_square(board: Board, cell: int, *parts: str) -> str:
    """A drawing of 100 units, laid over a square."""
    x, y = board.place(cell)
    return at(x - board.square / 2, y - board.square / 2, *parts, scale=board.square / SQUARE)


def sheet(board: Board, paper: bool, colour: str = _SHEET) -> str:
    return rect(0, 0, board.width, board.height, "#ffffff" if paper else colour, r=12)


def photo(board: Board, jpeg: str) -> str:
    """A picture in base64 fills the sheet."""
    size = f'width="{board.width}" height="{board.height}" preserveAspectRatio="none"'
    return f'<image {size} href="data:image/jpeg;base64,{jpeg}"/>'


def _steps(board: Board, tracks: Iterable[Sequence[int]]) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """The places of each square and the next, where those are near each other."""
    pairs = dict.fromkeys(pair for track in tracks for pair in pairwise(track))
    places = [(board.place(start), board.place(end)) for start, end in pairs]
    return [pair for pair in places if math.dist(*pair) <= _NEAR * board.square]


def ways(board: Board, tracks: Iterable[Sequence[int]], colour: str = _WAY) -> str:
    path = "".join(f"M{x} {y}L{next_x} {next_y}" for (x, y), (next_x, next_y) in _steps(board, tracks))
    return stroke(path, colour, 0.5 * board.square) if path else ""


def cushion(fill: str) -> str:
    """A square's own shape, for `on_square`."""
    return rect(5, 5, 90, 90, fill, INK, 2.5, r=26)


def arrows(board: Board, tracks: Iterable[Sequence[int]]) -> str:
    heads = []
    for (x, y), (next_x, next_y) in _steps(board, tracks):
        turn = math.degrees(math.atan2(next_y - y, next_x - x))
        head = shape("M-6 -10L8 0L-6 10Z", INK, "#ffffff", 2)
        heads.append(at((x + next_x) / 2, (y + next_y) / 2, head, turn=turn, scale=board.square / SQUARE))
    return "".join(heads)


def number(value: int) -> str:
    """In a square's corner, for `on_square`."""
    return text(16, 31, value, 23, DARK, "start", bold=True)


def ground(board: Board, squares: Iterable[int], paper: bool) -> str:
    cushions = [on_square(board, cell, cushion(_SHADES[cell % 2])) for cell in squares if cell not in board.beside]
    baskets = [on_square(board, cell, circle(50, 50, 52, "#ffffff")) for cell in board.beside]
    return sheet(board, paper) + ways(board, board.tracks) + "".join(cushions + baskets)


def lines(board: Board, squares: Iterable[int], paints: Sequence[str]) -> str:
    """The squares beside the board are the seats' in turn, and then again."""
    numbers = [on_square(board, cell, number(cell)) for cell in squares if cell not in board.beside]
    rings = [circle(50, 50, 52, "none", paints[at % len(paints)], 8) for at in range(len(board.beside))]
    baskets = [on_square(board, cell, ring) for cell, ring in zip(board.beside, rings, strict=True)]
    return "".join(numbers + baskets) + arrows(board, board.tracks)


def way(board: Board, start: int, end: int) -> list[int]:
    """The squares that a piece passes, if it goes forward along one track. Otherwise only the two."""
    for track in map(list, board.tracks):
        if start in track and end in track[track.index(start) :]:
            return track[track.index(start) : track.index(end) + 1]
    return [start, end]
