"""The 8 by 8 switch matrix: one row at a time is pulled low, and a closed switch pulls its column down."""

from pawdevice.ui.controls import BOUNCE_MS
from pawrules import grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


SETTLE_US = 30  # a pull-up of 80 kΩ takes about this long to lift a column with a metre or two of wire


class Matrix:
    """A row is called with 0 to pull it low and 1 to let it go. `closed` has a byte for each row."""

    def __init__(
        self,
        rows: "Sequence[Callable[[int], object]]",
        columns: "Sequence[Callable[[], int]]",
        wait_us: "Callable[[int], None]" = lambda _: None,
    ) -> None:
        self._rows = rows
        self._columns = columns
        self._wait_us = wait_us
        self._raw = bytearray(grid.SIDE)
        self._bouncing: dict[int, int] = {}
        self._scan()
        self.closed = self._raw[:]

    def is_closed(self, cell: int) -> bool:
        return bool(self.closed[grid.row(cell)] >> grid.column(cell) & 1)

    def _scan(self) -> None:
        a, b, c, d, e, f, g, h = self._columns
        raw, at = self._raw, 0
        for row in self._rows:
            row(0)
            self._wait_us(SETTLE_US)
            raw[at] = 255 ^ (a() | b() << 1 | c() << 2 | d() << 3 | e() << 4 | f() << 5 | g() << 6 | h() << 7)
            row(1)
            at += 1  # noqa: SIM113 - this runs at every step, and must not allocate

    def poll(self, elapsed: int) -> "Sequence[tuple[int, bool]]":
        """The cells whose switches changed, and whether each is closed now."""
        self._scan()
        for cell in tuple(self._bouncing) if self._bouncing else ():
            self._bouncing[cell] -= elapsed
            if self._bouncing[cell] <= 0:
                del self._bouncing[cell]
        if self._raw == self.closed:
            return ()
        changes = []
        for row in range(grid.SIDE):
            differ = self._raw[row] ^ self.closed[row]
            for column in range(grid.SIDE) if differ else ():
                cell = grid.cell(row, column)
                if differ >> column & 1 and cell not in self._bouncing:
                    self._bouncing[cell] = BOUNCE_MS
                    self.closed[row] ^= 1 << column
                    changes.append((cell, bool(self._raw[row] >> column & 1)))
        return changes
