"""
The tag `Layout`, which puts a game on a board of any shape, and a winding track for a game that has none.
A Pico has this module loaded only while it reads that tag.

The tag has the sheet's width and height, a square's width, and then the squares' middles as one word, which is short
enough for a Pico: `800x600 70 DURC...`. Each middle is three digits of base 64, for 512 * (x / 2) + y / 2.
"""

from pawrules.board import MOST_SQUARES, SHEET, Board
from pawrules.game import BadOption
from pawrules.options import whole_number
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pawrules.board import Place

TAG = "Layout"
SMALLEST_SQUARE, LARGEST_SQUARE = 20, 200
_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_DIGITS_EACH = 3
_MARGIN = 20  # round a winding track


def _places(word: str, width: int, height: int) -> "Iterator[Place]":
    for at in range(0, len(word), _DIGITS_EACH):
        digits = [_DIGITS.find(digit) for digit in word[at : at + _DIGITS_EACH]]
        across, down = divmod((digits[0] * 64 + digits[1]) * 64 + digits[2], 512)
        if min(digits) < 0 or 2 * across > width or 2 * down > height:
            raise BadOption(TAG, msg("square {square} is not on the sheet", square=at // _DIGITS_EACH))
        yield 2 * across, 2 * down


def read(text: str, squares: int) -> Board:
    """Raises BadOption unless the text is sound, and places at least so many squares."""
    size, square, places = (text.split(None, 2) + ["", "", ""])[:3]
    places = places.strip()
    if len(places) % _DIGITS_EACH or not squares <= len(places) // _DIGITS_EACH <= MOST_SQUARES:
        raise BadOption(TAG, msg("give the sheet's size, a square's width, and {count} places", count=squares))
    across, _, down = size.partition("x")
    width, height = whole_number(TAG, across, 1, SHEET), whole_number(TAG, down, 1, SHEET)
    side = whole_number(TAG, square, SMALLEST_SQUARE, LARGEST_SQUARE)
    return Board(_places(places, width, height), square=side, width=width, height=height)


def written(board: Board) -> str:
    numbers = [x // 2 * 512 + y // 2 for x, y in map(board.place, range(len(board)))]
    places = "".join([_DIGITS[number >> shift & 63] for number in numbers for shift in (12, 6, 0)])
    return f"{board.width}x{board.height} {board.square} {places}"


def winding(squares: int) -> Board:
    """A track that goes to and fro from the bottom left. It climbs a square at each turn, so its rows lie apart."""
    across = 4
    while len(_to_and_fro(across, across)) < squares:
        across += 1
    return _on_a_sheet(_to_and_fro(across, across)[:squares])


def loop(squares: int) -> Board:
    """A closed track, clockwise from the top left. Its right side has as many bays as it needs."""
    sizes = [(columns, rows) for columns in range(4, 17) for rows in (columns - 1, columns)]
    loops = (_round(columns, rows, shortened) for columns, rows in sizes for shortened in range(columns * rows // 4))
    return _on_a_sheet(next(places for places in loops if squares <= len(places) <= squares + 1)[:squares])


def _to_and_fro(columns: int, rows: int) -> list[tuple[int, int]]:
    places = []
    for row in range(rows):
        along = range(columns) if row % 4 < 2 else range(columns - 1, -1, -1)
        places += [(column, rows - 1 - row) for column in (along[-1:] if row % 2 else along)]
    return places


def _round(columns: int, rows: int, shortened: int) -> list[tuple[int, int]]:
    """The edge of a grid, with bays that reach in from the right. They are `shortened` by so many columns in all."""
    last = columns - 1
    places = [(column, 0) for column in range(columns)]
    row = 1
    while row + 4 < rows:
        cut = min(shortened, last - 2)
        end, shortened = 2 + cut, shortened - cut
        places += [(last, row)] + [(column, row + 1) for column in range(last, end - 1, -1)]
        places += [(end, row + 2)] + [(column, row + 3) for column in range(end, columns)]
        row += 4
    places += [(last, below) for below in range(row, rows - 1)]
    places += [(column, rows - 1) for column in range(last, -1, -1)]
    return places + [(0, above) for above in range(rows - 2, 0, -1)]


def _on_a_sheet(cells: list[tuple[int, int]]) -> Board:
    top = min([row for _, row in cells])
    columns, rows = 1 + max([column for column, _ in cells]), 1 + max([row for _, row in cells]) - top
    pitch = min(LARGEST_SQUARE, (SHEET - 2 * _MARGIN) // max(columns, rows)) // 2 * 2  # the tag has even places
    first = _MARGIN + pitch // 2
    places = [(first + pitch * column, first + pitch * (row - top)) for column, row in cells]
    return Board(places, square=pitch, width=2 * _MARGIN + pitch * columns, height=2 * _MARGIN + pitch * rows)
