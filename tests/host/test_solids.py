"""Each build, put together from its solids and the models of what is bought."""

import io
from functools import cache
from itertools import combinations

import pytest
import trimesh
from manifold3d import JoinType

from pawboard.kit import bought, case, hardware, pieces, slab, slab_plan
from pawboard.kit import housing_plan as plan
from pawboard.kit.builds import BED, LEAST_FOR_SWITCHES, build_for
from pawboard.kit.housing import beside_board
from pawboard.kit.shapes import block, joined, rod, stl
from pawdevice.store.settings import Settings

BUILDS = {
    "panel": ("panel", b"", None),
    "strip": ("strip", b"", None),
    "tiles": ("tiles", b"", None),
    "small strip": ("strip", b"", 16.667),
    "least strip for switches": ("strip", b"", LEAST_FOR_SWITCHES),
    "large strip in columns": ("strip", b"direction = columns\nstride = 2", 50),
}
PRINTED = [name for name in BUILDS if name != "panel"]
WAYS = [("panel", "smallest")]
WAYS += [(name, way) for name in ("tiles", "small strip") for way in ("smallest", "full")]
WAYS += [("strip", way) for way in ("smallest", "full", "knob", "reed", "keys")]
WAYS += [("large strip in columns", way) for way in ("full", "keys")]
WAYS += [("least strip for switches", way) for way in ("reed", "keys")]
TOUCHING = 0.05  # cubic millimetres of overlap that are only rounding
DIRECTIONS = [tuple(sign * (axis == at) for at in range(3)) for axis in range(3) for sign in (-1, 1)]
LONGEST_BRIDGE = 16


@cache
def made(name):
    kind, settings, pitch = BUILDS[name]
    build = build_for(kind, Settings(settings), pitch)
    return build, hardware.variants(build)


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    apart = any(a[axis] >= b[axis + 3] or b[axis] >= a[axis + 3] for axis in range(3))
    return 0 if apart else (one ^ other).volume()


@pytest.mark.parametrize(("name", "way"), WAYS)
def test_nothing_collides(name, way):
    parts = made(name)[1][way]
    clashes = [(a.name, b.name, overlap(a.solid, b.solid)) for a, b in combinations(parts, 2)]
    assert [clash for clash in clashes if clash[2] > TOUCHING] == []


def is_stopped(part, direction, others):
    """Within a millimetre and a half, by something that it runs into."""
    moved = (part.solid.translate([reach * axis for axis in direction]) for reach in (0.6, 1.5, 0.3))
    return any(overlap(solid, other.solid) > TOUCHING for solid in moved for other in others)


@pytest.mark.parametrize(("name", "way"), WAYS)
def test_everything_is_held(name, way):
    parts, loose = made(name)[1][way], []
    for part in parts:
        others = [other for other in parts if other is not part]
        if part.fixed_to:
            holders = [other for other in others if other.name in (part.fixed_to, part.name)]
            held = [any(is_stopped(part, direction, holders) for direction in DIRECTIONS)]
        else:
            held = [is_stopped(part, direction, others) for direction in DIRECTIONS]
        loose += [] if all(held) else [(part.name, held)]
    assert loose == []


@pytest.mark.parametrize(("name", "way"), [(name, way) for name, way in WAYS if way in ("reed", "keys")])
def test_a_switchs_bare_wires_meet_where_they_are_soldered_and_nowhere_else(name, way):
    names = ("row wires", "diodes", "switches", "links", "column wires")
    chain = {part.name: part.solid for part in made(name)[1][way] if part.name in names}
    for one, other in combinations(names, 2):
        gap = chain[one].min_gap(chain[other], 2)
        is_soldered = names.index(other) == names.index(one) + 1
        assert gap < 0.01 if is_soldered else gap > 1.5, (one, other)


@pytest.mark.parametrize("name", ["strip", "tiles"])
def test_no_cable_tie_pulls_on_the_usb_plug(name):
    parts = made(name)[1]["smallest"]
    plug = next(part.solid for part in parts if part.name == "USB plug")
    assert min(part.solid.min_gap(plug, 5) for part in parts if part.name == "cable ties") > 2


