"""
Everything that a page can ask of the live table, and the answers, as plain data. Whoever carries the messages (a web
server here) also feeds the mirror, and lets only one call in at a time. Files are reached only through the library.
"""

import contextlib
import json
import os
from concurrent.futures import Future
from typing import Any, get_args

from pawboard.art.dice import die
from pawboard.errors import PawboardError
from pawboard.guard import faults, guard
from pawboard.languages import Language, speaking, translated
from pawboard.records.library import Library
from pawboard.records.match import Match
from pawboard.session import by_post, orders, rights, scene, talks
from pawboard.session.built import Built
from pawboard.session.contract import (
    CallsOrder,
    Hello,
    Look,
    Order,
    Paper,
    Reply,
    Role,
    RollOrder,
    State,
    Tags,
    Way,
    Why,
    WhyOrder,
)
from pawboard.session.hands import Hands
from pawboard.session.live import CALLS, Live
from pawboard.session.loose import LoosePieces
from pawboard.session.mirror import NOT_CONNECTED, Mirror
from pawboard.session.requests import Requests
from pawboard.session.talks import Talk, command
from pawboard.session.ways import Ways
from pawdevice.entries import read_stamp
from pawdevice.link.verbs import MOVED_ON
from pawdevice.table.dice import lot
from pawdevice.ui.controls import PRESSES
from pawdevice.ui.tones import TUNES
from pawrules import UnknownGame, catalogue, grid
from pawrules.words import id_of, joined, msg, reason_of

_NONSENSE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
_ABOUT_THE_WHOLE_GAME = ("new", "continue", "seat", "undo", "resign", "draw")
_PLAYING = (*_ABOUT_THE_WHOLE_GAME, "act", "pop")


def reply_to(order_id: int | None, error: BaseException | None, value: object, language: Language) -> Reply:
    why = reason_of(error) if error else None
    with speaking(language):
        return translated(Reply(reply=order_id, error=why, is_stale=id_of(why or "") == MOVED_ON.id, value=value))


