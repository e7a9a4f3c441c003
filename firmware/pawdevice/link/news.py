"""What the board tells a host without being asked. Each kind of line is sent when it has changed."""

from binascii import hexlify

from pawdevice.link.older_lights import older
from pawdevice.table import painter
from pawdevice.wire import clipped, seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.table import Table

_KINDS = ("at", "lights", "note", "ask")
_ENTRIES_SHOWN = 4


class News:
    """`tune` is one that has been played and not yet told."""

    def __init__(self, table: "Table") -> None:
        self.tune = ""
        self._table = table
        self._version = -1
        self._unchecked: list[str] = []
        self._told: dict[str, object] = {}

    def repeat(self) -> None:
        """Tell everything again, which mends whatever was lost."""
        self._told, self._version = {}, -1

    def due(self) -> str:
        """The kind of line to look at next, or ""."""
        if self._version != self._table.version:
            self._version = self._table.version
            for kind in _KINDS:
                if kind not in self._unchecked:
                    self._unchecked.append(kind)
        if "at" in self._unchecked:
            return "at"
        if self._unchecked:
            return self._unchecked[0]
        return "tune" if self.tune else ""

    def line(self, kind: str) -> bytes:
        """That line, or nothing if the host knows it already."""
        if kind == "tune":
            tune, self.tune = self.tune, ""
            return seal("tune", tune)
        self._unchecked.remove(kind)
        table = self._table
        if kind == "at":
            return self._at()
        if kind == "lights":
            palette, cells = table.settings["palette"], table.cells
            if not self._is_new(kind, (palette, cells)):
                return b""
            return seal(kind, palette, hexlify(older(cells)).decode(), hexlify(cells).decode())
        words = painter.words(table)
        if kind == "note":
            return seal(kind, clipped(words.note, 400)) if self._is_new(kind, words.note) else b""
        if not self._is_new(kind, (words.stage, words.prompt, words.label, words.scores)):
            return b""
        return seal(kind, words.stage, clipped(words.prompt, 260), clipped(words.label, 130), clipped(words.scores, 60))

    def _at(self) -> bytes:
        journal = self._table.referee.journal
        point = (journal.stamp(), journal.tags_at, int(journal.saving))
        if not self._is_new("at", point):
            return b""
        entries = journal.entries[-_ENTRIES_SHOWN:] if journal.playable() else []
        return seal("at", *(list(point) + [journal.checksum()] + entries))

    def _is_new(self, kind: str, news: object) -> bool:
        known = self._told.get(kind) == news
        self._told[kind] = news
        return not known
