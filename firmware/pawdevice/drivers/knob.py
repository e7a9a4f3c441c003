"""
A rotary knob: two contacts, A and B, that open and close one after the other.

Each edge of A counts one, up or down by the level of B. A bouncing contact counts up and down again, so it needs no
delay. Whatever does the counting must not miss an edge: on the Pico that is a PIO, and elsewhere a thread.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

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


class PioCounter:
    """Reads the state machine that pico_knob sets going."""

    def __init__(self, counting: "Any", reading: list[int]) -> None:
        self._counting = counting
        self._reading = reading

    def count(self) -> int:
        for instruction in self._reading:
            self._counting.exec(instruction)
        x_and_y: int = self._counting.get()
        return x_and_y - (x_and_y >> COUNT_BITS)  # its low bits are Y less X
