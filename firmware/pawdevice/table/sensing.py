"""Playing by the pieces: joins what the hands are seen to do to the table's question."""

from pawdevice.table import stages
from pawdevice.table.hands import Hands
from pawdevice.table.questions import Question, Squares
from pawdevice.table.stages import Refused
from pawdevice.ui.controls import BACK
from pawdevice.ui.inks import INK, PUT, TAKE_OFF
from pawdevice.views import view_of
from pawrules.seldom import seldom
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.table.table import Table
    from pawdevice.views import Carry
    from pawdevice.views.view import Marks, Moves

TURNING_MS = 4000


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
        self._explained: set[int] = set()  # the wrong cells, when a reason was last looked for
        self._reason: str | None = None  # the call that gave it
        self._call_before = ""
        self._turning: dict[int, int] = {}  # two-sided pieces that are in a hand, with how long they have been
        self._turned_early: list[int] = []  # and those that came back before a move asked for it

    def follow_game(self) -> None:
        """The table has a new question."""
        referee, question = self._table.referee, self._table.question
        for cell in self._turned_early:
            self._was_turned(cell)
        self._turned_early = []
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
        """A two-sided piece that is lifted is being turned over, unless it stays away."""
        referee = self._table.referee
        if self._turning.pop(cell, None) is not None:
            if not self._was_turned(cell):
                self._turned_early.append(cell)
            self._follow_hands()
        elif taken or self._table.menu or cell in self.hands.wrong or not referee.has_game():
            self._tell_hands(cell, taken)
        elif referee.view.manifest.two_sided and not any(path[0] == cell for path, _ in self._moves()):
            self._turning[cell] = 0
        else:
            self._tell_hands(cell, taken)

    def all_work(self) -> bool:
        return not self.hands.has_dead_switches()

    def sees_every_move(self) -> bool:
        """Whether the open question can be answered by moving a piece, whatever the answer."""
        return bool(self._moves()) and self.hands.sees_every_move()

    def _asks_which(self) -> bool:
        """Whether a move has been read, and waits only for the answer to which of several it is."""
        return self._table.question.takes_back and not self._moves()

    def _moves(self) -> "Moves":
        question = self._table.question
        return question.moves if isinstance(question, Squares) else []

    def _was_turned(self, cell: int) -> bool:
        """Its light goes out. False if it had none."""
        referee = self._table.referee
        asked = [mark for mark in referee.to_turn_over() if mark[0] == cell]
        referee.marks = [mark for mark in referee.marks if mark not in asked]
        return bool(asked)

    def _wait_for_turning(self, elapsed: int) -> None:
        for cell in list(self._turning):
            self._turning[cell] += elapsed
            if self._turning[cell] > TURNING_MS:
                del self._turning[cell]
                self._tell_hands(cell, False)

    def _tell_hands(self, cell: int, taken: bool) -> None:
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
        if not self.out_of_step:
            self._withdraw_reason()
        if not hands.wrong:
            self._last_right = bytes(hands.seen)
            table.referee.pieces_are_right()
            if table.referee.stage in (stages.SETUP, stages.HAND) and not table.referee.to_turn_over():
                table.later(table.referee.pieces_moved)
            elif self._asks_which():  # the move that it asks about has been put back
                table.answer(table.question.press(BACK, True))
        if isinstance(table.question, Squares):
            table.question.follow(hands.path or ())
            if hands.path:
                table.cut_short()

    def _is_out_of_step(self) -> bool:
        """A finished game may be cleared away, and a computer's move that has yet to be made is no mistake."""
        referee = self._table.referee
        if referee.stage == stages.HAND:
            return bool(set(self.hands.wrong) - set(dict(referee.marks)))
        return self.hands.is_astray() and referee.stage != stages.OVER and not self._asks_which()

    def tick(self, elapsed: int) -> None:
        table = self._table
        if self._turning:
            self._wait_for_turning(elapsed)
        if self._asks_which():  # the next player's move is read once that has been answered
            self.hands.wait(elapsed)
            return
        action = self.hands.tick(elapsed)
        if action:
            is_in_doubt = table.coach and action in table.coach.doubted  # then only the popper makes it
            if isinstance(table.question, Squares) and not is_in_doubt:
                table.answer(table.question.effect_of(action))
        elif self.out_of_step != self._is_out_of_step():
            self.out_of_step = not self.out_of_step
            table.changed()
        elif self.out_of_step and self._explained != self.hands.wrong:
            self._give_reason()
        elif self._may_offer and self.hands.is_astray() and self.hands.at_rest():
            from pawdevice.table.offers import offer_for  # seldom needed, so it stays off the heap

            self.offer, self._may_offer = offer_for(table, self.hands.seen), False
            table.changed()

    @seldom
    def _give_reason(self) -> None:
        """
        Say which rule the pieces break. A piece that is only missing may have been knocked off, so it gets a reason
        only if the rule is about other pieces.
        """
        table, hands, view = self._table, self.hands, self._table.referee.view
        self._withdraw_reason()
        self._explained, self._call_before = set(hands.wrong), table.outbox.note
        lifted = [cell for cell in hands.wrong if not hands.seen[cell]]
        put = [cell for cell in hands.wrong if hands.seen[cell]]
        misplay = view.misplay(lifted, put)
        slip = hands.slip() if table.referee.stage in (stages.CHOOSE, stages.ROLL) else None
        if misplay:
            table.refuse(misplay)
        elif slip and (put or slip[1] not in view.reasons(*slip)):
            table.refuse_square(*slip)
            table.pointed_out = [mark for mark in table.pointed_out if mark[0] not in lifted]
        else:
            return
        self._reason = table.outbox.note

    def _withdraw_reason(self) -> None:
        """The last call comes back in its place."""
        outbox = self._table.outbox
        if outbox.note is self._reason:
            outbox.say(self._call_before)
            self._table.changed()
        self._explained, self._reason = set(), None

    def repair_words(self) -> str:
        """What a hand must do to put the pieces right."""
        standing = [self.hands.seen[cell] for cell in self.hands.wrong]
        if all(standing):
            return msg("Clear the red squares.")
        if not any(standing):
            return msg("Put a piece back on each square that swells.")
        return msg("Clear the red squares, and put a piece on each of the others that swell.")

    def takes_popper(self) -> bool:
        """Whether a press now would say that a move is finished."""
        return bool(self.hands.wrong) and self.hands.has_move() and bool(self._moves())

    @seldom
    def end_move(self) -> None:
        """Make what has been played. If that left no doubt and ended the turn, the press was a pop."""
        referee = self._table.referee
        was_asked = self.hands.awaits_popper() or self.hands.may_be_a_knock()
        action = self.hands.finished()
        if not action:
            raise Refused(msg("finish the move, and take off what was jumped"))
        while action and isinstance(self._table.question, Squares):
            count = referee.journal.count
            self._table.question.effect_of(action)()
            action = self.hands.finished() if self.takes_popper() and referee.journal.count > count else ""
        if referee.stage == stages.ROLL and not (was_asked or self.out_of_step):
            referee.roll()

    def repairs(self) -> "Marks":
        """The lights that show how to put the pieces right."""
        belongs = dict(self._table.referee.view.pieces())
        return [(cell, belongs[cell] & INK | PUT if cell in belongs else TAKE_OFF) for cell in self.hands.wrong]
