"""Ways to run the product as a user does, and small games to run it on."""

import asyncio
import contextlib
import contextvars
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import pytest
from click.testing import CliRunner

import warm
from pawboard import Match
from pawrules import CHANCE, new_game

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
RELEASES = ("d4353b3", "bffa765", "6e295e7")
WITH_A_SITE = RELEASES[1:]
PAWBOARD = (sys.executable, "-m", "pawboard")
MICRO_ENV = {"MICROPYPATH": ":".join(str(ROOT / folder) for folder in ("shared_rules", "firmware", "tests/micro"))}
VARIATIONS = ("", "nap", "fight", "mommy", "lives", "nap fight mommy")


def slow(*values):
    """A case that only `start.py soak` runs."""
    return pytest.param(*values, marks=pytest.mark.soak)


def missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def pawboard(*words, status=0, input=None, **how):
    """Runs a command in this process. It gets its own for other packages, for a file on stdin, or to obey `how`."""
    words = [str(word) for word in words]
    if how or "-" in words or "PYTHONPATH" in os.environ:
        how = {"timeout": 240} | how
        done = subprocess.run([*PAWBOARD, *words], input=input, capture_output=True, encoding="utf-8", **how)
    else:
        done = _in_this_process(words, input)
    assert status in (None, done.returncode), done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


def _in_this_process(words, typed):
    from pawboard.cli import main

    with CliRunner().isolation(typed) as (out, errors, _), mock.patch("sys.argv", ["pawboard", *words]):
        try:
            contextvars.copy_context().run(main)
            status = 0
        except SystemExit as ended:
            status = ended.code or 0
            if isinstance(status, str):
                print(status, file=sys.stderr)
                status = 1
        sys.stdout.flush()
        sys.stderr.flush()
        return subprocess.CompletedProcess(words, status, out.getvalue().decode(), errors.getvalue().decode())


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


@contextlib.contextmanager
def started(*words, **more):
    """A command that keeps running, with the first address that it prints."""
    with subprocess.Popen(
        list(map(str, words)), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, **more
    ) as process:
        try:
            process.address = next(found[0] for line in process.stdout if (found := re.search(r"\w+://\S+", line)))
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def address_of_play(*words):
    """Runs `pawboard play` meanwhile. Only with other packages installed does it need a new interpreter."""
    words = ["play", "--no-browser", "--http-port", 0, *words]
    if "PYTHONPATH" in os.environ:
        with started(*PAWBOARD, *words) as process:
            yield process.address
        return
    with tempfile.TemporaryDirectory() as folder:
        (output := Path(folder) / "output").touch()
        process = warm.start(words, output)
        try:
            yield eventually(lambda: re.search(r"\w+://\S+", output.read_text(encoding="utf-8")))[0]
        finally:
            process.terminate()
            process.join()


def micro(script, *words, heap="8m", given=None, python=None):
    """What a script of tests/micro prints."""
    program = [python] if python else ["micropython", "-X", f"heapsize={heap}"]
    done = subprocess.run(
        [*program, str(ROOT / "tests/micro" / script), *map(str, words)],
        env=os.environ | MICRO_ENV,
        input=given,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return done.stdout


def awaited(coroutine):
    """Runs it in a thread of its own, since Playwright keeps an event loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def game(name, actions="", **tags):
    made = new_game({"Game": name} | {tag: str(value) for tag, value in tags.items()})
    for action in actions.split():
        made.apply(action)
    return made


def random_match(tags, seed, length=100_000):
    match, dice = Match(tags), random.Random(seed)
    while match.game.actor is not None and len(match.actions) < length:
        legal = match.game.legal()
        match.apply(dice.choices(legal, match.game.odds())[0] if match.game.actor == CHANCE else dice.choice(legal))
    return match


def random_race(rng):
    """The tags of a small race with a bit of everything, which the rules accept."""
    size, pieces, dice = rng.randint(8, 24), rng.choice((1, 1, 2, 3)), rng.choice((1, 1, 2))
    squares = rng.sample(range(1, size), 6)
    tags = {"Game": "race", "Title": "A <b>race", "Players": str(rng.randint(1, 4)), "Path": f"0-{size}"}
    tags |= {"Pieces": str(pieces), "Dice": str(dice), "Faces": rng.choice(("1-6", "0 1 2", "1 1 2 3"))}
    tags |= {"Finish": rng.choice(("reach", "bounce")), "Meet": rng.choice(("share", "bump", "swap"))}
    tags |= {"Jumps": f"{squares[0]}>{rng.randrange(size)}", "AgainOn": rng.choice(("2", "6"))}
    effects = ("Repeat", "Again", "Miss", "Safe", "Wait")[: 4 + (pieces == 1)]
    return tags | {tag: str(square) for tag, square in zip(effects, squares[1:], strict=False)}


def disk_full(*_):
    raise OSError(28, "No space left on device")


def make_raw(terminal):
    import tty  # Windows lacks it, and must still be able to collect the tests

    tty.setraw(terminal)
