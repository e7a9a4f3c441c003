"""Splits text into records: tags, actions, notes and a result, as PDN 3.0 writes them and as people type them."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pawboard.disk import file_lines
from pawboard.errors import PawboardError, RecordError
from pawboard.records import prose
from pawboard.records.headers import Written, new_header
from pawboard.records.notation import Notation, notation_for
from pawboard.records.record import (
    MAX_ACTIONS,
    MAX_NESTING,
    MAX_NOTE_LENGTH,
    MAX_TAG_LENGTH,
    Record,
    as_comment,
    is_general,
)
from pawboard.records.tag_text import Tag, read_tag
from pawrules import UnknownGame

DASHES = "-‐‑‒–—−"
_SPACE = re.compile(r"\s*+")
_RESULT = re.compile(
    rf"(?:1/2|½)\s?[{DASHES}]\s?(?:1/2|½)|(?:[012][{DASHES}]0|0[{DASHES}][12]|1[{DASHES}]1)(?![0-9])|\*"
)
_FILLER = re.compile(r"[0-9]++\s?+[.…]++|[.…,;:]++")
_GLYPH = re.compile(r"[!?]++|\$[0-9]++|\([!?]++\)")
_NOTE_LETTER = re.compile(r"\(([A-Za-z]{1,2})\)")
_LETTER_AFTER_MOVE = re.compile(r" ?([A-WYZa-wyz])(?=[,;.!?]?(?:\s|$))")
_BULLET_OR_BOLD = re.compile(r"\*\s*+[^\s\[{0-9]")
_WORD = re.compile(r"[^\s{}()\[!?,;*]++")
_IN_VARIATION = re.compile(r"[{}()]")
_CLOSING_WORDS = re.compile(
    r"(?:and )?(?:a )?(?:(?P<draw>drawn|draws?)|(?P<side>black|white|red) (?P<verb>wins|won|resigns|resigned)"
    r"|resigns|wins|etc)[.!]?(?=\s*+(?:$|[*½]|[012][-–/]))",
    re.IGNORECASE,
)
_FIRST_MOVE_NUMBER = re.compile(r"1\s?\.(?!\.)")
_NEXT_RECORD = re.compile(r'\s*+\[(?:Event|Game) "[^"]*+"\]\s*+$', re.IGNORECASE)
_BAD_TAG = f'a tag is written [Name "value"], with at most {MAX_TAG_LENGTH:,} characters'


def read_records(path: str | Path) -> Iterator[Record]:
    """The records of a file, one at a time."""
    return read_lines(file_lines(path), str(path))


def parse_records(text: str, source: str = "record") -> Iterator[Record]:
    return read_lines(re.split(r"\r\n|\r|\n", text), source)


def read_lines(lines: Iterable[str], source: str) -> Iterator[Record]:
    """A record is held back until the next begins, since what is written after the last one belongs to it."""
    reader, last = _Reader(source), None
    for number, line in enumerate(lines, 1):
        reader.read(number, line.rstrip())
        for record in reader.take_finished():
            if last:
                yield last
            last = record
    reader.end()
    records = ([last] if last else []) + reader.take_finished()
    if not records:
        raise PawboardError(f"{source} holds no game. A record is tags, actions and a *; docs/records.md has examples")
    for note in reader.loose_notes:
        records[-1].note(note)
    yield from records


class _Reader:
    """Takes a line at a time. `loose_notes` are those that stand outside any record so far."""

    def __init__(self, source: str) -> None:
        self.loose_notes: list[str] = []
        self._source = source
        self._finished: list[Record] = []
        self._record: Record | None = None
        self._header = new_header()
        self._plain_notation = self._notation = notation_for({})
        self._line = 0
        self._after_gap = False
        self._heading: tuple[int, str] | None = None  # prose in mid-game, which is fine if a record follows it
        self._open_tag = ""  # one that goes on in the next line
        self._starred = False  # the last move had a * on it, which may have ended the game
        self._note: list[str] = []  # the pieces of an open comment or variation
        self._note_length = 0
        self._comment_line = 0
        self._variation_lines: list[int] = []

    def take_finished(self) -> list[Record]:
        finished, self._finished = self._finished, []
        return finished

    # Lines.

    def read(self, number: int, line: str) -> None:
        if self._note and _NEXT_RECORD.match(line):
            self._finish()
        if line and self._heading:
            self._settle_heading(line.lstrip().startswith("["))
        self._line = number
        if self._note:
            self._add_to_note("\n")
            self._scan(line, 0)
        elif line:
            self._scan(*self._without_prose(self._with_open_tag(line)))
        self._after_gap = not line

    def end(self) -> None:
        if self._heading:
            self._settle_heading(False)
        if self._open_tag:
            self._fail(_BAD_TAG)
        if self._record or self._note:
            self._finish()

    def _with_open_tag(self, line: str) -> str:
        start, self._open_tag = self._open_tag, ""
        if start and line.lstrip().startswith("["):
            self._fail(_BAD_TAG, self._line - 1)
            return line
        return f"{start} {line.lstrip()}" if start else line

    def _settle_heading(self, record_follows: bool) -> None:
        assert self._heading
        (self._line, line), self._heading = self._heading, None
        if record_follows and not _CLOSING_WORDS.match(line.strip()):
            self._finish()
            self._keep_comment(line)
        else:
            self._scan(line, 0)

    def _without_prose(self, line: str) -> tuple[str, int]:
        """The line, and where its tags or moves begin."""
        record, notation = self._record, self._notation
        if record and record.actions:
            if prose.is_heading(line, notation):
                self._heading = self._line, line
                return line, len(line)
            return line, 0
        start = len(line) - len(line.lstrip())
        is_markup = not record and _BULLET_OR_BOLD.match(line, start)
        if not is_markup and (_RESULT.match(line, start) or notation.loose_tag(line, start)):
            return line, 0
        if line[start] in "[(" and not record and not self._tag_at(line, start) and not self._may_go_on(line, start):
            is_bad_tag = line[start] == "[" and '"' in line and "](" not in line
            sentence = None if is_bad_tag or line[start] == "(" else prose.Sentence(len(line), [], False)
        else:
            sentence = prose.sentence_in(line, notation)
        if not sentence or (record and not self._is_plainly_prose(line, sentence)):
            return line, 0
        self._keep_comment(line[: sentence.end])
        for move in sentence.moves:
            self._action(move)
        if sentence.moves or sentence.leads_in:
            self._scan(line, sentence.end)
            if record := self._record:
                record.in_sentence, record.sentence_leads_in = len(record.actions), sentence.leads_in
        return line, len(line)

    def _is_plainly_prose(self, line: str, sentence: prose.Sentence) -> bool:
        """After tags, an odd word is more likely a mistyped action."""
        return line[: sentence.end].endswith(":") or prose.is_heading(line, self._notation)

    # Tokens.

    def _scan(self, line: str, at: int) -> None:
        while at < len(line):
            if self._note:
                at = self._go_on_with_note(line, at)
                continue
            space = _SPACE.match(line, at)
            assert space
            at = space.end() if space.end() == len(line) else self._token(line, space.end())

    def _token(self, line: str, at: int) -> int:
        """Read what begins here. Returns where it ends."""
        if self._starred and _FIRST_MOVE_NUMBER.match(line, at):
            self._finish()
        if found := _RESULT.match(line, at):
            self._result(found[0])
        elif found := self._notation.MOVE and self._notation.MOVE.match(line, at):
            self._action(found[0])
            self._starred = line.startswith("*", found.end())
            letter = _LETTER_AFTER_MOVE.match(line, found.end())
            if letter:
                self._keep_comment(letter[1])
            return letter.end() if letter else found.end() + self._starred
        elif found := _FILLER.match(line, at):
            pass
        elif found := _GLYPH.match(line, at):
            self._keep(found[0][:20])
        elif found := _NOTE_LETTER.match(line, at):
            self._keep_comment(found[1])
        else:
            return self._other_token(line, at)
        return found.end()

    def _other_token(self, line: str, at: int) -> int:
        sign = line[at]
        if sign == "[":
            return self._bracket(line, at)
        if sign in "{(":
            return self._go_on_with_note(line, at)
        if sign in "})":
            self._fail(f"this {sign} closes nothing")
            return at + 1
        if sign == "%":
            self._keep_comment(line[at + 1 :])
            return len(line)
        if loose := self._notation.loose_tag(line, at):
            name, value, end = loose
            if self._record and self._record.actions and line[:at].strip():
                self._fail("a new set-up in the middle of a game is not supported")
            else:
                self._tag(name, value)
            return end
        closing = _CLOSING_WORDS.match(line, at)
        if closing and self._record and not self._notation.is_action(closing[0].rstrip(".!")):
            self._keep_comment(closing[0])
            self._result(self._result_in(closing))
            return closing.end()
        word = _WORD.match(line, at)
        assert word, "every other character starts some token"
        self._action(word[0])
        return word.end()

    def _result_in(self, closing: re.Match[str]) -> str:
        if not closing["side"]:
            return "1/2-1/2" if closing["draw"] else "*"
        side = closing["side"].lower()
        if side == "red" and any(tag.name == "Black" for tag in self._header.written):
            side = "white"
        first_won = (side != "white") == (closing["verb"].lower() in ("wins", "won"))
        return "1-0" if first_won else "0-1"

    def _result(self, word: str) -> None:
        result = re.sub(f"[{DASHES}]", "-", "".join(word.split())).replace("½", "1/2")
        if self._record or (self._line == 1 and not self._finished):
            self._open().result = result
            self._finish()
        elif self._finished and self._finished[-1].result == "*":  # after a closing word
            self._finished[-1].result = result

    def _action(self, word: str) -> None:
        record = self._open()
        self._starred = False
        if len(record.actions) >= MAX_ACTIONS:
            self._fail(f"a record may have at most {MAX_ACTIONS:,} actions")
        if not record.error:
            record.actions.append(self._notation.plain(word[:80].rstrip(".")))
            record.action_lines.append(self._line)

    # Tags.

    def _tag_at(self, line: str, at: int) -> Tag | None:
        """Without quotes, brackets are taken for a tag only among other tags, or if they begin with a known name."""
        tag = read_tag(line, at)
        if tag and (tag.quoted or self._record or is_general(tag.name) or self._header.is_rule(tag.name)):
            return tag
        return None

    def _may_go_on(self, line: str, at: int) -> bool:
        return line[at] == "[" and len(line) - at < MAX_TAG_LENGTH and "]" not in line[at:]

    def _bracket(self, line: str, at: int) -> int:
        if tag := self._tag_at(line, at):
            self._tag(tag.name, tag.value)
            return tag.end
        if self._may_go_on(line, at):
            self._open_tag = line[at:]
        else:
            self._fail(_BAD_TAG)
        return len(line)

    def _tag(self, name: str, value: str) -> None:
        if self._record and self._record.actions:
            self._finish()
        self._open()
        following = self._header.add(Written(name, value, self._line, self._after_gap))
        self._after_gap = False
        if following:
            self._finish()
            self._header = following
            self._open().line = following.written[0].line
        self._notation = self._notation_of(self._header.game)

    def _notation_of(self, game: str) -> Notation:
        try:
            return notation_for({"Game": game}) if game else self._plain_notation
        except UnknownGame:
            return self._plain_notation  # replaying it names the game

    # Comments and variations.

    def _go_on_with_note(self, line: str, at: int) -> int:
        """Take the text up to the next bracket that counts, and that bracket."""
        if self._comment_line:
            end = line.find("}", at) + 1
        else:
            bracket = _IN_VARIATION.search(line, at)
            end = bracket.end() if bracket else 0
        self._add_to_note(line[at : end or len(line)])
        sign = line[end - 1] if end else ""
        if sign in ("{", "}"):
            self._comment_line = self._line if sign == "{" else 0
        elif sign == "(":
            self._variation_lines.append(self._line)
            if len(self._variation_lines) > MAX_NESTING:
                self._fail(f"variations may nest at most {MAX_NESTING} deep")
                self._variation_lines.pop()
                return len(line)
        elif sign == ")":
            self._variation_lines.pop()
        if not (self._comment_line or self._variation_lines):
            note, self._note, self._note_length = "".join(self._note), [], 0
            self._keep(note)
        return end or len(line)

    def _add_to_note(self, text: str) -> None:
        self._note_length += len(text)
        if self._note_length <= MAX_NOTE_LENGTH or not self._note:
            self._note.append(text)
        if self._note_length > MAX_NOTE_LENGTH:
            self._fail(f"a comment or variation may have at most {MAX_NOTE_LENGTH:,} characters")

    def _keep_comment(self, text: str) -> None:
        for at in range(0, len(text.strip()), MAX_NOTE_LENGTH - 2):
            self._keep(as_comment(text.strip()[at : at + MAX_NOTE_LENGTH - 2]))

    def _keep(self, note: str) -> None:
        if self._record:
            self._record.note(note)
        else:
            self.loose_notes.append(note)

    # Records.

    def _open(self) -> Record:
        if not self._record:
            self._record = Record(self._source, self._line, notes={0: self.loose_notes} if self.loose_notes else {})
            self.loose_notes = []
        return self._record

    def _fail(self, reason: str, line: int = 0) -> None:
        record = self._open()
        at = len(record.actions) + 1 if record.actions else 0
        record.error = record.error or RecordError(self._source, line or self._line, at, reason)

    def _finish(self) -> None:
        if self._comment_line:
            self._fail("this comment has no closing }", self._comment_line)
        if self._variation_lines:
            self._fail("this variation has no closing )", self._variation_lines[0])
        record = self._open()
        self._header.fill(record)
        self._finished.append(record)
        self._record, self._header, self._notation = None, new_header(), self._plain_notation
        self._note, self._note_length, self._comment_line, self._variation_lines = [], 0, 0, []
        self._starred = False
