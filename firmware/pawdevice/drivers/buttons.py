"""Buttons, from bouncing contacts to presses. The first edge counts at once, and the bounce after it is ignored."""

from pawdevice.ui.controls import (
    ARM,
    BACK,
    BOUNCE_MS,
    HOLD,
    HOLD_MS,
    LONG,
    LONG_MS,
    MENU,
    MENU_MS,
    NEXT,
    PREVIOUS,
    PUSH,
    TAP,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

# The stages of a press on each kind of button.
POPPER = ((0, "", TAP), (HOLD_MS, ARM, HOLD), (LONG_MS, LONG, ""))
PREVIOUS_BUTTON = ((0, PREVIOUS, ""),)
NEXT_BUTTON = ((0, NEXT, ""),)
BACK_BUTTON = ((0, "", BACK), (MENU_MS, MENU, ""))
KNOB_BUTTON = ((0, "", PUSH), (MENU_MS, MENU, ""))


class Button:
    """
    `level` is low while it is pressed. Each of its `stages` has a number of milliseconds, the press that is given once
    it has been held so long, and the press that a release gives from then on.
    """

    def __init__(self, level: "Callable[[], int]", stages: "Sequence[tuple[int, str, str]]") -> None:
        self._level, self._stages = level, stages
        self.down = not level()
        self._stage = len(stages)  # a button that is down from the start, or stuck, gives nothing
        self._since = BOUNCE_MS
        self._on_release = ""

    def held_ms(self) -> int:
        """How long it has been down, from 1. It is 0 while it is up, and once it can give no more."""
        return self._since + 1 if self.down and self._on_release else 0

    def cancel(self) -> None:
        """This press gives nothing more."""
        self._stage, self._on_release = len(self._stages), ""

    def poll(self, elapsed: int) -> str:
        if self._since < 60000:
            self._since += elapsed
        if self._since >= BOUNCE_MS and self.down == bool(self._level()):
            self.down = not self.down
            self._since = self._stage = 0
            if not self.down:
                return self._on_release
        if self.down and self._stage < len(self._stages) and self._since >= self._stages[self._stage][0]:
            _, press, self._on_release = self._stages[self._stage]
            self._stage += 1
            return press
        return ""
