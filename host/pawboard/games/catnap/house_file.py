"""House files: a CATNAP loop on the 8 by 8 grid, or as a list of marks. Reading one gives its records' tags."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pawboard.errors import PawboardError
from pawdevice.views.catnap.rooms import lights_of
from pawrules.games.catnap.house import FEWEST_SQUARES, MARKS, House
from pawrules.grid import CELLS, SIDE
from pawrules.words import joined, msg

MAX_LINES = 500
_SQUARE = re.compile(r"([0-9]{1,3})([A-Z]?)|([A-Z])([0-9]{1,3})")
_EMPTY = re.compile(r"[-.·_–—]+")
_BEGINS_A_LIST = re.compile(r"H(?:[SBECL]*[-.·_–—][-.·_–—A-Z]*|[SBECL]{11,})?")  # and is no title
_TWINS = ("penny", "peter")
_SETTING = re.compile(r"\s*([A-Za-z']+)\s*[=:]\s*(.*)")
_HEAD = """\
# A CATNAP house: 8 rows of 8, one word for each light.
# A square is its number along the loop, from the bed (0H) on, and a dot is a light with no square.
# Marks: S scratching, B bathing, E eating, C catnap, L looking. The loop has 12 to 64 squares.
format = 1
"""


def write_house(tags: dict[str, str]) -> str:
    house = House({"Players": "2"} | tags)
    grid = ["."] * CELLS
    for square, cell in enumerate(lights_of(house.size, tags)):
        grid[cell] = f"{square}{house.track[square].strip('.')}"
    rows = ["".join(f"{word:<5}" for word in grid[at : at + SIDE]).rstrip() for at in range(0, CELLS, SIDE)]
    return f"{_HEAD}penny = {house.starts[0]}\npeter = {house.starts[1]}\n\n" + "\n".join(rows) + "\n"


class _Square(NamedTuple):
    cell: int
    mark: str
    line: int


class _Start(NamedTuple):
    square: int
    line: int


class _Wrong(Exception):
    """A fault in a line, or with line 0 in the file as a whole."""

    def __init__(self, line: int, reason: str) -> None:
        self.line, self.reason = line, reason


class _Reading:
    """A house is either a grid of eight rows, or a plain list of marks that begins with the bed."""

    def __init__(self) -> None:
        self.starts: dict[str, _Start] = {}
        self.squares: dict[int, _Square] = {}  # of a grid, by their numbers
        self.rows = 0
        self.marks = ""  # of a list

    def take(self, line: str, number: int) -> None:
        line = re.sub(r"[,;|\"“”‘’]", " ", line.partition("#")[0]).replace("…", ". . .")
        words = line.upper().split()
        fit_a_grid = [word for word in words if _SQUARE.fullmatch(word) or _EMPTY.fullmatch(word)]
        if setting := _SETTING.fullmatch(line):
            self._take_setting(setting[1].lower(), setting[2].strip(" '"), number)
        elif self.marks or (not self.rows and _BEGINS_A_LIST.fullmatch("".join(words))):
            self._take_marks("".join(words), number)
        elif words and (0 < self.rows < SIDE or len(fit_a_grid) > 4):
            self._take_row(words, number)

    def _take_setting(self, name: str, value: str, line: int) -> None:
        if name == "format" and value != "1":
            raise _Wrong(line, msg("this house is from a newer Pawboard; this one reads format 1"))
        if name in _TWINS and not re.fullmatch("[0-9]{1,3}", value):
            raise _Wrong(line, msg('{name} needs the number of a square, not "{value}"', name=name, value=value[:20]))
        if name in _TWINS:
            self.starts[name] = _Start(int(value), line)
        elif name != "format" and (self.rows or value.isdecimal()):
            raise _Wrong(line, msg('"{name}" is not one of format, penny, peter', name=name))

    def _take_marks(self, typed: str, line: int) -> None:
        for sign in typed:
            mark = "." if _EMPTY.fullmatch(sign) else sign
            self._check_mark(mark, len(self.marks), msg("square {square}", square=len(self.marks)), line)
            self.marks += mark

    def _check_mark(self, mark: str, square: int, place: str, line: int) -> None:
        if mark not in (MARKS + "." if square else "H"):
            others = msg("one of {marks}; only square 0 is the bed", marks=", ".join(MARKS))
            allowed = others if square else msg("H, the bed")
            said = msg("{place} has the mark {mark}, but it must be {allowed}", place=place, mark=mark, allowed=allowed)
            raise _Wrong(line, said)

    def _take_row(self, words: list[str], line: int) -> None:
        if self.rows == SIDE:
            raise _Wrong(line, msg("the grid has 8 rows already"))
        if len(words) != SIDE:
            raise _Wrong(line, msg("a row has 8 words, not {words}", words=len(words)))
        for column, word in enumerate(words):
            if not _EMPTY.fullmatch(word):
                self._take_square(word, column, line)
        self.rows += 1

    def _take_square(self, word: str, column: int, line: int) -> None:
        found, place = _SQUARE.fullmatch(word), f'word {column + 1}, "{word[:20]}",'
        if not found:
            raise _Wrong(line, msg("{place} is neither a dot nor a square such as 7 or 7S", place=place))
        square = int(found[1] or found[4])
        mark = found[2] or found[3] or ("." if square else "H")
        if earlier := self.squares.get(square):
            said = msg(
                "{place} repeats square {square} of line {square2}", place=place, square=square, square2=earlier.line
            )
            raise _Wrong(line, said)
        self._check_mark(mark, square, place, line)
        self.squares[square] = _Square(self.rows * SIDE + column, mark, line)

    def _of_the_grid(self) -> dict[str, str]:
        if self.rows != SIDE:
            raise _Wrong(0, msg("the grid needs 8 rows of 8 words, and has {rows}", rows=self.rows))
        for square, after in enumerate(sorted(self.squares)):
            if square != after:
                said = msg("square {after} is here, but square {square} is missing", after=after, square=square)
                raise _Wrong(self.squares[after].line, said)
        loop = [self.squares[square] for square in sorted(self.squares)]
        return {"Track": "".join(it.mark for it in loop), "Lights": " ".join(str(it.cell) for it in loop)}

    def tags(self) -> dict[str, str]:
        tags = {"Track": self.marks} if self.marks else self._of_the_grid()
        size = len(tags["Track"])
        if not FEWEST_SQUARES <= size <= CELLS:
            raise _Wrong(0, msg("a house has 12 to 64 squares, not {size}", size=size))
        return tags | {"Starts": " ".join(str(self._start_of(twin, size)) for twin in _TWINS)}

    def _start_of(self, twin: str, size: int) -> int:
        name, start = twin.title(), self.starts.get(twin)
        if not start:
            raise _Wrong(0, msg("say where {name} starts, with a line like: {name2} = 5", name=name, name2=twin))
        if start.square >= size:
            said = msg(
                "{name} starts on {start}, but the last square is {size}", name=name, start=start.square, size=size - 1
            )
            raise _Wrong(start.line, said)
        return start.square


def read_house(lines: Iterable[str], source: str) -> dict[str, str]:
    """The tags of a house file: Track, Starts, and for a grid Lights. The error for a wrong one says where it is."""
    reading = _Reading()
    try:
        for number, line in enumerate(lines, 1):
            if number > MAX_LINES:
                raise _Wrong(number, msg("a house file has at most {max_lines} lines", max_lines=MAX_LINES))
            if "pawboard_board" in line:
                raise _Wrong(0, msg("this is a board's file. Open it under More boards, or give it as --board"))
            reading.take(line, number)
        return reading.tags()
    except _Wrong as wrong:
        place = msg("{source}, line {line}", source=source, line=wrong.line) if wrong.line else source
        raise PawboardError(joined([place, wrong.reason], ": ")) from None
