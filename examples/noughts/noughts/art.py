"""A cross and a nought in place of the plain discs. Only a computer loads this file."""

from pawboard.art import Art
from pawboard.art.svg import DARK, circle, stroke


class NoughtsArt(Art):
    HELP = (
        "Cross goes first. Take turns to put one of your pieces on an empty square.",
        "Three of yours in a row win: across, down or corner to corner. A full board with no row is a draw.",
    )

    def sprites(self, paints: tuple[str, ...]) -> dict[str, str]:
        cross = stroke("M32 32L68 68M68 32L32 68", DARK, 10)
        nought = circle(50, 50, 22, "none", DARK, 10)
        return {
            "seat1": circle(50, 50, 46, paints[0], DARK, 4) + cross,
            "seat2": circle(50, 50, 46, paints[1], DARK, 4) + nought,
        }
