"""`pawboard board`: the files of boards that the page's editor has made."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pawboard.client import playing, talks
from pawboard.commands.options import Board, port_option
from pawboard.errors import PawboardError
from pawboard.own_boards.file import BoardFile
from pawboard.own_boards.folder import Folder
from pawboard.own_boards.trial import Trial
from pawboard.plain import one_line
from pawboard.records.library import Library
from pawdevice.store import light_order
from pawdevice.store.settings import LIMIT, Settings

if TYPE_CHECKING:
    from pawboard.boards.connection import Connection

board_argument = click.argument("chosen", metavar="BOARD", type=Board())


@contextlib.contextmanager
def _the_pico(port: str | None) -> Iterator["Connection"]:
    from pawboard.boards.connection import Connection

    with Connection(port) as connection:
        if not connection.wait(20):
            raise PawboardError(connection.trouble())
        yield connection


def _tried(chosen: BoardFile) -> list[str]:
    """What playing it has shown. Raises PawboardError if it cannot be sure to end."""
    trial = Trial(chosen)
    trial.go_on(float("inf"))
    if trial.trap:
        raise PawboardError(trial.trap[1])
    return trial.findings()


@click.group()
def board() -> None:
    """Check, keep and send boards of your own.

    BOARD is a board's file, or a word of the title of one that `list` shows.
    """


@board.command("list")
def list_boards() -> None:
    """List the boards that the page offers."""
    for found in Folder(Library()).boards(lambda problem: click.echo(one_line(str(problem)), err=True)):
        click.echo(found.title)


@board.command()
@board_argument
def check(chosen: BoardFile) -> None:
    """Play a board many times, and say how long it lasts and whether it is fair."""
    click.echo("\n".join([chosen.title, *_tried(chosen)]))


@board.command()
@board_argument
def add(chosen: BoardFile) -> None:
    """Check a board's file, and keep it among those that the page offers."""
    findings = _tried(chosen)
    click.echo("\n".join([*findings, f"The page now offers {Folder(Library()).keep(chosen).title}."]))


def _map_from(path: Path, chosen: BoardFile) -> talks.Talk:
    with path.open("rb") as file:
        wiring, shape = Settings(file.read(LIMIT + 1)), chosen.start().view.board
    if wiring.problems:
        raise PawboardError(f"{path}, {wiring.problems[0]}")
    if not shape or len(wiring["light_map"] or ()) != len(shape):
        raise PawboardError(f"{path} must have a light_map with a light or a dash for each square of {chosen.title}")
    return talks.store_map(wiring["colour_order"], wiring["light_map"], list(light_order.of_dome(wiring)), shape.name)


@board.command()
@board_argument
@click.option(
    "--lights",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The map of its lights that `print --build string` has written.",
)
@port_option
def send(chosen: BoardFile, lights: Path | None, port: str | None) -> None:
    """Give a board's game to the Pico, whose menu then offers it."""
    mapping = _map_from(lights, chosen) if lights else None
    _tried(chosen)
    with _the_pico(port) as connection:
        connection.ask(playing.keep(chosen.start().tags)).result()
        if mapping:
            connection.ask(mapping).result()
        kept = connection.ask(talks.boards_kept()).result()
    if chosen.manifest.needs_a_board():
        click.echo(one_line(f"Under More games, the Pico now has: {'; '.join(kept)}."))
    else:
        click.echo(f"The Pico has it. Choose it among the options of a new game of {chosen.manifest.title}")


@board.command()
@click.argument("title")
@port_option
def forget(title: str, port: str | None) -> None:
    """Take the game with this TITLE off the Pico's menu."""
    with _the_pico(port) as connection:
        kept = connection.ask(talks.boards_kept()).result()
        found = [other for other in kept if other.casefold() == title.strip().casefold()]
        if not found:
            raise PawboardError(one_line(f'the Pico has no "{title}". It has: {"; ".join(kept) or "none"}'))
        connection.ask(talks.forget_board(found[0])).result()


COMMANDS = (board,)
