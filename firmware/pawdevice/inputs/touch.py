"""A touch sheet over the board: what a press on a square or on a printed key means."""

from pawdevice.drivers.touch_map import TENTHS, TouchMap
from pawdevice.drivers.touch_presses import A_HAND, IN_DOUBT, LANDING, TouchPresses
from pawdevice.inputs.control import Control
from pawdevice.table import intents, mode, stages
from pawdevice.table.intents import CHOOSES, HEARD, MOVES_FOCUS, PRESSES_SQUARES, REFUSE, SQUARE, Intent
from pawdevice.table.questions import Cards, Squares
from pawdevice.ui import touch_keys
from pawdevice.ui.inks import CROWN, MOVE_FROM, PUT, STYLE
from pawrules import grid
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.drivers.touch import Sample, Sheet
    from pawdevice.store.settings import Settings
    from pawdevice.table.picture import Picture

_BORDER = 6  # tenths of a millimetre. A press so near a square's edge might be meant for the next one
_FOCUS_KEYS = {touch_keys.UP: intents.PREVIOUS, touch_keys.DOWN: intents.NEXT, touch_keys.OK: intents.CONFIRM}
_GAME_KEYS = {
    touch_keys.UNDO: intents.UNDO,
    touch_keys.HINT: intents.HINT,
    touch_keys.MENU: intents.MENU,
    touch_keys.NEW_GAME: intents.NEW_GAME,
}


def cell_at(x: int, y: int) -> int | None:
    """The cell at a place in tenths of a millimetre. There is none off the board, or on a line between squares."""
    column, across = divmod(x, TENTHS)
    row, down = divmod(y, TENTHS)
    is_on_the_board = 0 <= row < grid.SIDE and 0 <= column < grid.SIDE
    is_clear = _BORDER <= across < TENTHS - _BORDER and _BORDER <= down < TENTHS - _BORDER
    return grid.cell(row, column) if is_on_the_board and is_clear else None


