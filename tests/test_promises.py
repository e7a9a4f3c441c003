"""What was released keeps working: programs, commands, routes, the protocol, and what users stored."""

import asyncio
import itertools
import json
import os
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest
from playwright.sync_api import expect

from benchmarks.site import serving
from pages import counted, more, move, start
from pawboard import read_records, replay, write_record
from pawboard.boards.connection import Connection
from pawboard.records.library import Library
from tools import (
    PAWBOARD,
    RELEASES,
    ROOT,
    VARIATIONS,
    WITH_A_SITE,
    awaited,
    eventually,
    json_lines,
    pawboard,
    random_match,
    started,
)

STORED = ROOT / "tests/data/format1"
GAMES = [{"Game": "popper"}, {"Game": "checkers", "Name1": 'Zoë "Z"'}, {"FEN": "W:W18-24,K27:B1-8"}]
GAMES += [{"Game": "catnap", "Players": "3", "Variations": variations} for variations in VARIATIONS]


def lacking(new, old, place=""):
    """The places in older JSON at which the newer has nothing, or another kind of value."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [lost for key, value in old.items() for lost in lacking(new.get(key, KeyError), value, f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and old:
        return lacking(new[0], old[0], f"{place}[0]") if new else [place]
    is_alike = type(new) is type(old) or {type(new), type(old)} == {int, float}
    return [] if (is_alike and (new != "" or old == "")) or (old is None and new is not KeyError) else [place]


@pytest.mark.parametrize("new", [{}, {"a": None}, {"a": []}, {"a": [{}]}, {"a": [{"b": ""}]}, {"a": [{"b": 1}]}])
def test_a_value_that_has_gone_or_is_empty_counts_as_lacking(new):
    assert lacking(new, {"a": [{"b": "x"}]}) and not lacking({"a": [{"b": "y", "c": 1}]}, {"a": [{"b": "x"}]})


@pytest.fixture
def old(released):
    return {"env": os.environ | released}


def test_the_old_environment_really_has_the_release(old):
    code = "import pawboard, pawdevice, pawrules; print(pawboard.__file__, pawdevice.__file__, pawrules.__file__)"
    assert str(ROOT) not in subprocess.check_output([sys.executable, "-c", code], text=True, **old)


def test_the_released_manuals_examples_still_run(released):
    manual = Path(released["PYTHONPATH"].split(os.pathsep)[0]).parent / "docs/python.md"
    assert ">>>" in manual.read_text("utf-8")
    subprocess.run([sys.executable, "-X", "utf8", "-m", "doctest", manual], check=True)


PROGRAM = """
import json, random, sys
from pawrules import new_game
for seed, tags in enumerate(json.loads(sys.argv[1])):
    game, rng = new_game(tags), random.Random(seed)
    while game.actor is not None:
        events = game.apply(rng.choice(game.legal()))
        print(events, game.snapshot(), game.name, game.seats, game.turn, game.scores(), json.dumps(game.report()))
"""


def test_a_program_sees_the_same_events_states_and_reports(old):
    words = [sys.executable, "-c", PROGRAM, json.dumps(GAMES)]
    assert subprocess.check_output(words).splitlines() == subprocess.check_output(words, **old).splitlines() != []


def test_events_have_names_and_are_still_plain_tuples():
    (event,) = random_match({"Game": "checkers"}, 1, 1).events[0]
    assert event == ("move", 1, 1, event.path) and pickle.loads(pickle.dumps(event)).kind == "move"


FLAGS = """
import click
from pawboard.cli import cli
def walk(name, command):
    for parameter in command.params:
        print(name, *parameter.opts if isinstance(parameter, click.Option) else ["ARGUMENT"])
    for word, inner in getattr(command, "commands", {}).items():
        walk(f"{name} {word}", inner)
