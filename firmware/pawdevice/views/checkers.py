"""Plain checkers on the lights."""

from pawdevice.views.bowls import BowlsView


class CheckersView(BowlsView):
    def prompt(self) -> str:
        must = self.game.must_jump and "x" in self.game.legal()[0]
        return f"{self.names[self.game.turn]}, {'you must jump' if must else 'move a bowl'}."
