"""Finds games by their ids. Code is loaded only when it is first needed, which spares the Pico's heap."""

import sys

from pawrules.game import BadOption
from pawrules.games import BUILT_IN, WITHOUT_GAME_TAG
from pawrules.installed import INSTALLED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pawrules.manifest import Manifest

GAMES = BUILT_IN + tuple(sorted([name for name in INSTALLED if name not in BUILT_IN]))


class UnknownGame(BadOption):
    """A game whose package is not installed, or cannot be loaded. `game` is its id."""

    def __init__(self, game: str, reason: str) -> None:
        super().__init__("Game", f'"{game}" {reason}')
        self.game = game


def load(place: str) -> "Any":
    """What "module:Name" names."""
    module, _, name = place.partition(":")
    return getattr(__import__(module, None, None, ("",)), name)


if sys.implementation.name != "micropython":  # the Pico must be able to forget what it has loaded
    from functools import cache

    load = cache(load)


def manifest(game: str) -> "Manifest":
    """A game's manifest, by its id in any letter case."""
    game = game.strip().lower()
    if game not in GAMES:
        raise UnknownGame(game, f"is not one of {', '.join(GAMES)}; if it is a game package, that is not installed")
    try:
        found: Manifest = load(f"pawrules.games.{game}:MANIFEST" if game in BUILT_IN else INSTALLED[game])
        if found.id != game:
            raise ValueError(f'its manifest has the id "{found.id}"')
    except MemoryError:
        raise
    except Exception as error:  # another distribution's code can fail in any way, and must not stop the other games
        raise UnknownGame(game, f"is installed, but cannot be loaded: {error}")
    return found


def manifests() -> "list[Manifest]":
    """Those of all the games that can be loaded."""
    found = []
    for game in GAMES:
        try:
            found.append(manifest(game))
        except UnknownGame:
            continue  # whoever asks for that game is told why
    return found


def in_full(tags: dict[str, str]) -> dict[str, str]:
    """A record's tags, with those that it implies by having no Game tag."""
    if "Game" in tags:
        return tags
    implied = dict(load(WITHOUT_GAME_TAG))
    implied.update(tags)
    return implied
