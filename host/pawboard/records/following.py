"""Keeps a board's game in its file as it goes on, together with whatever a user has added to that file."""

from dataclasses import dataclass, field
from datetime import datetime

from pawboard.errors import PawboardError
from pawboard.records.identity import board_id
from pawboard.records.library import Library
from pawboard.records.match import Match
from pawboard.records.record import MAX_ACTIONS
from pawboard.records.writer import RecordWriter
from pawrules.words import msg

_Point = tuple[int, int, list[int] | None]  # a game's length, the checksum of its actions, and its winners


@dataclass
class _Followed:
    """The file in which a board's game is being kept, and what was last written to it."""

    name: str
    tags: dict[str, str]
    writer: RecordWriter
    boards_tags: dict[str, str] = field(default_factory=dict)
    version: object = None
    point: _Point = (0, 0, None)


def _point(match: Match) -> _Point:
    return len(match.actions), match.chains[-1], match.winners


class Follower:
    """Where a game parts from its file, other than by an undo that was seen, it goes on in a file of its own."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._followed: dict[str, _Followed] = {}

    def lose_sight(self) -> None:
        """The board was out of sight, so a game that is shorter next time may not have been undone."""
        self._followed.clear()

    def save(self, match: Match, seen: datetime | None = None) -> str:
        """
        Keep a board's game as it stands now, and return its name in the library. The board has no calendar, so a
        game is dated when it is first seen, or as `seen` says.
        """
        library, game_id = self._library, board_id(match)
        if len(match.actions) > MAX_ACTIONS:
            raise PawboardError(msg("cannot save a game of more than {max_actions:,} actions", max_actions=MAX_ACTIONS))
        if not game_id:
            library.add(match)
            return ""
        file = self._followed.get(game_id)
        if not file and not match.actions:
            return ""
        if file and file.version != library.version(file.name):
            file = self._edited(file, match)
        file = self._followed[game_id] = file or self._file_for(match, seen or datetime.now())
        tags = _merged_tags(file, match.tags)
        if tags != file.tags or file.point != _point(match) or not file.version:
            library.write(file.name, file.writer.write(match, tags), seen)
            file.version, file.point = library.version(file.name), _point(match)
        file.tags, file.boards_tags = tags, dict(match.tags)
        return file.name

    def _edited(self, file: _Followed, match: Match) -> _Followed | None:
        """Take up a user's tags and notes. If the game itself was changed, that file is theirs now."""
        found = self._library.get(file.name)
        if not found or _point(found) != file.point or not found.starts_like(match):
            return None
        return self._follow(file.name, found, file.boards_tags)

    def _file_for(self, match: Match, seen: datetime) -> _Followed:
        """The file that the game goes on from, or else a new one."""
        for name, found in self._library.stages_of(match):
            if match.reaches(found):
                return self._follow(name, found, {})
        dated = {"Date": match.tags.get("Date", f"{seen:%Y.%m.%d}"), "Time": f"{seen:%H:%M:%S}"}
        return _Followed(self._library.spare_name(match.tags["Id"]), dated, RecordWriter({}))

    def _follow(self, name: str, found: Match, boards_tags: dict[str, str]) -> _Followed:
        version = self._library.version(name)
        return _Followed(name, found.tags, RecordWriter(found.notes), boards_tags, version, _point(found))


def _merged_tags(file: _Followed, boards: dict[str, str]) -> dict[str, str]:
    """The file's value of a tag holds, unless the board's is seen to change."""
    taken_away = file.boards_tags.keys() - boards.keys()
    tags = {name: value for name, value in file.tags.items() if name not in taken_away}
    present = {name.lower() for name in tags}
    for name, value in boards.items():
        if name.lower() not in present or (file.boards_tags and file.boards_tags.get(name) != value):
            tags[name] = value
    return tags
