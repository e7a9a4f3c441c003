"""Works out what is wrong between this computer and a board, one layer at a time."""

from collections.abc import Iterator

from pawboard.boards.connection import Connection
from pawboard.boards.ports import find_port, open_port
from pawboard.client.talks import command
from pawboard.errors import PawboardError
from pawboard.install import bootsel, findings, repl
from pawboard.install.findings import Finding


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
                yield from findings.of_running(connection.mirror, connection.ask(command("health")).result())
                return
            if connection.mirror.trouble:
                raise PawboardError(connection.mirror.trouble)
        with repl.prompt(port, patience) as run:
            found = run(findings.of_silent())
        yield from found
    except PawboardError as error:
        yield False, str(error)
