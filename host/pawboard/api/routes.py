"""
Every request that a page can make about past games and users' files, in one table: what it gives, and who may ask.
A server or a worker carries them.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from pawboard.api import family, rights, workshop
from pawboard.api.archive import Archive, game_in_a_link, reading_the_library, tags_of_file
from pawboard.api.contract import Role
from pawboard.api.rights import GUEST, PLAY, WATCH
from pawboard.errors import PawboardError
from pawboard.languages import Language, speaking, translated
from pawboard.own_boards.file import LARGEST_FILE, TOO_LARGE
from pawboard.records.match import Match
from pawdevice.ui.inks import SEATS
from pawrules import UnknownGame
from pawrules.words import msg, reason_of

FILE_LIMIT = 64 * 1024
IMPORT_LIMIT = 8 << 20

Answer = Mapping[str, object] | Sequence[object] | str | None  # data of contract.py, or a record's text


class Request(NamedTuple):
    path: str
    query: Mapping[str, str]
    body: bytes | None  # None unless it is a POST
    role: Role
    palette: str
    language: Language
    in_play: Match | None = None

    def text(self, name: str, longest: int = 80) -> str:
        return self.query.get(name, "")[:longest]


class _Call(NamedTuple):
    """A request that its role may make. `game` is the id in its path, and `sent` the game in its body."""

    archive: Archive
    request: Request
    game: str
    sent: Match | None


def _games(call: _Call) -> Answer:
    request, skip = call.request, call.request.text("skip", 8)
    wants_removed = bool(request.query.get("removed"))
    if wants_removed and request.role != PLAY:
        raise rights.refusal(request.role)
    with reading_the_library():
        games = call.archive.games(int(skip) if skip.isdecimal() else 0, request.text("search", 200), wants_removed)
    return games if request.role == PLAY else {**games, "removed": 0, "problems": []}


def _people(call: _Call) -> Answer:
    with reading_the_library():
        return family.people(call.archive.library)


def _standings(call: _Call) -> Answer:
    query = call.request.query
    with reading_the_library():
        return family.standings(call.archive.library, bool(query.get("month")), bool(query.get("imported")))


def _fair(call: _Call) -> Answer:
    names = call.request.text("names", 200).split("\n")[:SEATS]
    with reading_the_library():
        return family.fair(call.archive.library, call.request.text("game"), names)


def _records(call: _Call) -> Answer:
    with reading_the_library():
        return call.archive.all_records()


def _moment(call: _Call) -> Answer:
    return call.archive.moment(call.game, int(call.request.path.rpartition("/")[2]), call.request.palette)


def _review(call: _Call) -> Answer:
    rights.check_look_back(call.request.role, call.archive.match(call.game), call.request.in_play)
    return call.archive.look_back(call.game)


def _change(call: _Call) -> Answer:
    if call.archive.is_from_a_link(call.game):
        return None
    with reading_the_library():
        return family.changed_by(call.archive.library, call.game)


def _merge(call: _Call) -> Answer:
    return family.merge(call.archive.library, call.request.text("person"), call.request.text("into"))


def _import(call: _Call) -> Answer:
    return call.archive.add(call.request.text("name") or "file", call.request.body or b"")


def _link(call: _Call) -> Answer:
    assert call.sent
    return call.archive.open_link(call.sent, store=call.request.role == PLAY)


def _file(call: _Call) -> Answer:
    request = call.request
    return tags_of_file(request.path, request.text("name") or request.path[:80], request.body or b"")


def _blank(call: _Call) -> Answer:
    return workshop.blank(call.request.text("squares", 4), is_a_loop=bool(call.request.query.get("loop")))


def _board_id(call: _Call) -> str:
    return call.request.path.split("/")[1]


def _keep_board(call: _Call) -> Answer:
    request = call.request
    return call.archive.boards.keep(request.body or b"", request.text("name"), request.text("replaces"))


class _Route(NamedTuple):
    """A guest may ask only about a game that a link has brought, and nobody but the table about a removed one."""

    method: str
    path: str
    roles: tuple[Role, ...]
    answer: Callable[[_Call], Answer]
    limit: int = FILE_LIMIT  # of its body, in bytes


_TABLE, _READERS, _ALL_READERS = (PLAY,), (PLAY, WATCH), (PLAY, WATCH, GUEST)
_GAME = "games/(?P<game>[^/]+)/"
_BOARD = "boards/[0-9a-f]{12}"
_ROUTES = (
    _Route("GET", "games", _READERS, _games),
    _Route("GET", "records", _READERS, _records),
    _Route("GET", "people", _READERS, _people),
    _Route("GET", "standings", _READERS, _standings),
    _Route("GET", "fair", _READERS, _fair),
    _Route("GET", _GAME + "history", _ALL_READERS, lambda call: call.archive.history(call.game, call.request.palette)),
    _Route("GET", _GAME + "[0-9]{1,6}", _ALL_READERS, _moment),
    _Route("GET", _GAME + "record", _ALL_READERS, lambda call: call.archive.record(call.game)),
    _Route("GET", _GAME + "review", _ALL_READERS, _review),
    _Route("GET", _GAME + "change", _ALL_READERS, _change),
    _Route("GET", "boards", _TABLE, lambda call: call.archive.boards.listed()),
    _Route("GET", "boards/blank", _TABLE, _blank),
    _Route("GET", "boards/signs", _TABLE, lambda call: workshop.signs()),
    _Route("GET", _BOARD, _TABLE, lambda call: call.archive.boards.file(_board_id(call))),
    _Route("GET", _BOARD + "/floor", _TABLE, lambda call: call.archive.boards.floor(_board_id(call))),
    _Route("GET", ".*", _READERS, lambda call: None),
    _Route("POST", _GAME + "remove", _TABLE, lambda call: call.archive.remove(call.game, True)),
    _Route("POST", _GAME + "restore", _TABLE, lambda call: call.archive.remove(call.game, False)),
    _Route("POST", "boards", _TABLE, _keep_board, LARGEST_FILE),
    _Route("POST", "boards/try", _TABLE, lambda call: call.archive.boards.lay_out(call.request.body), LARGEST_FILE),
    _Route("POST", "boards/check", _TABLE, lambda call: call.archive.boards.check(call.request.body), LARGEST_FILE),
    _Route("POST", _BOARD + "/remove", _TABLE, lambda call: call.archive.boards.remove(_board_id(call))),
    _Route("POST", "merge", _TABLE, _merge),
    _Route("POST", "games", _TABLE, _import, IMPORT_LIMIT),
    _Route("POST", "link", _ALL_READERS, _link, IMPORT_LIMIT),
    _Route("POST", "[^/]*", _READERS, _file),
    _Route("POST", ".*", _TABLE, lambda call: None),
)


def check(archive: Archive, role: Role, method: str, path: str, size: int) -> tuple[_Route, str]:
    """The route of a request, and the id of its game. Raises PawboardError if it is not allowed, or is too large."""
    fitting = ((route, re.fullmatch(route.path, path, re.DOTALL)) for route in _ROUTES if route.method == method)
    route, game = next((route, found.groupdict().get("game", "")) for route, found in fitting if found)
    if role not in route.roles or (role == GUEST and game and not archive.is_from_a_link(game)):
        raise rights.refusal(role)
    if size > route.limit == IMPORT_LIMIT:
        too_large = msg(
            "the page takes at most {import_limit} MB; `pawboard games import` takes more",
            import_limit=IMPORT_LIMIT >> 20,
        )
        raise PawboardError(too_large)
    if size > route.limit == LARGEST_FILE:
        raise PawboardError(TOO_LARGE)
    if size > route.limit:
        raise PawboardError(
            msg("a {path} file has at most {file_limit} KB", path=path[:20], file_limit=FILE_LIMIT // 1024)
        )
    return route, game


def answer(archive: Archive, request: Request, lock: AbstractContextManager[object] | None = None) -> Answer:
    """Data, or a record's text. None if there is no such route. `lock` is held only while the archive is in use."""
    method, body = "GET" if request.body is None else "POST", request.body or b""
    route, game = check(archive, request.role, method, request.path, len(body))
    try:
        with speaking(request.language):
            sent = game_in_a_link(body) if route.answer is _link else None
            with lock or nullcontext():
                if game and request.role != PLAY and archive.is_removed(game):
                    raise rights.refusal(request.role)
                return translated(route.answer(_Call(archive, request, game, sent)))
    except UnknownGame as error:
        raise PawboardError(reason_of(error)) from error


def error_of(error: PawboardError, role: Role, language: Language) -> dict[str, str]:
    """The body of a refusal."""
    with speaking(language):
        return translated({"error": reason_of(rights.error_for(role, error))})
