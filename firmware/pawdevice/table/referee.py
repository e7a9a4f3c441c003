"""
The referee: every change to the game goes through here, whether a press, a menu or a host asked for it.

Each method checks the stage, has the journal save the change, and then moves on. It knows nothing of presses,
time or lights, and reaches storage only through the journal.
"""

from pawdevice.entries import DRAW, resignation, winners_of
from pawdevice.table import dice, stages
from pawdevice.table.stages import Refused
from pawdevice.ui.inks import needs_hand
from pawdevice.views import Step, view_of
from pawrules import CHANCE, BadOption, RuleError, new_game
from pawrules.players import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pawdevice.store.journal import Journal
    from pawdevice.store.settings import Settings
    from pawdevice.views import View
    from pawdevice.views.view import Marks


def with_changes(tags: dict[str, str], changes: dict[str, str]) -> dict[str, str]:
    """Tags with some changed; an empty value takes one away."""
    tags = dict(tags)
    tags.update(changes)
    return {name: value for name, value in tags.items() if value}


class Referee:
    """`on_change` is called after every change, with the step that was taken if it was an action."""

    view: "View"  # there is none while the stage is IDLE

    def __init__(
        self,
        journal: "Journal",
        settings: "Settings",
        urandom: "Callable[[int], bytes]",
        on_change: "Callable[[Step | None], None]",
    ) -> None:
        self.journal = journal
        self.draft: Journal | None = None  # a game that a host is loading
        self.stage = stages.IDLE
        self.note = ""  # the last call
        self.tune = ""  # to be played; whoever plays it clears it
        self.marks: Marks = []  # the last move, and what a hand must do
        self._settings = settings
        self._urandom = urandom
        self._on_change = on_change
        if journal.playable():
            self._take_view()
            self._enter(stages.IN_PLAY if journal.count else stages.SETUP)

    def level(self, seat: int) -> str:
        """The level of the computer in a seat, or "" for a person."""
        return self.journal.tags.get(f"Computer{seat}", "")

    def winners(self) -> list[int] | None:
        return winners_of(self.journal.game, self.journal.result)

    def is_computers_turn(self) -> bool:
        game = self.journal.game
        return bool(self.level(game.actor or game.turn))

    # Stages.

    def _take_view(self) -> None:
        self.view = view_of(self.journal.game, self.journal.tags)
        self.view.dome = self._settings["dome"]

    def _enter(self, stage: str) -> None:
        waits = stage != stages.IN_PLAY and self._settings["wait_for_hand"]
        self.stage = stage if waits else self._stage_in_play()

    def _stage_in_play(self) -> str:
        game = self.journal.game
        if self.winners() is not None:
            return stages.OVER
        if game.actor:
            return stages.THINK if self.level(game.actor) else stages.CHOOSE
        return stages.DICE if self._is_real_die(game.legal()[0]) else stages.ROLL

    def _is_real_die(self, action: str) -> bool:
        return self._settings["real_dice"] and action in self.view.manifest.real_dice

    def _after(self, event: str) -> str:
        """The stage that an event would lead to. The game may be over while a hand is still waited for."""
        is_over = self.stage != stages.IDLE and self.winners() is not None
        return stages.after(stages.OVER if is_over else self.stage, event)

    def _go_on(self, stage: str, step: Step | None = None) -> None:
        self._enter(stage)
        self._on_change(step)

    def follow_settings(self) -> None:
        """The settings may have changed."""
        if self.stage != stages.IDLE:
            self._take_view()
            self._enter(self.stage if self.stage in (stages.SETUP, stages.HAND) else stages.IN_PLAY)

    # Starting a game.

    def start(self, tags: dict[str, str]) -> None:
        """Begin a game. Bad tags raise and change nothing."""
        self.begin_loading(tags)
        self.load([])

    def begin_loading(self, tags: dict[str, str]) -> None:
        """Begin a game that has been played up to a point. The one in play stays until all of it has come."""
        self.keep(tags)
        self.draft = self.journal.draft(tags, self._urandom)

    def load(self, actions: list[str]) -> None:
        """The next actions of the game that is being loaded. With none, it is whole and is put into play."""
        if not self.draft:
            raise Refused("no game is being loaded")
        try:
            if actions:
                return self.draft.load(actions)
            self.draft.take_over(self.journal)
        except OSError:
            self.draft = None
            raise Refused("the flash is full")
        except RuleError:
            self.draft = None
            raise
        self.journal, self.draft = self.draft, None
        self._take_view()
        self.marks, self.note, self.tune = [], "", "good"
        return self._go_on(stages.after(self.stage, stages.START))

    def keep(self, tags: dict[str, str]) -> None:
        """Remember those of a game's tags that the menu cannot make."""
        from pawdevice.store.kept import remember  # seldom needed, so it stays off the heap

        remember(self.journal.files, _checked(tags).manifest, tags)

    # Playing it.

    def pieces_moved(self) -> None:
        """The set-up or the computer's move has been made."""
        stage = stages.after(self.stage, stages.PIECES_MOVED)
        self.forget_marks(needs_hand)
        self._go_on(stage)

    def forget_marks(self, is_done: "Callable[[int], bool]") -> None:
        self.marks = [(cell, code) for cell, code in self.marks if not is_done(code)]

    def roll(self) -> None:
        self.act(self.journal.owed() or dice.roll(self.journal.game, self._urandom))

    def choose(self, action: str) -> None:
        """An action that a host sends for a person."""
        self._after(stages.ACTION)
        due = self._stage_in_play()
        if due == stages.ROLL:
            raise Refused("press the popper first")
        if due == stages.THINK:
            raise Refused("it is the computer's move")
        self.act(action)

    def act(self, action: str) -> None:
        stage = self._after(stages.ACTION)
        view = self.view
        by_computer = self.is_computers_turn()
        actor, before = self.journal.game.actor or CHANCE, view.pieces()
        step = Step(actor, action, self.journal.play(action), before)
        marks = view.marks(step, by_computer and self._settings["wait_for_hand"])
        if by_computer and any(needs_hand(code) for _, code in marks):
            stage = stages.after(self.stage, stages.ACTION_FOR_A_HAND)
        self.forget_marks(needs_hand)
        self.marks = marks or self.marks
        self.note = " ".join(view.tell(step))
        self._go_on(stage, step)

    def undo(self) -> None:
        """Back to a person's last choice. A mistyped real die is a choice too."""
        stage = self._after(stages.UNDO)
        people = [seat for seat in range(1, self.journal.game.seats + 1) if not self.level(seat)]

        def was_chosen(actor: int, action: str) -> bool:
            if actor == CHANCE:
                return self._is_real_die(action)
            return actor in people or not people

        before = self.view.pieces()
        if not self.journal.undo(was_chosen):
            raise Refused("there is nothing to take back")
        self.marks = self.view.changes(before)
        self.note, self.tune = "Taken back.", "move"
        self._go_on(stage)

    def seat(self, changes: dict[str, str]) -> None:
        """Change names, and which seats are computers. An empty value takes a tag away."""
        if self.stage == stages.IDLE or any(name[:-1] not in ("Name", "Computer") for name in changes):
            raise Refused("only the players of a game can be changed")
        tags = with_changes(self.journal.tags, changes)
        _checked(tags)
        self.journal.retag(tags)
        self._take_view()
        self._go_on(stages.after(self.stage, stages.NEW_PLAYERS))

    # Ending it.

    def resign(self, seat: int) -> None:
        """Among more than two, the others want to finish, so a computer takes the seat."""
        self._after(stages.RESULT)
        seats = self.journal.game.seats
        if not 0 < seat <= seats:
            raise Refused(f"there is no seat {seat}")
        name = self.view.names[seat]
        if seats > 2:
            self.note = f"{name} leaves. The computer plays on."
            self.seat({f"Computer{seat}": "normal"})
        else:
            self._finish(resignation(seat), f"{name} resigns.")

    def agree_draw(self) -> None:
        self._finish(DRAW, "The players agree.")

    def _finish(self, result: str, note: str) -> None:
        stage = self._after(stages.RESULT)
        self.journal.finish(result)
        self.note, self.tune = note, "win"
        self._go_on(stage)


def _checked(tags: dict[str, str]) -> "View":
    """A view of the game that these tags describe. Raises BadOption if they cannot be used."""
    for name, value in tags.items():
        if name.startswith("Computer") and value not in LEVELS:
            raise BadOption(name, f"a computer is one of {', '.join(LEVELS)}")
    return view_of(new_game(tags), tags)
