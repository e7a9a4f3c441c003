"""The one place where the table's calls and tunes wait for the display, the buzzer and the link."""


class Outbox:
    """`note` is the last call. It stays on show until the next one."""

    def __init__(self) -> None:
        self.note = ""
        self._tune = ""

    def say(self, note: str, tune: str = "") -> None:
        self.note = note
        self.play(tune)

    def play(self, tune: str) -> None:
        """It replaces a tune that has not begun yet. An empty name changes nothing."""
        self._tune = tune or self._tune

    def take_tune(self) -> str:
        """The tune that is waiting, or "". It is given only once."""
        tune, self._tune = self._tune, ""
        return tune
