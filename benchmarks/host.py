"""The figures of the host, by this computer's clock."""

import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path

from benchmarks import games
from benchmarks.figure import Figure
from benchmarks.strength import their_perft
from pawboard.records.writer import write_record

PAWBOARD = (sys.executable, "-m", "pawboard")
# A child inherits its parent's peak memory, so a small process stands between this one and the one measured.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def _speed(count: Callable[[], int]) -> float:
    began = time.perf_counter()
    return count() / (time.perf_counter() - began)


def perft() -> list[Figure]:
    """The whole command, its start included, against the bare count of the other library: the best of three each."""
    from draughts import AmericanBoard

    words = [*PAWBOARD, "perft", "--game", "checkers", "--must-jump", "off", "--depth", "7"]
    counts = (
        lambda: int(subprocess.check_output(words, stderr=subprocess.DEVNULL)),
        lambda: their_perft(AmericanBoard(), 7),
    )
    ours, theirs = map(max, zip(*([_speed(count) for count in counts] for _ in range(3)), strict=True))
    detail = f"{ours:,.0f} against {theirs:,.0f} positions a second"
    return [Figure("perft at depth 7, against py-draughts", ours / theirs, "x", least=1.5, detail=detail)]


def records() -> list[Figure]:
    hundred = "".join(write_record(games.played(games.USUAL["checkers"], seed)) for seed in range(10)) * 10
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "games.pdn"
        for count in (100, 1000, 10_000):
            file.write_text(hundred * (count // 100))
            began = time.perf_counter()
            peak = int(subprocess.check_output([sys.executable, "-c", PEAK, *PAWBOARD, "referee", str(file), "--json"]))
            detail = f"{file.stat().st_size / 1e6:.2f} MB read, at most {peak / 1e6:.1f} MB of memory"
            figures.append(Figure(f"referee, {count:,} games", time.perf_counter() - began, "s", detail=detail))
    return figures


def start() -> list[Figure]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as home:
        began = time.perf_counter()
        words = [*PAWBOARD, "play", "--no-browser", "--http-port", str(port)]
        with subprocess.Popen(words, env=os.environ | {"PAWBOARD_HOME": home}, stdout=subprocess.PIPE) as play:
            try:
                assert play.stdout and play.stdout.readline(), "play did not start"
                urllib.request.urlopen(f"http://127.0.0.1:{port}/", timeout=30).close()
                return [Figure("play, from the command to its page", time.perf_counter() - began, "s", 3)]
            finally:
                play.terminate()
