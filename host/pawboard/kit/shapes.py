"""Plain solids, and the details that several parts share."""

import struct
from collections.abc import Iterable, Sequence

from manifold3d import CrossSection, Manifold, OpType

from pawboard.kit.builds import Point

FIT = 0.2  # between printed parts that go together, on each side
PILOT = 2.6  # a hole in which an M3 screw cuts its own thread
SCREW = 10  # its length, with its countersunk head
TIE = (3.0, 1.2)  # a cable tie's width and thickness
_FACETS = 24


def box(x: Point, y: Point, z: Point) -> Manifold:
    """From and to, along each axis."""
    low, size = [min(ends) for ends in (x, y, z)], [abs(ends[1] - ends[0]) for ends in (x, y, z)]
    return Manifold.cube(size).translate(low)


def block(middle: Point, size: Point, z: Point) -> Manifold:
    (x, y), (width, depth) = middle, size
    return box((x - width / 2, x + width / 2), (y - depth / 2, y + depth / 2), z)


def rod(middle: Point, across: float, z: Point, across_at_top: float | None = None) -> Manifold:
    top = across if across_at_top is None else across_at_top
    return Manifold.cylinder(z[1] - z[0], across / 2, top / 2, _FACETS).translate((*middle, z[0]))


def rounded(x: Point, y: Point, z: Point, radius: float) -> Manifold:
    corners = [(at_x, at_y) for at_x in (x[0] + radius, x[1] - radius) for at_y in (y[0] + radius, y[1] - radius)]
    return Manifold.batch_hull([rod(corner, 2 * radius, z) for corner in corners])


def prism(outline: Sequence[Point], z: Point) -> Manifold:
    """The outline runs anticlockwise, as does that of `turned`."""
    return CrossSection([list(outline)]).extrude(z[1] - z[0]).translate((0, 0, z[0]))


def turned(profile: Sequence[Point]) -> Manifold:
    """What a lathe makes of an outline of radii and heights."""
    return CrossSection([list(profile)]).revolve(_FACETS)


def joined(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def upside_down(solid: Manifold) -> Manifold:
    return solid.rotate((0, 180, 0))


def on_bed(solid: Manifold) -> Manifold:
    return solid.translate([-low for low in solid.bounding_box()[:3]])


def dovetail(root: Point, towards: float, z: Point, play: float = 0) -> Manifold:
    """A tab that grows from a point, in a direction in degrees. With `play` it is the gap for one."""
    neck, head, reach = 4 + play, 6 + play, 7 + play
    return (
        prism([(-1, -neck), (0, -neck), (reach, -head), (reach, head), (0, neck), (-1, neck)], z)
        .rotate((0, 0, towards))
        .translate((*root, 0))
    )


def countersink(middle: Point, face: float, depth: float, downwards: bool = True) -> Manifold:
    """The way for a screw whose head lies flush in a face."""
    hole = rod((0, 0), 3.4, (-depth - 1, 0)) + rod((0, 0), 3.4, (-1.5, 0), 6.4) + rod((0, 0), 6.4, (0, 2))
    return (hole if downwards else upside_down(hole)).translate((*middle, face))


def tie_loop(middle: Point, floor: float, turn: float = 0) -> Manifold:
    """A little bridge. A cable tie passes under it along y."""
    bridge = block((0, 0), (9, 4), (0, 3.8)) - block((0, 0), (TIE[0] + 1.4, 5), (0, 2.2))
    return bridge.rotate((0, 0, turn)).translate((*middle, floor))


def stl(solid: Manifold) -> bytes:
    mesh = solid.simplify(0.005).to_mesh()
    faces = mesh.vert_properties[:, :3][mesh.tri_verts]
    head = b"Pawboard, millimetres".ljust(80) + struct.pack("<I", len(faces))
    return head + b"".join(struct.pack("<12fH", 0, 0, 0, *face.flatten(), 0) for face in faces)
