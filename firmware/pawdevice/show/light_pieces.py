"""
Where the lights are the pieces, no other light may hide one, and no hand has anything to do.

A piece that may be chosen keeps its colour and grows brighter. The focus takes turns with the piece under it. In a
game with crowns, each side's kings have a colour of their own, and the lamps that say whose turn it is are
too faint to be taken for pieces.
"""

from pawdevice.table import mode
from pawdevice.table.questions import Squares
from pawdevice.ui.inks import CHOICE, CHOSEN, FOCUS, IN_THE_DOME, INK, KING, LAST_MOVE, STYLE, TURN, needs_hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.picture import Picture

_FAINT = LAST_MOVE & STYLE
KINGS_INKS = {1: 4, 2: 5}  # by seat: pink for green, and orange for yellow


def finish(cells: bytearray, picture: "Picture") -> None:
    if picture.mode not in (mode.PLAY, mode.SHOW):
        return
    view = picture.view
    at_rest = view.paint(picture.beat) if picture.mode == mode.PLAY else cells
    pieces = dict(view.pieces())
    for cell in range(len(cells) - IN_THE_DOME):
        code = cells[cell]
        if cell not in pieces or not at_rest[cell]:
            if picture.mode == mode.PLAY and needs_hand(code):
                cells[cell] = LAST_MOVE
            elif code & STYLE == CHOSEN and cell in _ends_ahead(picture):
                cells[cell] = CHOICE
            elif view.has_kings and code & STYLE == TURN:
                cells[cell] = code & INK | _FAINT
            continue
        seat = at_rest[cell] & INK
        is_king = view.has_kings and pieces[cell] & STYLE == KING
        ink = KINGS_INKS.get(seat, seat) if is_king else _ink_of(seat, picture)
        may_be_taken = code & STYLE == CHOSEN and cell in _ends_ahead(picture)
        if code == CHOICE or may_be_taken or (code == FOCUS and picture.beat % 3 == 2):
            cells[cell] = ink | CHOICE & STYLE
        elif picture.mode == mode.PLAY and (code == LAST_MOVE or needs_hand(code)):
            cells[cell] = ink | at_rest[cell] & STYLE
        elif is_king and code & INK == seat:
            cells[cell] = ink | code & STYLE


def _ends_ahead(picture: "Picture") -> list[int]:
    """The squares that a move could still reach. In a piece's colour, such a square would pass for a piece."""
    question = picture.question
    moves = question.moves if isinstance(question, Squares) else ()
    return [cell for path, _ in moves for cell in path[1:] if cell not in question.path]


def _ink_of(seat: int, picture: "Picture") -> int:
    inks = picture.view.inks
    return int(inks[seat]) if seat < len(inks) else seat
