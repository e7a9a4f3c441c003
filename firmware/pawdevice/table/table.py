"""
The table joins the players to the referee: it takes presses and the time, and hands them to whichever question is
open. Which one that is depends on its mode: see mode.py. It names no game.

A press only moves a question's focus or leaves an effect pending. The loop shows that at once and then calls
`carry_out`, so that a press is answered with light before anything is written.
"""

from pawdevice.table import mode, stages
from pawdevice.table.animation import Animation
from pawdevice.table.asking import question_for
from pawdevice.table.computer import Computer
from pawdevice.table.mode import mode_of, takes_input
from pawdevice.table.outbox import Outbox
from pawdevice.table.painter import NO_WORDS
from pawdevice.table.presses import Presses
from pawdevice.table.questions import Cards, Question, WrongSquare
from pawdevice.table.referee import Referee
from pawdevice.table.sleep import Sleep
from pawdevice.table.stages import Refused
from pawdevice.ui.controls import ARM, BACK, CONFIRMS, HOLD, LONG, MENU, NEXT, PREVIOUS, TAP
from pawdevice.ui.inks import BEAT_MS, LIGHTS, WHY_NOT
from pawrules import CHANCE, UnknownGame, catalogue
from pawrules.seldom import seldom
from pawrules.words import msg, reason_of, sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from pawdevice.drivers.parts import Parts
    from pawdevice.store.journal import Journal
    from pawdevice.table.coach import Coach
    from pawdevice.table.loading import Loader
    from pawdevice.table.questions import Effect
    from pawdevice.table.sensing import Sensing
    from pawdevice.table.touching import Touching
    from pawdevice.views import Step
    from pawdevice.views.view import Marks, Path

PAUSE_MS = 600  # before the board acts by itself
REFUSAL_MS = 3 * BEAT_MS  # how long its reason blinks
CYCLE_MS = 720 * BEAT_MS  # every motion's period fits it


