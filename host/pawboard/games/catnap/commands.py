"""`pawboard house`: houses of a user's own."""

from pathlib import Path

import click

from pawboard.client import playing
from pawboard.commands.options import FILE, port_option
from pawboard.disk import write_safely
from pawboard.errors import PawboardError
from pawboard.games.catnap.house_file import read_house, write_house
from pawboard.text import file_lines, sound_lines
from pawrules.games.catnap import MANIFEST


def _read(file: Path) -> dict[str, str]:
    return read_house(sound_lines(file_lines(file), str(file)), str(file))


@click.group()
def house() -> None:
    """Describe a CATNAP house of your own."""


@house.command()
@click.argument("file", type=FILE)
def new(file: Path) -> None:
    """Write the standard house to FILE, as a start."""
    if file.exists():
        raise PawboardError(f"{file} exists already; choose another name")
    write_safely(file, write_house({}).encode())
    click.echo(f"Edit {file}, then run: pawboard house check {file}")


@house.command()
@click.argument("file", type=FILE)
def check(file: Path) -> None:
    """Check a house file, and draw it as it was understood."""
    tags = _read(file)
    click.echo(write_house(tags).partition("format = 1\n")[2])
    click.echo(f"A sound house of {len(tags['Track'])} squares.")


@house.command()
@click.argument("file", type=FILE)
@port_option
def send(file: Path, port: str | None) -> None:
    """Give a house to the board, whose menu then offers it."""
    from pawboard.boards.connection import Connection

    tags = MANIFEST.first_tags() | _read(file)
    with Connection(port) as connection:
        if not connection.wait(20):
            raise PawboardError(connection.trouble())
        connection.ask(playing.keep(tags)).result()
    click.echo("The board has the house. Choose it among the options of a new CATNAP game.")


COMMANDS = (house,)
