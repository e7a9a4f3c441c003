"""A board that nobody touches dims, and then goes dark."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.store.settings import Settings

_MINUTE = 60_000


class Sleep:
    def __init__(self, settings: "Settings") -> None:
        self._dark_after: int = settings["sleep_minutes"] * _MINUTE
        self._idle = 0

    def tick(self, elapsed: int) -> bool:
        """True at the moment when it goes dark."""
        if self._idle >= self._dark_after:
            return False
        self._idle += elapsed
        return self.is_dark()

    def is_dim(self) -> bool:
        return 0 < self._dark_after <= 2 * self._idle

    def is_dark(self) -> bool:
        return 0 < self._dark_after <= self._idle

    def wake(self) -> bool:
        """True if it was dark."""
        was_dark, self._idle = self.is_dark(), 0
        return was_dark
