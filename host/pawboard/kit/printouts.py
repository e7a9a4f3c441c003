"""The PDFs of `pawboard print`."""

from pawboard.art import Art, art_of, frame
from pawboard.art.paints import PAINTS
from pawboard.art.svg import DARK, SQUARE, at, circle, rect, shape, stroke, text
from pawboard.kit import BAFFLE_HEIGHT, NOTCH, PAPERS, STRIP_WIDTH, guides
from pawboard.kit.sheets import Sheets, room
from pawboard.records.match import Match
from pawdevice.store.settings import Settings
from pawdevice.ui import light_order
from pawrules import Manifest, grid

CARD = 0.6  # the width of a slot, for cereal-box card


def printouts(matches: list[Match], paper: str, pitch: float, settings: Settings) -> dict[str, bytes]:
    sheets: dict[str, Sheets] = {}

    def new(name: str, title: str) -> Sheets:
        sheets[f"{name}.pdf"] = Sheets(title, PAPERS[paper])
        return sheets[f"{name}.pdf"]

    palette = settings["palette"]
    paints = PAINTS[palette]
    for match in matches:
        art = art_of(match)
        name = art.FLOOR or match.game.name
        floor = at(0, 0, art.ground(True), art.lines(True), scale=pitch / SQUARE)
        new(f"{name}-board", f"the {name} board").add(grid.SIDE * pitch, grid.SIDE * pitch, floor)
        _pieces(new(f"{name}-pieces", "pieces to cut out and glue to card or bottle tops"), art, paints, pitch)
        _frame(
            new(f"{match.game.name}-frame", "the frame: cut out, and glue around the board"),
            match.manifest,
            palette,
            pitch,
        )
        guides.game_guide(new(f"{match.game.name}-guide", "how to play"), art, palette)
    guides.lights_guide(new("lights-guide", "lights and controls"), palette)
    _template(new("strip-template", "where the strips go, seen from above"), pitch, settings)
    _baffle(new("card-baffle", "the baffle: glue to card, cut out, and slot A into B"), pitch)
    return {name: made.pdf() for name, made in sheets.items()}


def _pieces(sheets: Sheets, art: Art, paints: tuple[str, ...], pitch: float) -> None:
    """A piece is small enough for its square to glow around it."""
    sprites, size = art.sprites(paints), 0.72 * pitch
    width, height = room(sheets.paper)
    step = size + 5
    across, down, names = int(width // step), int(height // step), art.cut_outs()
    for first in range(0, len(names), across * down):
        parts = []
        for number, name in enumerate(names[first : first + across * down]):
            x, y = (number % across + 0.5) * step, (number // across + 0.5) * step
            parts += [
                circle(x, y, size / 2 + 0.3, "none", "#999999", 0.2),
                at(x - 0.42 * size, y - 0.42 * size, sprites[name], scale=size * 0.0084),
            ]
        sheets.add(width, height, *parts)


def _frame(sheets: Sheets, manifest: Manifest, palette: str, pitch: float) -> None:
    """As many of its four strips to a sheet as fit."""
    scale, sides = pitch / SQUARE, list(frame.strips(manifest, palette).items())
    step = frame.DEPTH * scale + 8
    each = max(1, int(min(room(sheets.paper)) // step))
    for first in range(0, len(sides), each):
        some = sides[first : first + each]
        parts = []
        for number, (side, strip) in enumerate(some):
            parts.append(
                text(0, step * number + 4, f"For the {side} edge, with the words upright", 3.2, anchor="start")
            )
            parts.append(at(0.3, step * number + 6, strip, scale=scale))
        sheets.add(grid.SIDE * pitch + 0.6, step * len(some), *parts)


def _template(sheets: Sheets, pitch: float, settings: Settings) -> None:
    cells = sorted(range(grid.CELLS), key=lambda cell: light_order.of_cells(settings)[cell])
    places = [((grid.column(cell) + 0.5) * pitch, (grid.row(cell) + 0.5) * pitch) for cell in cells]
    parts = [
        rect(cell % grid.SIDE * pitch, cell // grid.SIDE * pitch, pitch, pitch, "none", "#c4c4c4", 0.2)
        for cell in range(grid.CELLS)
    ]
    small, half = min(3, pitch / 9), min(STRIP_WIDTH, pitch / 2.2) / 2
    for strip in range(8):
        turn = {1: 0, -1: 180, 8: 90, -8: 270}[cells[strip * 8 + 1] - cells[strip * 8]]
        arrows = [shape(f"M{pitch * (gap + 0.5) - 2:g} -2l4 2l-4 2z", "#c0392b") for gap in range(7)]
        parts.append(
            at(
                *places[strip * 8],
                rect(-pitch / 2, -half, grid.SIDE * pitch, 2 * half, "none", DARK, 0.3),
                *arrows,
                turn=turn,
            )
        )
    for number, (x, y) in enumerate(places):
        strip, along = divmod(number, 8)
        parts += [
            rect(x - 2.5, y - 2.5, 5, 5, "#ffffff", DARK, 0.3),
            text(x, y - half - 1.5, light_order.of_cells(settings)[cells[number]] + 1, small * 1.3, bold=True),
        ]
        ends = {
            0: f"IN from strip {strip}" if strip else "IN from the Pico",
            7: f"OUT to strip {strip + 2}" if strip < 7 else "OUT to the dome",
        }
        if along in ends:
            parts.append(text(x, y + half + small + 1, ends[along], small, "#c0392b"))
    sheets.add(grid.SIDE * pitch, grid.SIDE * pitch, *parts)


def _baffle(sheets: Sheets, pitch: float) -> None:
    """Nine walls each way. The A walls cross the strips, so they have a notch over each."""
    length, high = grid.SIDE * pitch + 6, BAFFLE_HEIGHT
    for name in "AB":
        wall = [rect(0, 0, length, high, "none", DARK, 0.25), text(3 + pitch / 2, 6.5, name, 4)]
        wall += [
            rect(3 + line * pitch - CARD / 2, 0 if name == "A" else high / 2, CARD, high / 2, DARK) for line in range(9)
        ]
        if name == "A":
            left = [3 + (cell + 0.5) * pitch - NOTCH[0] / 2 for cell in range(8)]
            wall += [stroke(f"M{x:g} {high}v{-NOTCH[1]}h{NOTCH[0]}v{NOTCH[1]}", DARK, 0.25) for x in left]
        sheets.add(length + 0.6, 9 * (high + 2), *(at(0.3, 0.3 + row * (high + 2), *wall) for row in range(9)))
