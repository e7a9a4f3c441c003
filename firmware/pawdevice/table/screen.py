"""Lays the referee's words out for a display of 8 rows of 16 ASCII letters."""

from pawdevice.drivers.display import COLUMNS, ROWS
from pawdevice.table import painter
from pawrules.words import render

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.drivers.display import Display
    from pawdevice.table.table import Table
    from pawdevice.views import View
    from pawrules.words import Language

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
    """Each name that is all in letters which the display lacks, with its seat's own name. The longest come first."""
    given = [(view.tags.get(f"Name{at + 1}", ""), seat) for at, seat in enumerate(view.manifest.seats)]
    lacking = [(name, seat) for name, seat in given if plain(name) != name and not plain(name).strip("? ")]
    return sorted(lacking, key=lambda pair: -len(pair[0]))


def displayable(text: str, others: list[tuple[str, str]], language: "Language | None") -> str:
    """A message in the display's letters. `others` are the stand-ins for names."""
    text = render(text, language)
    for name, stand_in in others:
        text = text.replace(name, render(stand_in, language))
    return plain(text)


def layout(note: str, prompt: str, label: str, scores: str) -> list[str]:
    """The rows for displayable texts. The choice in focus and the prompt's start matter most, and the scores least."""
    focus = wrap("> " + label)[: ROWS // 2] if label else []
    rows = wrap(prompt)[: ROWS - len(focus)] + focus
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

    def __init__(self, table: "Table", display: "Display", language: "Language | None") -> None:
        self._table = table
        self._display = display
        self._language = language
        self._names: list[str] = []
        self._stand_ins: list[tuple[str, str]] = []
        self._version = -1
        self._wanted = ["", "", "", ""]  # the note, the prompt, the label and the scores
        self._rendered = self._wanted[:]  # the messages that `_texts` were made from
        self._texts = self._wanted[:]
        self._is_laid_out = True

    def work(self) -> bool:
        """One step. False if the display is up to date."""
        table, referee = self._table, self._table.referee
        if referee.has_game() and self._names is not referee.view.names:
            self._names, self._stand_ins = referee.view.names, stand_ins(referee.view)
        elif self._display.present and self._version != table.version:
            words = painter.NO_WORDS if table.sleep.is_dark() else painter.words(table)
            self._version, self._wanted = table.version, [words.note, words.prompt, words.label, words.scores]
        elif self._render_one():
            self._is_laid_out = False
        elif not self._is_laid_out:
            self._display.rows, self._is_laid_out = layout(*self._texts), True
        else:
            return self._display.work()
        return True

    def _render_one(self) -> bool:
        """False if none has changed."""
        for at in range(len(self._wanted)):
            wanted, rendered = self._wanted[at], self._rendered[at]
            self._rendered[at] = wanted
            if wanted is not rendered and wanted != rendered:
                self._texts[at] = displayable(wanted, self._stand_ins, self._language)
                return True
        return False
