"""The popper's housing, its floor and the dome, as housing_plan has them."""

from itertools import product

from manifold3d import Manifold

from pawboard.kit import case
from pawboard.kit import housing_plan as plan
from pawboard.kit.builds import FLOOR, STRIP_WIDTH, Build, Point
from pawboard.kit.housing_plan import DEPTH, HEIGHT, WIDTH
from pawboard.kit.shapes import (
    PILOT,
    SCREW,
    block,
    box,
    countersink,
    dovetail,
    joined,
    rod,
    rounded,
    tie_loop,
    upside_down,
)

LID = 2.4
CEILING = HEIGHT - LID
DOME_HIGH = 14.0
SHELF = FLOOR + 3.8  # the boards lie on the loops for their ties
DISPLAY_BOARD = (27.8, 27.8)
SCREWS: list[Point] = list(product((5.5, WIDTH - 5.5), (5.5, DEPTH - 5.5)))
PICO_TIES = (plan.PICO[0] - 29, plan.PICO[0] + 29)


def beside_board(build: Build, solid: Manifold) -> Manifold:
    """From the plan's own axes to its place at the board's left."""
    return solid.rotate((0, 0, -90)).translate((-build.margin - DEPTH, (build.board + WIDTH) / 2, 0))


def dome_screws(build: Build) -> list[Point]:
    return [(plan.DOME[0] + side * build.dome_pitch / 2, plan.DOME[1] - 8) for side in (-1, 1)]


def housing(build: Build) -> Manifold:
    """It prints on its lid."""
    inside = rounded((case.WALL, WIDTH - case.WALL), (case.WALL, DEPTH - case.WALL), (0, CEILING), 4)
    shell = rounded((0, WIDTH), (0, DEPTH), (FLOOR, HEIGHT), 6) - inside
    more = [rod(place, 8, (FLOOR, CEILING)) for place in SCREWS]
    holes = [rod(place, PILOT, (0, SCREW + 1)) for place in SCREWS]
    holes += [rod(hole.middle, hole.across, (CEILING - 1, HEIGHT + 1)) for hole in plan.holes(build)]
    holes.append(block((WIDTH / 2, DEPTH), (case.WINDOW[0], 6), (0, FLOOR + case.WINDOW[1])))
    holes.append(block((WIDTH, plan.PICO[1]), (6, 6), (0, FLOOR + 10)))  # for the USB cable
    if build.settings["display"]:
        more.append(_display_holder())
        holes.append(block(plan.DISPLAY, plan.DISPLAY_WINDOW, (CEILING - 1, HEIGHT + 1)))
    if build.settings["buzzer"]:
        more.append(rod(plan.BUZZER, 15, (CEILING - 6, CEILING)) - rod(plan.BUZZER, 12.3, (0, CEILING)))
    if build.settings["dome"]:
        holes += [countersink(place, CEILING, LID, downwards=False) for place in dome_screws(build)]
    return joined([shell, *more]) - joined(holes)


def _display_holder() -> Manifold:
    """A fence for its board, and a loop on each side for a tie across its back."""
    width, depth = DISPLAY_BOARD[0] + 0.6, DISPLAY_BOARD[1] + 0.6
    fence = block((0, 0), (width + 2.4, depth + 2.4), (0, 3)) - block((0, 0), (width, depth), (0, 4))
    loops = [tie_loop((side * (width / 2 + 6), 0), 0, 90) for side in (-1, 1)]
    return upside_down(joined([fence, *loops])).translate((*plan.DISPLAY, CEILING))


def display_tie() -> Manifold:
    """Under both loops, and across the display's back."""
    reach = DISPLAY_BOARD[0] / 2 + 6.3
    ring = box((-reach - 3.4, reach + 3.4), (-1.5, 1.5), (0.8, 5.2)) - box((-reach - 2.2, reach + 2.2), (-2, 2), (2, 4))
    return upside_down(ring - block((0, 0), (2 * reach - 6.6, 4), (0, 4))).translate((*plan.DISPLAY, CEILING))


def floor() -> Manifold:
    """Cable ties hold the boards, as no two makers put their holes alike. Two more loops relieve the cables."""
    plate = rounded((0, WIDTH), (0, DEPTH), (0, FLOOR), 6)
    tabs = [dovetail((WIDTH / 2 + side * case.TABS_APART / 2, DEPTH), 90, (0, FLOOR)) for side in (-1, 1)]
    loops = [tie_loop((x, plan.PICO[1] + y), FLOOR) for x in PICO_TIES for y in (-18, 18)]
    loops += [tie_loop((WIDTH - 10, plan.PICO[1]), FLOOR), tie_loop((WIDTH / 2, DEPTH - 10), FLOOR)]
    return joined([plate, *tabs, *loops]) - joined(countersink(place, 0, FLOOR, downwards=False) for place in SCREWS)


def dome(build: Build) -> Manifold:
    """A chamber with a thin roof for each light. It prints on that roof, in white."""
    (x, y), reach, roof = plan.DOME, plan.dome_reach(build) + 2.5, HEIGHT + DOME_HIGH
    foot = rounded((x - reach, x + reach), (y - 13, y + 13), (HEIGHT, HEIGHT + 9), 3)
    body = Manifold.batch_hull([foot, rounded((x - reach + 3, x + reach - 3), (y - 10, y + 10), (HEIGHT, roof), 3)])
    size = (min(build.dome_pitch - 2, 18), 15)
    hollows = [block(light, size, (0, roof - 0.8)) for light in plan.dome_lights(build)]
    hollows.append(box((x - reach + 2, x + reach - 2), (y - STRIP_WIDTH / 2 - 0.5, y + 11), (0, HEIGHT + 4)))
    hollows += [rod(place, PILOT, (0, HEIGHT + SCREW - 1.5)) for place in dome_screws(build)]
    return body - joined(hollows)
