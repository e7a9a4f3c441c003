"""The printed parts under and around a strip's or the tiles' board, each where it lies when all is put together."""

from itertools import product

from manifold3d import Manifold

from pawboard.kit.builds import BED, FLOOR, STRIP, STRIP_WIDTH, TILES, TOP, Build, Point
from pawboard.kit.shapes import FIT, PILOT, SCREW, block, box, countersink, dovetail, joined, rod, rounded, tie_loop
from pawboard.pcb import tile_plan
from pawrules import grid

WALL = 2.0
FRAME = 3.0
LEGEND_DEEP = 1.0
LIP = 0.8  # by which the frame overhangs the paper, at 45 degrees
OVERLAP = 2.0  # of the top beyond the board, under the frame
WINDOW = (26.0, 10.0)  # for the wires, between the base and the popper's housing
_BAFFLE_WALL = 1.2
TABS_APART = 100
ROW_SLOT_TOP, COLUMN_SLOT_TOP = FLOOR + 7, FLOOR + 3  # so far apart that the switches' bare wires cannot touch
_SLOT = 1.5
REED_LONG = 14.0
REED_LEAD = 3.0  # stays straight at each end, since a bend any nearer can crack the switch


def _around(build: Build, solid: Manifold) -> Manifold:
    """A solid that lies by the board's bottom edge, at all four edges."""
    half = build.board / 2
    return joined(
        solid.translate((-half, -half, 0)).rotate((0, 0, turn)).translate((half, half, 0)) for turn in (0, 90, 180, 270)
    )


def _outline(build: Build, z: Point, inset: float = 0) -> Manifold:
    ends = (inset - build.margin, build.board + build.margin - inset)
    return rounded(ends, ends, z, 6 - inset)


def _cuts(build: Build) -> list[float]:
    return [build.board * at / build.sections for at in range(1, build.sections)]


def screws(build: Build) -> list[tuple[Point, float]]:
    """Each of the frame's, and the face that its head lies in. Those beside a joint are under the legend."""
    out, far, face = 8 - build.margin, build.board + build.margin - 8, build.surface + FRAME
    beside_joints = [cut + side for cut in _cuts(build) for side in (-20, 20)]
    places = [place for along in beside_joints for edge in (out, far) for place in ((along, edge), (edge, along))]
    return [(corner, face) for corner in product((out, far), (out, far))] + [(at, face - LEGEND_DEEP) for at in places]


def housing_tabs(build: Build) -> list[Point]:
    return [(-build.margin, build.board / 2 + side * TABS_APART / 2) for side in (-1, 1)]


def tile_corners(build: Build) -> list[Point]:
    """The top left corner of each circuit board."""
    return list(product((0, tile_plan.SIDE), (tile_plan.SIDE, build.board)))


def on_tiles(build: Build, places: tuple[Point, ...]) -> list[Point]:
    return [(left + x, top - y) for left, top in tile_corners(build) for x, y in places]


# The base.


def base(build: Build) -> Manifold:
    half, top = build.board / 2, build.surface
    tray = _outline(build, (0, top)) - _outline(build, (FLOOR, top + 1), WALL)
    bosses = [rod(place, 8, (FLOOR, top)) for place, _ in screws(build)]
    strain_relief = tie_loop((8 - build.margin, half - WINDOW[0] / 3), FLOOR)
    whole = joined([tray, *bosses, _around(build, _stops(build)), _rests_for_lights(build), strain_relief])
    holes = [rod(place, PILOT, (top - SCREW, top + 1)) for place, _ in screws(build)]
    holes.append(block((WALL / 2 - build.margin, half), (WALL + 1, WINDOW[0]), (FLOOR, top + 1)))
    holes += [dovetail(root, 0, (-1, FLOOR + FIT), FIT) for root in housing_tabs(build)]
    return whole - joined(holes)


def _stops(build: Build) -> Manifold:
    """They keep the lights, the baffle and the top in register. Wires pass between them."""
    stops = []
    for line in (2, 6) if build.name == TILES else range(1, grid.SIDE, 2):  # clear of the tiles' cables
        along = (line * build.square - 2, line * build.square + 2)
        stops.append(box(along, (-5, -FIT), (FLOOR, build.baffle_top)))
        stops.append(box(along, (-5, -OVERLAP - FIT), (FLOOR, build.surface)))
    return joined(stops)


