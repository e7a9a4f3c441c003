"""What a page can ask about past games and users' files, answered as plain data."""

import contextlib
import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from pawboard.api import scene
from pawboard.api.contract import GameList, History, Imported, LookBack, Moment, OpenedLink, Tags
from pawboard.api.look_back import Reviewing
from pawboard.api.rights import HostsOwnError
from pawboard.api.workshop import Workshop
from pawboard.client import playing
from pawboard.errors import PawboardError, RecordError
from pawboard.guard import guard
from pawboard.languages import say
from pawboard.records.importing import Import
from pawboard.records.library import Library
from pawboard.records.listing import Row, remarks_on, with_messages
from pawboard.records.match import Match
from pawboard.records.reader import read_lines
from pawboard.records.replay import replay
from pawboard.records.writer import write_record
from pawboard.text import bytes_lines, sound_lines
from pawrules import catalogue
from pawrules.words import msg, plural, reason_of

GAMES_A_PAGE = 50
_PROBLEMS_LISTED = 20
_GAMES_KEPT_OPEN = 20  # of the library's, and as many again from links
_THE_LINK = msg("the link")


@dataclass
class _Open:
    """A game that some page is stepping through."""

    match: Match
    version: object = None  # of its file
    reviewing: Reviewing | None = None


def _keep_open(games: dict[str, _Open], name: str, game: _Open) -> None:
    """The game that has gone unused for longest makes room."""
    games.pop(name, None)
    games[name] = game
    if len(games) > _GAMES_KEPT_OPEN:
        del games[next(iter(games))]


@contextlib.contextmanager
def reading_the_library() -> Iterator[None]:
    """Errors from here name the host's files."""
    try:
        yield
    except PawboardError as error:
        raise HostsOwnError(*error.args) from error


def game_in_a_link(data: bytes) -> Match:
    """The last one, if it has several."""
    *_, record = read_lines(bytes_lines(data, _THE_LINK), _THE_LINK)
    return replay(record)


class Archive:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.boards = Workshop(library)
        self._stored: dict[str, _Open] = {}
        self._from_links: dict[str, _Open] = {}  # games that are shown but not stored

    def games(self, skip: int, search: str = "", removed: bool = False) -> GameList:
        """List the games that have every word of the search, and say what is wrong with unreadable files."""
        rows, words = self.library.rows(removed), _plain(search).split()
        found = [row for row in rows if "error" not in row]
        if words:
            found = [row for row in found if _has_all(with_messages(row), words)]
        end = skip + GAMES_A_PAGE
        return {
            "games": [{**with_messages(row), "remarks": remarks_on(row)} for row in found[skip:end]],
            "next": end if end < len(found) else None,
            "total": len(found),
            "removed": len(self.library.removed.ids()),
            "problems": [row["error"] for row in rows if "error" in row][:_PROBLEMS_LISTED],
        }

    def _find(self, start: str) -> str:
        try:
            return self.library.find(start)
        except PawboardError as error:
            raise PawboardError(msg("this link is to a game that is not among the past games here")) from error

    def is_removed(self, start: str) -> bool:
        name = "" if start in self._from_links else self._find(start)
        with reading_the_library():
            return name in self.library.removed.ids()

    def remove(self, game_id: str, is_removed: bool) -> Tags:
        self.library.removed.mark(self._find(game_id), is_removed)
        return {}

    def _open(self, start: str) -> _Open:
        if start in self._from_links:
            return self._from_links[start]
        name = self._find(start)
        game, version = self._stored.get(name), self.library.version(name)
        if not game or game.version != version:
            with reading_the_library():
                game = _Open(self.library.load(name), version)
        _keep_open(self._stored, name, game)
        return game

    def match(self, start: str) -> Match:
        return self._open(start).match

    def history(self, game_id: str, palette: str) -> History:
        match = self.match(game_id)
        with guard(match.game.name):
            history = scene.history(match, palette, self.boards.folder.photo_for(match.tags))
        if game_id in self._from_links:
            return history
        with reading_the_library():
            entry = self.library.entry(self._find(game_id))
        return {**history, "is_practice": entry["kind"] == "practice", "is_open": entry["is_open"]}

    def moment(self, game_id: str, count: int, palette: str) -> Moment:
        match = self.match(game_id)
        with guard(match.game.name):
            return scene.moment(match, count, palette)

    def look_back(self, game_id: str) -> LookBack:
        game = self._open(game_id)
        game.reviewing = game.reviewing or Reviewing(game.match)
        with guard(game.match.game.name):
            return game.reviewing.go_on()

    def record(self, game_id: str) -> str:
        if game_id in self._from_links:
            return write_record(self._from_links[game_id].match)
        name = self._find(game_id)
        with reading_the_library():
            return self.library.record(name)

    def open_link(self, match: Match, store: bool) -> OpenedLink:
        """Show the game that a link carries. Stored, it joins the past games."""
        if store:
            return {"id": self.library.take_in_from_a_link(match), "is_stored": True}
        name = f"link-{hashlib.sha256(write_record(match).encode()).hexdigest()[:24]}"
        _keep_open(self._from_links, name, self._from_links.get(name) or _Open(match))
        return {"id": name, "is_stored": False}

    def is_from_a_link(self, game_id: str) -> bool:
        return game_id in self._from_links

    def all_records(self) -> str:
        """Export every readable record, including those of games whose package is missing."""
        records = []
        for game_id in reversed(self.library.ids()):
            with contextlib.suppress(PawboardError):
                records.append(self.library.record(game_id))
        return "\n".join(records)

    def add(self, name: str, data: bytes) -> Imported:
        """Import a file of records."""
        problems: list[PawboardError] = []
        work = Import(self.library, problems.append)
        work.add(read_lines(bytes_lines(data, name), name))
        return {"said": work.finish(), "problems": _each_reason_once(problems), "last": work.last}


