"""Plays a tune on the buzzer, one note at a time, without waiting."""

from pawdevice.ui.tones import TUNES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Buzzer:
    def __init__(self, sound: "Callable[[int], None]") -> None:
        self._sound = sound
        self._notes: tuple[int, ...] = ()
        self._left = 0

    def play(self, tune: str) -> None:
        self._notes = TUNES[tune] + (0, 0)
        self._left = 0

    def poll(self, elapsed: int) -> None:
        if self._notes:
            self._left -= elapsed
            if self._left <= 0:
                self._sound(self._notes[0])
                self._left, self._notes = self._notes[1], self._notes[2:]
