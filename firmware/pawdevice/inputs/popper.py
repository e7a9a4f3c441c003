"""
The popper. By itself it plays the whole game: a tap looks at the next choice, and a hold takes it. With another
control to move the focus, a tap takes it. With one that makes the choices, it only rolls.
"""

from pawdevice.drivers.buttons import POPPER, Button
from pawdevice.inputs.control import Control
from pawdevice.table import intents, mode, stages
from pawdevice.table.intents import CHOOSES, HAS_CONFIRM, MOVES_FOCUS, READS_MOVES, Intent
from pawdevice.ui.controls import ARM, CONFIRMS, HOLD, LONG, PUSH, TAP
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from pawdevice.store.settings import Settings
    from pawdevice.table.picture import Picture

LEFT_OVER_MS = 350  # a press that begins this soon after the dice have settled was meant for them
_LONG_AGO_MS = 60_000


class Popper(Control):
    """`held_ms` is how long it has been down. With the setting `scan`, the focus moves on by itself."""

    def __init__(self, level: "Callable[[], int]", settings: "Settings") -> None:
        self.held_ms = 0
        self._button = Button(level, POPPER)
        self.first_menu = "self_test" if self._button.down else ""
        self.can = MOVES_FOCUS if settings["scan"] else 0
        self._settings = settings
        self._was_held_ms = 0  # by the press that has just ended
        self._since_dice = LEFT_OVER_MS
        self._is_guarded = False
        self._scan_ms = 0
        self._last_note = ""

    def poll(self, elapsed: int, picture: "Picture") -> "Sequence[Intent]":
        press = self._button.poll(elapsed)
        if self._button.down and picture.is_dark:
            self._button.cancel()
            return (Intent(intents.WAKE),)
        self._was_held_ms, self.held_ms = self.held_ms, self._button.held_ms()
        is_asking = picture.mode != mode.SHOW and not picture.is_dark
        if is_asking:
            self._since_dice = min(self._since_dice + elapsed, _LONG_AGO_MS)
        if press:
            return (self._intent_of(press, picture),)
        return self._scan(elapsed, picture) if is_asking and self._settings["scan"] and not self.held_ms else ()

    def _intent_of(self, press: str, picture: "Picture") -> Intent:
        if press == ARM:
            return Intent(intents.ARMED)
        if press == LONG or (press == HOLD and self._settings["scan"] and picture.question.stage != mode.TEST):
            return Intent(intents.MENU, press)
        only_looks = press == TAP and not picture.can & MOVES_FOCUS
        return Intent(intents.LOOK if only_looks else intents.CONFIRM, press)

    def follow(self, picture: "Picture") -> "Sequence[Intent]":
        self._is_guarded, self._since_dice = picture.follows_a_pop, 0
        self._restart_scan()
        return ()

    def hear(self, intent: Intent, picture: "Picture") -> Intent:
        kind = intent.kind
        if kind not in intents.REPORTS:
            self._restart_scan()
        if kind in (intents.PREVIOUS, intents.NEXT):
            self._is_guarded = False
        is_a_press = kind in (intents.CONFIRM, intents.LOOK) and intent.value in CONFIRMS
        if not is_a_press or intent.is_remote or picture.mode != mode.PLAY:
            return intent
        only_looks = kind == intents.LOOK and picture.question.has_alternatives()
        if not only_looks and self._is_left_over(intent.value):
            return Intent(intents.HEARD)
        why = "" if intent.value == PUSH else self._why_it_may_not_choose(intent, picture)
        return Intent(intents.REFUSE, why) if why else intent

    def _is_left_over(self, press: str) -> bool:
        """A press that is left over from popping must never make a move. Each one starts the wait again."""
        began = self._since_dice - (0 if press == PUSH else self._was_held_ms)
        if self._is_guarded and began < LEFT_OVER_MS:
            self._since_dice = 0
            return True
        return False

    def _why_it_may_not_choose(self, intent: Intent, picture: "Picture") -> str:
        """Where another control makes the choices, the popper takes none that nobody made."""
        can = picture.can
        if picture.stage not in (stages.CHOOSE, stages.DICE) or picture.is_aimed or self._settings["scan"]:
            return ""
        if can & CHOOSES or (can & READS_MOVES and can & HAS_CONFIRM):
            return msg("The popper only rolls. The choice is yours to make.")
        if can & READS_MOVES and intent.kind == intents.CONFIRM and intent.value == TAP:
            return msg("Hold the popper to take this choice.")
        return ""

    def _restart_scan(self) -> None:
        self._scan_ms = -self._settings["scan_ms"] // 2  # the first choice gets longer

    def _scan(self, elapsed: int, picture: "Picture") -> "Sequence[Intent]":
        if picture.note is not self._last_note:  # a hint has moved the focus
            self._last_note = picture.note
            self._restart_scan()
        self._scan_ms += elapsed
        if self._scan_ms < self._settings["scan_ms"]:
            return ()
        self._scan_ms = 0
        return (Intent(intents.SCAN),) if picture.question.has_alternatives() else ()
