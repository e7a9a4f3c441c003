"""The rules. They know only steps, and nothing of where those lie."""

from bridge import HOME, THROWS
from pawrules import CHANCE, Game

BRIDGE = range(4, HOME)  # the steps that both players share


class Bridge(Game):
    """`steps` has, for each seat, how far each of its pieces has come. `total` is that of the throw in hand, or 0."""

    name = "bridge"

    def __init__(self, tags: dict[str, str]) -> None:
        super().__init__(tags)
        self.restore("1,0,0,0,0,0")

    def legal(self) -> list[str]:
        if self.actor == CHANCE:
            return sorted(THROWS)
        steps = sorted(set(self.steps[self.turn - 1])) if self.actor else []
        return [f"from{step}" for step in steps if step < HOME]

    def odds(self) -> list[int]:
        return [THROWS[throw] for throw in self.legal()]

    def end_from(self, step: int) -> int:
        return min(step + self.total, HOME)

    def take(self, action: str) -> list[object]:
        if self.actor == CHANCE:
            self.total = sum([int(face) for face in action[1:].split("+")])
        else:
            self._move(int(action[len("from") :]))
        self._see_what_is_next()
        return []

    def _move(self, start: int) -> None:
        own, others = self.steps[self.turn - 1], self.steps[2 - self.turn]
        end = own[own.index(start)] = self.end_from(start)
        others[:] = sorted([0 if step == end and end in BRIDGE else step for step in others])
        own.sort()
        self.turn, self.total = 3 - self.turn, 0

    def scores(self) -> list[int]:
        return [sum(steps) for steps in self.steps]

    def snapshot(self) -> str:
        return ",".join([str(number) for number in [self.turn, self.total] + self.steps[0] + self.steps[1]])

    def restore(self, snapshot: str) -> None:
        self.turn, self.total, *steps = [int(word) for word in snapshot.split(",")]
        self.steps = [steps[:2], steps[2:]]
        self._see_what_is_next()

    def _see_what_is_next(self) -> None:
        self.winners = [seat for seat in (1, 2) if min(self.steps[seat - 1]) == HOME] or None
        if self.winners:
            self.actor = None
        else:
            self.actor = self.turn if self.total else CHANCE
