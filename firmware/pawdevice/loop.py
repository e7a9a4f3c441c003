"""Joins the table to a set of parts. A step reads the inputs, shows their effect, and does one short chore."""

from pawdevice.drivers.buzzer import Buzzer
from pawdevice.drivers.frames import FULL, Lights, lights_for
from pawdevice.inputs.controls import Controls
from pawdevice.link.news import News
from pawdevice.link.port import Link
from pawdevice.link.verbs import Verbs
from pawdevice.show import lights
from pawdevice.show.words import LatestWords
from pawdevice.store.journal import Journal
from pawdevice.table.loading import FreshStart, Loader
from pawdevice.table.table import Table
from pawdevice.ui import legend
from pawdevice.ui.controls import HOLD_MS, LONG_MS
from pawrules.catalogue import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from pawdevice.drivers.parts import Parts
    from pawdevice.inputs.control import Control
    from pawdevice.show.screen import Screen
    from pawdevice.store.handover import Handover
    from pawrules.board import Board

FRAME_MS = 40
COLLECT_MS = 4000  # often enough that the heap does not run full in the middle of a press or a frame
COLLECT_IN_A_LULL_MS = 200  # the least since the last time, so that a spinning knob is not held up
DIM = 35  # per cent, for a board that is falling asleep
MENU_WARNING_MS = 800  # into a long press, the menu's row begins to fill
_MORE_SLICES = 5
_THINKING_MS = 9  # no further slice begins later than this in a step
_LAST_STEPS = 80  # enough to fill the display and tell a host, before a fresh start


