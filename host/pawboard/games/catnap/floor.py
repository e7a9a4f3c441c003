"""CATNAP's house: rooms, furniture wherever the loop leaves space, and the signs on the squares."""

from collections.abc import Callable

from pawboard.art import shaped
from pawboard.art.paints import line_colour, tint
from pawboard.art.paws import fish
from pawboard.art.svg import at, circle, corner_of, oval, rect, shape, stroke, text
from pawrules import grid
from pawrules.board import Board
from pawrules.games.catnap.house import MARKS, House
from pawrules.words import msg

# Name, floor colour, and its part of the house in squares: x, y, width, height.
ROOMS = (
    (msg("LIVING ROOM"), "#6e4a3a", (0, 4, 8, 4)),
    (msg("BEDROOM"), "#544577", (0, 0, 4, 4)),
    (msg("KITCHEN"), "#35696a", (4, 0, 4, 2)),
    (msg("HALL"), "#66603a", (4, 2, 4, 3)),
)


def sign(mark: str, ink: str) -> str:
    """What a cat does on a square."""
    return {
        "H": oval(50, 52, 34, 13, "none", ink, 3.5)
        + stroke("M16 52Q18 78 50 78T84 52M32 64V75M50 66V78M68 64V75", ink, 3.5),
        "S": stroke("M40 30Q42 52 28 72M56 28Q59 54 44 76M71 32Q73 56 61 74", ink, 4.5),
        "B": stroke("M22 54H78Q78 76 60 76H40Q22 76 22 54Z", ink, 3.5)
        + "".join(circle(x, y, r, "none", ink, 2.5) for x, y, r in ((40, 43, 6), (56, 38, 8), (70, 45, 4))),
        "E": at(50, 54, fish(ink, "#8a8494"), scale=1.45),
        "C": stroke("M27 48H49L27 73H49M57 32H74L57 52H74", ink, 4.5),
        "L": stroke("M20 55Q50 24 80 55Q50 84 20 55Z", ink, 3.5) + oval(50, 55, 5.5, 12, ink),
    }.get(mark, "")


SIGNS = {mark: sign(mark, shaped.INK) for mark in "H" + MARKS}


def _furniture(fill: Callable[[str], str], ink: str) -> list[tuple[tuple[int, ...], str]]:
    """Each piece with the cells that it covers."""

    def box(x: float, y: float, w: float, h: float, colour: str, r: float = 6) -> str:
        return rect(x, y, w, h, fill(colour), ink, 2, r)

    def name(x: float, y: float, room: int) -> str:
        return text(x, y, ROOMS[room][0], 13, ink, bold=True)

    hobs = "".join(circle(x, y, 8, "none", ink, 2) for x in (437, 463) for y in (128, 150))
    leaves = "M50 352Q18 345 22 316Q46 322 50 352Q50 318 76 312Q84 342 50 352"
    return [
        (
            (9, 10, 11),
            box(125, 112, 250, 58, "#8f7cc0")
            + box(135, 121, 42, 40, "#e8e0f5", 12)
            + box(190, 112, 185, 58, "#c06f9a")
            + stroke("M230 112V170M278 112V170M326 112V170", ink, 1.2)
            + name(250, 190, 1),
        ),
        (
            (12, 13, 14),
            box(415, 112, 270, 56, "#5c9c98")
            + hobs
            + box(515, 121, 70, 38, "#9fd0d8", 12)
            + stroke("M550 114V134", ink, 4)
            + at(637, 140, fish(fill("#f0a860"), ink))
            + name(550, 190, 2),
        ),
        (
            (30, 31, 38, 39),
            shape("M655 462V355Q655 315 700 315T745 355V462Z", fill("#b0503f"), ink, 2.5)
            + circle(700, 358, 18, fill("#ffe9a8"), ink)
            + circle(733, 400, 4, ink)
            + box(682, 424, 36, 32, "#6e2f28", 9)
            + box(640, 462, 120, 12, "#c9a45a", 4)
            + name(700, 492, 3),
        ),
        (
            (24, 25),
            shape(leaves, fill("#5fae68"), ink)
            + shape("M34 352H66L61 386H39Z", fill("#c97a4a"), ink)
            + box(112, 318, 72, 68, "#8f7cc0")
            + stroke("M112 341H184M112 363H184M143 330h10M143 352h10M143 375h10", ink, 2),
        ),
        (
            (32, 33),
            box(35, 418, 130, 66, "#9cc8e8")
            + stroke("M100 418V484M35 451H165", ink, 2)
            + shape("M28 412H62Q58 460 28 490ZM172 412H138Q142 460 172 490Z", fill("#c0605a"), ink),
        ),
        (
            (49, 50),
            box(122, 610, 58, 48, "#c0605a", 16)
            + box(122, 648, 58, 32, "#dd8a78")
            + box(108, 636, 19, 50, "#c0605a", 9)
            + box(175, 636, 19, 50, "#c0605a", 9)
            + stroke("M245 640V686M230 686H260", ink, 3)
            + shape("M233 612H257L267 642H223Z", fill("#ffe9a8"), ink),
        ),
        (
            (51, 52, 53, 54),
            oval(490, 650, 160, 37, fill("#9a5a48"), ink)
            + oval(490, 650, 130, 25, "none", ink, 1.2)
            + name(490, 655, 0),
        ),
    ]


