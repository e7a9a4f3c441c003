"""What the lights and the controls mean, in words for players. The printed guides and the page share them."""

from typing import NamedTuple

from pawboard.art.paints import ink_colours
from pawdevice.ui import inks

_CHOICE_COLOUR = {"standard": "blue", "colour-blind": "turquoise"}


class Meaning(NamedTuple):
    colour: str
    look: str
    means: str


def meanings(palette: str) -> list[Meaning]:
    choice = _CHOICE_COLOUR[palette]
    key = (
        (inks.FOCUS, "Bright white, pulsing", "The choice in focus. Alone, beside “Pop!”: tap the popper."),
        (inks.CHOICE, f"Bright {choice}, steady", "Another piece or square that you may choose."),
        (
            inks.WORD,
            "Purple, steady, at the edge",
            "A question: read the words there. A number may be a player.",
        ),
        (
            1,
            "A player's colour, beside the play",
            "Back row or middle: their turn. At the sides: dice to use.",
        ),
        (inks.MOVE_FROM, "Purple fades, a colour swells", "Move the piece from the purple to that colour."),
        (inks.TAKE_OFF, "Red, blinking", "Take this piece off. But fast, with a buzz: no, and this piece is why."),
        (inks.CROWN, "Gold, two blinks", "Crown this piece."),
        (inks.LAST_MOVE, "Faint purple", "The last move. In a menu: something that is turned off."),
        (0, "Faint, in a player's colour", "The referee thinks that their piece stands here."),
    )
    colours = ink_colours(palette)
    return [Meaning(colours[code & inks.INK or 1], look, means) for code, look, means in key]


CONTROLS = (
    ("The popper alone", "Tap to pop, or to move the white light on. Hold until the tick and let go to take it."),
    ("The menu", "Keep the popper down until purple has filled the bottom row. Or hold the knob, or Back."),
    ("Knob or buttons", "Turn, or press previous and next, to move the white light. Press the popper to take it."),
    ("Scanning", "The white light moves by itself: tap when it is where you want. Hold for the menu."),
    ("Keys or sensors", "Press a lit square. Or just move the pieces."),
    ("A new game", "Read the green words. Choose a game, change its options or a player's number, then Start."),
    ("Setting up", "Put a piece on each square that swells, in its colour. Then tap the popper."),
    ("A computer's move", "Make it with your hand, as the lights show. Then tap the popper."),
)
