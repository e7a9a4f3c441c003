"""Popper Checkers on the lights. With no dome, Green's dice are at the left edge, and Yellow's at the right."""

from pawdevice.ui.inks import DIE, DOME, WHY_NOT
from pawdevice.ui.wording import recoloured
from pawdevice.views import Answer, Beat, Step
from pawdevice.views.bowls import BowlsView
from pawdevice.views.view import TUMBLE_MS
from pawrules import CHANCE
from pawrules.games.bowls.squares import COLOUR, GREEN, KING, YELLOW, square_of
from pawrules.games.popper.rules import FACES, Popper
from pawrules.words import in_colours, joined, msg, msg_as, plural

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from pawdevice.views.view import Path
    from pawrules.events import Event

LOST_DIE_MS = 1400
_TUMBLING = (("/", "-", "\\"), ("\\", "/"), ("-",))  # the dice that have not settled, on the display
_DICE_CELLS = {GREEN: (16, 32, 48), YELLOW: (15, 31, 47)}


class PopperView(BowlsView):
    game: Popper

    def _dice(self, dice: str) -> list[tuple[int, int]]:
        """The lights of some dice, with their colours."""
        lights = [(DOME + at, FACES.index(face)) for at, face in enumerate(dice)]
        for colour in () if self.dome or self.has_display else (GREEN, YELLOW):
            lights += [(cell, colour) for cell in _DICE_CELLS[colour][: dice.count(FACES[colour])]]
        return lights

    def _with_dice(self, dice: str, lost: bool = False) -> bytearray:
        cells = super().paint(0)
        for cell, colour in self._dice(dice):
            cells[cell] = WHY_NOT if lost else colour | DIE
        return cells

    def paint(self, beat: int) -> bytearray:
        return self._with_dice(self.game.dice)

    def _initials(self, dice: str) -> "tuple[str, ...]":
        """Those of the dice's colours."""
        green = in_colours(msg_as("a green die, in one or two capitals", "G"), msg_as("a blue die, likewise", "B"))
        yellow = in_colours(msg_as("a yellow die, likewise", "Y"), msg_as("an orange die, likewise", "O"))
        return tuple([recoloured(green if face == "G" else yellow, self.palette) for face in dice])

    def short_face(self, action: str) -> str:
        return joined(self._initials(action), "")

    def dice(self) -> "Sequence[str]":
        return self._initials(self.game.dice) or ("?", "?", "?")

    def show(self, step: Step) -> "Iterator[Beat]":
        yield from super().show(step)
        for event in step.events:
            if event.kind == "pop":
                for settled in range(3):
                    faces = self._initials(event.dice[:settled]) + _TUMBLING[settled]
                    yield Beat(TUMBLE_MS, self._with_dice(event.dice[:settled]), "", "" if settled else "pop", faces)
            elif event.kind == "lost" and self.game.winners is None:
                lights = self._with_dice(event.dice, lost=True)
                yield Beat(LOST_DIE_MS, lights, self.call(event, step), "bad", self._initials(event.dice))

    def reasons(self, path: "Path", cell: int) -> "Sequence[int]":
        """The dice that are left, if none is of this bowl's colour."""
        bowl = self.game.board[square_of(cell)]
        obeys = not bowl & KING or bowl & self.game.turn
        if bowl and obeys and not path and self.game.dice and FACES[bowl & COLOUR] not in self.game.dice:
            return [light for light, _ in self._dice(self.game.dice)]
        return super().reasons(path, cell)

    def answers(self) -> "list[Answer]":
        if self.game.actor != CHANCE:
            return []
        answers = []
        for pop in self.game.legal():
            row = ".".join(["##" if face == "G" else "oo" for face in pop])
            answers.append(Answer(pop, self._in_words(pop), (f"........ ........ {row} {row}",), GREEN))
        return answers

    def _in_words(self, dice: str) -> str:
        return self.words_for(dice) if len(dice) == 3 else recoloured(_fewer_dice(dice), self.palette)

    def prompt(self) -> str:
        name, dice = self.names[self.game.turn], self.game.dice
        if dice:
            return msg("{name}, move {dice}.", name=name, dice=self._in_words(dice))
        return msg("{name}, pop the dice!", name=name)

    def roll_is_for(self) -> str:
        return msg("They say which colours move.")

    def call(self, event: "Event", step: Step) -> str:
        if event.kind == "pop":
            return msg("{name} pops {dice}.", name=self.names[event.seat], dice=self._in_words(event.dice))
        if event.kind == "lost":
            return plural(
                "No move is left for {dice}: that die is lost.",
                "No move is left for {dice}: those dice are lost.",
                dice=self._in_words(event.dice),
                count=len(event.dice),
            )
        return super().call(event, step)


def _fewer_dice(dice: str) -> str:
    """One or two. The manifest has the words for three."""
    if dice == "G":
        return in_colours(msg("one green"), msg("one blue"))
    if dice == "Y":
        return in_colours(msg("one yellow"), msg("one orange"))
    if dice == "GG":
        return in_colours(msg("two green"), msg("two blue"))
    if dice == "YY":
        return in_colours(msg("two yellow"), msg("two orange"))
    return in_colours(msg("one green and one yellow"), msg("one blue and one orange"))
