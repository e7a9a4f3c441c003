"""Serves the page's files, and carries a session's messages over HTTP and a WebSocket."""

import asyncio
import contextlib
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path

from aiohttp import web

from pawboard.api import routes
from pawboard.api.archive import Archive
from pawboard.api.rights import HostsOwnError
from pawboard.api.session import Session
from pawboard.boards.connection import Connection
from pawboard.errors import PawboardError
from pawboard.languages import ENGLISH, Language, catalogues
from pawboard.records.library import Library
from pawboard.web.gate import Gate
from pawboard.web.links import Link
from pawboard.web.pages import MESSAGE_LIMIT, Pages
from pawboard.web.refusal import refusal_page

STATIC = Path(__file__).with_name("static")
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FILES = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.suffix in _TYPES}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Server:
    """Where the gate has links, every path begins with a secret."""

    def __init__(self, connection: Connection, session: Session, library: Library, gate: Gate) -> None:
        self._connection = connection
        self._gate = gate
        self._pages = Pages(connection, session, library, gate.links)
        self._archive = Archive(library)
        self._archive_lock = threading.Lock()
        self._languages = catalogues.installed()
        self.app = web.Application(middlewares=[self._guard], client_max_size=MESSAGE_LIMIT)
        folders = [gate.public.path, "/"] if gate.public else ["/"]  # a proxy may pass its own folder on, or not
        for folder in dict.fromkeys(folders):
            self._add_routes(folder + "{secret}/" if gate.links else folder)
            if gate.links:
                self.app.router.add_get(folder + "{secret}", self._add_the_last_slash)
        self.app.cleanup_ctx.append(self._running)
        self.app.on_shutdown.append(lambda _: self._pages.close())

    def _add_routes(self, root: str) -> None:
        self.app.add_routes(
            [
                web.get(root, self._file),
                web.get(root + "live", self._live),
                web.get(root + "words.json", self._words),
                web.get(root + "{path:games|games/.+|boards|boards/.+|records|people|standings|fair}", self._request),
                web.post(root + "{path:games/.+|boards/.+|[^/]+}", self._request),
                web.get(root + "{file:.+}", self._file),
            ]
        )

    async def _running(self, _: web.Application) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()

        def wake() -> None:
            with contextlib.suppress(RuntimeError):  # the loop has just closed
                loop.call_soon_threadsafe(self._pages.changed)

        self._connection.on_change = wake
        watching = asyncio.create_task(self._pages.watch_links())
        yield
        watching.cancel()

    def _language(self, request: web.Request) -> Language:
        return self._languages.get(request.query.get("language", ""), ENGLISH)

    def _link(self, request: web.Request) -> Link:
        link = self._gate.link(request)
        if not link:
            page = refusal_page(self._languages, request.headers.get("Accept-Language", ""))
            raise web.HTTPForbidden(text=page, content_type="text/html", headers=_HEADERS)
        return link

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._gate.names_us(request):
            raise web.HTTPForbidden(text="Pawboard answers only its own page.")
        link = self._link(request)
        try:
            response = await handler(request)
        except PawboardError as error:
            response = self._error(request, link, error)
        except OSError as error:
            response = self._error(request, link, HostsOwnError(f"{error.filename or 'a file'}: {error.strerror}"))
        if not response.prepared:
            response.headers.update(_HEADERS)
        return response

    def _error(self, request: web.Request, link: Link, error: PawboardError) -> web.Response:
        body = routes.error_of(error, self._pages.role_of(link), self._language(request))
        return web.json_response(body, status=400)

    async def _add_the_last_slash(self, request: web.Request) -> web.Response:
        """Messengers often leave it off a link."""
        return web.Response(status=307, headers={"Location": f"./{self._link(request).secret}/"})

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        return await self._pages.serve(request, self._link(request), self._language(request))

    async def _file(self, request: web.Request) -> web.Response:
        wanted = request.match_info.get("file", "index.html")
        if wanted not in _FILES:
            raise web.HTTPNotFound
        path = _FILES[wanted]
        return web.Response(body=path.read_bytes(), content_type=_TYPES[path.suffix], charset="utf-8")

    async def _words(self, _: web.Request) -> web.Response:
        response = web.json_response(text=catalogues.as_json(self._languages))
        response.enable_compression()
        return response

    async def _request(self, request: web.Request) -> web.Response:
        """The archive reads files, so it works in a thread, and the table goes on meanwhile."""
        path, body = request.match_info["path"], None
        role, mirror = self._pages.role_of(self._link(request)), self._connection.mirror
        if request.method == "POST":
            routes.check(self._archive, role, "POST", path, request.content_length or 0)
            body = await request.clone(client_max_size=routes.IMPORT_LIMIT).read()
        asked = routes.Request(path, request.query, body, role, mirror.palette, self._language(request), mirror.match)
        answer = await asyncio.to_thread(routes.answer, self._archive, asked, self._archive_lock)
        if answer is None:
            raise web.HTTPNotFound
        return web.Response(text=answer) if isinstance(answer, str) else web.json_response(answer)
