"""
The table joins the players to the referee. It takes intents and the time, and hands them to whichever question is
open. It names no game and no kind of control.

An intent only moves a question's focus or leaves a callback pending. The loop shows that at once and then calls
`carry_out`, so that a press is answered with light before anything is written.
"""

from pawdevice.table import intents, mode, stages
from pawdevice.table.animation import Animation
from pawdevice.table.asking import question_for
from pawdevice.table.computer import Computer
from pawdevice.table.intents import UNSEEN, Intent
from pawdevice.table.outbox import Outbox
from pawdevice.table.picture import Picture
from pawdevice.table.questions import Cards, Question, Squares, WrongSquare
from pawdevice.table.referee import Change, Referee
from pawdevice.table.sleep import Sleep
from pawdevice.table.stages import Refused
from pawdevice.table.trail import Trail
from pawdevice.ui.controls import TAP
from pawdevice.ui.inks import BEAT_MS, WHY_NOT
from pawrules import CHANCE, UnknownGame, catalogue
from pawrules.words import msg, reason_of, sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from pawdevice.drivers.parts import Parts
    from pawdevice.store.journal import Journal
    from pawdevice.table.coach import Coach
    from pawdevice.table.intents import Pieces
    from pawdevice.table.loading import Loader
    from pawdevice.table.questions import Callback
    from pawdevice.views.view import Marks, Path

PAUSE_MS = 600  # before the board acts by itself
REFUSAL_MS = 3 * BEAT_MS  # how long its reason blinks
CYCLE_MS = 720 * BEAT_MS  # every motion's period fits it
_SMALL = 0xFFFFFF  # counters stay small integers, which the Pico need not allocate


