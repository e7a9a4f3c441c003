"""A Pico's MicroPython prompt, through mpremote: for installing, settings and diagnosis."""

import contextlib
import io
from collections.abc import Iterator
from typing import Any

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from pawboard.boards.ports import open_port
from pawboard.errors import PawboardError

PATIENCE_S = 20


class NoPrompt(PawboardError):
    """Whatever is on the port is not MicroPython."""


@contextlib.contextmanager
def prompt(port: str, patience: float = PATIENCE_S) -> Iterator[Any]:
    """Stop what the Pico is running and give mpremote's transport. Afterwards the Pico starts afresh."""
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
                yield board
            finally:
                board.exit_raw_repl()
                board.serial.write(b"\x04")
                board.serial.flush()
    except (TransportError, OSError) as error:
        full = getattr(error, "errno", 0) == 28 or "ENOSPC" in str(error) or "OSError: 28" in str(error)
        reason = (
            "The Pico's flash is full: remove some files from it" if full else f"The Pico stopped answering ({error})"
        )
        raise PawboardError(f"{reason}. Run the command again; no game or setting is lost.") from error


def read_file(board: Any, path: str) -> bytes:
    return bytes(board.fs_readfile(path)) if board.fs_exists(path) else b""


def make_folders(board: Any, path: str) -> None:
    """Make the folders that a file lies in."""
    parts = path.split("/")
    for depth in range(1, len(parts)):
        if not board.fs_exists("/".join(parts[:depth])):
            board.fs_mkdir("/".join(parts[:depth]))


def replace_file(board: Any, path: str, data: bytes) -> None:
    """Write a file so that an interruption leaves the old one."""
    make_folders(board, path)
    board.fs_writefile(path + ".new", data)
    board.exec(f"import os; os.rename({path + '.new'!r}, {path!r})")
