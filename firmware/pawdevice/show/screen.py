"""
What the display shows. It has eight rows of small letters.

During play the top two rows have a name and the dice, large. The scores are at the bottom, and between them come what
is asked and the referee's last call. A menu has its question, and under that a list.
"""

from pawdevice.drivers.display import ROWS
from pawdevice.drivers.lettering import BOTTOM_OF_LARGE, INVERTED, SMALL, TOP_OF_LARGE, UNDERLINED, WIDTH, width_of
from pawdevice.drivers.letters import clipped, displayable, plain, stand_ins, wrapped
from pawdevice.table import mode, stages
from pawdevice.table.intents import MOVES_FOCUS
from pawdevice.table.questions import Cards
from pawdevice.ui import font
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from pawdevice.drivers.display import Display
    from pawdevice.drivers.lettering import Row
    from pawdevice.show.words import LatestWords, Words
    from pawdevice.store.settings import Settings
    from pawdevice.table.picture import Picture
    from pawdevice.views import View
    from pawrules.words import Language

_DIE = 16  # pixels across
_HEAD_ROWS = 2
_MOST_SCORE_ROWS = 3  # more players than this stand in two columns
_CROWN_ROOM = 7
_INDENT = 3  # of a list's lines
_RULE = ((UNDERLINED, 0, WIDTH),)


def _lines(texts: "Sequence[bytes]") -> "list[Row]":
    return [((SMALL, 0, text),) for text in texts]


def _first_lines(texts: list[bytes], count: int) -> "list[Row]":
    """Rows for the first few lines. Dots show that there were more."""
    if 0 < count < len(texts):
        texts[count - 1] = clipped(texts[count - 1], WIDTH - width_of(b"...")) + b"..."
    return _lines(texts[:count])


