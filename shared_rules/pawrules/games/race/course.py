"""What stays the same through a race, and where a throw takes one piece. A step counts along a seat's own path."""

from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawrules.games.race.throws import Throws

FROM = "from"  # a move is this and the square that its piece leaves
START = 0  # the first step
REACH, EXACT, BOUNCE = FINISHES = ("reach", "exact", "bounce")
SHARE, BUMP, SWAP, BLOCK = MEETINGS = ("share", "bump", "swap", "block")
RUN, BACK, OPENING, JUMP, REPEAT = "run", "back", "opening", "jump", "repeat"

# A part of a move, with the step on which it ends. BACK is what a bounce off the goal counts backwards.
Leg = namedtuple("Leg", ("kind", "end"))


class Course:
    """reading.py fills it in from a game's tags."""

    players: int
    paths: list[bytes]  # the squares of each seat that could play, in running order
    pieces: int
    throws: "Throws"
    finish: str
    meet: str
    enter: list[int]  # the totals that let a piece leave the start. With none, any does
    openings: dict[str, int]  # a square for some throws
    again_on: list[int]  # totals
    jumps: dict[int, int]  # from square to square
    repeat: list[int]  # these five are squares
    again: list[int]
    miss: list[int]
    wait: list[int]
    safe: list[int]

    def goal(self, seat: int) -> int:
        """The last step of a seat's path."""
        return len(self.paths[seat - 1]) - 1

    def square(self, seat: int, step: int) -> int:
        return self.paths[seat - 1][step]

    def step_on(self, seat: int, square: int | None) -> int:
        """A square's step for a seat, or -1 if it is not on that seat's path."""
        return -1 if square is None else self.paths[seat - 1].find(bytes((square,)))

    def legs(self, seat: int, step: int, throw: str, total: int) -> "list[Leg]":
        """The move of a piece that is alone on the board. It has no legs if the throw cannot move that piece."""
        if not total or step == self.goal(seat):
            return []
        opening = self.step_on(seat, self.openings.get(throw)) if step == START else -1
        if opening >= 0:
            legs = [Leg(OPENING, opening)]
        elif step == START and self.enter:
            legs = [Leg(RUN, START + 1)] if total in self.enter else []
        else:
            legs = self._run(seat, step, total, RUN)
        return legs and self._sent_on(seat, legs, total)

    def _run(self, seat: int, step: int, steps: int, kind: str) -> "list[Leg]":
        goal = self.goal(seat)
        beyond = step + steps - goal
        if beyond <= 0:
            return [Leg(kind, max(START, step + steps))]
        if self.finish == BOUNCE:
            return [Leg(kind, goal), Leg(BACK, max(START, goal - beyond))]
        return [Leg(kind, goal)] if self.finish == REACH else []

    def _sent_on(self, seat: int, legs: "list[Leg]", steps: int) -> "list[Leg]":
        """Add what the squares do on which the piece lands. Each acts only once in a move."""
        landed_on = []
        while True:
            last = legs[-1]
            square = self.square(seat, last.end)
            if square in landed_on:
                return legs
            landed_on.append(square)
            if last.kind == BACK:
                steps = -steps
            if square in self.repeat:
                legs += self._run(seat, last.end, steps, REPEAT)
            elif square in self.jumps and (end := self.step_on(seat, self.jumps[square])) >= 0:
                legs.append(Leg(JUMP, end))
            else:
                return legs
