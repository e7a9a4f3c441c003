"""The options that several commands share. Those of the games come from their manifests."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from pawboard.client.playing import file_options
from pawboard.plain import one_line
from pawboard.text import file_lines, sound_lines
from pawrules import GAMES, catalogue
from pawrules.options import Seats, Switch

if TYPE_CHECKING:
    from pawboard.own_boards.file import BoardFile

Command = TypeVar("Command", bound=Callable[..., Any])

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
GAME = click.Choice(GAMES, case_sensitive=False)


class Measure(click.FloatRange):
    """A number within a range. Click's own range lets `nan` through."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        number: float = super().convert(value, param, ctx)
        if not math.isfinite(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


class Board(click.ParamType["BoardFile"]):
    """A board's file, or some words of the title of a board that has been kept or comes with Pawboard."""

    name = "board"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> "BoardFile":
        from pawboard.own_boards.folder import Folder, read_file
        from pawboard.records.library import Library

        if Path(value).exists() or value.lower().endswith(".pawboard"):
            return read_file(Path(value))
        boards, wanted = Folder(Library()).boards(), value.casefold()
        found = [board for board in boards if board.title.casefold() == wanted]
        found = found or [board for board in boards if set(wanted.split()) <= set(board.title.casefold().split())]
        if len(found) != 1:
            titles = "; ".join(board.title for board in found or boards)
            self.fail(one_line(f'"{value}" is neither a file nor just one of these: {titles}'), param, ctx)
        return found[0]


board_option = click.option("--board", type=Board(), help="A board of your own: its file, or a word of its title.")
port_option = click.option("--port", metavar="PORT", help="A serial port or pyserial URL. Default: find the Pico.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")


def game_of(board: "BoardFile | None", game: str | None) -> str | None:
    """The id of the game that --board or --game names."""
    if board and game and board.manifest.id != game:
        raise click.UsageError(f"that board is for {board.manifest.id}, so leave out --game")
    return board.manifest.id if board else game


def options_of(board: "BoardFile | None") -> list[str]:
    """A board's own tags, as --option would give them. The number of players is left open."""
    if not board:
        return []
    left_open = ["Game", *(option.tag for option in board.manifest.options if isinstance(option, Seats))]
    return [f"{tag}={value}" for tag, value in board.start().tags.items() if tag not in left_open]


def with_files(command: Command) -> Command:
    """An option for each kind of file that a game takes. The command gets their tags together, as `from_files`."""

    def read(context: click.Context, parameter: click.Parameter, path: Path | None) -> None:
        reader = file_options()[parameter.opts[0].removeprefix("--")].reader
        tags = catalogue.load(reader)(sound_lines(file_lines(path), str(path)), str(path)) if path else {}
        context.params.setdefault("from_files", {}).update(tags)

    for name, option in file_options().items():
        command = click.option(f"--{name}", type=FILE, callback=read, expose_value=False, help=f"{option.words}.")(
            command
        )
    return command


def with_switches(command: Command) -> Command:
    """An option for each switch that has a flag. The command gets them as Tag=value words, in `switches`."""
    options = [option for manifest in catalogue.manifests() for option in manifest.options]
    flagged = {option.flag: option for option in options if isinstance(option, Switch) and option.flag}

    def read(context: click.Context, parameter: click.Parameter, value: str | None) -> None:
        words = [f"{flagged[parameter.opts[0]].tag}={value}"] if value else []
        context.params.setdefault("switches", []).extend(words)

    for flag, option in flagged.items():
        values = click.Choice(("on", "off"), case_sensitive=False)
        words = f"{option.words}. Default: the game's own."
        command = click.option(flag, type=values, callback=read, expose_value=False, help=words)(command)
    return command
