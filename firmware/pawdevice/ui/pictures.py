"""Pictures for the grid, six rows of eight: # is the picture's ink and o is white."""

from pawdevice.ui.inks import LIGHTS, PICTURE, WHITE
from pawrules import grid

PLAY = "..#..... ..##.... ..###... ..####.. ..###... ..##...."
WHOLE_FACE = range(9)  # the places on a die's face, three by three

_DIGITS = (
    "### .#. ### ### #.# ### ### ### ### ### ... ...",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ... .#.",
    "#.# .#. ### ### ### ### ### ..# ### ### ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ... .#.",
    "### ### ### ### ..# ### ### ..# ### ### ... ...",
)


def number(value: int | str) -> list[str]:
    """A number as pictures of one or two signs each, to be shown in turn."""
    text = str(value)
    pictures = []
    for at in range(0, len(text), 2):
        signs = ["0123456789-+".index(sign) * 4 for sign in text[at : at + 2]]
        if len(signs) == 1:
            rows = ["..." + row[signs[0] : signs[0] + 3] + ".." for row in _DIGITS]
        else:
            rows = ["." + row[signs[0] : signs[0] + 3] + "." + row[signs[1] : signs[1] + 3] for row in _DIGITS]
        pictures.append(" ".join(rows))
    return pictures


def pips(count: int) -> list[int]:
    """The places of a die's pips."""
    return [4] * (count % 2) + [0, 8, 2, 6, 3, 5][: count // 2 * 2]


def tally(value: int) -> list[str]:
    """A number as that many lights in rows of five, which can be counted between the pieces. If too many, as digits."""
    if not 0 < value <= 30:
        return number(value)
    return [" ".join(["........"] + [(".." + "#" * min(left, 5) + ".....")[:8] for left in range(value, 0, -5)])]


def draw(picture: str, ink: int) -> bytearray:
    """The lights, with only this picture on them."""
    cells = bytearray(LIGHTS)
    for mark, code in (("#", ink | PICTURE), ("o", WHITE | PICTURE)):
        at = picture.find(mark)
        while at >= 0:
            cells[at - at // (grid.SIDE + 1)] = code  # each row is followed by a space
            at = picture.find(mark, at + 1)
    return cells
