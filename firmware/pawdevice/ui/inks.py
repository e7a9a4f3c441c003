"""What a light can say. Its code is one byte: an ink, plus a style."""

from pawrules import grid

DOME = grid.CELLS  # the first of the dome's three lights, which follow the grid's
LIGHTS = DOME + 3
BEAT_MS = 700  # one blink; a pulse takes two and a shimmer four, so nothing nears three flashes a second

INK = 0x0F  # the bits that hold the ink
SEATS = 6  # inks 1 to 6 are the seats
WHITE = 7
RED = 8
GOLD = 9
ROSE = 10
ICE = 11
GREEN = 12
BLUE = 13

STYLE = 0x70  # the bits that hold the style
FAINT = 0x00  # a piece is believed to stand here
ROYAL = 0x10  # so is a king: it shimmers
TRACE = 0x20  # the last move, or a part of the board's pattern
HALF = 0x30  # information: whose turn it is, a die
BRIGHT = 0x40  # may be chosen
PULSE = 0x50  # what a confirm would take
BLINK = 0x60  # a hand is needed

# Red, green and blue for each ink. The second palette leans on blue against orange, and on lightness.
_SHARED = "ffffff ff0000 ffa000 ff5070 90d0ff 00ff00 0000ff 000000 000000"
PALETTES = {
    "standard": "000000 00ff10 ffc000 0030ff ff00b0 ff3800 00e0c0 " + _SHARED,
    "colour-blind": "000000 0030ff ff6000 a0ffe0 c000a0 ffff50 007830 " + _SHARED,
}


def needs_hand(code: int) -> bool:
    """Whether a light asks for a piece to be moved."""
    return code & STYLE == BLINK
