"""Keeps a fault in an added game's package from harming the other games. See also `pawrules.catalogue`."""

from pawboard.errors import PawboardError
from pawrules import catalogue
from pawrules.words import msg


def guard(game: str) -> catalogue.Guard:
    """For the host's calls into a game's code. An error that is meant for the user is no fault of the package."""
    return catalogue.Guard(game, PawboardError, OSError)


def faults() -> list[str]:
    """A sentence on each package that has been set aside."""
    return [
        msg('The game package "{game}" failed, and is set aside ({fault}). Its games are kept.', game=game, fault=fault)
        for game, fault in catalogue.SET_ASIDE.items()
    ]
