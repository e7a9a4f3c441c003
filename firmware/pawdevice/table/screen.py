"""Lays the referee's words out for a display of 8 rows of 16 ASCII letters."""

from pawdevice.drivers.display import COLUMNS, ROWS
from pawdevice.table import painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.drivers.display import Display
    from pawdevice.table.table import Table
    from pawdevice.views import View

# The plain letter for each of U+00C0 to U+017F.
_LATIN = (
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuytyAaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGg"
    "GgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlLlLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
)


def _plain_sign(code: int) -> str:
    if 0xC0 <= code < 0x180:
        return _LATIN[code - 0xC0]
    return "'" if code == 0x2019 else "?"


def plain(text: str) -> str:
    """Text without accents, and with ? for every other sign that the display lacks."""
    data = text.encode()
    while len(data) > len(text):  # a loop over every sign would be slow on the Pico
        first = max(data)  # in UTF-8, the highest byte begins a sign
        at = data.find(bytes((first,)))
        length = 2 + (first >= 0xE0) + (first >= 0xF0)
        sign = data[at : at + length].decode()
        text = text.replace(sign, _plain_sign(ord(sign)))
        data = text.encode()
    return text


def wrap(text: str) -> list[str]:
    rows = []
    while text:
        cut = text.rfind(" ", 0, COLUMNS + 1) if len(text) > COLUMNS else COLUMNS
        cut = cut if cut > 0 else COLUMNS
        rows.append(text[:cut])
        text = text[cut:].lstrip()
    return rows


def stand_ins(view: "View") -> list[tuple[str, str]]:
    """Each name of which nothing can be shown, with its seat's own name."""
    return [(name, seat) for name, seat in zip(view.names[1:], view.manifest.seats) if not plain(name).strip("? ")]


def layout(words: painter.Words, others: list[tuple[str, str]]) -> list[str]:
    """The rows for a table's words: the last call, the prompt, the choice in focus, and scores in any room left."""
    text = "\0".join((words.note, words.prompt, words.label, words.scores))
    for name, stand_in in others:
        text = text.replace(name, stand_in)
    note, prompt, label, scores = plain(text).split("\0")[:4]
    rows = (wrap(prompt) + (wrap("> " + label) if label else []))[-ROWS:]
    told = wrap(note)
    while len(told) + len(rows) > ROWS and ". " in note:  # the newest sentences matter most
        note = note.partition(". ")[2]
        told = wrap(note)
    rows = told[: ROWS - len(rows)] + rows
    below = wrap(scores)
    if len(rows) + len(below) > ROWS:
        below = []
    return rows + [""] * (ROWS - len(rows) - len(below)) + below


class Screen:
    """Keeps a display up with the table's words, in steps so small that a press never waits long."""

    def __init__(self, table: "Table", display: "Display") -> None:
        self._table = table
        self._display = display
        self._names: list[str] = []
        self._stand_ins: list[tuple[str, str]] = []
        self._version = -1
        self._words = self._laid_out = painter.NO_WORDS

    def work(self) -> bool:
        """One step. False if the display is up to date."""
        table, referee = self._table, self._table.referee
        if referee.has_game() and self._names is not referee.view.names:
            self._names, self._stand_ins = referee.view.names, stand_ins(referee.view)
        elif self._display.present and self._version != table.version:
            self._version, self._words = (
                table.version,
                painter.NO_WORDS if table.sleep.is_dark() else painter.words(table),
            )
        elif self._words != self._laid_out:
            self._laid_out = self._words
            self._display.rows = layout(self._words, self._stand_ins)
        else:
            return self._display.work()
        return True
