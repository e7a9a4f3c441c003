"""The pages that are open: each has its own sender, which skips to the newest state, so a slow one holds nobody up."""

import asyncio
import contextlib
import time
from dataclasses import dataclass, field

import segno
from aiohttp import WSMsgType, web

from pawboard.api import rights
from pawboard.api.contract import Invitation, LinksOrder, Look, News, Reply, Role, State
from pawboard.api.desk import Arrival
from pawboard.api.rights import GUEST, PLAY, WATCH
from pawboard.api.session import Session
from pawboard.boards.connection import Connection
from pawboard.errors import PawboardError
from pawboard.languages import Language
from pawboard.records.library import Library
from pawboard.web.links import WATCHERS_GUEST, Link, Links
from pawboard.web.seating import Seating
from pawrules.words import msg

MESSAGE_LIMIT = 64 * 1024
PAGES_A_LINK = 20
ORDERS_A_SECOND = 50  # on one link, after a first rush. Further ones wait their turn
_RUSH_S = 4
_LINKS_CHECKED_S = 0.5  # how soon a link that another Pawboard has withdrawn is noticed


@dataclass(eq=False)
class _Page:
    socket: web.WebSocketResponse
    link: Link
    language: Language
    stale: asyncio.Event = field(default_factory=asyncio.Event)


