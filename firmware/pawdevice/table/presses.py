"""What a press means, which depends on what is fitted, and on what the board was doing when it began."""

from pawdevice.ui.controls import BACK, HOLD, LONG, MENU, NEXT, PREVIOUS, PUSH, TAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.store.settings import Settings

LEFT_OVER_MS = 350  # a press that begins this soon after the dice have settled was meant for them


class Presses:
    """`held_ms` is how long the popper has been down, or was down if it has just been let go."""

    def __init__(self, settings: "Settings") -> None:
        self.held_ms = 0
        self.sheet_works = False  # a touch sheet, whose printed keys move the focus
        self.keys_work = settings["matrix"] == "keys"  # until the popper opens the menu, as if they had failed
        self.is_aimed = False  # an arrow or a hint has put the focus where it is
        self._settings = settings
        self._has_arrows = self._arrows_are_fitted()
        self._since_dice = LEFT_OVER_MS
        self._is_guarded = False
        self._scan_ms = 0

    def _arrows_are_fitted(self) -> bool:
        return bool(self._settings["buttons"] or self._settings["knob"])

    def do_without_arrows(self) -> None:
        """The knob, the buttons or the sheet do not answer. The popper plays alone until one is heard again."""
        self._has_arrows = self.sheet_works = False

    def knob_works(self) -> bool:
        return bool(self._settings["knob"] and self._has_arrows)

    def tap_confirms(self) -> bool:
        """Otherwise a tap looks at the next choice, and a hold takes it."""
        return self._has_arrows or self.sheet_works or bool(self._settings["scan"])

    def meaning(self, press: str, in_self_test: bool) -> str:
        """For a press of the board's own buttons."""
        if press in (PREVIOUS, NEXT, BACK):
            self._has_arrows = True  # buttons work even if the settings do not name them
        elif press == LONG and not self._arrows_are_fitted():
            self._has_arrows = False  # those may have been a stray touch on a bare pin
        if press == LONG:
            self.keys_work = False
        if press in (PREVIOUS, NEXT):
            self._is_guarded = False
        if press == HOLD and self._settings["scan"] and not in_self_test:
            return MENU
        return press

    # A press that is left over from popping must never make a move.

    def new_question(self, after_dice: bool) -> None:
        self._is_guarded, self._since_dice, self.is_aimed = after_dice, 0, False
        self.restart_scan()

    def is_left_over(self, press: str) -> bool:
        """Each such press starts the wait again, so hammering on the popper does nothing."""
        began = self._since_dice - (0 if press == PUSH else self.held_ms)
        if self._is_guarded and press in (TAP, HOLD, PUSH) and began < LEFT_OVER_MS:
            self._since_dice = 0
            return True
        return False

    # Scanning.

    def restart_scan(self) -> None:
        self._scan_ms = -self._settings["scan_ms"] // 2  # the first choice gets longer

    def tick(self, elapsed: int) -> bool:
        """Time passes with a question on show. True if the focus should move on by itself."""
        self._since_dice = min(self._since_dice + elapsed, 60_000)
        if self.held_ms or not self._settings["scan"]:
            return False
        self._scan_ms += elapsed
        if self._scan_ms < self._settings["scan_ms"]:
            return False
        self._scan_ms = 0
        return True
