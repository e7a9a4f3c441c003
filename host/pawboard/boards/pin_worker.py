"""
Works real pins from a thread of its own, so that the game and the page go on however slow the pins are.
Through U2IF a frame takes 100 ms, and each pin a trip over USB. The firmware sees only the latest levels.
"""

import sys
import threading
import time
from collections.abc import Callable
from functools import partial

from pawdevice.drivers.matrix import SETTLE_US, Matrix
from pawrules import grid

Level = Callable[[], int]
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
        self._rows: list[Callable[[], None]] = []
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

    def matrix(self, rows: list[Callable[[int], object]], columns: list[Level]) -> Matrix:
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
        self._rows = [partial(read_row, row) for row in lines]
        for read in self._rows:
            read()
        return Matrix([partial(select, row) for row in lines], [partial(column_level, column) for column in lines])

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
            self._rows.append(self._rows.pop(0))
            self._rows[0]()
        if self._sounding != self.hertz:
            self._sounding = self.hertz
            self._set_note(self._sounding)
        began = time.monotonic()
        if self.frame is not None and began >= self._next_frame_at:
            frame = self.frame
            self._send_frame(frame)
            self.frame = None if self.frame is frame else self.frame
            self._next_frame_at = time.monotonic() + LISTENING * (time.monotonic() - began)
