"""
One game's log, games/NUMBER: sealed lines that are only ever added to, and found by their offsets.

    tags NAME=VALUE ...                           or, in place of each word, &PART
    part NAME=VALUE                               one word of tags that are too long for a Pico to hold as one line
    page BEFORE COUNT CHAIN SNAPSHOT ENTRY ...    BEFORE is the page before it, or 0; the rest is as after its entries
    back PAGE                                     undo has gone back to that page, and left the later ones behind
    end TAGS PAGE RESULT                          written when another game starts

An entry is ACTOR:ACTION, with 0 for chance. Only salvage reads `back`: otherwise the tail names the last page.
"""

from binascii import crc32
from collections import namedtuple

from pawdevice.store.files import LONGEST_LINE, Files
from pawdevice.wire import seal, tag_words, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_AT_ONCE = 8  # lines that one write takes
_LONGEST_TAGS = 600  # bytes in one line

Page = namedtuple("Page", ("before", "length", "chain", "snapshot", "entries"))
Ending = namedtuple("Ending", ("tags_at", "page_at", "result"))


class Damaged(ValueError):
    """Stored bytes are not what was written."""


def numbers(files: Files) -> list[int]:
    """The games on the board, oldest first."""
    return sorted([int(name) for name in files.names("games") if name.isdigit()])


class Log:
    """Lines are added in memory, and written by `save`."""

    def __init__(self, files: Files, number: int) -> None:
        self.files = files
        self.number = number
        self.name = self._home = f"games/{number}"
        self.size = self.crc = 0  # of all lines, written yet or not
        self._waiting: list[tuple[int, bytes]] = []  # lines that a full flash has not taken

    def check(self, size: int, crc: int) -> bool:
        """Read the whole file. True if its first `size` bytes have this checksum."""
        good = False
        for chunk in self.files.chunks(self.name):
            if self.size < size <= self.size + len(chunk):
                good = crc32(chunk[: size - self.size], self.crc) == crc
            self.size += len(chunk)
            self.crc = crc32(chunk, self.crc)
        return good

    def add(self, *words: object) -> int:
        """Returns the line's offset. One that could not be read back is refused."""
        line, at = seal(*words), self.size
        if len(line) > LONGEST_LINE:
            raise ValueError(f"that is more than the {LONGEST_LINE} bytes that the board can store at once")
        self._waiting.append((at, line))
        self.size += len(line)
        self.crc = crc32(line, self.crc)
        return at

    def add_tags(self, tags: dict[str, str], draft: str = "") -> int:
        """Long ones are written as they come, to spare a Pico's heap. A new game's go to the file `draft`."""
        if sum(map(len, tag_words(tags))) <= _LONGEST_TAGS:
            return self.add("tags", *tag_words(tags))
        parts = []
        for word in tag_words(tags):
            parts.append("&" + str(self.add("part", word)))
            try:
                if len(self._waiting) >= _AT_ONCE:
                    self.save_as(draft or self.name)
            except OSError:
                pass  # the next save tries again, and says so if it fails
        return self.add("tags", *parts)

    def tag_words(self, at: int, skip: int = 0) -> "Iterator[str]":
        for word in self.read("tags", at)[skip:]:
            yield self.read("part", int(word[1:]))[0] if word[0] == "&" else word

    def add_page(self, page: Page) -> int:
        return self.add("page", page.before, page.length, page.chain, page.snapshot, *page.entries)

    def save_as(self, name: str) -> None:
        """Write it elsewhere from its first line on, where it does not count as a game until `move_home`."""
        self.name = name
        self.save()

    def move_home(self) -> None:
        if self.name != self._home:
            self.files.rename(self.name, self._home)
            self.name = self._home

    def save(self) -> None:
        while self._waiting:
            self.files.put(self.name, self._waiting[0][0], *[line for _, line in self._waiting[:_AT_ONCE]])
            del self._waiting[:_AT_ONCE]

    def forget_unsaved(self, size: int, crc: int) -> None:
        """Drop the lines that are waiting. The log had this size and checksum before them."""
        self._waiting, self.size, self.crc = [], size, crc

    def read(self, kind: str, at: int) -> list[str]:
        waiting = [line for offset, line in self._waiting if offset == at]
        words = unseal(waiting[0] if waiting else self.files.line(self.name, at))
        if not words or words[0] != kind:
            raise Damaged(f"game {self.number} is damaged at byte {at}")
        return words[1:]

    def page(self, at: int) -> Page:
        words = self.read("page", at)
        before, length, chain, snapshot = words[:4]
        return Page(int(before), int(length), int(chain), snapshot, words[4:])

    def ending(self) -> Ending:
        """What the last line of a past game says."""
        size = self.files.size(self.name)
        last = self.files.read(self.name, max(0, size - 64))[:-1]
        tags_at, page_at, result = self.read("end", size - len(last) + last.rfind(b"\n"))
        return Ending(int(tags_at), int(page_at), result)
