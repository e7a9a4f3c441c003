"""Playing pieces for a 3D printer. A game's art names a function that gives its own; by default they are counters."""

from typing import NamedTuple

from manifold3d import Manifold

from pawboard.art import Art
from pawboard.kit.builds import Build, Magnet
from pawboard.kit.shapes import rod
from pawrules import catalogue

UNDER_MAGNET = 0.6
WIDEST = 0.72  # of a square, so that light shows around a piece


class Figure(NamedTuple):
    """`solid` stands on the origin, and has no pocket yet."""

    name: str
    solid: Manifold
    copies: int
    colour: str
    has_magnet: bool = True


def pocket_top(magnet: Magnet) -> float:
    """The printer pauses before it goes above this."""
    return UNDER_MAGNET + magnet.high + 0.2


def with_pocket(figure: Figure, magnet: Magnet) -> Manifold:
    pocket = rod((0, 0), magnet.across + 0.4, (UNDER_MAGNET, pocket_top(magnet)))
    return figure.solid - pocket if figure.has_magnet else figure.solid


def counters(art: Art, square: float, solid_to: float) -> list[Figure]:
    counter = rod((0, 0), WIDEST * square, (0, solid_to + 2))
    return [Figure("counter", counter, len(art.cut_outs()), "a colour for each player")]


def figures_of(art: Art, build: Build) -> list[Figure]:
    """The function is given the art, a square's size, and the height up to which a piece must be solid."""
    figures: list[Figure] = catalogue.load(art.SOLIDS)(art, build.square, pocket_top(build.magnet) + 1.2)
    return figures