def _rests_for_lights(build: Build) -> Manifold:
    if build.name == TILES:
        under = build.lights_at - tile_plan.THICK
        posts = [rod(place, 6, (FLOOR, under)) for place in on_tiles(build, tile_plan.HOLES + tile_plan.RESTS)]
        pegs = [
            rod(place, tile_plan.HOLE - 2 * FIT, (under, build.lights_at)) for place in on_tiles(build, tile_plan.HOLES)
        ]
        return joined(posts + pegs)
    marks = [
        block(
            (column * build.square + build.square / 2, y + side * (STRIP_WIDTH / 2 + 0.8)), (4, 1), (FLOOR, FLOOR + 0.6)
        )
        for y in (row * build.square + build.square / 2 for row in range(grid.SIDE))
        for column in (0, 3, 4, grid.LAST)
        for side in (-1, 1)
    ]
    return along_strips(build, joined(marks))


def on_every_square(build: Build, one: Manifold) -> Manifold:
    """Copies of what was drawn around a square's middle."""
    return joined(one.translate((*build.middle_of(cell), 0)) for cell in range(grid.CELLS))


def along_strips(build: Build, solid: Manifold) -> Manifold:
    """What was drawn for strips that run across, as the settings have them."""
    if build.settings["direction"] == "rows":
        return solid
    return solid.rotate((0, 0, 90)).translate((build.board, 0, 0))


# The baffle, and the top.


def baffle_squares(build: Build) -> int:
    """Along a side of one baffle. Several lie side by side where the board is larger than the bed."""
    return next(count for count in (8, 4, 2) if count * build.square + 2 * OVERLAP <= BED)


def baffles(build: Build) -> list[Manifold]:
    """They are all alike. Their outer walls are halves, so they butt."""
    count = baffle_squares(build)
    one = {STRIP: _strip_baffle, TILES: _tiles_baffle}[build.name](build, count)
    starts = [at * build.square for at in range(0, grid.SIDE, count)]
    laid = [one.translate((x, y, 0)) for x, y in product(starts, repeat=2)]
    return [along_strips(build, baffle) for baffle in laid] if build.name == STRIP else laid


def _walls(cells: int, pitch: float, z: Point) -> Manifold:
    middles = [(at + 0.5) * pitch for at in range(cells)]
    inside = (pitch - _BAFFLE_WALL,) * 2
    wells = joined(block(place, inside, (z[0] - 1, z[1] + 1)) for place in product(middles, middles))
    return box((0, cells * pitch), (0, cells * pitch), z) - wells


def _tiles_baffle(build: Build, count: int) -> Manifold:
    """It stands on the boards at their holes, clear of the chips, and steps over the plugs."""
    walls = _walls(count, build.square, (build.lights_at + 2.2, build.baffle_top))
    feet = [rod(place, 5, (build.lights_at, build.baffle_top)) for place in on_tiles(build, tile_plan.HOLES)]
    plugs = [
        block(place, tile_plan.PLUG_ROOM, (0, build.lights_at + 5.2)) for place in on_tiles(build, tile_plan.PLUGS)
    ]
    return walls + joined(feet) - joined(plugs)


def _to_the_wall(build: Build) -> float:
    """From a square's middle."""
    return (build.square - _BAFFLE_WALL) / 2


def switch_offset(build: Build) -> float:
    """Along y from a square's middle. A reed switch feels a magnet best near one of its ends."""
    if build.settings["matrix"] == "keys":
        return build.square / 2 - 6
    return min(REED_LONG / 2, _to_the_wall(build) - REED_LEAD - REED_LONG / 2)


def row_slot(build: Build) -> float:
    """Along y from a square's middle, on the side away from its switch."""
    return 3.25 - build.square / 2


def column_slot(build: Build) -> float:
    """Along x from a square's middle."""
    return build.square / 4 + _SLOT / 2


def _strip_baffle(build: Build, count: int) -> Manifold:
    square, length, top = build.square, count * build.square, build.baffle_top
    middles = [(at + 0.5) * square for at in range(count)]
    ways = [
        box((-1, length + 1), (y - STRIP_WIDTH / 2 - 1.5, y + STRIP_WIDTH / 2 + 1.5), (0, FLOOR + 3)) for y in middles
    ]
    walls = _walls(count, square, (FLOOR, top))
    if build.settings["matrix"] == "off":
        return walls - joined(ways)
    for at in middles:
        ways.append(block((length / 2, at + row_slot(build)), (length + 2, _SLOT), (0, ROW_SLOT_TOP)))
        ways.append(block((at + column_slot(build), length / 2), (_SLOT, length + 2), (0, COLUMN_SLOT_TOP)))
    holder = _key_holder(build) if build.settings["matrix"] == "keys" else _reed_holder(build)
    return walls - joined(ways) + joined(holder.translate((x, y, 0)) for x, y in product(middles, middles))


