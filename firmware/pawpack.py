"""
Reads lib/pawboard.pack, the one file that holds all of Pawboard's modules and their words on a Pico.

Every file in the Pico's flash takes at least 4 KB and some milliseconds to find, so a hundred small ones are costly.
Importing this module mounts the pack as a read-only folder at the front of `sys.path`. `import` then works as usual.

The pack is written by host/pawboard/install/pack.py. It begins with the number of slots in its table, and then that
table. A slot has a key, and the place and length of its content. A key is the id of a message, or is made from a
file's path. It is in slot `key % slots`, or else in the next one that was free.
"""

import io
import struct
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FILE = "lib/pawboard.pack"
MOUNT = "/p"  # short, as MicroPython keeps each module's path
HEAD, SLOT = "<I", "<III"
BETWEEN_FORMS = "\0"  # a message's singular and plural
_HEAD_SIZE, _SLOT_SIZE = struct.calcsize(HEAD), struct.calcsize(SLOT)
_NO_SUCH_FILE = 2
_FOLDER, _PLAIN_FILE = 0x4000, 0x8000
_ASKS_BUFFER_SIZE, _LARGEST_BUFFER = 11, 255  # in MicroPython's py/stream.h and extmod/vfs_reader.c


def key_of(path: str) -> int:
    """The key of a path, which begins with a slash. It is higher than any message's id, and still a small integer."""
    return int(crc32(path.encode())) & 0x0FFFFFFF | 0x10000000


def key_in(language: str, message_id: int) -> int:
    """The key of a message's translation. It is higher than any path's key."""
    return (message_id ^ int(crc32(language.encode()) & 0x0FFFFFFF)) | 0x20000000


class _Module(io.IOBase):
    """A module's file, open for `import`, which reads it to its end before anything else can move the pack's place."""

    def __init__(self, pack: "Any", length: int) -> None:
        self._pack = pack
        self._left = length

    def readinto(self, buffer: bytearray) -> int:
        count = min(self._pack.readinto(buffer), self._left)
        self._left -= count
        return int(count)

    def ioctl(self, request: int, argument: int) -> int:
        return _LARGEST_BUFFER if request == _ASKS_BUFFER_SIZE else 0


class Pack:
    """A file system for `import`, and the English of each message."""

    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")  # noqa: SIM115 - it stays open
        self._slots = struct.unpack(HEAD, self._file.read(_HEAD_SIZE))[0]

    def _find(self, key: int) -> tuple[int, int]:
        """The place and length of a key's content."""
        slot = key % self._slots
        while True:
            self._file.seek(_HEAD_SIZE + slot * _SLOT_SIZE)
            found, place, length = struct.unpack(SLOT, self._file.read(_SLOT_SIZE))
            if found == key:
                return place, length
            if not found:
                raise OSError(_NO_SUCH_FILE)
            slot = (slot + 1) % self._slots

    def content(self, key: int) -> bytes:
        place, length = self._find(key)
        self._file.seek(place)
        return bytes(self._file.read(length))

    def english(self, message_id: int) -> list[str]:
        return self.content(message_id).decode().split(BETWEEN_FORMS)

    def translated(self, language: str, message_id: int, count: object) -> str | None:
        """Its template, if it has one. The board's languages have a form for one, and another for any other count."""
        try:
            forms = self.english(key_in(language, message_id))
        except OSError:
            return None
        return forms[0 if count == 1 else -1]

    # What MicroPython asks of a file system. A folder is an entry whose place is 0.

    def mount(self, is_read_only: bool, may_format: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        place, length = self._find(key_of(path))
        return _PLAIN_FILE if place else _FOLDER, 0, 0, 0, 0, 0, length, 0, 0, 0

    def ilistdir(self, path: str) -> "Any":
        """The pack has no names to list. This lets tools that walk the whole flash pass it by."""
        return iter(())

    def open(self, path: str, mode: str) -> _Module:
        place, length = self._find(key_of(path))
        self._file.seek(place)
        return _Module(self._file, length)


def stand_in_for(names: "dict[str, Any]") -> None:
    """
    Each package has a small file in lib/ that calls this with its globals. So at a fresh prompt, where main.py has
    not run, `import pawrules` still works.
    """
    package = names["__name__"]
    del sys.modules[package]
    others, sys.path[:] = sys.path[:], [MOUNT]
    try:
        names.update(__import__(package).__dict__)
    finally:
        sys.path[:] = others


if sys.implementation.name == "micropython":
    import vfs

    mounted = Pack(__file__.rpartition("lib/")[0] + FILE)
    vfs.mount(mounted, MOUNT)
    sys.path.insert(0, MOUNT)