class Pages:
    def __init__(self, connection: Connection, session: Session, library: Library, links: Links | None) -> None:
        self._connection = connection
        self._session = session
        self._library = library
        self._links = links
        self._open: set[_Page] = set()
        self._roles: dict[str, Role] = {"": PLAY}  # by secret
        self._news: dict[tuple[Language, Role], tuple[State, Look | None]] = {}  # until the table changes
        self._busy_until: dict[str, float] = {}  # by link
        if links:
            session.take_over("links", self._about_links)

    def changed(self) -> None:
        self._follow_links()
        self._news = {}
        for page in self._open:
            page.stale.set()

    def role_of(self, link: Link) -> Role:
        """What a link may do at this moment."""
        if self._follow_links():
            self.changed()
        return self._roles.get(link.secret, GUEST)

    async def watch_links(self) -> None:
        while self._links:
            await asyncio.sleep(_LINKS_CHECKED_S)
            if self._follow_links():
                self.changed()

    async def close(self) -> None:
        await asyncio.gather(*(page.socket.close() for page in self._open if page.socket.prepared))

    def _seating(self, links: Links) -> Seating:
        with self._connection.lock:
            return Seating(links, self._connection.mirror.match, self._library.folder)

    def _follow_links(self) -> bool:
        """A link that has lost its seat loses its request, and a withdrawn one its pages. True if any has changed."""
        if not self._links:
            return False
        self._links.refresh()
        seating, before = self._seating(self._links), self._roles
        for link in self._links:
            if link.is_used:
                seating.claim(link)
        is_between_games = self._connection.mirror.match is None  # then nobody has lost a seat yet
        self._roles = {link.secret: seating.role_of(link) for link in [*self._links, self._links[WATCHERS_GUEST]]}
        if is_between_games:
            self._roles |= {secret: role for secret, role in before.items() if secret in self._roles}
        for secret, role in before.items():
            if self._roles.get(secret) != role:
                with self._connection.lock:
                    self._session.requests.drop(rights.seat_of(role))
        for page in self._open:
            if page.link.secret not in self._roles and page.socket.prepared and not page.socket.closed:
                asyncio.ensure_future(page.socket.close())
        return before != self._roles

    def _latest(self, language: Language, role: Role) -> tuple[State, Look | None]:
        if (language, role) not in self._news:
            with self._connection.lock:
                self._session.ways.onlookers = sum(page.link.name != PLAY for page in self._open)
                state = self._session.state(language, self._connection.trouble(), role)
            here = {self._roles.get(page.link.secret, GUEST) for page in self._open}
            used = {self._roles.get(link.secret, GUEST) for link in self._links or () if link.is_used}
            state["here"], state["away"] = sorted(here), sorted(used - here)
            self._news[language, role] = state, self._session.look(language)
        return self._news[language, role]

    def _page_for_links(self, role: Role) -> str:
        if not self._links:
            return "./"
        return f"../{self._links[GUEST if role == PLAY else WATCHERS_GUEST].secret}/" if role in (PLAY, WATCH) else "./"

    async def _send(self, page: _Page) -> None:
        """A state that says nothing new is not sent, so that its timing gives nothing away."""
        greeted_as = state_sent = look_sent = None
        with contextlib.suppress(ConnectionError):
            while role := self._roles.get(page.link.secret):
                page.stale.clear()
                if greeted_as != (role, self._page_for_links(role)):
                    greeted_as = role, self._page_for_links(role)
                    await page.socket.send_json(News(hello=self._session.hello(role, page.language, greeted_as[1])))
                    continue
                state, look = self._latest(page.language, role) if role != GUEST else (None, None)
                if state and (state != state_sent or look is not look_sent):
                    news = News(state=state) if look is look_sent else News(state=state, look=look)
                    await page.socket.send_json(news)
                    state_sent, look_sent = state, look
                await page.stale.wait()

    async def serve(self, request: web.Request, link: Link, language: Language) -> web.WebSocketResponse:
        if sum(page.link.secret == link.secret for page in self._open) >= PAGES_A_LINK:
            raise web.HTTPTooManyRequests(text=f"One link can be open in {PAGES_A_LINK} pages at most.")
        if self._links:
            self._links.note(link, is_used=True)
        page = _Page(web.WebSocketResponse(heartbeat=20, max_msg_size=MESSAGE_LIMIT, timeout=1), link, language)
        self._open.add(page)
        sender = None
        try:
            await page.socket.prepare(request)
            self.changed()
            sender = asyncio.create_task(self._send(page))
            await self._listen(page)
        except ConnectionError:
            pass
        finally:
            if sender:
                sender.cancel()
            self._open.remove(page)
            with self._connection.lock:
                self._session.ways.leave(page)
            self.changed()
        return page.socket

    async def _listen(self, page: _Page) -> None:
        async for message in page.socket:
            await self._wait_its_turn(page.link)
            if message.type == WSMsgType.TEXT and not page.socket.closed:
                await page.socket.send_json(await self._reply_to(page, message.data))

    async def _wait_its_turn(self, link: Link) -> None:
        if link.name != PLAY:
            now = time.monotonic()
            self._busy_until[link.name] = max(self._busy_until.get(link.name, now), now) + 1 / ORDERS_A_SECOND
            await asyncio.sleep(max(0, self._busy_until[link.name] - now - _RUSH_S))

    async def _reply_to(self, page: _Page, message: str) -> Reply:
        with self._connection.lock:
            reply = self._session.order(message, self.role_of(page.link), page.language, page)
        return await asyncio.shield(asyncio.wrap_future(reply))

    def _about_links(self, order: LinksOrder, sent: Arrival) -> list[Invitation]:
        links, page = self._links, sent.page
        assert links and isinstance(page, _Page)
        try:
            if order.get("withdraw") in [link.name for link in links]:
                links.withdraw(order["withdraw"])
                page.link = links[PLAY]  # the page that withdraws the table's link gets the new one
            elif "withdraw" in order:
                raise PawboardError(msg("there is no such link"))
            return self._invitations(links)
        finally:
            self.changed()

    def _invitations(self, links: Links) -> list[Invitation]:
        seating, found = self._seating(links), []
        for link in [*seating.to_send(), links[WATCH], links[GUEST], links[PLAY]]:
            address, role = links.address(link.name), seating.role_of(link)
            found.append(Invitation(name=link.name, role=role, owner=link.owner, link=address, code=_qr_code(address)))
        return found


def _qr_code(link: str) -> str:
    return segno.make(link, error="l").svg_inline(omitsize=True, light="#fff", border=4, svgclass=None, lineclass=None)
