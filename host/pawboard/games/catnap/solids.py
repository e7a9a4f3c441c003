"""The cats, the twins and Granny, for a 3D printer. Each has its own outline, so colour is not the only sign."""

from manifold3d import Manifold

from pawboard.art import Art
from pawboard.kit.pieces import Figure
from pawboard.kit.shapes import box, joined, rod, turned

_SHARE = 0.68  # of a square


def _head(radius: float) -> Manifold:
    """About the origin. It is a cone underneath, which prints with no support."""
    outline = [(0, -1.4), (0.75, -0.62), (0.97, -0.25), (1, 0.05), (0.87, 0.5), (0.5, 0.87), (0, 1)]
    return turned([(radius * across, radius * up) for across, up in outline])


def figures(art: Art, square: float, solid_to: float) -> list[Figure]:
    across = _SHARE * square
    head = 0.36 * across

    def figure(tall: float, *on_head: Manifold) -> Manifold:
        neck = solid_to + tall * across
        body = rod((0, 0), across, (0, solid_to)) + rod((0, 0), across, (solid_to, neck), 1.2 * head)
        return body + joined([_head(head), *on_head]).translate((0, 0, neck + 0.6 * head))

    ears = [rod((side * 0.52 * head, 0), 0.85 * head, (0, 1.6 * head), 0.6) for side in (-1, 1)]
    bunches = [_head(0.42 * head).translate((side * 0.72 * head, 0, 0.75 * head)) for side in (-1, 1)]
    peak = box((-0.5 * head, 0.5 * head), (-1.45 * head, 0), (0.6 * head, 0.75 * head))
    cap = Manifold.batch_hull([peak, rod((0, 0), 1.6 * head, (-0.2 * head, 0.75 * head))])
    bun = _head(0.5 * head).translate((0, 0, 1.25 * head))
    return [
        Figure("cat", figure(0.3, *ears), 6, "green, yellow, blue, pink, orange, turquoise"),
        Figure("penny", figure(0.7, *bunches), 1, "white"),
        Figure("peter", figure(0.7, cap), 1, "white"),
        Figure("granny", figure(0.9, bun), 1, "white"),
    ]
