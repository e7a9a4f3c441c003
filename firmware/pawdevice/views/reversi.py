"""Reversi on the lights."""

from pawdevice.ui import inks
from pawdevice.views import Answer, Beat, Step, View
from pawrules import grid
from pawrules.games.reversi.rules import Reversi, cell_named, name_of
from pawrules.words import joined, msg, plural, reason_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from pawdevice.views.view import Marks, Moves, Path

_MANY = 5  # discs in one move


class ReversiView(View):
    game: Reversi

    def squares(self) -> "Sequence[int]":
        return range(grid.CELLS)

    def pieces(self) -> "Marks":
        return [(cell, seat) for cell, seat in enumerate(self.game.discs()) if seat]

    def moves(self) -> "Moves":
        return [((cell_named(action),), action) for action in self.game.legal()]

    def answers(self) -> "list[Answer]":
        return []

    def side_effects(self, path: "Path", action: str) -> "tuple[Path, Path]":
        return (), ()

    def show(self, step: Step) -> "Iterable[Beat]":
        placed = step.events[0]
        if placed.cell in grid.CORNERS:
            return [Beat(tune="crown")]
        return [Beat(tune="good" if len(placed.turned) >= _MANY else "move")]

    def marks(self, step: Step, for_a_hand: bool) -> "Marks":
        """The same as by default, but quicker."""
        placed = step.events[0]
        new = (placed.cell, placed.seat | inks.PUT if for_a_hand else inks.LAST_MOVE)
        return [new] + [(cell, placed.seat | inks.TURN_OVER) for cell in placed.turned]

    def prompt(self) -> str:
        return msg("{name}, put down a disc.", name=self.names[self.game.turn])

    def label(self, path: "Path") -> str:
        return name_of(path[0])

    def why_not(self, path: "Path", cell: int) -> str:
        return reason_of(self.game.refusal(name_of(cell)))

    def because(self, action: str) -> str:
        seat, after = self.game.turn, self.game.copy()
        after.apply(action)
        if after.winners == [seat]:
            return msg("It wins the game.")
        if len(self.game.legal()) == 1:
            return msg("It is the only move.")
        if cell_named(action) in grid.CORNERS:
            return msg("A disc in a corner can never be turned over.")
        if after.actor == seat:
            return msg("It leaves the other side no move.")
        if 0 < len(after.legal()) <= 4:
            return msg("It leaves the other side few moves.")
        if self.game.discs().count(0) < 10:
            return msg("It keeps the most discs in the end.")
        if action[0] in "ah" or action[1] in "18":
            return msg("It looks best further on.")
        return msg("It keeps your discs in the middle, where they give few moves away.")

    def risk(self, action: str) -> str:
        after = self.game.copy()
        after.apply(action)
        gives_one = after.actor != self.game.turn and any(cell_named(move) in grid.CORNERS for move in after.legal())
        return msg("The other side could take a corner.") if gives_one else ""

    def tell(self, step: Step) -> list[str]:
        placed = step.events[0]
        calls = [
            plural(
                "{name} plays {square}. Turn over {count} disc: {discs}.",
                "{name} plays {square}. Turn over {count} discs: {discs}.",
                name=self.names[placed.seat],
                square=name_of(placed.cell),
                count=len(placed.turned),
                discs=joined([name_of(cell) for cell in placed.turned], ", "),
            )
        ]
        for passed in step.events[1:]:
            calls.append(msg("{name} has no move, and is passed over.", name=self.names[passed.seat]))
        return calls

    def score_words(self, seat: int) -> str:
        discs = self.game.scores()[seat - 1]
        return plural("{name}: {count} disc", "{name}: {count} discs", name=self.names[seat], count=discs)
