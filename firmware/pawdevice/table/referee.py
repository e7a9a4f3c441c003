"""
The referee: every change to the game goes through here, whether a press, a menu or a host asked for it.

Each method checks the stage, has the journal save the change, and then moves on. It knows nothing of presses,
time or lights. It reaches storage only through the journal, and a game's code only through the loader.
"""

from pawdevice.entries import DRAW, action_of, resignation, winners_of
from pawdevice.table import dice, stages
from pawdevice.table.loading import FreshStart
from pawdevice.table.stages import Refused
from pawdevice.views import Step, view_of
from pawrules import CHANCE, BadOption, RuleError, catalogue, new_game
from pawrules.players import LEVELS
from pawrules.words import Phrase, joined, msg, reason_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pawdevice.drivers.parts import Parts
    from pawdevice.store.journal import Journal
    from pawdevice.table.loading import Loader
    from pawdevice.table.outbox import Outbox
    from pawdevice.views import View
    from pawdevice.views.view import Marks
    from pawrules.events import Event

TAKEN_BACK = Phrase("Taken back.")
FLASH_IS_FULL = Phrase("the flash is full, so the game in play stays. Make room, and try again")
_RECALLED = 5  # actions that are looked at again at power-on, to find the last move


def with_changes(tags: dict[str, str], changes: dict[str, str]) -> dict[str, str]:
    """Tags with some changed; an empty value takes one away."""
    tags = dict(tags)
    tags.update(changes)
    return {name: value for name, value in tags.items() if value}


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
        self.stage = stages.IDLE
        self.parked_at = stages.IDLE  # the stage that the game in play goes back to
        self.coming: dict[str, str] | None = None  # the tags of a game whose code is being loaded
        self._settings = parts.settings
        self.urandom = parts.urandom
        self._loader = loader
        self._outbox = outbox
        self._on_change = on_change
        self.last_seat = 1  # the one whose player pressed for the last action
        self.is_for_a_hand = False  # the last action was not made by whoever moves the pieces
        self._far_seat = 0  # the one whose player is far away, while that player's turn lasts
        self.host_has_pieces = False  # real pieces go with a host's page. This lasts until the power goes

    def resume(self, was_at: str) -> None:
        """Go on with the stored game, if there is one. `was_at` is its stage, if that is known."""
        if self.journal.playable():
            self._take_view()
            self._enter(stages.SETUP if was_at in ("", stages.SETUP) and not self.journal.count else stages.IN_PLAY)

    def resume_parked(self, was_at: str) -> None:
        """Leave the stored game aside, because another is about to be loaded."""
        self.stage, self.parked_at = stages.LOADING, was_at

    def last_changes(self) -> "Iterator[tuple[View, Change]]":
        """Play the last few actions again on a copy of the game. Each comes with a view of the game after it."""
        game, entries = self.journal.recent(_RECALLED)
        view = self._fitted(view_of(game, self.journal.tags))
        for entry in entries:
            yield view, self._play(view, action_of(entry), game.apply)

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
            stage = self.parked_at
        skipped = stage in (stages.SETUP, stages.HAND) and not self.waits_for_hands()
        self.stage = self._stage_in_play() if skipped or stage == stages.IN_PLAY else stage

    def _stage_in_play(self) -> str:
        return stages.in_play(self.view, self.journal.result, self._settings["real_dice"])

    def _is_real_die(self, action: str) -> bool:
        return self._settings["real_dice"] and action in self.view.manifest.real_dice

    def _after(self, event: str) -> str:
        """The stage that an event would lead to. The game may be over while a hand is still waited for."""
        is_over = self.has_game() and self.winners() is not None
        return stages.after(stages.OVER if is_over else self.stage, event)

    def _go_on(self, event: str) -> None:
        self._enter(stages.after(self.stage, event))
        self._on_change(Change(event))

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

    def park(self, for_a_menu: bool) -> None:
        """Put the game in play aside, until another one starts or is abandoned."""
        if self.stage != stages.LOADING:
            self.parked_at = self.stage
        self.draft = None
        self._go_on(stages.START)
        self._loader.put_aside(self.journal, for_a_menu)

    def begin_loading(self, tags: dict[str, str]) -> None:
        """Begin a game that has been played up to a point. The one in play stays until all of it has come."""
        self.park(for_a_menu=False)
        self.coming = tags
        try:
            with catalogue.Guard(tags.get("Game", "")):
                manifest = self._loader.load_game(tags)
                _check(tags)
            from pawdevice.store import kept, past_games  # seldom needed, so they stay off the heap

            kept.remember(self.journal.files, manifest, tags)
            self.draft, self.coming = past_games.draft_after(self.journal, tags, self.urandom), None
        except ValueError:
            self.cancel_loading()
            raise

    def unpark(self) -> None:
        """Go back to the game in play, if it has been put aside."""
        if self.stage == stages.LOADING:
            self.draft = self.coming = None
            if self.journal.playable():
                self._loader.load_game(self.journal.tags)
                self.journal.unpark()
                self._take_view()
            self._go_on(stages.ABANDONED)

    def cancel_loading(self) -> None:
        """Drop the game that is being loaded. If going back takes a fresh start, the table does that a little later."""
        try:
            self.unpark()
        except FreshStart:
            pass

    def keep(self, tags: dict[str, str]) -> None:
        """Check a game's tags, and remember those that the menu cannot make."""
        self.begin_loading(tags)
        self.cancel_loading()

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
            self.cancel_loading()
            raise Refused(FLASH_IS_FULL())
        except RuleError:
            self.cancel_loading()
            raise
        self.journal, self.draft = self.draft, None
        self._take_view()
        self.last_seat = 1
        self._outbox.say("", "good")
        return self._go_on(stages.LOADED)

    # Playing it.

    def pieces_moved(self) -> None:
        """The set-up or the computer's move has been made."""
        self._go_on(stages.PIECES_MOVED)

    def wait_for_hand(self) -> None:
        """The last action must be made with the real pieces before play goes on."""
        self._enter(stages.after(self.stage, stages.HAND_NEEDED))

    def roll(self) -> None:
        self.act(self.journal.owed() or dice.roll(self.journal.game, self.urandom))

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
        change = self._play(self.view, action, self.journal.play)
        assert change.step
        self._outbox.say(joined(self.view.tell(change.step)))
        self._enter(stage)
        self._on_change(change)

    def _play(self, view: "View", action: str, apply: "Callable[[str], list[Event]]") -> Change:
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
        stage = self._after(stages.UNDO)
        people = [seat for seat in range(1, self.journal.game.seats + 1) if not self.level(seat)]

        def was_chosen(actor: int, action: str) -> bool:
            if actor == CHANCE:
                return self._is_real_die(action)
            return actor in people or not people

        change = Change(stages.UNDO)
        change.before = self.view.pieces()
        if not self.journal.undo(was_chosen):
            raise Refused(msg("there is nothing to take back"))
        self.view.rolled = self.journal.last_roll()
        self._outbox.say(TAKEN_BACK(), "move")
        self._enter(stage)
        self._on_change(change)

    def seat(self, changes: dict[str, str]) -> None:
        """Change names, and which seats are computers or have a coach. An empty value takes a tag away."""
        if not self.has_game() or any(name[:-1] not in ("Name", "Computer", "Coach") for name in changes):
            raise Refused(msg("only the players of a game can be changed"))
        tags = with_changes(self.journal.tags, changes)
        _check(tags)
        self.journal.retag(tags)
        self._take_view()
        self._go_on(stages.NEW_PLAYERS)

    # Ending it.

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
        self._after(stages.RESULT)
        self.journal.finish(result)
        self._outbox.say(note, "win")
        self._go_on(stages.RESULT)


def _check(tags: dict[str, str]) -> None:
    """Raises BadOption if the rules or the view cannot use these tags."""
    for name, value in tags.items():
        if name.startswith("Computer") and value not in LEVELS:
            raise BadOption(name, msg("a computer is one of {levels}", levels=", ".join(LEVELS)))
    view_of(new_game(tags), tags)