def _reed_holder(build: Build) -> Manifold:
    """An arm from the wall to the light's edge, with a groove underneath."""
    top = build.baffle_top
    arm = box((-2.4, 2.4), (3, build.square / 2), (top - 3.6, top))
    return arm - box((-1.35, 1.35), (0, _to_the_wall(build)), (top - 4, top - 0.6))


def _key_holder(build: Build) -> Manifold:
    """A shelf at the wall, with a pocket that is open on two sides for the switch's legs."""
    top, y = build.baffle_top, switch_offset(build)
    shelf = box((-3, 3), (y - 4.4, build.square / 2), (top - 9, top))
    return shelf - block((0, y), (7, 6.2), (top - 7, top + 1))


def top(build: Build) -> Manifold:
    """For keys, each square is a flap with a post under it."""
    ends = (-OVERLAP, build.board + OVERLAP)
    sheet = box(ends, ends, (build.baffle_top, build.surface))
    if build.settings["matrix"] != "keys":
        return sheet
    half, y, z = build.square / 2, switch_offset(build), (build.baffle_top - 1, build.surface + 1)
    slit = box((1 - half, half - 1), (2 - half, y + 3), z) - box((1.6 - half, half - 1.6), (-half, y + 2.4), z)
    hole = slit + block((0, y - 3.8), (7, 2.4), z)  # over the holder's front lip
    post = rod((0, y), 3.5, (build.baffle_top - 1.9, build.baffle_top))
    flaps = sheet - on_every_square(build, hole)
    return along_strips(build, flaps + on_every_square(build, post))


def top_sections(build: Build) -> list[Manifold]:
    """Their joints lie on the baffle's walls."""
    step = baffle_squares(build)
    lines = [-OVERLAP, *(at * build.square for at in range(step, grid.SIDE, step)), build.board + OVERLAP]
    spans, whole = list(zip(lines, lines[1:], strict=False)), top(build)
    return [whole ^ box(x, y, (0, build.surface + TOP)) for y in spans[::-1] for x in spans]


# The frame.


def _pocket(x: Point, y: Point, floor: float, face: float) -> Manifold:
    """Paper of this size springs in under its lips."""
    inner = (x[0] + LIP, x[1] - LIP), (y[0] + LIP, y[1] - LIP)
    undercut = Manifold.batch_hull([box(x, y, (floor, floor + 0.15)), box(*inner, (floor, floor + 0.15 + LIP))])
    return undercut + box(*inner, (floor, face + 1))


def legend_place(build: Build) -> tuple[Point, Point]:
    """The bottom strip's."""
    return (0, build.board), (-2 - build.square, -2)


def frame(build: Build) -> Manifold:
    face, board = build.surface + FRAME, (-FIT, build.board + FIT)
    x, y = [(low - FIT, high + FIT) for low, high in legend_place(build)]
    holes = [_pocket(board, board, build.surface, face), _around(build, _pocket(x, y, face - LEGEND_DEEP, face))]
    holes += [countersink(place, head, FRAME) for place, head in screws(build)]
    holes.append(rod((build.board, 0), 9, (0, face + 1)))  # for a fingernail, to lift the paper
    return _outline(build, (build.surface, face)) - joined(holes)


def legend(build: Build) -> Manifold:
    floor = build.surface + FRAME - LEGEND_DEEP
    return _around(build, box(*legend_place(build), (floor, floor + 0.1)))


def sections(build: Build, whole: Manifold) -> list[Manifold]:
    """The base or the frame, cut to fit the bed and dovetailed. They count along the rows from the top left."""
    z, beyond = (-1, build.surface + FRAME + 1), build.margin + 1
    lines = [-beyond, *_cuts(build), build.board + beyond]
    spans = list(zip(lines, lines[1:], strict=False))
    tabs = [-build.square / 2 - 6, *((at + 0.5) * build.square for at in (1, 6)), build.board + build.square / 2 + 6]

    def tabs_on(x: float, y: float, across: Point, down: Point, play: float) -> Manifold:
        sideways = [dovetail((x, at), 0, z, play) for at in tabs if down[0] < at < down[1] and x in _cuts(build)]
        upwards = [dovetail((at, y), 90, z, play) for at in tabs if across[0] < at < across[1] and y in _cuts(build)]
        return joined(sideways + upwards)

    found = []
    for down, across in product(spans[::-1], spans):
        mask = box(across, down, z) + tabs_on(across[1], down[1], across, down, 0)
        found.append(whole ^ (mask - tabs_on(across[0], down[0], across, down, FIT)))
    return [section for section in found if not section.is_empty()]