class Table:
    @seldom
    def __init__(self, journal: "Journal", parts: "Parts", loader: "Loader") -> None:
        self.settings = settings = parts.settings
        self.outbox = Outbox()
        self.referee = Referee(journal, parts, loader, self.outbox, self._follow)
        self.animation = Animation(settings)
        self.computer = Computer()
        self.presses = Presses(settings)
        self.sleep = Sleep(settings)
        self.sensing: Sensing | None = None
        self.touching: Touching | None = None
        self.coach: Coach | None = None
        self.has_display = bool(parts.display and parts.display.present)
        self.question = Question(stages.IDLE, "")
        self.menu: Question | None = None
        self.pointed_out: Marks = []  # the reason for a refusal, or a hint, until the next press
        self.hinted = ""  # the action that a hint has named, until the game goes on
        self.cells = bytearray(LIGHTS)  # what the lights were last told to show
        self.ms = 0  # the clock of the lights' motions
        self.version = 0  # goes up whenever the cells or the words may have changed
        self.worded = -1, NO_WORDS
        self.untidy = False  # the game has changed, or a menu has closed: a good moment for housekeeping
        self.pending: Effect | None = None
        self.is_paused = False  # nobody is looking, so computers wait
        self._pause = 0
        self._pointed_note: str | None = None
        self._loader = loader
        self._watch = parts.watch
        if settings["matrix"] in ("reed", "hall"):
            self.sensing = catalogue.load("pawdevice.table.sensing:Sensing")(self)
        if parts.touch:
            self.touching = catalogue.load("pawdevice.table.touching:Touching")(self, parts.touch)
            self.presses.sheet_works = self.touching.is_working()

    def resume(self) -> None:
        """The second half of making a table. Within the first, it would take more than the Pico's stack."""
        self.referee.resume()
        self._follow(None)

    def asking(self) -> Question:
        """The open menu, or else the game's question."""
        return self.menu or self.question

    # The display.

    def use_display(self, is_there: bool) -> None:
        """It has come or gone. Without one, the lights say everything."""
        self.has_display = is_there
        if self.referee.has_game():
            self.referee.view.has_display = is_there
        self.changed()

    def uses_frame(self) -> bool:
        """Whether menus and questions are lit beside their words on the frame. Keys there are the way to answer."""
        return not self.has_display or self.settings["matrix"] == "keys"

    def is_pointing_out(self) -> bool:
        """Whether the last call is a refusal or a hint that no press has followed."""
        return self.outbox.note is self._pointed_note

    def seat_on_show(self) -> int:
        """The player who has just acted, for as long as that is acted out. Then the one who is asked, or has won."""
        referee = self.referee
        if self.animation.beat or referee.stage == stages.HAND:
            return referee.last_seat
        return (referee.winners() or [referee.view.asked_seat()])[0]

    def dice_on_show(self) -> "Sequence[str]":
        if self.animation.beat:
            return self.animation.dice
        faces = self.referee.view.dice() if self.referee.winners() is None else ()
        return self.animation.dice if self.referee.stage == stages.HAND and "?" in faces else faces

    # What comes in.

    def wake(self) -> bool:
        """Someone is here. True if the board was dark."""
        was_dark, self.is_paused = self.sleep.wake(), False
        if was_dark:
            self.presses.restart_scan()
            self.changed()
        return was_dark

    def press(self, press: str, remote: bool = False) -> None:
        """A button's press. A host has all the buttons, whatever the board has."""
        self.wake()
        if press == ARM:
            self.outbox.play("tick")
            return
        if not remote:
            press = self.presses.meaning(press, bool(self.menu and self.menu.stage == mode.TEST))
        if takes_input(self):
            self._attempt(self._effect_of_press, press, remote)

    def _effect_of_press(self, press: str, remote: bool) -> "Effect | None":
        tap_confirms = remote or self.presses.tap_confirms()
        now = mode_of(self)
        if press in (LONG, MENU):
            return self.toggle_menu
        if now == mode.MENU:
            return self.asking().press(press, tap_confirms)
        if press == BACK:
            picking = now != mode.SHOW and self.question.takes_back
            return self.question.press(press, tap_confirms) if picking else self.referee.undo
        if self.sensing and self.sensing.offer and press in CONFIRMS:
            return self.sensing.offer.press(press, True)
        if self.sensing and press in CONFIRMS and self.sensing.takes_popper():
            return self.sensing.end_move
        if now == mode.SHOW:
            self.cut_short()
            # The page has shown the result already, so its pop goes ahead.
            pops = remote and press == TAP and self.referee.stage == stages.ROLL and not self.out_of_step()
            return self.referee.roll if pops else None
        self.check_pieces()
        only_looks = press == TAP and not tap_confirms and self.question.has_alternatives()
        if not (remote or only_looks) and self.presses.is_left_over(press):
            return None
        if press in (PREVIOUS, NEXT):
            self.presses.is_aimed = True
        elif press in (TAP, HOLD) and not remote and (why := self._why_the_popper_may_not_choose(press)):
            return lambda: self.outbox.say(why, "no")
        return self.question.press(press, tap_confirms)

    def _why_the_popper_may_not_choose(self, press: str) -> str:
        """Where a sheet, keys or sensors work, the popper rolls and confirms. It takes no choice that nobody made."""
        presses, sensing = self.presses, self.sensing if self.sensing and self.sensing.all_work() else None
        if self.referee.stage not in (stages.CHOOSE, stages.DICE) or presses.is_aimed or self.settings["scan"]:
            return ""
        if (
            presses.sheet_works
            or presses.keys_work
            or (sensing and (sensing.sees_every_move() or presses.knob_works()))
        ):
            return msg("The popper only rolls. The choice is yours to make.")
        if sensing and press == TAP and presses.tap_confirms():
            return msg("Hold the popper to take this choice.")
        return ""

    def pop(self) -> None:
        """A host's press that rolls, or says that the pieces are set, and otherwise does nothing."""
        self.wake()
        if self.referee.stage in (stages.ROLL, stages.SETUP, stages.HAND) and not self.referee.rolls_unasked():
            self.check_pieces()
            self.answer(self.question.press(TAP, True))

    def key(self, cell: int) -> None:
        """A square's key, or a click on it."""
        self.wake()
        self.presses.is_aimed, self.presses.keys_work = False, self.settings["matrix"] == "keys"
        if takes_input(self):
            self._attempt(self._effect_of_key, cell)

    def _effect_of_key(self, cell: int) -> "Effect | None":
        now = mode_of(self)
        if now == mode.MENU:
            return self.asking().key(cell)
        hidden = now == mode.SHOW and isinstance(self.question, Cards)
        self.cut_short()
        self.check_pieces()
        if hidden or self.referee.stage == stages.OVER:  # a late click must not lead to a new game
            return None
        return self.question.key(cell)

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
            self.pointed_out = [(cell, code) for cell, code in self.pointed_out if code != WHY_NOT]
        now = mode_of(self)
        if now != mode.SHOW and self.presses.tick(elapsed) and self.asking().has_alternatives():
            self.asking().press(NEXT, True)
            self.changed()
        if now in mode.WITHOUT_PLAY:
            return
        self.animation.tick(elapsed)
        if self._pause > 0:
            self._pause -= elapsed
        if self.sensing and not self.pending:
            self.sensing.tick(elapsed)

    def _attempt(self, effect_of: "Callable[..., Effect | None]", *given: object) -> None:
        try:
            self.answer(effect_of(*given))
        except WrongSquare as wrong:
            path, cell = wrong.path, wrong.cell
            self.answer(lambda: self.refuse_square(path, cell))  # finding the reason is slow
        except Refused as refusal:
            self.refuse(reason_of(refusal))

    def answer(self, effect: "Effect | None") -> None:
        """Show that an input was heard, and leave its effect for `carry_out`."""
        self.pending, self._pointed_note = effect, None
        self.pointed_out, self.ms = [], 0
        self.outbox.play("tick")
        self.presses.restart_scan()
        self.changed()

    def later(self, effect: "Effect") -> None:
        """Leave an effect that nobody pressed for."""
        self.pending = self.pending or effect

    def refuse(self, why: str) -> None:
        self.outbox.say(sentence(why), "no")
        self._pointed_note = self.outbox.note
        self.pointed_out, self.hinted, self.ms = [], "", 0
        self.changed()

    def refuse_square(self, path: "Path", cell: int) -> None:
        view = self.referee.view
        self.refuse(view.why_not(path, cell))
        self.pointed_out = [(reason, WHY_NOT) for reason in view.reasons(path, cell)]

    def out_of_step(self) -> bool:
        """Whether sensors show the pieces standing in a way that no move explains."""
        return self.sensing is not None and self.sensing.out_of_step

    def check_pieces(self) -> None:
        if self.out_of_step():
            raise Refused(msg("put the pieces right first"))

    # What goes on between presses.

    def carry_out(self) -> bool:
        """Do what the last input asked for. False if there was nothing."""
        effect, self.pending = self.pending, None
        if effect:
            try:
                effect()
            except (Refused, UnknownGame) as refusal:
                self.refuse(reason_of(refusal))
        return bool(effect)

    def work(self) -> bool:
        """One slice of whatever is due. False if nothing is."""
        now = mode_of(self)
        if now in mode.WITHOUT_PLAY:
            return False
        if self.animation.is_due():
            self._next_beat()
        elif self.computer.is_thinking():
            if self._think(self.computer.work) and self.referee.stage == stages.CHOOSE:
                self._give_hint(self.computer.next_action())
        elif self.coach and not self.coach.grades:
            self._think(self.coach.work)
        elif self._pause > 0 or self.is_paused or now == mode.SHOW or (self.sensing and self.sensing.hands.wrong):
            return False
        elif self.referee.stage == stages.THINK:
            self.later(self._play_for_computer)
        elif self.referee.rolls_unasked():
            self.later(self.referee.roll)
        else:
            return False
        return True

    def _think(self, work: "Callable[[], bool]") -> bool:
        game = self.referee.journal.game.name
        return self._watch(game, work) if catalogue.is_added(game) else work()

    def effect_of(self, action: str) -> "Effect":
        """What choosing an action leads to. A coach may first ask whether it is meant."""
        coach = self.coach
        if coach and coach.doubts(action):
            return lambda: coach.ask(action)
        return lambda: self.referee.act(action)

    def _play_for_computer(self) -> None:
        self.referee.act(self.computer.next_action())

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

    # Following the referee.

    def _follow(self, step: "Step | None") -> None:
        referee = self.referee
        self.menu = self.pending = None
        if referee.has_game():
            referee.view.has_display = self.has_display
        self.pointed_out, self.hinted, self.ms, self.untidy = [], "", 0, True
        self.question = question_for(self)
        popped = step is not None and step.actor == CHANCE and referee.stage == stages.CHOOSE
        self.presses.new_question(popped or referee.stage == stages.HAND)
        self.sleep.wake()
        self._pause = PAUSE_MS
        self._set_computer_going()
        self.animation.stop()
        if step:
            self.animation.play(referee.view.show(step))
            self._next_beat()
        if self.sensing and referee.has_game():
            self.sensing.follow_game()
        if self.touching:
            self.touching.follow_game()
        if referee.stage == stages.IDLE:
            self.go_to("games")
        self.changed()

    def _set_computer_going(self) -> None:
        referee = self.referee
        self.computer.stop()
        self.coach = None
        if referee.stage == stages.CHOOSE:
            self.computer.forget()
            if referee.journal.tags.get(f"Coach{referee.journal.game.actor}") == "on" and referee.view.game.legal()[1:]:
                self.coach = catalogue.load("pawdevice.table.coach:Coach")(self)
        elif referee.stage == stages.THINK and not self.computer.has_plan(referee.journal):
            self.computer.begin(referee.journal, referee.level(referee.journal.game.actor or 0))

    def ask_which(self, actions: list[str]) -> None:
        from pawdevice.table.follow_up import FollowUp  # seldom needed, so it stays off the heap

        self.question = FollowUp(self, actions, lambda: self._follow(None))
        self.presses.is_aimed = self.presses.is_aimed and not self.sensing
        self.changed()

    @seldom
    def hint(self) -> None:
        stages.after(self.referee.stage, stages.ACTION)
        self.close_menu()
        if self.referee.stage != stages.CHOOSE:
            raise Refused(msg("a hint is for when you have a choice to make"))
        self.cut_short()
        if self.coach:
            self.coach.pause()
        self.computer.begin(self.referee.journal, "hard")
        self.outbox.say(msg("Thinking of a hint."))
        self.changed()

    @seldom
    def _give_hint(self, action: str) -> None:
        view = self.referee.view
        self.computer.forget()
        self.pointed_out = self.question.suggest(view, action)
        self.presses.restart_scan()
        self.hinted, self.presses.is_aimed = action, True
        self.outbox.say(msg("Hint: {move}. {reason}", move=view.describe(action), reason=view.because(action)), "good")
        self._pointed_note = self.outbox.note
        self.changed()

    # Menus.

    def go_to(self, menu: str) -> None:
        """Open one of the menus by its name."""
        self.computer.stop()
        self.coach = None
        self._loader.open_menu(menu, self)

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
            self.go_to("games")
        elif self.menu and self.referee.stage == stages.LOADING:
            self.referee.abandon_loading()
        elif self.menu:
            self.follow_settings()

    def follow_settings(self) -> None:
        self.referee.follow_settings()
        self._follow(None)

    def changed(self) -> None:
        self.version = (self.version + 1) & 0xFFFFFF  # it stays a small integer, which the Pico need not allocate
