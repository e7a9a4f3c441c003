"""The rules of Reversi."""

from pawrules import Game, IllegalAction, MalformedAction, RuleError, event, grid
from pawrules.games.reversi import HEAD_START
from pawrules.games.reversi.board import EDGE, SIZE, SQUARES, trap
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

_COLUMNS, _ROWS = "abcdefgh", "12345678"
_START = "1" + "0" * 27 + "21" + "0" * 6 + "12" + "0" * 27

Placed = event("placed", "seat cell turned")  # the cells of the discs that it turned over
Passed = event("passed", "seat")


def name_of(cell: int) -> str:
    return _COLUMNS[grid.column(cell)] + _ROWS[grid.row(cell)]


def cell_named(name: str) -> int:
    return grid.cell(_ROWS.index(name[1]), _COLUMNS.index(name[0]))


class Reversi(Game):
    name = "reversi"

    def __init__(self, tags: dict[str, str]) -> None:
        super().__init__(tags)
        digits, (ahead, corners) = list(_START), HEAD_START.lead(tags)
        for cell in (0, 63, 7, 56)[:corners]:
            digits[1 + cell] = str(ahead)
        self.restore("".join(digits))

    def discs(self) -> list[int]:
        """By cell: 0, or the seat whose colour is up."""
        return [self.board[square] for square in SQUARES]

    def legal(self) -> list[str]:
        return self._legal

    def _moves(self, seat: int) -> list[str]:
        board = self.board
        return [name_of(cell) for cell, at in enumerate(SQUARES) if not board[at] and trap(board, at, seat, 0)]

    def take(self, action: str) -> list[object]:
        seat, cell, board, before = self.turn, cell_named(action), self.board, self.board[:]
        trap(board, SQUARES[cell], seat, 1)
        turned = [other for other, at in enumerate(SQUARES) if before[at] and before[at] != board[at]]
        self._ask(3 - seat)
        is_passed_over = self.actor == seat
        return [Placed(seat, cell, turned)] + ([Passed(3 - seat)] if is_passed_over else [])

    def _ask(self, seat: int) -> None:
        """A player with no move is passed over."""
        self.winners = None
        for asked in (seat, 3 - seat):
            self.turn = self.actor = asked
            self._legal = self._moves(asked)
            if self._legal:
                return
        scores = self.scores()
        self.turn, self.actor = seat, None
        self.winners = [] if scores[0] == scores[1] else [1 + scores.index(max(scores))]

    def scores(self) -> list[int]:
        discs = self.discs()
        return [discs.count(1), discs.count(2)]

    def refusal(self, action: str) -> RuleError:
        if self.actor is None:
            return super().refusal(action)
        if len(action) != 2 or action[0] not in _COLUMNS or action[1] not in _ROWS:
            return MalformedAction(msg("a move is a square, from a1 to h8"))
        if self.board[SQUARES[cell_named(action)]]:
            return IllegalAction(msg("a new disc goes on an empty square"))
        return IllegalAction(msg("a new disc must trap a line of the other colour against one of your own"))

    def copy(self) -> "Self":
        twin = object.__new__(type(self))
        twin.tags, twin.board, twin._legal = self.tags, self.board[:], self._legal
        twin.turn, twin.actor, twin.winners = self.turn, self.actor, self.winners
        return twin

    def snapshot(self) -> str:
        return bytes([ord("0") + value for value in [self.turn] + self.discs()]).decode()

    def restore(self, snapshot: str) -> None:
        self.board = bytearray(bytes((EDGE,)) * SIZE)
        for square, digit in zip(SQUARES, snapshot[1:]):
            self.board[square] = int(digit)
        self._ask(int(snapshot[0]))

    def report(self) -> "dict[str, Any]":
        report = super().report()
        report["discs"] = self.scores()
        return report