class Loop:
    """`kept` is what the last run has handed over. `others` are controls from outside Pawboard."""

    def __init__(
        self,
        parts: "Parts",
        loader: Loader | None = None,
        kept: "Handover | None" = None,
        others: "Sequence[Control]" = (),
    ) -> None:
        self.parts = parts
        self._loader = loader = loader or Loader()
        self._failures, self._failed_at = (kept.failures, kept.failed_at) if kept else (0, 0)  # to be handed on
        self._fit_lights()
        self._sent = bytearray(self._lights.frame)
        self._buzzer = Buzzer(parts.sound)
        self._painted = self._menu_coming = -1
        self._was_pressed = False
        self._since_frame = self._put_off_ms = self._thought_ms = 0
        self._chore = -1  # listening comes first, as a command may be waiting from before a fresh start
        self._since_collect = COLLECT_MS
        if parts.display:
            parts.display.work()  # so that the first lights know whether it is there
        journal = Journal(parts.files, loader.load_game)
        self.table = table = Table(journal, parts, loader, self._open_menu)
        self.controls = Controls(table, parts, others)
        words = LatestWords()
        self.link = Link(Verbs(table, self.controls, parts), News(table, words), parts)
        self._screen: Screen | None = None
        if parts.display:
            screen = load("pawdevice.show.screen:Screen")
            self._screen = screen(parts.display, parts.settings, words, parts.translate)
        self._chores = (self.link.listen, self._work_on_the_table, self.link.speak, self._work_on_display)
        loader.has_made(self, loader, table, table.referee, self.controls, self.link, self.link.news, self._screen)
        loader.has_made(
            parts, parts.display, parts.touch, self._buzzer, parts.matrix, parts.knob, table.sleep, table.animation
        )
        loader.has_made(self.controls.popper, self.controls.buttons, self.controls.sheet, self.controls.sensors)
        load("pawdevice.restart:resume")(table, self.controls, self.link, kept)
        parts.elapsed()

    def _fit_lights(self) -> None:
        from pawdevice.show.finishers import finishers_for  # needed only now, so the Pico can unload it

        settings = self.parts.settings
        self._lights = self._of_the_grid = lights_for(settings)
        self._shaped_for = ""  # the name of the board of any shape that `_shaped` are the lights of
        self._shaped = self._lights
        self._settings_version, self._wiring_version = settings.version, settings.wiring_version
        self._finishers = finishers_for(settings["pieces"], self._lights.unlit)

    def _follow_settings(self) -> None:
        settings = self.parts.settings
        if self._wiring_version != settings.wiring_version:
            self._loader.tidy(in_a_menu=bool(self.table.menu))
            self._fit_lights()
        self._of_the_grid.take_looks_from(settings)
        self._shaped.take_looks_from(settings)
        self._settings_version = settings.version
        self.table.changed()

    def _open_menu(self, name: str) -> None:
        menus = self._loader.load_menus("pawdevice.menus.main_menu:Menus")
        getattr(menus(self.table, self.controls), name)()

    def step(self) -> bool:
        """Returns False if there was nothing to do. Raises FreshStart once all is ready for one."""
        try:
            return self._step()
        except FreshStart:
            if self._get_ready_for_a_fresh_start():
                raise
        return True

    def _step(self) -> bool:
        self._loader.hurry()
        elapsed, self._thought_ms = self._thought_ms + self.parts.elapsed(), 0
        self.table.tick(elapsed)
        before = self.table.version
        is_urgent = self.controls.poll(elapsed)
        heard = self.table.version != before
        self._put_off_ms += elapsed
        if is_urgent:  # a press that is still in doubt is only shown
            if heard:
                self.show()
                self._since_collect = COLLECT_MS  # a moment later, as after any other press
            return False
        elapsed, self._put_off_ms = self._put_off_ms, 0
        return self._answer(elapsed, heard) or self._collect() or self._do_a_chore()

    def _answer(self, elapsed: int, heard: bool) -> bool:
        """Show what has been `heard`, and then carry it out. Returns whether there was anything to do."""
        self._since_frame += elapsed
        is_busy = self.show()
        self._loader.take_time()
        if self.table.pending and self.table.carry_out():
            self.controls.follow()
            self._loader.hurry()
            self.show()
            self._loader.take_time()
            is_busy = True
        self._sound(elapsed)
        tidied = self._tidy()
        self._plan_collecting(elapsed, heard or (tidied and not self.table.animation.beat))
        self.link.tick(elapsed)
        if self.parts.display:
            self.parts.display.tick(elapsed)
        return is_busy or tidied

    def _get_ready_for_a_fresh_start(self) -> bool:
        """Hand over, and show that a game is loading. Returns False if there can be no fresh start."""
        self.table.clear_away()
        hand_over = load("pawdevice.leaving:hand_over")
        if not hand_over(self.table, self.controls, self.link, self._failures, self._failed_at):
            return False
        self.parts.sound(0)
        self.show()
        for _ in range(_LAST_STEPS):
            self._work_on_display()
            self.link.speak()
        return True

    def show(self) -> bool:
        """Send a frame if the table has changed or a motion is due, and it differs from the last."""
        pressed = self._follow_the_popper()
        if self._settings_version != self.parts.settings.version:
            self._follow_settings()
        is_first = self._painted < 0
        if self._painted != self.table.version:
            self._paint()
        elif self._since_frame < FRAME_MS and self._was_pressed == bool(pressed):
            return False
        self._since_frame, self._was_pressed = 0, bool(pressed)
        return self._send(pressed, is_first)

    def _follow_the_popper(self) -> int:
        """Returns how far a press has come, from 0 to FULL."""
        held = self.controls.popper.held_ms
        menu_coming = max(0, (held - MENU_WARNING_MS) * len(legend.BOTTOM) // (LONG_MS - MENU_WARNING_MS) + 1)
        if menu_coming != self._menu_coming:
            self._menu_coming = menu_coming
            self.table.changed()
        return FULL if self.table.pending else min(FULL, held * FULL // HOLD_MS)

    def _paint(self) -> None:
        picture, news = self.table.picture(), self.link.news
        self._painted = self.table.version
        self._lights = self._lights_of(picture.board) if picture.board else self._of_the_grid
        news.cells, news.unlit = lights.paint(picture, self._menu_coming), self._of_the_grid.unlit
        news.is_shaped = bool(picture.board)
        for at in range(len(self._finishers)):
            self._finishers[at](news.cells, picture)
        self._lights.show_together(lights.together(picture))

    def _lights_of(self, board: "Board") -> Lights:
        if self._shaped_for != board.name:
            self._loader.tidy(in_a_menu=False)
            self._loader.make_room()
            self._shaped = load("pawdevice.drivers.shaped_lights:lights_of")(board, self.parts, self._of_the_grid)
            self._shaped_for, self.table.untidy = board.name, True
        return self._shaped

    def _send(self, pressed: int, is_first: bool) -> bool:
        """Returns False if the lights show this frame already."""
        frame = self._lights.draw(self.link.news.cells, self.table.ms, pressed, self._brightness())
        if self.table.menu and self.table.menu.raw and not self.table.sleep.is_dark():
            frame = self.table.menu.raw
        if frame == self._sent and not is_first:
            return False
        if len(frame) < len(self._sent):  # lights beyond the new frame's end would stay lit
            self.parts.light(bytearray(len(self._sent)))
            self.parts.rest(1)
        self.parts.light(frame)
        self._sent[:] = frame
        return True

    def _brightness(self) -> int:
        if self.table.sleep.is_dark():
            return 0
        return DIM if self.table.sleep.is_dim() else FULL

    def _work_on_the_table(self) -> bool:
        """A step's other work takes longer than a short slice of thinking, so several slices share a step."""
        if not self.table.work():
            return False
        for _ in range(_MORE_SLICES):
            self._thought_ms += self.parts.elapsed()
            if self._thought_ms >= _THINKING_MS or not self.table.computer.is_thinking():
                break
            self.table.work()
        return True

    def _work_on_display(self) -> bool:
        display = self.parts.display
        if not (display and self._screen):
            return False
        if self.table.has_display != display.present:
            self.table.use_display(display.present)
        return self._screen.work(self.table.picture())

    def _sound(self, elapsed: int) -> None:
        tune = self.table.outbox.take_tune()
        if tune and self.parts.settings["sound"]:
            self._buzzer.play(tune)
            self.link.news.tune = tune
        self._buzzer.poll(elapsed)

    def _tidy(self) -> bool:
        """Do the slow work that waits until an action has been shown."""
        table = self.table
        if not table.untidy or self._painted != table.version:
            return False
        journal, was_saving = table.referee.journal, table.referee.journal.saving
        journal.tidy()
        if journal.saving != was_saving:
            table.changed()
        self._loader.tidy(in_a_menu=bool(table.menu))
        table.untidy = False
        return True

    def _plan_collecting(self, elapsed: int, is_a_lull: bool) -> None:
        """A press is least likely right after another, or after an action with no animation to cut short."""
        self._since_collect += elapsed
        if is_a_lull and self._since_collect >= COLLECT_IN_A_LULL_MS:
            self._since_collect = COLLECT_MS

    def _collect(self) -> bool:
        """Collect the garbage if that is due. It is slow, so it has a step to itself."""
        if self._since_collect < COLLECT_MS:
            return False
        journal = self.table.referee.journal
        if journal.number and not journal.saving:  # room may have been made
            journal.save()
            self.table.changed()
        self._loader.tidy(in_a_menu=bool(self.table.menu))  # a host's questions load code too
        self._loader.collect()
        self._since_collect = 0
        return True

    def _do_a_chore(self) -> bool:
        """Do the next chore that has something to do. They take turns."""
        for _ in self._chores:
            self._chore = (self._chore + 1) % len(self._chores)
            if self._chores[self._chore]():
                return True
        return False


def running(parts: "Parts", loader: Loader | None = None, others: "Sequence[Control]" = ()) -> "Iterator[int]":
    """Yields after each step how many milliseconds to rest. After an error it starts again from the journal."""
    loader = loader or Loader()
    kept: Handover | None = load("pawdevice.restart:last_handover")(parts)
    while kept:
        failures, failed_at = kept.failures, kept.failed_at
        try:
            loop: Loop | None = Loop(parts, loader, kept, others)
            kept = None
            while loop:
                yield 0 if loop.step() else 1
        except FreshStart:
            parts.restart(None)
        except (Exception, SystemExit) as error:
            loop = kept = None
            loader.make_room()
            try:
                kept = load("pawdevice.leaving:after_error")(error, failures, failed_at, parts)
            except MemoryError:
                pass  # a fresh start mends that, and the game is in the journal
            parts.sound(0)
            yield 500
            parts.restart(kept)


def run(parts: "Parts", loader: Loader | None = None, others: "Sequence[Control]" = ()) -> None:
    """Referee until the parts say stop, or Ctrl-C does."""
    try:
        for ms in running(parts, loader, others):
            if ms and not parts.rest(ms):
                return
    finally:
        parts.sound(0)