def _head(name: bytes, dice: "Sequence[bytes]") -> "list[Row]":
    """A die is a white square with its pips or its letter."""
    x = WIDTH - len(dice) * (_DIE + 2) + 2
    texts = [(0, clipped(name, (x - 2) // 2))]
    squares: list[tuple[int, int, int]] = []
    small: list[tuple[int, int, bytes]] = []
    for face in dice:
        is_pips = face.isdigit() and 1 <= int(face) <= 6
        if len(face) > 1:  # a long number, or the two letters by which a language tells its colours apart
            small.append((SMALL, x + (_DIE + 1 - width_of(face)) // 2, face))
        else:
            glyph = bytes((font.FIRST + int(face) - 1,)) if is_pips else clipped(face, _DIE // 2 + 1)
            texts.append((x + (3 if is_pips else _DIE // 2 + 1 - width_of(glyph)), glyph))
        squares.append((INVERTED, x, _DIE))
        x += _DIE + 2
    top, bottom = ([(half, left, text) for left, text in texts] for half in (TOP_OF_LARGE, BOTTOM_OF_LARGE))
    return [top + list(squares), bottom + small + list(squares)]


def _seat_on_show(picture: "Picture") -> int:
    """The player who has just acted, for as long as that is acted out. Then the one who is asked, or has won."""
    if picture.acted_out or picture.stage == stages.HAND:
        return int(picture.last_seat)
    return int((picture.winners or [picture.view.asked_seat()])[0])


def _dice_on_show(picture: "Picture") -> "Sequence[str]":
    rolled: Sequence[str] = picture.dice
    if picture.acted_out:
        return rolled
    faces: Sequence[str] = picture.view.dice() if picture.winners is None else ()
    return rolled if picture.stage == stages.HAND and "?" in faces else faces


class Screen:
    """A screen keeps a display up with the table's picture, in steps so small that a press never waits long."""

    def __init__(self, display: "Display", settings: "Settings", words: "LatestWords", language: "Language") -> None:
        self._settings = settings
        self._words = words
        self._display = display
        self._language = language
        self._stand_ins: list[tuple[str, str]] = []
        self._version = -1
        self._laid_out_for: object = None
        self._laying_out: Iterator[bool] | None = None
        self._scores: list[Row] = []
        self._scores_for: object = None
        self._note_in_play = ""  # a menu does not repeat it
        self._pointed_note: str | None = None

    def work(self, picture: "Picture") -> bool:
        """Take one step. Returns False if the display is up to date."""
        if self._display.present and self._version != picture.version:
            self._version, words = picture.version, self._words.of(picture)
            wanted: tuple[object, ...] = (words, picture.dice, picture.is_dark, picture.can & MOVES_FOCUS)
            wanted += picture.is_pointing_out, picture.question.next_step(), self._settings.version
            if wanted != self._laid_out_for or self._laying_out:
                self._laid_out_for, self._laying_out = wanted, self._lay_out(picture, words)
        elif self._laying_out and self._version == picture.version:
            if next(self._laying_out):
                self._laying_out = None
        else:
            return self._display.work()
        return True

    def _text(self, message: str) -> bytes:
        is_english = self._settings["language"] == "en"
        return displayable(message, self._stand_ins, None if is_english else self._language)

    def _lay_out(self, picture: "Picture", words: "Words") -> "Iterator[bool]":
        """Work out the display's rows. This pauses between its steps, and at last yields True."""
        rows = []
        if picture.is_dark:
            pass
        elif picture.mode in mode.WITHOUT_PLAY:
            rows = self._menu(picture, words)
        else:
            view = picture.view
            is_settled = not (picture.acted_out and self._scores)  # new scores would give a roll away
            if is_settled and self._scores_for != picture.question_number:
                self._stand_ins, self._scores, self._scores_for = stand_ins(view.manifest, view.tags), [], None
                for seat in range(1, view.game.seats + 1):
                    self._add_score(view, seat)
                    yield False
                self._scores_for = picture.question_number
            name = self._text(view.names[_seat_on_show(picture)])
            rows = _head(name, [self._text(face) for face in _dice_on_show(picture)])
            yield False
            room = ROWS - _HEAD_ROWS - len(self._scores)
            asked = self._asked(picture, words, name, room)
            yield False
            self._note_in_play = picture.note
            middle = asked + self._told(picture, words.note, room - len(asked))
            if not middle:  # while the dice tumble, it still says what they are for
                middle = self._display.rows[_HEAD_ROWS : _HEAD_ROWS + room]
            elif len(middle) < room:
                middle += [()] * (room - len(middle) - 1) + [_RULE]
            rows += middle + self._scores
        self._display.rows = (rows + [()] * ROWS)[:ROWS]
        yield True

    def _add_score(self, view: "View", seat: int) -> None:
        """A score is in words if they fit. If not, signs stand for them after a shortened name. Leaders get a crown."""
        scores = view.game.scores()
        width = WIDTH if view.game.seats <= _MOST_SCORE_ROWS else WIDTH // 2
        x = (seat - 1) % (WIDTH // width) * width
        room = width - _CROWN_ROOM - 2
        text = self._text(view.score_words(seat)).rstrip(b".") if width == WIDTH else b""
        if not text or width_of(text) > room:
            numbers = f": {scores[seat - 1]}{view.score_signs(seat)}".encode()
            text = clipped(self._text(view.names[seat]), room - width_of(numbers)) + numbers
        spans = ((SMALL, x + _CROWN_ROOM, text),)
        leads = scores[seat - 1] == max(scores) > min(scores)
        crown = ((SMALL, x, font.CROWN.encode()),) if leads else ()
        self._scores.append(tuple(self._scores.pop() if x else ()) + crown + spans)

    def _told(self, picture: "Picture", note: str, room: int) -> "list[Row]":
        """The rows of a call. A long one keeps its newest sentences, and one that does not fit at all is left out."""
        if picture.is_pointing_out:
            self._pointed_note = note
        elif note is self._pointed_note:  # a refusal or a hint goes with the next press
            return []
        text = self._text(note) if room > 0 else b""
        while len(lines := wrapped(text, WIDTH)) > room and b". " in text:
            text = text.partition(b". ")[2]
        return _lines(lines[:room] if len(lines) <= room or room > 1 else ())

    def _asked(self, picture: "Picture", words: "Words", name: bytes, room: int) -> "list[Row]":
        """The prompt, without the name that stands above it, and then the choices or the next step."""
        question, prompt = picture.question, self._text(words.prompt)
        if prompt.startswith(name + b", "):
            prompt = prompt[len(name) + 2 :]
            opening = 2 if prompt[:1] in plain("¡¿") else 1
            prompt = prompt[:opening].upper() + prompt[opening:]
        lines = wrapped(prompt, WIDTH)
        if picture.is_pointing_out:  # the call gives the reason, and needs the room
            return []
        if words.stage in (stages.CHOOSE, stages.DICE) and isinstance(question, Cards):
            listed = self._list(question, max(2, room - len(lines)))
            return _first_lines(lines, room - len(listed)) + listed
        step = question.next_step() if words.stage == question.stage else ""
        below = _lines(wrapped(self._text(step or words.label), WIDTH))[:2]
        if words.stage == stages.ROLL:
            lines += wrapped(self._text(picture.view.roll_is_for()), WIDTH)
        return _first_lines(lines, max(1, room - len(below))) + below

    def _list(self, cards: Cards, room: int) -> "list[Row]":
        """The card in focus is inverted, and may take two rows. Arrows show that there are more."""
        in_focus = wrapped(self._text(cards.label()), WIDTH - 3 * _INDENT)[: min(2, room)]
        count = min(len(cards.options), room - len(in_focus) + 1)
        first = max(0, min(cards.focus - count // 2, len(cards.options) - count))
        rows: list[Row] = []
        for at in range(first, first + count):
            has_more = (at == first and first > 0, at == first + count - 1 < len(cards.options) - 1)
            arrow = font.DOWN if has_more[1] else font.UP * has_more[0]
            lines = in_focus if at == cards.focus else wrapped(self._text(cards.options[at].label), WIDTH - 9)[:1]
            for line in lines:
                spans = ((SMALL, _INDENT, line), (SMALL, WIDTH - 6, arrow.encode()))
                rows.append(spans + ((INVERTED, 0, WIDTH),) if at == cards.focus else spans)
        return rows

    def _menu(self, picture: "Picture", words: "Words") -> "list[Row]":
        question = picture.question
        rows = _lines(wrapped(self._text(words.prompt), WIDTH))
        news = words.note if words.note != self._note_in_play else ""
        if not isinstance(question, Cards):
            rows += [()] + _lines(wrapped(self._text(words.label), WIDTH))
            return self._told(picture, news, max(3, ROWS - len(rows))) + rows
        rows = self._told(picture, news, 3) + rows[:2]
        if picture.can & MOVES_FOCUS:
            return rows + self._list(question, ROWS - len(rows))
        rows += self._list(question, ROWS - len(rows) - 1)
        return rows + [()] * (ROWS - len(rows) - 1) + _lines([self._text(msg("Tap: next. Hold: take it."))])
