"""Commands for building: print, kit, pcb, site."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import click

from pawboard.client import playing
from pawboard.commands.options import FOLDER, GAME, Measure, board_option, game_of, with_files
from pawboard.disk import write_safely
from pawboard.errors import PawboardError
from pawboard.kit import PAPERS, builds
from pawboard.languages import catalogues, speaking
from pawboard.own_boards.file import BoardFile
from pawdevice.store import settings
from pawrules import catalogue

build_option = click.option(
    "--build",
    type=click.Choice(builds.NAMES, case_sensitive=False),
    help="Default: the one that the settings or the pitch describe, or else strip.",
)
pitch_option = click.option(
    "--pitch",
    type=Measure(6, 60),
    metavar="MM",
    help="From square to square; for a panel, it may be from light to light, such as 10. Default: the build's own.",
)
spacing_option = click.option(
    "--spacing", type=Measure(10, 300), metavar="MM", help="From light to light on the string. Default: 50."
)
piece_option = click.option(
    "--piece", type=Measure(8, 50), metavar="MM", help="The width of a piece, which a string's lights must clear."
)
out_option = click.option("--out", type=FOLDER, required=True, help="The folder to write to.")
settings_option = click.option(
    "--settings",
    "settings_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Your board's settings file, if it is wired another way.",
)


@contextlib.contextmanager
def _needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'In the checkout: pip install ".[{extra}]"'
        if error.name == "manifold3d":
            advice += ". That is not made for a 32-bit Raspberry Pi; hardware/ has the usual files ready"
        raise PawboardError(f"this needs the {extra} extra ({error.name}). {advice}") from error


def _settings(path: Path | None) -> settings.Settings:
    given = settings.Settings(path.read_bytes() if path else b"")
    if given.problems:
        raise PawboardError(f"{path}, {given.problems[0]}")
    return given


def _chosen(
    name: str | None, given: settings.Settings, pitch: float | None, spacing: float | None, piece: float | None
) -> builds.Build:
    """Find the build that the options describe, and say which it is."""
    build = builds.build_for(name, given, pitch, spacing, piece)
    size = "" if build.name == builds.POPPER else f", with squares of {build.square:.3g} mm"
    if pitch and build.square != pitch:
        size += f": two lights of {pitch:g} mm each way"
    if build.route:
        size += f". It takes a string of {build.route.to_buy} lights, {build.route.spacing:g} mm apart"
    click.echo(f"This is the {build.name} build{size}.", err=True)
    return build


def _game_with(from_files: dict[str, str]) -> str | None:
    """The id of the game that a file, such as a house, is for."""
    return next((manifest.id for manifest in catalogue.listed() if from_files.keys() & set(manifest.rule_tags())), None)


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        write_safely(folder / name, data)
        click.echo(folder / name)


@click.command("print")
@click.option("--game", type=GAME, help="Default: all of them.")
@board_option
@click.option("--size", type=Measure(50, 2000), metavar="MM", help="The longer side of a board of any shape.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4", show_default=True)
@build_option
@pitch_option
@spacing_option
@piece_option
@click.option("--unlit", is_flag=True, help="Kits and boards for playing with no Pico.")
@click.option(
    "--tablet",
    type=Measure(5, 60),
    metavar="MM",
    help="Boards to lay on a tablet. Its page says how large its squares are.",
)
@click.option("--language", metavar="en|es|de", help="Default: that of the settings, or else en.")
@with_files
@settings_option
@out_option
def print_kit(
    game: str | None,
    board: BoardFile | None,
    size: float | None,
    paper: str,
    build: str | None,
    pitch: float | None,
    spacing: float | None,
    piece: float | None,
    unlit: bool,
    tablet: float | None,
    language: str | None,
    from_files: dict[str, str],
    settings_file: Path | None,
    out: Path,
) -> None:
    """Write the boards, pieces, guides and templates as PDF.

    Print them at 100%, and check the ruler on each sheet.
    """
    game = game_of(board, game) or _game_with(from_files)
    names = [game] if game else [manifest.id for manifest in catalogue.listed()]
    matches = [board.start()] if board else [playing.checked(playing.game_tags(name, (), from_files)) for name in names]
    is_shaped = bool(game and matches[0].view.board)
    if size and (pitch or tablet or not is_shaped):
        raise click.UsageError("--size is for one board of any shape, and takes the place of --pitch and --tablet")
    with _needing("print"):
        from pawboard.kit import shaped_sheets
        from pawboard.kit.printouts import printouts, why_not_on, without_a_build
    given = _settings(settings_file)
    if bool(build or spacing or piece) + unlit + bool(tablet) > 1 or (tablet and pitch):
        raise click.UsageError("give only one of --unlit, --tablet, and a --build; --pitch does not go with --tablet")
    languages, code = catalogues.installed(), (language or given["language"]).strip().lower()
    if code not in languages:
        raise click.BadParameter(f"it is one of {', '.join(languages)}", param_hint="--language")
    with speaking(languages[code]):
        if is_shaped:
            if build not in (None, builds.STRING):
                raise PawboardError("a board of any shape is lit by a string: give --build string")
            sheet = shaped_sheets.Printing(paper, given["palette"], size, tablet or pitch)
            string = shaped_sheets.String(spacing, piece) if build or spacing or piece else None
            name, photo = (board.file_name(), board.photo) if board else (names[0], "")
            return _write(out, shaped_sheets.files(matches[0], name, photo, sheet, string))
        if unlit or tablet:
            return _write(out, without_a_build(matches, paper, given["palette"], tablet, pitch))
        chosen = _chosen(build, given, pitch, spacing, piece)
        if game and (why := why_not_on(chosen, matches[0])):
            raise PawboardError(f"the {chosen.name} build cannot play {game}: {why}")
        files = printouts(matches, paper, chosen)
        return _write(out, files | ({"string-settings.txt": chosen.settings.data} if chosen.route else {}))


@click.command()
@build_option
@pitch_option
@spacing_option
@piece_option
@settings_option
@click.option("--slice", "with_slicer", is_flag=True, help="Ask PrusaSlicer for each part's grams and hours.")
@out_option
def kit(
    build: str | None,
    pitch: float | None,
    spacing: float | None,
    piece: float | None,
    settings_file: Path | None,
    with_slicer: bool,
    out: Path,
) -> None:
    """Write a build's parts lists, wiring diagrams, 3D models and drawings."""
    chosen = _chosen(build, _settings(settings_file), pitch, spacing, piece)
    if chosen.name in builds.QUICK:
        from pawboard.kit import quick

        return _write(out, quick.files(chosen))
    with _needing("print"):
        from pawboard.kit.hardware import hardware
    return _write(out, hardware(chosen, with_slicer=with_slicer))


