"""A page's requests about past games and users' files, by method and path. A server or a worker carries them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from pawboard.errors import PawboardError
from pawboard.session.archive import Archive, tags_of_file
from pawboard.session.scene import Data
from pawboard.session.session import GUEST, PLAY
from pawrules import UnknownGame

FILE_LIMIT = 64 * 1024
IMPORT_LIMIT = 8 << 20
_OF_A_GAME = re.compile(r"games/([^/]+)/(history|record|[0-9]{1,6})")


class Request(NamedTuple):
    path: str
    query: Mapping[str, str]
    body: bytes | None  # None unless it is a POST
    role: str
    palette: str


def check_size(path: str, size: int) -> None:
    takes_records = path in ("games", "link")
    if takes_records and size > IMPORT_LIMIT:
        raise PawboardError(f"the page takes at most {IMPORT_LIMIT >> 20} MB; `pawboard games import` takes more")
    if not takes_records and size > FILE_LIMIT:
        raise PawboardError(f"a {path[:20]} file has at most {FILE_LIMIT // 1024} KB")


def answer(archive: Archive, request: Request) -> Data | str | None:
    """Data, or a record's text. None if there is no such route."""
    try:
        return _answer(archive, request)
    except UnknownGame as error:
        raise PawboardError(str(error)) from error


def _answer(archive: Archive, request: Request) -> Data | str | None:
    path, query = request.path, request.query
    of_a_game = _OF_A_GAME.fullmatch(path)
    if request.role == GUEST and path != "link" and not (of_a_game and archive.is_from_a_link(of_a_game[1])):
        raise PawboardError("this link shows only its own game")
    if request.body is not None:
        check_size(path, len(request.body))
        if path == "link":
            return archive.open_link(request.body, store=request.role == PLAY)
        if path != "games":
            return tags_of_file(path, query.get("name", f"the {path}")[:80], request.body)
        if request.role != PLAY:
            raise PawboardError("this link is for watching")
        return archive.add(query.get("name", "file")[:80], request.body)
    if path == "games":
        skip = query.get("skip", "")
        return archive.games(int(skip) if skip.isdecimal() and len(skip) < 9 else 0, query.get("search", "")[:200])
    if path == "records":
        return archive.all_records()
    if not of_a_game:
        return None
    game_id, what = of_a_game.groups()
    if what == "record":
        return archive.record(game_id)
    if what == "history":
        return archive.history(game_id, request.palette)
    return archive.moment(game_id, int(what), request.palette)
