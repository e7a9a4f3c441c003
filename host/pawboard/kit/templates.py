"""Printouts for building: where the strips go, and the parts of a strip build that is made of card."""

from pawboard.art.svg import DARK, at, circle, rect, shape, stroke, text
from pawboard.kit import housing_plan as plan
from pawboard.kit.builds import STRIP_WIDTH, Build
from pawboard.kit.sheets import Sheets
from pawdevice.drivers import light_order
from pawrules import grid
from pawrules.words import msg

SLOT = 0.6  # for cereal-box card
_NOTCH = (STRIP_WIDTH + 2, 3)
_RED, _FAINT = "#c0392b", "#c4c4c4"
_HOLES = {
    "popper": msg("popper"),
    "knob": msg("knob"),
    "previous": msg("previous"),
    "next": msg("next"),
    "back": msg("back"),
    "buzzer": msg("buzzer"),
    "dome's wires": msg("dome's wires"),
}


def strips(sheets: Sheets, build: Build) -> None:
    """With a stride of two, each strip has an unused light after each used one, and so ends beyond the board."""
    square, stride, lights = build.square, build.settings["stride"], light_order.of_cells(build.settings)
    cells = sorted(range(grid.CELLS), key=lambda cell: lights[cell])
    places = [((grid.column(cell) + 0.5) * square, (grid.row(cell) + 0.5) * square) for cell in cells]
    parts = [rect(x - square / 2, y - square / 2, square, square, "none", _FAINT, 0.2) for x, y in places]
    small, half, step = min(3, square / 9), min(STRIP_WIDTH, square / 2.2) / 2, square / stride
    for first in range(0, grid.CELLS, grid.SIDE):
        turn = {1: 0, -1: 180, grid.SIDE: 90, -grid.SIDE: 270}[cells[first + 1] - cells[first]]
        along = [at * step for at in range(grid.SIDE * stride)]
        strip = [rect(-step / 2, -half, build.board, 2 * half, "none", DARK, 0.3)]
        strip += [shape(f"M{x + step / 2 - 1.5:g} -1.5l3 1.5l-3 1.5z", _RED) for x in along[:-1]]
        strip += [rect(x - 2.5, -2.5, 5, 5, _FAINT) for number, x in enumerate(along) if number % stride]
        parts.append(at(*places[first], *strip, turn=turn))
    for number, (x, y) in enumerate(places):
        strip_number, place = divmod(number, grid.SIDE)
        parts.append(rect(x - 2.5, y - 2.5, 5, 5, "#ffffff", DARK, 0.3))
        parts.append(text(x, y - half - 1.5, lights[cells[number]] + 1, small * 1.3, bold=True))
        ends = {
            0: msg("IN from strip {strip_number}", strip_number=strip_number)
            if strip_number
            else msg("IN from the Pico"),
            grid.LAST: msg("OUT to strip {strip_number}", strip_number=strip_number + 2)
            if strip_number < grid.LAST
            else msg("OUT to the dome"),
        }
        if place in ends:
            parts.append(text(x, y + half + small + 1, ends[place], small, _RED))
    beyond = (square - step) / 2
    sheets.add(build.board + 2 * beyond, build.board + 2 * beyond, at(beyond, beyond, *parts))


def card_baffle(sheets: Sheets, build: Build) -> None:
    """Nine walls each way. The A walls cross any strips, so they have a notch over each."""
    square, length, high = build.square, build.board + 6, build.baffle_top - build.lights_at
    for name in "AB":
        wall = [rect(0, 0, length, high, "none", DARK, 0.25), text(3 + square / 2, 6, name, 4)]
        for line in range(grid.SIDE + 1):
            wall.append(rect(3 + line * square - SLOT / 2, 0 if name == "A" else high / 2, SLOT, high / 2, DARK))
        for column in range(grid.SIDE) if name == "A" else ():
            left = 3 + (column + 0.5) * square - _NOTCH[0] / 2
            wall.append(stroke(f"M{left:g} {high}v{-_NOTCH[1]}h{_NOTCH[0]}v{_NOTCH[1]}", DARK, 0.25))
        walls = [at(0.3, 0.3 + row * (high + 2), *wall) for row in range(grid.SIDE + 1)]
        sheets.add(length + 0.6, len(walls) * (high + 2), *walls)


def card_case(sheets: Sheets, build: Build) -> None:
    """Four bars that go round the baffle like a windmill's sails, and where to pierce the popper's box."""
    length, width = build.board + 6 + build.margin, build.margin
    layers = msg(
        "Cut four, from corrugated card in layers, {height} mm high in all",
        height=round(build.baffle_top - build.lights_at + 2),
    )
    sheets.add(
        length + 1, width + 1, rect(0.5, 0.5, length, width, "none", DARK, 0.3), text(length / 2, width / 2, layers, 4)
    )
    lid = [rect(0.3, 0.3, plan.WIDTH, plan.DEPTH, "none", DARK, 0.3, r=6)]
    depth = f"{plan.HEIGHT:g}"
    lid.append(text(plan.WIDTH / 2, 7, msg("The lid of a stiff box, at least {depth} mm deep", depth=depth), 4))
    for hole in plan.holes(build):
        x, y = hole.middle[0], plan.DEPTH - hole.middle[1]
        lid += [
            circle(x, y, hole.across / 2, "none", DARK, 0.3),
            text(x, y + hole.across / 2 + 4, _HOLES[hole.name], 3),
        ]
    if build.settings["display"]:
        (x, y), (across, down) = plan.DISPLAY, plan.DISPLAY_WINDOW
        lid.append(rect(x - across / 2, plan.DEPTH - y - down / 2, across, down, "none", DARK, 0.3))
        lid.append(text(x, plan.DEPTH - y + 1, msg("display"), 3))
    sheets.add(plan.WIDTH + 0.6, plan.DEPTH + 0.6, *lid)
