"""The rules of a race."""

from pawrules import CHANCE, Game, RuleError, event
from pawrules.games.race import MANIFEST
from pawrules.games.race.course import BLOCK, BUMP, FROM, SHARE, START
from pawrules.games.race.throws import faces_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Self

    from pawrules.games.race.course import Course, Leg

Threw = event("threw", "seat throw total")
Stuck = event("stuck", "seat total")
Went = event("went", "seat how start end")  # one leg of a move, in steps
Bumped = event("bumped", "seat start end")
Swapped = event("swapped", "seat start end")
Again = event("again", "seat")
Owes = event("owes", "seat turns")
Waits = event("waits", "seat")
Freed = event("freed", "seat")
Skipped = event("skipped", "seat")


_last_read: "tuple[list[str | None], Course] | None" = None


def _course_of(tags: dict[str, str]) -> "Course":
    """A game is set up several times as it begins, and a long course takes a Pico seconds to read."""
    global _last_read
    values, last = [tags.get(tag) for tag in MANIFEST.rule_tags()], _last_read
    if not last or last[0] != values:
        from pawrules.games.race.reading import course_of  # needed only now, so the Pico can unload it

        _last_read = last = values, course_of(tags)
    return last[1]


class Race(Game):
    """
    `steps[seat - 1]` are the steps of a seat's pieces, rising. `throw` is the one that is to be used, or "".
    `skips` are the turns that each seat owes, and `waiting` the seats that a square holds.
    """

    name = "race"
    first_seat = 1

    def __init__(self, tags: dict[str, str], course: "Course | None" = None) -> None:
        super().__init__(tags)
        self.course = course = course or _course_of(tags)
        self.seats = course.players
        self.steps = [[START] * course.pieces for _ in range(self.seats)]
        self.skips = [0] * self.seats
        self.waiting: list[int] = []
        self.throw, self.total = "", 0
        self.actor = CHANCE

    def copy(self) -> "Self":
        twin = type(self)(self.tags, self.course)
        twin.steps = [steps[:] for steps in self.steps]
        twin.skips, twin.waiting = self.skips[:], self.waiting[:]
        twin.throw, twin.total = self.throw, self.total
        twin.turn, twin.actor, twin.winners = self.turn, self.actor, self.winners
        return twin

    # What can be done.

    def legal(self) -> "Sequence[str]":
        if self.actor is None:
            return ()
        if self.actor == CHANCE:
            return self.course.throws  # type: ignore[return-value]  # MicroPython has no Sequence to derive it from
        return [FROM + str(self.course.square(self.turn, step)) for step in self.movable()]

    def odds(self) -> "Sequence[int]":
        return self.course.throws.odds()

    def lots(self) -> int:
        return self.course.throws.lots

    def outcome(self, lot: int) -> str:
        return self.course.throws.of_lot(lot)

    def movable(self) -> list[int]:
        """The steps of the mover's pieces that can use the throw, the foremost first."""
        return [step for step in sorted(set(self.steps[self.turn - 1]), reverse=True) if self.move_from(step)]

    def legs_from(self, step: int) -> "list[Leg]":
        """Where the throw would take the mover's piece, if no other were in its way."""
        return self.course.legs(self.turn, step, self.throw, self.total)

    def move_from(self, step: int) -> "list[Leg]":
        """The legs of the move of the mover's piece on a step. There are none if it cannot move."""
        legs = self.legs_from(step)
        return [] if legs and self.hindrance(step, legs[-1].end) else legs

    def _met(self, start: int, end: int) -> list[tuple[int, int]]:
        """The seat and the step of each piece that a move meets, the mover's own included."""
        course, square = self.course, self.course.square(self.turn, end)
        if course.meet == SHARE or end in (start, START, course.goal(self.turn)) or square in course.wait:
            return []
        met = []
        for seat in range(1, self.seats + 1):
            step = course.step_on(seat, square)
            if START < step < course.goal(seat):
                met += [(seat, step)] * self.steps[seat - 1].count(step)
        return met

    def hindrance(self, start: int, end: int) -> str:
        """The rule that forbids a move because of the pieces at its end: "own", "block" or "safe". Otherwise ""."""
        met = [seat for seat, _ in self._met(start, end)]
        if self.turn in met:
            return "own"
        if met and self.course.meet == BLOCK:
            return "block"
        return "safe" if met and self.course.square(self.turn, end) in self.course.safe else ""

    def step_of(self, action: str) -> int:
        return self.course.step_on(self.turn, int(action[len(FROM) :]))

    # Doing it.

    def take(self, action: str) -> list[object]:
        events: list[object] = []
        if self.actor != CHANCE:
            self._move(self.step_of(action), events)
            return events
        self.throw, self.total = action, sum(faces_of(action))
        events.append(Threw(self.turn, action, self.total))
        movable = self.movable()
        if not movable:
            events.append(Stuck(self.turn, self.total))
            self._end_the_throw(False, events)
        elif self.course.pieces == 1:
            self._move(movable[0], events)
        else:
            self.actor = self.turn
        return events

    def _move(self, start: int, events: list[object]) -> None:
        seat, course, end = self.turn, self.course, start
        for leg in self.legs_from(start):
            events.append(Went(seat, leg.kind, end, leg.end))
            end = leg.end
        for other, step in self._met(start, end):
            kind, goes_to = (Bumped, START) if course.meet == BUMP else (Swapped, start)
            self._put(other, step, goes_to)
            events.append(kind(other, step, goes_to))
        self._put(seat, start, end)
        if self.steps[seat - 1][0] == course.goal(seat):
            self.actor, self.winners, self.throw, self.total = None, [seat], "", 0
        else:
            self._stop_on(course.square(seat, end), events)

    def _put(self, seat: int, start: int, end: int) -> None:
        steps = self.steps[seat - 1]
        steps[steps.index(start)] = end
        steps.sort()

    def _stop_on(self, square: int, events: list[object]) -> None:
        seat, course = self.turn, self.course
        if square in course.miss:
            self.skips[seat - 1] += course.miss.count(square)
            events.append(Owes(seat, self.skips[seat - 1]))
        elif square in course.wait:
            events.append(Waits(seat))
            for other in self.waiting[:]:
                if course.square(other, self.steps[other - 1][0]) == square:
                    self._free(other, events)
            self.waiting = sorted(self.waiting + [seat])
        self._end_the_throw(square in course.again, events)

    def _free(self, seat: int, events: list[object]) -> None:
        self.waiting.remove(seat)
        events.append(Freed(seat))

    def _end_the_throw(self, gives_another: bool, events: list[object]) -> None:
        is_held = self.skips[self.turn - 1] or self.turn in self.waiting
        if (gives_another or self.total in self.course.again_on) and not is_held:
            events.append(Again(self.turn))
        else:
            self._pass_the_turn(events)
        self.actor, self.throw, self.total = CHANCE, "", 0

    def _pass_the_turn(self, events: list[object]) -> None:
        while True:
            self.turn = seat = self.turn % self.seats + 1
            if len(self.waiting) == self.seats:
                self._free(seat, events)
            if self.skips[seat - 1]:
                self.skips[seat - 1] -= 1
                events += [] if Skipped(seat) in events else [Skipped(seat)]
            elif seat not in self.waiting:
                return

    # How it stands.

    def scores(self) -> list[int]:
        """The steps that each seat's pieces have come."""
        return [sum(steps) for steps in self.steps]

    def refusal(self, action: str) -> RuleError:
        from pawrules.games.race.refusals import refusal  # seldom needed, so it stays off a Pico's heap

        return refusal(self, action) or super().refusal(action)

    def snapshot(self) -> str:
        lists = [[self.turn], self.skips, self.waiting] + self.steps
        return "/".join([self.throw] + [",".join([str(number) for number in numbers]) for numbers in lists])

    def restore(self, snapshot: str) -> None:
        self.throw, *parts = snapshot.split("/")
        lists = [[int(word) for word in part.split(",") if word] for part in parts]
        (self.turn,), self.skips, self.waiting, *self.steps = lists
        self.total = sum(faces_of(self.throw)) if self.throw else 0
        self.actor, self.winners = self.turn if self.throw else CHANCE, None
        if self.steps[self.turn - 1][0] == self.course.goal(self.turn):
            self.actor, self.winners = None, [self.turn]

    def report(self) -> "dict[str, Any]":
        report = super().report()
        report["pieces"] = [[path[step] for step in steps] for path, steps in zip(self.course.paths, self.steps)]
        return report
