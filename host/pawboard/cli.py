"""The `pawboard` command. Each group of commands is in `commands/`, and imports what is slow only when it runs."""

import io
import os
import sys

import click

from pawboard.commands import judging, making, playing, saved_games, upkeep
from pawboard.disk import printable
from pawboard.errors import PawboardError
from pawdevice import VERSION
from pawrules import UnknownGame, catalogue


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(VERSION, prog_name="pawboard")
def cli() -> None:
    """A referee for printed board games. Start with `pawboard play`."""


def _add_commands() -> None:
    """The games' own go first, so that none of them can take the name of one of Pawboard's."""
    groups = [catalogue.load(manifest.commands) for manifest in catalogue.manifests() if manifest.commands]
    groups += [module.COMMANDS for module in (playing, upkeep, judging, saved_games, making)]
    for commands in groups:
        for command in commands:
            cli.add_command(command)


_add_commands()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
    try:
        cli(prog_name="pawboard")
    except (PawboardError, UnknownGame) as error:
        sys.exit(f"pawboard: {printable(str(error))}")
    except OSError as error:
        sys.exit(f"pawboard: {error.filename or 'error'}: {os.strerror(error.errno) if error.errno else error}")
