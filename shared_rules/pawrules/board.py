"""A board of any shape: squares that are numbered from 0, each with a place on a sheet."""

from array import array
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    Place = tuple[int, int]

MOST_SQUARES = 128
SHEET = 800  # units along the longer side of a board


class Board:
    """
    `places` has the middle of each square, from the top left of a sheet that is `width` by `height` units.
    `square` is a square's width. Each of `tracks` lists squares in running order. On the squares `beside` the board,
    pieces only wait, any number of them. Boards whose squares lie alike have one `name`, and one light map.
    """

    def __init__(
        self,
        places: "Iterable[Place]",
        *,
        square: int = 80,
        width: int = SHEET,
        height: int = SHEET,
        tracks: "Sequence[Sequence[int]]" = (),
        beside: "Sequence[int]" = (),
    ) -> None:
        self.square, self.width, self.height = square, width, height
        self.tracks = tracks
        self.beside = beside
        self._across, self._down = array("H"), array("H")  # a Pico has no room for a list of pairs
        for x, y in places:
            self._across.append(x)
            self._down.append(y)
        self.name = f"{crc32(self._down, crc32(self._across)):08x}"

    def __len__(self) -> int:
        return len(self._across)

    def place(self, square: int) -> "Place":
        return self._across[square], self._down[square]


_last_laid: "tuple[tuple[str | None, int], Board] | None" = None


def laid_out(layout: str | None, squares: int) -> Board:
    """
    The board that a game's tag `Layout` describes, or with none a winding track. Raises BadOption unless it has places
    for so many squares. The last one is kept, as it is asked for with every view of a game.
    """
    global _last_laid
    last = _last_laid
    if not last or last[0] != (layout, squares):
        from pawrules import layouts  # needed only now, so the Pico can unload it

        board = layouts.winding(squares) if layout is None else layouts.read(layout, squares)
        _last_laid = last = (layout, squares), board
    return last[1]
