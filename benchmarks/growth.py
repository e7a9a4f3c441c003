"""How the host's work grows with the library, with a game's length, and with a line's."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks import games
from benchmarks.figure import Figure
from pawboard import PawboardError, parse_records, replay, write_record
from pawboard.api import family
from pawboard.api.rights import PLAY
from pawboard.api.session import Session
from pawboard.boards.connection import Connection
from pawboard.boards.simulator import Simulator
from pawboard.client import talks
from pawboard.languages import ENGLISH
from pawboard.records.library import Library

KINGS = {"Game": "checkers", "Draws": "off", "FEN": "B:WK32:BK1"}
TO_AND_FRO = ["1-5", "32-28", "5-1", "28-32"]
HOSTILE = ("[Event{}x", " "), ("{}", '[a "'), ("{}", "1-"), ("{}", "a "), ("11-15 {}", "} "), ("B:W{}", "1,")


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def library() -> list[Figure]:
    named = [{"Game": "checkers", "Name1": f"Player {seed % 3}", "Name2": f"Guest {seed}"} for seed in range(10)]
    records = [write_record(games.played(tags, seed)) for seed, tags in enumerate(named)]
    with tempfile.TemporaryDirectory() as home:
        (Path(home) / "games").mkdir()
        ids = [f"{number:012x}" for number in range(10_000)]
        for number, game_id in enumerate(ids):
            (Path(home) / f"games/{game_id}.pdn").write_text(records[number % len(records)])

        def timed(*words: str) -> float:
            command = [sys.executable, "-m", "pawboard", "games", *words]
            return _seconds(partial(subprocess.check_output, command, env=os.environ | {"PAWBOARD_HOME": home}))

        rebuilt, listed = timed("list"), min(timed("list") for _ in range(3))
        standings = min(timed("standings", "--json") for _ in range(3))
        on_the_page = _seconds(lambda: family.standings(Library(Path(home) / "games"), False, with_imported=True))
        few, many = timed("export", *ids[:500]), timed("export", *ids[:2000])
    return [
        Figure("games list, 10,000 games", listed, "s", 1),
        Figure("games standings, 10,000 games", standings, "s", 1),
        Figure("the page's standings, 10,000 games", on_the_page, "s", 1),
        Figure("games list, while it rebuilds its index from 10,000 files", rebuilt, "s"),
        Figure("games export: 2,000 ids against 500", many / few, "x", 4.4, detail=f"{many:.1f} s against {few:.1f} s"),
    ]


def _action_ms(length: int) -> float:
    """The median time that the host works on an action: following it, saving it, and making the page's state."""
    with tempfile.TemporaryDirectory() as home:
        library, times = Library(Path(home) / "games"), []
        board = Simulator(Path(home) / "play", [], 1, hands=False)
        with board.running() as port, Connection(port.url, library) as connection:
            connection.wait(30)
            connection.ask(talks.load("any", KINGS, TO_AND_FRO * (length // 4))).result()
            connection.wait(600)
            session = Session(connection.mirror, library, {})
            for action in TO_AND_FRO * 15:
                began = time.process_time()
                with connection.lock:
                    order = {"id": 1, "do": "act", "action": action, "stamp": connection.mirror.stamp}
                    reply = session.order(json.dumps(order), PLAY, ENGLISH)
                assert reply.result()["error"] is None
                connection.wait(30)  # at the end of a page of the log, the mirror has to fetch the action
                with connection.lock:
                    json.dumps(session.state(ENGLISH))
                times.append(1000 * (time.process_time() - began))
    return statistics.median(times)


def long_game() -> list[Figure]:
    short, long = _action_ms(20), _action_ms(20_000)
    detail = f"{long:.1f} against {short:.1f} ms of processor time, the simulated board's included"
    return [Figure("an action on the page: at 20,000 actions against 20", long / short, "x", 2, detail=detail)]


def _read(text: str) -> None:
    try:
        for record in parse_records(text):
            replay(record)
    except PawboardError:
        pass


def long_lines() -> list[Figure]:
    ratios = []
    for frame, unit in HOSTILE:
        short, long = (partial(_read, frame.format(unit * times)) for times in (20_000, 200_000))
        ratios.append(min(_seconds(long) for _ in range(3)) / min(_seconds(short) for _ in range(3)))
    return [Figure(f"a line ten times as long, the worst of {len(HOSTILE)} odd kinds", max(ratios), "x", 20)]
