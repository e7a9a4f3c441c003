"""The boards that a family has, beside its past games, and those that come with Pawboard."""

import contextlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import count
from pathlib import Path

from pawboard.art import art_of
from pawboard.disk import write_safely
from pawboard.errors import PawboardError
from pawboard.languages import Language, spoken
from pawboard.own_boards.file import LARGEST_FILE, LONGEST_TITLE, SUFFIX, BoardFile, read_board, write_board
from pawboard.records.library import Library
from pawrules import layouts
from pawrules.words import msg

SHIPPED = Path(__file__).with_name("shipped")
_ON_TRIAL = ".on-trial"


def read_file(path: Path) -> BoardFile:
    try:
        found = path.stat()
        return _read(path, (found.st_mtime_ns, found.st_size, found.st_ino), spoken())
    except OSError as error:
        raise PawboardError(msg("cannot read {path}: {strerror}", path=path.name, strerror=error.strerror)) from error


@lru_cache(maxsize=32)
def _read(path: Path, version: object, language: Language) -> BoardFile:
    """A photo is slow to check, so a file is read again only once it has changed."""
    with path.open("rb") as file:
        return read_board(file.read(LARGEST_FILE + 1), path.name)


def _readable(folder: Path, on_problem: Callable[[PawboardError], object]) -> Iterator[tuple[Path, BoardFile]]:
    for path in sorted(folder.glob(f"*{SUFFIX}")):
        try:
            yield path, read_file(path)
        except PawboardError as error:
            on_problem(error)


def shipped() -> list[BoardFile]:
    """There are none where a package has taken the id of their game."""
    return [board for _, board in _readable(SHIPPED, lambda _: None)]


def is_shipped(board_id: str) -> bool:
    return board_id in [board.id for board in shipped()]


class Folder:
    """No board is ever lost: one that is removed, or is replaced, goes to the folder `earlier`."""

    def __init__(self, library: Library) -> None:
        self.path = library.folder / "boards"

    def boards(self, on_problem: Callable[[PawboardError], object] = lambda _: None) -> list[BoardFile]:
        """The family's own come first."""
        own = [board for _, board in _readable(self.path, on_problem)]
        return sorted(own, key=lambda board: board.title.casefold()) + shipped()

    def find(self, board_id: str) -> BoardFile:
        for board in self.boards():
            if board.id == board_id:
                return board
        raise PawboardError(msg("there is no such board"))

    def keep(self, board: BoardFile, replaces: str = "") -> BoardFile:
        """Where another board has its title, it gets a number, unless it `replaces` that one. Returns it as kept."""
        if trap := art_of(board.start(board.most_players())).trap():
            raise PawboardError(trap[1])
        others = {other.id: other for other in self.boards() if other.id != replaces or is_shipped(other.id)}
        title = board.title
        for number in count(2):
            if board.id not in others:
                break
            if others[board.id] == board:
                return board
            board = board._replace(title=f"{title[: LONGEST_TITLE - len(str(number)) - 3].rstrip()} ({number})")
        for path in self._files_of(board.id):
            write_safely(self.path / "earlier" / path.name, path.read_bytes())
        path = next(iter(self._files_of(board.id)), self.path / f"{board.file_name()}-{board.id[:6]}{SUFFIX}")
        write_safely(path, write_board(board).encode())
        return board

    def _files_of(self, board_id: str) -> list[Path]:
        return [path for path, board in _readable(self.path, lambda _: None) if board.id == board_id]

    def remove(self, board_id: str) -> None:
        for path in self._files_of(board_id):
            (self.path / "earlier").mkdir(exist_ok=True)
            path.replace(self.path / "earlier" / path.name)

    def keep_for_trying(self, board: BoardFile) -> None:
        write_safely(self.path / _ON_TRIAL, write_board(board).encode())

    def photo_for(self, tags: dict[str, str]) -> str:
        """That of the board whose squares lie as a game's do, or "" if there is none."""
        if layouts.TAG not in tags:
            return ""
        boards = self.boards()
        with contextlib.suppress(PawboardError):
            boards.insert(0 if "Practice" in tags else len(boards), read_file(self.path / _ON_TRIAL))
        alike = [board for board in boards if board.tags.get(layouts.TAG) == tags[layouts.TAG]]
        return max(alike, key=lambda board: board.title == tags.get("Title")).photo if alike else ""
