"""The Pico, as the loop sees it. pico_start fits its parts."""

import gc
import io
import os
import select
import sys
import time

import machine
import micropython

import pawpack
from pawdevice.drivers.parts import Parts
from pawdevice.store import settings
from pawdevice.store.files import Files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pawdevice.store.handover import Handover
    from pawrules.words import Message

FOLDER = "pawboard"
# High and low for a 0, then for a 1. Old WS2812B take a 0 that is 250 to 550 ns high, and new ones 220 to 380.
_WS2812_NS = (300, 950, 800, 450)
_STIRRING = 4  # os.urandom shifts noise through one byte of state, so its first bytes lean on the last call's
_BYTES_A_STEP = 48
_CTRL_C = 3
_SPARE_WORDS = 296  # an open file takes 1148 bytes, and a cleared list keeps 16


class Flash(Files):
    """
    An open file needs 1 KB of heap in one piece, which even 20 KB of gaps may not have. Holding on to the last file
    until the next is opened keeps such a piece, unless a stray word keeps that file alive. Then the spare one is used.
    """

    _last_opened: object = None

    def __init__(self, root: str) -> None:
        super().__init__(root)
        self._spare: list[None] = []  # clearing a list frees its room, whatever still points to it

    def keep_a_spare_piece(self, can_afford_it: bool) -> None:
        """Call this right after a collection."""
        if not can_afford_it:
            self._spare.clear()
        elif not self._spare:
            try:
                self._spare = [None] * _SPARE_WORDS
            except MemoryError:
                pass  # there may be one after the next collection

    def open(self, name: str, mode: str) -> "Any":
        path, self._last_opened = self.root + name, None
        try:
            self._last_opened = open(path, mode)  # noqa: SIM115 - the caller closes it
        except MemoryError:
            self._spare.clear()
            gc.collect()  # deep in `open`, the stack may have pointed to the last file. From here it does not
            self._last_opened = open(path, mode)  # noqa: SIM115
        return self._last_opened

    def put(self, name: str, at: int, *pieces: bytes) -> None:
        """Ctrl-C would close a half-written file, and so make it count. Here it is only a byte, which `read` finds."""
        micropython.kbd_intr(-1)
        try:
            super().put(name, at, *pieces)
        finally:
            micropython.kbd_intr(_CTRL_C)


class Pico(Parts):
    files: Flash

    def __init__(self) -> None:
        self.files = Flash(FOLDER)
        self.settings = given = settings.load(self.files)
        self._data = machine.Pin(given["light_pin"], machine.Pin.OUT, value=0)
        self._pwm = machine.PWM(machine.Pin(given["buzzer_pin"]), freq=1000, duty_u16=0) if given["buzzer"] else None
        self._readable, self._writable = select.poll(), select.poll()
        self._readable.register(sys.stdin, select.POLLIN)
        self._writable.register(sys.stdout, select.POLLOUT)
        self._byte, self._heard = bytearray(1), bytearray(_BYTES_A_STEP)
        self._ticks = time.ticks_ms()

    def translate(self, message: "Message") -> str | None:
        return pawpack.mounted.translated(self.settings["language"], message.id, message.values.get("count"))

    def elapsed(self) -> int:
        before, self._ticks = self._ticks, time.ticks_ms()
        return time.ticks_diff(self._ticks, before)

    def urandom(self, count: int) -> bytes:
        return os.urandom(_STIRRING + count)[_STIRRING:]

    def light(self, frame: bytearray) -> None:
        machine.bitstream(self._data, 0, _WS2812_NS, frame)
        time.sleep_us(300)  # the pause that makes a WS2812B show what it was sent

    def sound(self, hertz: int) -> None:
        if self._pwm:
            if hertz:
                self._pwm.freq(hertz)
            self._pwm.duty_u16(0x8000 if hertz else 0)

    def read(self) -> bytes:
        count = 0
        while count < _BYTES_A_STEP and any(self._readable.ipoll(0)) and sys.stdin.buffer.readinto(self._byte):
            if self._byte[0] == _CTRL_C:
                raise KeyboardInterrupt
            self._heard[count] = self._byte[0]
            count += 1
        return bytes(self._heard[:count]) if count else b""

    def write(self, data: bytes) -> int:
        # The port is writable once one byte fits, and a longer write can wait half a second for a host that has
        # stopped reading. So each byte is asked for, in ways that leave no garbage.
        sent, most = 0, min(len(data), _BYTES_A_STEP)
        ready, write, byte = self._writable.ipoll, sys.stdout.buffer.write, self._byte
        while sent < most and any(ready(0)):
            byte[0] = data[sent]
            write(byte)
            sent += 1
        return sent

    def watch(self, game: str, work: "Callable[[], bool]") -> bool:
        from pawdevice.drivers import pico_watch  # only added games need it

        return pico_watch.watch(self.files, game, work)

    def restart(self, kept: "Handover | None") -> None:
        """A soft reset keeps the USB connection, and runs main.py again."""
        try:
            if kept:
                kept.leave_in(self.files)
        except (OSError, MemoryError):
            pass  # the game is in the journal
        machine.soft_reset()

    def rest(self, ms: int) -> bool:
        time.sleep_ms(ms)
        return True

    def traceback(self, error: BaseException) -> str:
        """It names the source of each compiled file."""
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue()).replace(pawpack.MOUNT + "/", "").replace(".mpy", ".py")
