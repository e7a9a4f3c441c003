"""Why a move is not legal, as the law that it breaks."""

from pawrules.games.chess import MANIFEST, arena
from pawrules.games.chess.board import (
    BISHOP,
    BLACK,
    CASTLING,
    KIND,
    KING,
    KNIGHT,
    PAWN,
    ROOK,
    ROW,
    SIDE,
    attacked,
    generate,
)
from pawrules.games.chess.squares import ends_of, name_of
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawrules.games.chess.rules import Chess


def why_not(game: "Chess", start: int, end: int | None) -> str:
    """With no `end`: why that piece cannot move at all."""
    position = game.position
    piece, room = position[start], arena.room_for_moves()
    if game.actor is None:
        return msg("the game is over")
    if not piece:
        return msg("there is no piece on {square}", square=name_of(start))
    if piece & BLACK != position[SIDE]:
        return msg("it is {player}'s turn", player=MANIFEST.seats[game.turn - 1])
    reached = [ends_of(move)[1] for move in room[: generate(position, room, 0, 1)] if ends_of(move)[0] == start]
    if end in reached or (reached and end is None):
        if piece & KIND == KING and end is not None and abs(end - start) == 2:
            return _why_no_castling(game, is_long=end < start)
        if piece & KIND == KING:
            return msg("the king may not go where it could be taken")
        return _why_the_king_forbids_it(game)
    if end is None:
        return msg("that piece is blocked")
    if piece & KIND == KING and abs(end - start) == 2 and start == (0x04 if piece & BLACK else 0x74):
        return _why_no_castling(game, is_long=end < start)
    if position[end] and position[end] & BLACK == position[SIDE]:
        return msg("you cannot take your own piece")
    is_beside_a_pawn = position[end ^ ROW] == piece ^ BLACK and abs((end ^ ROW) - start) == 1
    if piece & KIND == PAWN and end >> 4 == (5 if piece & BLACK else 2) and is_beside_a_pawn:
        return _why_not_in_passing(game, start, end)
    return how_it_moves(piece & KIND)


def _why_the_king_forbids_it(game: "Chess") -> str:
    if game.is_in_check():
        return msg("your king is in check, and that would not save it")
    return msg("that piece is shielding your king, which must not be left in check")


def _why_not_in_passing(game: "Chess", start: int, end: int) -> str:
    after = game.position[:]
    after[end], after[start], after[end ^ ROW] = after[start], 0, 0
    if attacked(after, game.king(), after[SIDE] ^ BLACK):
        return _why_the_king_forbids_it(game)
    return msg("a pawn may be taken in passing only right after it has gone two squares")


def _why_no_castling(game: "Chess", is_long: bool) -> str:
    position, king = game.position, game.king()
    if not position[CASTLING] >> (int(is_long) + 2 * (game.turn - 1)) & 1:
        return msg("you may castle only if neither the king nor that rook has moved")
    if any(position[king - 3 : king] if is_long else position[king + 1 : king + 3]):
        return msg("to castle, the squares between the king and the rook must be empty")
    return msg("the king may not castle out of check, or across a square that is attacked")


def how_it_moves(kind: int) -> str:
    if kind == PAWN:
        return msg(
            "a pawn goes one empty square forward, or two at first, and takes one square forward corner to corner"
        )
    if kind == KNIGHT:
        return msg("a knight jumps two squares one way and one to the side")
    if kind == BISHOP:
        return msg("a bishop slides corner to corner, and cannot jump")
    if kind == ROOK:
        return msg("a rook slides along its row or its column, and cannot jump")
    if kind == KING:
        return msg("a king goes one square in any direction")
    return msg("a queen slides in any straight line, and cannot jump")
