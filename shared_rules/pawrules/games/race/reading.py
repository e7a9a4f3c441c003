"""Reads and checks a race's tags. A Pico has this module loaded only while it sets a game up."""

from pawrules import BadOption
from pawrules.board import MOST_SQUARES
from pawrules.games.race import EFFECTS, OWN_PATHS, PLAYERS
from pawrules.games.race.course import FINISHES, MEETINGS, SWAP, Course
from pawrules.games.race.throws import Throws, written
from pawrules.options import whole_number
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    Item = TypeVar("Item")

MOST_PIECES, MOST_DICE, MOST_FACES = 7, 4, 12
HIGHEST_FACE = 127
LONGEST_LIST = 256
LONGEST_TITLE = 40
_LAST_SQUARE = MOST_SQUARES - 1
_HIGHEST_TOTAL = MOST_DICE * HIGHEST_FACE


def course_of(tags: dict[str, str]) -> Course:
    """Raises BadOption, which names the tag."""
    course = Course()
    course.players = PLAYERS.read(tags)
    course.paths = _paths(tags, course.players)
    course.pieces = whole_number("Pieces", tags.get("Pieces", "1"), 1, MOST_PIECES)
    course.throws = _throws(tags)
    course.finish = _one_of(tags, "Finish", FINISHES)
    course.meet = _one_of(tags, "Meet", MEETINGS)
    course.enter, course.again_on = (_numbers(tags, tag, _HIGHEST_TOTAL) for tag in ("Enter", "AgainOn"))
    course.openings = _openings(tags, course.throws)
    course.jumps = _jumps(tags)
    course.repeat, course.again, course.miss, course.wait = (_squares(tags, tag) for tag in EFFECTS[1:])
    course.safe = _squares(tags, "Safe")
    _check(course)
    if len(tags.get("Title", "")) > LONGEST_TITLE:
        raise BadOption("Title", msg("a title has at most {most} letters", most=LONGEST_TITLE))
    return course


def _words(tags: dict[str, str], tag: str) -> list[str]:
    """People put commas between them, spaces round their signs, and other dashes and arrows."""
    text = " ".join(tags.get(tag, "").replace(",", " ").split())
    for typed, meant in (("–", "-"), ("−", "-"), ("→", ">"), ("->", ">"), (" - ", "-")):
        text = text.replace(typed, meant)
    for sign in ">+":
        text = text.replace(" " + sign, sign).replace(sign + " ", sign)
    return _not_too_many(tag, text.split())


def _not_too_many(tag: str, items: "list[Item]") -> "list[Item]":
    if len(items) > LONGEST_LIST:
        raise BadOption(tag, msg("a list has at most {most} entries", most=LONGEST_LIST))
    return items


def _number(tag: str, word: str, highest: int) -> int:
    """It may be below 0."""
    return -whole_number(tag, word[1:], 0, highest) if word[:1] == "-" else whole_number(tag, word, 0, highest)


def _run(tag: str, word: str, highest: int) -> range:
    """A number, or a range of them, which can run down."""
    first, dash, last = word.partition("-")
    start = whole_number(tag, first or word, 0, highest)
    end = whole_number(tag, last, 0, highest) if dash else start
    return range(start, end + 1) if start <= end else range(start, end - 1, -1)


def _numbers(tags: dict[str, str], tag: str, highest: int, may_be_negative: bool = True) -> list[int]:
    numbers: list[int] = []
    for word in _words(tags, tag):
        if word[0] == "-" and may_be_negative:
            numbers.append(_number(tag, word, highest))
        else:
            _not_too_many(tag, numbers).extend(_run(tag, word, highest))
    return _not_too_many(tag, numbers)


def _squares(tags: dict[str, str], tag: str) -> list[int]:
    return _numbers(tags, tag, _LAST_SQUARE, may_be_negative=False)


