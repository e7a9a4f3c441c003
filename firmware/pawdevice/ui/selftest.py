"""The self-test, and the calibration that works out how the lights are wired. Both need only the popper."""

from pawdevice.table import stages
from pawdevice.ui import icons, pictures
from pawdevice.ui.controls import BACK, HOLD, NEXT, PREVIOUS, TAP
from pawdevice.ui.frames import LONGEST_FRAME, light_of
from pawdevice.ui.inks import BLUE, BRIGHT, DOME, FAINT, GREEN, HALF, LIGHTS, RED, WHITE
from pawdevice.ui.menus import store
from pawdevice.ui.questions import Question
from pawrules import grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.table import Table
    from pawdevice.ui.questions import Effect

_LETTER_F = ".#####.. .#...... .####... .#...... .#...... .#......"
_STEPS = (
    "1 A light walks the whole strip.",
    "2 All lights are red.",
    "3 All lights are green.",
    "4 All lights are blue.",
    "5 An F stands upright.",
    "6 The dome is red, green, blue.",
    "7 Press previous, next, back.",
    "8 Try every square's switch.",
    "9 The buzzer plays, the display shows this.",
)
_BUTTONS = {PREVIOUS: 25, NEXT: 27, BACK: 30}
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
        step, hands = self._step, self._table.hands
        cells[:] = pictures.draw({4: _LETTER_F, 8: icons.NOTE}.get(step, ""), WHITE)
        if step == 0:
            cells[self._walk[self._ms // _WALK_MS]] = WHITE | BRIGHT
        elif step < 4:
            cells[:] = bytes(((RED, GREEN, BLUE)[step - 1] | HALF,)) * LIGHTS
        elif step == 5:
            cells[DOME:] = bytes((RED | BRIGHT, GREEN | BRIGHT, BLUE | BRIGHT))
        elif step == 6:
            for cell in _BUTTONS.values():
                cells[cell] = GREEN | BRIGHT if cell in self._heard else RED | HALF
        elif step == 7:
            for cell in range(grid.CELLS):
                cells[cell] = GREEN | BRIGHT if (hands.seen[cell] if hands else cell in self._heard) else BLUE | FAINT

    def key(self, cell: int) -> "Effect | None":
        self._heard.add(cell)
        return None

    def press(self, press: str, tap_confirms: bool) -> "Effect | None":
        if press == HOLD:
            return lambda: self._table.open_menu(Calibration(self._table))
        if press in _BUTTONS:
            self._heard.add(_BUTTONS[press])
        return self._next if press == TAP else None

    def _next(self) -> None:
        table = self._table
        if self._step == 6 and all(cell in self._heard for cell in _BUTTONS.values()):
            store(table, {"buttons": "on"})
        self._step += 1
        self._heard = set()
        if self._step == len(_STEPS):
            return table.close_menu()
        self.prompt = _STEPS[self._step]
        table.referee.tune = "win" if self._step == 8 else table.referee.tune
        return table.open_menu(self)


_COLOURS = ("red", "green", "blue")
_CORNERS = ("top-left", "top-right", "bottom-right", "bottom-left")
_QUESTIONS = (
    ("1 Which colour is the light?", _COLOURS),
    ("2 And now?", _COLOURS),
    ("3 Is it white, or has it moved on?", ("moved on", "white")),
    ("4 Which corner is lit?", _CORNERS),
    ("5 How much of a side is lit?", ("all", "half")),
    ("6 Which way does that line run?", ("across", "up or down")),
    ("7 Are the two lights side by side?", ("yes", "no")),
    ("8 Is the dome lit?", ("no", "yes")),
)


class Calibration(Question):
    """An answer is that many taps, then a hold. The strip is driven byte by byte, as nothing is known of it yet."""

    def __init__(self, table: "Table") -> None:
        super().__init__(stages.TEST, "")
        self._table = table
        self._answers: list[int] = []
        self._ask()

    def _ask(self) -> None:
        step, answers = len(self._answers), self._answers
        text, words = _QUESTIONS[step]
        self.prompt = text + " " + ", ".join([f"{at + 1} {word}" for at, word in enumerate(words)])
        self._taps = 0
        self.raw = raw = bytearray(LONGEST_FRAME)
        if step < 3:
            raw[(0, 1, 3)[step]] = 80
            return
        width, line = 3 + answers[2], 8 * (answers[4] + 1) if step > 4 else 8
        for light in ((0,), range(8), range(8), (0, line), range(8 * line, 8 * line + 3))[step - 3]:
            raw[light * width : light * width + 3] = b"\x14\x14\x14"

    def label(self) -> str:
        words = _QUESTIONS[len(self._answers)][1]
        return f"{words[(self._taps - 1) % len(words)]}? Hold." if self._taps else "Tap the number."

    def press(self, press: str, tap_confirms: bool) -> "Effect | None":
        self._taps += press == TAP
        return self._answer if press == HOLD and self._taps else None

    def _answer(self) -> None:
        table, answers = self._table, self._answers
        answers.append((self._taps - 1) % len(_QUESTIONS[len(answers)][1]))
        table.referee.tune = "good"
        if len(answers) == 2 and answers[0] == answers[1]:
            table.refuse("those two colours must differ; start again")
            answers.clear()
        if len(answers) < len(_QUESTIONS):
            self._ask()
            return table.open_menu(self)
        first, second, white, corner, stride, down, apart, dome = answers
        table.referee.note = "Calibrated and saved."
        found = {
            "colour_order": "rgb"[first] + "rgb"[second] + "rgb"[3 - first - second] + "w" * white,
            "first_light": _CORNERS[corner],
            "stride": str(stride + 1),
            "direction": "columns" if down else "rows",
            "zigzag": "on" if apart else "off",
            "dome": "on" if dome else "off",
        }
        store(table, found)
        return table.open_menu(SelfTest(table))
