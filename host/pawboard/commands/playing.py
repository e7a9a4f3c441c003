"""Commands that run a table or follow one: play, sim, mirror, run."""

import contextlib
import re
import signal
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import click
from yarl import URL

from pawboard.commands.options import board_option, port_option, with_files
from pawboard.disk import home
from pawboard.errors import PawboardError
from pawboard.kit import builds
from pawboard.own_boards.folder import Folder
from pawboard.records.library import Library
from pawdevice.store.settings import Settings
from pawdevice.store.settings_text import written

seed_option = click.option("--seed", type=int, help="Roll the same dice every time.")


def _public_url(_: click.Context, __: click.Parameter, given: str | None) -> URL | None:
    if given is None:
        return None
    advice = "give the address that the proxy or tunnel has, such as https://games.example.org/"
    try:
        url = URL(given.strip())
    except ValueError as error:
        raise click.BadParameter(advice) from error
    is_plain = re.fullmatch(r"[\w./~-]*", url.path) and not (url.user or url.query_string or url.fragment)
    if url.scheme not in ("https", "http") or not url.host or not is_plain:
        raise click.BadParameter(advice)
    return url.with_path(url.path.rstrip("/") + "/")


def page_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        with_files,
        board_option,
        click.option(
            "--public-url", metavar="URL", callback=_public_url, help="Let far players in, through a proxy or a tunnel."
        ),
        click.option("--lan", is_flag=True, help="Let phones and a TV on this network in, by links with a secret."),
        click.option(
            "--http-port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8765, or any free port."
        ),
        click.option("--no-browser", is_flag=True, help="Only print the page's address."),
    ):
        command = option(command)
    return command


@contextlib.contextmanager
def _until_stopped() -> Iterator[None]:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        yield


def _show_page(
    port: str | None, switches: Any = None, built: Any = None, has_lights: bool = False, **page: Any
) -> None:
    from pawboard.boards.connection import Connection
    from pawboard.web.launch import serve

    library = Library()
    if board := page.pop("board"):
        click.echo(f"{Folder(library).keep(board).title} is under New game, More boards.")
    with _until_stopped(), Connection(port, library) as connection:
        if built:
            built.hardware.screen.on_change = lambda: connection.on_change()
        serve(connection, library, switches, built, has_lights, **page)


@click.command()
@page_options
@click.option("--sensors", is_flag=True, help="Simulate reed switches: drag the pieces as a hand would.")
@click.option(
    "--build",
    type=click.Choice(builds.NAMES, case_sensitive=False),
    help="Show this build as it is, with its own controls.",
)
@seed_option
def play(sensors: bool, build: str | None, seed: int | None, **page: Any) -> None:
    """Play in a browser, with no hardware.

    This runs the board's own firmware on simulated parts. Stop it at any time: the game goes on where it was.
    """
    from pawboard.boards.simulator import Simulator

    if build:
        return _play_a_build(build, sensors, seed, page)
    board = Simulator(home() / "play", ["dome", "buttons", "buzzer"] + ["reed"] * sensors, seed, sensors)
    with board.running() as port:
        return _show_page(port.url, board.switches if sensors else None, **page)


def _play_a_build(name: str, sensors: bool, seed: int | None, page: dict[str, Any]) -> None:
    """As its guide has it, with no extras. Reed switches stand in for the tiles' sensors."""
    from pawboard.boards.simulator import Simulator
    from pawboard.kit.from_above import FromAbove
    from pawboard.kit.quick_from_above import QuickFromAbove
    from pawboard.simulated.built import Built

    build = builds.build_for(name, Settings()).smallest()
    if sensors and build.has_keys:
        raise click.UsageError("the panel has a touch sheet, so it does not go with --sensors")
    if sensors and name in builds.QUICK:
        raise click.UsageError(f"the {name} build has no sensors, so it does not go with --sensors")
    sensors = sensors or build.settings["matrix"] == "hall"
    parts = [part for part in ("dome", "knob", "display", "buzzer") if build.settings[part]]
    parts += ["reed"] * sensors + ["touch"] * build.has_keys
    more = {name: written(name, build.settings[name]) for name in ("light_map", "dome_lights", "pieces")}
    folder = f"play-{name}" if name in (builds.POPPER, builds.MATRIX) else "play"  # those cannot show every game
    board = Simulator(home() / folder, parts, seed, more=more)
    drawing = QuickFromAbove(build) if name in builds.QUICK else FromAbove(build)
    with board.running() as port:
        _show_page(port.url, board.switches if sensors else None, Built(drawing, board), **page)


@click.command()
@click.option(
    "--parts",
    default="dome,buttons,display,buzzer",
    show_default=True,
    help="What is fitted besides the popper: none, or some of dome, buttons, knob, display and buzzer, "
    "with one of keys, reed and touch.",
)
@click.option("--tcp-port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any free port.")
@seed_option
def sim(parts: str, tcp_port: int, seed: int | None) -> None:
    """Offer a simulated board as a serial port.

    Lines typed here are the hand at the board: tap, hold, menu, previous, next, back; left, right and push
    for the knob; key, put or lift with cells from 0 to 63; and touch X Y, in millimetres from the board's top left
    corner.
    """
    from pawboard.boards.simulator import Simulator

    board = Simulator(
        home() / "sim", [part for part in parts.lower().replace(",", " ").split() if part != "none"], seed
    )
    with _until_stopped(), board.running(tcp_port, pty=True) as port:
        click.echo("\n".join(filter(None, (port.url, port.pty))))
        click.echo(f"Follow it with: pawboard mirror --port {port.url}", err=True)
        for line in sys.stdin:
            try:
                board.obey(line)
            except PawboardError as error:
                click.echo(error, err=True)
        while True:
            time.sleep(3600)


@click.command()
@port_option
@click.option("--terminal", is_flag=True, help="Show the board here, and take typed commands.")
@page_options
def mirror(port: str | None, terminal: bool, **page: Any) -> None:
    """Follow a real board on a page or in the terminal.

    It joins in mid-game, collects the board's past games, and reconnects by itself.
    """
    if not terminal:
        return _show_page(port, has_lights=True, **page)
    if page["lan"] or page["public_url"] or page["board"]:
        raise click.UsageError("--lan, --public-url and --board are for the page, so they do not go with --terminal")
    from pawboard.boards.connection import Connection
    from pawboard.commands.terminal import Terminal

    with _until_stopped(), Connection(port, Library()) as connection:
        Terminal(connection).run(page["from_files"])
    return None


@click.command()
@page_options
def run(**page: Any) -> None:
    """Drive real lights and buttons from this computer.

    It needs the blinka extra, and a Raspberry Pi or a Pico with the U2IF firmware.
    """
    from pawboard.boards import blinka

    board = blinka.start(home() / "run")
    click.echo(f"Settings: {board.files.root}settings.txt")
    with board.running() as port:
        _show_page(port.url, has_lights=True, **page)


COMMANDS = (play, sim, mirror, run)
