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
        self._settings = settings
        self._has_arrows: bool = settings["buttons"] or settings["knob"]
        self._since_dice = LEFT_OVER_MS
        self._is_guarded = False
        self._scan_ms = 0

    def tap_confirms(self) -> bool:
        """Otherwise a tap looks at the next choice, and a hold takes it."""
        return self._has_arrows or bool(self._settings["scan"])

    def meaning(self, press: str, in_self_test: bool) -> str:
        """For a press of the board's own buttons."""
        if press in (LONG, PREVIOUS, NEXT, BACK):
            self._has_arrows = press != LONG  # so buttons work undeclared, and a game survives losing them
        if press in (PREVIOUS, NEXT):
            self._is_guarded = False
        if press == HOLD and self._settings["scan"] and not in_self_test:
            return MENU
        return press

    # A press that is left over from popping must never make a move.

    def new_question(self, after_dice: bool) -> None:
        self._is_guarded, self._since_dice = after_dice, 0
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
