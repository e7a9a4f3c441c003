"""Pictures that say something with no words, for any game. Each is 100 units square."""

from pawboard.art.paws import paw
from pawboard.art.svg import DARK, at, circle, rect, shape, stroke, text

GAIN, LOSS = "#16692e", "#c21f33"
WAYS = ("#1f6fe0", "#e86a00")  # of two answers that point. The page has the same for their arrows on the board

TOKEN = (
    circle(50, 50, 45, "#ffd23f", "#8a5600", 6)
    + circle(50, 50, 33, "none", "#e0a100", 3)
    + at(50, 50, paw("#8a5600"), scale=1.2)
)
HEART = shape("M50 90C-14 46 14 -6 50 30C86 -6 114 46 50 90Z", "#ff5d73", DARK, 4)
HOURGLASS = (
    shape("M28 12H72Q72 40 54 50Q72 60 72 88H28Q28 60 46 50Q28 40 28 12Z", "#e4f3ff", DARK, 4)
    + shape("M35 28H65Q60 42 50 47Q40 42 35 28ZM32 86Q50 58 68 86Z", "#f0a030")
    + rect(20, 5, 60, 9, "#8a5a34", DARK, 3, r=4)
    + rect(20, 86, 60, 9, "#8a5a34", DARK, 3, r=4)
)
SUN = stroke(
    "M50 4V16M50 84V96M4 50H16M84 50H96M17 17L26 26M74 74L83 83M83 17L74 26M26 74L17 83", "#e88a00", 7
) + circle(50, 50, 26, "#ffd23f", "#e88a00", 4)
CROWN = shape("M12 82L4 26L30 48L50 12L70 48L96 26L88 82Z", "#ffd23f", DARK, 4) + circle(50, 64, 7, "#ff5d73", DARK, 2)
CROSS = stroke("M22 22L78 78M78 22L22 78", "#ffffff", 24) + stroke("M22 22L78 78M78 22L22 78", LOSS, 14)


def arrow(colour: str, turn: float = 0) -> str:
    """It points to the right, until it is turned clockwise."""
    return at(50, 50, shape("M-44 -15H2V-38L46 0L2 38V15H-44Z", colour, "#ffffff", 5), turn=turn)


def amount(value: int) -> str:
    """A gain or a loss, in a disc."""
    words = f"+{value}" if value >= 0 else f"–{-value}"
    size = 56 if len(words) < 3 else 42
    return circle(50, 50, 46, LOSS if value < 0 else GAIN, "#ffffff", 5) + text(
        50, 50 + 0.36 * size, words, size, "#ffffff", bold=True
    )


def with_badge(main: str, badge: str) -> str:
    """One picture with a smaller one at its bottom right."""
    return at(0, 0, main, scale=0.82) + at(44, 44, badge, scale=0.56)


def in_a_row(*pictures: str) -> str:
    """Side by side, so 100 units wide for each."""
    return "".join(at(100 * place + 4, 4, picture, scale=0.92) for place, picture in enumerate(pictures))
