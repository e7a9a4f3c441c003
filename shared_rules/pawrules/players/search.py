"""For a computer player that looks ahead: every action is searched one step deeper, until the budget is spent."""

from pawrules.players import reserve as reserve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

    from pawrules.players.seeded import SeededChoices

WIN = 10_000  # the worth of a won game, as for a judge
NO_FLOOR = -WIN - 1000
_DEEPEST = 24


class Search:
    """A subclass gives `look`. Worths are for the seat that acts, and 0 is a level game."""

    spent = 0  # of the budget, in any unit
    found = 0
    between_pauses = 0  # so much is spent before `best` pauses, as each pause costs a Pico about 3 ms

    def look(self, action: str, depth: int, floor: int) -> "Iterator[None]":
        """
        Set `found` to an action's worth, `depth` actions ahead with itself. If that is no more than `floor`, any such
        number will do. Add to `spent`, and yield every few milliseconds.
        """
        raise NotImplementedError

    def best(self, actions: "Sequence[str]", budget: int, choices: "SeededChoices") -> "Generator[None, None, str]":
        """Among equals, `choices` decide."""
        order: list[str] = []
        for action in actions:
            order.insert(choices.below(len(order) + 1), action)
        paused_at = self.spent
        for depth in range(1, _DEEPEST if len(order) > 1 else 0):
            floor = NO_FLOOR
            for action in order[:]:
                for _ in self.look(action, depth, floor):
                    if self.spent - paused_at >= self.between_pauses:
                        paused_at = self.spent
                        yield None
                    if self.spent > budget and depth > 1:
                        return order[0]
                if self.found > floor:
                    floor = self.found
                    order.remove(action)
                    order.insert(0, action)
            if self.spent > budget or abs(floor) > WIN // 2:
                break
        return order[0]

    def worths(self, actions: "Sequence[str]", budget: int, much: int) -> "Generator[None, None, list[int]]":
        """
        For a judge: each action's worth, at the greatest depth that was finished, in hundredths of `much`. Of an action
        that is far worse than the best, it is only known that it is.
        """
        found = dict.fromkeys(actions, 0)
        for depth in range(1, _DEEPEST):
            deeper, top = {}, NO_FLOOR
            for _, action in sorted([(-found[action], action) for action in actions]):
                for _ in self.look(action, depth, NO_FLOOR if abs(top) > WIN // 2 else top - 4 * much):
                    yield None
                    if self.spent > budget and depth > 1:
                        return _in_hundredths(found, actions, much)
                deeper[action], top = self.found, max(top, self.found)
            found = deeper
            if abs(top) > WIN // 2 and depth > 2:
                break
        return _in_hundredths(found, actions, much)


def _in_hundredths(found: dict[str, int], actions: "Sequence[str]", much: int) -> list[int]:
    worths = [found[action] for action in actions]
    return [worth if abs(worth) > WIN // 2 else max(-WIN // 2, min(WIN // 2, 100 * worth // much)) for worth in worths]
