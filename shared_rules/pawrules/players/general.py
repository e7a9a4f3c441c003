"""
The player of any game that has none of its own. It knows only the Game interface.

First it searches ever deeper for actions that surely win or lose, as far as the next chance event. Then it plays
the best of them out at random, again and again, and takes the one that did best.
"""

from pawrules.game import CHANCE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from pawrules.game import Game
    from pawrules.players.seeded import SeededChoices

# By level: how many positions each part may look at.
SEARCHED = (12, 300, 5000)
PLAYED_OUT = (0, 300, 1500)
DEEPEST = 8  # each level of the search is a level of the Pico's small stack
LONGEST_PLAYOUT = 60
LOSS, OPEN, WIN = -1, 0, 1
_SURE = 9000  # what a sure win is worth to a judge
WHOLE_WIN = 60  # a playout's worth, which two to six winners can share evenly


def choose(game: "Game", level: int, choices: "SeededChoices") -> "Generator[None, None, list[str]]":
    """Yields after each position that it looks at, and returns one action."""
    actions = yield from _Search(game, SEARCHED[level]).best_actions()
    if len(actions) == 1 or PLAYED_OUT[level] < len(actions):
        return [choices.one_of(actions)]
    return [(yield from _best_in_playouts(game, actions, PLAYED_OUT[level], choices))]


def _after(game: "Game", action: str) -> "Game":
    after = game.copy()
    after.apply(action)
    return after


class _Search:
    """Alpha-beta in which all other seats play against this one."""

    def __init__(self, game: "Game", positions: int) -> None:
        self._game = game
        self._left = positions

    def best_actions(self) -> "Generator[None, None, list[str]]":
        """The quickest wins; or else all that are not known to lose; or else those that lose last."""
        actions = list(self._game.legal())
        for depth in range(DEEPEST):
            if len(actions) == 1 or self._left <= 0:
                break
            values = []
            for action in actions:
                is_spent = self._left <= 0
                values.append(
                    OPEN if is_spent else (yield from self._value(_after(self._game, action), depth, LOSS, WIN))
                )
            best = max(values)
            if best == LOSS:
                break
            actions = [action for action, value in zip(actions, values) if value == best]
            if best == WIN:
                break
        return actions

    def worths(self) -> "Generator[None, None, list[int]]":
        actions = self._game.legal()
        values = [OPEN] * len(actions)
        for depth in range(DEEPEST):
            for at, action in enumerate(actions):
                if values[at] == OPEN and (self._left > 0 or depth == 0):
                    values[at] = yield from self._value(_after(self._game, action), depth, LOSS, WIN)
        return [value * _SURE for value in values]

    def _value(self, game: "Game", depth: int, low: int, high: int) -> "Generator[None, None, int]":
        self._left -= 1
        yield None
        seat = self._game.actor
        if game.winners:
            return WIN if seat in game.winners else LOSS
        if not game.actor or depth == 0 or self._left <= 0:
            return OPEN
        for action in game.legal():
            is_spent = self._left <= 0
            value = OPEN if is_spent else (yield from self._value(_after(game, action), depth - 1, low, high))
            if game.actor == seat:
                low = max(low, value)
            else:
                high = min(high, value)
            if low >= high:
                break
        return low if game.actor == seat else high


def _best_in_playouts(
    game: "Game", actions: list[str], positions: int, choices: "SeededChoices"
) -> "Generator[None, None, str]":
    """Each round plays out every action once. A round begins only if the budget is sure to last through it."""
    assert game.actor
    totals = [0] * len(actions)
    longest = min(LONGEST_PLAYOUT, positions // len(actions))
    while positions >= longest * len(actions):
        for number, action in enumerate(actions):
            playout, length = _after(game, action), 1
            yield None
            while playout.actor is not None and length < longest:
                playout.apply(_at_random(playout, choices))
                length += 1
                yield None
            totals[number] += _share(playout, game.actor)
            positions -= length
    return actions[totals.index(max(totals))]


def _at_random(game: "Game", choices: "SeededChoices") -> str:
    if game.actor != CHANCE:
        return choices.one_of(game.legal())
    return game.outcome(choices.below(game.lots()))


def _share(game: "Game", seat: int) -> int:
    """What a seat has of the win. A game that is not over goes to the best scores."""
    winners = game.winners
    if winners is None:
        scores = game.scores()
        winners = [at + 1 for at, score in enumerate(scores) if score == max(scores)]
    if not winners:
        return WHOLE_WIN // game.seats
    return WHOLE_WIN // len(winners) if seat in winners else 0


def judge(game: "Game", effort: int, choices: "SeededChoices") -> "Generator[None, None, list[int]]":
    """It knows only sure wins and losses."""
    return (yield from _Search(game, SEARCHED[2] // (1 if effort else 4)).worths())
