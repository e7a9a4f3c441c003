"""The head start that evens out two people. Strength is in log-odds, so that a head start's simply adds to it."""

import math
from collections.abc import Sequence

from pawboard.people.standings import Played

RECENT = 10  # games
_USUAL_GAP = 1.5  # before anything is known: so one game moves the estimate a little, and five a lot


def _log_odds(scores: Sequence[int]) -> list[float]:
    """What each step of a head start is worth, beginning with no head start."""
    return [0.0] + [math.log(score / (100 - score)) for score in scores]


def recent(games: Sequence[Played], one: str, other: str) -> list[Played]:
    """Those that either of them won, or that were drawn."""
    met = [played for played in games if one in played.seats and other in played.seats]
    return [played for played in met if not played.entry["winners"] or played.has_won(one) or played.has_won(other)][
        -RECENT:
    ]


def evening_step(games: Sequence[Played], one: str, other: str, scores: Sequence[int]) -> int:
    """
    The step that `one` should get; or, below zero, that `other` should. The head starts that the family chose are
    the first guess, and their results move it. Whoever had one in the last game does not give one in the next.
    """
    worth = _log_odds(scores)

    def lead(played: Played) -> float:
        ones, others = (worth[played.entry["head_starts"][played.seats[person] - 1]] for person in (one, other))
        return ones - others

    leads = [lead(played) for played in games]
    first_guess = sum(leads) / len(leads) if leads else 0

    def likelihood(gap: float) -> float:
        total = -(((gap - first_guess) / _USUAL_GAP) ** 2) / 2
        for played, given in zip(games, leads, strict=True):
            chance = 1 / (1 + math.exp(gap - given))
            points = (1 + played.has_won(one) - played.has_won(other)) / 2
            total += points * math.log(chance) + (1 - points) * math.log(1 - chance)
        return total

    gap = max((tenths / 10 for tenths in range(-60, 61)), key=likelihood)
    if leads and leads[-1] * gap < 0:
        return 0
    step = min(range(len(worth)), key=lambda step: abs(worth[step] - abs(gap)))
    return step if gap > 0 else -step
