"""Plain checkers on the page and on paper."""

from pawboard.games.bowls.art import Kitchen
from pawrules.games.bowls import POSITION


class CheckersArt(Kitchen):
    def help(self) -> list[str]:
        first = "Green goes first. " if POSITION.tag not in self.match.tags else ""
        must = "Jump over one of the other colour to take it. If you can jump you must, and keep jumping while you can."
        may = "Jump over one of the other colour to take it. You never have to, and you may jump again or stop."
        return [
            first + "Take turns moving one of your bowls one square forward, corner to corner.",
            must if self.game.must_jump else may,
            "A bowl that reaches the far row gets a fish-bone crown. It is a king now, and may go backwards too.",
            "You win when the other player has no bowls left, or none that can move.",
        ]

    def rulings(self) -> list[str]:
        repeated = ["The third time that a position comes up, it is a draw."] if self.game.draws else []
        return super().rulings() + repeated