@pytest.mark.parametrize("name", PRINTED)
def test_each_light_shines_up_into_its_own_square(name):
    build, ways = made(name)
    places = bought.light_places(build)
    squares = [(int(x // build.square), int(y // build.square)) for x, y in places]
    assert len(set(squares)) == len(places) == 64
    beams = joined(block(place, (3, 3), (build.lights_at + 2, build.surface + 9)) for place in places)
    for parts in ways.values():
        in_the_way = {part.name for part in parts if overlap(beams, part.solid) > TOUCHING}
        assert in_the_way - {"switches"} == {"top", "board"}
        walls = joined(part.solid for part in parts if part.name == "baffle").slice(build.baffle_top - 0.1)
        wells = (block((0, 0), (1e4, 1e4), (0, 1)).slice(0.5) - walls).decompose()
        assert len(wells) == len(places) + 1


def test_the_panels_lights_pass_only_what_lets_light_through():
    beams = joined(block(place, (3, 3), (slab_plan.BED_TOP + 3, 99)) for place in slab.light_places())
    in_the_way = {part.name for part in made("panel")[1]["smallest"] if overlap(beams, part.solid) > TOUCHING}
    assert in_the_way == {"acrylic", "touch sheet", "paper"}


@pytest.mark.parametrize("name", PRINTED)
def test_the_domes_chambers_are_over_its_lights(name):
    build, ways = made(name)
    dome = next(part.solid for part in ways["full"] if part.name == "dome")
    beams = joined(block(place, (5, 5), (plan.HEIGHT + 2, 200)) for place in plan.dome_lights(build))
    assert overlap(beside_board(build, beams), dome) == pytest.approx(3 * 25 * 0.8), "only the thin roof"


def unsupported(solid):
    """The heights at which a layer lies on nothing: not on the one below, within 45 degrees, nor on a short bridge."""
    heights = {round(float(z), 2) for z in solid.to_mesh().vert_properties[:, 2]}
    levels = sorted({z for height in heights for z in (height + 0.003, height - 0.103) if 0.2 < z < max(heights)})
    found = []
    for z in levels:
        below = solid.slice(z - 0.1).offset(0.12, JoinType.Miter)
        hanging = solid.slice(z) - below
        if hanging.area() > 0.5:
            bridged = below.offset(LONGEST_BRIDGE / 2, JoinType.Miter).offset(-LONGEST_BRIDGE / 2, JoinType.Miter)
            found += [round(z, 1)] * ((hanging - bridged.offset(0.6, JoinType.Miter)).area() > 0.5)
    return found


def test_the_check_for_supports_finds_a_shelf():
    assert unsupported(rod((0, 0), 4, (0, 5)) + rod((0, 0), 12, (5, 7))) == [5.0]


@pytest.mark.parametrize("name", BUILDS)
def test_every_printed_part_is_watertight_fits_the_bed_and_needs_no_support(name):
    needed, others = hardware.to_print(*made(name))
    faults = []
    for item in needed + others:
        mesh = trimesh.load(io.BytesIO(stl(item.solid)), "stl")
        bodies = sum(body.volume() > 0 for body in item.solid.decompose())
        found = (mesh.is_volume, bool(max(mesh.extents[:2]) <= BED), bodies, unsupported(item.solid))
        faults += [(item.file, *found)] * (found != (True, True, 1, []))
    assert faults == []


@pytest.mark.parametrize("name", BUILDS)
def test_a_piece_closes_over_its_magnet_and_leaves_light_around_it(name):
    build = made(name)[0]
    figures = {figure.name: figure for figure in hardware.figures(build)}
    magnet = rod((0, 0), build.magnet.across, (pieces.UNDER_MAGNET, pieces.UNDER_MAGNET + build.magnet.high))
    for figure in figures.values():
        closed_hollows = -figure.solid.genus()
        assert closed_hollows == figure.has_magnet == (overlap(magnet, figure.solid) < TOUCHING)
        assert figure.solid.project().area() < 0.45 * build.square**2
    bowl = figures["bowl"].solid
    crown = figures["crown"].solid.translate((0, 0, bowl.bounding_box()[5] - 2))
    assert overlap(bowl, crown) < TOUCHING < overlap(bowl, crown.translate((0.8, 0, 0)))


def test_a_tile_fits_its_pegs_only_the_right_way_round():
    build, ways = made("tiles")
    base = joined(part.solid for part in ways["smallest"] if part.name == "base")
    tile = bought.tile(build, case.tile_corners(build)[0]).translate((-50, -50, 0))
    fits = [overlap(tile.rotate((0, 0, turn)).translate((50, 50, 0)), base) < TOUCHING for turn in (0, 90, 180, 270)]
    assert fits == [True, False, False, False]
