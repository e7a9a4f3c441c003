"""The self-test. It needs only the popper."""

from pawdevice.table import stages
from pawdevice.ui import pictures
from pawdevice.ui.controls import BACK, HOLD, NEXT, PREVIOUS, PUSH, TAP
from pawdevice.ui.frames import light_of
from pawdevice.ui.inks import BLUE, CHOICE, DOME, GREEN, LIGHTS, PICTURE, PIECE, RED, STYLE, WHITE
from pawdevice.ui.menus import store
from pawdevice.ui.questions import Question
from pawrules import grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.table import Table
    from pawdevice.ui.questions import Effect

_LETTER_F = ".#####.. .#...... .####... .#...... .#...... .#......"
_NOTE = "....##.. ....#.#. ....#... ....#... ..###... ..###..."
_STEPS = (
    "1 A light walks the whole strip.",
    "2 All lights are red.",
    "3 All lights are green.",
    "4 All lights are blue.",
    "5 An F stands upright.",
    "6 The dome is red, green, blue.",
    "7 Press previous, next, back. Or turn the knob left, right, and push it.",
    "8 Try every square's switch.",
    "9 The buzzer plays, the display shows this.",
)
_BUTTONS = {PREVIOUS: 25, NEXT: 27, BACK: 30, PUSH: 30}
BRIGHT = CHOICE & STYLE
_WALK_MS = 180


class SelfTest(Question):
    def __init__(self, table: "Table") -> None:
        super().__init__(stages.TEST, _STEPS[0])
        self._table = table
        self._step = self._ms = 0
        self._heard: set[int] = set()
        self._walk = sorted(range(LIGHTS), key=lambda cell: light_of(cell, table.settings))

    def label(self) -> str:
        return "Tap: next. Hold: calibrate."

    def tick(self, elapsed: int) -> bool:
        self._ms = (self._ms + elapsed) % (_WALK_MS * LIGHTS)
        return not self._step and self._ms % _WALK_MS < elapsed

    def paint(self, cells: bytearray, beat: int) -> None:
        step, hands = self._step, self._table.sensing and self._table.sensing.hands
        cells[:] = pictures.draw({4: _LETTER_F, 8: _NOTE}.get(step, ""), WHITE)
        if step == 0:
            cells[self._walk[self._ms // _WALK_MS]] = WHITE | BRIGHT
        elif step < 4:
            cells[:] = bytes(((RED, GREEN, BLUE)[step - 1] | PICTURE,)) * LIGHTS
        elif step == 5:
            cells[DOME:] = bytes((RED | BRIGHT, GREEN | BRIGHT, BLUE | BRIGHT))
        elif step == 6:
            for cell in _BUTTONS.values():
                cells[cell] = GREEN | BRIGHT if cell in self._heard else RED | PICTURE
        elif step == 7:
            for cell in range(grid.CELLS):
                cells[cell] = GREEN | BRIGHT if (hands.seen[cell] if hands else cell in self._heard) else BLUE | PIECE

    def key(self, cell: int) -> "Effect | None":
        self._heard.add(cell)
        return None

    def press(self, press: str, tap_confirms: bool) -> "Effect | None":
        if press == HOLD:
            return self._calibrate
        if press in _BUTTONS:
            self._heard.add(_BUTTONS[press])
        return self._next if press == TAP else None

    def _calibrate(self) -> None:
        from pawdevice.ui.calibration import Calibration  # seldom needed, so it stays off the heap

        self._table.open_menu(Calibration(self._table))

    def _next(self) -> None:
        table = self._table
        if self._step == 6 and not table.settings["knob"] and all(cell in self._heard for cell in _BUTTONS.values()):
            store(table, {"buttons": "on"})
        self._step += 1
        self._heard = set()
        if self._step == len(_STEPS):
            return table.close_menu()
        self.prompt = _STEPS[self._step]
        table.referee.tune = "win" if self._step == 8 else table.referee.tune
        return table.open_menu(self)
