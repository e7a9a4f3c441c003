"""CATNAP's house from above: its rooms, their furniture, and the squares that lead round it."""

from pawboard.art import shaped
from pawboard.art.paws import fish, paw
from pawboard.art.svg import DARK, SQUARE, at, circle, corner_of, mix, oval, rect, shape, stroke, text
from pawboard.games.catnap import figures, things
from pawrules import grid
from pawrules.board import Board
from pawrules.games.catnap.house import House

# Each room's floor: its colour, and its part of the house in squares, as x, y, width and height.
_ROOMS = (
    ("#ffd9b8", (0, 4, 8, 4)),  # the living room
    ("#e2d4ff", (0, 0, 4, 4)),  # the bedroom
    ("#c4f0d4", (4, 0, 4, 2)),  # the kitchen
    ("#fff0a8", (5, 2, 3, 3)),  # the hall
    ("#c6ebff", (3, 2, 2, 4)),  # the bathroom
)
_WALL = "#a9744a"
_FILLS = {".": "#ffffff", "H": "#ffe1ea"}
_BUSY = "#fff3b0"


def _box(x: float, y: float, w: float, h: float, colour: str, r: float = 6) -> str:
    return rect(x, y, w, h, colour, shaped.INK, 2.5, r)


def _bed() -> str:
    stars = "".join(circle(x, y, 5, "#fff3b0") for x, y in ((225, 135), (262, 162), (298, 134), (335, 160)))
    teddy = "".join(
        circle(x, y, r, "#c98a4b", shaped.INK, 2) for x, y, r in ((150, 136, 7), (174, 136, 7), (162, 150, 16))
    )
    face = circle(156, 147, 2, DARK) + circle(168, 147, 2, DARK) + circle(162, 155, 3, DARK)
    return (
        _box(118, 114, 258, 72, "#d9a05b")
        + _box(130, 122, 62, 56, "#ffffff", 14)
        + _box(198, 114, 178, 72, "#ff9fc4")
        + stars
        + teddy
        + face
    )


def _kitchen() -> str:
    hobs = "".join(circle(x, y, 10, "#ff8a6a", shaped.INK, 2) for x in (440, 470) for y in (135, 165))
    sink = _box(508, 126, 78, 48, "#bfe8ff", 14) + stroke("M547 116V142", shaped.INK, 5)
    plate = circle(640, 150, 29, "#ffffff", shaped.INK, 2) + at(640, 150, fish("#ff8a3d", DARK))
    return _box(415, 114, 270, 72, "#ffffff") + hobs + sink + plate


def _bathroom() -> str:
    duck = oval(396, 372, 22, 15, "#ffd23f", shaped.INK, 2) + circle(412, 352, 12, "#ffd23f", shaped.INK, 2)
    beak = shape("M422 349L435 354L422 358Z", "#ff8a3d") + circle(415, 349, 2, DARK)
    bubbles = "".join(circle(x, y, r, "#ffffff") for x, y, r in ((380, 420, 13), (402, 436, 16), (424, 416, 10)))
    return (
        _box(338, 272, 124, 216, "#ffffff", 56)
        + _box(352, 286, 96, 188, "#8fd3ff", 46)
        + stroke("M400 268V300", shaped.INK, 7)
        + duck
        + beak
        + bubbles
        + _box(345, 520, 110, 46, "#ff9fb4", 20)
    )


def _door() -> str:
    door = shape("M655 462V355Q655 315 700 315T745 355V462Z", "#ff6a5a", shaped.INK, 2.5)
    fittings = (
        circle(700, 358, 18, "#bfe8ff", shaped.INK)
        + circle(733, 400, 5, "#ffd23f")
        + _box(682, 424, 36, 32, "#ffffff", 9)
    )
    return door + fittings + _box(640, 464, 120, 16, "#d9a05b", 4)


def _toys() -> str:
    blocks = _box(24, 348, 38, 38, "#ff6a5a") + _box(64, 348, 38, 38, "#5b8cff") + _box(44, 310, 38, 38, "#ffd23f")
    return (
        blocks
        + circle(150, 356, 29, "#ffffff", shaped.INK, 2.5)
        + shape("M150 327Q122 356 150 385Q178 356 150 327Z", "#3fba5f")
    )


