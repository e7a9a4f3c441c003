"""
The referee: every change to the game goes through here, whether a press, a menu or a host asked for it.

Each method checks the stage, has the journal save the change, and then moves on. It knows nothing of presses,
time or lights. arranging.py and seating.py have the changes that are seldom made.
It reaches storage only through the journal, and a game's code only through the loader.
"""

from pawdevice.entries import winners_of
from pawdevice.table import dice, stages
from pawdevice.table.stages import Refused
from pawdevice.views import Step
from pawrules import CHANCE
from pawrules.words import Phrase, joined, msg, reason_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pawdevice.drivers.parts import Parts
    from pawdevice.store.journal import Journal
    from pawdevice.store.settings import Value
    from pawdevice.table.loading import Loader
    from pawdevice.table.outbox import Outbox
    from pawdevice.views import View
    from pawdevice.views.view import Marks
    from pawrules.events import Event

TAKEN_BACK = Phrase("Taken back.")


class Change:
    """What has just happened to the game. `event` is one of those in stages.py."""

    step: Step | None = None  # the action, if it was one
    turn = 0  # the seat whose turn the action was part of
    is_for_a_hand = False  # the action was not made by whoever moves the pieces
    before: "Marks" = []  # for an undo: the pieces as they stood

    def __init__(self, event: str) -> None:
        self.event = event


