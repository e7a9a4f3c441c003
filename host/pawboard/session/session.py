"""
Everything that a page can ask of the live table, and the answers, as plain data. Whoever carries the messages (a web
server here) also feeds the mirror, and lets only one call in at a time. Files are reached only through the library.
"""

import contextlib
import json
from concurrent.futures import Future
from typing import Any

from pawboard.errors import PawboardError
from pawboard.guard import faults, guard
from pawboard.records.library import Library
from pawboard.records.match import Match
from pawboard.session import orders, scene, talks
from pawboard.session.live import CALLS, Live
from pawboard.session.loose import LoosePieces
from pawboard.session.mirror import NOT_CONNECTED, Mirror
from pawboard.session.scene import Data
from pawboard.session.talks import Talk, command
from pawdevice.entries import read_stamp
from pawdevice.ui.controls import PRESSES
from pawdevice.ui.tones import TUNES
from pawrules import UnknownGame, catalogue, grid

# A page's roles. A guest has come by a link that carries a game, and may see only that.
PLAY, WATCH, GUEST = "play", "watch", "guest"
MOVED_ON = "the game has moved on"
_NONSENSE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
_ABOUT_THE_WHOLE_GAME = ("new", "continue", "seat", "undo", "resign", "draw")


class Session:
    """`from_files` are tags that were given on the command line, for new games."""

    def __init__(
        self, mirror: Mirror, library: Library, from_files: dict[str, str], loose: LoosePieces | None = None
    ) -> None:
        self._mirror = mirror
        self._library = library
        self._from_files = from_files
        self._loose = loose
        self._live = Live(mirror)
        self._look: Data | None = None

    def hello(self, role: str) -> Data:
        """What a page is told once."""
        files = {
            name: {tag: self._from_files[tag] for tag in option.tags if tag in self._from_files}
            for name, option in orders.file_options().items()
        }
        table = {"role": role, "games": scene.games(), "tunes": TUNES, "sensors": bool(self._loose)}
        return (files if role != GUEST else {}) | table | scene.light_language()

    def state(self, trouble: str = "") -> Data:
        """The table as it stands. `trouble` is what keeps the board from being followed."""
        with contextlib.suppress(UnknownGame):
            if match := self._sound_match():
                with guard(match.game.name):
                    return self._state_with(match, trouble)
        return self._live.state(None, " ".join(faults()) if self._mirror.match else trouble)

    def _state_with(self, match: Match, trouble: str) -> Data:
        state = self._live.state(match, trouble)
        if self._loose:
            state["game"] |= {"pieces": self._loose.shown(match), "swapped": self._loose.swapped(match)}
        if not self._look or self._look["key"] != scene.look_key(match, self._mirror.palette):
            self._look = scene.look(match, self._mirror.palette)
        return state

    def _sound_match(self) -> Match | None:
        """The game in play, unless its package has been set aside."""
        match = self._mirror.match
        return match if match and match.game.name not in catalogue.SET_ASIDE else None

    def look(self) -> Data | None:
        """The art of the last state's game. It stays the same object for as long as the art does."""
        return self._look

    def order(self, message: str, role: str) -> "Future[Data]":
        """Obey a page's message. The reply comes once the board has answered, and names any error."""
        reply: Future[Data] = Future()
        reply.set_running_or_notify_cancel()
        order_id = None

        def answer(error: object, value: object = None) -> None:
            reply.set_result({"reply": order_id, "error": str(error) if error else None, "value": value})

        try:
            order = json.loads(message)
            order_id = order["id"]
            if role == GUEST:
                raise PawboardError("this link shows only its own game")
            if order["do"] in ("why", "calls"):
                answer(None, self._question(order))
            elif role != PLAY:
                raise PawboardError("this link is for watching")
            elif order["do"] in ("carry", "tidy"):
                answer(None, self._move_by_hand(order))
            else:
                self._mirror.ask(self._talk_for(order)).add_done_callback(lambda done: answer(done.exception()))
        except (PawboardError, UnknownGame) as error:
            answer(error)
        except _NONSENSE:
            answer("that message cannot be understood")
        return reply

    def _question(self, order: dict[str, Any]) -> object:
        """Why a square may not be pressed after a path, or the calls before an action."""
        match = self._mirror.match
        if not match or order["stamp"] != self._mirror.stamp:
            raise PawboardError(MOVED_ON)
        if order["do"] == "calls":
            end = min(int(order["before"]), len(match.actions))
            return [match.call(at) for at in range(max(0, end - CALLS), end)]
        path, cell = tuple(map(_cell, order["path"])), _cell(order["cell"])
        with guard(match.game.name):
            return {"words": match.view.why_not(path, cell), "cells": list(match.view.reasons(path, cell))}

    def _move_by_hand(self, order: dict[str, Any]) -> bool:
        match = self._mirror.match
        if not (self._loose and match):
            raise PawboardError("there are no loose pieces; `pawboard play --sensors` has them")
        if read_stamp(order["stamp"]).game != read_stamp(self._mirror.stamp).game:
            raise PawboardError(MOVED_ON)
        if order["do"] == "tidy":
            self._loose.tidy(match)
        else:
            self._loose.carry(int(order["piece"]), int(order["cell"]))
        self._mirror.version += 1
        return True

    def _stamp_for(self, order: dict[str, Any]) -> str:
        """The board checks it again, as it may be ahead of the mirror."""
        stamp, now = str(order["stamp"]), self._mirror.stamp
        if order["do"] in _ABOUT_THE_WHOLE_GAME and now and self._only_computers_acted_since(stamp):
            return "any"  # they may act again before the order arrives
        if stamp != now:
            raise PawboardError(MOVED_ON if self._mirror.has_caught_up else NOT_CONNECTED)
        return stamp

    def _only_computers_acted_since(self, stamp: str) -> bool:
        match, then, now = self._mirror.match, read_stamp(stamp), read_stamp(self._mirror.stamp)
        if not match or (then.game, then.result) != (now.game, now.result):
            return False
        if match.chains[then.length : then.length + 1] != [then.chain]:
            return False
        seats = [
            actor or turn for actor, turn in zip(match.actors[then.length :], match.turns[then.length :], strict=True)
        ]
        return all(match.tags.get(f"Computer{seat}") for seat in seats or [match.view.asked_seat()])

    def _talk_for(self, order: dict[str, Any]) -> Talk:
        verb, stamp = order["do"], self._stamp_for(order)
        if verb == "new":
            return orders.new_game(stamp, order["tags"])
        if verb == "seat":
            return orders.seat(stamp, order["tags"])
        if verb == "continue":
            stored = self._library.load(self._library.find(order["game"]))
            return orders.go_on_from(stamp, stored.upto(max(0, int(order["count"]))))
        if verb == "act":
            return orders.act(stamp, order["action"], None)
        if verb == "pop":
            return talks.pop(stamp)
        if verb in ("key", "resign"):
            return command(verb, stamp, _cell(order["number"]))
        if verb == "press" and order["press"] in PRESSES:
            return command(verb, stamp, order["press"])
        if verb in ("undo", "hint", "draw"):
            return command(verb, stamp)
        raise ValueError(verb)


def _cell(number: Any) -> int:
    if not 0 <= int(number) < grid.CELLS:
        raise ValueError(number)
    return int(number)
