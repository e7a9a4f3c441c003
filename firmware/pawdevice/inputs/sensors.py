"""A switch under each square that feels a piece. hands.py reads the moves, and this tells the table about them."""

from pawdevice.inputs.control import Control
from pawdevice.inputs.hands import Hands
from pawdevice.table import intents, mode, stages
from pawdevice.table.intents import CHOOSES, READS_MOVES, Intent, Pieces
from pawdevice.table.questions import Squares
from pawdevice.ui.inks import is_to_turn_over
from pawdevice.views import view_of
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.drivers.switches import Switches
    from pawdevice.inputs.offers import Offer
    from pawdevice.store.settings import Settings
    from pawdevice.table.picture import Picture
    from pawdevice.views import Carry, View
    from pawdevice.views.view import Moves

TURNING_MS = 4000  # a two-sided piece that stays away for longer is missing


def _moves(picture: "Picture") -> "Moves":
    return picture.question.moves if isinstance(picture.question, Squares) else []


def _asks_which(picture: "Picture") -> bool:
    """Whether a move has been read, and waits only for the answer to which of several it is."""
    return bool(picture.question.takes_back) and not isinstance(picture.question, Squares)


def _carries_after(view: "View", action: str) -> "Sequence[Carry]":
    """The moves that a hand could make next."""
    game = view.game.copy()
    game.apply(action)
    if not game.actor or stages.level_of(view, game.actor):
        return ()
    after = view_of(game, view.tags)
    return after.carries(after.moves())