def ground(track: str, cells: list[int], paper: bool) -> str:
    parts = [
        rect(100 * x, 100 * y, 100 * w, 100 * h, tint(colour, paper), "#c9c4cf" if paper else "#221b28", 5)
        for _, colour, (x, y, w, h) in ROOMS
    ]
    for covered, drawing in _furniture(lambda colour: tint(colour, paper), line_colour(paper)):
        parts += [] if set(covered) & set(cells) else [drawing]
    for mark, cell in zip(track, cells, strict=False):
        colour = "#262c3b" if mark == "." else "#3a3226"
        parts.append(rect(*corner_of(cell, 4), 92, 92, "#ffffff" if paper else colour, r=16))
    return "".join(parts)


def lines(track: str, cells: list[int], paper: bool) -> str:
    ink, parts = line_colour(paper), []
    gold = "#a87408" if paper else "#ffd479"
    for square, mark in enumerate(track):
        cell, after = cells[square], cells[(square + 1) % len(track)]
        x, y = corner_of(cell)
        colour = ink if mark in ".H" else gold
        edge = rect(
            4, 4, 92, 92, "none", colour if paper or mark != "." else "#717a90", 1.2 if mark == "." else 2.5, r=16
        )
        parts.append(at(x, y, edge, sign(mark, colour), text(13, 23, square or msg("BED"), 14, ink, "start")))
        across, down = grid.column(after) - grid.column(cell), grid.row(after) - grid.row(cell)
        if abs(across) + abs(down) == 1:
            arrow = shape("M-5 -8L7 0L-5 8Z", ink)
            parts.append(
                at(x + 50 + 50 * across, y + 50 + 50 * down, arrow, turn=90 * down if down else 90 - 90 * across)
            )
    return "".join(parts)


def on_a_sheet(house: House, board: Board, paper: bool) -> str:
    """The fills of a house that is not on the grid."""
    fills = {".": "#ffffff", "H": "#e3d9ff"}
    cushions = [
        shaped.on_square(board, square, shaped.cushion(fills.get(mark, "#ffe9a8")))
        for square, mark in enumerate(house.track)
    ]
    return shaped.sheet(board, paper) + shaped.ways(board, [[*range(house.size), 0]]) + "".join(cushions)


def signs_on_a_sheet(house: House, board: Board) -> str:
    signs = [shaped.on_square(board, square, SIGNS.get(mark, "")) for square, mark in enumerate(house.track)]
    return "".join(signs) + shaped.arrows(board, [[*range(house.size), 0]])
