"""A knob that moves the focus. Pushing it confirms, and holding it down opens the menu."""

from pawdevice.drivers.buttons import KNOB_BUTTON, Button
from pawdevice.inputs.buttons import intents_of
from pawdevice.inputs.control import Control
from pawdevice.table.intents import HAS_CONFIRM, MOVES_FOCUS, NEXT, PREVIOUS, Intent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from pawdevice.drivers import knob
    from pawdevice.table.picture import Picture

_WORKING = MOVES_FOCUS | HAS_CONFIRM


class Knob(Control):
    can = _WORKING

    def __init__(self, clicks: "knob.Knob", push: "Callable[[], int] | None") -> None:
        self._clicks = clicks
        self._push = Button(push, KNOB_BUTTON) if push else None

    def poll(self, elapsed: int, picture: "Picture") -> "Sequence[Intent]":
        if self._push and (pushed := intents_of(self._push, elapsed, picture)):
            return pushed
        click = self._clicks.poll()
        if not click:
            return ()
        self.can = _WORKING
        return (Intent(NEXT if click > 0 else PREVIOUS),)

    def distrust(self) -> None:
        self.can = 0