class TouchSheet(Control):
    """`map` is None until the sheet has been calibrated. While the sheet does not work, the popper plays alone."""

    reads_the_grid = True

    def __init__(self, sheet: "Sheet", settings: "Settings") -> None:
        self.sheet = sheet
        self.presses = TouchPresses(sheet)
        self.map: TouchMap | None = None
        self._settings = settings
        self._settings_version = -1
        self._was_leaned_on = False
        self._path_length = 0  # how many squares had been chosen before the last press
        self._pressed: list[int] = []  # the marked squares that a hand has pressed since the last action
        self._follow_settings()
        self._was_working = bool(self.map)  # so that a fault at power-on is told
        self._trust()
        if not self.map and len(sheet.unconnected) < 4:
            self.first_menu = "calibrate_touch"

    def is_working(self) -> bool:
        return bool(self.map and self.sheet.layers)

    def _trust(self) -> None:
        self.can = PRESSES_SQUARES | MOVES_FOCUS | CHOOSES if self.is_working() else 0

    def distrust(self) -> None:
        self.can &= PRESSES_SQUARES

    def recall(self, memory: int) -> None:
        self.can &= memory

    def _follow_settings(self) -> None:
        self._settings_version, self.map = self._settings.version, None
        numbers = self._settings["touch_map"]
        if numbers and TouchMap(numbers).is_sound:
            self.map, self.presses.lightest = TouchMap(numbers), numbers[-1]

    def follow(self, picture: "Picture") -> "Sequence[Intent]":
        self._pressed = []
        return ()

    def poll(self, elapsed: int, picture: "Picture") -> "Sequence[Intent]":
        if self._settings_version != self._settings.version:
            self._follow_settings()
        was_in_doubt = self.presses.state == IN_DOUBT
        press = self.presses.poll(elapsed)
        self.is_urgent = self.presses.is_urgent()
        if was_in_doubt and self.presses.state in (LANDING, A_HAND):
            return (Intent(intents.WITHDRAW, self._path_length),)
        if press:
            return (Intent(intents.WAKE),) if picture.is_dark else self._take(press, picture)
        if self._was_working != self.is_working():
            self._was_working = self.is_working()
            self._trust()
            if self.map and not self._was_working:
                why = msg("the touch sheet has a loose wire. Tap the popper to look, and hold it to take")
                return (Intent(REFUSE, why),)
        if self._was_leaned_on != self.presses.is_leaned_on():
            self._was_leaned_on = not self._was_leaned_on
            if self._was_leaned_on and not picture.is_dark:
                return (Intent(REFUSE, msg("press one place firmly, with no hand resting on the board")),)
        return ()

    def _take(self, press: "Sample", picture: "Picture") -> "Sequence[Intent]":
        question = picture.question
        self._path_length = len(question.path) if isinstance(question, Squares) else 0
        if question.wants_places:
            return (Intent(intents.READING, press),)
        if not self.map:
            return ()
        self._trust()
        x, y = self.map.place(press.first, press.second)
        cell, key = cell_at(x, y), touch_keys.key_at(x // 10, y // 10)
        if cell is not None:
            return self._press_square(cell, picture)
        return (Intent(_meaning_of(key, picture)),) if key else ()

    def _press_square(self, cell: int, picture: "Picture") -> "Sequence[Intent]":
        question, in_a_menu, marks = picture.question, picture.mode == mode.MENU, dict(picture.marks)
        if isinstance(question, Cards) and not picture.uses_frame and (in_a_menu or cell not in marks):
            return (Intent(REFUSE, msg("choose with the keys beside the board")),)
        if in_a_menu:
            return (Intent(SQUARE, cell),)
        if picture.stage == stages.HAND:
            return (self._confirm_a_move(cell, marks),)
        if self._is_only_carrying(cell, marks, picture):
            self._pressed.append(cell)
            return (Intent(HEARD),)
        if isinstance(question, Squares) and not question.path and cell not in question.options:
            return _straight_to(cell, question)
        if isinstance(question, Squares) or picture.uses_frame:
            return (Intent(SQUARE, cell),)
        return (Intent(intents.WRONG_SQUARE, cell),) if picture.stage == stages.ROLL else ()

    def _landings(self, marks: dict[int, int]) -> list[int]:
        """The squares on which a hand has yet to put a piece down."""
        landings = [cell for cell, code in marks.items() if code & STYLE == PUT or code == CROWN]
        return [cell for cell in landings if cell not in self._pressed]

    def _confirm_a_move(self, cell: int, marks: dict[int, int]) -> Intent:
        """The computer's move has been made when each of its landings has been pressed."""
        if cell not in marks:
            return Intent(REFUSE, msg("first move the pieces as the lights show"))
        self._pressed.append(cell)
        return Intent(intents.HURRY if self._landings(marks) else intents.POP)

    def _is_only_carrying(self, cell: int, marks: dict[int, int], picture: "Picture") -> bool:
        """
        Whether a press is no choice, but a hand that picks a piece up or puts one down as the lights have asked.
        A square that could be either counts as a choice, unless that piece was picked up just before.
        """
        question = picture.question
        if self._pressed and marks.get(self._pressed[-1]) == MOVE_FROM and cell in self._landings(marks):
            return True
        if not isinstance(question, Squares):
            return cell in marks and not picture.uses_frame
        if question.path or any(cell in path for path, _ in question.moves):
            return False
        if cell in marks or len(question.moves[0][0]) > 1:
            return cell in marks
        return any(carry.start == cell for carry in picture.view.carries(question.moves))


def _meaning_of(key: str, picture: "Picture") -> str:
    """The kind of intent for a printed key. Its Back never takes a move back."""
    question = picture.question
    if key == touch_keys.BACK:
        goes_back = question.path if isinstance(question, Squares) else picture.mode == mode.MENU or question.takes_back
        return intents.BACK if goes_back else HEARD
    if key in _FOCUS_KEYS:
        return _FOCUS_KEYS[key]
    return HEARD if question.stage == mode.TEST else _GAME_KEYS[key]


def _straight_to(cell: int, question: Squares) -> "Sequence[Intent]":
    """Where only one piece can reach a square, that piece need not be pressed first."""
    pieces = list({path[0] for path, _ in question.moves if cell in path[1:2] or cell == path[-1]})
    if len(pieces) > 1:
        return (Intent(REFUSE, msg("more than one piece can go there, so press the piece first"), pieces),)
    return [Intent(SQUARE, each) for each in pieces + [cell]]
