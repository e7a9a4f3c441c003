"""The pieces of `play --sensors`: they lie where the user drags them, and close the simulated reed switches."""

from collections import Counter
from typing import Protocol

from pawboard.api.contract import Hello, LiveGame, Order
from pawboard.api.simulation import Simulation
from pawboard.art.base import Piece, PlacedPiece, art_of, spread
from pawboard.errors import PawboardError
from pawboard.records.match import Match
from pawrules import grid
from pawrules.words import msg

OFF_BOARD = -1


class Switches(Protocol):
    closed: frozenset[int]


class LoosePieces(Simulation):
    VERBS = ("carry", "tidy")

    def __init__(self, switches: Switches) -> None:
        self._switches = switches
        self._pieces: list[Piece] = []
        self._set: object = None

    def hello(self, hello: Hello) -> Hello:
        return {**hello, "sensors": True}

    def game(self, game: LiveGame, match: Match) -> LiveGame:
        if match.view.board:  # the sensors rest
            return game
        pieces = self.shown(match)
        return {**game, "pieces": pieces, "disturbed": self.are_disturbed(match), "swapped": self.swapped(match)}

    def obey(self, order: Order, match: Match | None) -> bool:
        if order["do"] == "carry":
            self.carry(order["piece"], order["cell"])
        elif match and not match.view.board:
            self.tidy(match)
        return True

    def tidy(self, match: Match) -> None:
        """Put every piece where the game has it, and the rest beside the board."""
        self._pieces = art_of(match).pieces()
        on_board = Counter(piece.family for piece in self._pieces)
        for piece in art_of(match.upto(0)).box():
            on_board[piece.family] -= 1
            if on_board[piece.family] < 0:
                self._pieces.append(piece._replace(cell=OFF_BOARD))
        self._close_switches()

    def carry(self, piece: int, cell: int) -> None:
        if not (0 <= piece < len(self._pieces) and OFF_BOARD <= cell < grid.CELLS):
            raise PawboardError(msg("there is no such piece or square"))
        self._pieces[piece] = self._pieces[piece]._replace(cell=cell)
        self._close_switches()

    def _close_switches(self) -> None:
        self._switches.closed = frozenset(piece.cell for piece in self._pieces if piece.cell != OFF_BOARD)

    def shown(self, match: Match) -> list[PlacedPiece]:
        """A game with other pieces gets a fresh set, and a piece wears the sprite that the game gives it."""
        needed = sorted(piece.family for piece in art_of(match.upto(0)).box())
        if needed != self._set:
            self._set = needed
            self.tidy(match)
        dressed = {(piece.family, piece.cell): piece for piece in art_of(match).pieces()}
        self._pieces = [dressed.get((piece.family, piece.cell), piece) for piece in self._pieces]
        return spread(self._pieces)

    def are_disturbed(self, match: Match) -> bool:
        return self._switches.closed != {piece.cell for piece in art_of(match).pieces()}

    def swapped(self, match: Match) -> bool:
        """Whether the right squares are taken, but not by the right pieces."""
        wanted = sorted((piece.cell, piece.family) for piece in art_of(match).pieces())
        lying = sorted((piece.cell, piece.family) for piece in self._pieces if piece.cell != OFF_BOARD)
        return wanted != lying and [cell for cell, _ in wanted] == [cell for cell, _ in lying]
