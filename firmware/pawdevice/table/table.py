"""
The table joins the players to the referee: it takes presses and the time, and hands them to whichever question is
open. It names no game, and reaches storage only through the journal and the settings that it is given.

A press only moves a question's focus or leaves an effect pending. The loop shows that at once and then calls
`carry_out`, so that a press is answered with light before anything is written.
"""

from pawdevice.table import stages
from pawdevice.table.animation import Animation
from pawdevice.table.asking import question_for
from pawdevice.table.computer import Computer
from pawdevice.table.referee import Referee
from pawdevice.table.stages import Refused
from pawdevice.ui.controls import ARM, BACK, HOLD, LONG, MENU, NEXT, PREVIOUS, TAP
from pawdevice.ui.frames import ARMED, HEARD
from pawdevice.ui.inks import BEAT_MS, BLINK, RED
from pawdevice.ui.questions import Cards, Question, Squares
from pawdevice.ui.wording import sentence
from pawrules import catalogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pawdevice.store.journal import Journal
    from pawdevice.store.settings import Settings
    from pawdevice.table.hands import Hands
    from pawdevice.ui.questions import Effect
    from pawdevice.views import Step
    from pawdevice.views.view import Marks

PAUSE_MS = 600  # before the board acts by itself
CYCLE_MS = 720 * BEAT_MS
_OUT_OF_STEP = "put the pieces right first"


