"""
Reads moves from switches that tell only whether a square is taken.

It keeps every change since the pieces last stood as the game has them, less the bumps. A move is made when those
changes show it whole, and either the pieces have come to rest or a hand has gone on to the next move. Changes after
that belong to the next move. Nothing is read unless the board was right before (`armed`), so putting pieces right
after an undo is never a move.
"""

from pawdevice.views.view import UNKNOWN
from pawrules import grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from pawdevice.views import Carry
    from pawdevice.views.view import Path

BUMP_MS = 250  # a piece that is back within this time was only bumped
GLANCE_MS = 70  # one that has left again within this time only slid across
SLIDE_MS = 180  # and a slow slide may take this long
STOOD_MS = 260  # one that has stood this long was put there, if another is lifted meanwhile
LIFT_MS = 100  # and that other has been up for this long
_MOST_CHANGES = 40


class _Change:
    def __init__(self, ms: int, cell: int, taken: bool) -> None:
        self.ms = ms
        self.cell = cell
        self.taken = taken


def _may_empty(carry: "Carry", cell: int) -> bool:
    if carry.replaces and cell == carry.path[-1]:
        return True
    return cell == carry.start or cell in carry.emptied or cell in (carry.later or ())


class Hands:
    """
    `carries_after(action)` gives the carries that would be open after an action.
    `wrong` are the cells that differ from the game. `path` is how far a piece has been carried, or None if no move
    looks like this.
    """

    def __init__(self, rest_ms: int) -> None:
        self.seen = bytearray(grid.CELLS)
        self.wrong: set[int] = set()
        self.armed = False
        self.path: Path | None = ()
        self._rest_ms = rest_ms
        self._expected = bytearray(bytes((UNKNOWN,)) * grid.CELLS)
        self._dead: dict[int, int] = {}  # overruled switches, with what the game expects of them
        self._carries: Sequence[Carry] = ()
        self._carries_after: Callable[[str], Sequence[Carry]] = lambda _: ()
        self._next_carries: dict[str, Sequence[Carry]] = {}
        self._placed: list[Carry] = []  # those that end where a piece has been put
        self._changes: list[_Change] = []
        self._whole: list[tuple[Carry, int]] = []  # moves that stood whole, each after so many changes
        self._used_up = 0  # how many of the changes were the move that has just been read
        self._now = 0
        self._touched_ms = 0  # when any switch last changed
        self._odd_since = 0

    def expect(
        self, expected: bytearray, carries: "Sequence[Carry]", carries_after: "Callable[[str], Sequence[Carry]]"
    ) -> None:
        """The game has changed."""
        for cell in self._dead:
            self._dead[cell], expected[cell] = expected[cell], UNKNOWN
        if self._used_up:
            del self._changes[: self._used_up]
        elif expected != self._expected:
            self._changes, self.armed = [], False
        self._expected, self._carries, self._carries_after = expected, carries, carries_after
        self._used_up, self._next_carries, seen = 0, {}, self.seen
        self.wrong = {cell for cell in range(grid.CELLS) if expected[cell] ^ seen[cell] == 1}
        self._read()

    def forget_the_game(self) -> None:
        """The game has been put aside. Nothing here may keep its code in the Pico's heap."""
        self._carries, self._carries_after, self._next_carries = (), lambda _: (), {}
        self._placed, self._whole = [], []

    def sense(self, cell: int, taken: bool) -> None:
        self.seen[cell] = taken
        if cell in self._dead:  # it has moved, so it works again
            self._expected[cell] = self._dead.pop(cell)
            if self._expected[cell] == taken:
                return
        if self._expected[cell] == UNKNOWN:
            return
        if self._expected[cell] == taken:
            self.wrong.discard(cell)
        else:
            self.wrong.add(cell)
        self._touched_ms = self._now
        self._note(cell, taken)
        self._read()

    def overrule(self) -> None:
        """The players say that the pieces are right, so the switches that disagree are dead until they move."""
        for cell in self.wrong:
            self._dead[cell] = self._expected[cell]

    def dead_switches(self) -> list[int]:
        return list(self._dead)

    def ignore(self, dead: list[int]) -> None:
        """These switches are known to be dead, before any game has been expected."""
        self._dead = dict.fromkeys(dead, UNKNOWN)

    def sees_every_move(self) -> bool:
        """Whether each open move ends on a square whose switch can tell that it was made."""
        ends = [self._expected[carry.path[-1]] for carry in self._carries if not carry.replaces]
        returns = len([carry for carry in self._carries if carry.path[-1] == carry.start])
        return bool(self._carries) and ends.count(0) + returns == len(ends)

    def _note(self, cell: int, taken: bool) -> None:
        earlier = [change for change in self._changes if change.cell == cell]
        is_quick = earlier and self._now - earlier[-1].ms < (BUMP_MS if taken else GLANCE_MS)
        if is_quick and not self._used_up and not (taken and self._replacing(cell)):
            self._changes.remove(earlier[-1])
        elif len(self._changes) < _MOST_CHANGES:
            self._changes.append(_Change(self._now, cell, taken))
        else:
            self.armed = False

    def _replacing(self, cell: int | None = None) -> "list[Carry]":
        """The moves by which a lifted piece would take another's place: on this cell, or on any if it is None."""
        lifted = [carry for carry in self._carries if carry.replaces and carry.start in self.wrong]
        return [carry for carry in lifted if cell is None or carry.path[-1] == cell]

    # What the pieces show now.

    def _read(self) -> None:
        if self.path is not None:
            self._odd_since = self._now
        self._placed, self._whole = [], []
        if not self.wrong:
            self._changes = self._changes if self.armed else []
            self.armed, self.path, self._used_up = True, (), 0
            self._find_from_a_basket()
            return
        self.path = None
        if self.armed:
            self._find_carried()
            self._find_whole()

    def _find_from_a_basket(self) -> None:
        """A piece that sensors could not see has replaced another, so the switches say what they said before."""
        if len(self._changes) == 2:
            unseen = [carry for carry in self._carries if self._expected[carry.path[0]] == UNKNOWN]
            self._whole = [(carry, 2) for carry in self._moves_that_leave(set(), self._changes[-1], unseen)]

    def _find_carried(self) -> None:
        extra = [cell for cell in self.wrong if self.seen[cell]]
        missing = [cell for cell in self.wrong if not self.seen[cell]]
        for carry in self._carries if len(extra) < 3 else ():
            if extra and not all(cell == carry.path[-1] or cell in carry.filled for cell in extra):
                continue
            if not all(_may_empty(carry, cell) for cell in missing):
                continue
            start = carry.start
            lifted = start in missing
            if carry.replaces:
                arrived = lifted and self.seen[carry.path[-1]] == 1 and self._was_put_on(carry.path[-1])
            elif extra:
                arrived = carry.path[-1] in extra and (lifted or start is None or self._expected[start] == UNKNOWN)
            else:  # it may have gone round a ring, back to where it began
                was_carried = any(change.taken for change in self._changes) or len(missing) == len(carry.emptied)
                arrived = carry.path[-1] == start and not lifted and was_carried
            if arrived:
                self._placed.append(carry)
            elif not extra and not self.path:
                self.path = (start,) if lifted and start is not None else ()
        if self._placed:
            self.path = self._placed[0].path

    def _was_put_on(self, cell: int) -> bool:
        """Whether the last thing that a hand has done was to put a piece on this cell."""
        return bool(self._changes) and self._changes[-1].cell == cell and self._changes[-1].taken

    def _find_whole(self) -> None:
        differing: set[int] = set()
        for count, change in enumerate(self._changes):
            differing ^= {change.cell}
            found = self._moves_that_leave(differing, change, self._carries)
            if found:
                # The latest is the likeliest, but what stands now may also be the end of several moves.
                stands_now = count + 1 == len(self._changes)
                self._whole.insert(len(self._whole) if stands_now else 0, (max(found, key=self._followed), count + 1))

    def _moves_that_leave(self, differing: set[int], last: _Change, carries: "Sequence[Carry]") -> "list[Carry]":
        """The moves that change just these cells. One that replaces a piece ends with putting its own down."""
        found = []
        for carry in carries:
            end = carry.path[-1]
            ends_here = (last.taken and last.cell == end) if carry.replaces else end in differing
            if ends_here and carry.action and end != carry.start and self._cells_of(carry) == differing:
                found.append(carry)
        return found

    def _cells_of(self, carry: "Carry") -> set[int]:
        cells = carry.emptied + carry.filled + (() if carry.replaces else carry.path[-1:])
        cells += () if carry.start is None else (carry.start,)
        return {cell for cell in cells if self._expected[cell] != UNKNOWN}

    def _followed(self, carry: "Carry") -> int:
        """How much of a path the piece was seen to go."""
        steps = 1
        for change in self._changes:
            if change.taken and steps < len(carry.path) and change.cell == carry.path[steps]:
                steps += 1
        return steps

    def has_move(self) -> bool:
        """Whether a piece is, or has been, where a move can take it."""
        return bool(self._placed or self._whole or self._swapped_unseen())

    def _swapped_unseen(self) -> str:
        """The only capture of the one lifted piece. A quick swap may never open the switch under it."""
        captures = self._replacing() if len(self.wrong) == 1 and self.armed else []
        return captures[0].action if len({carry.path for carry in captures}) == 1 else ""

    def awaits_popper(self) -> bool:
        """Whether a piece stands where it may stop, but could also go on."""
        return any(carry.later is not None or carry.path[-1] == carry.start for carry in self._placed)

    def may_be_a_knock(self) -> bool:
        """Whether what looks like a capture may only be a knock against the piece that it would take."""
        return any(self._was_only_knocked(carry) for carry in self._placed)

    def _was_only_knocked(self, carry: "Carry") -> bool:
        """The piece at its end was up only for a moment, and not as part of one quick swap with two hands."""
        times = [change.ms for change in self._changes if change.cell == carry.path[-1]] if carry.replaces else []
        starts = [change.ms for change in self._changes if change.cell == carry.start] or [0]
        for lifted, put in zip(times[::2], times[1::2]):
            is_with_two_hands = put - lifted >= max(LIFT_MS, lifted - starts[-1])
            if put - lifted >= BUMP_MS or is_with_two_hands:
                return False
        return bool(times)

    def is_astray(self) -> bool:
        """Whether the pieces stand in a way that no move explains, and for longer than a bump."""
        return self.path is None and (not self.armed or self._now - self._odd_since >= BUMP_MS)

    def slip(self) -> "tuple[Path, int] | None":
        """Find a piece that is lifted or moved against the rules. Returns its path so far, and the wrong cell."""
        missing = [cell for cell in self.wrong if not self.seen[cell]]
        extra = [cell for cell in self.wrong if self.seen[cell]]
        if not self.armed or len(missing) > 1 or len(extra) > 1:
            return None
        if extra and missing and any(carry.start == missing[0] for carry in self._carries):
            return (missing[0],), extra[0]
        return (), (missing or extra)[0]

    # When a move is made.

    def wait(self, elapsed: int) -> None:
        """Time passes, and whatever the hands do is only noted."""
        self._now = min(self._now + elapsed, 1 << 29)

    def tick(self, elapsed: int) -> str:
        """The action that has been made, as soon as that is sure."""
        self.wait(elapsed)
        if not self.wrong and not self._whole:
            if self._now - self._touched_ms >= SLIDE_MS:  # until then a piece may be crossing the square that it left
                self._changes.clear()
                self._now = self._touched_ms = 0
            return ""
        action = self._made(False)
        if not action and self.armed and self.path is None and self.at_rest() and not self._may_go_on():
            self.armed = False
        return action

    def finished(self) -> str:
        """The action that the popper ends, or "" while the pieces leave it in doubt."""
        action = self._made(True)
        if action:
            return action
        gone = {cell for cell in self.wrong if not self.seen[cell]}
        fits = [carry for carry in self._placed if carry.action and gone - {carry.start} <= set(carry.emptied)]
        if len(fits) > 1:
            fits = [carry for carry in fits if gone - {carry.start} == set(carry.emptied)]
        return max(fits, key=self._followed).action if fits else self._swapped_unseen()

    def at_rest(self) -> bool:
        return self._now - self._touched_ms >= self._rest_ms

    def _may_go_on(self) -> bool:
        """A piece that may move, put on a square that it may not reach, can still go on to one that it may."""
        if self._whole and len(self.wrong) <= 4:  # or the next move has begun
            return True
        slip = self.slip()
        return slip is not None and (bool(slip[0]) or len(self.wrong) == 1)

    def _made(self, popped: bool) -> str:
        for carry, count in self._whole:
            rest = self._changes[count:]
            if not rest:
                sure = popped or (self._cannot_go_on(carry) and self.at_rest())
            elif any(
                change.cell == carry.path[-1] and change.ms - self._changes[count - 1].ms < STOOD_MS for change in rest
            ):
                sure = self._next_move_shows(carry, rest, popped)
            else:
                sure = self._next_lift_shows(carry, self._changes[count - 1], rest, popped)
            if sure:
                self._used_up = count
                return str(carry.action)
        return self._only_way()

    def _cannot_go_on(self, carry: "Carry") -> bool:
        """Whether a move is surely over. If not, only the popper or the next player's lift shows that it is meant."""
        return carry.later is None and not self._was_only_knocked(carry)

    def _only_way(self) -> str:
        """A jump whose end leaves no doubt is made even if what it took is still standing."""
        if len(self._placed) == 1 and self.at_rest():
            carry = self._placed[0]
            if self._cannot_go_on(carry) and carry.path[-1] != carry.start:
                return str(carry.action)
        return ""

    def _next_lift_shows(self, carry: "Carry", last: _Change, rest: list[_Change], popped: bool) -> bool:
        """The piece has stayed where it was put, and another has been lifted."""
        lifts = [change for change in rest if not change.taken and not _may_empty(carry, change.cell)]
        lifts = [change for change in lifts if change.cell != carry.path[-1]]
        if rest[0].cell == carry.path[-1] or not lifts:
            return self._next_move_shows(carry, rest, popped)
        if rest[0].taken:
            return False
        up_for = self._now - lifts[0].ms
        if self._cannot_go_on(carry):
            return popped or (up_for >= LIFT_MS and self._now - last.ms >= STOOD_MS)
        return up_for >= BUMP_MS and any(_may_empty(other, lifts[0].cell) for other in self._after(carry))

    def _next_move_shows(self, carry: "Carry", rest: list[_Change], popped: bool) -> bool:
        """The piece has left again. That was a slide, unless a whole next move took it or moved it on."""
        stops = len([change for change in rest if change.taken])
        if self._placed and (carry.later is not None or stops < 2):  # one move explains it all
            return False
        touched = {carry.path[-1]} | {change.cell for change in rest if change.taken}
        others = [change for change in rest if change.cell not in touched and self._now - change.ms >= BUMP_MS]
        if not (popped or others or self.at_rest()):
            return False
        differing: set[int] = set()
        for change in rest:
            differing ^= {change.cell}
            if self._moves_that_leave(differing, change, self._after(carry)):
                return True
        return False

    def _after(self, carry: "Carry") -> "Sequence[Carry]":
        if carry.action not in self._next_carries:
            self._next_carries[carry.action] = self._carries_after(carry.action)
        return self._next_carries[carry.action]
