"""Finding and opening a board's serial port, with the cause and the cure when that fails."""

import errno
import sys
import time

import serial
import serial.tools.list_ports

from pawboard.errors import PawboardError
from pawrules.words import msg, reason_of

PICO_USB = (0x2E8A, 0x0005)
RIGHTS_S = 2.5  # on Linux a new port belongs to root until udev has given it to its group


def find_port() -> str:
    ports = serial.tools.list_ports.comports()
    picos = sorted(port.device for port in ports if (port.vid, port.pid) == PICO_USB)
    if len(picos) > 1:
        raise PawboardError(
            msg("Several Picos are plugged in: {picos}. Choose one with --port.", picos=", ".join(picos))
        )
    if picos:
        return str(picos[0])
    for port in ports:
        if port.vid in (PICO_USB[0], 0x239A):
            raise PawboardError(
                msg(
                    "The board on {device} runs other firmware than MicroPython. Plug it in with BOOTSEL held, then "
                    "run `pawboard flash`.",
                    device=port.device,
                )
            )
    raise PawboardError(
        msg(
            "No Pico was found. Plug it in with a cable that carries data, not only power. A new Pico needs "
            "`pawboard flash` first; `pawboard play` needs no Pico."
        )
    )


def open_port(name: str) -> serial.Serial:
    """A port or pyserial URL whose reads never wait."""
    deadline = time.monotonic() + RIGHTS_S
    while True:
        try:
            return serial.serial_for_url(name, baudrate=115200, timeout=0, write_timeout=2, exclusive=True)
        except ValueError as error:
            raise PawboardError(
                msg("{name} is not a port or a URL that pyserial knows: {reason}.", name=name, reason=reason_of(error))
            ) from error
        except OSError as error:
            if _cause(error).errno != errno.EACCES or time.monotonic() > deadline:
                raise PawboardError(_explain(name, error)) from error
        time.sleep(0.1)


def _cause(error: OSError) -> OSError:
    return error.__context__ if isinstance(error.__context__, OSError) else error


def _explain(name: str, error: OSError) -> str:
    cause = _cause(error)
    # Windows reports a port that another program holds as "access denied", inside pyserial's message.
    if cause.errno in (errno.EBUSY, errno.EAGAIN) or (sys.platform == "win32" and "PermissionError" in str(error)):
        return msg("{name} is busy. Close the program that holds it: Thonny, mpremote or another pawboard.", name=name)
    if cause.errno == errno.EACCES:
        return msg(
            "You may not open {name}. Run `sudo usermod -aG dialout $USER` (uucp on Arch), then log in again.",
            name=name,
        )
    if cause.errno == errno.ENOENT or "FileNotFoundError" in str(error):
        return msg("There is no port {name}. Check the cable, or leave out --port to search for the Pico.", name=name)
    if cause.errno == errno.ECONNREFUSED:
        return msg("Nothing is listening at {name}. Is `pawboard sim` running?", name=name)
    return msg("{name} cannot be opened as a serial port: {cause}.", name=name, cause=cause)
