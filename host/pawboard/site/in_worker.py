"""What worker.js calls. It does for a page what the web server does, with messages in place of sockets."""

import json
import time
from concurrent.futures import Future
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote

from pawboard.advice import for_the_site
from pawboard.api import routes
from pawboard.api.archive import Archive
from pawboard.api.contract import BoardJob, Look, News, Reply
from pawboard.api.desk import Arrival
from pawboard.api.rights import PLAY
from pawboard.api.session import Session
from pawboard.client.mirror import Mirror
from pawboard.errors import PawboardError
from pawboard.languages import ENGLISH, catalogues
from pawboard.packages import try_added_games
from pawboard.records.library import Library
from pawboard.site.pretend_board import PretendBoard
from pawboard.site.real_board import JOBS, RealBoard
from pawrules.words import joined, msg, reason_of

_WHAT_TO_DO = msg("Past games, Download all saves them as a file.")
_STORAGE_FAULTS = {
    "forbidden": msg("This browser forbids storage, so games last only while this tab is open."),
    "full": msg("This browser's storage is full, so the latest moves are not kept yet."),
    "failed": msg("This browser's storage has failed, so the latest moves are not kept yet."),
}


class InWorker:
    """`home` has the pretend board's folder and the library. `storage_fault` is "", or a key of _STORAGE_FAULTS."""

    def __init__(self, home: str, firmware: str, words: str, language: str) -> None:
        try_added_games()
        self.storage_fault = ""
        self._language = catalogues.from_json(words).get(language, ENGLISH)
        self.is_busy = False
        self._real: RealBoard | None = None
        self._firmware = firmware
        self._library = Library(Path(home) / "games")
        self._archive = Archive(self._library)
        self._pretend = PretendBoard(f"{home}/play")
        self._pretend_mirror = Mirror(self._library)
        self._for_page: list[News | Reply] = []
        self._follow(self._pretend_mirror)

    def _follow(self, mirror: Mirror) -> None:
        self._mirror, self._session = mirror, Session(mirror, self._library, {}, has_lights=bool(self._real))
        for verb in JOBS if self._real else ():
            self._session.take_over(verb, self._begin_job)
        self._told: tuple[int, str] | None = None
        self._look_told: Look | None = None
        self._hands_saves = 0
        self._for_page.append({"hello": self._session.hello(PLAY, self._language)})

    def use_real_board(self, wanted: bool) -> None:
        self._mirror.reset()
        self._real = RealBoard(self._library, self._firmware) if wanted else None
        self._follow(self._real.mirror if self._real else self._pretend_mirror)

    def plug(self, is_plugged: bool) -> None:
        if self._real:
            self._real.plug(is_plugged)

    def feed(self, data: bytes) -> None:
        """From the serial port."""
        if self._real:
            self._real.feed(data)

    def step(self) -> bytes:
        """Returns what to write to the serial port."""
        now = time.monotonic()
        if self._real:
            self.is_busy = False
            return self._real.poll(now)
        said, has_more_to_do = self._pretend.exchange(self._mirror.poll(now))
        self._mirror.feed(said)
        self.is_busy = has_more_to_do or bool(said)  # the mirror may have an answer to that
        return b""

    def has_saved(self) -> bool:
        """Whether the pretend board has, since this was last asked."""
        changed, self._pretend.files.changed = self._pretend.files.changed, False
        return changed

    def hands_have_saved(self) -> bool:
        """Whether the position of the real pieces has been saved among the games, since this was last asked."""
        before, self._hands_saves = self._hands_saves, self._session.hands.saves
        return before != self._hands_saves

    def stamp(self) -> str:
        """The library has changed if this has."""
        keeper, match = self._mirror.keeper, self._mirror.match
        return repr((self._mirror.stamp, match and match.tags, keeper and keeper.has_more_to_collect()))

    def news(self) -> list[str]:
        """Messages for the page, as the server's WebSocket has them."""
        trouble = for_the_site(self._real.trouble() if self._real else self._mirror.trouble)
        if self.storage_fault:
            trouble = joined([_STORAGE_FAULTS[self.storage_fault], _WHAT_TO_DO])
        if self._told != (self._mirror.version, trouble):
            self._told = self._mirror.version, trouble
            state, look = self._session.state(self._language, trouble), self._session.look(self._language)
            self._for_page.append(News(state=state) if look is self._look_told else News(state=state, look=look))
            self._look_told = look
        messages, self._for_page = self._for_page, []
        return [json.dumps(message) for message in messages]

    def order(self, message: str) -> None:
        obeyed = self._session.order(message, PLAY, self._language)
        obeyed.add_done_callback(lambda reply: self._for_page.append(reply.result()))

    def _begin_job(self, order: BoardJob, sent: Arrival) -> "Future[Any]":
        """A job at the Pico's prompt. Its advice is put as it holds on the site."""
        assert self._real
        advised: Future[Any] = Future()

        def finished(job: "Future[Any]") -> None:
            if error := job.exception():
                advised.set_exception(PawboardError(for_the_site(reason_of(error))))
            else:
                advised.set_result(for_the_site(job.result()))

        self._real.begin(order).add_done_callback(finished)
        return advised

    def request(self, address: str, body: bytes | None) -> tuple[int, str]:
        """A status and a body, as over HTTP."""
        path, _, query = address.partition("?")
        request = routes.Request(
            unquote(path), dict(parse_qsl(query)), body, PLAY, self._mirror.palette, self._language
        )
        try:
            answer = routes.answer(self._archive, request)
        except PawboardError as error:
            return 400, json.dumps(routes.error_of(error, PLAY, self._language))
        return 404 if answer is None else 200, answer if isinstance(answer, str) else json.dumps(answer)
