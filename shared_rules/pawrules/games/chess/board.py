"""
How the pieces move. The rules and the computer player share it. It is viper on a Pico, and plain Python elsewhere.

A position is 128 bytes: eight rows of sixteen, from a8. A square is its place among them. The right half of each row
is off the board, so a square is on it if `square & OFF` is 0. The rest of the state lies in the first row's right half.

A move is one number: start | end << 7, and for a promotion, (kind - KNIGHT) << 14.
"""

import sys

if sys.implementation.name != "micropython":
    from pawrules.viper import const, micropython, ptr8, ptr16

# A piece is its kind, plus BLACK for Black's.
PAWN = const(1)
KNIGHT = const(2)
BISHOP = const(3)
ROOK = const(4)
QUEEN = const(5)
KING = const(6)
KIND = const(7)
BLACK = const(8)

OFF = const(0x88)
ROW = const(16)
SIZE = const(128)
SIDE = const(8)  # 0 or BLACK: who is to move
CASTLING = const(9)  # a bit for each of White's short and long, then Black's
PASSANT = const(10)  # the square that a pawn has just passed over, or NOWHERE
KINGS = const(11)  # White's square, then Black's
NOWHERE = const(15)

_PROMOTED = const(0x8000)
_ZERO = const(64)  # steps are stored with this added
_STEPS = bytes([64 + step for step in (1, -1, 16, -16, 15, -15, 17, -17, 14, -14, 18, -18, 31, -31, 33, -33)])
_FIRST_STEP = bytes((0, 0, 8, 4, 0, 0, 0))  # by kind
_LAST_STEP = bytes((0, 0, 16, 8, 4, 8, 8))
_RIGHTS_KEPT = bytes((13, 15, 15, 15, 12, 15, 15, 14))  # by column, after a move from or to White's first row


@micropython.viper
def attacked(given: object, square: int, by: int) -> int:
    """1 if a piece of that side attacks the square."""
    position = ptr8(given)
    steps = ptr8(_STEPS)
    for way in range(16):
        step = steps[way] - _ZERO
        other = square + step
        if other & OFF:
            continue
        if way >= 8:
            if position[other] == KNIGHT + by:
                return 1
            continue
        piece = position[other] ^ by
        if piece == KING or (piece == PAWN and way >= 4 and (way & 1) << 3 == by):
            return 1
        while piece == by:  # the square is empty
            other += step
            if other & OFF:
                break
            piece = position[other] ^ by
        if piece == QUEEN or piece == ROOK - (way >> 2):
            return 1
    return 0


@micropython.viper
def _pawn_moves(given: object, room: object, at: int, square: int) -> int:
    position = ptr8(given)
    moves = ptr16(room)
    side = position[SIDE]
    forward = (side << 2) - ROW
    for end in range(square + forward - 1, square + forward + 2):
        if end & OFF:
            continue
        other = position[end]
        if end == square + forward:
            if other:
                continue
            if square >> 4 == 6 - 5 * (side >> 3) and not position[end + forward]:
                moves[at] = square | (end + forward) << 7
                at += 1
        elif end != position[PASSANT] and (other == 0 or other & BLACK == side):
            continue
        move = square | end << 7
        if end < ROW or end >= 7 * ROW:
            for kind in range(1, 4):
                moves[at] = move | (4 - kind) << 14
                at += 1
        moves[at] = move
        at += 1
    return at


@micropython.viper
def _castlings(given: object, room: object, at: int) -> int:
    """Whether the king would end in check is left to the caller, as for any move."""
    position = ptr8(given)
    moves = ptr16(room)
    side = position[SIDE]
    king = position[KINGS + (side >> 3)]
    for long in range(2):
        way = 1 - 2 * long
        if not position[CASTLING] >> (long + (side >> 2)) & 1:
            continue
        if position[king + way] or position[king + 2 * way] or (long and position[king - 3]):
            continue
        if int(attacked(given, king, side ^ BLACK)) + int(attacked(given, king + way, side ^ BLACK)) == 0:
            moves[at] = king | (king + 2 * way) << 7
            at += 1
    return at


