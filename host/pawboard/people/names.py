"""Which names are one person."""

import json
import unicodedata
from functools import lru_cache
from pathlib import Path

from pawboard.disk import write_safely
from pawboard.errors import PawboardError
from pawrules.words import msg


def tidied(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    return tidied(unicodedata.normalize("NFD", name).casefold())


class Names:
    """`merged` has, for each name that is another's, that other. It is kept in `merged.json` beside the games."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "merged.json"
        try:
            self.merged: dict[str, str] = json.loads(self._path.read_bytes()) if self._path.exists() else {}
            self._into = {name_key(name): name_key(other) for name, other in self.merged.items()}
        except (OSError, ValueError, TypeError, AttributeError) as error:
            raise PawboardError(msg("{file} cannot be read. Mend it, or move it away", file=self._path)) from error

    def person(self, name: str) -> str:
        """The same for all of a person's names, and "" for no name."""
        key = name_key(name)
        for _ in self._into:
            key = self._into.get(key, key)
        return key

    def is_own(self, name: str) -> bool:
        """Whether it has not been merged into another."""
        return name_key(name) not in self._into

    def merge(self, name: str, into: str) -> None:
        if not (name_key(name) and name_key(into)) or self.person(name) == self.person(into):
            raise PawboardError(msg("give the names of two different people"))
        if not self.is_own(name):
            raise PawboardError(msg("{name} has been merged already", name=name))
        self._save(self.merged | {tidied(name): tidied(into)})

    def unmerge(self, name: str) -> None:
        if self.is_own(name):
            raise PawboardError(msg("{name} has not been merged", name=name))
        self._save({merged: into for merged, into in self.merged.items() if name_key(merged) != name_key(name)})

    def _save(self, merged: dict[str, str]) -> None:
        try:
            write_safely(self._path, json.dumps(merged, indent=1).encode())
        except OSError as error:
            raise PawboardError(msg("cannot write {file}: {reason}", file=self._path, reason=error.strerror)) from error
