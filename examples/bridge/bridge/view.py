"""The board, and where the game lies on it."""

from bridge.rules import Bridge
from pawdevice.views import View
from pawrules.board import Board

LANES = [(70, 170), (160, 170), (250, 210), (70, 350), (160, 350), (250, 310)]  # squares 0 to 5
WAY_HOME = [(335, 260), (425, 260), (515, 260), (605, 260), (695, 260), (730, 350), (730, 440)]  # 6 to 12
BASKETS = (13, 14)
TRACKS = [(0, 1, 2, 6, 7, 8, 9, 10, 11, 12), (3, 4, 5, 6, 7, 8, 9, 10, 11, 12)]  # by seat


def square_of(seat: int, step: int) -> int:
    return TRACKS[seat - 1][step - 1] if step else BASKETS[seat - 1]


class BridgeView(View):
    game: Bridge
    board = Board(LANES + WAY_HOME + [(70, 60), (70, 460)], square=84, height=520, tracks=TRACKS, beside=BASKETS)

    def pieces(self) -> list[tuple[int, int]]:
        return [(square_of(seat, step), seat) for seat in (1, 2) for step in self.game.steps[seat - 1]]

    def moves(self) -> list[tuple[tuple[int, ...], str]]:
        return [(self._path_from(int(move[len("from") :])), move) for move in self.game.legal() if self.game.actor]

    def _path_from(self, step: int) -> tuple[int, int]:
        return square_of(self.game.turn, step), square_of(self.game.turn, self.game.end_from(step))

    def why_not(self, path: tuple[int, ...], cell: int) -> str:
        return f"a piece goes {self.game.total} steps along its own lane" if path else super().why_not(path, cell)