def _television() -> str:
    screen = _box(42, 422, 116, 56, "#bfe8ff") + at(100, 450, fish("#ff8a3d", DARK))
    return stroke("M100 416L84 404M100 416L116 404", shaped.INK, 3) + _box(34, 415, 132, 70, "#8a8494", 10) + screen


def _sofa() -> str:
    seat = _box(124, 612, 150, 46, "#ff7a6a", 16) + _box(124, 648, 150, 36, "#ffa898")
    return (
        seat
        + stroke("M199 614V682", shaped.INK, 2)
        + _box(110, 636, 22, 52, "#ff7a6a", 10)
        + _box(266, 636, 22, 52, "#ff7a6a", 10)
    )


def _rug() -> str:
    rings = oval(470, 650, 140, 38, "#7fd6c8", shaped.INK, 2.5) + oval(470, 650, 105, 24, "#ffffff")
    leaves = shape("M660 656Q626 648 630 616Q656 622 660 656Q660 618 688 612Q696 644 660 656Z", "#4fc36a", shaped.INK)
    prints = "".join(at(x, 650, paw("#7fd6c8"), turn=90, scale=0.7) for x in (415, 470, 525))
    return rings + prints + leaves + shape("M642 656H678L672 690H648Z", "#e07a4a", shaped.INK)


# Each piece with the cells that it covers.
_FURNITURE = (
    ((9, 10, 11), _bed),
    ((12, 13, 14), _kitchen),
    ((19, 20, 27, 28, 35, 36, 43, 44), _bathroom),
    ((30, 31, 38, 39), _door),
    ((24, 25), _toys),
    ((32, 33), _television),
    ((49, 50), _sofa),
    ((51, 52, 53, 54), _rug),
)


def ground(track: str, cells: list[int], paper: bool) -> str:
    parts = [
        rect(SQUARE * x, SQUARE * y, SQUARE * width, SQUARE * height, mix(colour, "#ffffff", 0.4 * paper), _WALL, 4)
        for colour, (x, y, width, height) in _ROOMS
    ]
    parts += [draw() for covered, draw in _FURNITURE if not set(covered) & set(cells)]
    for mark, cell in zip(track, cells, strict=False):
        parts.append(rect(*corner_of(cell, 4), 92, 92, _FILLS.get(mark, _BUSY), r=18))
    return "".join(parts)


def _on_its_square(house: House, square: int, paper: bool) -> str:
    """What a cat does there, and on paper the face of whoever starts there."""
    people = figures.people()
    starters = [
        people[twin] for twin, start in zip(("penny", "peter"), house.starts, strict=True) if paper and start == square
    ]
    faces = [at(64 - 28 * place, 64, face, scale=0.28) for place, face in enumerate(starters)]
    return at(14, 14, things.DOINGS.get(house.track[square], ""), scale=0.76) + "".join(faces)


def lines(house: House, cells: list[int], paper: bool) -> str:
    edges, arrows = [], []
    for square, mark in enumerate(house.track):
        cell, after = cells[square], cells[(square + 1) % house.size]
        x, y = corner_of(cell)
        edge = rect(4, 4, 92, 92, "none", shaped.INK, 1.8 if mark == "." else 3.5, r=18)
        edges.append(
            at(x, y, edge, _on_its_square(house, square, paper), text(12, 24, square or "", 15, shaped.INK, "start"))
        )
        across, down = grid.column(after) - grid.column(cell), grid.row(after) - grid.row(cell)
        if abs(across) + abs(down) == 1:
            head, turn = shape("M-6 -9L8 0L-6 9Z", shaped.INK, "#ffffff", 1.5), 90 * down if down else 90 - 90 * across
            arrows.append(at(x + 50 + 50 * across, y + 50 + 50 * down, head, turn=turn))
    return "".join(edges + arrows)


def on_a_sheet(house: House, board: Board, paper: bool) -> str:
    """The fills of a house that is not on the grid."""
    cushions = [
        shaped.on_square(board, square, shaped.cushion(_FILLS.get(mark, _BUSY)))
        for square, mark in enumerate(house.track)
    ]
    return shaped.sheet(board, paper) + shaped.ways(board, [[*range(house.size), 0]]) + "".join(cushions)


def signs_on_a_sheet(house: House, board: Board, paper: bool) -> str:
    signs = [shaped.on_square(board, square, _on_its_square(house, square, paper)) for square in range(house.size)]
    return "".join(signs) + shaped.arrows(board, [[*range(house.size), 0]])
