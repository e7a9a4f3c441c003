"""Plain checkers on the page and on paper."""

from pawboard.games.bowls.art import Kitchen


class CheckersArt(Kitchen):
    RULINGS = ("Unless draws are off, the third time that a position comes up is a draw.",)
    HELP = (
        "Green goes first. Take turns moving one of your bowls one square forward, corner to corner.",
        "Jump over one of the other colour to take it. If you can jump you must, and you keep jumping while you can.",
        "A bowl that reaches the far row gets a fish-bone crown. It is a king now, and may go backwards too.",
        "You win when the other player has no bowls left, or none that can move.",
    )