walk("pawboard", cli)
"""


def test_every_command_and_flag_is_still_there(old):
    before, now = (set(subprocess.check_output([sys.executable, "-c", FLAGS], **how).splitlines()) for how in (old, {}))
    assert len(before) > 50 and before <= now


def without_added_fields(now, was):
    return {key: without_added_fields(now[key], was[key]) for key in was} if isinstance(was, dict) else now


@pytest.mark.parametrize(
    "words",
    [
        f"referee {STORED / 'games.pdn'} --json",
        f"hint {STORED / 'games.pdn'} --level normal --json",
        "selfplay --game catnap --levels easy,random,random --games 4 --jobs 1 --option PileUp=on --json",
        "perft --game catnap --must-jump on --depth 2",
    ],
    ids=lambda words: words.split()[0],
)
def test_commands_print_the_same_json(old, words):
    before, now = (json_lines(pawboard(*words.split(), **how).stdout) for how in (old, {}))
    assert before and len(before) == len(now)
    for was, printed in zip(before, now):
        assert without_added_fields(printed, was) == was


def test_a_library_that_the_release_wrote_opens_whole(old, tmp_path):
    matches = [random_match(tags, seed) for seed, tags in enumerate(GAMES)]
    (tmp_path / "all.pdn").write_text("\n".join(map(write_record, matches)), "utf-8")
    assert f"{len(GAMES)} imported" in pawboard("games", "import", tmp_path / "all.pdn", **old).stdout
    before, now = (json_lines(pawboard("games", "list", "--json", **how).stdout) for how in (old, {}))
    assert [{key: row[key] for key in was} for was, row in zip(before, now, strict=True)] == before
    assert sorted(found.actions for _, found in Library().games()) == sorted(match.actions for match in matches)


@pytest.mark.parametrize("released", RELEASES[2:], indirect=True)
def test_merged_names_removed_games_and_links_that_the_release_wrote_still_hold(old):
    records = "".join(f'[Name1 "{name}"] [Name2 "Bo"] 11-15 1-0\n' for name in ("Dad", "Papa", "Ann"))
    pawboard("games", "import", "-", input=records, **old)
    pawboard("games", "merge", "Papa", "Dad", **old)
    anns = next(row for row in json_lines(pawboard("games", "list", "--json", **old).stdout) if "Ann" in row["players"])
    pawboard("games", "remove", anns["id"], **old)
    before, now = (json_lines(pawboard("games", "standings", "--json", **how).stdout) for how in (old, {}))
    assert now == before and [(row["name"], row["won"]) for row in now] == [("Dad", 2), ("Bo", 0)]

    def secrets(how):
        words = ("play", "--no-browser", "--http-port", 0, "--public-url", "https://127.0.0.1/")
        with started(*PAWBOARD, *words, **how) as play:
            lines = itertools.takewhile(lambda line: not line.startswith("Seat 6"), play.stdout)
            return re.findall(r"https://127.0.0.1/(\S+)", "".join(lines))

    before = secrets(old)
    assert secrets({}) == before and len(before) == 7


def test_the_stored_house_and_settings_of_format_1_open():
    assert "A sound house" in pawboard("house", "check", STORED / "house.txt").stdout
    shown = pawboard("config", "--file", STORED / "board/settings.txt").stdout.splitlines()
    assert set((STORED / "board/settings.txt").read_text().splitlines()) <= set(shown)
    assert all(replay(record).actions for record in read_records(STORED / "games.pdn"))


def test_a_host_that_meets_an_old_board_says_to_flash_it(old):
    with started(*PAWBOARD, "sim", **old) as sim, Connection(sim.address, Library()) as connection:
        trouble = eventually(lambda: connection.mirror.trouble)
    assert "pawboard flash" in trouble and "keeps its games" in trouble and not connection.mirror.ready


BEGIN_A_GAME = """
import json, sys
try:
    from pawboard.boards.connection import Connection
    from pawboard.session import talks
except ImportError:  # the first release had them elsewhere
    from pawboard import mirror as talks
    from pawboard.connection import Connection
with Connection(sys.argv[1]) as connection:
    assert connection.wait(30)
    for tags, actions in json.loads(sys.argv[2]):
        connection.ask(talks.load("any", tags, actions)).result(30)
