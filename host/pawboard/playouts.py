"""Seeded games between computers, one at a time, and how sure their results are."""

import math
import random
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from pawrules import CHANCE, Game
from pawrules.players import decide

MAX_ACTIONS = 5000  # with Draws off, a game may never end


@dataclass(frozen=True)
class Outcome:
    points: list[float]  # by player: 1 for a win, a share of 1 for a shared win or a draw
    by_seat: list[float]
    opener: int  # the player who had the first turn
    actions: int
    drawn: bool
    snapshot: str  # of the game as it was left


def play(start: Game, levels: Sequence[str], seed: int, number: int) -> Outcome:
    """One game. The players move round by one seat with each number."""
    game, dice = start.copy(), random.Random(f"{seed}/{number}")
    players = [(seat + number) % game.seats for seat in range(game.seats)]
    opener, length = game.first_seat, 0
    while game.actor is not None and length < MAX_ACTIONS:
        if game.actor == CHANCE:
            actions = [game.outcome(int(dice.random() * game.lots()))]
        else:
            opener = opener or game.actor
            level = levels[players[game.actor - 1]]
            actions = [dice.choice(game.legal())] if level == "random" else decide(game, level, dice.randrange(1 << 20))
        for action in actions:
            game.apply(action)
        length += len(actions)
    winners = [players[seat - 1] for seat in game.winners or ()] or players
    points = [(player in winners) / len(winners) for player in range(game.seats)]
    by_seat, first = [points[player] for player in players], players[max(opener, 1) - 1]
    return Outcome(points, by_seat, first, length, not game.winners, game.snapshot())


def rate(points: float, games: int) -> dict[str, float]:
    """A share with its 95% Wilson interval."""
    share, z = points / games, 1.96
    middle = (share + z * z / (2 * games)) / (1 + z * z / games)
    spread = z * math.sqrt(max(share * (1 - share), 0) / games + z * z / (4 * games * games)) / (1 + z * z / games)
    return {
        "score": round(share, 4),
        "low": round(max(0, middle - spread), 4),
        "high": round(min(1, middle + spread), 4),
    }


def mean_with_interval(values: Sequence[int]) -> tuple[float, float, float]:
    """The mean, and the two ends of its 95% interval."""
    mean = statistics.fmean(values)
    spread = 1.96 * statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0
    return mean, mean - spread, mean + spread
