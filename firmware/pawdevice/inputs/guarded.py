"""A control from outside Pawboard can fail in any way. That must not stop the game."""

from pawdevice.inputs.control import Control
from pawdevice.table.intents import REFUSE, Intent
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from pawdevice.table.picture import Picture


class Guarded(Control):
    """Wraps a control from outside. Its first error is shown, and switches it off until the next start."""

    def __init__(self, control: Control) -> None:
        self._control = control
        self._has_failed = False
        self._untold = ""  # its failure, until the next poll has reported it
        self.can, self.first_menu, self.reads_the_grid = control.can, control.first_menu, control.reads_the_grid

    def _call(self, method: "Callable[..., Any]", *given: object) -> "Any":
        """Returns None if the control has failed, now or before."""
        if self._has_failed:
            return None
        try:
            found = method(*given)
            self.can, self.is_urgent = self._control.can, self._control.is_urgent
            return found
        except Exception as error:
            self._has_failed, self.can, self.is_urgent = True, 0, False
            name, fault = type(self._control).__name__, repr(error)[:80]
            self._untold = msg("the control {name} failed, and is off ({fault})", name=name, fault=fault)
            return None

    def poll(self, elapsed: int, picture: "Picture") -> "Sequence[Intent]":
        found = self._call(lambda: tuple(self._control.poll(elapsed, picture)))
        failure, self._untold = self._untold, ""
        return (Intent(REFUSE, failure),) if failure else found or ()

    def follow(self, picture: "Picture") -> "Sequence[Intent]":
        return self._call(lambda: tuple(self._control.follow(picture))) or ()

    def hear(self, intent: Intent, picture: "Picture") -> Intent:
        return self._call(self._control.hear, intent, picture) or intent

    def distrust(self) -> None:
        self._call(self._control.distrust)

    def memory(self) -> "Any":
        return self._call(self._control.memory)

    def recall(self, memory: "Any") -> None:
        if memory is not None:
            self._call(self._control.recall, memory)
