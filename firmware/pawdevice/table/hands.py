"""
Reads moves from reed switches, which tell only whether a square is taken.

A difference from the game is read as a move only if the board was right before it (`armed`), only one move can
explain it, and it has stayed the same for the rest time. So a slide across a square, a flicker, and a board that
is being put right after an undo are never moves.
"""

from pawdevice.views.view import UNKNOWN
from pawrules import grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pawdevice.views import Carry


class Hands:
    def __init__(self, rest_ms: int) -> None:
        self._rest_ms = rest_ms
        self.seen = bytearray(grid.CELLS)
        self.wrong: set[int] = set()
        self.armed = False
        self.path: tuple[int, ...] | None = ()  # how far a piece has been carried; None if no move looks like this
        self._expected = bytearray(bytes((UNKNOWN,)) * grid.CELLS)
        self._dead: set[int] = set()
        self._carries: Sequence[Carry] = ()
        self._placed: list[Carry] = []  # those that end where a piece has been put
        self._visited: list[int] = []
        self._still = 0

    def expect(self, expected: bytearray, carries: "Sequence[Carry]") -> None:
        for cell in self._dead:
            expected[cell] = UNKNOWN
        self._expected, self._carries, seen = expected, carries, self.seen
        self.wrong = {cell for cell in range(grid.CELLS) if expected[cell] ^ seen[cell] == 1}
        self.armed = False
        self._read()

    def sense(self, cell: int, taken: bool) -> None:
        self.seen[cell] = taken
        if self._expected[cell] == UNKNOWN:
            return
        if self._expected[cell] == taken:
            self.wrong.discard(cell)
        else:
            self.wrong.add(cell)
            if taken and len(self._visited) < 32:
                self._visited.append(cell)
        self._read()

    def overrule(self) -> None:
        """The players say that the pieces are right, so the switches that disagree are dead until power-off."""
        self._dead |= self.wrong

    def _read(self) -> None:
        self._still, self._placed = 0, []
        if not self.wrong:
            self.armed, self.path, self._visited = True, (), []
            return
        self.path = None
        extra = [cell for cell in self.wrong if self.seen[cell]]
        if not self.armed or len(extra) > 1:
            return
        missing = [cell for cell in self.wrong if not self.seen[cell]]
        for carry in self._carries:
            path, start, emptied, later = carry.path, carry.start, carry.emptied, carry.later
            if extra and path[-1] != extra[0]:
                continue
            for cell in missing:
                if cell != start and cell not in emptied and not (later and cell in later):
                    break
            else:
                lifted = start in missing
                if extra:
                    arrived = lifted or start is None or self._expected[start] == UNKNOWN
                else:
                    arrived = path[-1] == start and not lifted and (bool(self._visited) or len(missing) == len(emptied))
                if arrived:
                    self._placed.append(carry)
                elif not extra and not self.path:
                    self.path = (start,) if lifted and start is not None else ()
        if self._placed:
            self.path = self._placed[0].path

    def tick(self, elapsed: int) -> str:
        """The action that has been made, once the pieces have come to rest."""
        if not self.wrong or self._still >= self._rest_ms:
            return ""
        self._still += elapsed
        if self._still < self._rest_ms:
            return ""
        if self.path is None and not self._one_astray():
            self.armed = False
        if len(self._placed) == 1:
            carry = self._placed[0]
            if carry.later is None and carry.path[-1] != carry.start:
                return carry.action
        return ""

    def _one_astray(self) -> bool:
        """A piece that may move, put on a square that it may not reach, can still go on to one that it may."""
        missing = [cell for cell in self.wrong if not self.seen[cell]]
        return len(self.wrong) == 2 and len(missing) == 1 and any(carry.start == missing[0] for carry in self._carries)

    def placed(self) -> bool:
        return bool(self._placed)

    def finished(self) -> str:
        """The action that the popper ends, or "" while the pieces leave it in doubt."""
        gone = {cell for cell in self.wrong if not self.seen[cell]}
        fits = [carry for carry in self._placed if gone - {carry.start} <= set(carry.emptied)]
        if len(fits) > 1:
            fits = [carry for carry in fits if gone - {carry.start} == set(carry.emptied)]
        # What is left takes the same bowls, so only the order differs: the way that the piece was seen to go.
        return max(fits, key=lambda carry: self._followed(carry.path)).action if fits else ""

    def _followed(self, path: tuple[int, ...]) -> int:
        steps = 1
        for cell in self._visited:
            if steps < len(path) and cell == path[steps]:
                steps += 1
        return steps
