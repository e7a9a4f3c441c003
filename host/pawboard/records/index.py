"""The library's list of games. It is only a cache: any line whose file has changed is made again from the file."""

import contextlib
import json
import os
from bisect import bisect_left
from collections.abc import Callable
from pathlib import Path
from zlib import crc32

from pawboard.disk import write_safely
from pawboard.errors import PawboardError
from pawboard.records.listing import Listed
from pawdevice import VERSION
from pawrules import catalogue
from pawrules.words import msg

_FORMAT = 3
_BEFORE_THE_GAMES = b', "games": '

Mark = list[int]  # tells one version of a file from another


def mark_of(path: Path | os.DirEntry[str]) -> Mark | None:
    try:
        stat = path.stat()
    except OSError:
        return None
    return [stat.st_mtime_ns, stat.st_size, stat.st_ctime_ns]


def _not_one(count: int, start: str) -> str:
    if count:
        return msg('{count} games begin with "{start}"; `pawboard games` lists them', count=count, start=start)
    return msg('no games begin with "{start}"; `pawboard games` lists them', start=start)


def _sealed(listed: bytes) -> bytes:
    """With a checksum, so that a damaged index is made again and not believed."""
    made_for = [VERSION, _FORMAT, *(manifest.id for manifest in catalogue.manifests())]
    return f'{{"for": {json.dumps(made_for)}, "check": {crc32(listed)}'.encode() + _BEFORE_THE_GAMES + listed + b"}"


class Index:
    def __init__(self, folder: Path, make_row: Callable[[str], Listed]) -> None:
        self._folder = folder
        self._path = folder / ".index.json"
        self._make_row = make_row
        self._known: dict[str, tuple[Mark | None, Listed]] = {}
        self._stored: dict[str, tuple[Mark | None, Listed]] | None = None

    def marks(self) -> dict[str, Mark | None]:
        """Each file's id and mark, the newest first."""
        try:
            with os.scandir(self._folder) as entries:
                found = {
                    entry.name.removesuffix(".pdn"): mark_of(entry)
                    for entry in entries
                    if entry.name.endswith(".pdn") and not entry.name.startswith(".")
                }
        except FileNotFoundError:
            return {}
        except NotADirectoryError as error:
            raise PawboardError(
                msg("{folder} should be the folder of games, but is a file. Move it away", folder=self._folder)
            ) from error
        except OSError as error:
            raise PawboardError(
                msg("cannot read the games in {folder}: {strerror}", folder=self._folder, strerror=error.strerror)
            ) from error
        return dict(sorted(found.items(), key=lambda file: (-(file[1] or [0])[0], file[0])))

    def complete(self, starts: list[str]) -> list[str]:
        """For each start of an id, the one id that it means."""
        ids: list[str] = []
        found = []
        for start in starts:
            if Path(start).name == start and start[:1] != "." and os.path.isfile(self._folder / f"{start}.pdn"):
                found.append(start)
                continue
            if not start.strip():
                raise PawboardError(msg("a game's id cannot be empty; `pawboard games` lists them"))
            ids = ids or sorted(self.marks())
            fitting = ids[bisect_left(ids, start) : bisect_left(ids, start + "\U0010ffff")]
            if not fitting or not all(other.startswith(fitting[0] + ".") for other in fitting[1:]):
                raise PawboardError(_not_one(len(fitting), start))
            found.append(fitting[0])
        return found

    def note(self, game_id: str, row: Listed) -> None:
        """A file has just been written, so its line need not be made from it."""
        self._known[game_id] = mark_of(self._folder / f"{game_id}.pdn"), row

    def rows(self) -> list[Listed]:
        if self._stored is None:
            self._stored = self._read()
        known, fresh = self._stored | self._known, {}
        for game_id, mark in self.marks().items():
            was, row = known.get(game_id, (None, None))
            fresh[game_id] = (
                mark,
                row if row and mark and mark == was and "error" not in row else self._make_row(game_id),
            )
        if fresh != self._stored:
            with contextlib.suppress(OSError):  # the list is right without it, only slower
                write_safely(self._path, _sealed(json.dumps(fresh).encode()))
        self._stored, self._known = fresh, {}
        return [row for _, row in fresh.values()]

    def _read(self) -> dict[str, tuple[Mark | None, Listed]]:
        try:
            stored = self._path.read_bytes()
            listed = stored.partition(_BEFORE_THE_GAMES)[2][:-1]
            games = json.loads(listed) if stored == _sealed(listed) else {}
            return {game_id: (mark, row) for game_id, (mark, row) in games.items()}
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return {}
