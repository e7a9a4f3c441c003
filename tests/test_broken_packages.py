"""One bad game package must not harm the other games."""

import asyncio
import os
import shutil
import textwrap

import aiohttp
import pytest

from pawboard import patience
from pawboard.conformance import Nonconformity, check_game
from pawrules import catalogue, new_game
from pawrules.players import BadChoice, decide, general
from pawrules.players.seeded import SeededChoices
from tools import PAWBOARD, awaited, json_lines, pawboard, started

WITH_A_PLAYER = ("__init__.py", 'MANIFEST.player = "noughts.rules:choose"')
# What is added to the example's files, and a word of the fault that must be named.
AT_THE_START = {
    "an exit on import": ([("__init__.py", "import sys; sys.exit(3)")], "SystemExit"),
    "mistyped commands": ([("__init__.py", 'MANIFEST.commands = "noughts.comands:ALL"')], "comands"),
    "commands that are none": ([("__init__.py", 'MANIFEST.commands = "noughts:SQUARES"')], "AttributeError"),
    "options that are none": ([("__init__.py", "MANIFEST.options = None")], "TypeError"),
    "an import in the art": ([("art.py", "import no_such_module")], "no_such_module"),
    "a missing notation": ([("__init__.py", 'MANIFEST.notation = "noughts:Nothing"')], "Nothing"),
}
IN_PLAY = {
    "a view that raises": (
        [("view.py", "NoughtsView.prompt = lambda view: str(1 // (not any(view.game.marks)))")],
        "ZeroDivisionError",
    ),
    "art that raises": (
        [("art.py", "NoughtsArt.effects = lambda art, step: {}['oops']")],
        "KeyError",
    ),
    "a player that never yields": (
        [WITH_A_PLAYER, ("rules.py", "def choose(*_):\n    while True:\n        pass\n    yield")],
        "without a pause",
    ),
}


@pytest.fixture
def broken(noughts, tmp_path):
    def environment(changes):
        site = shutil.copytree(noughts, tmp_path / "site")
        for name, code in changes:
            with (site / "noughts" / name).open("a") as file:
                file.write(f"\n{textwrap.dedent(code)}\n")
        return os.environ | {"PYTHONPATH": str(site)}

    return environment


@pytest.mark.parametrize("fault", AT_THE_START)
def test_a_package_that_does_not_load_is_named_and_its_games_are_kept(broken, home, fault):
    changes, named = AT_THE_START[fault]
    env = broken(changes)
    said = pawboard("--version", env=env).stderr
    assert '"noughts"' in said and named in said
    (home / "games").mkdir(parents=True)
    (home / "games/0123456789ab.pdn").write_text('[Game "noughts"] a1 *')
    assert "a1 *" in pawboard("games", "export", env=env).stdout
    bad, good = json_lines(
        pawboard("referee", "-", "--json", input='[Game "noughts"] a1 * 11-15', env=env, status=1).stdout
    )
    assert "set aside" in bad["error"] and good["actions"] == 1


def test_flash_leaves_out_a_package_that_the_pico_cannot_compile(broken, tmp_path):
    env = broken([("rules.py", "match 1:\n    case 1:\n        pass")])
    assert '"noughts"' in pawboard("flash", "--to-dir", tmp_path / "pico", env=env).stderr
    assert not any(b"noughts" in path.read_bytes() for path in (tmp_path / "pico").rglob("*.*"))


async def after_the_fault(url, begins):
    """Plays the broken game until it is set aside, and then a move of checkers. Returns what the page was told."""
    seen = {}
    async with aiohttp.ClientSession() as client, client.ws_connect(url + "live") as line:

        async def until(done):
            while not ("state" in seen and seen["state"]["ready"] and done(seen["state"])):
                seen.update(await line.receive_json())

        async def order(**details):
            """Until it is obeyed: the board may be starting again."""
            while True:
                seen.pop("reply", None)
                await line.send_json({"id": 1, "stamp": seen["state"]["stamp"]} | details)
                await until(lambda state: "reply" in seen)
                if not seen["error"]:
                    return
                await asyncio.sleep(0.1)

        await until(lambda state: True)
        if begins:
            tags = {"Game": "noughts", "Computer1": "easy", "Computer2": "easy"}
            await line.send_json({"id": 2, "stamp": seen["state"]["stamp"], "do": "new", "tags": tags})
        await until(lambda state: state["set_aside"])
        told = seen["state"]["set_aside"]
        if not begins:
            await order(do="new", tags={"Game": "checkers"})
            await until(lambda state: state["game"] and state["due"] == "choose")
            await order(do="act", action="11-15")
            await until(lambda state: state["game"]["count"] == 1)
    return told


@pytest.mark.parametrize("fault", IN_PLAY)
def test_a_package_that_fails_in_play_is_set_aside_also_after_a_restart(broken, home, fault):
    changes, named = IN_PLAY[fault]
    env = broken(changes)
    for begins in (True, False):
        with started(*PAWBOARD, "play", "--no-browser", "--http-port", 0, env=env) as play:
            (told,) = awaited(asyncio.wait_for(after_the_fault(play.address, begins), 60))
        assert '"noughts"' in told and named in told
    assert not (home / "play/damaged").exists()
    assert "never" in fault or b"Game=noughts" in (home / "play/games/1").read_bytes()


def illegal(game, level, choices):
    yield None
    return ["z9"]


def silent(game, level, choices):
    yield None
    return []


def endless(game, level, choices):
    while True:
        pass
    yield None


@pytest.mark.usefixtures("with_noughts")
class TestAPlayersFault:
    @pytest.mark.parametrize(
        ("player", "said"), [("illegal", "not legal"), ("silent", "no action"), ("endless", "pause")]
    )
    def test_the_conformance_test_finds_it(self, monkeypatch, player, said):
        monkeypatch.setattr(catalogue.manifest("noughts"), "player", f"{__name__}:{player}")
        monkeypatch.setattr(patience, "SLICE_S", 0.2)
        with pytest.raises(Nonconformity, match=said):
            check_game("noughts")

    def test_an_illegal_choice_is_never_swapped_for_a_legal_one(self, monkeypatch):
        monkeypatch.setattr(catalogue.manifest("checkers"), "player", f"{__name__}:illegal")
        with pytest.raises(BadChoice, match="z9"):
            decide(new_game({"Game": "checkers"}), "hard")


@pytest.mark.parametrize("level", range(3))
@pytest.mark.parametrize(("name", "actions"), [("checkers", []), ("popper", ["GGY"]), ("catnap", ["d6", "d1"])])
def test_the_general_player_keeps_to_its_budget(name, actions, level):
    game = new_game({"Game": name, "Players": "2"})
    game.rerun(actions)
    looked_at = len(list(general.choose(game, level, SeededChoices(1))))
    assert 0 < looked_at <= general.SEARCHED[level] + general.PLAYED_OUT[level]


@pytest.mark.parametrize("code", ["import no_such_module", "NoughtsArt.cut_outs = lambda art: 1 / 0"])
def test_print_leaves_out_a_package_that_it_was_not_asked_for(broken, tmp_path, code):
    said = pawboard("print", "--tablet", 10, "--out", tmp_path / "out", env=broken([("art.py", code)]))
    assert '"noughts"' in said.stderr and "chess-board.pdf" in said.stdout and "noughts" not in said.stdout
