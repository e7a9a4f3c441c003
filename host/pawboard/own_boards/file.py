"""A board's file: its title, the tags of its game, and perhaps a photo. docs/own-boards.md has the format."""

import base64
import hashlib
import json
import re
from typing import Any, NamedTuple, TypedDict

from trycast import isassignable

from pawboard.client import playing
from pawboard.errors import PawboardError
from pawboard.languages import spoken
from pawboard.own_boards import jpeg
from pawboard.plain import one_line
from pawboard.records.match import Match
from pawboard.records.record import proper_name
from pawboard.text import decoded
from pawrules import Manifest, RuleError, catalogue, layouts
from pawrules.board import SHEET, Board
from pawrules.from_board import FromBoard
from pawrules.options import FromFile, Seats
from pawrules.words import joined, msg, reason_of

FORMAT = 1
SUFFIX = ".pawboard"
LARGEST_FILE = 4 << 20
LONGEST_SIDE = 4096  # of a photo, in pixels
LONGEST_TITLE = 40
TOO_LARGE = msg("a board's file has at most {most} MB", most=LARGEST_FILE >> 20)
_MARK = "pawboard_board"


class Sheet(TypedDict):
    """Where a board's squares are. Its longer side has at most 800 units."""

    width: int
    height: int
    square: int  # a square's width
    places: list[list[int]]  # each square's middle, across and down from the top left


class BoardFile(NamedTuple):
    """`photo` is a JPEG in base64, or ""."""

    title: str
    tags: dict[str, str]
    photo: str = ""

    @property
    def id(self) -> str:
        """Titles that differ only in their capitals are one."""
        return hashlib.sha256(self.title.casefold().encode()).hexdigest()[:12]

    @property
    def manifest(self) -> Manifest:
        return catalogue.manifest(self.tags["Game"])

    def file_name(self) -> str:
        """Its title in small letters and dashes, with no suffix."""
        return "-".join(re.findall(r"[^\W_]+", self.title.lower())) or "board"

    def most_players(self) -> int:
        counters = [option for option in self.manifest.options if isinstance(option, Seats)]
        return counters[0].highest(self.tags) if counters else len(self.manifest.seats)

    def start(self, players: int | None = None) -> Match:
        """Its game, by default for the usual number of players. Raises PawboardError if the rules refuse it."""
        tags = self.tags | ({"Title": self.title} if self.manifest.needs_a_board() else {})
        for option in self.manifest.options:
            if isinstance(option, Seats):
                usual = tags.get(option.tag) or max(option.low, min(option.default, self.most_players()))
                tags[option.tag] = str(players or usual)
        return playing.checked(playing.tidied(tags))


def write_board(board: BoardFile) -> str:
    """Each field has a line."""
    tags, shape = {tag: value for tag, value in board.tags.items() if tag != layouts.TAG}, board.start().view.board
    sheet = sheet_of(shape) if shape else None
    fields = {_MARK: FORMAT, "title": board.title, "tags": tags, "sheet": sheet, "photo": board.photo}
    lines = [f'  "{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in fields.items() if value]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def sheet_of(board: Board) -> Sheet:
    places = [list(board.place(square)) for square in range(len(board))]
    return Sheet(width=board.width, height=board.height, square=board.square, places=places)


def read_board(data: bytes, source: str) -> BoardFile:
    """Raises PawboardError, which says what is wrong."""
    try:
        fields = _fields(data)
        tags = _tags(fields.get("tags"))
        if fields.get("sheet") or fields.get("photo"):
            tags[layouts.TAG] = _layout(fields.get("sheet"))
        board = BoardFile(_title(fields), tags, _photo(fields.get("photo", "")))
        board.start()
        board.start(board.most_players())
    except (PawboardError, RuleError) as error:
        raise PawboardError(joined([source, reason_of(error)], ": ")) from error
    return board


def _fields(data: bytes) -> dict[str, Any]:
    if len(data) > LARGEST_FILE:
        raise PawboardError(TOO_LARGE)
    try:
        fields = json.loads(decoded(data), strict=False)
    except json.JSONDecodeError as error:
        if _MARK in error.doc:
            raise PawboardError(msg("the file is damaged in line {line}", line=error.lineno)) from error
        fields = None
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or _MARK not in fields:
        raise PawboardError(msg("this is not a board's file"))
    if str(fields[_MARK]) != str(FORMAT):
        raise PawboardError(msg("this board is from a newer Pawboard; this one reads format {format}", format=FORMAT))
    return fields


def _title(fields: dict[str, Any]) -> str:
    """A file may have its title in several languages."""
    others = fields.get("titles")
    given = (others.get(spoken().code) if isinstance(others, dict) else None) or fields.get("title")
    title = " ".join(given.split()) if isinstance(given, str) else ""
    if not 0 < len(title) <= LONGEST_TITLE or one_line(title) != title or re.search("[\ud800-\udfff]", title):
        raise PawboardError(msg("give the board a title of 1 to {most} letters", most=LONGEST_TITLE))
    return title


def _tags(given: object) -> dict[str, str]:
    if not isinstance(given, dict) or not all(isinstance(value, str | int) for value in given.values()):
        raise PawboardError(msg("a board's tags are names, each with a text"))
    game = next((str(value) for name, value in given.items() if name.strip().lower() == "game"), "")
    manifest = catalogue.manifest(game)
    options = [option for option in manifest.options if isinstance(option, FromBoard | FromFile | Seats)]
    allowed = [tag for option in options for tag in option.tags if tag != "Title"]
    if layouts.TAG not in allowed:
        raise PawboardError(msg("{title} cannot be played on a board of your own", title=manifest.title))
    tags = {"Game": manifest.id}
    for name, value in given.items():
        tag = proper_name(name.strip(), manifest)
        if tag != "Game" and tag not in allowed:
            raise PawboardError(msg("{name} is not a tag that the board takes", name=name[:20]))
        tags.setdefault(tag, " ".join(str(value).split()))
    return {tag: value for tag, value in tags.items() if value}


def _layout(sheet: object) -> str:
    if not isassignable(sheet, Sheet) or not all(len(place) == 2 for place in sheet["places"]):
        raise PawboardError(msg("its sheet needs a width, a height, a square's width and places, in whole numbers"))
    for square, place in enumerate(sheet["places"]):
        if not 0 <= min(place) <= max(place) <= SHEET:
            raise PawboardError(msg("square {square} is not on the sheet", square=square))
    places = [(x, y) for x, y in sheet["places"]]
    return layouts.written(Board(places, square=sheet["square"], width=sheet["width"], height=sheet["height"]))


def _photo(given: object) -> str:
    """Whoever made the file, nothing of a photo is kept but the picture."""
    if not given:
        return ""
    try:
        picture, width, height = jpeg.bare(base64.b64decode(str(given)))
    except ValueError as error:
        raise PawboardError(msg("its photo is damaged, or is not a JPEG")) from error
    if max(width, height) > LONGEST_SIDE:
        raise PawboardError(msg("its photo has more than {most} pixels along a side", most=LONGEST_SIDE))
    return base64.b64encode(picture).decode()
