"""A control from outside Pawboard can fail in any way. That must not stop the game."""

from pawdevice.inputs.control import Control
from pawdevice.table import intents
from pawdevice.table.intents import Intent
from pawrules import grid
from pawrules.words import Message, msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from pawdevice.table.picture import Picture

_WITHOUT_A_VALUE = (
    intents.CONFIRM,
    intents.LOOK,
    intents.NEXT,
    intents.PREVIOUS,
    intents.BACK,
    intents.MENU,
    intents.UNDO,
    intents.HINT,
    intents.NEW_GAME,
    intents.POP,
    intents.HURRY,
    intents.HEARD,
    intents.ARMED,
    intents.WAKE,
    intents.SCAN,
)
_WITH_A_CELL = (intents.SQUARE, intents.WRONG_SQUARE, intents.TURNED)


def _are_cells(cells: "Sequence[object]", picture: "Picture") -> bool:
    count = len(picture.board) if picture.board else grid.CELLS
    return all(isinstance(cell, int) and 0 <= cell < count for cell in cells)


def _has_a_fitting_value(intent: Intent, picture: "Picture") -> bool:
    kind, value = intent.kind, intent.value
    if kind in _WITH_A_CELL:
        return _are_cells((value,), picture)
    if kind == intents.MOVE:
        return isinstance(value, str)
    if kind == intents.REFUSE:
        return isinstance(value, (str, Message)) and _are_cells(intent.cells, picture)
    if kind == intents.WITHDRAW:
        return isinstance(value, int) and value >= 0
    if kind == intents.PIECES:
        return all(_are_cells(cells, picture) for cells in (value.wrong, value.path, value.blamed))
    return kind in _WITHOUT_A_VALUE


def _checked(intent: Intent, picture: "Picture") -> Intent:
    """Raises an error for what the table could not take."""
    if not isinstance(intent, Intent):
        raise TypeError(f"{intent!r} is no Intent")
    if not _has_a_fitting_value(intent, picture):
        raise ValueError(f"Intent({intent.kind!r}, {intent.value!r})")
    return intent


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
        found = self._call(lambda: [_checked(said, picture) for said in self._control.poll(elapsed, picture)])
        failure, self._untold = self._untold, ""
        return (Intent(intents.REFUSE, failure),) if failure else found or ()

    def follow(self, picture: "Picture") -> "Sequence[Intent]":
        return self._call(lambda: [_checked(said, picture) for said in self._control.follow(picture)]) or ()

    def hear(self, intent: Intent, picture: "Picture") -> Intent:
        heard = self._call(self._control.hear, intent, picture) or intent
        return intent if heard is intent else self._call(_checked, heard, picture) or intent

    def distrust(self) -> None:
        self._call(self._control.distrust)

    def memory(self) -> "Any":
        return self._call(self._control.memory)

    def recall(self, memory: "Any") -> None:
        if memory is not None:
            self._call(self._control.recall, memory)
