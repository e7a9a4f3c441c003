"""Zoomies on the lights: the edge, the diagonals, and a basket beside each corner. The die lies in the middle."""

from pawdevice.ui import inks
from pawdevice.views import Beat, Step, View
from pawrules import CHANCE, grid
from pawrules.games.zoomies.player import chasers
from pawrules.games.zoomies.rules import BASKET, EDGE, KITTENS, LAST_STEP, Zoomies, step_of
from pawrules.words import msg, plural

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from pawdevice.views.view import Marks, Moves, Path
    from pawrules.events import Event

_HOP_MS = 130


def _turned(row: int, column: int, quarters: int) -> int:
    """The cell that a place comes to when the board is turned clockwise."""
    for _ in range(quarters):
        row, column = column, grid.LAST - row
    return grid.cell(row, column)


EDGE_CELLS = bytes([_turned(0, square % 7, square // 7) for square in range(EDGE)])
DIAGONALS = [bytes([_turned(at, at, corner) for at in (1, 2, 3)]) for corner in range(4)]
BASKETS = bytes([_turned(1, 2, corner) for corner in range(4)])


class ZoomiesView(View):
    game: Zoomies

    def cell(self, seat: int, step: int) -> int:
        corner = self.game.corner(seat)
        if step == BASKET:
            return BASKETS[corner]
        return EDGE_CELLS[self.game.square(seat, step)] if step < EDGE else DIAGONALS[corner][step - EDGE]

    def squares(self) -> "Sequence[int]":
        return list(EDGE_CELLS + b"".join(DIAGONALS) + BASKETS)

    def baskets(self) -> "Sequence[int]":
        return BASKETS

    def pieces(self) -> "Marks":
        return [(self.cell(at + 1, step), at + 1) for at, steps in enumerate(self.game.kittens) for step in steps]

    def moves(self) -> "Moves":
        game, moves = self.game, []
        for action in game.legal() if game.actor else ():
            start = step_of(action)
            moves.append(((self.cell(game.turn, start), self.cell(game.turn, game.landing(start))), action))
        return list(moves)

    def side_effects(self, path: "Path", action: str) -> "tuple[Path, Path]":
        return (), ()

    def way(self, ran: "Event") -> list[int]:
        """The cells along which a kitten has run."""
        return [self.cell(ran.seat, step) for step in range(ran.start, ran.end + 1)]

    def show(self, step: Step) -> "Iterable[Beat]":
        """A light hops along with the kitten."""
        if step.actor == CHANCE:
            return super().show(step)
        beats = []
        for cell in self.way(step.events[0])[1:-1]:
            beats.append(Beat(_HOP_MS, self.paint(0), tune="tick"))
            beats[-1].cells[cell] = inks.WHITE | inks.CHOSEN
        return beats + [Beat(tune="bad" if any(event.kind == "bumped" for event in step.events) else "move")]

    def prompt(self) -> str:
        name = self.names[self.game.turn]
        if self.game.actor:
            return msg("{name}, move a kitten by {pips}.", name=name, pips=self.game.pips)
        return msg("{name}, pop again!", name=name) if self.game.tries else msg("{name}, pop the die!", name=name)

    def roll_is_for(self) -> str:
        return msg("A six lets a kitten out.") if BASKET in self.game.kittens[self.game.turn - 1] else ""

    def _step_on(self, cell: int) -> int | None:
        """That of the mover's kitten on a cell."""
        seat = self.game.turn
        steps = [step for step in self.game.kittens[seat - 1] if self.cell(seat, step) == cell]
        return steps[0] if steps else None

    def label(self, path: "Path") -> str:
        step = self._step_on(path[0])
        if step == BASKET:
            return msg("A kitten out of the basket")
        ahead = len([other for other in self.game.kittens[self.game.turn - 1] if other > (step or 0)])
        return (msg("The kitten in front"), msg("The second kitten"), msg("The last kitten"))[ahead]

    def why_not(self, path: "Path", cell: int) -> str:
        step = self._step_on(cell)
        if not self.game.actor:
            return msg("press the popper first")
        if step is not None and self.game.why_stuck(step):
            return self.game.why_stuck(step)
        if path:
            return msg("a kitten runs exactly as far as the die says, clockwise")
        return msg("choose one of your own kittens that is lit")

    def because(self, action: str) -> str:
        game, after, start = self.game, self.game.copy(), step_of(action)
        kinds = [event.kind for event in after.apply(action)]
        if after.winners:
            return msg("It wins the game.")
        if len(game.legal()) == 1:
            return msg("It is the only move.")
        if "bumped" in kinds:
            return msg("It sends a kitten back to its basket.")
        if start == BASKET:
            return msg("It brings another kitten into the race.")
        if start < EDGE <= game.landing(start):
            return msg("It gets a kitten home, where it is safe.")
        if chasers(after, game.turn, game.landing(start)) < chasers(game, game.turn, start):
            return msg("It runs away from a kitten that could catch it.")
        if chasers(after, game.turn, game.landing(start)) > chasers(game, game.turn, start):
            return msg("It looks best further on.")
        return msg("It keeps your kittens safest on their way.")

    def risk(self, action: str) -> str:
        game, start = self.game, step_of(action)
        is_chased = chasers(game, game.turn, game.landing(start)) > chasers(game, game.turn, start)
        return msg("That kitten could be bumped there.") if is_chased else ""

    def tell(self, step: Step) -> list[str]:
        calls = []
        for event in step.events:
            name = self.names[event.seat]
            if event.kind == "rolled":
                calls.append(msg("{name} pops a {pips}.", name=name, pips=event.pips))
            elif event.kind == "stuck" and event.tries_left:
                calls.append(
                    plural("No move. {count} more try!", "No move. {count} more tries!", count=event.tries_left)
                )
            elif event.kind == "stuck":
                calls.append(msg("No kitten can move."))
            elif event.kind == "bumped":
                calls.append(msg("Bump! {name}'s kitten goes back to its basket.", name=name))
            elif event.kind == "again":
                calls.append(msg("A six gives another pop."))
            elif event.start == BASKET:
                calls.append(msg("{name} brings a kitten out.", name=name))
            elif event.start < EDGE <= event.end:
                calls.append(msg("{name} gets a kitten home!", name=name))
            else:
                steps = event.end - event.start
                calls.append(
                    plural("{name} runs {count} square.", "{name} runs {count} squares.", name=name, count=steps)
                )
        return calls

    def at_home(self, seat: int) -> int:
        return len([step for step in self.game.kittens[seat - 1] if EDGE <= step <= LAST_STEP])

    def score_words(self, seat: int) -> str:
        return msg("{name}: {home} of {all} home", name=self.names[seat], home=self.at_home(seat), all=KITTENS)
