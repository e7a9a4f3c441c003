"""
The light language. A light's code is one byte: an ink, plus a style, which is a level and a motion.

Meanings that can be on the board together differ in at least two of colour, level and motion, also for colour-blind
eyes. `start.py bench lights` measures that, so run it after any change here or in motions.py.
"""

from pawrules import grid

DOME = grid.CELLS  # the first of the dome's lights, which follow the grid's
IN_THE_DOME = 3  # on a board of any shape too, these codes come last
LIGHTS = DOME + IN_THE_DOME
BEAT_MS = 700  # how long one of several things that share a light has it

INK = 0x0F  # the bits that hold the ink
SEATS = 6  # inks 1 to 6 are the seats
WHITE = 7
RED = 8
GOLD = 9
ROSE = 10
ICE = 11
GREEN = 12
BLUE = 13
PURPLE = 14
AZURE = 15

STYLE = 0xF0  # the bits that hold the style
# These take the ink of a seat, or of a piece that is nobody's.
PIECE = 0x00  # the referee believes that it stands here
KING = 0x10  # the same, for one that should stand out
TURN = 0x30  # whose turn it is
PUT = 0x60  # put such a piece here
TURN_OVER = 0x90  # turn this piece over, so that this colour is up
DIE = 0xB0  # a die of this colour is still to be used
CHOSEN = DIE  # this piece is the one that is being moved
PICTURE = 0xD0  # a part of a picture
FLOOR = 0xE0  # where the game is played. It is dark on the board, and only a host draws it

# These have an ink of their own.
LAST_MOVE = PURPLE | 0x20
CHOICE = AZURE | 0x40  # a piece or a square that may be chosen
FOCUS = WHITE | 0x50  # what a press would take
WORD = PURPLE | 0x70  # the word beside it on the frame may be chosen
WORD_OFF = PURPLE | 0xF0  # so may this one, which is turned off
TAKE_OFF = RED | 0x80
CROWN = GOLD | TURN_OVER
MOVE_FROM = PURPLE | 0xA0
WHY_NOT = RED | 0xC0  # the reason for a refusal
ALARM = GOLD | 0x50  # this piece is in danger. Red would be too dark for some eyes

# Red, green and blue for each ink. White is by far the brightest, so that nothing outshines the focus.
PALETTES = {
    "standard": bytes.fromhex(
        "000000 0dac5f b27400 7189bb fd5fa4 ff4e04 02a3b2 ffffff "
        "ff0035 ffb200 ff609a 7590ae 00ff00 0000ff 7800c4 0038d9"
    ),
    "colour-blind": bytes.fromhex(
        "000000 3c88fb ff6c0c 0b9ec6 e96ef6 ac9511 04b10d ffffff "
        "ff0026 e0db00 ff55e7 4290ce 00ff00 0000ff 5b00c9 13ae71"
    ),
}  # fmt: skip
# What players call the first two seats' inks.
SEAT_COLOURS = {"standard": ("Green", "Yellow"), "colour-blind": ("Blue", "Orange")}


def needs_hand(code: int) -> bool:
    """Whether a light asks for a piece to be moved."""
    return code & STYLE in (PUT, TURN_OVER) or code in (TAKE_OFF, MOVE_FROM)


def is_to_turn_over(code: int) -> bool:
    return code & STYLE == TURN_OVER and code != CROWN
