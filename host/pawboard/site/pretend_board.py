"""The firmware in a browser's worker. It has no thread, so it is stepped, and its serial port is two buffers."""

import os
import time
import traceback
from collections.abc import Callable

from pawboard import patience
from pawdevice.drivers.parts import Parts
from pawdevice.loop import running
from pawdevice.store import settings
from pawdevice.store.files import Files

_FITTED = {"dome": "on", "buttons": "on", "wait_for_hand": "off"}
_SLICE_S = 0.02


class _WatchedFiles(Files):
    changed = False

    def put(self, name: str, at: int, *pieces: bytes) -> None:
        self.changed = True
        super().put(name, at, *pieces)


class PretendBoard(Parts):
    """`files.changed` says that something has been saved, and is for the caller to clear."""

    files: _WatchedFiles

    def __init__(self, folder: str) -> None:
        self.files = _WatchedFiles(folder)
        self.settings = settings.load(self.files, _FITTED)
        self.buttons = [lambda: 1, None, None, None, None]
        self._clock = time.monotonic_ns() // 1_000_000
        self._heard = self._said = b""
        self._steps = running(self)

    def exchange(self, heard: bytes) -> tuple[bytes, bool]:
        """Run for a moment. Returns what the board has said, and whether it has more to do at once."""
        self._heard += heard
        until, is_busy = time.monotonic() + _SLICE_S, True
        while is_busy and time.monotonic() < until:
            is_busy = not next(self._steps)
        said, self._said = self._said, b""
        return said, is_busy

    def elapsed(self) -> int:
        before, self._clock = self._clock, time.monotonic_ns() // 1_000_000
        return self._clock - before

    def urandom(self, count: int) -> bytes:
        return os.urandom(count)

    def light(self, frame: bytearray) -> None:
        """There is no strip: the page draws the cells that the link reports."""

    def read(self) -> bytes:
        heard, self._heard = self._heard, b""
        return heard

    def write(self, data: bytes) -> int:
        self._said += data
        return len(data)

    def rest(self, ms: int) -> bool:
        return True

    def watch(self, game: str, work: Callable[[], bool]) -> bool:
        return patience.within(patience.SLICE_S, work)

    def traceback(self, error: BaseException) -> str:
        return "".join(traceback.format_exception(error))