class Table:
    """`open_menu` opens one of the menus by its name."""

    def __init__(
        self, journal: "Journal", parts: "Parts", loader: "Loader", open_menu: "Callable[[str], None]"
    ) -> None:
        self.settings = settings = parts.settings
        self.outbox = Outbox()
        self.referee = Referee(journal, parts, loader, self.outbox, self._follow)
        self.animation = Animation(settings)
        self.computer = Computer()
        self.sleep = Sleep(settings)
        self.coach: Coach | None = None
        self.has_display = bool(parts.display and parts.display.present)
        self.can = 0  # what the controls can do
        self.question = Question(stages.IDLE, "")
        self.menu: Question | None = None
        self.hinted = ""  # the action that a hint has named, until the game goes on
        self.owed = ""  # the kind of intent that waits for the game in play to be loaded again
        self.ms = 0  # the clock of the lights' motions
        self.version = 0  # it goes up whenever the picture may have changed
        self.untidy = False  # the game has changed, or a menu has closed: a good moment for housekeeping
        self.pending: Callback | None = None
        self.is_paused = False  # nobody is looking, so computers wait
        self.trail = Trail()
        self._pieces = UNSEEN
        self._pointed_out: Marks = []
        self._pointed_note: str | None = None
        self._question_number = self._pause = 0
        self._is_aimed = self._follows_a_pop = False
        self._picture: Picture | None = None
        self._open_menu = open_menu
        self._watch = parts.watch

    # How it stands.

    def mode(self) -> str:
        if self.menu:
            return mode.MENU
        if not self.referee.has_game():
            return mode.LOADING
        if self.animation.beat:
            return mode.SHOW
        return mode.FIX if self._pieces.are_astray else mode.PLAY

    def asking(self) -> Question:
        """The open menu, or else the game's question."""
        return self.menu or self.question

    def uses_frame(self) -> bool:
        """Whether menus and questions are lit beside their words on the frame."""
        return not self.has_display or bool(self.can & intents.NEEDS_FRAME)

    def changed(self) -> None:
        self.version, self._picture = (self.version + 1) & _SMALL, None

    def picture(self) -> Picture:
        self._picture = self._picture or self._new_picture()
        return self._picture

    def _new_picture(self) -> Picture:
        referee, has_game = self.referee, self.referee.has_game()
        return Picture(
            version=self.version,
            mode=self.mode(),
            stage=referee.stage,
            question=self.asking(),
            question_number=self._question_number,
            view=referee.view if has_game else None,
            board=referee.view.board if has_game and not self.menu else None,
            count=referee.journal.count,
            recent=referee.journal.recent,
            winners=referee.winners() if has_game else None,
            last_seat=referee.last_seat,
            follows_a_pop=self._follows_a_pop,
            is_aimed=self._is_aimed,
            doubted=self.coach.doubted if self.coach else (),
            marks=self.trail.marks,
            pointed_out=self._pointed_out,
            pieces=self._pieces,
            note=self.outbox.note,
            is_pointing_out=self.outbox.note is self._pointed_note,
            beat=self.ms // BEAT_MS,
            acted_out=self.animation.beat,
            dice=self.animation.dice,
            can=self.can,
            has_display=self.has_display,
            uses_frame=self.uses_frame(),
            is_dark=self.sleep.is_dark(),
            is_saving=referee.journal.saving,
        )

    def use_display(self, is_there: bool) -> None:
        """A display has come or gone. Without one, the lights say everything."""
        self.has_display = is_there
        if self.referee.has_game():
            self.referee.view.use_display(is_there)
        self.changed()

    def use_controls(self, can: int) -> None:
        """What the controls can do has changed."""
        if isinstance(self.question, Squares) and (can ^ self.can) & intents.PRESSES_SQUARES:
            self.question.hides_focus = bool(can & intents.PRESSES_SQUARES)
        self.can = can
        self.changed()

    # What comes in.

    def wake(self) -> bool:
        """Someone is here. Returns whether the board was dark."""
        was_dark, self.is_paused = self.sleep.wake(), False
        if was_dark:
            self.changed()
        return was_dark

    def take(self, intent: Intent) -> None:
        """While a callback is pending or a game is being loaded, a player's intent is dropped."""
        if intent.kind in intents.REPORTS:
            self._take_report(intent)
            self.changed()
        elif (self.wake() and not intent.is_remote) or intent.kind == intents.WAKE:
            pass
        elif intent.kind == intents.ARMED:
            self.outbox.play("tick")
        elif self.pending or self.mode() == mode.LOADING:
            pass
        elif intent.kind == intents.REFUSE:
            self.refuse(intent.value, intent.cells)
        else:
            self._answer(intent)

    def _answer(self, intent: Intent) -> None:
        try:
            self._acknowledge(self._callback_for(intent))
        except WrongSquare as wrong:
            path, cell = wrong.path, wrong.cell
            self._acknowledge(lambda: self._refuse_square(path, cell))  # finding the reason is slow
        except Refused as refusal:
            self.refuse(reason_of(refusal))

    def _callback_for(self, intent: Intent) -> "Callback | None":
        kind = intent.kind
        if kind == intents.MENU:
            return self.asking().on_menu or self.toggle_menu
        if kind == intents.NEW_GAME:
            return self._choose_a_game
        if kind in (intents.UNDO, intents.HINT):
            return lambda: self.undo_or_hint(kind)
        if kind == intents.POP:
            return self._pop()
        if self.menu:
            return self.menu.key(intent.value) if kind == intents.SQUARE else self.menu.take(intent)
        if kind == intents.HEARD:
            return None
        if kind == intents.MOVE:
            return self._move(intent.value)
        if kind == intents.SQUARE:
            return self._press_square(intent.value)
        if kind == intents.WRONG_SQUARE:
            raise WrongSquare((), intent.value)
        if kind == intents.BACK:
            is_picking = self.question.takes_back and not self.animation.beat
            return self.question.take(intent) if is_picking else self.referee.undo
        if self.animation.beat or kind == intents.HURRY:
            self.cut_short()
            is_the_pages_pop = intent.is_remote and intent.value == TAP  # the page has shown the result already
            may_roll = self.referee.stage == stages.ROLL and not self._pieces.are_astray
            return self.referee.roll if is_the_pages_pop and may_roll else None
        self.check_pieces()
        self._is_aimed = self._is_aimed or kind in (intents.PREVIOUS, intents.NEXT)
        return self.question.take(intent)

    def _pop(self) -> "Callback | None":
        if self.referee.stage not in (stages.ROLL, stages.SETUP, stages.HAND) or self.referee.rolls_unasked():
            return None
        self.check_pieces()
        return self.question.take(Intent(intents.CONFIRM))

    def _move(self, action: str) -> "Callback":
        question = self.question
        if isinstance(question, Squares) and any(move == action for _, move in question.moves):
            return question.callback_for(action)
        return lambda: self.referee.choose(action)

    def _press_square(self, cell: int) -> "Callback | None":
        was_hidden = self.animation.beat and isinstance(self.question, Cards)
        self._is_aimed = False
        self.cut_short()
        self.check_pieces()
        if was_hidden or self.referee.stage == stages.OVER:  # a late click must not lead to a new game
            return None
        return self.question.key(cell)

    def _take_report(self, intent: Intent) -> None:
        kind, question = intent.kind, self.asking()
        if kind == intents.PIECES:
            self._follow_pieces(intent.value)
        elif kind == intents.TURNED:
            self.trail.piece_turned(intent.value)
        elif kind == intents.WITHDRAW:
            self.pending = None
            while isinstance(question, Squares) and len(question.path) > intent.value:
                question.back()
        elif callback := question.take(intent):
            self._acknowledge(callback)

    def _follow_pieces(self, pieces: "Pieces") -> None:
        before, self._pieces, question = self._pieces, pieces, self.question
        if pieces.wrong != before.wrong:
            self._pointed_out, self.ms = [], 0
        if pieces.reason is not before.reason:
            self.outbox.withdraw()
            if pieces.reason:
                self.outbox.say_for_now(sentence(pieces.reason), "no")
                self._point_out(pieces.blamed)
        if not pieces.wrong:
            self.trail.pieces_taken_off()
        if isinstance(question, Squares):
            question.follow(pieces.path)
            if pieces.path:
                self.cut_short()
        elif not pieces.wrong and question.takes_back:  # the move that it asks about has been put back
            self._acknowledge(question.take(Intent(intents.BACK)))
        elif not pieces.wrong and question.stage in (stages.SETUP, stages.HAND) and not self.trail.has_pieces_to_turn():
            self.pending = self.pending or self.referee.pieces_moved

    def tick(self, elapsed: int) -> None:
        before = self.ms
        self.ms = (before + elapsed) % CYCLE_MS
        if self.sleep.tick(elapsed):
            self.changed()
        if self.sleep.is_dark():
            return
        if before // BEAT_MS != self.ms // BEAT_MS or (self.menu and self.menu.tick(elapsed)):
            self.changed()
        if before < REFUSAL_MS <= self.ms:
            self._pointed_out = [(cell, code) for cell, code in self._pointed_out if code != WHY_NOT]
        if not self.menu:
            self.animation.tick(elapsed)
            self._pause = max(0, self._pause - elapsed)

    def _acknowledge(self, callback: "Callback | None") -> None:
        """Show that an input was heard, and leave its callback for `carry_out`."""
        self.pending, self._pointed_note = callback, None
        self._pointed_out, self.ms = [], 0
        self.outbox.play("tick")
        self.changed()

    def refuse(self, why: str, cells: "Sequence[int]" = ()) -> None:
        """Say why something cannot be done, and make the cells blink that show it."""
        self.outbox.say(sentence(why), "no")
        self._point_out(cells)

    def _point_out(self, cells: "Sequence[int]") -> None:
        self._pointed_note = self.outbox.note
        self._pointed_out, self.hinted, self.ms = [(cell, WHY_NOT) for cell in cells], "", 0
        self.changed()

    def _refuse_square(self, path: "Path", cell: int) -> None:
        view = self.referee.view
        self.refuse(view.why_not(path, cell), view.reasons(path, cell))

    def check_pieces(self) -> None:
        if self._pieces.are_astray:
            raise Refused(msg("put the pieces right first"))

    # What goes on between presses.

    def carry_out(self) -> bool:
        """Do what the last input asked for. Returns False if there was nothing."""
        callback, self.pending = self.pending, None
        if not callback:
            return False
        try:
            callback()
        except (Refused, UnknownGame) as refusal:
            self.refuse(reason_of(refusal))
        self.changed()
        return True

    def work(self) -> bool:
        """Do one slice of whatever is due. Returns False if nothing is."""
        referee = self.referee
        if self.menu or referee.draft or referee.awaits_tags:
            return False
        if not referee.has_game():  # a game could not be loaded, and the last one needs a fresh start
            self.unpark()
        elif self.animation.is_due():
            self._next_beat()
        elif self._has_thinking_to_do() and not referee.loader.load_player(bool(self.animation.beat)):
            self._reload_the_game()
        elif self.computer.is_thinking():
            if self._think(self.computer.work):
                self._end_thought()
        elif self.coach and not self.coach.grades:
            self._think(self.coach.work)
            if self.coach.grades:
                self.changed()
        elif self._pause or self.is_paused or self.animation.beat or self._pieces.wrong:
            return False
        elif referee.stage == stages.THINK:
            referee.act(self.computer.next_action())
        elif referee.rolls_unasked():
            referee.roll()
        else:
            return False
        return True

    def _end_thought(self) -> None:
        self.referee.loader.end_thought()
        if self.referee.stage == stages.CHOOSE:
            self._give_hint(self.computer.next_action())

    def _has_thinking_to_do(self) -> bool:
        return self.computer.is_thinking() or bool(self.coach and not self.coach.grades)

    def _reload_the_game(self) -> None:
        """Put the game aside, so that it comes back after a fresh start. A hint that was begun is then given."""
        self.owed = intents.HINT if self.referee.stage == stages.CHOOSE and self.computer.is_thinking() else ""
        self.referee.park(for_a_menu=True)

    def _think(self, work: "Callable[[], bool]") -> bool:
        game = self.referee.journal.game.name
        return self._watch(game, work) if catalogue.is_added(game) else work()

    def _choose(self, action: str) -> "Callback":
        """What choosing an action leads to. A coach may first ask whether it is meant."""
        coach = self.coach
        if coach and coach.doubts(action):
            return lambda: self._doubt(coach, action)
        return lambda: self.referee.act(action)

    def _doubt(self, coach: "Coach", action: str) -> None:
        ends = [path[-1] for path, move in self.referee.view.moves() if move == action]
        self.refuse(coach.question(action, bool(self.can & intents.READS_MOVES)), ends)
        self.outbox.play("tick")

    def _next_beat(self) -> None:
        self.outbox.play(self.animation.advance())
        if not self.animation.beat:
            self._pause = 0 if self.referee.view.rolls_itself() else PAUSE_MS
            if self.referee.winners() is not None:
                self.outbox.play("win")
        self.changed()

    def cut_short(self) -> None:
        if self.animation.beat:
            self.animation.stop()
            self._pause = 0 if self.referee.view.rolls_itself() else PAUSE_MS
            self.changed()

    # Following the referee.

    def _follow(self, change: Change) -> None:
        referee, trail, step = self.referee, self.trail, change.step
        if step and trail.add(referee.view, change):
            referee.wait_for_hand()
        elif change.event == stages.UNDO:
            trail.begin_with(referee.view.changes(change.before))
        elif change.event == stages.LOADED or not referee.journal.count:
            trail.begin_with([])
        elif change.event == stages.PIECES_MOVED:
            trail.pieces_moved()
        self.ask_afresh()
        if step:
            self._follows_a_pop = self._follows_a_pop or (step.actor == CHANCE and referee.stage == stages.CHOOSE)
            referee.loader.change_scene()
            self.animation.play(referee.view.show(step))
            self._next_beat()

    def ask_afresh(self) -> None:
        """Close any menu, and ask what the referee's stage calls for."""
        referee = self.referee
        self.menu = self.pending = None
        self.animation.stop()
        referee.loader.change_scene()
        if referee.has_game():
            referee.view.use_display(self.has_display)
        self._pointed_out, self.hinted, self.ms, self.untidy = [], "", 0, True
        self.question = question_for(referee, self.can, self._choose, self._ask_which, self._choose_a_game)
        self._question_number = (self._question_number + 1) & _SMALL
        self._is_aimed, self._follows_a_pop = False, referee.stage == stages.HAND
        self._pause = PAUSE_MS
        self.sleep.wake()
        self._set_computer_going()
        self.changed()
        if referee.stage == stages.IDLE:
            self._choose_a_game()

    def _set_computer_going(self) -> None:
        referee = self.referee
        self.computer.stop()
        self.coach = None
        if referee.stage == stages.CHOOSE:
            self.computer.forget()
            if referee.journal.tags.get(f"Coach{referee.journal.game.actor}") == "on" and referee.view.game.legal()[1:]:
                self.coach = catalogue.load("pawdevice.table.coach:Coach")(referee.view)
        elif referee.stage == stages.THINK and not self.computer.has_plan(referee.journal):
            self.computer.begin(referee.journal, referee.level(referee.journal.game.actor or 0))

    def _ask_which(self, actions: list[str]) -> None:
        from pawdevice.table.follow_up import FollowUp  # seldom needed, so it stays off the heap

        self.question = FollowUp(self.referee.view, actions, self._choose, self.ask_afresh)
        self._is_aimed = self._is_aimed and not self.can & intents.READS_MOVES

    def unpark(self) -> None:
        """Go back to the game in play, if it has been put aside."""
        if self.referee.stage == stages.LOADING:
            from pawdevice.table.arranging import unpark

            unpark(self.referee)

    def undo_or_hint(self, kind: str) -> None:
        """A menu may have put the game in play aside, so that comes back first."""
        self.owed = kind
        self.unpark()
        self.owed = ""
        if kind == intents.UNDO:
            self.referee.undo()
        else:
            self.hint()

    def hint(self) -> None:
        stages.after(self.referee.stage, stages.ACTION)
        self.close_menu()
        if self.referee.stage != stages.CHOOSE:
            raise Refused(msg("a hint is for when you have a choice to make"))
        self.cut_short()
        if self.coach:
            self.coach.pause()
        self.computer.begin(self.referee.journal, "hard")
        self.untidy = True  # thinking needs all the room that there is
        self.outbox.say(msg("Thinking of a hint."))
        self.changed()

    def _give_hint(self, action: str) -> None:
        view = self.referee.view
        self.computer.forget()
        self._pointed_out = self.question.suggest(view, action)
        self.hinted, self._is_aimed = action, True
        self.outbox.say(msg("Hint: {move}. {reason}", move=view.describe(action), reason=view.because(action)), "good")
        self._pointed_note = self.outbox.note
        self.changed()

    # Menus.

    def go_to(self, menu: str) -> None:
        """Open one of the menus by its name."""
        self.animation.stop()
        self.make_room()
        self._open_menu(menu)

    def make_room(self) -> None:
        """Stop all thinking, and let go of the code that is not in use. `ask_afresh` sets the thinking going again."""
        self.computer.stop()
        self.coach = None
        self.referee.loader.tidy(in_a_menu=bool(self.menu))
        self.referee.loader.make_room()

    def clear_away(self) -> None:
        """Close any menu without going back to the game, and let go of all the code that can go."""
        self.menu = None
        self.make_room()
        self.changed()

    def _choose_a_game(self) -> None:
        self.go_to("games")

    def toggle_menu(self) -> None:
        if self.menu and self.referee.stage != stages.IDLE:
            self.close_menu()
        else:
            self.go_to("main")

    def open_menu(self, menu: Question) -> None:
        self.menu, self.ms = menu, 0
        self.animation.stop()
        self.changed()

    def close_menu(self) -> None:
        if self.menu and self.referee.stage == stages.IDLE:
            self._choose_a_game()
        elif self.menu and self.referee.stage == stages.LOADING:
            self.unpark()
        elif self.menu:
            self.follow_settings()

    def follow_settings(self) -> None:
        self.referee.follow_settings()
        self.ask_afresh()
