"""Seats for far players, through a real proxy."""

import asyncio
import contextlib
import random
import re
import subprocess
from typing import get_args, get_type_hints

import aiohttp
import pytest
from playwright.sync_api import expect

from pages import OFFERS, UNPAINTED, counted, more, staged, start
from pawboard.api.contract import Order
from pawboard.records.library import Library
from pawboard.web.pages import PAGES_A_LINK
from proxy import Proxy, is_listening
from tools import PAWBOARD, awaited, eventually, started

SHUFFLING = {"Game": "checkers", "Draws": "off", "FEN": "B:WK32:BK1"}
SHUFFLE = ("1-5", "32-28", "5-1", "28-32")


class Table:
    """Pawboard behind the proxy. `links` are those that it printed, by their labels."""

    def __init__(self, proxy, *command):
        self.proxy, self._command = proxy, command
        self._start()

    def _start(self):
        where = ("--no-browser", "--public-url", self.proxy.url, "--http-port", str(self.proxy.table_port))
        self._process = subprocess.Popen([*PAWBOARD, *self._command, *where], stdout=subprocess.PIPE, text=True)
        self.links = {}
        while "Seat 6" not in self.links:
            if found := re.match(r"(Pawboard is at|To \w+|Seat \d):? (http\S+)", next(self._process.stdout)):
                self.links[found[1]] = found[2]
        eventually(lambda: is_listening(self.proxy.table_port))

    def restart(self):
        self.close()
        self._start()

    def close(self):
        self._process.kill()
        self._process.communicate()


@pytest.fixture
def behind_a_proxy(posix, tmp_path):
    with contextlib.ExitStack() as stack:

        def opened(*command, delay_s=0):
            proxy = stack.enter_context(contextlib.closing(Proxy(tmp_path, delay_s)))
            return stack.enter_context(contextlib.closing(Table(proxy, *command)))

        yield opened


def visiting(table, visit):
    async def with_a_client():
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=table.proxy.trust)) as client:
            await visit(client)

    awaited(with_a_client())


class Line:
    """Speaks as a page does."""

    def __init__(self, client, link):
        self._client, self._link = client, link
        self.socket = self.state = None

    async def open(self):
        origin = "/".join(self._link.split("/")[:3])
        self.socket, self.state = await self._client.ws_connect(self._link + "live", origin=origin), None
        await self.until(lambda state: state["ready"])
        return self

    async def _hear(self):
        message = await self.socket.receive(30)
        if message.type != aiohttp.WSMsgType.TEXT:
            raise ConnectionError
        self.state = message.json().get("state", self.state)
        return message.json()

    async def until(self, done):
        while not (self.state and done(self.state)):
            await self._hear()

    async def counted(self, count):
        await self.until(lambda state: state["ready"] and state["game"] and state["game"]["count"] == count)

    async def order(self, verb, **details):
        """The error, if any."""
        await self.socket.send_json({"id": 1, "do": verb, "stamp": self.state["stamp"]} | details)
        while "reply" not in (message := await self._hear()):
            pass
        return message["error"]


async def begun(client, table, *labels):
    """A line for each link, with a new game on the table."""
    lines = [await Line(client, table.links[label]).open() for label in ("To play", *labels)]
    assert await lines[0].order("new", tags=SHUFFLING) is None
    for line in lines:
        await line.counted(0)
    return lines


def test_nothing_is_served_without_a_secret_or_to_another_name(behind_a_proxy):
    table = behind_a_proxy("play")

    async def visit(client):
        local, link = f"http://127.0.0.1:{table.proxy.table_port}/", table.links["Seat 1"]
        for base in (local, table.proxy.url):
            for path in ("", "main.js", "live", "games", "words.json"):
                assert (await client.get(base + path)).status == 403
        assert (await client.get(link)).status == 200
        for headers in ({"Origin": "https://elsewhere.example"}, {"Host": "elsewhere.example"}):
            assert (await client.get(link, headers=headers)).status == 403
        lines = [await client.ws_connect(link + "live") for _ in range(PAGES_A_LINK)]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
            await client.ws_connect(link + "live")
        await lines[0].send_str("x" * 70_000)
        assert not [message async for message in lines[0] if "reply" in message.json()] and lines[0].closed

    visiting(table, visit)


def test_every_order_and_route_from_every_kind_of_link(behind_a_proxy):
    table = behind_a_proxy("play")
    verbs = {verb for kind in get_args(Order) for verb in get_args(get_type_hints(kind)["do"])}
    details = {"action": "1-5", "tags": SHUFFLING, "path": [], "cell": 0, "before": 0, "press": "menu", "number": 1}
    details |= {"what": "dice", "on": True, "accepts": True, "withdraw": "play", "count": 1, "faces": 6}
    looking = {"why", "calls"}
    taken_from = {
        "To watch": looking,
        "Seat 2": looking | {"undo", "draw", "new"},  # it is not this seat's turn, and it cannot resign for seat 1
        "Seat 3": looking | {"new"},  # the game has no such seat
        "Seat 1": looking | {"undo", "draw", "new", "resign"},
    }
    reading = ("games", "records", "people", "standings", "games/any/record")

    async def visit(client):
        own, *others = await begun(client, table, *taken_from)
        before = own.state["stamp"]
        for line, (label, expected) in zip(others, taken_from.items(), strict=True):
            tried = verbs - {"act"} if label == "Seat 1" else verbs
            assert {verb for verb in tried if await line.order(verb, **details) is None} == expected, label
            for path in ("games", "merge", "house", "games/any/remove", *reading):
                method = client.get if path in reading and path != "games" else client.post
                answer = await (await method(table.links[label] + path)).text()
                refused = bool(re.search("this link is (for watching|only for playing)", answer))
                assert refused != (label == "To watch" and (method == client.get or path == "house")), (label, path)
        await own.until(lambda state: len(state["requests"]) == 3)
        assert (own.state["stamp"], own.state["real_dice"]) == (before, False)
        assert await others[-1].order("act", action="1-5") is None
        await own.counted(1)

    visiting(table, visit)