"""


def test_games_begun_on_the_old_firmware_go_on_with_this_one(old):
    past, match = random_match({"Game": "checkers"}, 2, 20), random_match({"Game": "popper", "Name1": "Zoë"}, 1, 70)
    with started(*PAWBOARD, "sim", **old) as sim:
        games = json.dumps([(each.tags, each.actions) for each in (past, match)])
        subprocess.run([sys.executable, "-c", BEGIN_A_GAME, sim.address, games], check=True, **old)
    with started(*PAWBOARD, "sim") as sim, Connection(sim.address, Library()) as connection:
        assert connection.wait(30) and connection.mirror.match.actions == match.actions
        eventually(lambda: past.actions in [found.actions for _, found in Library().games()])


async def visit(url):
    """What each route of the release gives in a short game."""
    seen = {}
    async with aiohttp.ClientSession() as client, client.ws_connect(url + "live") as line:

        async def until(done):
            while not done():
                seen.update(await line.receive_json())

        await until(lambda: seen.get("state", {}).get("ready"))
        for count, order in enumerate(({"do": "new", "tags": {"Game": "checkers"}}, {"do": "act", "action": "11-15"})):
            await line.send_json({"id": count + 1, "stamp": seen["state"]["stamp"]} | order)
            await until(lambda count=count: (seen["state"]["game"] or {}).get("count") == count)
            await until(lambda count=count: seen.get("reply") == count + 1)
        seen["games"] = await (await client.get(url + "games?skip=0")).json()
        game = f"{url}games/{seen['games']['games'][0]['id']}/"
        for route in ("history", "1"):
            seen[route] = await (await client.get(game + route)).json()
        seen["record"] = "1. 11-15 *" in await (await client.get(game + "record")).text()
        seen["house"] = await (await client.post(url + "house", data=(STORED / "house.txt").read_bytes())).json()
        seen["files"] = [(await client.get(url + name)).status for name in ("", "index.html", "main.js", "icon.svg")]
    return seen


def test_the_routes_give_all_that_they_gave(old, tmp_path):
    answers = []
    for number, env in enumerate((old["env"], os.environ)):
        env = env | {"PAWBOARD_HOME": str(tmp_path / str(number))}
        with started(*PAWBOARD, "play", "--no-browser", "--http-port", 0, env=env) as play:
            answers.append(awaited(asyncio.wait_for(visit(play.address), 60)))
    before, now = answers
    assert set(lacking(now, before)) <= {".hello.house"}  # CHANGELOG.md has where that went
    assert [now[key] for key in ("house", "record", "files")] == [before["house"], True, [200] * 4]


@pytest.mark.parametrize("release", WITH_A_SITE)
def test_the_released_example_game_still_conforms(release_from_git, release, tmp_path):
    example = Path(release_from_git(release)["PYTHONPATH"].split(os.pathsep)[0]).parent / "examples/noughts"
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-build-isolation", "--disable-pip-version-check"]
    subprocess.run([*pip, "--target", tmp_path / "site", example], check=True)
    words = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", example / "test_noughts.py"]
    assert b"2 passed" in subprocess.check_output(words, env=os.environ | {"PYTHONPATH": str(tmp_path / "site")})


# Those take most of the time that a release needs to build its site, and have no part in what it stores.
WITHOUT_FIRMWARE_OR_PRINTOUTS = """
import runpy, sys
from pawboard.site import build
sys.modules["mpy_cross"] = None
build.print_pages = build._printouts = lambda matches: {}
runpy.run_module("pawboard", run_name="__main__")
"""


@pytest.mark.xdist_group("site")
@pytest.mark.parametrize("release", WITH_A_SITE)
def test_the_released_sites_games_and_links_open_in_this_one(release_from_git, release, site, visit, tmp_path):
    folder = tmp_path / "site/some/path"
    words = [sys.executable, "-c", WITHOUT_FIRMWARE_OR_PRINTOUTS, "site", "--out", folder]
    subprocess.run(words, env=os.environ | release_from_git(release), check=True)
    with serving(tmp_path / "site") as port:
        page = visit(port)
        start(page, "Checkers", Name1="Zoë")
        move(page, 1, 11, 15)
        more(page, "#players")
        page.get_by_text("Yellow resigns").click()
        page.get_by_text("Yes, Yellow resigns").click()
        page.click("#new")
        start(page, "Checkers")
        move(page, 1, 9, 13)
        more(page, "#library")
        page.locator(".past", has_text="wins").click()
        expect(page.locator("#prompt")).to_contain_text("Action 1 of 1")
        page.click("#share")
        link = page.get_by_label("The link").input_value()
        page.wait_for_function("() => navigator.serviceWorker.controller !== null")
        shutil.rmtree(folder)
        shutil.copytree(site / "some/path", folder, copy_function=shutil.copy)  # with new dates, for the file server
        page.close()

        page = visit(port)
        page.evaluate("navigator.serviceWorker.ready.then((found) => found.update()).then(() => null)")
        with page.expect_event("load"):
            page.click("#update")
        counted(page, 1)
        move(page, 2, 22, 18)
        more(page, "#library")
        expect(page.locator(".past")).to_have_count(2)
        page.goto(link)
        expect(page.locator("#prompt")).to_have_text("Action 1 of 1. Yellow resigned. Zoë wins!")
        page.goto(link[: link.index("11-15")])
        expect(page.locator("dialog")).to_contain_text("cut short")
