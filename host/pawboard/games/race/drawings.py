"""The things on a race's board: its signs, each 100 units square, and its ladders and snakes."""

import math

from pawboard.art.paws import fish
from pawboard.art.svg import DARK, at, circle, oval, rect, shape, stroke

Point = tuple[float, float]
_WOOD, _ROPE = "#a9743c", "#e8c98d"
_FURS = (("#f5a04a", "#b85f17"), ("#a9b1c2", "#5c6478"), ("#8fd08a", "#3f8a48"), ("#f0a3c0", "#b4527c"))


def _head(fur: str, is_asleep: bool = False) -> str:
    """A cat's, centred on the origin, and about 60 units wide."""
    outline = shape("M-25 -6L-25 -30L-8 -19Q0 -21 8 -19L25 -30L25 -6C33 14 17 25 0 25S-33 14 -25 -6Z", fur, DARK, 2.5)
    eyes = "".join(oval(x, -2, 5, 6, "#ffffff", DARK, 1.5) + oval(x, -1, 2.2, 4, DARK) for x in (-11, 11))
    shut = stroke("M-17 -1Q-11 5 -5 -1M5 -1Q11 5 17 -1", DARK, 2.5)
    nose = shape("M-3.5 7H3.5L0 11Z", "#e0506e") + stroke("M0 11Q-3 17 -8 14M0 11Q3 17 8 14", DARK, 1.6)
    return outline + (shut if is_asleep else eyes) + nose


def ladder(foot: Point, top: Point, square: float) -> str:
    length, half = math.dist(foot, top), 0.13 * square
    count = max(2, round(length / square * 3))
    rungs = "".join(f"M{length * (rung + 0.5) / count:.1f} {-half:.1f}v{2 * half:.1f}" for rung in range(count))
    rails = f"M0 {-half:.1f}H{length:.1f}M0 {half:.1f}H{length:.1f}"
    drawn = stroke(rungs + rails, DARK, 0.085 * square) + stroke(rungs, _ROPE, 0.05 * square)
    turn = math.degrees(math.atan2(top[1] - foot[1], top[0] - foot[0]))
    return at(*foot, drawn, stroke(rails, _WOOD, 0.055 * square), turn=turn)


def snake(head: Point, tail: Point, square: float, number: int = 0) -> str:
    """A very long, striped cat. A piece slides down from its head."""
    fur, stripe = _FURS[number % len(_FURS)]
    length = math.dist(head, tail)
    bends = max(2, round(length / square / 1.1))
    waves = f"M0 0Q{length / bends / 2:.1f} {0.4 * square:.1f} {length / bends:.1f} 0"
    waves += "".join(f"T{length * bend / bends:.1f} 0" for bend in range(2, bends + 1))
    dashes = f'stroke-width="{0.15 * square:g}" stroke-dasharray="{0.06 * square:g} {0.17 * square:g}"'
    body = stroke(waves, DARK, 0.2 * square) + stroke(waves, fur, 0.15 * square)
    body += f'<path d="{waves}" fill="none" stroke="{stripe}" {dashes}/>'
    turn = math.degrees(math.atan2(tail[1] - head[1], tail[0] - head[0]))
    return at(*head, body, turn=turn) + at(*head, _head(fur), scale=square / 125)


_GOOSE = (
    stroke("M46 74V86H38M58 74V86H50", "#e8862a", 4)
    + shape("M22 50Q34 58 52 54Q60 50 58 34C58 20 78 20 77 34Q75 42 72 46C84 76 30 90 22 50Z", "#ffffff", DARK, 3)
    + shape("M76 28L91 34L76 38Z", "#f5a04a", DARK, 2)
    + circle(69, 31, 2.2, DARK)
    + stroke("M38 62Q48 72 60 62", DARK, 2.2)
)
_WOOL = (
    circle(52, 56, 26, "#f07fa8", DARK, 3)
    + stroke(
        "M30 44Q54 46 70 74M40 34Q64 40 77 62M28 62Q36 52 46 50M34 74Q42 60 56 57M50 82Q54 70 63 65", "#a63a64", 2.5
    )
    + stroke("M74 72Q92 76 84 88", "#f07fa8", 4)
)
_BOX = (
    at(52, 44, _head("#a9b1c2"), scale=0.72)
    + shape("M24 52H80V86H24Z", "#d6a566", DARK, 3)
    + shape("M24 52L12 64H24ZM80 52L92 64H80Z", "#b98548", DARK, 2.5)
    + rect(45, 52, 14, 14, "#f1dcb0")
)
_NAP = at(48, 62, _head("#f5a04a", is_asleep=True), scale=0.85) + stroke("M68 18H84L68 34H84", "#3b3f8f", 4)
_SHIELD = shape("M50 18L80 28Q80 70 50 86Q20 70 20 28Z", "#9fd8ff", DARK, 3)
_BASKET = (
    shape("M16 52H84Q84 84 50 84T16 52Z", "#d9a659", DARK, 3)
    + stroke("M32 58V78M50 60V83M68 58V78M20 68H80", "#8a5a20", 2)
    + oval(50, 52, 34, 10, "#f7d9e3", DARK, 3)
)
_BOWL = (
    at(50, 42, fish("#5bb7e8", DARK), scale=1.3, turn=-20)
    + shape("M22 54H78L86 82H14Z", "#e5484d", DARK, 3)
    + oval(50, 69, 12, 6, "#ffffff")
)

# By the tag that gives a square its effect. The editor also shows a square's start, its goal, and both kinds of jump.
SIGNS = {
    "start": _BASKET,
    "goal": _BOWL,
    "up": ladder((32, 86), (68, 14), 130),
    "down": snake((62, 28), (30, 88), 105),
    "Repeat": _GOOSE,
    "Again": _WOOL,
    "Miss": _NAP,
    "Wait": _BOX,
    "Safe": _SHIELD,
}
