"""A Pico's MicroPython prompt, through mpremote: for installing, settings and diagnosis."""

import contextlib
import io
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from pawboard.boards.ports import open_port
from pawboard.errors import PawboardError
from pawboard.install import scripts
from pawboard.install.scripts import Script

PATIENCE_S = 20


class NoPrompt(PawboardError):
    """Whatever is on the port is not MicroPython."""


@contextlib.contextmanager
def prompt(port: str, patience: float = PATIENCE_S) -> Iterator[Callable[[Script], Any]]:
    """Stop what the Pico is running and give a way to run scripts on it. Afterwards the Pico starts afresh."""
    open_port(port).close()  # mpremote hides why a port does not open
    try:
        with contextlib.closing(SerialTransport(port, timeout=patience)) as board:
            try:
                with contextlib.redirect_stdout(io.StringIO()):
                    board.enter_raw_repl(timeout_overall=patience)
            except TransportError as error:
                raise NoPrompt(
                    f"The device on {port} is not running MicroPython. If it is the Pico, plug it in with BOOTSEL "
                    "held, then run `pawboard flash`."
                ) from error
            try:
                _run(board, scripts.prepare())
                yield partial(_run, board)
            finally:
                board.exit_raw_repl()
                board.serial.write(b"\x04")
                board.serial.flush()
    except (TransportError, OSError) as error:
        raise scripts.failure(str(error)) from error


def enter_bootsel(port: str) -> None:
    """Make a Pico show as a drive, as if it had been plugged in with BOOTSEL held."""
    with contextlib.suppress(TransportError, OSError), contextlib.closing(SerialTransport(port, timeout=5)) as board:
        board.enter_raw_repl(soft_reset=False, timeout_overall=PATIENCE_S)
        board.exec_raw_no_follow("import machine, time; time.sleep_ms(100); machine.bootloader()")


def _run(board: Any, script: Script) -> Any:
    try:
        code = next(script)
        while True:
            code = script.send(board.exec(code).decode(errors="replace"))
    except StopIteration as done:
        return done.value