class Table:
    def __init__(
        self, journal: "Journal", settings: "Settings", urandom: "Callable[[int], bytes]", hands: "Hands | None"
    ) -> None:
        self.settings = settings
        self.hands = hands
        self.referee = Referee(journal, settings, urandom, self._follow)
        self.animation = Animation()
        self.computer = Computer()
        self.question = Question(stages.IDLE, "")
        self.menu: Question | None = None
        self.pointed_out: Marks = []  # a refused square or a hint, until the next press
        self.tap_confirms: bool = settings["buttons"]
        self.ms = 0  # the clock of the lights' motions
        self.glow = 0  # how the focus answers a press
        self.version = 0  # goes up whenever the cells or the words may have changed
        self.untidy = False  # the game has changed, or a menu has closed: a good moment for housekeeping
        self._pending: Effect | None = None
        self._pause = 0
        if self.referee.stage == stages.IDLE:
            self.go_to("games")
        else:
            self._follow(None)

    # What comes in.

    def press(self, press: str, remote: bool = False) -> None:
        """A button's press. A host has all the buttons, whatever the board has."""
        if press == ARM:
            self.glow = ARMED
            self.referee.tune = "" if self.tap_confirms else "tick"
            return
        self.glow = 0
        if press in (LONG, PREVIOUS, NEXT, BACK) and not remote:
            self.tap_confirms = press != LONG  # so buttons work undeclared, and a game survives losing them
        if not (self._pending or self.referee.draft):
            self._attempt(self._effect_of_press, press, remote)

    def _effect_of_press(self, press: str, remote: bool) -> "Effect | None":
        tap_confirms = self.tap_confirms or remote
        if press in (LONG, MENU):
            return self.close_menu if self.menu and self.referee.stage != stages.IDLE else lambda: self.go_to("main")
        if self.menu:
            return self.menu.press(press, tap_confirms)
        if press == BACK:
            picking = isinstance(self.question, Squares) and not self.animation.beat
            return self.question.press(press, tap_confirms) if picking else self.referee.undo
        if self.animation.beat:
            self.cut_short()
            # The page has shown the result already, so its pop goes ahead.
            pops = remote and press == TAP and self.referee.stage == stages.ROLL and not self.out_of_step()
            return self.referee.roll if pops else None
        if self.hands and self.hands.placed() and press in (TAP, HOLD):
            return self._end_carry
        self.check_pieces()
        return self.question.press(press, tap_confirms)

    def key(self, cell: int) -> None:
        """A square's key, or a click on it."""
        if not (self._pending or self.referee.draft) and not self._attempt(self._effect_of_key, cell):
            self.pointed_out = [(cell, RED | BLINK)]

    def _effect_of_key(self, cell: int) -> "Effect | None":
        if self.menu:
            return self.menu.key(cell)
        hidden = self.animation.beat and isinstance(self.question, Cards)
        self.cut_short()
        self.check_pieces()
        if self.referee.stage == stages.ROLL:
            raise Refused(self.referee.view.why_not((), cell))
        if hidden or self.referee.stage == stages.OVER:  # a late click must not lead to a new game
            return None
        return self.question.key(cell)

    def sense(self, cell: int, taken: bool) -> None:
        """A piece has been put on a square, or lifted from it."""
        hands = self.hands
        assert hands
        was_wrong = bool(hands.wrong)
        hands.sense(cell, taken)
        self.changed()
        if self.menu or not (was_wrong or hands.wrong):
            return
        if not hands.wrong:
            self.referee.forget_marks(lambda code: code == RED | BLINK)
            if self.referee.stage in (stages.SETUP, stages.HAND):
                self._pending = self.referee.pieces_moved
        if isinstance(self.question, Squares):
            self.question.follow(hands.path or ())
            if hands.path:
                self.cut_short()
        self.ms = 0

    def tick(self, elapsed: int) -> None:
        before = self.ms
        self.ms = (before + elapsed) % CYCLE_MS
        if before // BEAT_MS != self.ms // BEAT_MS or (self.menu and self.menu.tick(elapsed)):
            self.changed()
        if self.menu:
            return
        self.animation.tick(elapsed)
        if self._pause > 0:
            self._pause -= elapsed
        if self.hands and self.hands.wrong and not self._pending:
            action = self.hands.tick(elapsed)
            if action:
                self._answer(lambda: self.referee.act(action))

    def _attempt(self, effect_of: "Callable[..., Effect | None]", *given: object) -> bool:
        try:
            self._answer(effect_of(*given))
        except Refused as refusal:
            self.refuse(str(refusal))
            return False
        return True

    def _answer(self, effect: "Effect | None") -> None:
        """Show that an input was heard, and leave its effect for `carry_out`."""
        self._pending = effect
        self.pointed_out, self.ms = [], 0
        self.glow = HEARD if effect else 0
        self.referee.tune = "tick"
        self.changed()

    def refuse(self, why: str) -> None:
        self.referee.note, self.referee.tune = sentence(why), "no"
        self.pointed_out, self.ms = [], 0
        self.changed()

    def out_of_step(self) -> bool:
        """Whether the pieces stand in a way that no move explains."""
        return self.hands is not None and self.hands.path is None

    def check_pieces(self) -> None:
        if self.out_of_step():
            raise Refused(_OUT_OF_STEP)

    def _end_carry(self) -> None:
        assert self.hands
        action = self.hands.finished()
        if not action:
            raise Refused("finish the move, and take off what was jumped")
        self.referee.act(action)

    # What goes on between presses.

    def carry_out(self) -> bool:
        """Do what the last input asked for. False if there was nothing."""
        effect, self._pending = self._pending, None
        if effect:
            self.glow = 0
            try:
                effect()
            except Refused as refusal:
                self.refuse(str(refusal))
        return bool(effect)

    def work(self) -> bool:
        """One slice of whatever is due. False if nothing is."""
        if self.menu or self.referee.draft:
            return False
        if self.animation.is_due():
            self._next_beat()
        elif self.computer.is_thinking():
            if self.computer.work() and self.referee.stage == stages.CHOOSE:
                self._give_hint(self.computer.next_action())
        elif self._pause > 0 or self.animation.beat or (self.hands and self.hands.wrong):
            return False
        else:
            self._pending = self._pending or self._own_move()
            return bool(self._pending)
        return True

    def _own_move(self) -> "Effect | None":
        """What the board does without being asked, if anything."""
        referee = self.referee
        if referee.stage == stages.THINK:
            return lambda: referee.act(self.computer.next_action())
        if referee.stage == stages.ROLL and (referee.is_computers_turn() or referee.view.rolls_itself()):
            return referee.roll
        return None

    def _next_beat(self) -> None:
        self.referee.tune = self.animation.advance() or self.referee.tune
        if not self.animation.beat:
            self._pause = 0 if self.referee.view.rolls_itself() else PAUSE_MS
            if self.referee.winners() is not None:
                self.referee.tune = "win"
        self.changed()

    def cut_short(self) -> None:
        if self.animation.beat:
            self.animation.stop()
            self._pause = 0 if self.referee.view.rolls_itself() else PAUSE_MS

    # Following the referee.

    def _follow(self, step: "Step | None") -> None:
        self.menu = self._pending = None
        self.pointed_out, self.ms, self.glow, self.untidy = [], 0, 0, True
        self.animation.stop()
        self._ask()
        if step:
            self.animation.play(self.referee.view.show(step))
            self._next_beat()

    def _ask(self) -> None:
        referee = self.referee
        self.question = question = question_for(referee, lambda: self.go_to("games"))
        self.computer.stop()
        if referee.stage == stages.CHOOSE:
            self.computer.forget()
        elif referee.stage == stages.THINK and not self.computer.has_plan(referee.journal):
            self.computer.begin(referee.journal, referee.level(referee.journal.game.actor or 0))
        if self.hands:
            carries = referee.view.carries(question.moves) if isinstance(question, Squares) else ()
            self.hands.expect(referee.view.expected(), carries)
        self._pause = PAUSE_MS
        self.changed()

    def hint(self) -> None:
        stages.after(self.referee.stage, stages.ACTION)
        self.close_menu()
        if self.referee.stage != stages.CHOOSE:
            raise Refused("a hint is for when you have a choice to make")
        self.cut_short()
        self.computer.begin(self.referee.journal, "hard")
        self.referee.note = "Thinking of a hint."
        self.changed()

    def _give_hint(self, action: str) -> None:
        view = self.referee.view
        self.computer.forget()
        self.pointed_out = self.question.suggest(view, action)
        self.referee.note, self.referee.tune = f"Hint: {view.describe(action)}.", "good"
        self.changed()

    # Menus.

    def go_to(self, menu: str) -> None:
        """Open one of the menus by name. They are loaded only now, to spare the Pico's heap during play."""
        self.computer.stop()
        catalogue.load("pawdevice.ui.menus:" + menu)(self)

    def open_menu(self, menu: Question) -> None:
        self.menu, self.ms = menu, 0
        self.animation.stop()
        self.changed()

    def close_menu(self) -> None:
        if self.menu and self.referee.stage == stages.IDLE:
            self.go_to("games")
        elif self.menu:
            self.referee.follow_settings()
            self._follow(None)

    def changed(self) -> None:
        self.version = (self.version + 1) & 0xFFFFFF  # it stays a small integer, which the Pico need not allocate
