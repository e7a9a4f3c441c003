"""What the lights and the controls mean, in words for players. The printed guides and the page share them."""

from typing import NamedTuple

from pawboard.art.paints import ink_colours
from pawdevice.ui import inks
from pawrules.words import msg


class Meaning(NamedTuple):
    colour: str
    look: str
    means: str
    is_faint: bool


def meanings(palette: str) -> list[Meaning]:
    choice = msg("Bright blue, steady") if palette == "standard" else msg("Bright turquoise, steady")
    key = (
        (inks.FOCUS, msg("Bright white, pulsing"), msg("The choice in focus. Alone, beside “Pop!”: tap the popper.")),
        (inks.CHOICE, choice, msg("Another piece or square that you may choose.")),
        (
            inks.WORD,
            msg("Purple, steady, at the edge"),
            msg("A question: read the words there. A number may be a player."),
        ),
        (
            1,
            msg("A player's colour, beside the play"),
            msg("Back row or middle: their turn. At the sides: dice to use."),
        ),
        (inks.MOVE_FROM, msg("Purple fades, a colour swells"), msg("Move the piece from the purple to that colour.")),
        (
            inks.TAKE_OFF,
            msg("Red, blinking"),
            msg("Take this piece off. But fast, with a buzz: no, and this piece is why."),
        ),
        (inks.CROWN, msg("Gold, two blinks"), msg("Crown this piece.")),
        (inks.LAST_MOVE, msg("Faint purple"), msg("The last move. In a menu: something that is turned off.")),
        (0, msg("Faint, in a player's colour"), msg("The referee thinks that their piece stands here.")),
    )
    colours = ink_colours(palette)
    return [
        Meaning(colours[code & inks.INK or 1], look, means, code in (inks.LAST_MOVE, 0)) for code, look, means in key
    ]


CONTROLS = (
    (
        msg("The popper alone"),
        msg("Tap to pop, or to move the white light on. Hold until the tick and let go to take it."),
    ),
    (msg("The menu"), msg("Keep the popper down until purple has filled the bottom row. Or hold the knob, or Back.")),
    (
        msg("Knob or buttons"),
        msg("Turn, or press previous and next, to move the white light. Press the popper to take it."),
    ),
    (msg("Scanning"), msg("The white light moves by itself: tap when it is where you want. Hold for the menu.")),
    (msg("Keys or sensors"), msg("Press a lit square. Or just move the pieces.")),
    (
        msg("A new game"),
        msg("Read the green words. Choose a game, change its options or a player's number, then Start."),
    ),
    (msg("Setting up"), msg("Put a piece on each square that swells, in its colour. Then tap the popper.")),
    (msg("A computer's move"), msg("Make it with your hand, as the lights show. Then tap the popper.")),
)