@micropython.viper
def generate(given: object, room: object, at: int, with_quiet: int) -> int:
    """
    Write the moves into `room`, from `at` on, and return where they end. Some may leave the king in check. Unless
    `with_quiet`, only pawns' moves and captures are written. Those that do not fit are left out.
    """
    position = ptr8(given)
    moves = ptr16(room)
    steps = ptr8(_STEPS)
    first_step = ptr8(_FIRST_STEP)
    last_step = ptr8(_LAST_STEP)
    side = position[SIDE]
    full = int(len(room)) - 30  # type: ignore[arg-type]
    square = 0
    while square < SIZE and at < full:
        kind = position[square] ^ side
        if kind == PAWN:
            at = int(_pawn_moves(given, room, at, square))
        elif kind > PAWN and kind <= KING:
            for way in range(first_step[kind], last_step[kind]):
                step = steps[way] - _ZERO
                end = square + step
                while not end & OFF:
                    other = position[end]
                    if other and other & BLACK == side:
                        break
                    if other or with_quiet:
                        moves[at] = square | end << 7
                        at += 1
                    if other or kind < BISHOP or kind > QUEEN:
                        break
                    end += step
            if kind == KING and with_quiet and position[CASTLING]:
                at = int(_castlings(given, room, at))
        square = (square + 9) & 0xF7
    return at


@micropython.viper
def make(given: object, move: int) -> int:
    """Returns what `unmake` needs."""
    position = ptr8(given)
    start = move & 127
    end = move >> 7 & 127
    piece = position[start]
    passed = position[PASSANT]
    undo: int = position[end] | position[CASTLING] << 4 | passed << 8
    position[PASSANT] = NOWHERE
    if piece & KIND == PAWN:
        if end == passed:
            position[end ^ ROW] = 0
        elif start ^ end == 2 * ROW:
            position[PASSANT] = end ^ ROW
        elif end < ROW or end >= 7 * ROW:
            piece += 1 + (move >> 14)
            undo |= _PROMOTED
    elif piece & KIND == KING:
        position[KINGS + (piece >> 3)] = end
        if end - start == 2 or start - end == 2:
            corner = start + 3 if end > start else start - 4
            position[(start + end) >> 1] = position[corner]
            position[corner] = 0
    position[start] = 0
    position[end] = piece
    position[SIDE] = position[SIDE] ^ BLACK
    if position[CASTLING]:
        kept = ptr8(_RIGHTS_KEPT)
        square = start
        for _ in range(2):
            if square >= 7 * ROW:
                position[CASTLING] = position[CASTLING] & kept[square & 7]
            elif square < ROW:
                position[CASTLING] = position[CASTLING] & (kept[square] << 2 | 3)
            square = end
    return undo


@micropython.viper
def unmake(given: object, move: int, undo: int) -> int:
    position = ptr8(given)
    start = move & 127
    end = move >> 7 & 127
    side = position[SIDE] ^ BLACK
    piece = PAWN + side if undo & _PROMOTED else position[end]
    position[SIDE] = side
    position[start] = piece
    position[end] = undo & 15
    position[CASTLING] = undo >> 4 & 15
    position[PASSANT] = undo >> 8 & 127
    if piece & KIND == PAWN and end == position[PASSANT]:
        position[end ^ ROW] = piece ^ BLACK
    elif piece & KIND == KING:
        position[KINGS + (side >> 3)] = start
        if end - start == 2 or start - end == 2:
            position[(start + end) >> 1] = 0
            position[start + 3 if end > start else start - 4] = ROOK + side
    return 0


@micropython.viper
def legal_moves(given: object, room: object) -> int:
    """Write them at the start of `room`, and return how many there are."""
    position = ptr8(given)
    moves = ptr16(room)
    side = position[SIDE]
    king = position[KINGS + (side >> 3)]
    is_in_check = int(attacked(given, king, side ^ BLACK))
    count = 0
    for at in range(int(generate(given, room, 0, 1))):
        move = moves[at]
        down = (move >> 4 & 7) - (king >> 4)
        across = (move & 7) - (king & 7)
        may_be_pinned = down * across == 0 or down * down == across * across
        is_illegal = 0
        if is_in_check or may_be_pinned or move >> 7 == position[PASSANT]:
            undo = int(make(given, move))
            is_illegal = int(attacked(given, position[KINGS + (side >> 3)], side ^ BLACK))
            unmake(given, move, undo)
        if not is_illegal:
            moves[count] = move
            count += 1
    return count