class Session:
    """Each page is answered in its own language. `from_files` are tags from the command line, for new games."""

    def __init__(
        self,
        mirror: Mirror,
        library: Library,
        from_files: dict[str, str],
        loose: LoosePieces | None = None,
        built: Built | None = None,
    ) -> None:
        self._mirror = mirror
        self._library = library
        self._from_files = from_files
        self._loose = loose
        self._built = built
        self.hands = Hands(mirror, library.folder / ".hands.json")
        self.ways = Ways(mirror)
        self.requests = Requests()
        self._live = Live(mirror, self.hands)
        self._show: tuple[object, scene.PublicShow] | None = None  # with what it was made for
        self._looks: dict[Language, Look] = {}

    def hello(self, role: Role, language: Language, page_for_links: str = "./") -> Hello:
        given = self._from_files
        files = {
            name: {tag: given[tag] for tag in option.tags if tag in given}
            for name, option in orders.file_options().items()
        }
        with speaking(language):
            hello = Hello(
                role=role,
                seat=rights.seat_of(role),
                games=[self._built.offer(offer) if self._built else offer for offer in scene.games()],
                files=files,
                tunes={name: list(notes) for name, notes in TUNES.items()},
                sensors=bool(self._loose),
                build=self._built.drawing.plan() if self._built else None,
                motions=scene.motions(),
                palettes=scene.palettes(),
                die_faces=[die(pips) for pips in range(1, 7)],
                page_for_links=page_for_links,
            )
            return translated(rights.hello_for(role, hello))

    def state(self, language: Language, trouble: str = "", role: Role = rights.PLAY) -> State:
        """The table as it stands, and as this role may see it. `trouble` keeps the board from being followed."""
        self.ways.tell_the_board()
        with speaking(language):
            state = self._untranslated_state(language, trouble)
            state["requests"] = self.requests.listed(self._mirror.stamp)
            state["pixels"] = self._built.hardware.pixels().hex() if self._built else ""
            return translated(state if role == rights.PLAY else rights.state_for(role, state, self._public_show()))

    def _public_show(self) -> scene.PublicShow:
        match, palette = self._sound_match(), self._mirror.palette
        if not self._show or self._show[0] != (self._mirror.stamp, palette):
            self._show = (self._mirror.stamp, palette), scene.public_show(match, palette)
        return self._show[1]

    def _untranslated_state(self, language: Language, trouble: str) -> State:
        with contextlib.suppress(UnknownGame):
            if match := self._sound_match():
                with guard(match.game.name):
                    return self._state_with(match, language, trouble)
        return self._live.state(None, joined(faults()) if self._mirror.match else trouble)

    def _state_with(self, match: Match, language: Language, trouble: str) -> State:
        state, look = self._live.state(match, trouble), self._looks.get(language)
        if self._loose and state["game"]:
            state["game"]["pieces"] = self._loose.shown(match)
            state["game"]["disturbed"] = self._loose.are_disturbed(match)
            state["game"]["swapped"] = self._loose.swapped(match)
        if not look or look["key"] != scene.look_key(match, self._mirror.palette):
            look = scene.look(match, self._mirror.palette)
            self._looks[language] = translated(
                self._built.look(look, match, self._mirror.palette) if self._built else look
            )
        return state

    def _sound_match(self) -> Match | None:
        """The game in play, unless its package has been set aside."""
        match = self._mirror.match
        return match if match and match.game.name not in catalogue.SET_ASIDE else None

    def look(self, language: Language) -> Look | None:
        """The art of the last state's game. It stays the same object for as long as the art does."""
        return self._looks.get(language)

    def order(self, message: str, role: Role, language: Language, page: object = None) -> "Future[Reply]":
        """Obey a page's message. The reply comes once the board has answered, and names any error."""
        reply: Future[Reply] = Future()
        reply.set_running_or_notify_cancel()
        order_id = None

        def answer(error: BaseException | None, value: object = None) -> None:
            reply.set_result(reply_to(order_id, error and rights.error_for(role, error), value, language))

        try:
            sent = json.loads(message)
            order_id, stamp = sent["id"], str(sent["stamp"])
            order: Order = sent  # one that does not keep to the contract fails below, as nonsense
            if order["do"] in _PLAYING:
                self.ways.lead(page)
            outcome = self._obey(order, stamp, role, language, page)
            if isinstance(outcome, Future):
                outcome.add_done_callback(
                    lambda done: answer(done.exception(), None if done.exception() else done.result())
                )
            else:
                answer(None, outcome)
        except (PawboardError, UnknownGame) as error:
            answer(error)
        except _NONSENSE:
            answer(PawboardError(msg("that message cannot be understood")))
        return reply

    def _obey(self, order: Order, stamp: str, role: Role, language: Language, page: object) -> object:
        """The reply's value, or a future for it."""
        right, seat = rights.of_an_order(role, order["do"]), rights.seat_of(role)
        if right == rights.FOR_ITS_SEAT:
            return self._mirror.ask(self._from_afar(order, stamp, seat))
        if right == rights.ASKED_OF_THE_TABLE:
            self.requests.add(seat, order, self._stamp_now(stamp), self._mirror.match)
            self._mirror.version += 1
            return None
        if order["do"] == "answer":
            accepted = self.requests.answer(order["number"], bool(order["accepts"]), self._mirror.stamp)
            self._mirror.version += 1
            return accepted and self._mirror.ask(self._talk_for(accepted, self._mirror.stamp))
        if order["do"] == "way" and order["way"] in get_args(Way):
            self.ways.declare(page, order["way"], bool(order["is_chosen"]))
            return None
        if order["do"] == "why":
            return self._why(order, stamp)
        if order["do"] == "calls":
            return self._calls(order, stamp)
        if order["do"] == "roll":
            return _roll(order)
        if order["do"] == "paper":
            return self._paper(order["tags"], language)
        if order["do"] == "placed":
            return scene.placed(orders.checked({tag: value for tag, value in order["tags"].items() if value}))
        if order["do"] == "position":
            return orders.position(order["game"], order["pieces"], order["seat"])
        if order["do"] == "post":
            may_replace = bool(order.get("may_replace"))
            return self._mirror.ask(by_post.receive(order["record"], self._library, self._mirror.match, may_replace))
        if order["do"] in ("touch", "button", "turn") and self._built:
            self._built.obey(order)
            return None
        if order["do"] in ("carry", "tidy"):
            return self._move_by_hand(order, stamp)
        return self._mirror.ask(self._talk_for(order, stamp))

    def _stamp_now(self, stamp: str) -> str:
        if not stamp or stamp != self._mirror.stamp:
            raise PawboardError(MOVED_ON() if self._mirror.has_caught_up else NOT_CONNECTED)
        return stamp

    def _from_afar(self, order: Order, stamp: str, seat: int) -> Talk:
        """The board checks whether it is that seat's turn."""
        with self.hands.from_afar(self._match_at(self._stamp_now(stamp))):
            yield from talks.from_afar(stamp, seat, orders.one_word(order["action"]) if order["do"] == "act" else "")

    def _match_at(self, stamp: str) -> Match:
        if not self._mirror.match or stamp != self._mirror.stamp:
            raise PawboardError(MOVED_ON())
        return self._mirror.match

    def _why(self, order: WhyOrder, stamp: str) -> Why:
        """Why a square may not be pressed after a path."""
        match, path, cell = self._match_at(stamp), tuple(map(_cell, order["path"])), _cell(order["cell"])
        if match.winners is not None:
            return Why(words=msg("the game is over"), cells=[])
        with guard(match.game.name):
            return Why(words=match.view.why_not(path, cell), cells=list(match.view.reasons(path, cell)))

    def _calls(self, order: CallsOrder, stamp: str) -> list[str]:
        """Those before an action."""
        match = self._match_at(stamp)
        end = min(int(order["before"]), len(match.actions))
        return [match.call(at) for at in range(max(0, end - CALLS), end)]

    def _paper(self, tags: Tags, language: Language) -> Paper:
        with speaking(language):
            return scene.paper(
                orders.checked({tag: value for tag, value in tags.items() if value}), self._mirror.palette
            )

    def _move_by_hand(self, order: Order, stamp: str) -> bool:
        match = self._mirror.match
        if not (self._loose and match):
            raise PawboardError(msg("there are no loose pieces; `pawboard play --sensors` has them"))
        if read_stamp(stamp).game != read_stamp(self._mirror.stamp).game:
            raise PawboardError(MOVED_ON())
        if order["do"] == "carry":
            self._loose.carry(int(order["piece"]), int(order["cell"]))
        else:
            self._loose.tidy(match)
        self._mirror.version += 1
        return True

    def _stamp_for(self, order: Order, stamp: str) -> str:
        """The board checks it again, as it may be ahead of the mirror."""
        now = self._mirror.stamp
        if order["do"] in _ABOUT_THE_WHOLE_GAME and now and self._only_computers_acted_since(stamp):
            return "any"  # they may act again before the order arrives
        return self._stamp_now(stamp)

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

    def _forget_declined_files(self, tags: Tags) -> None:
        """A file from the command line is not offered again once a game has been started without it."""
        for option in catalogue.manifest(tags["Game"]).options:
            if not tags.get(option.tag):
                self._from_files = {tag: value for tag, value in self._from_files.items() if tag not in option.tags}

    def _go_on(self, stamp: str, name: str, count: int) -> Talk:
        """An unfinished game goes on from its end as itself. From any other point, another try is practice."""
        stored, entry = self._library.load(name), self._library.entry(name)
        if count < len(stored.actions) or not entry["is_open"]:
            return orders.try_again(stamp, stored.upto(count))
        self._library.take_up(name, entry["game_id"])
        return orders.take_up(stamp, stored, entry["game_id"])

    def _talk_for(self, order: Order, stamp: str) -> Talk:
        if order["do"] == "real":
            return talks.use_real(order["what"], bool(order["on"]))
        stamp = self._stamp_for(order, stamp)
        if order["do"] == "new":
            self._forget_declined_files(catalogue.in_full(order["tags"]))
            return orders.new_game(stamp, order["tags"])
        if order["do"] == "seat":
            return orders.seat(stamp, order["tags"])
        if order["do"] == "continue":
            return self._go_on(stamp, self._library.find(order["game"]), max(0, int(order["count"])))
        if order["do"] == "act":
            return orders.act(stamp, order["action"], None)
        if order["do"] == "pop":
            return talks.pop(stamp)
        if order["do"] == "key" or order["do"] == "resign":
            return command(order["do"], stamp, _cell(order["number"]))
        if order["do"] == "press" and order["press"] in PRESSES:
            return command("press", stamp, order["press"])
        if order["do"] in ("undo", "hint", "draw"):
            return command(order["do"], stamp)
        raise ValueError(order["do"])


def _roll(order: RollOrder) -> list[int]:
    if not (1 <= order["count"] <= 3 and order["faces"] in (2, 6)):
        raise ValueError(order)
    return [1 + lot(order["faces"], os.urandom) for _ in range(order["count"])]


def _cell(number: Any) -> int:
    if not 0 <= int(number) < grid.CELLS:
        raise ValueError(number)
    return int(number)
