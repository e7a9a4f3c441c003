"""Plain checkers on the lights."""

from pawdevice.views.bowls import BowlsView
from pawrules.words import msg


class CheckersView(BowlsView):
    def prompt(self) -> str:
        name = self.names[self.game.turn]
        if self.game.must_jump and "x" in self.game.legal()[0]:
            return msg("{name}, you must jump.", name=name)
        return msg("{name}, move a bowl.", name=name)
