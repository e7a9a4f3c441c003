"""Commands for building: print, kit."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import click

from pawboard.commands.options import FOLDER, GAME, with_files
from pawboard.disk import write_safely
from pawboard.errors import PawboardError
from pawboard.kit import PAPERS, PITCH
from pawboard.session import orders
from pawdevice.store import settings
from pawrules import GAMES

pitch_option = click.option(
    "--pitch",
    type=click.FloatRange(15, 60),
    default=PITCH,
    metavar="MM",
    help="From light to light, 15 to 60. Default: 33.33, for 30 lights a metre.",
)
out_option = click.option("--out", type=FOLDER, required=True, help="The folder to write to.")
settings_option = click.option(
    "--settings",
    "settings_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Your board's settings file, if it is wired another way.",
)


@contextlib.contextmanager
def _print_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = 'In the checkout: pip install ".[print]"'
        if error.name == "manifold3d":
            advice += ". That is not made for a 32-bit Raspberry Pi; hardware/ has the usual files ready"
        raise PawboardError(f"this needs the print extra ({error.name}). {advice}") from error


def _settings(path: Path | None) -> settings.Settings:
    given = settings.Settings(path.read_bytes() if path else b"")
    if given.problems:
        raise PawboardError(f"{path}, {given.problems[0]}")
    return given


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        write_safely(folder / name, data)
        click.echo(folder / name)


@click.command("print")
@click.option("--game", type=GAME, help="Default: all of them.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True)
@pitch_option
@with_files
@settings_option
@out_option
def print_kit(
    game: str | None, paper: str, pitch: float, from_files: dict[str, str], settings_file: Path | None, out: Path
) -> None:
    """Write the boards, pieces, guides and templates as PDF.

    Print them at 100%, and check the ruler on each sheet.
    """
    matches = [orders.checked(orders.game_tags(name, (), from_files)) for name in ([game] if game else GAMES)]
    with _print_extra():
        from pawboard.kit.printouts import printouts
    _write(out, printouts(matches, paper, pitch, _settings(settings_file)))


@click.command()
@pitch_option
@settings_option
@out_option
def kit(pitch: float, settings_file: Path | None, out: Path) -> None:
    """Write the parts lists, wiring diagrams and 3D models."""
    with _print_extra():
        from pawboard.kit.hardware import hardware
    _write(out, hardware(pitch, _settings(settings_file)))


COMMANDS = (print_kit, kit)
