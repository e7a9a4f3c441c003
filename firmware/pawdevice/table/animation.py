"""Plays the beats in which a view acts out an action."""

from pawdevice.views.view import TUMBLE_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from pawdevice.store.settings import Settings
    from pawdevice.views import Beat

PACES = {"slow": 160, "normal": 100, "quick": 60}  # per cent of each beat's length


class Animation:
    """`beat` is the one on show, or None. `dice` are the last that a beat of this action has had."""

    def __init__(self, settings: "Settings") -> None:
        self._settings = settings
        self.beat: Beat | None = None
        self.dice: Sequence[str] = ()
        self._beats: Iterator[Beat] = iter(())
        self._ms_left = 0

    def play(self, beats: "Iterable[Beat]") -> None:
        self._beats, self.dice = iter(beats), ()

    def stop(self) -> None:
        self.beat = None
        self.play(())

    def cells(self) -> bytearray:
        assert self.beat
        return self.beat.cells

    def words(self) -> str:
        return self.beat.words if self.beat else ""

    def tick(self, elapsed: int) -> None:
        if self.beat:
            self._ms_left -= elapsed

    def is_due(self) -> bool:
        return self.beat is not None and self._ms_left <= 0

    def advance(self) -> str:
        """Go on to the next beat that takes any time, if there is one. Returns the tune to play, or ""."""
        tune, self.beat = "", None
        for beat in self._beats:
            tune, self.dice = beat.tune or tune, beat.dice or self.dice
            if beat.ms:
                self.beat = beat
                self._ms_left = max(TUMBLE_MS, beat.ms * PACES[self._settings["pace"]] // 100)
                break
        return tune
