"""A simulated string of lights, a page that mirrors its board, and answers about it as a person gives them."""

import asyncio
import contextlib
import threading

from aiohttp.test_utils import TestServer
from playwright.sync_api import expect

from pages import PHONE, UNPAINTED
from pawboard.api.session import Session
from pawboard.boards.connection import Connection
from pawboard.boards.simulator import Simulator
from pawboard.client import talks
from pawboard.records.library import Library
from pawboard.web.gate import Gate
from pawboard.web.server import Server

COLOURS = {"r": "Red", "g": "Green", "b": "Blue"}


class String(Simulator):
    """`places` has the square, or "dome", of each light that can be seen."""

    def __init__(self, folder, order, places):
        super().__init__(folder, [], 1, False)
        self.order, self.places, self.frame = order, places, b""

    def light(self, frame):
        self.frame = bytes(frame)

    def seen(self):
        """The place and the colour of each byte that is lit."""
        lit = [divmod(at, len(self.order)) for at, byte in enumerate(self.frame) if byte]
        return [(self.places[light], self.order[colour]) for light, colour in lit if light in self.places]


@contextlib.contextmanager
def mirrored(browser, board):
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    with board.running() as port, Connection(port.url, Library()) as connection:
        assert connection.wait(30)
        connection.ask(talks.load("any", {"Game": "checkers"}, ["11-15"])).result(30)
        session = Session(connection.mirror, Library(), {}, has_lights=True)
        server = TestServer(Server(connection, session, Library(), Gate(None)).app)
        asyncio.run_coroutine_threadsafe(server.start_server(), loop).result(30)
        page = browser.new_page(**PHONE, reduced_motion="reduce")
        page.add_init_script(UNPAINTED)
        page.goto(str(server.make_url("/")))
        expect(page.locator("#title")).to_have_text("Checkers")
        yield page, connection.mirror
        page.close()
        asyncio.run_coroutine_threadsafe(server.close(), loop).result(30)
    loop.call_soon_threadsafe(loop.stop)


def tap(page, target):
    """Returns once the next question is there."""
    asked = page.query_selector("#map-question")
    target.dispatch_event("click")
    page.wait_for_function("asked => !asked.isConnected", arg=asked)


def right_answer(page, board):
    question, seen, answers = page.inner_text("#map-question"), board.seen(), page.locator("#dialog-body")
    if "Which colour" in question:
        name = COLOURS[seen[0][1]] if seen else "No light is on"
    elif "white now" in question:
        name = "Yes" if seen and seen[0][1] == "w" else "No"
    elif "any light" in question:
        name = "Yes" if seen else "No"
    elif seen and seen[0][0] != "dome":
        return page.locator("#map-squares button").nth(seen[0][0])
    else:
        name = "The dome" if seen else "None"
    return answers.get_by_text(name, exact=True)
