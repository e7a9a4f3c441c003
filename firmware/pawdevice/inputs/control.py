"""The interface of every kind of control."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pawdevice.table.intents import Intent
    from pawdevice.table.picture import Picture


class Control:
    """
    A control reads its part, looks at the table's picture, and returns intents. It never touches the table.
    A subclass needs only `poll`. table/intents.py lists what it can say, and table/picture.py what it can see.
    """

    can = 0  # what it can do just now, as the bits in table/intents.py
    is_urgent = False  # it must be polled again so soon that all else waits, even the callback of its last intent
    reads_the_grid = False  # it knows only the grid's cells, so it rests while a board of any shape is on show
    first_menu = ""  # the name of a menu that it needs at power-on

    def poll(self, elapsed: int, picture: "Picture") -> "Sequence[Intent]":
        """This runs at every step, `elapsed` milliseconds after the last. When idle it should allocate nothing."""
        raise NotImplementedError

    def follow(self, picture: "Picture") -> "Sequence[Intent]":
        """The game has been asked about afresh, as after an action or a menu."""
        return ()

    def hear(self, intent: "Intent", picture: "Picture") -> "Intent":
        """Every intent passes every control on its way to the table. A control may return another in its place."""
        return intent

    def distrust(self) -> None:
        """The self-test has heard nothing from it. Until it is heard again, the popper does its work."""

    def memory(self) -> "Any":
        """What it has learnt since power-on, as plain data. `recall` is given that after a fresh start."""
        return self.can

    def recall(self, memory: "Any") -> None:
        self.can = memory
