"""Computer players. A level is a budget of positions, so its strength does not depend on the machine's speed."""

from array import array

from pawrules import CHANCE, catalogue
from pawrules.players.seeded import SeededChoices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pawrules import Game

    Thought = Iterator[list[str] | None]

__all__ = ["LEVELS", "decide", "reserve", "think"]

LEVELS = ("easy", "normal", "hard")
one_at_a_time = False  # a program that sets this promises never to run two thoughts at once, so they can share memory


class BadChoice(Exception):
    """A fault in a game's computer player."""


def reserve(words: int, kind: str = "H") -> "Callable[[], array[int]]":
    """
    Returns a function that gives an array of so many words, of 16 bits unless `kind` is another of array's codes.
    Call it as a module is imported. A Pico takes the array at once: later its heap may not have the room in one piece.
    """
    if not one_at_a_time:
        return lambda: array(kind, range(words))
    shared = array(kind, range(words))  # made from bytes, it would need the room twice
    return lambda: shared


def think(game: "Game", level: str, seed: int = 0) -> "Thought":
    """
    Work out, in slices of a few milliseconds on a Pico, what the seat to act should do.
    Yields None after each slice, and at last its actions up to the next chance event or other seat's choice.
    """
    if level not in LEVELS:
        raise ValueError(f'"{level}" is not one of {", ".join(LEVELS)}')
    seat = game.actor
    actions: list[str] = []
    if seat is not None and seat != CHANCE:
        game = game.copy()
        choices = SeededChoices(seed)
        choose = catalogue.load(catalogue.manifest(game.name).player)
        while game.actor == seat:
            yield None
            chosen = yield from choose(game, LEVELS.index(level), choices)
            if not chosen:
                raise BadChoice("the computer player chose no action")
            for action in chosen:
                if game.actor != seat:
                    break
                if action not in game.legal():
                    raise BadChoice(f"the computer player chose {action!r}, which is not legal")
                game.apply(action)
                actions.append(action)
                yield None
    yield actions


def decide(game: "Game", level: str, seed: int = 0) -> list[str]:
    """The result of `think`, without the pauses."""
    actions = None
    for actions in think(game, level, seed):  # noqa: B007 - only the last value matters
        pass
    return actions or []