def _each_reason_once(errors: list[PawboardError]) -> list[str]:
    alike: dict[str, list[PawboardError]] = {}
    for error in errors:
        alike.setdefault(error.reason if isinstance(error, RecordError) else str(error), []).append(error)
    return [_and_the_rest(reason_of(first), len(more)) for first, *more in alike.values()][:_PROBLEMS_LISTED]


def _and_the_rest(problem: str, count: int) -> str:
    if not count:
        return problem
    return plural(
        "{problem}. So it is with {count} more game.",
        "{problem}. So it is with {count} more games.",
        problem=problem,
        count=count,
    )


def _plain(text: str) -> str:
    """Without capitals or accents. A date's dashes and slashes become the dots that records use."""
    letters = (letter for letter in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(letter))
    return re.sub(r"(?<=\d)[-/](?=\d)", ".", "".join(letters))


def _other_spellings(date: str) -> list[str]:
    """Spell a record's date as people search for it: day or month first, unpadded, or with the month's name."""
    try:
        day = datetime.strptime(date, "%Y.%m.%d")
    except ValueError:
        return []
    short = (f"{day.day}.{day.month}.{day.year}", f"{day.month}.{day.day}.{day.year}")
    return [f"{day:%d.%m.%Y} {day:%m.%d.%Y} {day:%B}", *short]


def _has_all(row: Row, words: list[str]) -> bool:
    about = (row["title"], row["event"], row["round"], row["date"], row["outcome"], row["id"])
    searched = (*about, *row["players"], *remarks_on(row))
    text = _plain(" ".join([*map(say, searched), *_other_spellings(row["date"])]))
    return all(word in text for word in words)


def tags_of_file(kind: str, name: str, data: bytes) -> dict[str, str]:
    """Read a file of a kind that some game takes."""
    option = playing.file_options().get(kind)
    if not option:
        raise PawboardError(msg('no game takes a file of the kind "{kind}"', kind=kind[:20]))
    tags: dict[str, str] = catalogue.load(option.reader)(sound_lines(bytes_lines(data, name), name), name)
    return tags
