"""The rules in words. The board and the pieces are Pawboard's plain ones."""

from pawboard.art import Art


class BridgeArt(Art):
    HELP = (
        "Throw two dice, and move one of your pieces by their total. The first with both pieces home wins.",
        "Stop on the other player's piece on the bridge, and it goes back to its basket.",
    )
