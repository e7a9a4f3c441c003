"""Splits text into records: tags, actions, notes and a result, as PDN 3.0 writes them and as people type them."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pawboard.errors import PawboardError, RecordError
from pawboard.records import brackets, prose
from pawboard.records.endings import CLOSING_WORDS, DASHES, RESULT, plain_result, result_in
from pawboard.records.headers import Written, new_header
from pawboard.records.moveless import Moveless
from pawboard.records.notation import Notation, claimants, game_called, notation_for
from pawboard.records.notes import OpenNote
from pawboard.records.numbering import MOVE_NUMBER, Numbering
from pawboard.records.record import MAX_ACTIONS, MAX_NOTE_LENGTH, MAX_TAG_LENGTH, Aside, Record, as_comment
from pawboard.records.tag_text import Tag, read_tag
from pawboard.text import LINE_TOO_LONG, CutLine, file_lines
from pawrules import UnknownGame
from pawrules.words import msg

_SPACE = re.compile(r"\s*+")
_FILLER = re.compile(rf"[0-9]++\s?+[.…]++|[.…,:]++|[{DASHES}](?=\()")
_GLYPH = re.compile(r"[!?]++|\$[0-9]++|\([!?]++\)")
_NOTE_LETTER = re.compile(r"\(([A-Za-z]{1,2})\)")
_LETTER_AFTER_MOVE = re.compile(
    rf"(?: ?[{DASHES}] ?([A-Za-z]|[A-Z]{{2}})| ?([A-WYZa-wyz])(?! wins| won| resign))(?=[,;.!?]?(?:\s|$)|[,;])"
)
_BULLET_OR_BOLD = re.compile(r"\*\s*+[^\s\[{0-9]")
_WORD = re.compile(r"[^\s{}()\[!?,;*]++")
_FIRST_MOVE_NUMBER = re.compile(r"1\s?\.(?!\.)")
_NEXT_RECORD = re.compile(r'\s*+\[(?:Event|Game) "[^"]*+"\]\s*+$', re.IGNORECASE)
_SEMICOLON_BETWEEN_MOVES = re.compile(r"\S;.*\S;|\S;\s*+[0-9]++\.")
_BAD_TAG = msg(
    'a tag is written [Name "value"], with at most {max_tag_length:,} characters', max_tag_length=MAX_TAG_LENGTH
)
_NUL = msg("this line holds a NUL byte, so the file may be damaged here")
_DOUBTFUL_WORDS = msg(
    "were the moves beside these words played? Put a remark in {{braces}}, with any moves that were not"
)
_GGF = msg("this is GGF or SGF, which Pawboard does not read. Save the game as a list of its moves")
_CASTLED_OR_FORFEIT = msg('is the last 0-0 castling, or the result? Write O-O, or add the tag [Result "0-0"]')
_NOBODY_WINS = "0-0"
_LONGEST_REMARK = 1000  # characters of a line that are looked through for its moves


def read_records(path: str | Path) -> Iterator[Record]:
    """The records of a file, one at a time."""
    return read_lines(file_lines(path), str(path))


def parse_records(text: str, source: str = "record") -> Iterator[Record]:
    return read_lines(re.split(r"\r\n|\r|\n", text), source)


def read_lines(lines: Iterable[str], source: str) -> Iterator[Record]:
    """A record is held back until the next begins, since what is written after the last one belongs to it."""
    reader, last = _Reader(source), None
    try:
        for number, line in enumerate(lines, 1):
            reader.read(number, line)
            for record in reader.take_finished():
                if last:
                    yield last
                last = record
    except PawboardError:  # the rest of the file cannot be read
        reader.moveless.give_up_waiting()
        yield from ([last] if last else []) + reader.take_finished()
        raise
    reader.end()
    reader.moveless.give_up_waiting()
    records = ([last] if last else []) + reader.take_finished()
    if not records:
        raise PawboardError(
            msg(
                "{source} holds no game. A record is tags, actions and a *; docs/records.md has examples", source=source
            )
        )
    if reader.first_line_is_cut and len(records) == 1 and records[0].line == 1:
        raise PawboardError(msg("{source}, line 1: {line_too_long}", source=source, line_too_long=LINE_TOO_LONG))
    for note in reader.loose_notes:
        records[-1].note(note)
    yield from records


class _Reader:
    """Takes a line at a time. `loose_notes` are those that stand outside any record so far."""

    def __init__(self, source: str) -> None:
        self.loose_notes: list[str] = []
        self.first_line_is_cut = False
        self._source = source
        self._finished: list[Record] = []
        self._record: Record | None = None
        self._header = new_header()
        self._plain_notation = self._notation = notation_for({})
        self._claimants = claimants()
        self.moveless = Moveless(self._claimants, source)
        self._numbering = Numbering()
        self._last_word = ""  # the last action, as it was written
        self._just_ended: Record | None = None  # a comment right after its result is still its own
        self._implied: dict[str, str] = {}  # the tags that a record with no Game tag has been found to mean
        self._line = 0
        self._after_gap = False
        self._heading: tuple[int, str] | None = None  # prose in mid-game, which is fine if a record follows it
        self._open_tag = ""  # one that goes on in the next line
        self._tag_end = 0  # where this line's last tag ends
        self._among_moves = False  # this record's tags are over
        self._may_be_over = False  # the last move had a * on it or words after it, which may have ended the game
        self._note: OpenNote | None = None

    def take_finished(self) -> list[Record]:
        if self.moveless.is_waiting():
            return []
        finished, self._finished = self._finished, []
        return finished

    # Lines.

    def read(self, number: int, line: str) -> None:
        if isinstance(line, CutLine):
            return self._skip(number, line)
        if self._is_too_long() and not line.lstrip().startswith("["):
            return self._pass_over(line)
        if not line.strip() and not self._note:
            self._just_ended = None
        if self._record and not self._note and self._notation.begins_another(self._record.actions, line):
            self._finish()
        line, self._tag_end = line.rstrip(), 0
        if self._note and _NEXT_RECORD.match(line):
            self._finish()
        if line and self._heading:
            self._settle_heading(line.lstrip().startswith("["))
        self._line = number
        if self._note:
            self._note.add("\n")
            self._scan(line, 0)
        elif line:
            self._scan(*self._without_prose(self._with_open_tag(line)))
        self._after_gap = not line
        return None

    def _skip(self, number: int, ends: str) -> None:
        """A line that is too long spoils its own record. Its two ends show whether it begins or ends that."""
        is_tag = ends.startswith("[") and not self._note
        if self._heading:
            self._settle_heading(is_tag)
        if is_tag and self._among_moves:
            self._finish()
        self._line, self._note = number, None
        self.first_line_is_cut |= number == 1
        self._fail(LINE_TOO_LONG)
        self._among_moves = not (is_tag and ends.endswith("]"))
        self._pass_over(ends)

    def _pass_over(self, line: str) -> None:
        """A line of a spoilt record matters only if it ends that record."""
        if line.rstrip().endswith("*") or RESULT.fullmatch(line.rstrip().rpartition(" ")[2]):
            self._finish()

    def _is_too_long(self) -> bool:
        return bool(self._record and self._record.error and self._record.error.at > MAX_ACTIONS)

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
        if record_follows and not CLOSING_WORDS.match(line.strip()):
            self._finish()
            self._keep_comment(line)
        else:
            self._scan(line, 0)

    def _without_prose(self, line: str) -> tuple[str, int]:
        """The line, and where its tags or moves begin."""
        self._find_the_game(line.lstrip()[:_LONGEST_REMARK])
        record, notation = self._record, self._notation
        if "\0" in line or not notation.HAS_PROSE:
            return line, 0
        if self._among_moves:
            if prose.is_heading(line, notation):
                self._heading = self._line, line
                return line, len(line)
            return line, 0
        start = len(line) - len(line.lstrip())
        is_markup = not record and _BULLET_OR_BOLD.match(line, start)
        if not is_markup and (RESULT.match(line, start) or notation.loose_tag(line, start)):
            return line, 0
        if not record and self._finished and CLOSING_WORDS.fullmatch(line, start):
            self._keep_comment(line)
            return line, len(line)
        if line[start] in "[(" and not record and not self._tag_at(line, start) and not self._may_go_on(line, start):
            is_bad_tag = line[start] == "[" and '"' in line and "](" not in line
            sentence = None if is_bad_tag or line[start] == "(" else prose.Sentence(len(line), [], False)
        else:
            sentence = prose.sentence_in(line, notation)
        if not sentence or (record and not self._is_plainly_prose(line, sentence)):
            return line, 0
        self._just_ended = None
        self._keep_comment(line[: sentence.end])
        for move in sentence.moves:
            self._action(move)
        if sentence.moves or sentence.leads_in:
            self._scan(line, sentence.end)
            if record := self._record:
                record.in_sentence, record.sentence_leads_in = len(record.actions), sentence.leads_in
        return line, len(line)

    def _find_the_game(self, text: str) -> None:
        """With no Game tag, the other tags or the first move may tell."""
        if self._among_moves or self._implied or self._header.game or text.startswith("["):
            return
        for notation in self._claimants:
            if implied := notation.claims(self._header.values, text):
                self._implied, self._notation = implied, notation
                return

    def _is_plainly_prose(self, line: str, sentence: prose.Sentence) -> bool:
        """After tags, an odd word is more likely a mistyped action."""
        return line[: sentence.end].endswith(":") or prose.is_heading(line, self._notation)

    # Tokens.

    def _scan(self, line: str, at: int) -> None:
        while at < len(line):
            if self._is_too_long() and at:
                return self._pass_over(line)
            if self._note:
                at = self._go_on_with_note(self._note, line, at)
                continue
            space = _SPACE.match(line, at)
            assert space
            at = space.end() if space.end() == len(line) else self._token(line, space.end())
        return None

    def _token(self, line: str, at: int) -> int:
        """Read what begins here. Returns where it ends."""
        if self._may_be_over and _FIRST_MOVE_NUMBER.match(line, at):
            self._finish()
        if number := MOVE_NUMBER.match(line, at):
            self._move_number(number)
        if not self._among_moves:
            self._find_the_game(line[at : at + _LONGEST_REMARK])
        if found := self._notation.RESULT.match(line, at):
            self._result(found[0])
        elif found := self._notation.MOVE and self._notation.MOVE.match(line, at):
            self._action(found[0])
            return self._after_move(line, found.end())
        elif found := _FILLER.match(line, at) or (self._notation.ASIDE and self._notation.ASIDE.match(line, at)):
            pass
        elif found := self._notation.VERDICT and self._notation.VERDICT.match(line, at):
            self._keep_comment(found[0])
        elif found := _GLYPH.match(line, at):
            self._keep(found[0][:20])
        elif found := _NOTE_LETTER.match(line, at):
            self._keep_comment(found[1])
        else:
            return self._other_token(line, at)
        return found.end()

    def _move_number(self, number: re.Match[str]) -> None:
        actions = len(self._record.actions) if self._record else 0
        if self._numbering.starts_again(number, actions, begins_a_line=not number.start()):
            self._finish()
            actions = 0
        self._numbering.counts_pairs |= self._notation.NUMBERS_PAIRS
        if fault := self._numbering.follow(number, actions):
            self._fail(fault)

    def _after_move(self, line: str, at: int) -> int:
        """A note letter, or a star."""
        letter = _LETTER_AFTER_MOVE.match(line, at)
        closing = CLOSING_WORDS.match(line, letter.start(letter.lastindex or 0)) if letter else None
        if closing:
            return closing.start()
        if letter:
            self._keep_comment(letter[1] or letter[2])
            return letter.end()
        self._may_be_over = line.startswith("*", at)
        return at + self._may_be_over

    def _other_token(self, line: str, at: int) -> int:
        sign = line[at]
        if sign == "[":
            return self._bracket(line, at)
        if line.startswith("(;", at) and "GM[" in line[at : at + _LONGEST_REMARK] and not self._header.has("Pawboard"):
            self._fail(_GGF)
        if sign in "{(":
            self._note = OpenNote()
            return self._go_on_with_note(self._note, line, at)
        if sign == ";":
            return self._semicolon(line, at)
        if sign in "})":
            self._fail(msg("this {sign} closes nothing", sign=sign))
            return at + 1
        if sign == "%":
            self._keep_comment(line[at + 1 :])
            return len(line)
        if loose := self._notation.loose_tag(line, at):
            name, value, end = loose
            if self._among_moves and line[:at].strip():
                self._fail(msg("a new set-up in the middle of a game is not supported"))
            else:
                self._tag(name, value)
            return end
        closing = CLOSING_WORDS.match(line, at)
        if closing and self._record and not self._notation.is_action(closing[0].rstrip(".!")):
            self._keep_comment(closing[0])
            self._result(result_in(closing, self._notation.SIDES[0], self._header.has("Black")))
            return closing.end()
        if self._among_moves and (end := prose.remark_at(line, at, self._notation)):
            self._remark(line, at, end)
            return end
        word = _WORD.match(line, at)
        assert word, "every other character starts some token"
        self._action(word[0])
        return word.end()

    def _remark(self, line: str, at: int, end: int) -> None:
        """A few words among the moves. If they weigh moves, those on their line may not have been played."""
        around = line[max(0, at - _LONGEST_REMARK) : end + _LONGEST_REMARK]
        if prose.weighs_moves(line[at:end]) and any(prose.moves_in(around, self._notation)):
            self._fail(_DOUBTFUL_WORDS)
        self._keep_comment(line[at:end])
        self._may_be_over = True

    def _semicolon(self, line: str, at: int) -> int:
        """PDN begins a comment with it, and books put it between moves. Where it may be either, replay decides."""
        rest = line[at + 1 : at + _LONGEST_REMARK].strip()
        follows_moves = (
            self._among_moves and self._notation.HAS_PROSE and not line[:_LONGEST_REMARK].lstrip().startswith(";")
        )
        if follows_moves and (rest[:1] in ("", "{", "(") or RESULT.fullmatch(rest) or CLOSING_WORDS.match(rest)):
            return at + 1
        moves = follows_moves and any(prose.moves_in(rest, self._notation)) and not prose.weighs_moves(rest)
        around = line[max(0, at - _LONGEST_REMARK) : at + _LONGEST_REMARK]
        if (
            moves
            and prose.has_only_moves(rest.partition(";")[0], self._notation)
            and _SEMICOLON_BETWEEN_MOVES.search(around)
        ):
            return at + 1
        if moves:
            self._aside(line[at + 1 :])
        else:
            self._keep_comment(line[at + 1 :])
        if follows_moves and RESULT.fullmatch(last_word := line.rpartition(" ")[2]):
            self._result(last_word)
        return len(line)

    def _aside(self, text: str) -> None:
        record = self._open()
        start = len(record.actions)
        for move in prose.moves_in(text, self._notation):
            self._action(move)
        record.asides.append(Aside(start, len(record.actions), text))

    def _result(self, word: str) -> None:
        result = plain_result(word)
        if self._record or (self._line == 1 and not self._finished):
            self._open().result, self._last_word = result, ""
            self._finish()
            self._just_ended = self._finished[-1]
        elif self._finished and self._finished[-1].result == "*":  # after a closing word
            self._finished[-1].result = result

    def _action(self, word: str) -> None:
        record = self._open()
        if "\0" in word:
            self._fail(_NUL)
        if word.strip("\0"):
            self._among_moves, self._may_be_over = True, False
        if len(record.actions) >= MAX_ACTIONS:
            self._fail(msg("a record may have at most {max_actions:,} actions", max_actions=MAX_ACTIONS))
        if not record.error:
            record.actions.append(self._notation.plain(word[:80].rstrip(".")))
            record.action_lines.append(self._line)
            self._last_word = word

    # Tags.

    def _tag_at(self, line: str, at: int) -> Tag | None:
        tag = read_tag(line, at)
        stands_first = _SPACE.fullmatch(line, self._tag_end, at) is not None
        return tag if tag and brackets.is_a_tag(tag, self._header, stands_first, self._among_moves) else None

    def _may_go_on(self, line: str, at: int) -> bool:
        return line[at] == "[" and len(line) - at < MAX_TAG_LENGTH and "]" not in line[at:]

    def _bracket(self, line: str, at: int) -> int:
        if tag := self._tag_at(line, at):
            self._tag(tag.name, tag.value)
            if "\0" in line[at : tag.end]:
                self._fail(_NUL)
            self._tag_end = tag.end
            return tag.end
        if self._may_go_on(line, at):
            self._open_tag = line[at:]
            return len(line)
        end = line.find("]", at) + 1
        if end and not (brackets.looks_like_a_tag(line, at) and _SPACE.fullmatch(line, self._tag_end, at)):
            self._keep_comment(line[at + 1 : end - 1])
            return end
        if end and self._among_moves:  # it is the next record's
            self._finish()
        self._fail(_BAD_TAG)
        return len(line)

    def _tag(self, name: str, value: str) -> None:
        if self._among_moves:
            self._finish()
        self._open()
        value = game_called(value) if name.lower() == "game" else value
        following = self._header.add(Written(name, value, self._line, self._after_gap))
        self._after_gap = False
        if following:
            self._finish()
            self._header = following
            self._open().line = following.written[0].line
        self._implied, self._notation = {}, self._notation_of(self._header.game)

    def _notation_of(self, game: str) -> Notation:
        try:
            return notation_for({"Game": game}) if game else self._plain_notation
        except UnknownGame:
            return self._plain_notation  # replaying it names the game

    # Comments and variations.

    def _go_on_with_note(self, note: OpenNote, line: str, at: int) -> int:
        end = note.read(line, at, self._line)
        if note.fault:
            self._fail(note.fault)
        if "\0" in line[at:end] and self._record and not self._header.has("Pawboard"):  # 0.1.0 could write one here
            self._fail(_NUL)
        if note.is_closed():
            self._note = None
            self._keep(note.text())
        return end

    def _keep_comment(self, text: str) -> None:
        for at in range(0, len(text.strip()), MAX_NOTE_LENGTH - 2):
            self._keep(as_comment(text.strip()[at : at + MAX_NOTE_LENGTH - 2]))

    def _keep(self, note: str) -> None:
        if record := self._record or self._just_ended:
            record.note(note)
        else:
            self.loose_notes.append(note)

    # Records.

    def _open(self) -> Record:
        if not self._record:
            self._record = Record(self._source, self._line, notes={0: self.loose_notes} if self.loose_notes else {})
            self.loose_notes, self._just_ended = [], None
        return self._record

    def _fail(self, reason: str, line: int = 0) -> None:
        record = self._open()
        at = len(record.actions) + 1 if record.actions else 0
        record.error = record.error or RecordError(self._source, line or self._line, at, reason)

    def _settle_a_last_zero_zero(self, record: Record) -> None:
        """Where 0-0 can be a move, it is the result only if the Result tag says so."""
        if plain_result(self._last_word) != _NOBODY_WINS or record.error:
            return
        in_tag = plain_result(self._header.values.get("Result", ""))
        if in_tag == _NOBODY_WINS:
            record.take_back_as_result(_NOBODY_WINS)
        elif not in_tag and self._numbering.lacks_a_number(len(record.actions)):
            self._fail(_CASTLED_OR_FORFEIT)

    def _finish(self) -> None:
        if self._note:
            self._fail(*self._note.what_is_open())
        record = self._open()
        self._find_the_game("")
        self._settle_a_last_zero_zero(record)
        self._header.fill(record)
        self.moveless.add(record, self._implied)
        record.tags, self._implied = self._implied | record.tags, {}
        self._numbering, self._last_word = Numbering(), ""
        self._finished.append(record)
        self._record, self._header, self._notation = None, new_header(), self._plain_notation
        self._note = None
        self._among_moves = self._may_be_over = False
