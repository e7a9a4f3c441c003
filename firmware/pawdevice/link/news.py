"""What the board tells a host without being asked. Each kind of line is sent when it has changed."""

from binascii import hexlify

from pawdevice.link.saying import in_english, with_messages
from pawdevice.ui.inks import LIGHTS
from pawdevice.wire import quote, seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.show.words import LatestWords, Words
    from pawdevice.table.table import Table

_KINDS = ("at", "lights", "note", "ask", "table")
_ENTRIES_SHOWN = 4
_MOST_CODES = 150  # a line has no room for more
_ROOM = 450  # for the English in a line


class News:
    """`cells` are what the lights show. `tune` is one that has been played and not yet told."""

    def __init__(self, table: "Table", words: "LatestWords") -> None:
        self.cells = bytearray(LIGHTS)
        self.unlit = b""  # the grid's cells that have no light
        self.is_shaped = False  # `cells` are those of a board of any shape
        self._words = words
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
        """The line of one kind, or nothing if the host knows it already."""
        if kind == "tune":
            tune, self.tune = self.tune, ""
            return seal("tune", tune)
        self._unchecked.remove(kind)
        table = self._table
        if kind == "at":
            return self._at()
        if kind == "lights":
            return self._lights()
        if kind == "table":
            return self._facts()
        words = self._words.of(table.picture())
        if kind == "note":
            return self._note(words.note)
        return self._ask(words)

    def _lights(self) -> bytes:
        palette, pieces = self._table.settings["palette"], self._table.settings["pieces"]
        if not self._is_new("lights", (palette, self.cells, self.unlit, pieces, self.is_shaped)):
            return b""
        codes, unlit = hexlify(self.cells[:_MOST_CODES]).decode(), hexlify(self.unlit).decode()
        return seal("lights", palette, codes, unlit or "-", pieces, "shaped" if self.is_shaped else "grid")

    def _note(self, note: str) -> bytes:
        """Of a long call, the newest sentences matter most."""
        if not self._is_new("note", note):
            return b""
        return with_messages(("note", in_english(note, _ROOM, keeps_its_end=True)), [note])

    def _ask(self, words: "Words") -> bytes:
        if not self._is_new("ask", (words.stage, words.prompt, words.label, words.scores)):
            return b""
        label, scores = in_english(words.label, 130), in_english(words.scores, 60)
        prompt = in_english(words.prompt, _ROOM - len(label) - len(scores))
        return with_messages(("ask", words.stage, prompt, label, scores), [words.prompt, words.label, words.scores])

    def _facts(self) -> bytes:
        """What a host would otherwise have to read from the English."""
        table = self._table
        facts = (int(table.settings["real_dice"]), table.asking().about, table.hinted, table.referee.waits_for_hands())
        grades = (table.referee.journal.stamp(), table.coach.grades) if table.coach and table.coach.grades else ()
        if not self._is_new("table", (facts, grades)):
            return b""
        return seal("table", facts[0], quote(facts[1]), quote(facts[2]), int(facts[3]), *grades)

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
