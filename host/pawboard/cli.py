"""The `pawboard` command. Each group of commands is in `commands/`, and imports what is slow only when it runs."""

import contextlib
import gc
import io
import sys
from collections.abc import Iterable

import click

from pawboard import guard
from pawboard.errors import PawboardError
from pawboard.plain import one_line
from pawdevice import VERSION
from pawrules import UnknownGame, catalogue

OBJECTS_BETWEEN_COLLECTIONS = 100_000  # with Python's usual 700, a fifth of a long list's time goes to the collector


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(VERSION, prog_name="pawboard")
def cli() -> None:
    """A referee for printed board games. Start with `pawboard play`."""


def _add_commands() -> None:
    """The games' own go first, so that none of them can take the name of one of Pawboard's."""
    if any(map(catalogue.is_added, catalogue.GAMES)):
        from pawboard.packages import try_added_games

        try_added_games()
    for manifest in catalogue.manifests():
        with contextlib.suppress(UnknownGame), catalogue.Guard(manifest.id):
            _add(catalogue.load(manifest.commands) if manifest.commands else ())
    # These offer the sound games' options.
    from pawboard.commands import judging, making, own_boards, playing, saved_games, upkeep

    for module in (playing, upkeep, judging, saved_games, own_boards, making):
        _add(module.COMMANDS)


def _add(commands: Iterable[click.Command]) -> None:
    for command in commands:
        cli.add_command(command)


_add_commands()


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
    named = _name_faults(0)
    try:
        cli(prog_name="pawboard")
    except PawboardError as error:
        sys.exit(f"pawboard: {error}")
    except UnknownGame as error:
        sys.exit(one_line(f"pawboard: {error}"))
    except OSError as error:
        sys.exit(one_line(f"pawboard: {error.filename or 'error'}: {error.strerror or error}"))
    finally:
        _name_faults(named)


def _name_faults(named: int) -> int:
    """Name the packages that have been set aside, after those that have been named. Returns how many there are."""
    faults = guard.faults()
    for fault in faults[named:]:
        print(one_line(f"pawboard: {fault}"), file=sys.stderr)
    return len(faults)