def test_the_table_answers_a_request_and_can_withdraw_a_link_for_good(behind_a_proxy):
    table = behind_a_proxy("play")

    async def visit(client):
        own, far = await begun(client, table, "Seat 1")
        assert await far.order("act", action="1-5") is None
        await far.counted(1)
        for accepts in (False, True):
            assert await far.order("undo") is None
            await own.until(lambda state: any(not request["is_declined"] for request in state["requests"]))
            assert own.state["game"]["count"] == 1
            assert await own.order("answer", number=own.state["requests"][0]["number"], accepts=accepts) is None
            for line in (own, far):
                await line.until(lambda state: all(request["is_declined"] for request in state["requests"]))
        await far.counted(0)
        assert await own.order("links", withdraw="seat1") is None
        with pytest.raises(ConnectionError):
            await far.until(lambda state: False)
        before = table.links
        table.restart()
        assert {label for label in before if before[label] != table.links[label]} == {"Seat 1"}
        assert (await client.get(before["Seat 1"])).status == 403

    visiting(table, visit)


@pytest.mark.timeout(900)
@pytest.mark.parametrize("actions", [24, pytest.param(1000, marks=pytest.mark.soak)])
def test_no_action_is_lost_or_doubled_on_a_slow_line_that_drops_with_restarts(behind_a_proxy, actions):
    table, rng = behind_a_proxy("play", delay_s=0.3), random.Random(1)
    mishaps = dict.fromkeys(rng.sample(range(actions), max(4, actions // 20)), table.proxy.line.drop)
    mishaps |= dict.fromkeys(rng.sample(range(actions), max(1, actions // 100)), table.restart)

    async def visit(client):
        _, *seats = await begun(client, table, "Seat 1", "Seat 2")
        for count in range(actions):
            line = seats[count % 2]
            await line.counted(count)
            order = {"action": SHUFFLE[count % 4], "stamp": line.state["stamp"]}
            if count not in mishaps:
                assert await line.order("act", **order) is None
                continue
            await line.socket.send_json({"id": 1, "do": "act"} | order)
            await asyncio.sleep(rng.uniform(0, 0.3))  # it is on its way, or its answer is
            mishaps[count]()
            await asyncio.gather(*(seat.open() for seat in seats))
            assert await line.order("act", **order) in (None, "the game has moved on")
        await seats[0].counted(actions)

    visiting(table, visit)
    eventually(lambda: [len(match.actions) for _, match in Library().games()] == [actions])
    assert next(iter(Library().games()))[1].actions == [*SHUFFLE] * (actions // 4)


def test_a_game_of_catnap_between_a_board_and_two_far_seats_with_a_restart(behind_a_proxy, browser):
    with started(*PAWBOARD, "sim", "--seed", 1) as board, contextlib.ExitStack() as stack:
        table, errors, pages = behind_a_proxy("mirror", "--port", board.address, delay_s=0.02), [], []
        for label, locale in (("Pawboard is at", "en"), ("Seat 2", "es-MX"), ("Seat 3", "de-DE")):
            page = stack.enter_context(
                browser.new_page(locale=locale, ignore_https_errors=True, reduced_motion="reduce")
            )
            page.add_init_script(UNPAINTED)
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(table.links[label])
            pages.append(page)
        own, spanish, german = pages
        start(own, "CATNAP!", Players="3")
        expect(spanish.locator("#whose-link")).to_have_text("Juegas como Mittens. Hay alguien en la mesa.")
        expect(german.locator("#whose-link")).to_have_text("Du spielst Smoky. Am Tisch ist jemand.")
        expect(own.locator("#seats")).to_contain_text("online")

        state = "async () => (await import('./net/told.js')).state"
        titles, waited_for_a_hand, has_restarted = set(), 0, False
        while (now := own.evaluate(state))["stage"] != "over":
            if now["game"] and now["game"]["count"] > 50 and not has_restarted:
                table.restart()
                has_restarted = True
            seats = now["game"]["seats"] if now["game"] else []
            asked = next((page for page, seat in zip(pages, seats, strict=False) if seat["turn"]), own)
            page = own if now["due"] in ("setup", "hand") else asked
            if offers := page.evaluate(OFFERS)["offers"]:
                waited_for_a_hand += now["due"] == "hand"
                titles.add(page.title())
                page.mouse.click(*offers[-1])
            page.wait_for_timeout(30)

        assert has_restarted and waited_for_a_hand > 10 and not errors
        assert {"¡Te toca! Pawboard", "Du bist dran! Pawboard"} <= titles
        ((_, match),) = Library().games()
        for page, words in ((own, "wins!"), (spanish, "Victoria"), (german, "gewinn")):
            counted(page, len(match.actions))
            staged(page, "over")
            expect(page.locator("#prompt")).to_contain_text(words)
        more(own, "#invite")
        expect(own.locator("details[open] input")).to_have_value(table.links["Seat 2"])
        own.locator("details[open]").get_by_role("button", name="Withdraw").click()
        expect(spanish.get_by_text("Este enlace se ha anulado")).to_be_visible()
