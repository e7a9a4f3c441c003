"""Stops a game package's code that runs on without end. It needs no thread or signal, so it works in a browser too."""

import sys
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, TypeVar

from pawrules import Game, catalogue, players
from pawrules.catalogue import Stuck

Result = TypeVar("Result")

SLICE_S = 2.5  # for a slice of thought, which should take milliseconds. A mirror gives a silent board four seconds
LOADING_S = 20


def within(seconds: float, work: Callable[[], Result]) -> Result:
    """Raises Stuck inside the work, at its first line of Python after so long."""
    deadline = time.monotonic() + seconds

    def watch(frame: FrameType, event: str, argument: Any) -> Any:
        if time.monotonic() > deadline:
            raise Stuck(f"it ran for {seconds:g} s without a pause")
        return watch

    before = sys.gettrace()
    sys.settrace(watch)
    try:
        return work()
    finally:
        sys.settrace(before)


def decide(game: Game, level: str, seed: int) -> list[str]:
    """As `players.decide`, but an added game's player must pause now and then, as it must on a board."""
    if not catalogue.is_added(game.name):
        return players.decide(game, level, seed)
    thought = players.think(game, level, seed)
    while (actions := within(SLICE_S, thought.__next__)) is None:
        pass
    return actions
