"""Plays a board many times at random, to say how long it lasts, whether it is fair, and whether it can get stuck."""

import statistics
import time

from pawboard.art import art_of
from pawboard.own_boards.file import BoardFile
from pawboard.playouts import MAX_ACTIONS, Outcome, play, rate
from pawboard.records.match import Match
from pawrules.words import joined, msg, plural

GAMES = 2000
_FEWEST_GAMES = 200
_MOST_ACTIONS = 400_000  # of all the games together. Long games are played fewer times
_CROWDED = 10  # one game in so many has all the players that it can, as pieces block each other most then
_SECONDS_AN_ACTION = 5


class Trial:
    """`trap` is the square that keeps the game from ending, with a sentence on why, once one has been found."""

    def __init__(self, board: BoardFile) -> None:
        self.board = board
        self._usual, self._crowded = board.start(), board.start(board.most_players())
        self.trap = art_of(self._crowded).trap()
        self._outcomes: list[Outcome] = []  # of the games with the usual number of players
        self._played = self._actions = self._endless = 0

    def done(self) -> float:
        share = min(self._actions / _MOST_ACTIONS, self._played / _FEWEST_GAMES)
        return 1.0 if self.trap else min(1.0, max(self._played / GAMES, share))

    def is_over(self) -> bool:
        return self.done() == 1

    def go_on(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while not self.is_over() and time.monotonic() < until:
            self._play_one()

    def _play_one(self) -> None:
        self._played += 1
        start = self._usual if self._played % _CROWDED else self._crowded
        outcome = play(start.game, ["random"] * start.game.seats, 0, self._played)
        self._actions += outcome.actions
        if start is self._usual:
            self._outcomes.append(outcome)
        if outcome.actions >= MAX_ACTIONS:
            self._endless += 1
            self._look_into(start, outcome.snapshot)

    def _look_into(self, start: Match, snapshot: str) -> None:
        """A game has been given up. It may be stuck, or only very long."""
        left = Match(start.tags)
        left.game.restore(snapshot)
        self.trap = art_of(left).trap()
        if not self.trap and self._endless >= _CROWDED and 2 * self._endless > self._played:
            square = max([cell for cell, _ in left.view.pieces()], default=0)
            self.trap = square, msg("This game hardly ever ends. Pieces get as far as square {square}.", square=square)

    def findings(self) -> list[str]:
        seats, games = self._usual.game.seats, len(self._outcomes)
        lengths = [outcome.actions for outcome in self._outcomes]
        tenths = statistics.quantiles(lengths, n=10)
        least, usual, most = (max(1, round(tenths[at] * _SECONDS_AN_ACTION / 60)) for at in (0, 4, 8))
        lasts = plural(
            "For {count} player, a game takes about {usual} min.",
            "For {count} players, a game takes about {usual} min.",
            count=seats,
            usual=usual,
        )
        if least < most:
            lasts = joined([lasts, msg("Most take {least} to {most} min.", least=least, most=most)])
        first = rate(sum(outcome.points[outcome.opener] for outcome in self._outcomes), games)
        return [lasts, *([_on_fairness(first, seats)] if seats > 1 else []), self._on_getting_stuck()]

    def _on_getting_stuck(self) -> str:
        if self._endless:
            return msg(
                "It does not get stuck, but {long} of {games} games went on for hours.",
                long=self._endless,
                games=self._played,
            )
        return msg("It does not get stuck: all of {games} games came to an end.", games=self._played)


def _on_fairness(first: dict[str, float], seats: int) -> str:
    wins = round(100 * first["score"])
    if first["low"] > 1 / seats:
        return msg("The first player has an edge, and wins {wins} games in 100.", wins=wins)
    if first["high"] < 1 / seats:
        return msg("The first player is worse off, and wins {wins} games in 100.", wins=wins)
    return msg("It is fair: the first player wins {wins} games in 100.", wins=wins)
