"""
The ways in which the table asks. A question takes presses and paints itself; an answer is an effect, which the
table carries out after it has answered the press with light.
"""

from pawdevice.table.stages import CHOOSE, Refused
from pawdevice.ui import pictures
from pawdevice.ui.controls import BACK, HOLD, NEXT, PREVIOUS, TAP
from pawdevice.ui.inks import BLINK, BRIGHT, PULSE, WHITE
from pawrules import grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from pawdevice.views import View
    from pawdevice.views.view import Marks, Path

    Effect = Callable[[], object]

CARDS_A_PAGE = 2 * grid.SIDE
_BELOW_THE_PICTURE = grid.CELLS - CARDS_A_PAGE


class Question:
    """By itself, one that waits for the popper, or for nothing if that has no effect."""

    raw: bytearray | None = None  # bytes for the strip that bypass the settings

    def __init__(self, stage: str, prompt: str, effect: "Effect | None" = None) -> None:
        self.stage = stage
        self.prompt = prompt
        self._effect = effect

    def label(self) -> str:
        """The choice in focus."""
        return ""

    def paint(self, cells: bytearray, beat: int) -> None:
        """Add its own lights to the game's."""

    def press(self, press: str, tap_confirms: bool) -> "Effect | None":
        return self._effect if press in (TAP, HOLD) else None

    def key(self, cell: int) -> "Effect | None":
        return self._effect

    def tick(self, elapsed: int) -> bool:
        """True if it looks different now."""
        return False

    def suggest(self, view: "View", action: str) -> "Marks":
        """Bring an action into focus. Returns what else should be pointed out."""
        return []


class Choice(Question):
    """One of several options is in focus."""

    focus = 0
    options: "Sequence[object]"

    def __init__(self, stage: str, prompt: str, on_back: "Effect | None") -> None:
        super().__init__(stage, prompt)
        self._on_back = on_back

    def press(self, press: str, tap_confirms: bool) -> "Effect | None":
        if press == HOLD or (press == TAP and tap_confirms):
            return self.confirm()
        if press == BACK:
            return self.back()
        if press in (TAP, NEXT, PREVIOUS):
            self.focus = (self.focus + (-1 if press == PREVIOUS else 1)) % len(self.options)
        return None

    def confirm(self) -> "Effect | None":
        raise NotImplementedError

    def back(self) -> "Effect | None":
        return self._on_back


class Card:
    """One option of a menu or a question: its pictures are shown in turn, in its ink."""

    def __init__(self, label: str, pictures: "Sequence[str]", ink: int, effect: "Effect") -> None:
        self.label = label
        self.pictures = pictures
        self.ink = ink
        self.effect = effect


class Cards(Choice):
    """A picture for the option in focus, over a light for each option on its page of sixteen."""

    options: "Sequence[Card]"

    def __init__(
        self, stage: str, prompt: str, cards: "Sequence[Card]", on_back: "Effect | None", focus: int = 0
    ) -> None:
        super().__init__(stage, prompt, on_back)
        self.options = cards
        self.focus = min(focus, len(cards) - 1)

    def _places(self) -> dict[int, int]:
        """The options that have a light now, by their cells. A few are centred in the last row."""
        count = len(self.options)
        first = self.focus - self.focus % CARDS_A_PAGE
        start = _BELOW_THE_PICTURE if count > grid.SIDE else grid.CELLS - (grid.SIDE + count + 1) // 2
        return {start + at - first: at for at in range(first, min(count, first + CARDS_A_PAGE))}

    def label(self) -> str:
        return self.options[self.focus].label

    def paint(self, cells: bytearray, beat: int) -> None:
        card = self.options[self.focus]
        cells[:] = pictures.draw(card.pictures[beat // 2 % len(card.pictures)], card.ink)
        for cell, at in self._places().items():
            cells[cell] = self.options[at].ink | (PULSE if at == self.focus else BRIGHT)

    def confirm(self) -> "Effect | None":
        return self.options[self.focus].effect

    def key(self, cell: int) -> "Effect | None":
        """A card's key brings it into focus, and takes it if it is there already."""
        pressed = self._places().get(cell)
        if pressed == self.focus:
            return self.confirm()
        if pressed is not None:
            self.focus = pressed
        elif len(self.options) > CARDS_A_PAGE:
            next_page = self.focus - self.focus % CARDS_A_PAGE + CARDS_A_PAGE
            self.focus = next_page if next_page < len(self.options) else 0
        return None

    def suggest(self, view: "View", action: str) -> "Marks":
        self.focus = [answer.action for answer in view.answers()].index(action)
        return []


class Squares(Choice):
    """
    Each action is a path of cells, chosen one at a time. Once a path has begun, its last cell is an option too:
    it stops there if that is an action, and otherwise takes the cell back.
    """

    options: list[int]

    def __init__(self, view: "View", act: "Callable[[str], None]", undo: "Effect") -> None:
        super().__init__(CHOOSE, view.prompt(), undo)
        self.moves = view.moves()
        self._view = view
        self._act = act
        self._offer(())

    def _offer(self, path: "Path") -> None:
        self.path, self.focus, self.options = path, 0, []
        length = len(path)
        for cells, _ in self.moves:
            if len(cells) > length and cells[length] not in self.options and (not path or cells[:length] == path):
                self.options.append(cells[length])
        if path:
            self.options.append(path[-1])

    def _action(self, path: "Path") -> str:
        for cells, action in self.moves:
            if cells == path:
                return action
        return ""

    def _goes_on(self, path: "Path") -> bool:
        return any(len(cells) > len(path) and cells[: len(path)] == path for cells, _ in self.moves)

    def _at_end(self) -> bool:
        return bool(self.path) and self.focus == len(self.options) - 1

    def label(self) -> str:
        if self._at_end():
            return "Stop here" if self._action(self.path) else "Put it back"
        return self._view.label(self.path + (self.options[self.focus],))

    def paint(self, cells: bytearray, beat: int) -> None:
        self._view.offer(cells, self.path, self.options, self.options[self.focus])

    def confirm(self) -> "Effect | None":
        path = self.path if self._at_end() else self.path + (self.options[self.focus],)
        if not self._at_end() and self._goes_on(path):
            self._offer(path)
            return None
        action = self._action(path)
        return (lambda: self._act(action)) if action else self.back()

    def back(self) -> "Effect | None":
        if not self.path:
            return self._on_back
        self._point(self.path)
        return None

    def key(self, cell: int) -> "Effect | None":
        if cell not in self.options and len(self.path) == 1 and self._goes_on((cell,)):
            self._offer(())
        if cell not in self.options:
            raise Refused(self._view.why_not(self.path, cell))
        self.focus = self.options.index(cell)
        return self.confirm()

    def _point(self, path: "Path") -> None:
        """Bring a path's last cell into focus."""
        self._offer(path[:-1])
        self.focus = self.options.index(path[-1])

    def suggest(self, view: "View", action: str) -> "Marks":
        path = [cells for cells, move in self.moves if move == action][0]
        self._point(path[:1])
        return [(cell, WHITE | BLINK) for cell in path[1:]]

    def follow(self, path: "Path") -> None:
        """Show how far a hand has carried a piece."""
        if path and self._goes_on(path):
            self._offer(path)
            self.focus = len(self.options) - 1
        elif self._action(path):
            self._point(path)
        elif self.path:
            self._offer(())
