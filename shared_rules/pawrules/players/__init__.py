"""Computer players. A level is a budget of positions, so it plays the same on every machine."""

from pawrules import CHANCE, catalogue
from pawrules.players.seeded import SeededChoices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pawrules import Game

    Thought = Iterator[list[str] | None]

__all__ = ["LEVELS", "decide", "think"]

LEVELS = ("easy", "normal", "hard")
one_at_a_time = False  # a program that sets this promises never to run two thoughts at once, so they can share memory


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
            for action in (yield from choose(game, LEVELS.index(level), choices)):
                if game.actor != seat:
                    break
                fits = action in game.legal()  # a search that ran out of room may have cut a chain short
                actions.append(action if fits else game.legal()[0])
                game.apply(actions[-1])
                yield None
                if not fits:
                    break
    yield actions


def decide(game: "Game", level: str, seed: int = 0) -> list[str]:
    """The result of `think`, without the pauses."""
    actions = None
    for actions in think(game, level, seed):  # noqa: B007 - only the last value matters
        pass
    return actions or []
