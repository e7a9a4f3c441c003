"""Bowls and their crowns, for a 3D printer."""

import math

from pawboard.art import Art
from pawboard.kit.pieces import WIDEST, Figure
from pawboard.kit.shapes import joined, rod, turned

CROWN_HIGH = 5.0


def figures(art: Art, square: float, solid_to: float) -> list[Figure]:
    """A crown stands in a bowl's hollow. It has no magnet, so a king is felt just as a bowl is."""
    foot = WIDEST * square / 2
    rim, high = foot - 0.6, solid_to + 4
    bowl = turned([(0, 0), (foot, 0), (foot, 1), (rim, high), (rim - 1, high), (rim - 1.4, high - 2), (0, high - 2)])
    across = 2 * (rim - 1.7)
    angles = [at * math.tau / 5 for at in range(5)]
    places = [(0.33 * across * math.cos(angle), 0.33 * across * math.sin(angle)) for angle in angles]
    points = [rod(place, 0.3 * across, (CROWN_HIGH, CROWN_HIGH + 0.4 * across), 1) for place in places]
    crown = joined([rod((0, 0), across, (0, CROWN_HIGH)), *points])
    return [Figure("bowl", bowl, 24, "half green, half yellow"), Figure("crown", crown, 12, "white", has_magnet=False)]
