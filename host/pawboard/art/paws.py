"""A paw print and a fish, for any game and for the case."""

from pawboard.art.svg import circle, oval, shape


def paw(colour: str) -> str:
    """Centred on the origin, about 40 wide."""
    toes = ((-15, -3), (-6, -13), (6, -13), (15, -3))
    return shape("M0 -3C8 -3 15 9 11 14C7 18 4 15 0 15S-7 18 -11 14C-15 9 -8 -3 0 -3Z", colour) + "".join(
        oval(x, y, 4.5, 6, colour) for x, y in toes
    )


def fish(colour: str, eye: str) -> str:
    return shape("M-20 0Q-5 -17 11 -2L21 -10V10L11 2Q-5 17 -20 0Z", colour) + circle(-11, -2, 2, eye)
