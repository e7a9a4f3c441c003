"""Counts a knob's edges where there is no PIO to do it."""

from collections.abc import Callable


class EdgeCounter:
    """Counts in software, for a thread that calls `look` more often than a contact can change."""

    def __init__(self, a: Callable[[], int], b: Callable[[], int]) -> None:
        self._a = a
        self._b = b
        self._last = a()
        self._edges = 0

    def look(self) -> None:
        level = self._a()
        if level != self._last:
            self._last = level
            self._edges += 1 if level != self._b() else -1

    def count(self) -> int:
        return self._edges
