"""Runs a script at MicroPython's raw REPL, without I/O: feed it the Pico's bytes, and send what `poll` gives."""

from collections.abc import Generator
from concurrent.futures import Future
from typing import Any

from pawboard.errors import PawboardError
from pawboard.install import scripts
from pawboard.install.scripts import Script
from pawrules.words import msg

PATIENCE_S = 20
_KNOCK, _KNOCK_S = b"\r\x03\r\x01", 1  # Ctrl-C stops the firmware, and Ctrl-A asks for the raw REPL
_BANNER, _END = b"raw REPL; CTRL-B to exit\r\n>", b"\x04"
_LEAVE = b"\r\x02\x04"  # Ctrl-B and a restart, which runs main.py
Exchange = Generator[tuple[bytes, bytes], bytes, Any]  # yields what to send and to wait for; is sent what came first


def _exchanges(script: Script) -> Exchange:
    yield _KNOCK, _BANNER
    yield _END, b"soft reboot"
    yield b"", _BANNER
    for each in (scripts.prepare(), script):
        try:
            code = next(each)
            while True:
                printed, error = (yield code.encode() + _END, _END + b">").removeprefix(b"OK").split(_END, 1)
                if error:
                    raise scripts.failure(error.decode(errors="replace").strip().rpartition("\n")[2])
                code = each.send(printed.decode(errors="replace"))
        except StopIteration as done:
            result = done.value
    return result


class RawRepl:
    """Afterwards the Pico starts afresh."""

    def __init__(self, script: Script, now: float) -> None:
        self.outcome: Future[Any] = Future()
        self._exchanges = _exchanges(script)
        self._out, self._awaited = next(self._exchanges)
        self._heard = b""
        self._is_knocking = True
        self._now = self._answered_at = self._knocked_at = now

    def feed(self, data: bytes) -> None:
        self._heard += data
        while not self.outcome.done() and self._awaited in self._heard:
            before, _, self._heard = self._heard.partition(self._awaited)
            self._is_knocking, self._answered_at = False, self._now
            try:
                out, self._awaited = self._exchanges.send(before)
                self._out += out
            except StopIteration as done:
                self._out += _LEAVE
                self.outcome.set_result(done.value)
            except PawboardError as error:
                self.fail(error)
            except (ValueError, SyntaxError):
                self.fail(scripts.failure(msg("its answer made no sense")))

    def fail(self, error: PawboardError) -> None:
        self._out += _LEAVE
        self.outcome.set_exception(error)

    def poll(self, now: float) -> bytes:
        self._now = now
        if not self.outcome.done() and now - self._answered_at > PATIENCE_S:
            silent = PawboardError(msg("That device is not running MicroPython. A new Pico needs that first."))
            self.fail(silent if self._is_knocking else scripts.failure(msg("it went quiet")))
        elif self._is_knocking and now - self._knocked_at > _KNOCK_S:
            self._out, self._knocked_at = _KNOCK, now
        out, self._out = self._out, b""
        return out
