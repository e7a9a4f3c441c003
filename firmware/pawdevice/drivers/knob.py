"""
A rotary knob: two contacts, A and B, that open and close one after the other.

Each edge of A counts one, up or down by the level of B. A bouncing contact counts up and down again, so it needs no
delay. Whatever does the counting must not miss an edge: on the Pico that is a PIO, and elsewhere `EdgeCounter`.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

COUNT_BITS = 14
WRAP = 1 << COUNT_BITS  # counts go round at this


class Knob:
    """`count` gives the edges so far, clockwise ones upwards."""

    def __init__(self, count: "Callable[[], int]", edges_a_click: int) -> None:
        self._count = count
        self._edges_a_click = edges_a_click
        self._counted = count()

    def poll(self) -> int:
        """1 or -1 for each click, one at a time, or else 0."""
        edges = (self._count() - self._counted + WRAP // 2) % WRAP - WRAP // 2
        if abs(edges) < self._edges_a_click:
            return 0
        way = 1 if edges > 0 else -1
        self._counted += way * self._edges_a_click
        return way


class EdgeCounter:
    """Counts in software, for a thread that calls `look` more often than a contact can change."""

    def __init__(self, a: "Callable[[], int]", b: "Callable[[], int]") -> None:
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
