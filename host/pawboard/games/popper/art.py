"""Popper Checkers is played on the same floor, with dice."""

from pawboard.art import Die
from pawboard.games.bowls.art import Kitchen
from pawrules.games.popper import POPS
from pawrules.games.popper.rules import FACES, Popper


class PopperArt(Kitchen):
    HELP = (
        "Press the popper. Three dice come up, each green or yellow.",
        "For each die, move one bowl of that colour, even if it is not yours. Use the dice in any order.",
        "A bowl steps one square forward, corner to corner, or jumps a bowl of the other colour and takes it. "
        "You may jump again, or stop.",
        "A bowl that reaches its far row gets a fish-bone crown. A king goes both ways, and obeys only its owner.",
        "You lose when your last bowl is taken, or when none of yours can move at the start of your turn.",
    )

    def emblem(self) -> str:
        return "die1"

    def dice(self) -> list[Die]:
        assert isinstance(self.game, Popper)
        last = next((action for action in reversed(self.match.actions) if action in POPS), "GGY")
        left = self.game.dice or last
        return [
            Die(f"die{FACES.index(face)}", spent=last[:at].count(face) >= left.count(face))
            for at, face in enumerate(last)
        ]
