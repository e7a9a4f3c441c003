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
        self.can, self.first_menu = control.can, control.first_menu

    def _ask(self, method: "Callable[..., Sequence[Intent]]", *given: object) -> "Sequence[Intent]":
        if self._has_failed:
            return ()
        try:
            found = tuple(method(*given))
        except Exception as error:
            self._has_failed, self.can, self.is_urgent = True, 0, False
            name, fault = type(self._control).__name__, repr(error)[:80]
            return (Intent(REFUSE, msg("the control {name} failed, and is off ({fault})", name=name, fault=fault)),)
        self.can, self.is_urgent = self._control.can, self._control.is_urgent
        return found

    def poll(self, elapsed: int, picture: "Picture") -> "Sequence[Intent]":
        return self._ask(self._control.poll, elapsed, picture)

    def follow(self, picture: "Picture") -> "Sequence[Intent]":
        return self._ask(self._control.follow, picture)

    def hear(self, intent: Intent, picture: "Picture") -> Intent:
        heard = self._ask(lambda: (self._control.hear(intent, picture),))
        return heard[0] if heard else intent

    def distrust(self) -> None:
        self._control.distrust()

    def memory(self) -> "Any":
        return self._control.memory()

    def recall(self, memory: "Any") -> None:
        self._control.recall(memory)
