"""
Finds games by their ids. Code is loaded only when it is first needed, which spares the Pico's heap.

An added game's code can fail in any way, and must not stop the other games. So a package that fails is set aside
until the program starts again: it counts as not installed, and whoever asks for it is told why.
"""

import sys

from pawrules.game import BadOption, RuleError
from pawrules.games import BUILT_IN, KINDS, REPLACEABLE, WITHOUT_GAME_TAG
from pawrules.installed import INSTALLED
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pawrules.manifest import Manifest

GAMES = BUILT_IN + KINDS + tuple(sorted([name for name in INSTALLED if name not in BUILT_IN + KINDS]))
SET_ASIDE: dict[str, str] = {}  # each package's fault, by its game's id


class UnknownGame(BadOption):
    """A game whose package is not installed, or has been set aside. `game` is its id."""

    def __init__(self, game: str, reason: str) -> None:
        super().__init__("Game", reason)
        self.game = game


class Stuck(Exception):
    """A game's code has run for too long without a pause."""


def is_added(game: str) -> bool:
    return game in INSTALLED and (game not in BUILT_IN or game in REPLACEABLE)


def set_aside(game: str, fault: BaseException) -> UnknownGame:
    """Returns the error that asking for this game now gives."""
    SET_ASIDE.setdefault(game, f"{type(fault).__name__}: {fault}"[:200])
    return _set_aside_error(game)


def _set_aside_error(game: str) -> UnknownGame:
    return UnknownGame(
        game,
        msg(
            '"{game}" is installed, but its package failed and is set aside ({fault})', game=game, fault=SET_ASIDE[game]
        ),
    )


class Guard:
    """
    `with Guard(game):` surrounds calls into a game's code. If an added game fails there, it is set aside, and
    UnknownGame is raised. A RuleError is an answer and no failure, and so are the `expected` kinds of error.
    """

    def __init__(self, game: str, *expected: type[Exception]) -> None:
        self._game = game.strip().lower()
        self._expected = (RuleError, MemoryError) + expected

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        is_a_fault = isinstance(error, (Exception, SystemExit)) and not isinstance(error, self._expected)
        if error is not None and is_a_fault and is_added(self._game):
            raise set_aside(self._game, error)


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
        raise UnknownGame(
            game,
            msg(
                '"{game}" is not one of {games}; if it is a game package, that is not installed',
                game=game,
                games=", ".join(GAMES),
            ),
        )
    if game in SET_ASIDE:
        raise _set_aside_error(game)
    if not is_added(game):
        built_in: Manifest = load(f"pawrules.games.{game}:MANIFEST")
        return built_in
    try:
        found: Manifest = load(INSTALLED[game])
        if found.id != game:
            raise ValueError(f'its manifest has the id "{found.id}"')
    except MemoryError:
        raise
    except (Exception, SystemExit) as error:
        raise set_aside(game, error)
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


def listed() -> "list[Manifest]":
    """Those of the games that need no board's file."""
    return [manifest for manifest in manifests() if not manifest.needs_a_board()]


def in_full(tags: dict[str, str]) -> dict[str, str]:
    """A record's tags, with those that it implies by having no Game tag."""
    if "Game" in tags:
        return tags
    implied = dict(load(WITHOUT_GAME_TAG))
    implied.update(tags)
    return implied
