"""All of a board's controls together. This is the one way in to the table."""

from pawdevice.inputs.buttons import Buttons
from pawdevice.inputs.popper import Popper
from pawrules.catalogue import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.drivers.parts import Parts
    from pawdevice.inputs.control import Control
    from pawdevice.inputs.sensors import Sensors
    from pawdevice.inputs.touch import TouchSheet
    from pawdevice.table.intents import Intent
    from pawdevice.table.table import Table


class Controls:
    """A control's code is loaded only if its part is fitted. `others` are controls from outside Pawboard."""

    def __init__(self, table: "Table", parts: "Parts", others: "Sequence[Control]" = ()) -> None:
        settings = parts.settings
        popper, previous, following, back, push = parts.buttons
        assert popper
        self.popper = Popper(popper, settings)
        self.sheet: TouchSheet | None = None
        self.sensors: Sensors | None = None
        squares: Control | None = None
        if parts.touch:
            squares = self.sheet = load("pawdevice.inputs.touch:TouchSheet")(parts.touch, settings)
        elif parts.matrix and settings["matrix"] == "keys":
            squares = load("pawdevice.inputs.keys:Keys")(parts.matrix)
        elif parts.matrix:
            squares = self.sensors = load("pawdevice.inputs.sensors:Sensors")(parts.matrix, settings)
        knob = load("pawdevice.inputs.knob:Knob")(parts.knob, push) if parts.knob else None
        self.buttons = Buttons(previous, following, back, settings)
        guarded = [load("pawdevice.inputs.guarded:Guarded")(control) for control in others]
        fitted = [squares, self.buttons, knob] + guarded + [self.popper]
        self.all: list[Control] = [control for control in fitted if control]
        self._table = table
        self._waited = [0] * len(self.all)  # the milliseconds since each was polled
        self._is_urgent = False  # one of those polled in this step is
        self._followed = -1  # the number of the question that they know
        self.tell_what_they_can_do()

    def poll(self, elapsed: int) -> bool:
        """While a callback is pending the controls wait, and are polled after it. Returns whether one is urgent."""
        self.follow()
        self._is_urgent = False
        for at in range(len(self.all)):
            self._waited[at] += elapsed
            self._poll_one(at)
        self.tell_what_they_can_do()
        return self._is_urgent

    def _poll_one(self, at: int) -> None:
        control = self.all[at]
        if self._rests(control):
            self._waited[at] = 0
        elif control.is_urgent or not (self._is_urgent or self._table.pending):
            if said := control.poll(self._waited[at], self._table.picture()):
                self._give_all(said)
            self._waited[at] = 0
            self._is_urgent = self._is_urgent or control.is_urgent

    def _rests(self, control: "Control") -> bool:
        return control.reads_the_grid and self._table.picture().board is not None

    def follow(self) -> None:
        """Tell each control if the game has been asked about afresh."""
        picture = self._table.picture()
        if self._followed != picture.question_number:
            self._followed = picture.question_number
            for at in range(len(self.all)):
                self._give_all(self.all[at].follow(picture))

    def _give_all(self, said: "Sequence[Intent]") -> None:
        for intent in said:
            self.give(intent)

    def give(self, intent: "Intent") -> None:
        """Pass an intent to the table. A host's come this way too."""
        self.tell_what_they_can_do()
        picture = self._table.picture()
        for control in self.all:
            intent = intent if self._rests(control) else control.hear(intent, picture)
        self._table.take(intent)

    def tell_what_they_can_do(self) -> None:
        can = 0
        for control in self.all:
            can |= 0 if self._rests(control) else control.can
        if can != self._table.can:
            self._table.use_controls(can)
