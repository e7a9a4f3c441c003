"""Positions as FEN writes them."""

from pawrules import BadOption
from pawrules.games.chess import HEAD_START, ODDS, POSITION
from pawrules.games.chess.board import (
    BLACK,
    CASTLING,
    KING,
    KINGS,
    NOWHERE,
    PASSANT,
    PAWN,
    ROOK,
    ROW,
    SIDE,
    SIZE,
    attacked,
)
from pawrules.games.chess.squares import LETTERS, name_of, square_named
from pawrules.options import whole_number
from pawrules.words import msg

_RIGHTS = "KQkq"
_CORNERS = (0x77, 0x70, 0x07, 0x00)  # of each right's rook


def _placed(placement: str) -> bytearray:
    position, rows = bytearray(SIZE), placement.split("/")
    for number in range(1, 9):
        rows = [row.replace(str(number), " " * number) for row in rows]
    if len(rows) != 8 or any(len(row) != 8 or row.strip(LETTERS) for row in rows):
        raise BadOption(POSITION.tag, msg("a position is eight rows of eight squares, with / between them"))
    signs = "".join(rows)
    for at, letter in enumerate(signs):
        position[at + (at & 56)] = LETTERS.index(letter)
    if signs.count("K") != 1 or signs.count("k") != 1:
        raise BadOption(POSITION.tag, msg("each side needs one king"))
    if "p" in (rows[0] + rows[7]).lower():
        raise BadOption(POSITION.tag, msg("a pawn cannot stand on the first or the last row"))
    if max(sum([signs.count(letter) for letter in side]) for side in LETTERS.split()) > 16:
        raise BadOption(POSITION.tag, msg("a side has at most sixteen pieces"))
    for side, letter in enumerate("Kk"):
        position[KINGS + side] = signs.index(letter) + (signs.index(letter) & 56)
    return position


def _may_have_passed(position: bytearray, over: int) -> bool:
    """Whether the last move can have been a pawn's two squares, over this one."""
    side, end = position[SIDE], over ^ ROW
    start = 2 * over - end
    if over >> 4 != (5 if side else 2) or position[end] != PAWN + BLACK - side or position[over] or position[start]:
        return False
    before = position[:]
    before[start], before[end] = before[end], 0
    return not attacked(before, before[KINGS + (1 if side else 0)], side ^ BLACK)


def read(text: str) -> tuple[bytearray, int, int]:
    """
    The position, the plies since a capture or a pawn's move, and the move's number. The later fields may be left
    out. A right to castle or to take in passing is dropped if the pieces do not stand for it.
    """
    fields = text.split()
    placement, turn, rights, passed, quiet, number = (fields + ["", "w", "-", "-", "0", "1"][len(fields) :])[:6]
    position = _placed(placement)
    if turn.lower() not in ("w", "b") or len(fields) > 6:
        raise BadOption(POSITION.tag, msg("after the rows come w or b, the castling rights, a square and two numbers"))
    if rights.strip(_RIGHTS + "-"):
        raise BadOption(POSITION.tag, msg("castling rights are some of KQkq. Pawboard does not play Chess960"))
    position[SIDE] = side = BLACK if turn.lower() == "b" else 0
    for bit, corner in enumerate(_CORNERS):
        owner = BLACK if bit > 1 else 0
        if _RIGHTS[bit] in rights and position[corner] == ROOK + owner and position[corner & 0x70 | 4] == KING + owner:
            position[CASTLING] |= 1 << bit
    over = square_named(passed.lower())
    if over < 0 and passed != "-":
        raise BadOption(POSITION.tag, msg('"{word}" is not a square', word=passed[:20]))
    position[PASSANT] = over if _may_have_passed(position, over) else NOWHERE
    if attacked(position, position[KINGS + (0 if side else 1)], side):
        raise BadOption(POSITION.tag, msg("the side that is not to move is in check"))
    return position, whole_number(POSITION.tag, quiet, 0, 9999), max(1, whole_number(POSITION.tag, number, 0, 9999))


def placement_of(position: bytearray) -> str:
    rows = "/".join(["".join([LETTERS[piece] for piece in position[at : at + 8]]) for at in range(0, SIZE, ROW)])
    for number in range(8, 0, -1):
        rows = rows.replace(" " * number, str(number))
    return rows


def write(position: bytearray, quiet: int, number: int) -> str:
    rights = "".join([letter for bit, letter in enumerate(_RIGHTS) if position[CASTLING] >> bit & 1]) or "-"
    passed = "-" if position[PASSANT] == NOWHERE else name_of(position[PASSANT])
    return f"{placement_of(position)} {'b' if position[SIDE] else 'w'} {rights} {passed} {quiet} {number}"


def first_position(tags: dict[str, str]) -> str:
    """The one that is given, as it stands. Otherwise the usual one, less any odds."""
    (ahead, step), text = HEAD_START.lead(tags), POSITION.read(tags)
    if not step or text != POSITION.default:
        return text
    position = read(text)[0]
    for letter in ODDS[step - 1]:
        row = int(letter.islower()) if ahead == 1 else 7 - int(letter.islower())
        position[row * ROW + ord(letter.lower()) - ord("a")] = 0
    return write(position, 0, 1)
