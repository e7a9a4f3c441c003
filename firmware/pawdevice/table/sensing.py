"""Playing by the pieces: joins what the hands are seen to do to the table's question."""

from pawdevice.table import stages
from pawdevice.table.hands import Hands
from pawdevice.table.questions import Question, Squares
from pawdevice.table.stages import Refused
from pawdevice.ui.inks import INK, PUT, TAKE_OFF
from pawdevice.views import view_of
from pawrules.seldom import seldom
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.table.table import Table
    from pawdevice.views import Carry
    from pawdevice.views.view import Marks


class Sensing:
    """
    `out_of_step` is true while the pieces stand in a way that no move explains.
    `offer` is what they seem to ask for then, if anything: see offers.py.
    """

    def __init__(self, table: "Table") -> None:
        self.hands = Hands(table.settings["rest_ms"])
        self.out_of_step = False
        self.offer: Question | None = None
        self._table = table
        self._last_right = b""  # what the switches said when they last agreed with the game
        self._may_offer = False

    def follow_game(self) -> None:
        """The table has a new question."""
        referee, question = self._table.referee, self._table.question
        carries = referee.view.carries(question.moves) if isinstance(question, Squares) else ()
        self.hands.expect(referee.view.expected(), carries, self._carries_after)
        self._follow_hands()

    @seldom
    def _carries_after(self, action: str) -> "Sequence[Carry]":
        referee = self._table.referee
        game = referee.journal.game.copy()
        game.apply(action)
        if not game.actor or referee.level(game.actor):
            return ()
        view = view_of(game, referee.journal.tags)
        return view.carries(view.moves())

    def sense(self, cell: int, taken: bool) -> None:
        was_wrong = bool(self.hands.wrong)
        self.hands.sense(cell, taken)
        if self._table.menu:
            self._table.menu.sense(cell, taken)
        elif self._table.referee.has_game() and (was_wrong or self.hands.wrong):
            self._table.pointed_out, self._table.ms = [], 0
            self._follow_hands()

    def _follow_hands(self) -> None:
        table, hands = self._table, self.hands
        self.out_of_step = self._is_out_of_step()
        self.offer, self._may_offer = None, bool(hands.wrong and self._last_right) and hands.seen != self._last_right
        if not hands.wrong:
            self._last_right = bytes(hands.seen)
            table.referee.pieces_are_right()
            if table.referee.stage in (stages.SETUP, stages.HAND):
                table.later(table.referee.pieces_moved)
        if isinstance(table.question, Squares):
            table.question.follow(hands.path or ())
            if hands.path:
                table.cut_short()

    def _is_out_of_step(self) -> bool:
        """A finished game may be cleared away, and a computer's move that has yet to be made is no mistake."""
        referee = self._table.referee
        if referee.stage == stages.HAND:
            return bool(set(self.hands.wrong) - set(dict(referee.marks)))
        return self.hands.is_astray() and referee.stage != stages.OVER

    def tick(self, elapsed: int) -> None:
        table = self._table
        action = self.hands.tick(elapsed)
        if action:
            self._answer_with(action)
        elif self.out_of_step != self._is_out_of_step():
            self.out_of_step = not self.out_of_step
            slip = self.hands.slip()
            if self.out_of_step and slip and table.referee.stage in (stages.CHOOSE, stages.ROLL):
                table.refuse_square(*slip)
            table.changed()
        elif self._may_offer and self.hands.is_astray() and self.hands.at_rest():
            from pawdevice.table.offers import offer_for  # seldom needed, so it stays off the heap

            self.offer, self._may_offer = offer_for(table, self.hands.seen), False
            table.changed()

    def _answer_with(self, action: str) -> None:
        self._table.answer(lambda: self._table.referee.act(action))

    def takes_popper(self) -> bool:
        """Whether a press now would say that a move is finished."""
        return bool(self.hands.wrong) and self.hands.has_move() and self._table.referee.stage == stages.CHOOSE

    @seldom
    def end_move(self) -> None:
        """Make what has been played. If that left no doubt and ended the turn, the press was a pop."""
        referee = self._table.referee
        was_asked = self.hands.awaits_popper()
        action = self.hands.finished()
        if not action:
            raise Refused(msg("finish the move, and take off what was jumped"))
        while action:
            referee.act(action)
            action = self.hands.finished() if self.takes_popper() else ""
        if referee.stage == stages.ROLL and not (was_asked or self.out_of_step):
            referee.roll()

    def repairs(self) -> "Marks":
        """What a hand must do to put the pieces right."""
        belongs = dict(self._table.referee.view.pieces())
        return [(cell, belongs[cell] & INK | PUT if cell in belongs else TAKE_OFF) for cell in self.hands.wrong]
