"""Commands that need only the rules: referee, hint, perft, selfplay."""

import json
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import click

import pawrules
from pawboard import patience
from pawboard.art.base import describe
from pawboard.client import playing
from pawboard.commands.options import (
    FILE,
    GAME,
    board_option,
    game_of,
    json_option,
    options_of,
    with_files,
    with_switches,
)
from pawboard.disk import write_safely
from pawboard.errors import PawboardError, RecordError
from pawboard.guard import guard
from pawboard.own_boards.file import BoardFile
from pawboard.plain import one_line
from pawboard.playouts import MAX_ACTIONS
from pawboard.records.match import Match
from pawboard.records.reader import read_records
from pawboard.records.record import Record
from pawboard.records.replay import replay
from pawboard.review import Finding, review
from pawrules import UnknownGame
from pawrules.options import Seats
from pawrules.players import LEVELS

options_option = click.option(
    "--option", "options", multiple=True, metavar="TAG=VALUE", help="A rule, as its record tag; may be repeated."
)


def _answer(record: Record, about: Callable[[Match], str]) -> str:
    match = replay(record)
    try:
        with guard(match.game.name):
            return about(match)
    except UnknownGame as error:
        raise RecordError(record.source, record.line, 0, str(error)) from error


def _for_each(file: str, as_json: bool, as_data: Callable[[Match], Any], as_text: Callable[[Match], str]) -> None:
    """One answer for each record. A bad one is reported in its place, and the exit status is then 1."""
    failed = False
    for number, record in enumerate(read_records(file), 1):
        try:
            answer = _answer(record, (lambda match: json.dumps(as_data(match))) if as_json else as_text)
        except RecordError as error:
            failed = True
            answer = json.dumps({"error": str(error), "at": error.at}) if as_json else f"cannot be played. {error}"
        click.echo(answer if as_json else f"Game {number}: {answer}\n")
    sys.exit(failed)


@click.command()
@click.argument("file")
@json_option
def referee(file: str, as_json: bool) -> None:
    """Judge the records in FILE.

    For each it draws the board and says who may do what. FILE may be PDN, and - is standard input.
    """
    _for_each(file, as_json, lambda match: match.game.report() | {"actions": len(match.actions)}, describe)


@click.command()
@click.argument("file")
@click.option("--level", type=click.Choice(LEVELS, case_sensitive=False), default="hard", show_default=True)
@json_option
def hint(file: str, level: str, as_json: bool) -> None:
    """Say what to play next in each record of FILE."""

    def advice(match: Match) -> list[str]:
        return patience.decide(match.game, level, match.chains[-1] & 0xFFFFF)

    def in_words(match: Match) -> str:
        actions = advice(match)
        if not actions:
            return one_line(match.standing())
        return one_line(f"{match.view.names[match.game.actor or 0]} should play {' '.join(actions)}")

    _for_each(file, as_json, lambda match: {"actions": advice(match)}, in_words)


@click.command("review")
@click.argument("file")
@json_option
def review_games(file: str, as_json: bool) -> None:
    """Find the mistakes in each record of FILE, and the luckiest rolls."""
    from rich.console import Console
    from rich.progress import Progress

    def findings(match: Match) -> Iterator[Finding]:
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task("Looking back", total=len(match.actions))
            for news in review(match):
                if isinstance(news, Finding):
                    yield news
                else:
                    progress.update(task, completed=news)

    def as_data(match: Match) -> dict[str, object]:
        found: dict[str, list[object]] = {"choice": [], "luck": []}
        for it in findings(match):
            better = {"better": it.better} if it.better else {}
            found[it.kind].append({"at": it.at, "seat": it.seat, "played": it.played, **better, "why": it.words})
        return {"mistakes": found["choice"], "luck": found["luck"]}

    def in_words(match: Match) -> str:
        mistakes = 0
        for finding in findings(match):
            click.echo(one_line(f"{finding.at:>4}. {finding.words}"))
            mistakes += finding.kind == "choice"
        return one_line(f"{mistakes or 'no'} {'mistake' if mistakes == 1 else 'mistakes'}. {match.standing()}")

    _for_each(file, as_json, as_data, in_words)


