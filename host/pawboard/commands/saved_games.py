"""Commands for the library of games. One that cannot be read is named, and never stops the others."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import click

from pawboard.art.base import describe
from pawboard.commands.options import FILE, GAME, json_option
from pawboard.disk import write_safely
from pawboard.errors import PawboardError
from pawboard.people.names import Names
from pawboard.people.standings import Book, tallies
from pawboard.plain import one_line
from pawboard.records.importing import Import
from pawboard.records.library import Library
from pawboard.records.listing import Row, in_english, remarks_on
from pawboard.records.notation import is_a_name
from pawboard.records.reader import read_records


def _complain(problem: object) -> None:
    click.echo(one_line(str(problem)), err=True)


@click.group(invoke_without_command=True)
@click.pass_context
def games(context: click.Context) -> None:
    """List, show, export and import saved games.

    Every game that `play`, `mirror` or `run` has seen is saved. An ID may be cut short.
    """
    if not context.invoked_subcommand:
        context.invoke(list_games)


@games.command("list")
@json_option
@click.option("--removed", is_flag=True, help="List those that have been removed.")
def list_games(as_json: bool, removed: bool) -> None:
    """List the games, the newest first."""
    rows, lines = Library().rows(removed), []
    if not (rows or as_json or removed):
        click.echo("No games yet. `pawboard play` and `pawboard games import FILE` make some.")
    for row in rows:
        if "error" in row:
            _complain(row["error"])
        elif as_json:
            lines.append(json.dumps(in_english(row)))
        else:
            lines.append(one_line(_in_words(row)))
    click.echo("\n".join(lines), nl=bool(lines))


def _in_words(row: Row) -> str:
    length = f"{row['actions']:>4} {'action ' if row['actions'] == 1 else 'actions'}"
    what = f"{row['id']:<16} {row['date']:<10} {row['title']:<15} {length}"
    occasion = [row["event"]] if is_a_name(row["event"]) else []
    occasion += [f"round {row['round']}"] if is_a_name(row["round"]) else []
    occasion += remarks_on(row)
    where = f" ({', '.join(occasion)})" if occasion else ""
    return f"{what}  {' v '.join(row['players'])}{where}: {row['outcome']}"


@games.command()
@click.argument("game_id", metavar="ID")
def show(game_id: str) -> None:
    """Tell a game's story and draw where it stands."""
    library = Library()
    name = library.find(game_id)
    match = library.load(name)
    if remarks := remarks_on(library.entry(name)):
        click.echo(f"Not in the standings: {', '.join(remarks)}.")
    for at in range(len(match.actions)):
        click.echo(one_line(f"{at + 1:>4}. {match.call(at)}"))
    click.echo(f"\n{describe(match)}")


@games.command()
@click.argument("ids", nargs=-1, metavar="[ID]...")
@click.option("--out", type=FILE, help="Default: standard output.")
def export(ids: tuple[str, ...], out: Path | None) -> None:
    """Write games as records: all of them, or those named.

    A file of the library that cannot be read is named and left out.
    """
    library = Library()
    chosen, records = library.find_all(list(ids)) or library.ids()[::-1], []
    for game_id in chosen:
        try:
            records.append(library.record(game_id))
        except PawboardError as error:
            _complain(f"Left out: {error}")
    data = "\n".join(records).encode()
    try:
        if out and (records or not chosen):
            write_safely(out, data)
        else:
            click.echo(data, nl=False)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise PawboardError(f"cannot write the games to {out or 'standard output'}: {error.strerror}") from error
    sys.exit(len(records) < len(chosen))


@games.command()
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
def remove(ids: tuple[str, ...]) -> None:
    """Take games out of the lists. `games restore` brings them back."""
    _mark(ids, is_removed=True)


@games.command()
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
def restore(ids: tuple[str, ...]) -> None:
    """Bring removed games back."""
    _mark(ids, is_removed=False)


def _mark(ids: tuple[str, ...], is_removed: bool) -> None:
    library = Library()
    for game_id in library.find_all(list(ids)):
        library.removed.mark(game_id, is_removed)
        click.echo(f"{'Removed' if is_removed else 'Restored'} {game_id}.")


@games.command()
@click.option("--game", type=GAME, help="Default: all of them together.")
@json_option
def standings(game: str | None, as_json: bool) -> None:
    """Say how many finished games each person has played, won and drawn."""
    book = Book(Library(), with_imported=True)
    lines = [
        {"name": book.called[person]} | asdict(tally) for person, tally in tallies(book.finished(game or "")).items()
    ]
    if not lines and not as_json:
        click.echo("Nobody with a name has finished a game yet.")
    for line in lines:
        words = "{name:<20} {played:>5} played {won:>5} won {drawn:>5} drawn".format(**line)
        click.echo(json.dumps(line) if as_json else one_line(words))


@games.command()
@click.argument("name")
@click.argument("into")
def merge(name: str, into: str) -> None:
    """Count NAME's games as those of INTO. The records stay as they are."""
    Names(Library().folder).merge(name, into)


@games.command()
@click.argument("name")
def unmerge(name: str) -> None:
    """Make NAME a person of their own again."""
    Names(Library().folder).unmerge(name)


@games.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
def import_games(files: tuple[str, ...]) -> None:
    """Add the games of record or PDN files, once each."""
    work = Import(Library(), _complain)
    for file in files:
        work.add(read_records(file))
    click.echo(work.finish())
    sys.exit(bool(work.refused))


COMMANDS = (games,)
