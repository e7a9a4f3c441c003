"""The games and their computer players, as one source for MicroPython and CPython."""

from pawrules import catalogue
from pawrules.catalogue import GAMES, UnknownGame
from pawrules.events import event
from pawrules.game import CHANCE, BadOption, Game, IllegalAction, MalformedAction, RuleError
from pawrules.manifest import Manifest

__all__ = [
    "CHANCE",
    "GAMES",
    "BadOption",
    "Game",
    "IllegalAction",
    "MalformedAction",
    "Manifest",
    "RuleError",
    "UnknownGame",
    "event",
    "new_game",
    "perft",
]


def new_game(tags: dict[str, str]) -> Game:
    """The game that a record's tags describe, at its start."""
    tags = catalogue.in_full(tags)
    rules = catalogue.load(catalogue.manifest(tags["Game"]).rules)
    game: Game = rules(tags)
    return game


def perft(game: Game, depth: int) -> int:
    """How many different runs of `depth` actions start from here."""
    if depth == 0:
        return 1
    if depth == 1:
        return len(game.legal())
    count = 0
    for action in game.legal():
        after = game.copy()
        after.apply(action)
        count += perft(after, depth - 1) if depth > 2 else len(after.legal())
    return count
