"""A kitten, for any game's pieces. It is 100 units square."""

from pawboard.art.svg import DARK, circle, mix, oval, shape, text


def kitten(seat: int, fur: str) -> str:
    """Its number is on its bib, so colour is never the only sign."""
    eyes = "".join(circle(x, 44, 8, "#ffffff", DARK, 2) + circle(x, 45, 4.5, DARK) for x in (35, 65))
    return "".join(
        (
            oval(50, 74, 30, 23, mix(fur, DARK, 0.15), DARK, 3),
            shape("M14 40L14 4L38 18Q50 15 62 18L86 4L86 40C90 62 70 70 50 70S10 62 14 40Z", fur, DARK, 3.5),
            shape("M21 16V29L31 22ZM79 16V29L69 22Z", "#ffc2cc"),
            eyes,
            shape("M46 54H54L50 59Z", "#e0506e", DARK, 1.5),
            circle(50, 82, 13, "#ffffff", DARK, 2),
            text(50, 89, seat, 20, bold=True),
        )
    )
