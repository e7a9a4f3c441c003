"""A link gives only what it says, and plays only for its own person."""

import asyncio
import contextlib
import json
import os
import random

import aiohttp
import pytest
from aiohttp.test_utils import TestServer
from test_far import Line
from test_hands import Table

from pawboard import Match, write_record
from pawboard.api.session import Session
from pawboard.boards.connection import Connection
from pawboard.boards.simulator import Simulator
from pawboard.languages import ENGLISH
from pawboard.records.library import Library
from pawboard.web.gate import Gate
from pawboard.web.links import Links
from pawboard.web.server import Server
from pawrules import catalogue
from tools import awaited, disk_full, random_match

NAMED = {"Game": "checkers", "Name1": "Ann", "Name2": "Bo"}


@pytest.mark.parametrize("tags", [{"Game": "chess"}, {"Game": "popper"}, {"Game": "catnap", "Players": "3"}], ids=str)
def test_a_hint_and_a_coach_change_nothing_that_another_link_is_sent(tmp_path, tags):
    table, rng, advised = Table(tmp_path), random.Random(1), 0
    table.order(do="new", tags=tags | {"Coach1": "on", "Coach2": "on"})
    while advised < 4:
        if table.next_wait()["due"] == "choose":
            seat = table.board.match.view.asked_seat()
            others = ["watch", "unseated", *(f"seat{other}" for other in (1, 2, 3) if other != seat)]
            before = [table.session.state(ENGLISH, role=role) for role in others]
            table.order(do="hint")
            table.board.until(lambda: table.state()["game"]["hint"])
            assert table.session.state(ENGLISH, role=f"seat{seat}")["note"].startswith("Hint")
            if table.board.table.coach:
                table.board.until(lambda: table.board.table.coach.grades)
                table.board.table._doubt(table.board.table.coach, table.board.match.game.legal()[0])
            table.board.run(200)
            assert [table.session.state(ENGLISH, role=role) for role in others] == before
            advised += 1
            table.order(do="act", action=rng.choice(table.board.match.game.legal()))
        else:
            table.order(do="pop")


def test_the_table_is_told_all_the_terms_of_a_new_game(tmp_path):
    table = Table(tmp_path)
    table.order(do="new", tags=NAMED)
    terms = {"FEN": "B:W18:B1,2", "Coach2": "on", "HeadStart": "0 2", "MustJump": "off", "Computer1": "easy"}
    assert not table.order(role="seat2", do="new", tags=NAMED | terms)
    words = table.state()["requests"][0]["words"]
    assert all(term in words for term in ("B:W18:B1,2", "Bo, with a coach", "A head start for Bo", "off", "computer"))


def test_with_real_dice_a_far_seats_pop_is_rolled_by_the_board(tmp_path):
    table = Table(tmp_path)
    table.order(do="new", tags={"Game": "popper"})
    table.order(do="real", what="dice", on=True)
    assert table.next_wait()["due"] == "dice"
    assert table.order(role="seat1", do="act", action="GGG") and table.order(role="seat2", do="pop")
    assert not table.order(role="seat1", do="pop") and len(table.board.match.actions) == 1


class Served:
    """A Pawboard with links. Several may share one data folder."""

    def __init__(self, client, server, links):
        self.client, self.links, self._root = client, links, str(server.make_url("/"))

    def address(self, name):
        return f"{self._root}{self.links[name].secret}/"

    async def line(self, name):
        return await Line(self.client, self.address(name)).open()

    async def text(self, name, path, data=None):
        return await (await self.client.request("POST" if data else "GET", self.address(name) + path, data=data)).text()


@pytest.fixture
def serving(tmp_path, home):
    async def serve(visit, count):
        async with aiohttp.ClientSession() as client, contextlib.AsyncExitStack() as stack:
            served = []
            for number in range(count):
                port = stack.enter_context(Simulator(tmp_path / str(number), [], 1, False).running())
                connection = stack.enter_context(Connection(port.url, Library()))
                links, session = Links(home / "links.json", ""), Session(connection.mirror, Library(), {})
                server = await stack.enter_async_context(
                    TestServer(Server(connection, session, Library(), Gate(links)).app)
                )
                served.append(Served(client, server, links))
            await asyncio.wait_for(visit(*served), 90)

    return lambda visit, count=1: awaited(serve(visit, count))


async def new_game(own, tags, *others):
    before = own.state["game"] and own.state["game"]["tags"]["Id"]
    assert await own.order("new", tags=tags) is None
    for line in (own, *others):
        await line.until(lambda state: state["ready"] and state["game"] and state["game"]["tags"]["Id"] != before)