def _one_of(tags: dict[str, str], tag: str, words: "Sequence[str]") -> str:
    word = tags.get(tag, "").strip().lower() or words[0]
    if word not in words:
        raise BadOption(tag, msg('"{word}" is not one of {names}', word=word[:20], names=", ".join(words)))
    return word


def _path(tags: dict[str, str], tag: str) -> bytes:
    squares = _squares(tags, tag)
    if len(squares) < 2:
        raise BadOption(tag, msg("give the squares from the start to the goal, as in 0-30"))
    if len(set(squares)) < len(squares):
        twice = [square for square in squares if squares.count(square) > 1]
        raise BadOption(tag, msg("square {square} comes twice", square=twice[0]))
    return bytes(squares)


def _paths(tags: dict[str, str], players: int) -> list[bytes]:
    shared = b"" if all(tag in tags for tag in OWN_PATHS[:players]) else _path(tags, "Path")
    return [_path(tags, tag) if tag in tags else shared for tag in OWN_PATHS[:players]]


def _throws(tags: dict[str, str]) -> Throws:
    dice = whole_number("Dice", tags.get("Dice", "1"), 1, MOST_DICE)
    faces = _numbers(tags, "Faces", HIGHEST_FACE) if "Faces" in tags else [1, 2, 3, 4, 5, 6]
    if not 1 <= len(faces) <= MOST_FACES:
        raise BadOption("Faces", msg("a die has 1 to {most} faces", most=MOST_FACES))
    if dice > 1 and min(faces) < 0:
        raise BadOption("Faces", msg("only a single die may have faces below 0"))
    return Throws(dice, faces)


def _arrows(tags: dict[str, str], tag: str, example: str) -> list[tuple[str, int]]:
    """What stands before each arrow, and the square after it."""
    arrows = []
    for word in _words(tags, tag):
        before, arrow, after = word.partition(">")
        if not arrow:
            raise BadOption(tag, msg('"{word}" must be written as in {example}', word=word[:20], example=example))
        arrows.append((before, whole_number(tag, after, 0, _LAST_SQUARE)))
    return arrows


def _openings(tags: dict[str, str], throws: Throws) -> dict[str, int]:
    openings: dict[str, int] = {}
    for faces, square in _arrows(tags, "Openings", "3+6>26"):
        throw = written([_number("Openings", face, HIGHEST_FACE) for face in faces.lstrip("dD").split("+")])
        if throw not in throws:
            raise BadOption("Openings", msg("these dice cannot throw {throw}", throw=faces))
        if openings.setdefault(throw, square) != square:
            raise BadOption("Openings", msg("{throw} leads to two squares", throw=faces))
    return openings


def _jumps(tags: dict[str, str]) -> dict[int, int]:
    jumps: dict[int, int] = {}
    for start, end in _arrows(tags, "Jumps", "4>14"):
        square = whole_number("Jumps", start, 0, _LAST_SQUARE)
        if jumps.setdefault(square, end) != end:
            raise BadOption("Jumps", msg("square {square} has two effects", square=square))
    return jumps


def _check(course: Course) -> None:
    if course.wait and course.pieces > 1:
        raise BadOption("Wait", msg("a square can hold a piece only where each player has one piece"))
    if course.meet == SWAP and len(set(course.paths)) > 1:
        raise BadOption("Meet", msg("pieces can change places only where all have the same path"))
    ends = [path[0] for path in course.paths] + [path[-1] for path in course.paths]
    lists = (list(course.jumps), course.repeat, course.again, course.miss, course.wait, course.safe)
    taken: set[int] = set()
    for tag, squares in zip(EFFECTS + ("Safe",), lists):
        for square in squares:
            if square in ends:
                raise BadOption(tag, msg("square {square} is a start or a goal, so it can do nothing", square=square))
            if square in taken and tag != "Safe":
                raise BadOption(tag, msg("square {square} has two effects", square=square))
        taken.update(squares)
