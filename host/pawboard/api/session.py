"""
The live table for any number of pages, as plain data: what each is sent, and the replies to its orders. Whoever
carries the messages also feeds the mirror, and lets only one call in at a time.
"""

import contextlib
import json
from collections.abc import Generator, Sequence
from concurrent.futures import Future
from typing import Any

from trycast import isassignable

from pawboard.api import rights, scene
from pawboard.api.contract import Envelope, Hello, Look, Order, Reply, Role, State
from pawboard.api.desk import Arrival, Desk
from pawboard.api.hands import Hands
from pawboard.api.live import Live
from pawboard.api.orders import ORDERS, Handler, handler_for
from pawboard.api.seat_requests import SeatRequests
from pawboard.api.simulation import Simulation
from pawboard.api.ways import Ways
from pawboard.art.dice import die
from pawboard.client import playing
from pawboard.client.mirror import Mirror
from pawboard.errors import PawboardError
from pawboard.guard import faults, guard
from pawboard.languages import Language, speaking, translated
from pawboard.records.library import Library
from pawboard.records.match import Match
from pawdevice.link.verbs import MOVED_ON
from pawdevice.ui.tones import TUNES
from pawrules import UnknownGame, catalogue
from pawrules.words import id_of, joined, msg, reason_of


def _read(message: str) -> Any:
    """A message's JSON, or None if it has none."""
    try:
        return json.loads(message)
    except (ValueError, RecursionError):
        return None


class Session:
    """
    Answers the pages, each in its own language. `from_files` are the command line's tags for new games.
    A board that `has_lights` is a real one, whose lights can be mapped.
    """

    def __init__(
        self,
        mirror: Mirror,
        library: Library,
        from_files: dict[str, str],
        simulations: Sequence[Simulation] = (),
        has_lights: bool = False,
    ) -> None:
        self.hands = Hands(mirror, library.folder / ".hands.json")
        self.ways = Ways(mirror)
        self.requests = SeatRequests()
        self._mirror = mirror
        self._has_lights = has_lights
        self._simulations = simulations
        self._desk = Desk(mirror, library, dict(from_files), self.hands, self.ways, self.requests, simulations)
        self._rules = dict(ORDERS)
        self._live = Live(mirror, self.hands)
        self._show: tuple[object, scene.PublicShow] | None = None  # with what it was made for
        self._looks: dict[Language, Look] = {}

    def hello(self, role: Role, language: Language, page_for_links: str = "./") -> Hello:
        given = self._desk.from_files
        files = {
            name: {tag: given[tag] for tag in option.tags if tag in given}
            for name, option in playing.file_options().items()
        }
        with speaking(language):
            hello = Hello(
                role=role,
                seat=rights.seat_of(role),
                games=scene.games(),
                files=files,
                tunes={name: list(notes) for name, notes in TUNES.items()},
                sensors=False,
                has_lights=self._has_lights,
                build=None,
                motions=scene.motions(),
                palettes=scene.palettes(),
                die_faces=[die(pips) for pips in range(1, 7)],
                page_for_links=page_for_links,
            )
            for simulation in self._simulations:
                hello = simulation.hello(hello)
            return translated(rights.hello_for(role, hello))

    def state(self, language: Language, trouble: str = "", role: Role = rights.PLAY) -> State:
        """The table as it stands, and as this role may see it. `trouble` keeps the board from being followed."""
        self.ways.tell_the_board()
        with speaking(language):
            state = self._untranslated_state(language, trouble)
            state["requests"] = self.requests.listed(self._mirror.stamp)
            for simulation in self._simulations:
                state = simulation.state(state)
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
        state, look, palette = self._live.state(match, trouble), self._looks.get(language), self._mirror.palette
        for simulation in self._simulations:
            state["game"] = state["game"] and simulation.game(state["game"], match)
        if not look or look["key"] != scene.look_key(match, palette):
            look = scene.look(match, palette, self._desk.boards.photo_for(match.tags))
            for simulation in self._simulations:
                look = simulation.look(look, match, palette)
            self._looks[language] = translated(look)
        return state

    def _sound_match(self) -> Match | None:
        """The game in play, unless its package has been set aside."""
        match = self._mirror.match
        return match if match and match.game.name not in catalogue.SET_ASIDE else None

    def look(self, language: Language) -> Look | None:
        """The art of the last state's game. It stays the same object for as long as the art does."""
        return self._looks.get(language)

    def take_over(self, verb: str, handler: Handler) -> None:
        """The carrier obeys one kind of the table's orders itself."""
        self._rules[verb] = self._rules[verb]._replace(of_the_table=handler)

    def order(self, message: str, role: Role, language: Language, page: object = None) -> "Future[Reply]":
        """Obey a page's message. The reply comes once the board has answered, and names any refusal."""
        reply: Future[Reply] = Future()
        reply.set_running_or_notify_cancel()
        sent = _read(message)
        order_id, stamp = (sent["id"], sent["stamp"]) if isassignable(sent, Envelope) else (None, "")

        def answer(error: BaseException | None, value: object = None) -> None:
            why = reason_of(rights.error_for(role, error)) if error else None
            is_stale = id_of(why or "") == MOVED_ON.id
            with speaking(language):
                reply.set_result(translated(Reply(reply=order_id, error=why, is_stale=is_stale, value=value)))

        try:
            if order_id is None or not isassignable(sent, Order):
                raise PawboardError(msg("that message cannot be understood"))
            outcome = self._obey(sent, Arrival(self._desk, stamp, role, language, page))
        except (PawboardError, UnknownGame) as error:
            answer(error)
            return reply
        if isinstance(outcome, Future):
            outcome.add_done_callback(
                lambda done: answer(done.exception(), None if done.exception() else done.result())
            )
        else:
            answer(None, outcome)
        return reply

    def _obey(self, order: Order, sent: Arrival) -> object:
        """Returns the reply's value, or a future for it."""
        rule = self._rules[order["do"]]
        handler = handler_for(rule, sent.role)
        if rule.leads:
            self.ways.lead(sent.page)
        outcome = handler(order, sent)
        return self._mirror.ask(outcome) if isinstance(outcome, Generator) else outcome