@pytest.mark.parametrize("seed", range(2))
def test_a_link_follows_its_person_and_plays_for_nobody_else(serving, seed):
    async def visit(table):
        rng, own = random.Random(seed), await table.line("play")
        await new_game(own, NAMED)
        lines = {"ann": await table.line("seat1"), "bo": await table.line("seat2")}
        for _ in range(8):
            first, second = rng.sample(["ANN", "Bo", "Cy", ""], 2)
            await new_game(own, NAMED | {"Name1": first, "Name2": second}, *lines.values())
            for person, line in sorted(lines.items(), key=lambda item: item[0] == first.lower()):
                assert (await line.order("act", action="11-15") is None) == (person == first.lower())
            await own.counted(first.lower() in lines)

    serving(visit)


def test_someone_who_takes_a_seat_gets_a_link_of_their_own_and_the_old_request_goes(serving):
    async def visit(table):
        own = await table.line("play")
        await new_game(own, NAMED)
        anns = await table.line("seat1")
        assert await anns.order("draw") is None
        await own.until(lambda state: state["requests"])
        assert await own.order("seat", tags={"Name1": "Cy"}) is None
        await own.until(lambda state: state["ready"] and not state["requests"])
        assert "no seat" in await anns.order("act", action="11-15")
        assert await own.order("links") is None
        assert table.links["seat1-2"].owner == "Cy" and table.links["seat1"].owner == "Ann"
        assert await (await table.line("seat1-2")).order("act", action="11-15") is None

    serving(visit)


def test_a_withdrawn_link_stays_withdrawn_for_every_pawboard_with_all_that_it_knew(serving):
    async def visit(one, other):
        own, others_own = await one.line("play"), await other.line("play")
        await new_game(others_own, NAMED)
        far, old = await other.line("seat1"), [other.address(name) for name in ("seat1", "watch", "watcher's guest")]
        assert await far.order("draw") is None
        await others_own.until(lambda state: state["requests"])
        for name in ("seat1", "watch"):
            assert await own.order("links", withdraw=name) is None
        with pytest.raises(ConnectionError):
            await far.until(lambda state: False)
        await others_own.until(lambda state: not state["requests"])
        await other.line("seat2")  # a first visit writes the file
        assert [(await one.client.get(address)).status for address in old] == [403] * 3
        guests = one.address("guest")
        assert await own.order("links", withdraw="guest") is None and (await one.client.get(guests)).status == 403

    serving(visit, count=2)


def test_a_watcher_gets_no_advice_no_removed_game_and_no_path(serving, home, monkeypatch):
    finished, removed = (Library().take_in(Match(NAMED, [move, "22-18"], "resign1"))[0] for move in ("11-15", "9-13"))
    Library().removed.mark(removed, True)
    (home / "games/broken.pdn").write_text("11-19 *")
    monkeypatch.setitem(catalogue.SET_ASIDE, "zoomies", f"ImportError: {home}/zoomies.py")

    async def visit(table):
        own, watcher = await table.line("play"), await table.line("watch")
        assert "found" in json.loads(await table.text("watch", f"games/{finished}/review"))
        await new_game(own, NAMED)
        assert await own.order("act", action="11-15") is None
        await watcher.counted(1)
        probe = write_record(Match(NAMED, ["11-15", "24-20"], "resign1"))
        linked = json.loads(await table.text("watch", "link", probe))["id"]
        for name in (watcher.state["saved_as"], finished, linked):
            assert "still being played" in await table.text("watch", f"games/{name}/review")
        for path in (
            "games?removed=yes",
            *(f"games/{removed}/{what}" for what in ("record", "history", "1", "review")),
        ):
            assert "for watching" in await table.text("watch", path)
        paths = ("games", "records", "games/broken/history", "games/broken/record")
        told = [await table.text("watch", path) for path in paths] + [json.dumps(watcher.state)]
        told.append(await table.text("watch", "link", '[Game "zoomies"] *'))
        assert str(home) not in "".join(told) and "9-13" not in told[1]
        assert str(home) in await table.text("play", "games")

    serving(visit)


def test_two_looks_back_at_once_both_end(serving):
    names = [Library().take_in(random_match({"Game": "zoomies", "Players": "2"}, seed))[0] for seed in (1, 2)]

    async def visit(table):
        for _ in range(200):
            if all([json.loads(await table.text("play", f"games/{name}/review"))["is_over"] for name in names]):
                return
        pytest.fail("they start each other again")

    serving(visit)


def test_a_full_disk_shuts_nobody_out(serving, monkeypatch):
    async def visit(table):
        monkeypatch.setattr(os, "fsync", disk_full)
        assert (await table.line("seat2")).state["here"] == ["seat2"]

    serving(visit)


def test_a_link_without_its_last_slash_opens_and_a_bad_one_is_refused_in_the_readers_language(serving):
    async def visit(table):
        address = table.address("seat1")
        answer = await table.client.get(address.rstrip("/"))
        assert (answer.status, str(answer.url)) == (200, address)
        for wanted, words in (("de-AT,de;q=0.9", "Einladen"), ("fr,es-MX;q=0.8", "Invitar"), ("", "Invite")):
            answer = await table.client.get(address[:-3], headers={"Accept-Language": wanted})
            assert answer.status == 403 and words in await answer.text()

    serving(visit)
