"""Draws solids as a shaded picture with outlines and labels."""

import io
import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from manifold3d import Manifold
from PIL import Image, ImageColor, ImageDraw, ImageFont

Array = np.ndarray[Any, Any]
SIZE = (1500, 1050)
_LABELS = 260  # pixels on each side
_LINE = 38  # from one label to the next
_DOT = 5  # the radius of a label's dot
_INK = (43, 34, 48)


class Shown(NamedTuple):
    solid: Manifold
    colour: str
    label: str = ""


class _Canvas:
    """For each pixel: how near the nearest face is, whose it is, and how brightly it is lit."""

    def __init__(self) -> None:
        shape = SIZE[::-1]
        self.near, self.owner, self.shade = np.full(shape, -np.inf), np.full(shape, -1), np.zeros(shape)

    def fill(self, corners: Array, normal: Array, owner: int, shade: float) -> None:
        (left, top), (right, bottom) = np.ceil(corners[:, :2].min(0)).astype(int), corners[:, :2].max(0).astype(int) + 1
        if left >= right or top >= bottom:
            return
        y, x = np.ogrid[top:bottom, left:right]
        (ax, ay, az), (bx, by, _), (cx, cy, _) = corners
        inside = (bx - ax) * (y - ay) <= (by - ay) * (x - ax)
        inside &= (cx - bx) * (y - by) <= (cy - by) * (x - bx)
        inside &= (ax - cx) * (y - cy) <= (ay - cy) * (x - cx)
        near = az - (normal[0] * (x - ax) - normal[1] * (y - ay)) / normal[2]
        window = np.s_[top:bottom, left:right]
        inside &= near > self.near[window]
        self.near[window][inside] = near[inside]
        self.owner[window][inside], self.shade[window][inside] = owner, shade

    def edges(self) -> Array:
        found = np.zeros(self.owner.shape, bool)
        near = np.maximum(self.near, -1e6)
        for axis in (0, 1):
            found |= self.owner != np.roll(self.owner, 1, axis)
            found |= abs(self.shade - np.roll(self.shade, 1, axis)) > 0.11
            found |= abs(np.roll(near, 1, axis) + np.roll(near, -1, axis) - 2 * near) > 3
        return found


def _view(turn: float, tilt: float) -> Array:
    """To axes of right, up and towards the eye, which is `tilt` degrees above the table."""
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    low, high = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))
    return np.array([[cos, sin, 0], [-sin * high, cos * high, low], [sin * low, -cos * low, high]])


def picture(title: str, shown: Sequence[Shown], turn: float = -25, tilt: float = 38) -> bytes:
    """As PNG."""
    meshes = [item.solid.to_mesh() for item in shown]
    faces = [(mesh.vert_properties[:, :3] @ _view(turn, tilt).T)[mesh.tri_verts] for mesh in meshes]
    points = np.concatenate(faces).reshape(-1, 3)
    low, high = points.min(0), points.max(0)
    scale = min((SIZE[0] - 2 * _LABELS) / (high - low)[0], (SIZE[1] - 130) / (high - low)[1])
    canvas = _Canvas()
    for owner, triangles in enumerate(faces):
        normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
        normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12
        placed = (triangles - (low + high) / 2) * scale * (1, -1, 1) + (SIZE[0] / 2, SIZE[1] / 2 + 30, 0)
        for corners, normal in zip(placed[normals[:, 2] > 1e-4], normals[normals[:, 2] > 1e-4], strict=True):
            canvas.fill(corners, normal, owner, round(0.68 + 0.34 * normal @ (-0.35, 0.7, 0.62), 2))
    colours = np.array([ImageColor.getrgb(item.colour) for item in shown])
    pixels = np.minimum(255, colours[canvas.owner] * canvas.shade[..., None])
    pixels[canvas.owner < 0] = 255
    pixels[canvas.edges()] *= 0.45
    image = Image.fromarray(pixels.astype(np.uint8))
    _write(image, title, shown, canvas.owner)
    file = io.BytesIO()
    image.quantize(64, dither=Image.Dither.NONE).save(file, "PNG", optimize=True)
    return file.getvalue()


def _away_from_edges(seen: Array) -> Array:
    """A label's dot on an edge could mean the part on either side. A thin part keeps its middle."""
    for _ in range(_DOT + 3):
        neighbours = [np.roll(seen, step, axis) for step in (-1, 1) for axis in (0, 1)]
        inner = np.logical_and.reduce([seen, *neighbours])
        if inner.sum() < seen.sum() / 4 or not inner.any():
            break
        seen = inner
    return seen


def _write(image: Image.Image, title: str, shown: Sequence[Shown], owners: Array) -> None:
    """Each label goes in the nearer margin, with a line to a pixel of its part."""
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(26)
    pen.text((24, 18), title, _INK, ImageFont.load_default(38))
    anchors = []
    for label in dict.fromkeys(item.label for item in shown if item.label):
        seen = np.isin(owners, [at for at, item in enumerate(shown) if item.label == label])
        rows, columns = np.nonzero(_away_from_edges(seen))
        if len(rows):
            on_left = bool(np.median(columns) < SIZE[0] / 2)
            wanted = np.percentile(columns, 15 if on_left else 85)
            at = np.argmin((columns - wanted) ** 2 + (rows - np.median(rows)) ** 2)
            anchors.append((int(rows[at]), int(columns[at]), on_left, label))
    free_from = {True: 100, False: 100}
    still_to_write = Counter(on_left for _, _, on_left, _ in anchors)
    for y, x, on_left, label in sorted(anchors):
        lowest = SIZE[1] - _LINE * still_to_write[on_left]
        line = min(max(y, free_from[on_left]), lowest)
        free_from[on_left] = line + _LINE
        still_to_write[on_left] -= 1
        end = _LABELS - 16 if on_left else SIZE[0] - _LABELS + 16
        pen.line((x, y, end, line), _INK, 2)
        pen.ellipse((x - _DOT, y - _DOT, x + _DOT, y + _DOT), _INK, "white")
        pen.text((end - 6 if on_left else end + 6, line), label, _INK, font, "rm" if on_left else "lm")
