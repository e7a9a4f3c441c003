"""A page's requests about past games and users' files, by method and path. A server or a worker carries them."""

import re
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from pawboard.errors import PawboardError
from pawboard.languages import Language, speaking, translated
from pawboard.records.match import Match
from pawboard.session import family, rights
from pawboard.session.archive import Archive, game_in_a_link, reading_the_library, tags_of_file
from pawboard.session.contract import Role
from pawdevice.ui.inks import SEATS
from pawrules import UnknownGame
from pawrules.words import msg, reason_of

FILE_LIMIT = 64 * 1024
IMPORT_LIMIT = 8 << 20
_REMOVING = ("remove", "restore")
_OF_A_GAME = re.compile(r"games/([^/]+)/(history|record|review|change|remove|restore|[0-9]{1,6})")

Answer = Mapping[str, object] | Sequence[object] | str | None  # data of contract.py, or a record's text


class Request(NamedTuple):
    path: str
    query: Mapping[str, str]
    body: bytes | None  # None unless it is a POST
    role: Role
    palette: str
    language: Language
    in_play: Match | None = None


def check_size(path: str, size: int) -> None:
    takes_records = path in ("games", "link")
    if takes_records and size > IMPORT_LIMIT:
        raise PawboardError(
            msg(
                "the page takes at most {import_limit} MB; `pawboard games import` takes more",
                import_limit=IMPORT_LIMIT >> 20,
            )
        )
    if not takes_records and size > FILE_LIMIT:
        raise PawboardError(
            msg("a {path} file has at most {file_limit} KB", path=path[:20], file_limit=FILE_LIMIT // 1024)
        )


def check_rights(archive: Archive, role: Role, path: str, is_a_post: bool) -> None:
    of_a_game = _OF_A_GAME.fullmatch(path)
    changes_files = is_a_post and (path in ("games", "merge") or bool(of_a_game))
    rights.check_request(
        role, changes_files, path == "link" or bool(of_a_game and archive.is_from_a_link(of_a_game[1]))
    )


def answer(archive: Archive, request: Request, lock: AbstractContextManager[object] | None = None) -> Answer:
    """Data, or a record's text. None if there is no such route. `lock` is held only while the archive is in use."""
    check_rights(archive, request.role, request.path, is_a_post=request.body is not None)
    check_size(request.path, len(request.body or b""))
    try:
        with speaking(request.language):
            sent = game_in_a_link(request.body) if request.path == "link" and request.body is not None else None
            with lock or nullcontext():
                if sent:
                    return archive.open_link(sent, store=request.role == rights.PLAY)
                return translated(_answer(archive, request))
    except UnknownGame as error:
        raise PawboardError(reason_of(error)) from error


def _answer(archive: Archive, request: Request) -> Answer:
    path, query = request.path, request.query
    if of_a_game := _OF_A_GAME.fullmatch(path):
        return _about_a_game(archive, request, of_a_game[1], of_a_game[2])
    if request.body is None:
        if query.get("removed"):
            rights.check_request(request.role, is_the_tables_own=True, is_about_a_links_game=False)
        with reading_the_library():
            return _about_all_games(archive, request)
    if path == "merge":
        return family.merge(archive.library, query.get("person", "")[:80], query.get("into", "")[:80])
    if path == "games":
        return archive.add(query.get("name", "file")[:80], request.body)
    return tags_of_file(path, query.get("name", path)[:80], request.body)


def _about_all_games(archive: Archive, request: Request) -> Answer:
    path, query = request.path, request.query
    if path == "games":
        skip = query.get("skip", "")
        first = int(skip) if skip.isdecimal() and len(skip) < 9 else 0
        games = archive.games(first, query.get("search", "")[:200], bool(query.get("removed")))
        return games if request.role == rights.PLAY else {**games, "removed": 0, "problems": []}
    if path == "people":
        return family.people(archive.library)
    if path == "standings":
        return family.standings(archive.library, bool(query.get("month")), bool(query.get("imported")))
    if path == "fair":
        return family.fair(archive.library, query.get("game", ""), query.get("names", "")[:200].split("\n")[:SEATS])
    return archive.all_records() if path == "records" else None


def _about_a_game(archive: Archive, request: Request, game_id: str, what: str) -> Answer:
    if (request.body is not None) != (what in _REMOVING):
        return None
    if request.role != rights.PLAY and archive.is_removed(game_id):
        rights.check_request(request.role, is_the_tables_own=True, is_about_a_links_game=False)
    if what in _REMOVING:
        return archive.remove(game_id, what == "remove")
    if what == "record":
        return archive.record(game_id)
    if what == "review":
        rights.check_look_back(request.role, archive.match(game_id), request.in_play)
        return archive.look_back(game_id)
    if what == "change" and not archive.is_from_a_link(game_id):
        with reading_the_library():
            return family.changed_by(archive.library, game_id)
    if what == "history":
        return archive.history(game_id, request.palette)
    return archive.moment(game_id, int(what), request.palette) if what.isdecimal() else None


def error_of(error: PawboardError, role: Role, language: Language) -> dict[str, str]:
    """The body of a refusal."""
    with speaking(language):
        return translated({"error": reason_of(rights.error_for(role, error))})
