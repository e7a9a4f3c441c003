"""The laws of chess."""

from binascii import hexlify, unhexlify

from pawrules import Game, IllegalAction, MalformedAction, RuleError, event
from pawrules.games.chess import DRAWS, arena
from pawrules.games.chess.board import (
    BISHOP,
    BLACK,
    CASTLING,
    KIND,
    KING,
    KINGS,
    KNIGHT,
    NOWHERE,
    OFF,
    PASSANT,
    PAWN,
    ROW,
    SIDE,
    SIZE,
    attacked,
    legal_moves,
    make,
)
from pawrules.games.chess.squares import ends_of, square_named, written
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

QUIET_PLIES = 100
POINTS = (0, 1, 3, 3, 5, 9, 0)  # by kind
SQUARES = bytes([square for square in range(SIZE) if not square & OFF])

Moved = event("moved", "seat piece start end rivals")  # rivals: the squares of its like that could have gone there
Captured = event("captured", "piece square")
Castled = event("castled", "start end")  # the rook's move
Promoted = event("promoted", "piece square")
Check = event("check", "seat")
Ended = event("ended", "why")
MATE, STALEMATE, TOO_LITTLE, FIFTY_MOVES, REPEATED = range(5)


class Chess(Game):
    """
    `moves` are the legal ones, as board.py has them. `quiet` counts the plies since a capture or a pawn's move.
    A position has a square for taking in passing only if that is legal, so equal positions have equal bytes.
    """

    name = "chess"
    _names: "list[str] | None" = None  # of the moves, once they are asked for

    def __init__(self, tags: dict[str, str]) -> None:
        from pawrules.games.chess import fen  # the manifest has the Pico unload it

        super().__init__(tags)
        self.draws = DRAWS.read(tags)
        self.position, self.quiet, self.number = fen.read(fen.first_position(tags))
        self._steps = b""  # the start and end of each move since the last that cannot be undone
        self._ask([])

    def legal(self) -> list[str]:
        if self._names is None:
            self._names = [written(move, self._promotes(move)) for move in self.moves]
        return self._names

    def _promotes(self, move: int) -> bool:
        return move >> 11 & 7 in (0, 7) and self.position[move & 127] & KIND == PAWN

    def move_of(self, action: str) -> int:
        return self.moves[self.legal().index(action)]

    def king(self) -> int:
        """The square of the mover's."""
        return self.position[KINGS + self.turn - 1]

    def is_in_check(self) -> bool:
        return bool(attacked(self.position, self.king(), self.position[SIDE] ^ BLACK))

    def take(self, action: str) -> list[object]:
        position, move = self.position, self.move_of(action)
        events = self._events_of(move)
        start, end = ends_of(move)
        resets = position[start] & KIND == PAWN or position[end]
        rights = position[CASTLING], position[PASSANT]
        make(position, move)
        self.quiet = 0 if resets else self.quiet + 1
        can_come_back = not resets and rights == (position[CASTLING], NOWHERE)
        self._steps = self._steps[-2 * QUIET_PLIES :] + bytes((start, end)) if can_come_back else b""
        self.number += self.turn - 1
        self._ask(events)
        return events

    def _events_of(self, move: int) -> list[object]:
        position = self.position
        start, end = ends_of(move)
        piece = position[start]
        others = [other & 127 for other in self.moves if other >> 7 == move >> 7 and other != move]
        events = [Moved(self.turn, piece, start, end, [other for other in others if position[other] == piece])]
        victim = end ^ ROW if piece & KIND == PAWN and end == position[PASSANT] else end
        if position[victim]:
            events.append(Captured(position[victim], victim))
        if piece & KIND == KING and abs(end - start) == 2:
            events.append(Castled(start + 3 if end > start else start - 4, (start + end) // 2))
        if self._promotes(move):
            events.append(Promoted(piece + 1 + (move >> 14), end))
        return events

    def _ask(self, events: list[object]) -> None:
        position, room = self.position, arena.room_for_moves()
        self.moves = room[: legal_moves(position, room)]
        self._names = None
        self.turn = self.actor = 2 if position[SIDE] else 1
        self.winners = None
        passed = position[PASSANT]
        if passed != NOWHERE and not [m for m in self.moves if m >> 7 == passed and position[m & 127] & KIND == PAWN]:
            position[PASSANT] = NOWHERE
        is_in_check = self.is_in_check()
        if is_in_check:
            events.append(Check(self.turn))
        why = self._why_over(is_in_check)
        if why is not None:
            self.actor, self.winners = None, [3 - self.turn] if why == MATE else []
            self.moves = room[:0]
            events.append(Ended(why))

    def _why_over(self, is_in_check: bool) -> int | None:
        if not self.moves:
            return MATE if is_in_check else STALEMATE
        if self._has_too_little():
            return TOO_LITTLE
        if self.draws and self.quiet >= QUIET_PLIES:
            return FIFTY_MOVES
        return REPEATED if self.draws and self.times_seen() > 1 else None

    def _has_too_little(self) -> bool:
        """Nobody can mate with one knight, or with bishops that are all on one colour."""
        position, knights, shades = self.position, 0, set()
        for square in SQUARES:
            kind = position[square] & KIND
            if kind == KNIGHT:
                knights += 1
            elif kind == BISHOP:
                shades.add((square + (square >> 4)) & 1)
            elif kind and kind != KING:
                return False
        return knights + len(shades) < 2

    def times_seen(self, after: int = 0) -> int:
        """How often this position has stood before; or the one `after` a move."""
        steps = self._steps + bytes(ends_of(after)) if after else self._steps
        if len(steps) < 8 or (after and self.position[ends_of(after)[1]]):
            return 0
        now = self.position[:]
        if after:
            make(now, after)
        then, times = now[:], 0
        for at in range(len(steps) - 2, -1, -2):
            start, end = steps[at], steps[at + 1]
            then[start], then[end] = then[end], 0
            if (len(steps) - at) % 4 == 0 and then == now:
                times += 1
        return times

    def scores(self) -> list[int]:
        """The usual points for the pieces on the board."""
        points = [0, 0]
        for square in SQUARES:
            piece = self.position[square]
            points[piece >> 3] += POINTS[piece & KIND]
        return points

    def refusal(self, action: str) -> RuleError:
        start, end = square_named(action[:2]), square_named(action[2:4])
        if self.actor is None:
            return super().refusal(action)
        if min(start, end) < 0 or action[4:] not in ("", "q", "r", "b", "n"):
            return MalformedAction(msg("a move is written like e2e4, or e7e8q for a promotion"))
        if action + "q" in self.legal():
            return IllegalAction(msg("say what the pawn becomes, as in {move}", move=action + "q"))
        if action[:4] in self.legal():
            return IllegalAction(msg("only a pawn that reaches the far row is promoted"))
        from pawrules.games.chess.refusals import why_not

        return IllegalAction(why_not(self, start, end))

    def copy(self) -> "Self":
        twin = object.__new__(type(self))
        twin.tags, twin.draws, twin.position = self.tags, self.draws, self.position[:]
        twin.quiet, twin.number, twin._steps = self.quiet, self.number, self._steps
        twin.moves, twin._names = self.moves, self._names
        twin.turn, twin.actor, twin.winners = self.turn, self.actor, self.winners
        return twin

    def snapshot(self) -> str:
        return f"{hexlify(self.position).decode()},{self.quiet},{self.number},{hexlify(self._steps).decode()}"

    def restore(self, snapshot: str) -> None:
        position, quiet, number, steps = snapshot.split(",")
        self.position, self._steps = bytearray(unhexlify(position)), unhexlify(steps)
        self.quiet, self.number = int(quiet), int(number)
        self._ask([])

    def report(self) -> "dict[str, Any]":
        from pawrules.games.chess import fen

        report = super().report()
        report["fen"] = fen.write(self.position, self.quiet, self.number)
        return report
