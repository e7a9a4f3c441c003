"""Plain checkers on the page and on paper."""

from pawboard.games.bowls.art import Kitchen
from pawrules.games.bowls import POSITION
from pawrules.words import in_colours, joined, msg


class CheckersArt(Kitchen):
    def help(self) -> list[str]:
        first = (
            in_colours(msg("Green goes first."), msg("Blue goes first.")) if POSITION.tag not in self.match.tags else ""
        )
        must = msg(
            "Jump over one of the other colour to take it. If you can jump you must, and keep jumping while you can."
        )
        may = msg("Jump over one of the other colour to take it. You never have to, and you may jump again or stop.")
        return [
            joined([first, msg("Take turns moving one of your bowls one square forward, corner to corner.")]),
            must if self.game.must_jump else may,
            msg("A bowl that reaches the far row gets a fish-bone crown. It is a king now, and may go backwards too."),
            msg("You win when the other player has no bowls left, or none that can move."),
        ]

    def rulings(self) -> list[str]:
        repeated = [msg("The third time that a position comes up, it is a draw.")] if self.game.draws else []
        return super().rulings() + repeated
