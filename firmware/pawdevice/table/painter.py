"""What the table shows in each of its modes, as a code for each light and as words."""

import sys
from collections import namedtuple

from pawdevice.table import mode, stages
from pawdevice.table.mode import mode_of
from pawdevice.table.questions import Cards, Pop
from pawdevice.ui import legend
from pawdevice.ui.inks import (
    BEAT_MS,
    DOME,
    FOCUS,
    INK,
    KING,
    LAST_MOVE,
    LIGHTS,
    RED,
    SEATS,
    TAKE_OFF,
    TURN,
    WHY_NOT,
    WORD,
    needs_hand,
)
from pawrules import grid
from pawrules.words import joined, msg

if sys.implementation.name != "micropython":
    from pawrules.viper import micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.questions import Question
    from pawdevice.table.table import Table
    from pawdevice.views.view import Marks

# The stage, the referee's last call, what is asked, the choice in focus, and the scores.
Words = namedtuple("Words", ("stage", "note", "prompt", "label", "scores"))
_LAST_RESTING = KING | INK  # the styles of a piece and a king are the lowest two, and a piece's is 0
NO_WORDS = Words("", "", "", "", "")
_TAKE_OFF, _WHY_NOT = bytes((TAKE_OFF,)), bytes((WHY_NOT,))  # MicroPython looks only for bytes in a bytearray


def paint(table: "Table", menu_coming: int = 0) -> bytearray:
    """A code for each light. As a long press nears the menu, so many lights of the menu's row come on."""
    beat = table.ms // BEAT_MS
    now = mode_of(table)
    if now in mode.WITHOUT_PLAY:
        cells = bytearray(LIGHTS)
        _paint_question(table, table.asking(), cells, beat)
    elif now == mode.SHOW:
        cells = table.animation.cells()
    else:
        cells = _game(table, now, beat)
    if now not in mode.WITHOUT_PLAY and table.referee.view.manifest.colours:
        in_seats_inks(cells, table.referee.view.inks)
    _make_way_for_red(cells)
    return _menu_coming(cells, menu_coming) if menu_coming else cells


def _paint_question(table: "Table", question: "Question", cells: bytearray, beat: int) -> None:
    """With a display, the squares show only what concerns squares. The dome then asks for the popper."""
    if table.uses_frame() or not isinstance(question, (Cards, Pop)):
        question.paint(cells, beat)
    elif isinstance(question, Pop) and question.stage != stages.HAND:
        cells[DOME:] = bytes((FOCUS,)) * (LIGHTS - DOME)


def _make_way_for_red(cells: bytearray) -> None:
    """Colour-blind eyes find red dim. So kings stop shimmering beside it, and for a refusal resting lights go out."""
    refusing = _WHY_NOT in cells
    if refusing or _TAKE_OFF in cells:
        _calm(cells, 0 if refusing else INK)


@micropython.viper
def _calm(given: object, kept: int) -> object:
    """Of each resting piece's code, keep only some bits."""
    cells = ptr8(given)
    for cell in range(int(DOME)):
        if cells[cell] <= int(_LAST_RESTING):
            cells[cell] = cells[cell] & kept
    return given


@micropython.viper
def in_seats_inks(given: object, by_seat: object) -> object:
    """For a game that has chosen its seats' colours."""
    cells = ptr8(given)
    inks = ptr8(by_seat)
    for cell in range(int(LIGHTS)):
        seat = cells[cell] & int(INK)
        if seat <= int(SEATS):
            cells[cell] = cells[cell] - seat + inks[seat]
    return given


def together(table: "Table") -> "list[bytearray]":
    """What a finer grid can show at once."""
    return table.menu.together(table.ms // BEAT_MS) if table.menu and table.uses_frame() else []


def _menu_coming(cells: bytearray, lights: int) -> bytearray:
    """Only the focus stays, as letting go would still take it."""
    warning = bytearray([code if code == FOCUS else 0 for code in cells])
    for cell in legend.BOTTOM[:lights]:
        warning[cell] = warning[cell] or WORD
    return warning


def _game(table: "Table", now: str, beat: int) -> bytearray:
    referee = table.referee
    is_over = referee.stage == stages.OVER and not table.has_display
    picture = referee.view.final_picture() if is_over else None
    cells = picture or referee.view.paint(beat)
    refusing = any(code == WHY_NOT for _, code in table.pointed_out)  # then nothing else may blink
    for cell, code in () if picture else _marks(table, now):
        cells[cell] = LAST_MOVE if refusing else code
    if referee.stage == stages.HAND:  # an alarm waits until the move that causes it has been made
        for cell in referee.view.alarms():
            cells[cell] = 0
    if now == mode.PLAY:
        for cell in table.sensing.hands.wrong if table.sensing else ():
            if not needs_hand(cells[cell]):  # a lifted piece's light goes out
                cells[cell] = 0
        _paint_question(table, table.question, cells, beat)
    if table.sensing and table.sensing.offer:
        _paint_question(table, table.sensing.offer, cells, beat)
    for cell, code in table.pointed_out:
        if cells[cell] != FOCUS or beat % 2 == 0:  # the two take turns
            cells[cell] = code
    if not referee.journal.saving and beat % 4 == 3:
        for cell in grid.CORNERS:
            cells[cell] = RED | TURN
    return cells


def _marks(table: "Table", now: str) -> "Marks":
    if table.sensing and now == mode.FIX:
        return table.sensing.repairs()
    if table.referee.stage == stages.SETUP:
        return table.referee.view.changes([])
    return table.referee.marks


def words(table: "Table") -> Words:
    """They are slow to make, and both the display and the link ask, so the table keeps the latest."""
    if table.worded[0] != table.version:
        table.worded = table.version, _words(table)
    return table.worded[1]


def _words(table: "Table") -> Words:
    referee, question, now = table.referee, table.asking(), mode_of(table)
    note = table.outbox.note
    if not referee.journal.saving:
        note = joined([note, msg("Not saving: the flash is full.")])
    if now in mode.WITHOUT_PLAY:
        return Words(question.stage, note, question.prompt, question.label(), "")
    scores = referee.view.score_line()
    if now == mode.SHOW:
        return Words(now, table.animation.words(), "", "", scores)
    if table.sensing and table.sensing.offer:
        return Words(now if now == mode.FIX else referee.stage, "", table.sensing.offer.prompt, "", scores)
    if table.sensing and now == mode.FIX:
        return Words(now, note, table.sensing.repair_words(), "", scores)
    if table.sensing and table.sensing.hands.may_be_a_knock():
        return Words(stages.CHOOSE, note, msg("If you took that piece, press the popper."), "", scores)
    if table.sensing and table.sensing.hands.awaits_popper():
        return Words(stages.CHOOSE, note, msg("Go on, or press the popper to stop here."), "", scores)
    return Words(referee.stage, note, question.prompt, question.label(), scores)
