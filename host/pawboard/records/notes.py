"""Gathers a {comment} or a (variation), which may nest, and may run over many lines."""

import re

from pawboard.records.record import MAX_NESTING, MAX_NOTE_LENGTH, escaped
from pawrules.words import msg

_BRACKET = re.compile(r"[{}()]")


class OpenNote:
    """`fault` says why it cannot be kept, if it cannot."""

    def __init__(self) -> None:
        self.fault = ""
        self._pieces: list[str] = []
        self._length = 0
        self._comment_line = 0  # where the open comment began, or 0
        self._variation_lines: list[int] = []  # and each open variation

    def is_closed(self) -> bool:
        return not (self._comment_line or self._variation_lines)

    def text(self) -> str:
        return "\n".join(map(escaped, "".join(self._pieces).split("\n")))

    def what_is_open(self) -> tuple[str, int]:
        """As a reason for an error, and its line."""
        if self._comment_line:
            return msg("this comment has no closing }}"), self._comment_line
        return msg("this variation has no closing )"), self._variation_lines[0]

    def add(self, text: str) -> None:
        self._length += len(text)
        if self._length <= MAX_NOTE_LENGTH:
            self._pieces.append(text)
        else:
            self.fault = msg(
                "a comment or variation may have at most {max_note_length:,} characters",
                max_note_length=MAX_NOTE_LENGTH,
            )

    def read(self, line: str, at: int, number: int) -> int:
        """Take the text up to the next bracket that counts, and that bracket. Returns where it ends."""
        if self._comment_line:
            end = line.find("}", at) + 1
        else:
            bracket = _BRACKET.search(line, at)
            end = bracket.end() if bracket else 0
        self.add(line[at : end or len(line)])
        sign = line[end - 1] if end else ""
        if sign in ("{", "}"):
            self._comment_line = number if sign == "{" else 0
        elif sign == ")":
            self._variation_lines.pop()
        elif sign == "(" and len(self._variation_lines) < MAX_NESTING:
            self._variation_lines.append(number)
        elif sign == "(":
            self.fault = msg("variations may nest at most {max_nesting} deep", max_nesting=MAX_NESTING)
            return len(line)
        return end or len(line)
