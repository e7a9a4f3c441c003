"""The lights that stay on after an action: the last move, and whatever a hand must do."""

from pawdevice.table.stages import level_of
from pawdevice.ui.inks import LAST_MOVE, TAKE_OFF, is_to_turn_over, needs_hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.table.referee import Change
    from pawdevice.views import View
    from pawdevice.views.view import Marks


class Trail:
    """A turn's moves stay in `marks` until the next turn has one."""

    def __init__(self) -> None:
        self.marks: Marks = []
        self._turn = 0  # the seat whose turn the marks belong to

    def begin_with(self, marks: "Marks") -> None:
        self.marks, self._turn = marks, 0

    def add(self, view: "View", change: "Change") -> bool:
        """Mark an action. Returns whether play must wait for a hand."""
        assert change.step
        added = view.marks(change.step, change.is_for_a_hand)
        if added and change.turn != self._turn:
            self.marks, self._turn = [], change.turn
        cells = [cell for cell, _ in added]
        self.marks = [(cell, LAST_MOVE) for cell, _ in self.marks if cell not in cells] + added
        if change.is_for_a_hand:
            return any(needs_hand(code) for _, code in added)
        return self.has_pieces_to_turn() and bool(view.game.actor and level_of(view, view.game.actor))

    def has_pieces_to_turn(self) -> bool:
        return any(is_to_turn_over(code) for _, code in self.marks)

    def pieces_moved(self) -> None:
        """What a hand had to do is now only the last move. Pieces may still be waiting to be turned over."""
        self.marks = [(cell, code if is_to_turn_over(code) else LAST_MOVE) for cell, code in self.marks]

    def pieces_taken_off(self) -> None:
        self.marks = [(cell, code) for cell, code in self.marks if code != TAKE_OFF]

    def piece_turned(self, turned: int) -> None:
        self.marks = [(cell, code) for cell, code in self.marks if cell != turned or not is_to_turn_over(code)]
