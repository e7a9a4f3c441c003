"""Who may see and do what, and several pages at once."""

import asyncio
import contextlib
import json
import socket

import aiohttp
import pytest
from aiohttp.test_utils import TestServer

from pawboard.api.session import Session
from pawboard.boards.connection import Connection
from pawboard.boards.simulator import Simulator
from pawboard.records.library import Library
from pawboard.web import launch
from pawboard.web.gate import Gate
from pawboard.web.links import Links
from pawboard.web.server import Server
from tools import PAWBOARD, awaited, started

SECRETS = {"watch": "w-secret-of-16-letters", "play": "p-secret-of-16-letters"}


@pytest.fixture
def serving(tmp_path):
    """Runs a coroutine with a client and the server's address."""

    async def serve(connection, secrets, visit):
        session, links = Session(connection.mirror, Library(), {}), None
        if secrets:
            (tmp_path / "links.json").write_text(json.dumps({"secrets": secrets, "used": []}))
            links = Links(tmp_path / "links.json", "http://127.0.0.1/")
        async with (
            TestServer(Server(connection, session, Library(), Gate(links)).app) as server,
            aiohttp.ClientSession() as client,
        ):
            await asyncio.wait_for(visit(client, str(server.make_url("/"))), 90)

    with Simulator(tmp_path, [], 1, False).running() as port, Connection(port.url, Library()) as connection:
        assert connection.wait(30)
        yield lambda visit, secrets=None: awaited(serve(connection, secrets or {}, visit))


class Page:
    def __init__(self, line):
        self.line, self.state = line, None

    async def until(self, done):
        while not (self.state and done(self.state)):
            self.state = (await self.line.receive_json()).get("state", self.state)

    async def order(self, verb, **details):
        """The error, if any."""
        await self.until(lambda state: state["ready"])
        await self.line.send_json({"id": 1, "do": verb, "stamp": self.state["stamp"]} | details)
        while "reply" not in (message := await self.line.receive_json()):
            self.state = message.get("state", self.state)
        return message["error"]

    async def play(self, verb, count, **details):
        assert await self.order(verb, **details) is None
        await self.until(lambda state: state["game"] and state["game"]["count"] == count)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:1"}, 200),
        ({"Host": "elsewhere.example"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(serving, headers, status):
    async def visit(client, url):
        assert (await client.get(url, headers=headers)).status == status
        with pytest.raises(aiohttp.WSServerHandshakeError) if status == 403 else contextlib.nullcontext():
            await (await client.ws_connect(url + "live", headers=headers)).close()

    serving(visit)


def test_without_lan_it_listens_on_loopback_alone():
    with started(*PAWBOARD, "play", "--no-browser", "--http-port", 0) as play, socket.socket() as probe:
        assert probe.connect_ex(("127.0.0.2", int(play.address.split(":")[2].strip("/")))) != 0


def test_with_secrets_nothing_is_served_without_one_and_watchers_cannot_play(serving):
    async def visit(client, url):
        for path in ("", "main.js", "live", "games", "wrong/", "wrong/games", "wrong/live", "p-secret/", "%F0/"):
            assert (await client.get(url + path)).status == 403
        assert (await client.get(url + SECRETS["watch"] + "/main.js")).status == 200
        assert (await client.get(url + SECRETS["watch"] + "/..%2Fserver.py")).status == 404
        watcher, player = [Page(await client.ws_connect(f"{url}{SECRETS[role]}/live")) for role in SECRETS]
        assert await watcher.order("new", tags={"Game": "checkers"}) == "this link is for watching"
        await player.play("new", 0, tags={"Game": "checkers"})
        await watcher.until(lambda state: state["game"])

    serving(visit, SECRETS)


def test_lan_prints_a_link_and_a_qr_code_for_each_role(monkeypatch, capsys):
    monkeypatch.setattr(launch, "lan_address", lambda: "127.0.0.9")
    links = launch._links(True, None, 8765)
    for name, secret in SECRETS.items():
        links[name].secret = secret
    launch._invite(links)
    said = capsys.readouterr().out
    assert (
        "To watch: http://127.0.0.9:8765/w-secret-of-16-letters/" in said
        and "To play: http://127.0.0.9:8765/p-secret-of-16-letters/" in said
    )
    assert said.count("█") > 200 and f"Seat 6: http://127.0.0.9:8765/{links['seat6'].secret}/" in said


def test_pages_stay_in_step_a_stale_click_is_refused_and_a_slow_page_holds_nobody_up(serving):
    async def visit(client, url):
        first, second, slow = [Page(await client.ws_connect(url + "live")) for _ in range(3)]
        slow.line._conn.transport.pause_reading()
        await first.play("new", 0, tags={"Game": "checkers", "Draws": "off", "FEN": "B:WK32:BK1"})
        await second.until(lambda state: state["game"])
        stamp = second.state["stamp"]
        for count, move in enumerate(["1-5", "32-28", "5-1", "28-32"] * 100, 1):
            await first.play("act", count, action=move)
        assert await second.order("act", action="1-6", stamp=stamp) == "the game has moved on"
        slow.line._conn.transport.resume_reading()
        for page in (second, slow):
            await page.until(lambda state: state["stamp"] == first.state["stamp"])

    serving(visit)


def test_bad_messages_get_a_reason_and_the_page_goes_on(serving):
    async def visit(client, url):
        page = Page(await client.ws_connect(url + "live"))
        for tags, why in (
            ({"Game": "go"}, "not one of"),
            ({"Game": "checkers", "Name1": "x" * 21}, "at most 20 letters"),
            ({"Game": "checkers", "Name1": "a\x03"}, "control character"),
            ({"Game": "checkers", "FEN": "B:W1:B1"}, "named twice"),
            ({"Game": "checkers", "Computer1": "god"}, "a computer is one of"),
            ([1], "cannot be understood"),
        ):
            assert why in await page.order("new", tags=tags)
        await page.line.send_str("[" * 5000)
        while "reply" not in (message := await page.line.receive_json()):
            pass
        assert "cannot be understood" in message["error"]
        await page.play("new", 0, tags={"Game": "checkers"})
        refused = await client.post(url + "house?name=mine.txt", data=b"penny = x")
        assert "mine.txt, line 1" in json.loads(await refused.text())["error"]

    serving(visit)
