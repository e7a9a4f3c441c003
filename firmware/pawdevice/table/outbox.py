"""The one place where the table's calls and tunes wait for the display, the buzzer and the link."""


class Outbox:
    """`note` is the last call. It stays on show until the next one."""

    def __init__(self) -> None:
        self.note = ""
        self._tune = ""
        self._passing: str | None = None  # a call that holds only for now
        self._before_it = ""

    def say(self, note: str, tune: str = "") -> None:
        self.note = note
        self.play(tune)

    def say_for_now(self, note: str, tune: str) -> None:
        """Make a call that `withdraw` can take back."""
        self._passing, self._before_it = note, self.note
        self.say(note, tune)

    def withdraw(self) -> None:
        """If the last call held only for now, the one before it comes back."""
        if self.note is self._passing:
            self.note = self._before_it
        self._passing = None

    def play(self, tune: str) -> None:
        """A tune replaces one that has not begun yet. An empty name changes nothing."""
        self._tune = tune or self._tune

    def take_tune(self) -> str:
        """The tune that is waiting, or "". It is given only once."""
        tune, self._tune = self._tune, ""
        return tune
