"""Popper Checkers on the lights. With no dome, the dice show on light squares at both edges."""

from pawdevice.ui.inks import BLINK, BRIGHT, DOME, HALF, WHITE
from pawdevice.views import Answer, Beat, Step
from pawdevice.views.bowls import BowlsView
from pawdevice.views.view import TUMBLE_MS
from pawrules import CHANCE
from pawrules.games.bowls.squares import COLOURS, GREEN, YELLOW
from pawrules.games.popper.rules import FACES, Popper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pawrules.events import Event

LOST_DIE_MS = 1400
_DICE_CELLS = ((16, 47), (32, 31), (48, 15))  # each die at the left edge, and at the right


class PopperView(BowlsView):
    game: Popper

    def _with_dice(self, cells: bytearray, codes: list[int]) -> bytearray:
        for at, code in enumerate(codes + [0] * (3 - len(codes))):
            cells[DOME + at] = code
            for cell in () if self.dome else _DICE_CELLS[at]:
                cells[cell] = code
        return cells

    def paint(self, beat: int, popper_due: bool) -> bytearray:
        cells = super().paint(beat, popper_due)
        return self._with_dice(cells, [FACES.index(face) | HALF for face in self.game.dice])

    def show(self, step: Step) -> "Iterator[Beat]":
        yield from super().show(step)
        for event in step.events:
            if event.kind == "pop":
                for settled in range(4):
                    faces = [FACES.index(face) | BRIGHT for face in event.dice[:settled]]
                    rolling = [(WHITE if (at + settled) & 1 else at % 2 + 1) | HALF for at in range(settled, 3)]
                    cells = self._with_dice(self.paint(0, False), faces + rolling)
                    yield Beat(TUMBLE_MS, cells, tune="" if settled else "pop")
            elif event.kind == "lost" and self.game.winners is None:
                faces = [FACES.index(face) | BLINK for face in event.dice]
                yield Beat(LOST_DIE_MS, self._with_dice(self.paint(0, False), faces), tune="bad")

    def answers(self) -> "list[Answer]":
        if self.game.actor != CHANCE:
            return []
        answers = []
        for pop in self.game.legal():
            row = ".".join(["##" if face == "G" else "oo" for face in pop])
            answers.append(Answer(pop, self._in_words(pop), (f"........ ........ {row} {row}",), GREEN))
        return answers

    def _in_words(self, dice: str) -> str:
        counts = [(dice.count(FACES[colour]), COLOURS[colour].lower()) for colour in (GREEN, YELLOW)]
        return " and ".join([f"{('one', 'two', 'three')[number - 1]} {colour}" for number, colour in counts if number])

    def prompt(self) -> str:
        name, dice = self.names[self.game.turn], self.game.dice
        return f"{name}, move {self._in_words(dice)}." if dice else f"{name}, pop the dice!"

    def call(self, event: "Event", step: Step) -> str:
        if event.kind == "pop":
            return f"{self.names[event.seat]} pops {self._in_words(event.dice)}."
        if event.kind == "lost":
            these = "that die is" if len(event.dice) == 1 else "those dice are"
            return f"No move is left for {self._in_words(event.dice)}: {these} lost."
        return super().call(event, step)
