"""The 32 dark squares of a checkers board, the bowls on them, and positions written as FEN."""

import sys

from pawrules import grid
from pawrules.game import BadOption
from pawrules.games.bowls import POSITION, SEATS
from pawrules.options import whole_number
from pawrules.words import Phrase, msg

# A board is 33 bytes, one for each square's number; byte 0 is unused. A bowl is its colour, plus KING.
GREEN = 1
YELLOW = 2
KING = 4
COLOUR = GREEN | YELLOW  # the bits of a bowl that hold its colour
COLOURS = ("",) + SEATS


def cell_of(square: int) -> int:
    """Where a square lies on the grid, whose top is Green's side."""
    return 2 * square - 1 - ((square - 1) >> 2 & 1)


def square_at(row: int, column: int) -> int:
    """The number of a dark square; 0 for a light one or off the board."""
    if grid.holds(row, column) and (row + column) & 1:
        return row * 4 + column // 2 + 1
    return 0


def square_of(cell: int) -> int:
    """The number of a cell's square; 0 for a light one."""
    return square_at(cell // grid.SIDE, cell % grid.SIDE)


def jumped(start: int, landing: int) -> int:
    """The square between a jump's two ends."""
    return (cell_of(start) + cell_of(landing)) // 4 + 1


def path_of(move: str) -> list[int]:
    """The squares in a well-formed move."""
    return [int(square) for square in move.split("x" if "x" in move else "-")]


def _ways(down: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    table: list[tuple[tuple[int, int], ...]] = [()]
    for square in range(1, 33):
        row, column = divmod(cell_of(square), grid.SIDE)
        ways = []
        for right in (-1, 1):
            near = square_at(row + down, column + right)
            if near:
                ways.append((near, square_at(row + 2 * down, column + 2 * right)))
        table.append(tuple(ways))
    return tuple(table)


# For each square: (the neighbour, the square beyond it or 0).
FORWARD = ((), _ways(1), _ways(-1))
# Each step's name, by its two squares. It makes CPython much quicker, but the Pico has no room for it.
STEPS = [] if sys.implementation.name == "micropython" else [[f"{a}-{b}" for b in range(33)] for a in range(33)]


def kings_ways(square: int) -> tuple[tuple[int, int], ...]:
    return FORWARD[GREEN][square] + FORWARD[YELLOW][square]


_LETTERS = Phrase(
    "{square} is a square with a letter, as in Russian or Brazilian draughts. If this is English draughts, "
    "write the squares' numbers, from 1 on Black's back row to 32 on White's"
)


def _is_counter(field: str) -> bool:
    """Some programs add counts of half and full moves to a FEN, as in H0 and F1."""
    return field[0] in "HF" and field[1:].isdigit()


def read_fen(fen: str) -> tuple[bytearray, int]:
    """The board, and the colour whose turn starts."""
    turn, *fields = "".join(fen.upper().split()).rstrip(".").split(":")
    fields = [field for field in fields if field and not _is_counter(field)]
    if len(fields) == 3 and fields[0] in ("B", "W"):  # py-draughts writes one more letter before the turn
        turn = fields.pop(0)
    colours = sorted([field[0] for field in fields])
    if turn not in ("B", "W") or ":" not in fen or colours not in (["B", "W"], ["B"], ["W"], []):
        raise BadOption(
            "FEN",
            msg("a position is B or W to move, then the W and B squares, as in {example}", example=POSITION.default),
        )
    board = bytearray(33)
    for field in fields:
        for entry in field[1:].split(","):
            if not entry:
                continue
            bowl = GREEN if field[0] == "B" else YELLOW
            if entry[0] == "K":
                bowl, entry = bowl | KING, entry[1:]
            if len(entry) == 2 and entry[0] in "ABCDEFGH":
                raise BadOption("FEN", _LETTERS(square=entry.lower()))
            low, dash, high = entry.partition("-")
            first = whole_number("FEN", low, 1, 32)
            for square in range(first, (whole_number("FEN", high, first, 32) if dash else first) + 1):
                if board[square]:
                    raise BadOption("FEN", msg("square {square} is named twice", square=square))
                board[square] = bowl
    return board, GREEN if turn == "B" else YELLOW


def write_fen(board: bytearray, turn: int) -> str:
    def listed(colour: int) -> str:
        return ",".join(("K" if bowl & KING else "") + str(at) for at, bowl in enumerate(board) if bowl & colour)

    return f"{'B' if turn == GREEN else 'W'}:W{listed(YELLOW)}:B{listed(GREEN)}"