@click.command()
@settings_option
@click.option("--boards", type=FOLDER, help="A folder with KiCad's files that you have changed. Default: Pawboard's.")
@out_option
def pcb(settings_file: Path | None, boards: Path | None, out: Path) -> None:
    """Check the circuit boards with KiCad, and export them.

    For each board: KiCad's own files, a schematic, Gerbers, a parts list, placements and pictures. The carrier must
    have the pins of the settings.
    """
    with _needing("pcb"):
        from pawboard.pcb.files import board_files
    files = board_files(_settings(settings_file), boards)
    edited = [name for name in files if ".kicad_" in name and (out / name).exists()]
    if any((out / name).read_bytes() != files[name] for name in edited):
        raise PawboardError(f"{out} has other KiCad files, which stay as they are. To export those, add --boards {out}")
    _write(out, files)


@click.command()
@click.option(
    "--pyodide",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Pyodide's package from npm. Default: fetch it.",
)
@out_option
def site(pyodide: Path | None, out: Path) -> None:
    """Write a static site that plays in a browser with nothing installed.

    Any plain file server can host it, under any path.
    """
    with _needing("paper"):
        from pawboard.site import build
    files = build.site(pyodide, lambda words: click.echo(words, err=True))
    for name, data in files.items():
        write_safely(out / name, data)
    click.echo(f"Wrote {len(files)} files. To try it: python3 -m http.server --bind 127.0.0.1 --directory {out}")


COMMANDS = (print_kit, kit, pcb, site)
