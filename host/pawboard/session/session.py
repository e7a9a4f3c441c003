"""
Everything that a page can ask, and the answers, as plain data. Whoever carries the messages (a web server here)
also feeds the mirror, and lets only one call in at a time. Files are reached only through the library.
"""

import json
from concurrent.futures import Future
from typing import Any

from pawboard.errors import PawboardError
from pawboard.records.library import Library
from pawboard.session import orders, scene
from pawboard.session.loose import LoosePieces
from pawboard.session.mirror import Mirror
from pawboard.session.scene import Data
from pawboard.session.talks import Talk, command
from pawdevice.ui.controls import PRESSES
from pawdevice.ui.tones import TUNES
from pawrules import grid

PLAY, WATCH = "play", "watch"  # a page's roles
_NONSENSE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)


class Session:
    """The live table. `from_files` are tags that were given on the command line, for new games."""

    def __init__(
        self, mirror: Mirror, library: Library, from_files: dict[str, str], loose: LoosePieces | None = None
    ) -> None:
        self._mirror = mirror
        self._library = library
        self._from_files = from_files
        self._loose = loose
        self._look: Data | None = None

    def hello(self, role: str) -> Data:
        """What a page is told once."""
        files = {
            name: {tag: self._from_files[tag] for tag in option.tags if tag in self._from_files}
            for name, option in orders.file_options().items()
        }
        return files | {"role": role, "games": scene.games(), "tunes": TUNES, "sensors": bool(self._loose)}

    def state(self, trouble: str = "") -> Data:
        """The table as it stands. `trouble` is what keeps the board from being followed."""
        state, match = scene.live(self._mirror, trouble), self._mirror.match
        if match and self._loose:
            state["game"]["pieces"] = self._loose.shown(match)
        return state

    def look(self) -> Data | None:
        """The art of the game in play. It stays the same object for as long as the art does."""
        match, palette = self._mirror.match, self._mirror.palette
        if match and (not self._look or self._look["key"] != scene.look_key(match, palette)):
            self._look = scene.look(match, palette)
        return self._look

    def order(self, message: str, role: str) -> "Future[Data]":
        """Obey a page's message. The reply comes once the board has answered, and names any error."""
        reply: Future[Data] = Future()
        reply.set_running_or_notify_cancel()
        order_id = None

        def answer(error: object) -> None:
            reply.set_result({"reply": order_id, "error": str(error) if error else None})

        try:
            order = json.loads(message)
            order_id = order["id"]
            if role != PLAY:
                raise PawboardError("this link is for watching")
            if self._moved_by_hand(order):
                answer(None)
            else:
                self._mirror.ask(self._talk_for(order)).add_done_callback(lambda done: answer(done.exception()))
        except PawboardError as error:
            answer(error)
        except _NONSENSE:
            answer("that message cannot be understood")
        return reply

    def _moved_by_hand(self, order: dict[str, Any]) -> bool:
        match = self._mirror.match
        if not (self._loose and match and order["do"] in ("carry", "tidy")):
            return False
        if order["do"] == "tidy":
            self._loose.tidy(match)
        else:
            self._loose.carry(int(order["piece"]), int(order["cell"]))
        self._mirror.version += 1
        return True

    def _talk_for(self, order: dict[str, Any]) -> Talk:
        verb, stamp = order["do"], order["stamp"]
        if stamp != self._mirror.stamp:  # the board checks it again, as it may be ahead of the mirror
            raise PawboardError("the game has moved on")
        if verb == "new":
            return orders.new_game(stamp, order["tags"])
        if verb == "seat":
            return orders.seat(stamp, order["tags"])
        if verb == "continue":
            stored = self._library.load(self._library.find(order["game"]))
            return orders.go_on_from(stamp, stored.upto(max(0, int(order["count"]))))
        if verb == "act":
            return orders.act(stamp, order["action"], None)
        if verb in ("key", "resign") and 0 <= int(order["number"]) < grid.CELLS:
            return command(verb, stamp, int(order["number"]))
        if verb == "press" and order["press"] in PRESSES:
            return command(verb, stamp, order["press"])
        if verb in ("undo", "hint", "draw"):
            return command(verb, stamp)
        raise ValueError(verb)
