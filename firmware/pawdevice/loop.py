"""Joins the table to a set of parts. A step reads the inputs, shows their effect, and does one short chore."""

from pawdevice.link.port import Link
from pawdevice.store.files import ERRORS
from pawdevice.store.journal import TAIL, Journal
from pawdevice.table import painter
from pawdevice.table.table import Table
from pawdevice.ui import controls
from pawdevice.ui.frames import Lights
from pawdevice.ui.inks import LIGHTS
from pawdevice.ui.tones import Buzzer
from pawrules import catalogue, grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.drivers.parts import Parts

FRAME_MS = 40
COLLECT_MS = 4000  # often enough that the heap does not run full in the middle of a press or a frame
CRASHES = 3  # in a row at one point of one game, after which the game itself is taken to be the cause
_FOR_PLAY = ("pawdevice.table", "pawrules.players")  # some of their modules are loaded only when first used


class Loop:
    """`cells` is what the lights were last told to show."""

    def __init__(self, parts: "Parts", note: str = "") -> None:
        self.parts = parts
        self.table = table = _table_for(parts, note)
        self.cells = bytearray(LIGHTS)
        self.link = Link(self)
        self._buttons = controls.buttons(parts.buttons)
        self._buzzer = Buzzer(parts.sound)
        self._lights, self._lights_for = Lights(parts.settings), parts.settings.version
        self._sent = bytearray()
        self._painted = self._glow = -1
        self._since_frame = self._since_collect = 0
        self._chores = [table.work, self.link.listen, self.link.speak]
        if parts.display:
            self._chores.append(catalogue.load("pawdevice.ui.screen:Screen")(table, parts.display).work)
        self._chore = 0
        if self._buttons[0].down:
            table.go_to("self_test")
        parts.elapsed()

    def spin(self) -> None:
        while self.step() or self.parts.rest(1):
            pass

    def step(self) -> bool:
        """False if there was nothing to do."""
        elapsed = self.parts.elapsed()
        self._read_inputs(elapsed)
        self._since_frame += elapsed
        shown = self._show()
        if self.table.carry_out():
            shown = self._show()
        self._sound(elapsed)
        tidied = self._keep_house(elapsed)
        self.link.tick(elapsed)
        if self.parts.display:
            self.parts.display.tick(elapsed)
        return shown or tidied or self._do_a_chore()

    def _read_inputs(self, elapsed: int) -> None:
        table, matrix = self.table, self.parts.matrix
        table.tick(elapsed)
        for button in self._buttons:
            press = button.poll(elapsed)
            if press:
                table.press(press)
        for cell, closed in matrix.poll(elapsed) if matrix else ():
            if table.hands:
                table.sense(cell, closed)
            elif closed:
                table.key(cell)

    def _show(self) -> bool:
        """Send a frame if the table has changed or a motion is due, and it differs from the last."""
        table, settings = self.table, self.parts.settings
        if self._painted != table.version:
            self._painted = table.version
            self.cells = painter.paint(table)
        elif self._since_frame < FRAME_MS and self._glow == table.glow:
            return False
        if self._lights_for != settings.version:
            self._lights, self._lights_for = Lights(settings), settings.version
        self._since_frame, self._glow = 0, table.glow
        frame = (table.menu and table.menu.raw) or self._lights.draw(self.cells, table.ms, table.glow)
        if frame == self._sent:
            return False
        if len(frame) < len(self._sent):  # lights beyond the new frame's end would stay lit
            self.parts.light(bytearray(len(self._sent)))
            self.parts.rest(1)
        self.parts.light(frame)
        self._sent[:] = frame
        return True

    def _sound(self, elapsed: int) -> None:
        referee = self.table.referee
        if referee.tune and self.parts.settings["sound"]:
            self._buzzer.play(referee.tune)
            self.link.news.tune = referee.tune
        referee.tune = ""
        self._buzzer.poll(elapsed)

    def _keep_house(self, elapsed: int) -> bool:
        """Slow work, done right after an action, which is when another press is least likely."""
        table = self.table
        self._since_collect += elapsed
        if not table.untidy and self._since_collect < COLLECT_MS:
            return False
        journal = table.referee.journal
        if table.untidy:
            table.untidy = False
            journal.tidy()
            if not table.menu:
                self.parts.unload(table.referee.view.manifest.packages + _FOR_PLAY)
        elif journal.number and not journal.saving:  # room may have been made
            journal.save()
            table.changed()
        self._since_collect = 0
        self.parts.collect()
        return True

    def _do_a_chore(self) -> bool:
        """The next one that has something to do. They take turns."""
        for _ in self._chores:
            self._chore = (self._chore + 1) % len(self._chores)
            if self._chores[self._chore]():
                return True
        return False


def _table_for(parts: "Parts", note: str) -> Table:
    """A table with the stored game on it, and only the parts of the firmware that this board needs."""
    settings = parts.settings
    journal = Journal(parts.files)
    note = catalogue.load("pawdevice.store.recovery:resume")(journal) or note
    if settings.problems:
        note += f" Settings, {settings.problems[0]}. The default is used."
    hands = None
    if settings["matrix"] == "reed":
        hands = catalogue.load("pawdevice.table.hands:Hands")(settings["rest_ms"])
    table = Table(journal, settings, parts.urandom, hands)
    table.referee.note = note.strip()
    if hands and parts.matrix:
        for cell in range(grid.CELLS):
            if parts.matrix.is_closed(cell):
                table.sense(cell, True)
    return table


def run(parts: "Parts") -> None:
    """Referee until the parts say stop. After an error, log it and start again from the journal."""
    note, failed_at, failures = "", b"", 0
    while True:
        try:
            if failures >= CRASHES:
                failures, note = 0, "That game kept failing, and was put away."
                catalogue.load("pawdevice.store.recovery:give_up")(Journal(parts.files))
            return Loop(parts, note).spin()
        except Exception as error:
            parts.collect()
            try:
                parts.files.write(ERRORS, parts.traceback(error)[-1500:].encode())
            except OSError:
                pass
            at = parts.files.read(TAIL)
            failures = failures + 1 if at == failed_at else 1
            failed_at = at
            note = "Something went wrong, but the game is safe."
            parts.sound(0)
            if not parts.rest(500):
                return None
