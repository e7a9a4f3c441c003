"""
Models of the bought parts, each in its place. Where makers differ, a model is the largest that the parts list allows.
hardware/README.md says where each size comes from.
"""

from manifold3d import Manifold

from pawboard.kit import case, housing
from pawboard.kit import housing_plan as plan
from pawboard.kit.builds import FLOOR, STRIP, STRIP_WIDTH, Build, Point
from pawboard.kit.housing import CEILING, SHELF
from pawboard.kit.housing_plan import HEIGHT
from pawboard.kit.shapes import PILOT, SCREW, TIE, block, box, joined, rod, upside_down
from pawboard.pcb import tile_plan
from pawrules import grid

LIGHT = (5.0, 5.0)  # a WS2812B
LIGHT_HIGH = 1.6
PICO = (51.0, 21.0)
PICO_HIGH = 18.0  # on its board
BREADBOARD = (83.0, 55.0)


def light_places(build: Build) -> list[Point]:
    """Of every light that the firmware uses."""
    middles = [build.middle_of(cell) for cell in range(grid.CELLS)]
    if build.name == STRIP:
        return middles
    return case.on_tiles(build, tuple(tile_plan.light_at(number) for number in range(tile_plan.SQUARES)))


def lights(build: Build) -> Manifold:
    """The lights alone."""
    return joined(block(place, LIGHT, (build.lights_at, build.lights_at + LIGHT_HIGH)) for place in light_places(build))


def strips(build: Build) -> Manifold:
    rows = [(build.board / 2, (row + 0.5) * build.square) for row in range(grid.SIDE)]
    return case.along_strips(
        build, joined(block(row, (build.board, STRIP_WIDTH), (FLOOR, build.lights_at)) for row in rows)
    )


def tile(build: Build, corner: Point) -> Manifold:
    def at(place: Point) -> Point:
        return corner[0] + place[0], corner[1] - place[1]

    top, side = build.lights_at, tile_plan.SIDE
    board = block(at((side / 2, side / 2)), (side, side), (top - tile_plan.THICK, top))
    holes = [rod(at(place), tile_plan.HOLE, (0, top + 1)) for place in tile_plan.HOLES]
    holes += [block(at(place), (tile_plan.NOTCH[0], 2 * tile_plan.NOTCH[1]), (0, top + 1)) for place in tile_plan.PLUGS]
    parts = [block(at(place), (10, 6), (top, top + 1.75)) for place in tile_plan.REGISTERS]
    parts += [block(at(tile_plan.middle(number)), (2.4, 2.9), (top, top + 1.12)) for number in range(tile_plan.SQUARES)]
    parts += [block(at(place), (15.75, 6.5), (top, top + 4.25)) for place in tile_plan.SOCKETS]
    return joined([board - joined(holes), *parts])


# In the housing, on its plan's axes.


def _through_lid(place: Point, shank: float, above: Point, nut: float, below: Manifold) -> Manifold:
    """`above` is the width and height of what shows. `below` hangs from z = 0."""
    parts = [rod(place, shank, (CEILING, HEIGHT)), rod(place, above[0], (HEIGHT, HEIGHT + above[1]))]
    return joined([*parts, rod(place, nut, (CEILING - 2, CEILING)), below.translate((*place, CEILING))])


def popper() -> Manifold:
    """A 60 mm dome button, with its switch and push-on leads."""
    below = rod((0, 0), 34, (-12, 0)) + rod((0, 0), 24, (-32, 0)) + block((0, 0), (18, 44), (-60, -32))
    cap = rod(plan.POPPER, 50, (HEIGHT + 9, HEIGHT + 20), 28)
    return _through_lid(plan.POPPER, 24, (61, 9), 34, below) + cap


def knob() -> Manifold:
    """A KY-040, with its jumper wires towards the front."""
    below = block((0, 0), (13, 13), (-7, 0)) + block((0, -10), (19, 44), (-14, -7))
    return _through_lid(plan.KNOB, 7, (15, 18), 11, below)


def buttons() -> Manifold:
    return joined(
        _through_lid(place, 12, (17, 6), 17, rod((0, 0), 12, (-6.5, 0)) + rod((0, 0), 8, (-24, 0)))
        for place in plan.BUTTONS
    )


def display() -> Manifold:
    x, y = plan.DISPLAY
    pins = block((x, y + 12), (10.2, 2.6), (CEILING - 26, CEILING - 3))
    return block(plan.DISPLAY, housing.DISPLAY_BOARD, (CEILING - 4, CEILING)) + pins


def buzzer() -> Manifold:
    return rod(plan.BUZZER, 12, (CEILING - 9, CEILING))


def dome_strip(build: Build) -> Manifold:
    strip = block(plan.DOME, (2 * plan.dome_reach(build), STRIP_WIDTH), (HEIGHT, HEIGHT + 0.4))
    return strip + joined(block(place, LIGHT, (HEIGHT, HEIGHT + 2)) for place in plan.dome_lights(build))


def pico_board(build: Build) -> Manifold:
    """A breadboard, or the carrier."""
    x, y = plan.PICO
    if build.name == STRIP:
        parts = [block(plan.PICO, BREADBOARD, (SHELF, SHELF + 10))]
        parts.append(block((x - 28, y), (19, 7.6), (SHELF, SHELF + 14)))
    else:
        parts = [block(plan.PICO, tile_plan.CARRIER, (SHELF, SHELF + 4))]
        parts += [block((x + along, y + 24), (15.75, 6.5), (SHELF, SHELF + 8.3)) for along in (-14, 10)]
        parts.append(block((x - 2, y - 22.5), (50, 2.5), (SHELF, SHELF + 20)))
    return joined(parts)


def _pico_place(build: Build) -> Point:
    x, y = plan.PICO
    return (x + 14, y) if build.name == STRIP else (x, y)


def pico(build: Build) -> Manifold:
    """With its headers and their sockets."""
    return block(_pico_place(build), PICO, (SHELF, SHELF + PICO_HIGH)) - pico_board(build)


def usb_plug(build: Build) -> Manifold:
    x, y = _pico_place(build)
    socket = x + PICO[0] / 2
    return box((socket, socket + 24.5), (y - 6, y + 6), (SHELF + 13, SHELF + 21))


def tie_over(solid: Manifold, x: float, low: float) -> Manifold:
    """Over whatever of a board lies there."""
    _, front, _, _, back, top = (solid ^ block((x, plan.DEPTH / 2), (TIE[0], plan.DEPTH), (0, HEIGHT))).bounding_box()
    return tie((x, (front + back) / 2), back - front, (low, top))


def tie(middle: Point, span: float, z: Point) -> Manifold:
    """A cable tie drawn tight around something, in the plane of y and z."""
    width, thick = TIE
    outside = block(middle, (width, span + 2 * thick), (z[0] - thick, z[1] + thick))
    return outside - block(middle, (width + 1, span), z)


def screw(middle: Point, face: float, downwards: bool = True) -> Manifold:
    """Its core: the thread bites into the hole."""
    one = rod((0, 0), PILOT - 0.1, (-SCREW, 0)) + rod((0, 0), 3, (-1.5, 0), 6)
    return (one if downwards else upside_down(one)).translate((*middle, face))
