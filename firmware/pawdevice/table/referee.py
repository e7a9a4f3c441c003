"""
The referee: every change to the game goes through here, whether a press, a menu or a host asked for it.

Each method checks the stage, has the journal save the change, and then moves on. It knows nothing of presses,
time or lights. It reaches storage only through the journal, and a game's code only through the loader.
"""

from pawdevice.entries import DRAW, action_of, resignation, winners_of
from pawdevice.table import dice, stages
from pawdevice.table.stages import Refused
from pawdevice.ui.inks import LAST_MOVE, TAKE_OFF, is_to_turn_over, needs_hand
from pawdevice.views import Step, view_of
from pawrules import CHANCE, BadOption, RuleError, catalogue, new_game
from pawrules.players import LEVELS
from pawrules.seldom import seldom
from pawrules.words import Phrase, joined, msg, reason_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pawdevice.drivers.parts import Parts
    from pawdevice.store.journal import Journal
    from pawdevice.table.loading import Loader
    from pawdevice.table.outbox import Outbox
    from pawdevice.views import View
    from pawdevice.views.view import Marks

TAKEN_BACK = Phrase("Taken back.")
_RECALLED = 5  # actions that are looked at again at power-on, to find the last move


def with_changes(tags: dict[str, str], changes: dict[str, str]) -> dict[str, str]:
    """Tags with some changed; an empty value takes one away."""
    tags = dict(tags)
    tags.update(changes)
    return {name: value for name, value in tags.items() if value}


