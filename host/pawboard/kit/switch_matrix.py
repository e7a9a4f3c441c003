"""Models of the strip build's keys or reed switches, and of the bare wires and diodes that join them."""

from itertools import pairwise

from manifold3d import Manifold

from pawboard.kit import case
from pawboard.kit.builds import Build
from pawboard.kit.shapes import block, box, joined, rod

WIRE = 0.5  # thick
DIODE = (2.0, 4.0)  # across and long
Place = tuple[float, float, float]  # from a square's middle, at a height above the table


def _wire(*corners: Place) -> Manifold:
    """Bent at each of these."""
    bends = [Manifold.cube((WIRE,) * 3, center=True).translate(corner) for corner in corners]
    return joined(Manifold.batch_hull(pair) for pair in pairwise(bends))


def _in_place(build: Build, one: Manifold) -> Manifold:
    return case.along_strips(build, case.on_every_square(build, one))


def _has_keys(build: Build) -> bool:
    return bool(build.settings["matrix"] == "keys")


def _legs(build: Build) -> tuple[Place, Place]:
    """The ends of a switch's two legs: the column's, and then the row's."""
    y, top = case.switch_offset(build), build.baffle_top
    if _has_keys(build):
        return (4, y + 2.25, top - 6), (-4, y - 2.25, top - 6)
    reach = case.REED_LONG / 2 + case.REED_LEAD - WIRE
    return (0, y + reach, top - 1.85), (0, y - reach, top - 1.85)


def switches(build: Build) -> Manifold:
    """A 6 mm tactile switch that is 5 mm high, or a reed switch, each with its legs."""
    y, top = case.switch_offset(build), build.baffle_top
    if _has_keys(build):
        body = block((0, y), (6, 6), (top - 7, top - 3.5)) + rod((0, y), 3.5, (top - 3.5, top - 2))
        legs = [_wire((0, along, z), (x, along, z)) for x, along, z in _legs(build)]
    else:
        body = block((0, y), (2.5, case.REED_LONG), (top - 3.1, top - 0.6))
        legs = [_wire(*_legs(build))]
    return _in_place(build, joined([body, *legs]))


def row_wires(build: Build) -> Manifold:
    y, z, half = case.row_slot(build), case.ROW_SLOT_TOP, build.square / 2
    return _in_place(build, box((-half, half), (y - WIRE / 2, y + WIRE / 2), (z - WIRE, z)))


def column_wires(build: Build) -> Manifold:
    x, z, half = case.column_slot(build), case.COLUMN_SLOT_TOP, build.square / 2
    return _in_place(build, box((x - WIRE / 2, x + WIRE / 2), (-half, half), (z - WIRE, z)))


def links(build: Build) -> Manifold:
    """From one leg of each switch to its column's wire."""
    (x, y, z), _ = _legs(build)
    lying_on_the_wire = case.COLUMN_SLOT_TOP + WIRE / 2
    path = [(x, y, z - WIRE), (x, y, lying_on_the_wire), (case.column_slot(build), y, lying_on_the_wire)]
    return _in_place(build, _wire(*path))


def diodes(build: Build) -> Manifold:
    """From the other leg to the row's wire, beside the light."""
    _, (x, y, z) = _legs(build)
    row, lying_on_the_wire = case.row_slot(build), case.ROW_SLOT_TOP + WIRE / 2
    beside = -5
    leads = _wire((x, y, z - WIRE), (beside, y, lying_on_the_wire), (beside, row, lying_on_the_wire))
    heights = (lying_on_the_wire - DIODE[0] / 2, lying_on_the_wire + DIODE[0] / 2)
    return _in_place(build, leads + block((beside, row + DIODE[1]), DIODE, heights))
