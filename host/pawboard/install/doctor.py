"""Works out what is wrong between this computer and a board, one layer at a time."""

from collections.abc import Iterator

from pawboard.boards.connection import Connection
from pawboard.boards.ports import find_port, open_port
from pawboard.errors import PawboardError
from pawboard.install import bootsel, flash, repl
from pawboard.session.talks import command
from pawdevice import VERSION
from pawdevice.wire import unquote

Finding = tuple[bool, str]  # is it well, and what was found


def examine(port: str | None, patience: float) -> Iterator[Finding]:
    try:
        if not port and (drive := bootsel.find_drive()):
            raise PawboardError(f"A Pico is in BOOTSEL mode at {drive}. Run `pawboard flash`.")
        port = port or find_port()
        open_port(port).close()
        yield True, f"The port {port} opens."
        with Connection(port) as connection:
            connection.wait(patience)
            if connection.mirror.greeting:
                yield from _running(connection)
                return
            if connection.mirror.trouble:
                raise PawboardError(connection.mirror.trouble)
        yield from _silent(port, patience)
    except PawboardError as error:
        yield False, str(error)


def _running(connection: Connection) -> Iterator[Finding]:
    mirror = connection.mirror
    protocol, version = mirror.greeting[:2]
    other = "" if version == VERSION else f" This computer has {VERSION}; `pawboard flash` installs that."
    yield True, f"Pawboard {version} answers, with protocol {protocol}.{other}"
    display, problem, error = map(unquote, connection.ask(command("health")).result()[:3])
    yield True, "The display answers." if display == "1" else "No display answers; the board plays without one."
    yield not problem, f"Settings, {problem}. Mend it with `pawboard config`." if problem else "The settings are sound."
    if mirror.trouble:
        yield False, mirror.trouble
    yield mirror.saving, "Games are being saved." if mirror.saving else "The flash is full. Remove other files from it."
    if error:
        yield (
            False,
            (
                f"The board recovered from an error: {error}. `mpremote cat :pawboard/errors.txt` shows the rest for a "
                "report, and `mpremote rm :pawboard/errors.txt` clears it."
            ),
        )


def _silent(port: str, patience: float) -> Iterator[Finding]:
    with repl.prompt(port, patience) as board:
        yield True, f"MicroPython {flash.check(board)[0]} answers."
        main = repl.read_file(board, "main.py")
    if flash.is_foreign(main):
        yield False, "The Pico runs another program. `pawboard flash` installs Pawboard and keeps that main.py."
    elif not main:
        yield False, "Pawboard is not installed, or its installation was cut short. Run `pawboard flash`."
    else:
        yield False, "Pawboard was not running, and has been restarted. If this comes again, run `pawboard flash`."
