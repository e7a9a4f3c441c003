"""The user's games: one record a file in the data folder. No game and no note in it is ever written over."""

import contextlib
import hashlib
import os
from collections.abc import Iterator
from datetime import datetime
from itertools import count, takewhile
from pathlib import Path

from pawboard.disk import home, sweep_drafts, write_safely
from pawboard.errors import PawboardError, RecordError
from pawboard.records.identity import board_id, is_a_boards_id, was_played_here
from pawboard.records.index import Index, mark_of
from pawboard.records.listing import Entry, Listed, identified, summary
from pawboard.records.match import Match
from pawboard.records.reader import parse_records, read_records
from pawboard.records.record import escaped
from pawboard.records.removed import Removed
from pawboard.records.replay import replay
from pawboard.records.writer import RecordWriter, write_record
from pawboard.text import file_lines
from pawrules import UnknownGame
from pawrules.words import msg, reason_of


class Library:
    """
    A board's game is named by its Id tag, and an imported one by a checksum. Further versions of a board's game are
    named ID.2, ID.3 and so on. The names decide nothing: identity.py says which version counts.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home() / "games"
        self.removed = Removed(self.folder)
        self._index = Index(self.folder, self._row)
        sweep_drafts(self.folder)

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.pdn"

    # Reading.

    def ids(self) -> list[str]:
        """The newest first."""
        removed = self.removed.ids()
        return [game_id for game_id in self._index.marks() if game_id not in removed]

    def find(self, start: str) -> str:
        """The one id that begins like this."""
        return self.find_all([start])[0]

    def find_all(self, starts: list[str]) -> list[str]:
        return self._index.complete(starts)

    def version(self, game_id: str) -> object:
        """It changes whenever the game's file does."""
        return mark_of(self._path(game_id))

    def load(self, game_id: str) -> Match:
        first, *more = read_records(self._path(game_id))
        if more:
            raise PawboardError(
                msg(
                    "{game_id} holds more than one game; `pawboard games import` parts them",
                    game_id=self._path(game_id),
                )
            )
        return replay(first)

    def get(self, game_id: str) -> Match | None:
        try:
            return self.load(game_id) if is_a_boards_id(game_id.partition(".")[0]) else None
        except PawboardError:
            return None

    def games(self) -> Iterator[tuple[str, Match | PawboardError]]:
        for game_id in self.ids():
            try:
                yield game_id, self.load(game_id)
            except PawboardError as error:
                yield game_id, error

    def rows(self, removed: bool = False) -> list[Listed]:
        """Each game's line in a list, the newest first. That of a file which cannot be read has only an `error`."""
        ids = self.removed.ids()
        return identified([row for row in self._index.rows() if (row["id"] in ids) == removed])

    def entry(self, name: str) -> Entry:
        """One game's line in a list, whether it has been removed or not."""
        row = next(row for row in self.rows(name in self.removed.ids()) if row["id"] == name)
        if "error" in row:
            raise PawboardError(row["error"])
        return row

    def _row(self, game_id: str) -> Listed:
        try:
            return summary(game_id, self.load(game_id))
        except (PawboardError, UnknownGame) as error:
            return {"id": game_id, "error": reason_of(error)}

    def record(self, game_id: str) -> str:
        """A game as text. One whose package is missing is given as it lies."""
        try:
            return write_record(self.load(game_id))
        except PawboardError as error:
            if not isinstance(error.__cause__, UnknownGame):
                raise
        return "".join(escaped(line) + "\n" for line in file_lines(self._path(game_id)))

    # Importing.

    def add(self, match: Match) -> bool:
        """Import a game, never over another. False if it is here already."""
        return self.take_in(match)[1]

    def take_in(self, match: Match) -> tuple[str, bool]:
        """The same, with its id first."""
        text = write_record(match)
        digest = hashlib.sha256(text.encode()).hexdigest()[:12]
        for version in self._existing(digest) + self._existing(board_id(match)):
            if self._holds(version, text):
                return version, self.removed.mark(version, False)
        _check_readable(text)
        name = self.spare_name(board_id(match) or digest)
        self.write(name, text)
        with contextlib.suppress(UnknownGame):
            self._index.note(name, summary(name, match))
        return name, True

    def take_in_from_a_link(self, match: Match) -> str:
        """Import a game that someone has sent. Unless it is here already, it is marked as played elsewhere."""
        text = write_record(match)
        if board_id(match) and not any(self._holds(name, text) for name in self._existing(board_id(match))):
            match.tags["Elsewhere"] = "on"
        return self.take_in(match)[0]

    def merge_in(self, match: Match) -> None:
        """Keep a board's game in the file of an earlier or a later stage of it, with the comments of both."""
        for name, found in self.stages_of(match):
            if found.reaches(match) or match.reaches(found):
                notes = {at: list(texts) for at, texts in found.notes.items()}
                for at, texts in match.notes.items():
                    notes.setdefault(at, []).extend(text for text in texts if text not in found.notes.get(at, ()))
                further = found if found.reaches(match) else match
                text = RecordWriter(notes).write(further, match.tags | found.tags)
                _check_readable(text)
                return self.write(name, text)
        self.add(match)
        return None

    def _holds(self, name: str, text: str) -> bool:
        match = self.get(name)
        return match is not None and write_record(match) == text

    # The versions of one game.

    def _later_versions(self, game_id: str) -> Iterator[str]:
        return takewhile(lambda name: self._path(name).exists(), (f"{game_id}.{number}" for number in count(2)))

    def _existing(self, game_id: str) -> list[str]:
        """The names of a game's versions, the oldest first."""
        first = [game_id] if game_id and self._path(game_id).exists() else []
        return first + list(self._later_versions(game_id))

    def spare_name(self, game_id: str) -> str:
        """The name for a new version of a game."""
        if not self._path(game_id).exists():
            return game_id
        return f"{game_id}.{len(list(self._later_versions(game_id))) + 2}"

    def stages_of(self, match: Match) -> list[tuple[str, Match]]:
        """The versions of a board's game that have its start and its origin, each by name, the longest first."""
        versions = [(name, found) for name in self._existing(board_id(match)) if (found := self.get(name))]
        return [
            (name, found)
            for name, found in sorted(versions, key=lambda version: -len(version[1].actions))
            if found.starts_like(match) and was_played_here(found) == was_played_here(match)
        ]

    def known(self, game_id: str) -> Match | None:
        """The newest version of a board's game."""
        return next(filter(None, map(self.get, reversed(self._existing(game_id)))), None)

    def take_up(self, name: str, game_id: str) -> None:
        """A board is to go on with this file's game, so the file gets a name under which it will be found."""
        self.removed.mark(name, False)
        if name not in self._existing(game_id):
            try:
                self._path(name).rename(self._path(self.spare_name(game_id)))
            except OSError as error:
                raise self._unsaved(error) from error

    def write(self, name: str, text: str, seen: datetime | None = None) -> None:
        """`seen` becomes the file's time, which gives a game its place in the list."""
        try:
            write_safely(self._path(name), text.encode())
            if seen:
                os.utime(self._path(name), (seen.timestamp(), seen.timestamp()))
        except OSError as error:
            raise self._unsaved(error) from error

    def _unsaved(self, error: OSError) -> PawboardError:
        return PawboardError(
            msg("cannot save the game in {folder}: {strerror}", folder=self.folder, strerror=error.strerror)
        )


def _check_readable(text: str) -> None:
    """Nothing is stored that could not be read again."""
    first, *more = parse_records(text, msg("the game as it would be stored"))
    if first.error:
        raise first.error
    if more:
        raise RecordError(first.source, more[0].line, 0, msg("a comment would read as the start of another game"))
