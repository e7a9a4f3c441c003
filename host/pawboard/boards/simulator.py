"""Simulated parts. They stand in at the pins, so the firmware above them is the very one that ships."""

import random
import time
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from pawboard.boards.hosted import HostedParts
from pawboard.errors import PawboardError
from pawdevice.drivers.knob import Knob
from pawdevice.drivers.matrix import Matrix
from pawdevice.ui import controls
from pawrules import grid

PARTS = ("dome", "buttons", "knob", "display", "buzzer", "keys", "reed")
_ON_OR_OFF, _MATRICES = PARTS[:-2], PARTS[-2:]
# A press: which button, and for how many milliseconds.
GESTURES = {
    "tap": (0, 60),
    "hold": (0, controls.HOLD_MS + 150),
    "menu": (0, controls.LONG_MS + 150),
    "previous": (1, 60),
    "next": (2, 60),
    "back": (3, 60),
    "push": (4, 60),
}
TURNS = {"left": -1, "right": 1}


class Switches:
    """The buttons, a knob and a matrix, wired as on the board: low means closed."""

    def __init__(self) -> None:
        self.pressed: set[int] = set()
        self.closed: frozenset[int] = frozenset()
        self.knob_edges = 0
        self._row = 0

    def buttons(self) -> list[Callable[[], int]]:
        return [partial(self._button, button) for button in range(5)]

    def matrix(self) -> Matrix:
        return Matrix(
            [partial(self._drive, row) for row in range(grid.SIDE)],
            [partial(self._column, at) for at in range(grid.SIDE)],
        )

    def _button(self, button: int) -> int:
        return button not in self.pressed

    def _drive(self, row: int, level: int) -> None:
        self._row = -grid.SIDE if level else row

    def _column(self, column: int) -> int:
        return grid.cell(self._row, column) not in self.closed


def _is_cell(word: str) -> bool:
    return word.isdecimal() and len(word) < 5 and int(word) < grid.CELLS


class Simulator(HostedParts):
    def __init__(self, folder: Path, fitted: Collection[str], seed: int | None = None, hands: bool = True) -> None:
        """Without `hands` nobody moves pieces, so the board does not wait for a set-up or a computer's move."""
        for part in fitted:
            if part not in PARTS:
                raise PawboardError(f'"{part}" is not one of {", ".join(PARTS)}')
        if "keys" in fitted and "reed" in fitted:
            raise PawboardError("the matrix is either keys or reed, not both")
        given = {part: "on" if part in fitted else "off" for part in _ON_OR_OFF}
        given["matrix"] = next((part for part in _MATRICES if part in fitted), "off")
        if "knob" in fitted and "buttons" in fitted:
            given |= {"knob_a_pin": "0", "knob_b_pin": "1", "knob_push_pin": "23"}
        super().__init__(folder, given | {"wait_for_hand": "on" if hands else "off"})
        self._random = random.Random(seed) if seed is not None else None
        self.switches = Switches()
        owners = ("popper", "buttons", "buttons", "buttons", "knob")
        self.buttons = [
            level if part in ("popper", *fitted) else None
            for part, level in zip(owners, self.switches.buttons(), strict=True)
        ]
        self.knob = Knob(lambda: self.switches.knob_edges, self.settings["knob_edges"]) if "knob" in fitted else None
        self.matrix = self.switches.matrix() if given["matrix"] != "off" else None

    def urandom(self, count: int) -> bytes:
        return self._random.randbytes(count) if self._random else super().urandom(count)

    def light(self, frame: bytearray) -> None:
        """There is no strip: the page draws the cells that the link reports."""

    def obey(self, line: str) -> None:
        """Be the hand at the board: a gesture, or key, put or lift and a cell."""
        verb, *cells = line.lower().split() or ["tap"]
        switches = self.switches
        if verb in GESTURES and not cells:
            button, ms = GESTURES[verb]
            switches.pressed.add(button)
            time.sleep(ms / 1000)
            switches.pressed.discard(button)
        elif verb in TURNS and not cells:
            switches.knob_edges += TURNS[verb] * self.settings["knob_edges"]
        elif verb in ("key", "put", "lift") and cells and all(map(_is_cell, cells)):
            touched = {int(cell) for cell in cells}
            if verb != "lift":
                switches.closed |= touched
                time.sleep(0.06)
            if verb != "put":
                switches.closed -= touched
        else:
            raise PawboardError(f"say {', '.join([*GESTURES, *TURNS])}, or key, put or lift with cells from 0 to 63")
        time.sleep(0.06)
