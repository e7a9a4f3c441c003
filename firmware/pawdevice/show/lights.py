"""What the lights show in each of the table's modes, as a code for each light."""

import sys

from pawdevice.table import mode, stages
from pawdevice.table.questions import Cards, Pop
from pawdevice.ui import legend
from pawdevice.ui.inks import (
    FOCUS,
    IN_THE_DOME,
    INK,
    KING,
    LAST_MOVE,
    LIGHTS,
    PUT,
    RED,
    SEATS,
    TAKE_OFF,
    TURN,
    WHY_NOT,
    WORD,
    needs_hand,
)
from pawrules import grid

if sys.implementation.name != "micropython":
    from pawrules.viper import micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.table.picture import Picture
    from pawdevice.table.questions import Question
    from pawdevice.views.view import Marks

_LAST_RESTING = KING | INK  # the styles of a piece and a king are the lowest two, and a piece's is 0
_TAKE_OFF, _WHY_NOT = bytes((TAKE_OFF,)), bytes((WHY_NOT,))  # MicroPython looks only for bytes in a bytearray


def paint(picture: "Picture", menu_coming: int = 0) -> bytearray:
    """Return each light's code. As a long press nears the menu, `menu_coming` lights of the menu's row come on."""
    if picture.mode in mode.WITHOUT_PLAY:
        cells = bytearray(LIGHTS)
        _paint_question(picture.question, picture, cells)
    else:
        cells = picture.acted_out.cells if picture.mode == mode.SHOW else _game(picture)
        if picture.view.manifest.colours:
            in_seats_inks(cells, picture.view.inks)
    _make_way_for_red(cells)
    return _menu_coming(cells, legend.BOTTOM[:menu_coming], picture) if menu_coming else cells


def _paint_question(question: "Question", picture: "Picture", cells: bytearray) -> None:
    """Add the question to the lights. With a display, only what concerns squares is shown on the squares."""
    if (picture.uses_frame and not picture.board) or not isinstance(question, (Cards, Pop)):
        question.paint(cells, picture.beat)
    elif isinstance(question, Pop) and question.stage != stages.HAND:
        cells[-IN_THE_DOME:] = bytes((FOCUS,)) * IN_THE_DOME
    elif isinstance(question, Cards) and not picture.has_display:  # with no frame, the first squares stand for them
        for at in range(min(len(question.options), len(cells) - IN_THE_DOME)):
            cells[at] = FOCUS if at == question.focus else WORD


def _make_way_for_red(cells: bytearray) -> None:
    """Colour-blind eyes find red dim. So kings stop shimmering beside it, and for a refusal resting lights go out."""
    refusing = _WHY_NOT in cells
    if refusing or _TAKE_OFF in cells:
        _calm(cells, 0 if refusing else INK)


@micropython.viper
def _calm(given: object, kept: int) -> object:
    """Keep only some bits of each resting piece's code."""
    cells = ptr8(given)
    for cell in range(int(len(given)) - int(IN_THE_DOME)):  # type: ignore[arg-type]
        if cells[cell] <= int(_LAST_RESTING):
            cells[cell] = cells[cell] & kept
    return given


@micropython.viper
def in_seats_inks(given: object, by_seat: object) -> object:
    """Put the inks that a game has chosen for its seats in place of the seats' numbers."""
    cells = ptr8(given)
    inks = ptr8(by_seat)
    for cell in range(int(len(given))):  # type: ignore[arg-type]
        seat = cells[cell] & int(INK)
        if seat <= int(SEATS):
            cells[cell] = cells[cell] - seat + inks[seat]
    return given


def together(picture: "Picture") -> "list[bytearray]":
    """The pictures that a finer grid can show at once."""
    question: Question = picture.question
    return question.together(picture.beat) if picture.mode == mode.MENU and picture.uses_frame else []


def _menu_coming(cells: bytearray, row: "Sequence[int]", picture: "Picture") -> bytearray:
    """Show that the menu is about to open. The focus stays lit, because letting go would still take it."""
    warning = bytearray([code if code == FOCUS else 0 for code in cells])
    for cell in range(min(len(row), len(cells))) if picture.board else row:
        warning[cell] = warning[cell] or WORD
    return warning


def _game(picture: "Picture") -> bytearray:
    view, pieces, beat = picture.view, picture.pieces, picture.beat
    ending = view.final_picture() if picture.stage == stages.OVER and not view.has_display else None
    cells: bytearray = ending or view.paint(beat)
    refusing = any(code == WHY_NOT for _, code in picture.pointed_out)  # then nothing else may blink
    for cell, code in () if ending else _marks(picture):
        cells[cell] = LAST_MOVE if refusing else code
    if picture.stage == stages.HAND:  # an alarm waits until the move that causes it has been made
        for cell in view.alarms():
            cells[cell] = 0
    if picture.mode == mode.PLAY:
        for cell in pieces.wrong:
            if not needs_hand(cells[cell]):  # a lifted piece's light goes out
                cells[cell] = 0
        _paint_question(picture.question, picture, cells)
    if pieces.offer:
        _paint_question(pieces.offer, picture, cells)
    for cell, code in picture.pointed_out:
        if cells[cell] != FOCUS or beat % 2 == 0:  # the two take turns
            cells[cell] = code
    if not picture.is_saving and beat % 4 == 3:
        for cell in (0, len(picture.board) - 1) if picture.board else grid.CORNERS:
            cells[cell] = RED | TURN
    return cells


def _marks(picture: "Picture") -> "Marks":
    """What a hand must do: put the pieces right, set them up, or follow the last move."""
    if picture.mode == mode.FIX:
        belongs = dict(picture.view.pieces())
        return [(cell, belongs[cell] & INK | PUT if cell in belongs else TAKE_OFF) for cell in picture.pieces.wrong]
    marks: Marks = picture.view.changes([]) if picture.stage == stages.SETUP else picture.marks
    return marks
