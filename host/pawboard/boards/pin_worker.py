"""
Works real pins from a thread of its own, so that the game and the page go on however slow the pins are.
Through U2IF a frame takes 100 ms, and each pin a trip over USB. The firmware sees only the latest levels.
"""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial

from pawdevice.drivers.hall import HallChain
from pawdevice.drivers.matrix import SETTLE_US, Matrix
from pawdevice.store.settings import Settings
from pawrules import grid

Level = Callable[[], int]
Output = Callable[[int], object]
PAUSE_S = 0.002
LISTENING = 2  # after a frame, the buttons get this many times as long before the next


class PinWorker:
    """Hold `bus` to use the same hardware from another thread."""

    def __init__(self, send_frame: Callable[[bytes], None], set_note: Callable[[int], None]) -> None:
        self.bus = threading.Lock()
        self.frame: bytes | None = None  # the latest, until it has been sent
        self.hertz = 0
        self._send_frame = send_frame
        self._set_note = set_note
        self._sounding = 0
        self._next_frame_at = 0.0
        self._watched: list[Callable[[], object]] = []
        self._rows: deque[Callable[[], None]] = deque()
        self._levels: dict[object, int] = {}
        self._selected_row = -1
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="pins", daemon=True)

    def watch(self, job: Callable[[], object]) -> None:
        """Do this as often as the pins allow."""
        job()
        self._watched.append(job)

    def cached(self, pin: Level) -> Level:
        """A pin's level, as it was last read."""
        self.watch(lambda: self._levels.update({pin: pin()}))
        return lambda: self._levels[pin]

    def matrix(self, rows: list[Output], columns: list[Level]) -> Matrix:
        """A matrix that is read a row at a time, between looks at the buttons."""

        def read_row(row: int) -> None:
            rows[row](0)
            time.sleep(SETTLE_US / 1e6)
            self._levels.update({(row, column): level() for column, level in enumerate(columns)})
            rows[row](1)

        def select(row: int, level: int) -> None:
            self._selected_row = -1 if level else row

        def column_level(column: int) -> int:
            return self._levels.get((self._selected_row, column), 1)

        lines = range(grid.SIDE)
        self._rows = deque(partial(read_row, row) for row in lines)
        for read in self._rows:
            read()
        return Matrix([partial(select, row) for row in lines], [partial(column_level, column) for column in lines])

    def hall_chain(self, load: Output, clock: Output, data: Level, settings: Settings) -> HallChain:
        """The same for the Hall switches: the real chain is read a register at a time, and a copy of it answers."""
        latest, shifting = [1] * grid.CELLS, deque[int]()

        def read_register(first: int) -> None:
            if not first:
                load(0)
                load(1)
            for bit in range(first, first + 8):
                latest[bit] = data()
                clock(1)
                clock(0)

        def load_copy(level: int) -> None:
            shifting.clear()
            shifting.extend(latest)

        self._rows = deque(partial(read_register, first) for first in range(0, grid.CELLS, 8))
        for read in self._rows:
            read()
        return HallChain(load_copy, lambda level: level and shifting.popleft(), lambda: shifting[0], settings)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _run(self) -> None:
        last_error = ""
        while not self._stopping.wait(PAUSE_S):
            try:
                with self.bus:
                    self._round()
            except (OSError, RuntimeError) as error:  # a part that comes loose must not stop the game
                if str(error) != last_error:
                    last_error = str(error)
                    print(f"pawboard: the pins failed, and will be tried again: {error}", file=sys.stderr)

    def _round(self) -> None:
        for job in self._watched:
            job()
        if self._rows:
            self._rows[0]()
            self._rows.rotate(-1)
        if self._sounding != self.hertz:
            self._sounding = self.hertz
            self._set_note(self._sounding)
        began = time.monotonic()
        if self.frame is not None and began >= self._next_frame_at:
            frame = self.frame
            self._send_frame(frame)
            self.frame = None if self.frame is frame else self.frame
            self._next_frame_at = time.monotonic() + LISTENING * (time.monotonic() - began)
