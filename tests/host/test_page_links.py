"""Links that carry a game, on a page that is served with secrets."""

import asyncio
import threading

import pytest
from aiohttp.test_utils import TestServer
from playwright.sync_api import expect

from pages import more
from pawboard import Match
from pawboard.api.session import Session
from pawboard.boards.connection import Connection
from pawboard.boards.simulator import Simulator
from pawboard.client import talks
from pawboard.records.library import Library
from pawboard.web.gate import Gate
from pawboard.web.links import Links
from pawboard.web.server import Server


@pytest.fixture
def links(tmp_path):
    return Links(tmp_path / "links.json", "")


@pytest.fixture
def address(tmp_path, links):
    """A table with a game of CATNAP, and one past game of checkers."""
    Library().add(Match({"Game": "checkers", "Name1": "Zoë"}, ["11-15", "22-18"]))
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    with Simulator(tmp_path, [], 1, False).running() as port, Connection(port.url, Library()) as connection:
        assert connection.wait(30)
        connection.ask(talks.load("any", {"Game": "catnap", "Players": "2"}, [])).result(30)
        session = Session(connection.mirror, Library(), {})
        server = TestServer(Server(connection, session, Library(), Gate(links)).app)
        asyncio.run_coroutine_threadsafe(server.start_server(), loop).result(30)
        yield str(server.make_url("/"))
        asyncio.run_coroutine_threadsafe(server.close(), loop).result(30)
    loop.call_soon_threadsafe(loop.stop)


ASK_FOR_MORE = """async () => {
  const asked = ["games", "records", "games/" + STORED + "/record"].map((path) => fetch(path));
  asked.push(fetch("games", { method: "POST", body: "9-13 *" }));
  const { order } = await import("./net/link.js");
  const told = await import("./net/told.js");
  const refusal = await order({ do: "new", tags: { Game: "popper" } }, "any").catch((error) => error.message);
  return [(await Promise.all(asked)).map((answer) => answer.status), refusal, told.state];
}"""


@pytest.mark.parametrize("role", ["play", "watch"])
def test_a_link_opens_its_game_and_carries_no_rights(browser, address, links, role):
    secrets = {link.name: link.secret for link in links}
    (stored,) = Library().ids()
    with browser.new_page() as page, browser.new_page() as guest:
        page.goto(f"{address}{secrets[role]}/")
        more(page, "#library")
        page.click(".past")
        expect(page.locator("#prompt")).to_contain_text("Action 2 of 2")
        page.click("#help")
        expect(page.locator("#dialog-title")).to_have_text("How to play Checkers")
        page.click("#close")
        page.click("#share")
        link = page.get_by_label("The link").input_value()
        assert secrets["play"] not in link and secrets["watch"] not in link

        guest.goto(link)
        expect(guest.locator("#prompt")).to_contain_text("Action 2 of 2")
        guest.click("#step-back")
        expect(guest.locator("#note")).to_contain_text("Zoë moves")
        answers = guest.evaluate(ASK_FOR_MORE.replace("STORED", repr(stored)))
        assert answers == [[400] * 4, "this link shows only its own game", None]

        page.goto(f"{address}{secrets['watch']}/#record=9-13%20*")
        expect(page.locator("#prompt")).to_contain_text("Action 1 of 1")
    assert Library().ids() == [stored]