class Referee:
    """`on_change` is called after every change."""

    def __init__(
        self,
        journal: "Journal",
        parts: "Parts",
        loader: "Loader",
        outbox: "Outbox",
        on_change: "Callable[[Change], None]",
    ) -> None:
        self.journal = journal
        self.draft: Journal | None = None  # a game that a host is loading
        self.awaits_tags = False  # a host is sending those of a game, so the one in play stays aside
        self.stage = stages.IDLE
        self.parked_at = stages.IDLE  # the stage that the game in play goes back to
        self.coming: dict[str, str] | None = None  # the tags of a game whose code is being loaded
        self.settings = parts.settings
        self.urandom = parts.urandom
        self.loader = loader
        self.outbox = outbox
        self._on_change = on_change
        self.last_seat = 1  # the one whose player pressed for the last action
        self.is_for_a_hand = False  # the last action was not made by whoever moves the pieces
        self._far_seat = 0  # the one whose player is far away, while that player's turn lasts
        self.host_has_pieces = False  # real pieces go with a host's page. This lasts until the power goes

    @property
    def view(self) -> "View":
        """There is one whenever `has_game` is true."""
        assert self.loader.view
        return self.loader.view

    def level(self, seat: int) -> str:
        return stages.level_of(self.view, seat)

    def winners(self) -> list[int] | None:
        return winners_of(self.journal.game, self.journal.result)

    def has_game(self) -> bool:
        return self.stage != stages.IDLE and self.stage != stages.LOADING

    def waits_for_hands(self) -> bool:
        """Whether a computer's move is shown until someone has made it."""
        return self.settings["pieces"] == "real" and bool(self.host_has_pieces or self.settings["wait_for_hand"])

    def rolls_unasked(self) -> bool:
        return self.stage == stages.ROLL and stages.rolls_unasked(self.view)

    # Stages.

    def fitted(self, view: "View") -> "View":
        """A view that knows this board's dome and palette."""
        view.dome = self.settings["dome"]
        view.use_palette(self.settings["palette"])
        return view

    def take_view(self) -> None:
        self.fitted(self.loader.take_up(self.journal)).rolled = self.journal.last_roll()

    def enter(self, stage: str) -> None:
        if stage == stages.AS_BEFORE:
            stage = self.parked_at
        skipped = stage in (stages.SETUP, stages.HAND) and not self.waits_for_hands()
        self.stage = self._stage_in_play() if skipped or stage == stages.IN_PLAY else stage

    def _stage_in_play(self) -> str:
        return stages.in_play(self.view, self.journal.result, self.settings["real_dice"])

    def _is_real_die(self, action: str) -> bool:
        return self.settings["real_dice"] and action in self.view.real_dice

    def stage_after(self, event: str) -> str:
        """The stage that an event would lead to. The game may be over while a hand is still waited for."""
        is_over = self.has_game() and self.winners() is not None
        return stages.after(stages.OVER if is_over else self.stage, event)

    def go_on(self, event: str) -> None:
        self.enter(stages.after(self.stage, event))
        self._on_change(Change(event))

    def park(self, for_a_menu: bool) -> None:
        """Put the game in play aside, until another one starts or is abandoned."""
        if self.stage != stages.LOADING:
            self.parked_at = self.stage
        self.draft = None
        self.go_on(stages.START)
        self.loader.put_aside(self.journal, for_a_menu)

    def cancel_loading(self) -> None:
        """Drop the game that is being loaded. The table goes back to the last one at its next step."""
        self.draft = self.coming = None

    def store_setting(self, name: str, value: "Value") -> None:
        try:
            self.settings.choose(name, value)
        except OSError:
            self.outbox.say(msg("The settings could not be saved."))

    def follow_settings(self) -> None:
        """The settings may have changed."""
        if self.has_game():
            self.take_view()
            self.enter(self.stage if self.stage in (stages.SETUP, stages.HAND) else stages.IN_PLAY)

    # Playing it.

    def pieces_moved(self) -> None:
        """The set-up or the computer's move has been made."""
        self.go_on(stages.PIECES_MOVED)

    def wait_for_hand(self) -> None:
        """The last action must be made with the real pieces before play goes on."""
        self.enter(stages.after(self.stage, stages.HAND_NEEDED))

    def roll(self) -> None:
        self.act(self.journal.owed() or dice.roll(self.journal.game, self.urandom))

    def choose(self, action: str) -> None:
        """An action that a host sends for a person."""
        self.stage_after(stages.ACTION)
        due = self._stage_in_play()
        if due == stages.ROLL:
            raise Refused(msg("press the popper first"))
        if due == stages.THINK:
            raise Refused(msg("it is the computer's move"))
        if action not in self.view.game.legal():
            raise Refused(self.view.with_names(reason_of(self.view.game.refusal(action))))
        self.act(action)

    def expect_from_afar(self, seat: int, is_a_pop: bool) -> None:
        """The next action is that of a player who cannot reach the pieces. Raises Refused unless it is theirs now."""
        self.stage_after(stages.ACTION)
        if self.stage in (stages.SETUP, stages.HAND):
            raise Refused(msg("wait until the pieces have been moved at the table"))
        is_due = self.stage in ((stages.ROLL, stages.DICE) if is_a_pop else (stages.CHOOSE,))
        if not is_due or self.rolls_unasked() or seat != self.view.asked_seat() or self.level(seat):
            raise Refused(msg("it is not your turn to do that"))
        self._far_seat = seat

    def act(self, action: str) -> None:
        stage = self.stage_after(stages.ACTION)
        change = self.apply_to(self.view, action, self.journal.play)
        assert change.step
        self.outbox.say(joined(self.view.tell(change.step)))
        self.enter(stage)
        self._on_change(change)

    def apply_to(self, view: "View", action: str, apply: "Callable[[str], list[Event]]") -> Change:
        self.last_seat = view.asked_seat()
        if self.last_seat != self._far_seat:
            self._far_seat = 0
        self.is_for_a_hand = bool(self.level(self.last_seat) or self._far_seat) and self.waits_for_hands()
        change = Change(stages.ACTION)
        change.turn, change.is_for_a_hand = view.game.turn, self.is_for_a_hand
        actor, before = view.game.actor or CHANCE, view.pieces()
        change.step = Step(actor, action, apply(action), before)
        if actor == CHANCE:
            view.rolled = action
        return change

    def undo(self) -> None:
        """Back to a person's last choice. A mistyped real die is a choice too."""
        stage = self.stage_after(stages.UNDO)
        people = [seat for seat in range(1, self.journal.game.seats + 1) if not self.level(seat)]

        def was_chosen(actor: int, action: str) -> bool:
            if actor == CHANCE:
                return self._is_real_die(action)
            return actor in people or not people

        change = Change(stages.UNDO)
        change.before = self.view.pieces()
        if self.view.rolls_are_moves:
            from pawdevice.table.unrolling import take_back_a_roll  # few games need it

            is_done = take_back_a_roll(self.journal, people, self._is_real_die)
        else:
            is_done = self.journal.undo(was_chosen)
        if not is_done:
            raise Refused(msg("there is nothing to take back"))
        self.view.rolled = self.journal.last_roll()
        self.outbox.say(TAKEN_BACK(), "move")
        self.enter(stage)
        self._on_change(change)
