"""Works out how the lights are wired, from what a builder sees. It needs only the popper."""

from pawdevice.table import stages
from pawdevice.ui.controls import HOLD, TAP
from pawdevice.ui.frames import LONGEST_FRAME
from pawdevice.ui.menus import store
from pawdevice.ui.questions import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.table import Table
    from pawdevice.ui.questions import Effect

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
        return table.go_to("self_test")
