"""House files: a CATNAP loop drawn on the 8 by 8 grid. Reading one gives the tags that its records carry."""

import re
from collections.abc import Iterable
from itertools import islice

from pawboard.errors import PawboardError
from pawdevice.views.catnap.rooms import lights_of
from pawrules.games.catnap.house import FEWEST_SQUARES, MARKS, House
from pawrules.grid import CELLS, SIDE
from pawrules.words import joined, msg

MAX_LINES = 500
_SQUARE = re.compile(r"([0-9]{1,3})([A-Z]?)|([A-Z])([0-9]{1,3})")
_EMPTY = re.compile(r"[-.·_–—]+")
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


def read_house(lines: Iterable[str], source: str) -> dict[str, str]:
    """The Track, Starts and Lights tags of a house file. The error for a wrong one says where it is wrong."""

    def wrong(line: int, reason: str) -> PawboardError:
        return PawboardError(
            joined([msg("{source}, line {line}", source=source, line=line) if line else source, reason], ": ")
        )

    starts: dict[str, tuple[int, int]] = {}
    squares: dict[int, tuple[int, str, int]] = {}  # by number: cell, mark, line
    rows = 0
    for number, line in enumerate(islice(lines, MAX_LINES + 1), 1):
        if number > MAX_LINES:
            raise wrong(number, msg("a house file has at most {max_lines} lines", max_lines=MAX_LINES))
        line = re.sub(r"[,;|\"“”‘’]", " ", line.partition("#")[0]).replace("…", ". . .")
        words = line.upper().split()
        if setting := _SETTING.fullmatch(line):
            name, value = setting[1].lower(), setting[2].strip(" '")
            if name == "format" and value != "1":
                raise wrong(number, msg("this house is from a newer Pawboard; this one reads format 1"))
            if name in ("penny", "peter"):
                if not re.fullmatch("[0-9]{1,3}", value):
                    raise wrong(
                        number, msg('{name} needs the number of a square, not "{value}"', name=name, value=value[:20])
                    )
                starts[name] = int(value), number
            elif name != "format" and (rows or value.isdecimal()):
                raise wrong(number, msg('"{name}" is not one of format, penny, peter', name=name))
        elif words and (0 < rows < SIDE or sum(bool(_SQUARE.fullmatch(w) or _EMPTY.fullmatch(w)) for w in words) > 4):
            if len(words) != SIDE or rows == SIDE:
                raise wrong(
                    number,
                    msg("the grid has 8 rows already")
                    if rows == SIDE
                    else msg("a row has 8 words, not {words}", words=len(words)),
                )
            for column, word in enumerate(words):
                if _EMPTY.fullmatch(word):
                    continue
                found, place = _SQUARE.fullmatch(word), f'word {column + 1}, "{word[:20]}",'
                if not found:
                    raise wrong(number, msg("{place} is neither a dot nor a square such as 7 or 7S", place=place))
                square, mark = int(found[1] or found[4]), found[2] or found[3] or ("." if int(found[1]) else "H")
                if square in squares:
                    raise wrong(
                        number,
                        msg(
                            "{place} repeats square {square} of line {square2}",
                            place=place,
                            square=square,
                            square2=squares[square][2],
                        ),
                    )
                if mark not in (MARKS + "." if square else "H"):
                    allowed = (
                        msg("one of {marks}; only square 0 is the bed", marks=", ".join(MARKS))
                        if square
                        else msg("H, the bed")
                    )
                    raise wrong(
                        number,
                        msg(
                            "{place} has the mark {mark}, but it must be {allowed}",
                            place=place,
                            mark=mark,
                            allowed=allowed,
                        ),
                    )
                squares[square] = rows * SIDE + column, mark, number
            rows += 1

    if rows != SIDE:
        raise wrong(0, msg("the grid needs 8 rows of 8 words, and has {rows}", rows=rows))
    size = len(squares)
    for square in range(size):
        if square not in squares:
            after = min(other for other in squares if other > square)
            raise wrong(
                squares[after][2],
                msg("square {after} is here, but square {square} is missing", after=after, square=square),
            )
    if size < FEWEST_SQUARES:
        raise wrong(0, msg("a house has 12 to 64 squares, not {size}", size=size))
    for name in ("penny", "peter"):
        if name not in starts:
            raise wrong(0, msg("say where {name} starts, with a line like: {name2} = 5", name=name.title(), name2=name))
        if starts[name][0] >= size:
            raise wrong(
                starts[name][1],
                msg(
                    "{name} starts on {start}, but the last square is {size}",
                    name=name.title(),
                    start=starts[name][0],
                    size=size - 1,
                ),
            )
    return {
        "Track": "".join(squares[square][1] for square in range(size)),
        "Starts": f"{starts['penny'][0]} {starts['peter'][0]}",
        "Lights": " ".join(str(squares[square][0]) for square in range(size)),
    }