@click.command()
@click.option("--game", type=GAME, required=True)
@with_switches
@click.option("--depth", type=click.IntRange(0, 20), required=True, metavar="N", help="How many actions, 0 to 20.")
@options_option
def perft(game: str, depth: int, options: tuple[str, ...], switches: Sequence[str] = ()) -> None:
    """Count the ways a game can begin, to check the rules."""
    own = [switch for switch in switches if switch.partition("=")[0] in pawrules.catalogue.manifest(game).rule_tags()]
    start = pawrules.new_game(playing.game_tags(game, [*options, *own]))
    began = time.perf_counter()
    count = pawrules.perft(start, depth)
    seconds = time.perf_counter() - began
    click.echo(f"{seconds:.2f} s, {count / max(seconds, 1e-9):,.0f} positions a second", err=True)
    click.echo(count)


@click.command()
@click.option("--game", type=GAME, help=f"Default: {pawrules.GAMES[0]}.")
@board_option
@click.option(
    "--levels", default="normal,normal", show_default=True, help="One for each player: random, easy, normal or hard."
)
@click.option("--games", type=click.IntRange(1, 1_000_000), default=200, show_default=True, metavar="N")
@options_option
@with_files
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help="Default: one for each core.")
@click.option("--chart", type=FILE, help="Also draw the result as an SVG file.")
@json_option
def selfplay(
    game: str | None,
    board: BoardFile | None,
    levels: str,
    games: int,
    options: tuple[str, ...],
    from_files: dict[str, str],
    seed: int,
    jobs: int | None,
    chart: Path | None,
    as_json: bool,
) -> None:
    """Let computers play, to see what a house rule does.

    \b
    pawboard selfplay --game GAME --levels hard,easy --option TAG=VALUE
    """
    from rich.console import Console
    from rich.progress import track
    from rich.table import Table

    from pawboard import selfplay

    players = levels.lower().replace(",", " ").split()
    for level in players:
        if level not in ("random", *LEVELS):
            raise PawboardError(f'"{level}" is not one of random, {", ".join(LEVELS)}')
    game, options = game_of(board, game) or pawrules.GAMES[0], (*options_of(board), *options)
    manifest = pawrules.catalogue.manifest(game)
    counts = [option.tag for option in manifest.options if isinstance(option, Seats)]
    seats = [f"{tag}={len(players)}" for tag in counts if len(players) > 1]
    for name, option in playing.file_options().items():
        if option.tag in from_files and option not in manifest.options:
            raise PawboardError(f"{manifest.title} takes no --{name}")
    tags = playing.game_tags(game, [*seats, *options], from_files)
    needed = pawrules.new_game(tags).seats
    players = players[:1] * needed if len(set(players)) == 1 else players
    if len(players) != needed:
        raise PawboardError(f"this game has {needed} players, and --levels names {len(players)}")

    played = track(
        selfplay.outcomes(tags, players, games, seed, jobs),
        "Playing",
        games,
        console=Console(stderr=True),
        transient=True,
    )
    summary = selfplay.summarise(tags, players, seed, played)
    if as_json:
        click.echo(json.dumps(summary))
    else:
        table = Table("", "score", "95% interval", "", title=f"{games} games, seats rotated", box=None)
        for name, row in selfplay.rows(summary):
            table.add_row(
                name, f"{row['score']:.1%}", f"{row['low']:.1%} to {row['high']:.1%}", "█" * round(row["score"] * 28)
            )
        Console().print(table)
        lengths = summary["actions"]
        click.echo(
            f"Going first is worth {summary['first_player']['edge'] * 100:+.1f} points. Draws: {summary['draws']}."
        )
        click.echo(f"A game takes {lengths['median']:g} actions (median; {lengths['least']} to {lengths['most']}).")
        click.echo(f"The mean is {lengths['mean']:g} (95% interval: {lengths['low']:g} to {lengths['high']:g}).")
        if summary["cut_short"]:
            click.echo(f"{summary['cut_short']} games were stopped at {MAX_ACTIONS} actions and count as draws.")
    if chart:
        write_safely(chart, selfplay.chart(summary).encode())


COMMANDS = (referee, hint, review_games, perft, selfplay)
