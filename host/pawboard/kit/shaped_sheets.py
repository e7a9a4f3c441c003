"""The paper for a board of any shape, and the route of a string of lights behind it. Lengths are millimetres."""

import math
from itertools import accumulate, pairwise
from typing import NamedTuple

from pawboard.art import Art, art_of
from pawboard.art.svg import DARK, at, circle, rect, size_to_fit, text
from pawboard.errors import PawboardError
from pawboard.kit import PAPERS, builds, cut_outs, guides, quick_sheets, route
from pawboard.kit.builds import Point
from pawboard.kit.sheets import Sheets
from pawboard.records.match import Match
from pawdevice.store import light_map
from pawdevice.store.light_order import MOST_LIGHTS, NO_LIGHT
from pawdevice.store.settings import Settings
from pawrules.board import Board
from pawrules.words import msg

_UNLIT_SIZE = 264  # a square board then takes two sheets of A4 or Letter
_LIT_SQUARE = 30
_FAINT = "#b5b0bd"
_CAPTION = 14  # below the template


class Printing(NamedTuple):
    """`size` is the board's longer side, and `square` the width of a square. One of them is enough."""

    paper: str
    palette: str
    size: float | None = None
    square: float | None = None


class String(NamedTuple):
    spacing: float | None  # from light to light
    piece: float | None  # the width of a piece


class Hole(NamedTuple):
    square: int
    place: Point  # as seen from the front
    light: int


def _scale(board: Board, printing: Printing, is_lit: bool) -> float:
    """Millimetres to one of the board's units."""
    square = printing.square or (_LIT_SQUARE if is_lit and not printing.size else None)
    return square / board.square if square else (printing.size or _UNLIT_SIZE) / max(board.width, board.height)


def holes_of(match: Match, scale: float, spacing: float, piece: float) -> list[Hole]:
    """The string visits the squares by their numbers. Each light is near its square's top right corner."""
    board = art_of(match).board
    half = scale * board.square / 2
    aside = half - route.inset_for(2 * half, piece)
    squares = [square for square in match.view.squares() if square not in board.beside]
    places = [(scale * x + aside, scale * y - aside) for x, y in map(board.place, squares)]
    lights = list(accumulate((route.stride_for(math.dist(*pair), spacing) for pair in pairwise(places)), initial=0))
    if lights[-1] >= MOST_LIGHTS:
        raise PawboardError(f"with {spacing:g} mm between lights, this size needs more than {MOST_LIGHTS} lights")
    return [Hole(*hole) for hole in zip(squares, places, lights, strict=True)]


def _template(sheets: Sheets, board: Board, scale: float, holes: list[Hole], spacing: float) -> None:
    """It is the board's mirror image, for the back of the card."""
    width, height, side = scale * board.width, scale * board.height, scale * board.square
    parts = [rect(0.2, 0.2, width - 0.4, height - 0.4, "none", DARK, 0.4)]
    for x, y in (board.place(hole.square) for hole in holes):
        left, top = width - scale * x - side / 2, scale * y - side / 2
        parts.append(rect(left, top, side, side, "none", _FAINT, 0.2, side / 4))
    mirrored = [(width - hole.place[0], hole.place[1]) for hole in holes]
    parts.append(quick_sheets.threaded(mirrored, [hole.light for hole in holes]))
    to_buy = next(count for count in route.SOLD_WITH if count > holes[-1].light)
    captions = (
        msg("The back of the card. The top here is the board's top."),
        msg(
            "Use a string of {count} lights, {spacing} mm apart. Each hole has the number of its light, from the plug.",
            count=to_buy,
            spacing=format(spacing, "g"),
        ),
    )
    parts += [
        text(width / 2, height + 6 * row, words, size_to_fit(words, 4, width)) for row, words in enumerate(captions, 1)
    ]
    sheets.add(width, height + _CAPTION, *parts)


def _board(sheets: Sheets, art: Art, photo: str, scale: float, holes: list[Hole]) -> None:
    width, height = scale * art.board.width, scale * art.board.height
    floor = at(0, 0, *art.floor(True, photo), scale=scale)
    windows = [circle(*hole.place, route.HOLE / 2 + 0.6, "#ffffff", _FAINT, 0.15) for hole in holes]
    sheets.add(width, height, floor, *windows, rect(0.1, 0.1, width - 0.2, height - 0.2, "none", "#999999", 0.2))


def _settings(name: str, board: Board, holes: list[Hole]) -> dict[str, bytes]:
    """Those of a Pico that has only this board, and the board's own map, for `pawboard board send`."""
    lights = {hole.square: hole.light for hole in holes}
    mapped = light_map.written([lights.get(square, NO_LIGHT) for square in range(len(board))])
    string = builds.build_for(builds.STRING, Settings()).changed({"light_map": "none"})
    return {
        f"{name}-settings.txt": string.settings.data,
        f"{name}-lights.txt": f"light_map = {mapped}\ncolour_order = {string.settings['colour_order']}\n".encode(),
    }


def files(match: Match, name: str, photo: str, printing: Printing, string: String | None) -> dict[str, bytes]:
    """All their names begin with `name`."""
    art, paper = art_of(match), PAPERS[printing.paper]
    art.is_unlit_print = not string
    scale = _scale(art.board, printing, bool(string))
    piece = (string and string.piece) or route.USUAL_PIECE * scale * art.board.square
    spacing = (string and string.spacing) or route.USUAL_SPACING
    holes = holes_of(match, scale, spacing, piece) if string else []
    sheets = {
        f"{name}-board": Sheets(msg("the board for {game}", game=match.title), paper),
        f"{name}-pieces": Sheets(cut_outs.PIECES, paper),
        f"{name}-guide": Sheets(msg("how to play"), paper),
    }
    _board(sheets[f"{name}-board"], art, photo, scale, holes)
    cut_outs.pieces(sheets[f"{name}-pieces"], art, printing.palette, min(piece, 50))
    guides.rules_guide(sheets[f"{name}-guide"], art, printing.palette)
    if string:
        sheets[f"{name}-template"] = Sheets(msg("glue to the back of the card, and pierce the holes"), paper)
        _template(sheets[f"{name}-template"], art.board, scale, holes, spacing)
    pdfs = {f"{file}.pdf": made.pdf() for file, made in sheets.items()}
    return pdfs | (_settings(name, art.board, holes) if string else {})
