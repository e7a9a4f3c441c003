"""The magnets of the tiles build, worked out with magpylib. hardware/tiles/design.md gives the method."""

import math
from functools import cache
from itertools import product
from typing import Any

import magpylib
import numpy as np

from benchmarks.figure import Figure
from pawboard.kit import hardware, pieces
from pawboard.kit.builds import PAPER, TILES, build_for
from pawboard.kit.printing import PLA
from pawboard.pcb import tile_plan
from pawdevice.store.settings import Settings

BUILD = build_for(TILES, Settings())
ASTRAY = 6  # how far from its square's middle a piece may stand
WEAKEST, STRONGEST = 1.17, 1.21  # teslas: grade N35
SURELY_ON, MAYBE_ON, SURELY_OFF = 4.8, 1.5, 0.5  # milliteslas: the DRV5032FA's worst thresholds
FRICTION = 0.3  # of plastic on paper; an assumption
MAGNET_WEIGHS = 7.5e-3  # grams in a cubic millimetre
HEIGHT = BUILD.surface + PAPER + pieces.UNDER_MAGNET + BUILD.magnet.high / 2 - BUILD.lights_at - tile_plan.SENSOR_HEIGHT


def _magnet(teslas: float, **more: Any) -> Any:
    size = (BUILD.magnet.across / 1000, BUILD.magnet.high / 1000)
    return magpylib.magnet.Cylinder(polarization=(0, 0, teslas), dimension=size, **more)


@cache
def _field(teslas: float, away: float) -> tuple[float, float]:
    """The least and the most that a sensor feels of a piece whose square is this far away."""
    reaches = np.linspace(max(0, away - ASTRAY), away + ASTRAY, 49)
    felt = abs(_magnet(teslas).getB([(reach / 1000, 0, -HEIGHT / 1000) for reach in reaches])[:, 2]) * 1000
    return float(felt.min()), float(felt.max())


def stray(count: int, dark_only: bool = False) -> float:
    """At a middle square, from so many other pieces: each on the worst square, in the worst place, the same way up."""
    others = [(x, y) for x, y in product(range(-3, 5), repeat=2) if (x or y) and not (dark_only and (x + y) % 2)]
    return sum(sorted(_field(STRONGEST, BUILD.square * math.hypot(*other))[1] for other in others)[-count:])


def pull(apart: float) -> float:
    """Newtons between two pieces."""
    other = _magnet(STRONGEST, position=(apart / 1000, 0, 0))
    return float(abs(magpylib.getFT(_magnet(STRONGEST), other, meshing=60)[0][0]))


def grip() -> float:
    """Newtons that the lightest piece's friction holds."""
    lightest = min(figure.solid.volume() for figure in hardware.figures(BUILD) if figure.has_magnet)
    magnet = math.pi * BUILD.magnet.across**2 / 4 * BUILD.magnet.high * MAGNET_WEIGHS
    return float(FRICTION * (lightest * PLA + magnet) * 9.81e-3)


def light_around_a_piece() -> float:
    """The share of a light that falls straight on its square's top, beside a piece in the middle."""
    x, y = np.meshgrid(*[np.linspace(-0.47, 0.47, 100) * BUILD.square] * 2)
    offset, high = math.dist(tile_plan.middle(0), tile_plan.light_at(0)), BUILD.baffle_top - BUILD.lights_at - 1.6
    falls = high**2 / (math.pi * (x**2 + (y - offset) ** 2 + high**2) ** 2) * (x[0, 1] - x[0, 0]) ** 2
    return float(falls[np.hypot(x, y) > pieces.WIDEST * BUILD.square / 2].sum())


def figures() -> list[Figure]:
    own, holds = _field(WEAKEST, 0)[0], grip()
    nearest = next(apart for apart in np.arange(18, 40, 0.5) if pull(apart) < holds)
    return [
        Figure("a piece's own square, least", own, "mT", least=SURELY_ON),
        Figure("an empty square, with any 8 other pieces, most", stray(8), "mT", MAYBE_ON),
        Figure("an empty dark square, with 23 pieces on dark squares, most", stray(23, True), "mT", MAYBE_ON),
        Figure("an empty square, with all 63 others taken, most", stray(63), "mT"),
        Figure("a piece's own square, with 8 others against it, least", own - stray(8), "mT"),
        Figure("pull between neighbours in their middles, over friction", pull(BUILD.square) / holds, "", 1),
        Figure(
            "pull between diagonal neighbours at their nearest, over friction",
            pull(BUILD.square * 2**0.5 - 2 * ASTRAY) / holds,
            "",
            1,
        ),
        Figure("two pieces stay still from this far apart", float(nearest), "mm"),
        Figure("a light's share that falls straight beside a piece", 100 * light_around_a_piece(), "%", least=20),
    ]
