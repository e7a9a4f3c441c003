"""
The links that let other devices in. They are kept in a file, so that a bookmark outlasts a restart.

Several Pawboards may share that file. So each change is made to the file as it is then, under a lock, and `refresh`
takes up what the others have changed.
"""

import base64
import contextlib
import hmac
import json
import re
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from filelock import FileLock

from pawboard.api.rights import GUEST, PLAY, SEATS, WATCH
from pawboard.disk import write_safely
from pawboard.errors import PawboardError
from pawboard.records.index import mark_of
from pawrules.words import msg

WATCHERS_GUEST = "watcher's guest"  # the link that a watcher's game links begin with
_SECRET_BYTES = 16
_USUAL = (PLAY, WATCH, GUEST, *SEATS)
_NAME = re.compile(r"play|watch|guest|seat[1-6](-[0-9]+)?")


@dataclass
class Link:
    """A seat's link is named `seatN`, or `seatN-M` if that one was somebody else's already."""

    name: str
    secret: str
    is_used: bool = False  # it has been opened
    owner: str = ""  # the name of the person whom it plays for

    @property
    def first_seat(self) -> int:
        """The seat that it was made for, or 0."""
        return int(self.name[4]) if self.name.startswith("seat") else 0


def _fresh(name: str) -> Link:
    return Link(name, secrets.token_urlsafe(_SECRET_BYTES))


class Links:
    """`base` is the address that each link begins with."""

    def __init__(self, path: Path, base: str) -> None:
        self.base = base
        self._path = path
        self._mark = mark_of(path)
        self._links = self._read()
        if missing := [name for name in _USUAL if name not in self._links]:
            self._change(lambda links: links.update({name: _fresh(name) for name in missing if name not in links}))

    def __getitem__(self, name: str) -> Link:
        if name != WATCHERS_GUEST:
            return self._links[name]
        derived = hmac.digest(self._links[WATCH].secret.encode(), b"guest", "sha256")[:_SECRET_BYTES]
        return Link(name, base64.urlsafe_b64encode(derived).decode().rstrip("="))

    def __iter__(self) -> Iterator[Link]:
        return iter(list(self._links.values()))

    def address(self, name: str) -> str:
        return f"{self.base}{self[name].secret}/"

    def with_secret(self, secret: str) -> Link | None:
        self.refresh()
        given = secret.encode(errors="replace")
        known = [*self, self[WATCHERS_GUEST]]
        return next((link for link in known if hmac.compare_digest(given, link.secret.encode())), None)

    def refresh(self) -> None:
        """A file that has gone or cannot be read changes nothing."""
        if (mark := mark_of(self._path)) != self._mark:
            self._mark = mark
            with contextlib.suppress(PawboardError):
                self._links = self._with_what_is_unsaved(self._read())

    def note(self, link: Link, is_used: bool = False, owner: str = "") -> None:
        """A full disk shuts nobody out: what cannot be saved now holds here, and is saved with the next change."""
        if link.name not in self._links or self._links[link.name].secret != link.secret:
            return
        link = self._links[link.name]
        noted = link.is_used or is_used, link.owner or owner
        if noted != (link.is_used, link.owner):
            link.is_used, link.owner = noted
            with contextlib.suppress(PawboardError):
                self._change(lambda links: None)

    def withdraw(self, name: str) -> None:
        """It gets a new secret. The table's link has known the guest's, so that goes with it."""
        names = (PLAY, GUEST) if name == PLAY else (self._links[name].name,)
        self._change(lambda links: links.update({each: _fresh(each) for each in names}))

    def add_for(self, seat: int) -> Link:
        name = next(name for number in count(2) if (name := f"seat{seat}-{number}") not in self._links)
        self._change(lambda links: links.setdefault(name, _fresh(name)))
        return self._links[name]

    def _with_what_is_unsaved(self, stored: dict[str, Link]) -> dict[str, Link]:
        for name, link in stored.items():
            if (own := self._links.get(name)) and own.secret == link.secret:
                link.is_used, link.owner = link.is_used or own.is_used, link.owner or own.owner
        return self._links | stored

    def _read(self) -> dict[str, Link]:
        try:
            stored = json.loads(self._path.read_bytes()) if self._path.exists() else {"secrets": {}, "used": []}
            return {
                name: Link(name, secret, name in stored["used"], stored.get("owners", {}).get(name, ""))
                for name, secret in stored["secrets"].items()
                if _NAME.fullmatch(name) and len(secret.encode()) >= _SECRET_BYTES
            }
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise PawboardError(
                f"{self._path} cannot be read. Move it away, and send everyone their new link."
            ) from error

    def _change(self, change: Callable[[dict[str, Link]], object]) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_name(f".{self._path.name}.lock")):
                links = self._with_what_is_unsaved(self._read())
                change(links)
                stored = {
                    "secrets": {name: link.secret for name, link in links.items()},
                    "used": sorted(name for name, link in links.items() if link.is_used),
                    "owners": {name: link.owner for name, link in links.items() if link.owner},
                }
                write_safely(self._path, json.dumps(stored).encode(), mode=0o600)
                self._links, self._mark = links, mark_of(self._path)
        except OSError as error:
            raise PawboardError(msg("cannot write {file}: {reason}", file=self._path, reason=error.strerror)) from error
