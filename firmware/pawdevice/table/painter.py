"""
What the table shows, as cells and as words. From the top: a menu, an animation's beat, the pieces that must be
put right, and the game with its question.
"""

from collections import namedtuple

from pawdevice.table import stages
from pawdevice.ui.inks import BEAT_MS, BLINK, HALF, INK, LIGHTS, RED, STYLE, TRACE, needs_hand
from pawrules import grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.table import Table
    from pawdevice.views.view import Marks

# The stage, the referee's last call, what is asked, the choice in focus, and the scores.
Words = namedtuple("Words", ("stage", "note", "prompt", "label", "scores"))
NO_WORDS = Words("", "", "", "", "")


def paint(table: "Table") -> bytearray:
    """A code for each light."""
    beat = table.ms // BEAT_MS
    if table.menu:
        cells = bytearray(LIGHTS)
        table.menu.paint(cells, beat)
        return cells
    if table.animation.beat:
        return table.animation.beat.cells
    referee = table.referee
    cells = referee.view.paint(beat, referee.stage not in (stages.CHOOSE, stages.THINK))
    for cell, code in _marks(table):
        if needs_hand(code) or cells[cell] & STYLE == TRACE or not cells[cell]:
            cells[cell] = code
    if not table.out_of_step():
        table.question.paint(cells, beat)
    for cell, code in table.pointed_out:
        cells[cell] = code
    if not referee.journal.saving and beat % 4 == 3:
        for cell in grid.CORNERS:
            cells[cell] = RED | HALF
    return cells


def _marks(table: "Table") -> "Marks":
    view = table.referee.view
    if table.hands and table.out_of_step():
        belongs = dict(view.pieces())
        return [(cell, belongs.get(cell, RED) & INK | BLINK) for cell in table.hands.wrong]
    if table.referee.stage == stages.SETUP:
        return view.changes([])
    return table.referee.marks


def words(table: "Table") -> Words:
    referee = table.referee
    note = referee.note if referee.journal.saving else referee.note + " Not saving: the flash is full."
    if referee.draft:
        return Words(stages.LOADING, note, "A game is being loaded.", "", "")
    if table.menu:
        return Words(table.menu.stage, note, table.menu.prompt, table.menu.label(), "")
    scores = referee.view.score_line()
    if table.animation.beat:
        return Words(stages.SHOW, table.animation.beat.words, "", "", scores)
    if table.out_of_step():
        prompt = "Clear the red squares, and put a piece on each of the others that blink."
        return Words(stages.FIX, note, prompt, "", scores)
    if table.hands and table.hands.placed():
        return Words(stages.CHOOSE, note, "Go on, or press the popper to stop here.", "", scores)
    return Words(referee.stage, note, table.question.prompt, table.question.label(), scores)
