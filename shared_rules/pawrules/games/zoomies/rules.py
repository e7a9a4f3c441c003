"""The rules of Zoomies."""

from pawrules import CHANCE, Game, IllegalAction, RuleError, event
from pawrules.games.zoomies import DICE, HEAD_START, PLAYERS
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

KITTENS = 3
BASKET = -1
EDGE = 28  # squares round the room. A kitten's steps from here on are on its own diagonal
LAST_STEP = 30
SIX = 6
TRIES = 3
OUT = "out"
_STARTS = ((-1, -1, -1), (-1, -1, 0), (-1, 0, 3), (0, 3, 6), (0, 3, 30), (0, 29, 30))  # by a head start's step

Rolled = event("rolled", "seat pips")
Stuck = event("stuck", "seat tries_left")
Ran = event("ran", "seat start end")
Bumped = event("bumped", "seat step")
Again = event("again", "seat")


def step_of(action: str) -> int:
    """The one that the kitten leaves."""
    return BASKET if action == OUT else int(action[len("from") :])


class Zoomies(Game):
    """`kittens[seat - 1]` are a seat's steps, rising. `pips` is the die that is to be used, or 0."""

    name = "zoomies"
    first_seat = 1

    def __init__(self, tags: dict[str, str]) -> None:
        super().__init__(tags)
        self.seats = PLAYERS.read(tags)
        self.kittens = [list(_STARTS[step]) for step in HEAD_START.read(tags, self.seats)]
        self.pips = 0
        self.tries = 0  # rolls in a row that could not be used, with no kitten on the edge
        self.actor = CHANCE

    def corner(self, seat: int) -> int:
        """From 0 at the top left, clockwise. Two players take opposite ones."""
        return 2 * (seat - 1) if self.seats == 2 else seat - 1

    def square(self, seat: int, step: int) -> int:
        """Of the edge, from 0 at the top left."""
        return (self.corner(seat) * EDGE // 4 + step) % EDGE

    def landing(self, step: int) -> int:
        return 0 if step == BASKET else step + self.pips

    def why_stuck(self, step: int) -> str:
        """Why the mover's kitten on this step cannot go, if it cannot."""
        if step == BASKET and self.pips != SIX:
            return msg("a kitten needs a six to leave its basket")
        if self.landing(step) > LAST_STEP:
            return msg("that kitten would run past the end")
        if self.landing(step) in self.kittens[self.turn - 1]:
            return msg("a kitten may not stop on one of your own")
        return ""

    def _moves(self) -> list[str]:
        steps = sorted(set(self.kittens[self.turn - 1]), reverse=True)
        return [OUT if step == BASKET else f"from{step}" for step in steps if not self.why_stuck(step)]

    def legal(self) -> "Sequence[str]":
        if self.actor is None:
            return ()
        return DICE if self.actor == CHANCE else self._moves()

    def take(self, action: str) -> list[object]:
        return self._roll(DICE.index(action) + 1) if self.actor == CHANCE else self._run(step_of(action))

    def _roll(self, pips: int) -> list[object]:
        seat, self.pips = self.turn, pips
        events: list[object] = [Rolled(seat, pips)]
        if self._moves():
            self.actor, self.tries = seat, 0
            return events
        if not any(0 <= step < EDGE for step in self.kittens[seat - 1]):
            self.tries = (self.tries + 1) % TRIES
        events.append(Stuck(seat, TRIES - self.tries if self.tries else 0))
        self._end_the_roll(events)
        return events

    def _run(self, start: int) -> list[object]:
        seat, end = self.turn, self.landing(start)
        self._put(seat, start, end)
        events: list[object] = [Ran(seat, start, end)]
        for other in range(1, self.seats + 1):
            for step in self.kittens[other - 1][:] if other != seat and end < EDGE else ():
                if 0 <= step < EDGE and self.square(other, step) == self.square(seat, end):
                    self._put(other, step, BASKET)
                    events.append(Bumped(other, step))
        if self.kittens[seat - 1][0] >= EDGE:
            self.actor, self.winners, self.pips = None, [seat], 0
        else:
            self._end_the_roll(events)
        return events

    def _put(self, seat: int, start: int, end: int) -> None:
        steps = self.kittens[seat - 1]
        steps[steps.index(start)] = end
        steps.sort()

    def _end_the_roll(self, events: list[object]) -> None:
        if self.pips == SIX:
            events.append(Again(self.turn))
        elif not self.tries:
            self.turn = self.turn % self.seats + 1
        self.actor, self.pips = CHANCE, 0

    def scores(self) -> list[int]:
        """The steps that each seat's kittens have come."""
        return [sum(steps) + KITTENS for steps in self.kittens]

    def refusal(self, action: str) -> RuleError:
        is_a_move = action == OUT or (
            action[:4] == "from" and action[4:] in [str(step) for step in range(LAST_STEP + 1)]
        )
        if not (self.actor and is_a_move):
            return super().refusal(action)
        if step_of(action) not in self.kittens[self.turn - 1]:
            return IllegalAction(msg("you have no kitten there"))
        return IllegalAction(self.why_stuck(step_of(action)))

    def snapshot(self) -> str:
        numbers = [self.turn, self.pips, self.tries] + [step for steps in self.kittens for step in steps]
        return ",".join([str(number) for number in numbers])

    def restore(self, snapshot: str) -> None:
        self.turn, self.pips, self.tries, *steps = [int(word) for word in snapshot.split(",")]
        self.kittens = [steps[at : at + KITTENS] for at in range(0, len(steps), KITTENS)]
        self.actor, self.winners = self.turn if self.pips else CHANCE, None
        if self.kittens[self.turn - 1][0] >= EDGE:
            self.actor, self.winners = None, [self.turn]

    def report(self) -> "dict[str, Any]":
        report = super().report()
        report["kittens"] = self.kittens
        return report