class Sensors(Control):
    can = READS_MOVES
    reads_the_grid = True

    def __init__(self, switches: "Switches", settings: "Settings") -> None:
        self.hands = Hands(settings["rest_ms"])
        self._switches = switches
        self._sees_every_move = self._are_astray = self._may_offer = False
        self._offer: Offer | None = None
        self._last_right = b""  # what the switches said when they last agreed with the game
        self._explained: set[int] = set()  # the wrong cells, when a reason was last looked for
        self._reason = ""
        self._blamed: Sequence[int] = ()
        self._turning: dict[int, int] = {}  # two-sided pieces that are in a hand, with how long they have been
        self._turned_early: list[int] = []  # and those that came back before a move asked for it
        self._popped_at: int | None = None  # the count of actions when the popper ended a move
        self._may_roll = False  # that press was not asked for, so it may have been meant as a pop
        for cell in switches.closed():
            self.hands.sense(cell, True)

    def memory(self) -> list[int]:
        return self.hands.dead_switches()

    def recall(self, memory: list[int]) -> None:
        self.hands.ignore(memory)

    def follow(self, picture: "Picture") -> "Sequence[Intent]":
        view, moves = picture.view, _moves(picture)
        if not view or view.board:
            self.hands.forget_the_game()
            return ()
        turned = [Intent(intents.TURNED, cell) for cell in self._turned_early]
        self._turned_early = []
        self.hands.expect(view.expected(), view.carries(moves) if moves else (), lambda it: _carries_after(view, it))
        self._sees_every_move = self.hands.sees_every_move() and not self.hands.dead_switches()
        return turned + [self._look_again(picture)]

    def poll(self, elapsed: int, picture: "Picture") -> "Sequence[Intent]":
        self.can = READS_MOVES
        if self._sees_every_move and isinstance(picture.question, Squares):
            self.can |= CHOOSES
        is_resting = picture.mode in mode.WITHOUT_PLAY or picture.is_dark
        found = () if is_resting else self._let_time_pass(elapsed, picture)
        changes = self._switches.poll(elapsed)
        return self._with_changes(found, changes, picture) if changes else found

    def hear(self, intent: Intent, picture: "Picture") -> Intent:
        """A confirming press takes what the pieces offer, or says that a move is finished."""
        if intent.kind not in (intents.CONFIRM, intents.LOOK) or picture.mode in mode.WITHOUT_PLAY:
            return intent
        if self._offer:
            return Intent(self._offer.kind)
        if not self._has_a_move(picture):
            return intent
        self._may_roll = not (self.hands.awaits_popper() or self.hands.may_be_a_knock())
        return self._end_move(picture) or Intent(intents.REFUSE, msg("finish the move, and take off what was jumped"))

    # A switch changes.

    def _with_changes(
        self, found: "tuple[Intent, ...]", changes: "Sequence[tuple[int, bool]]", picture: "Picture"
    ) -> "tuple[Intent, ...]":
        """Only the latest report of the pieces is kept. A Pico has no room for one from each that is swept off."""
        found += (Intent(intents.WAKE),)
        for cell, is_taken in changes:
            later = self._sense(cell, is_taken, picture)
            if later and later[-1].kind == intents.PIECES:
                found = tuple([intent for intent in found if intent.kind != intents.PIECES])
            found += later
        return found

    def _sense(self, cell: int, is_taken: bool, picture: "Picture") -> "tuple[Intent, ...]":
        """A two-sided piece that is lifted is being turned over, unless it stays away."""
        is_playing = picture.mode not in mode.WITHOUT_PLAY
        if self._turning.pop(cell, None) is not None:
            if not is_to_turn_over(dict(picture.marks).get(cell, 0)):
                self._turned_early.append(cell)
            return (Intent(intents.TURNED, cell), self._look_again(picture)) if is_playing else ()
        if is_playing and not is_taken and picture.view.manifest.two_sided and cell not in self.hands.wrong:
            may_move = any(path[0] == cell for path, _ in _moves(picture))
            if not may_move:
                self._turning[cell] = 0
                return ()
        return self._tell_hands(cell, is_taken, picture)

    def _tell_hands(self, cell: int, is_taken: bool, picture: "Picture") -> "tuple[Intent, ...]":
        was_wrong = bool(self.hands.wrong)
        self.hands.sense(cell, is_taken)
        if picture.mode in mode.WITHOUT_PLAY:
            return (Intent(intents.READING, (cell, is_taken)),)
        return (self._look_again(picture),) if was_wrong or self.hands.wrong else ()

    def _look_again(self, picture: "Picture") -> Intent:
        hands = self.hands
        self._are_astray = self._is_astray(picture)
        self._offer, self._may_offer = None, bool(hands.wrong and self._last_right) and hands.seen != self._last_right
        if not hands.wrong:
            self._last_right = bytes(hands.seen)
        return self._report()

    def _is_astray(self, picture: "Picture") -> bool:
        """A finished game may be cleared away, and a computer's move that has yet to be made is no mistake."""
        if picture.stage == stages.HAND:
            return bool(self.hands.wrong - set(dict(picture.marks)))
        return self.hands.is_astray() and picture.stage != stages.OVER and not _asks_which(picture)

    def _report(self) -> Intent:
        if not self._are_astray:
            self._explained, self._reason, self._blamed = set(), "", ()
        pieces = Pieces(
            wrong=sorted(self.hands.wrong),
            path=self.hands.path or (),
            are_astray=self._are_astray,
            prompt=self._prompt(),
            offer=self._offer,
            reason=self._reason,
            blamed=self._blamed,
        )
        return Intent(intents.PIECES, pieces)

    def _prompt(self) -> str:
        hands = self.hands
        if self._are_astray:
            standing = [hands.seen[cell] for cell in hands.wrong]
            if all(standing):
                return msg("Clear the red squares.")
            if not any(standing):
                return msg("Put a piece back on each square that swells.")
            return msg("Clear the red squares, and put a piece on each of the others that swell.")
        if hands.may_be_a_knock():
            return msg("If you took that piece, press the popper.")
        return msg("Go on, or press the popper to stop here.") if hands.awaits_popper() else ""

    # Time passes.

    def _let_time_pass(self, elapsed: int, picture: "Picture") -> "tuple[Intent, ...]":
        hands = self.hands
        if self._turning and (missing := self._wait_for_turning(elapsed, picture)):
            return missing
        if self._popped_at is not None:
            return self._go_on_after_the_popper(picture)
        if _asks_which(picture):  # the next player's move is read once that has been answered
            hands.wait(elapsed)
            return ()
        action = hands.tick(elapsed)
        if action:  # only the popper makes one that a coach has warned of
            return (Intent(intents.MOVE, action),) if _moves(picture) and action not in picture.doubted else ()
        return self._look_into_faults(picture)

    def _look_into_faults(self, picture: "Picture") -> "tuple[Intent, ...]":
        """One slow thing at a time: whether the pieces are astray, why, and what they may be asking for."""
        hands = self.hands
        if self._are_astray != self._is_astray(picture):
            self._are_astray = not self._are_astray
        elif self._are_astray and self._explained != hands.wrong:
            from pawdevice.inputs.misplays import reason_for  # seldom needed, so it stays off the heap

            self._explained, (self._reason, self._blamed) = set(hands.wrong), reason_for(picture, hands)
        elif self._may_offer and hands.is_astray() and hands.at_rest():
            from pawdevice.inputs.offers import offer_for  # seldom needed, so it stays off the heap

            self._offer, self._may_offer = offer_for(picture, hands.seen), False
        else:
            return ()
        return (self._report(),)

    def _wait_for_turning(self, elapsed: int, picture: "Picture") -> "tuple[Intent, ...]":
        found: tuple[Intent, ...] = ()
        for cell in list(self._turning):
            self._turning[cell] += elapsed
            if self._turning[cell] > TURNING_MS:
                del self._turning[cell]
                found += self._tell_hands(cell, False, picture)
        return found

    # The popper ends a move.

    def _has_a_move(self, picture: "Picture") -> bool:
        return bool(self.hands.wrong) and self.hands.has_move() and bool(_moves(picture))

    def _end_move(self, picture: "Picture") -> Intent | None:
        action = self.hands.finished()
        self._popped_at = picture.count if action else None
        return Intent(intents.MOVE, action) if action else None

    def _go_on_after_the_popper(self, picture: "Picture") -> "tuple[Intent, ...]":
        """One press makes every move that has been played. If those left no doubt and ended the turn, it also pops."""
        was_made, self._popped_at = picture.count != self._popped_at, None
        if was_made and self._has_a_move(picture) and (move := self._end_move(picture)):
            return (move,)
        return (
            (Intent(intents.POP),) if picture.stage == stages.ROLL and self._may_roll and not self._are_astray else ()
        )