class Referee:
    """`on_change` is called after every change, with the step that was taken if it was an action."""

    @seldom
    def __init__(
        self,
        journal: "Journal",
        parts: "Parts",
        loader: "Loader",
        outbox: "Outbox",
        on_change: "Callable[[Step | None], None]",
    ) -> None:
        self.journal = journal
        self.draft: Journal | None = None  # a game that a host is loading
        self.stage = stages.IDLE
        self.marks: Marks = []  # the last move, and what a hand must do
        self._settings = parts.settings
        self.urandom = parts.urandom
        self._loader = loader
        self._outbox = outbox
        self._on_change = on_change
        self.last_seat = 1  # the one whose player pressed for the last action
        self.is_for_a_hand = False  # the last action was not made by whoever moves the pieces
        self._far_seat = 0  # the one whose player is far away, while that player's turn lasts
        self._mover = 0  # the seat whose turn the marks are of
        self._parked_at = stages.IDLE
        self.host_has_pieces = False  # real pieces go with a host's page. This lasts until the power goes

    def resume(self) -> None:
        """Go on with the stored game, if there is one."""
        if self.journal.playable():
            self._enter(self._take_up_stored())

    @property
    def view(self) -> "View":
        """There is one whenever `has_game` is true."""
        assert self._loader.view
        return self._loader.view

    def level(self, seat: int) -> str:
        return stages.level_of(self.view, seat)

    def winners(self) -> list[int] | None:
        return winners_of(self.journal.game, self.journal.result)

    def has_game(self) -> bool:
        return self.stage != stages.IDLE and self.stage != stages.LOADING

    def waits_for_hands(self) -> bool:
        """Whether a computer's move is shown until someone has made it."""
        return self.host_has_pieces or bool(self._settings["wait_for_hand"])

    def rolls_unasked(self) -> bool:
        return self.stage == stages.ROLL and stages.rolls_unasked(self.view)

    # Stages.

    def _fitted(self, view: "View") -> "View":
        """A view that knows this board's dome and palette."""
        view.dome = self._settings["dome"]
        view.use_palette(self._settings["palette"])
        return view

    def _take_view(self) -> None:
        self._fitted(self._loader.take_up(self.journal)).rolled = self.journal.last_roll()

    def _enter(self, stage: str) -> None:
        if stage == stages.AS_BEFORE:
            stage = self._parked_at
        skipped = stage in (stages.SETUP, stages.HAND) and not self.waits_for_hands()
        self.stage = self._stage_in_play() if skipped or stage == stages.IN_PLAY else stage

    @seldom
    def _take_up_stored(self) -> str:
        """Mark the last move again. Returns the stage to be at."""
        self._take_view()
        if not self.journal.count:
            return stages.SETUP
        game, entries = self.journal.recent(_RECALLED)
        view, stage = self._fitted(view_of(game, self.journal.tags)), stages.IN_PLAY
        for entry in entries:
            self.last_seat = view.asked_seat()
            mover, by_computer = game.turn, bool(self.level(self.last_seat))
            actor, before = game.actor or CHANCE, view.pieces()
            step = Step(actor, action_of(entry), game.apply(action_of(entry)), before)
            stage = stages.HAND if self._mark(view, step, mover, by_computer) else stages.IN_PLAY
        return stage

    def _stage_in_play(self) -> str:
        return stages.in_play(self.view, self.journal.result, self._settings["real_dice"])

    def _is_real_die(self, action: str) -> bool:
        return self._settings["real_dice"] and action in self.view.manifest.real_dice

    def _after(self, event: str) -> str:
        """The stage that an event would lead to. The game may be over while a hand is still waited for."""
        is_over = self.has_game() and self.winners() is not None
        return stages.after(stages.OVER if is_over else self.stage, event)

    def _go_on(self, stage: str, step: Step | None = None) -> None:
        self._enter(stage)
        self._on_change(step)

    def follow_settings(self) -> None:
        """The settings may have changed."""
        if self.has_game():
            self._take_view()
            self._enter(self.stage if self.stage in (stages.SETUP, stages.HAND) else stages.IN_PLAY)

    # Starting a game.

    def start(self, tags: dict[str, str]) -> None:
        """Begin a game. Bad tags raise and change nothing."""
        self.begin_loading(tags)
        self.load([])

    @seldom
    def park(self, for_a_menu: bool) -> None:
        """Put the game in play aside, until another one starts or is abandoned."""
        if self.stage != stages.LOADING:
            self._parked_at = self.stage
        self.draft = None
        self._go_on(stages.after(self.stage, stages.START))
        self._loader.put_aside(self.journal, for_a_menu)

    def begin_loading(self, tags: dict[str, str]) -> None:
        """Begin a game that has been played up to a point. The one in play stays until all of it has come."""
        self.park(for_a_menu=False)
        from pawdevice.store import kept, past_games  # seldom needed, so they stay off the heap

        try:
            with catalogue.Guard(tags.get("Game", "")):
                manifest = self._loader.load_game(tags)
                _check(tags)
            kept.remember(self.journal.files, manifest, tags)
            self.draft = past_games.draft_after(self.journal, tags, self.urandom)
        except ValueError:
            self.abandon_loading()
            raise

    def abandon_loading(self) -> None:
        """Back to the last game, if another was being loaded."""
        if self.stage == stages.LOADING:
            self.draft = None
            self._loader.put_aside(self.journal, for_a_menu=False)
            if self.journal.playable():
                self._loader.load_game(self.journal.tags)
                self.journal.unpark()
                self._take_view()
            self._go_on(stages.after(self.stage, stages.ABANDONED))

    def keep(self, tags: dict[str, str]) -> None:
        """Check a game's tags, and remember those that the menu cannot make."""
        self.begin_loading(tags)
        self.abandon_loading()

    @seldom
    def load(self, actions: list[str]) -> None:
        """The next actions of the game that is being loaded. With none, it is whole and is put into play."""
        if not self.draft:
            raise Refused(msg("no game is being loaded"))
        from pawdevice.store import past_games

        try:
            if actions:
                return past_games.add_to(self.draft, actions)
            past_games.take_over(self.draft, self.journal)
        except OSError:
            self.abandon_loading()
            raise Refused(msg("the flash is full, so the game in play stays. Make room, and try again"))
        except RuleError:
            self.abandon_loading()
            raise
        self.journal, self.draft = self.draft, None
        self._take_view()
        self.marks, self.last_seat = [], 1
        self._outbox.say("", "good")
        return self._go_on(stages.after(self.stage, stages.LOADED))

    # Playing it.

    def pieces_moved(self) -> None:
        """The set-up or the computer's move has been made."""
        stage = stages.after(self.stage, stages.PIECES_MOVED)
        to_turn = self.to_turn_over()  # a press on the new piece comes before the others have been turned
        self._quieten_marks()
        self.marks += to_turn
        self._go_on(stage)

    def to_turn_over(self) -> "Marks":
        return [(cell, code) for cell, code in self.marks if is_to_turn_over(code)]

    def pieces_are_right(self) -> None:
        """Sensors see that whatever was to be taken off has gone."""
        self.marks = [(cell, code) for cell, code in self.marks if code != TAKE_OFF]

    def _quieten_marks(self) -> None:
        """What a hand had to do is now only the last move."""
        self.marks = [(cell, LAST_MOVE) for cell, _ in self.marks] if self.journal.count else []

    def _mark(self, view: "View", step: Step, mover: int, by_computer: bool) -> bool:
        """A turn's moves stay marked until the next turn has one. True if play must wait for a hand."""
        self.is_for_a_hand = for_a_hand = by_computer and self.waits_for_hands()
        marks = view.marks(step, for_a_hand)
        if marks and mover != self._mover:
            self.marks, self._mover = [], mover
        self._quieten_marks()
        marked = [cell for cell, _ in marks]
        self.marks = [(cell, code) for cell, code in self.marks if cell not in marked] + marks
        if for_a_hand:
            return any(needs_hand(code) for _, code in marks)
        return bool(self.to_turn_over() and view.game.actor and self.level(view.game.actor))

    def roll(self) -> None:
        self.act(self.journal.owed() or dice.roll(self.journal.game, self.urandom))

    @seldom
    def choose(self, action: str) -> None:
        """An action that a host sends for a person."""
        self._after(stages.ACTION)
        due = self._stage_in_play()
        if due == stages.ROLL:
            raise Refused(msg("press the popper first"))
        if due == stages.THINK:
            raise Refused(msg("it is the computer's move"))
        if action not in self.view.game.legal():
            raise Refused(self.view.with_names(reason_of(self.view.game.refusal(action))))
        self.act(action)

    @seldom
    def expect_from_afar(self, seat: int, is_a_pop: bool) -> None:
        """The next action is that of a player who cannot reach the pieces. Raises Refused unless it is theirs now."""
        self._after(stages.ACTION)
        if self.stage in (stages.SETUP, stages.HAND):
            raise Refused(msg("wait until the pieces have been moved at the table"))
        is_due = self.stage in ((stages.ROLL, stages.DICE) if is_a_pop else (stages.CHOOSE,))
        if not is_due or self.rolls_unasked() or seat != self.view.asked_seat() or self.level(seat):
            raise Refused(msg("it is not your turn to do that"))
        self._far_seat = seat

    def act(self, action: str) -> None:
        stage = self._after(stages.ACTION)
        view = self.view
        self.last_seat = view.asked_seat()
        if self.last_seat != self._far_seat:
            self._far_seat = 0
        mover, by_computer = view.game.turn, bool(self.level(self.last_seat) or self._far_seat)
        actor, before = view.game.actor or CHANCE, view.pieces()
        step = Step(actor, action, self.journal.play(action), before)
        if actor == CHANCE:
            view.rolled = action
        if self._mark(view, step, mover, by_computer):
            stage = stages.after(self.stage, stages.ACTION_FOR_A_HAND)
        self._outbox.say(joined(view.tell(step)))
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
            raise Refused(msg("there is nothing to take back"))
        self.marks, self._mover = self.view.changes(before), 0
        self.view.rolled = self.journal.last_roll()
        self._outbox.say(TAKEN_BACK(), "move")
        self._go_on(stage)

    @seldom
    def seat(self, changes: dict[str, str]) -> None:
        """Change names, and which seats are computers or have a coach. An empty value takes a tag away."""
        if not self.has_game() or any(name[:-1] not in ("Name", "Computer", "Coach") for name in changes):
            raise Refused(msg("only the players of a game can be changed"))
        tags = with_changes(self.journal.tags, changes)
        _check(tags)
        self.journal.retag(tags)
        self._take_view()
        self._go_on(stages.after(self.stage, stages.NEW_PLAYERS))

    # Ending it.

    @seldom
    def resign(self, seat: int) -> None:
        """Among more than two, the others want to finish, so a computer takes the seat."""
        self._after(stages.RESULT)
        seats = self.journal.game.seats
        if not 0 < seat <= seats:
            raise Refused(msg("there is no seat {seat}", seat=seat))
        name = self.view.names[seat]
        if seats > 2:
            self._outbox.say(msg("{name} leaves. The computer plays on.", name=name))
            self.seat({f"Computer{seat}": "normal"})
        else:
            self._finish(resignation(seat), msg("{name} resigns.", name=name))

    def agree_draw(self) -> None:
        self._finish(DRAW, msg("The players agree."))

    def _finish(self, result: str, note: str) -> None:
        stage = self._after(stages.RESULT)
        self.journal.finish(result)
        self._outbox.say(note, "win")
        self._go_on(stage)


@seldom
def _check(tags: dict[str, str]) -> None:
    """Raises BadOption if the rules or the view cannot use these tags."""
    for name, value in tags.items():
        if name.startswith("Computer") and value not in LEVELS:
            raise BadOption(name, msg("a computer is one of {levels}", levels=", ".join(LEVELS)))
    view_of(new_game(tags), tags)
