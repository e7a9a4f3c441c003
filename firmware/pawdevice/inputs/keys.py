"""A key under each square."""

from pawdevice.inputs.control import Control
from pawdevice.table.intents import CHOOSES, MENU, NEEDS_FRAME, SQUARE, Intent
from pawdevice.ui.controls import LONG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.drivers.switches import Switches
    from pawdevice.table.picture import Picture

_WORKING = NEEDS_FRAME | CHOOSES


class Keys(Control):
    can = _WORKING
    reads_the_grid = True

    def __init__(self, switches: "Switches") -> None:
        self._switches = switches

    def poll(self, elapsed: int, picture: "Picture") -> "Sequence[Intent]":
        changes = self._switches.poll(elapsed)
        if not changes:
            return ()
        self.can = _WORKING
        return [Intent(SQUARE, cell) for cell, is_closed in changes if is_closed]

    def hear(self, intent: Intent, picture: "Picture") -> Intent:
        """Whoever opens the menu with the popper may have keys that have failed. The popper then plays alone."""
        if intent.kind == MENU and intent.value == LONG:
            self.can = NEEDS_FRAME
        return intent
