"""What a bowl is worth on each square, worked out afresh for the position at hand."""

from pawrules import grid
from pawrules.games.bowls.squares import cell_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from pawrules.games.bowls.rules import Bowls

_CELLS = bytes([cell_of(square) for square in range(1, 33)])


def worth_table(game: "Bowls", king: int, row: int) -> "Generator[None, None, list[list[int]]]":
    """
    Green bowls, yellow bowls, green kings, yellow kings. A bowl is 100 and `row` for each row that it has come.
    A player who is ahead likes even trades, and their kings close in on the other side.
    """
    me = game.turn - 1
    scores = game.scores()
    ahead = scores[me] > scores[1 - me]
    yield None
    table = []
    for colour in (0, 1):
        extra = 12 if ahead and colour != me else 0
        rows = [100 + extra + row * come + (0 if come else 4 * row) for come in range(grid.SIDE)]
        table.append([rows[grid.LAST - (index >> 2) if colour else index >> 2] for index in range(32)])
        yield None
    table += [[king + (12 if ahead and colour != me else 0)] * 32 for colour in (0, 1)]
    if scores[me] >= scores[1 - me]:
        theirs = [_CELLS[index] for index in range(32) if game.board[index + 1] & (2 - me)]
        yield None
        if theirs:
            # One bowl is hunted, so that the kings come together; another is picked when the hunt drags on.
            prey = theirs[game.quiet // 24 % len(theirs)]
            for index, cell in enumerate(_CELLS):
                down, across = abs(grid.row(cell) - grid.row(prey)), abs(grid.column(cell) - grid.column(prey))
                table[2 + me][index] += 14 - max(down + across, 2)
                if index & 7 == 7:
                    yield None
    return table
