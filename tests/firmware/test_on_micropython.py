"""The shipped main.py under real MicroPython, played by button presses and mirrored over a real pty."""

import os
import random
import re
import subprocess

import pytest

from boards import FULL, put_firmware_on
from pawrules import grid
from pawrules.games import BUILT_IN
from tools import ROOT, micro, random_match, slow

pytestmark = pytest.mark.usefixtures("micropython")
BOTH = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
PICKS = {
    "nap": ["The Nap's the Thing", "Longest nap: 4"],
    "fight": ["Cat Fight"],
    "mommy": ["Mommy Loves You"],
    "lives": ["Nine Lives"],
}


def play_out(board, seed):
    def level():
        assert (board.mirror.stamp, board.match.game.snapshot()) == (board.inside["stamp"], board.inside["state"])

    match = board.finish(random.Random(seed), level)
    assert match.game.winners is not None and not board.mirror.trouble
    return match


@pytest.mark.parametrize(("title", "settings"), [("Popper", FULL), slow("Popper", ""), slow("Checkers", FULL)])
def test_a_whole_game_of_checkers(power, title, settings):
    board = power(settings)
    board.pick(title, "Start")
    assert len(play_out(board, 1).actions) > 30
    assert board.inside["display"] > 1024 and board.inside["notes"] > 30
    assert len(board.inside["frame"]) == 67 * 3 * 2
    assert board.seconds > 5, "the ticks have not wrapped"


@pytest.mark.parametrize("variation", ["mommy", *map(slow, ("", "nap", "fight", "lives"))])
def test_a_whole_game_of_catnap(power, variation):
    board = power()
    board.pick("CATNAP", "Cats", "Cats: 4", *PICKS.get(variation, ()), "Start")
    match = play_out(board, 2)
    assert (match.game.seats, match.tags.get("Variations", "")) == (4, variation)
    kinds = {event[0] for events in match.events for event in events}
    assert {"nap": "nap", "fight": "fought", "mommy": "cuddle", "lives": "life", "": "card"}[variation] in kinds


def test_six_cats_with_the_popper_alone(power):
    board = power("")
    board.pick("CATNAP", "Cats", "Cats: 6", *PICKS["nap"], *PICKS["fight"], "Start")
    assert sorted(cat.place for cat in play_out(board, 3).game.cats) == [1, 2, 3, 4, 5, 6]


def test_a_computer_plays_with_no_host_to_help(power):
    board = power()
    board.pick("Popper", "Yellow", "Computer, normal", "Start")
    match = play_out(board, 4)
    assert match.tags["Computer2"] == "normal" and match.winners == [2]


def test_a_whole_game_by_touch(power):
    """The sheet's readings are 500 at the first row and column, and 400 more at each of the next."""
    board = power("matrix = touch\ntouch_map = 500 500 3300 500 3300 3300 500 3300 30000")
    match = random_match({"Game": "checkers", "MustJump": "on"}, 1)
    board.load(match.tags)
    for count, action in enumerate(match.actions):
        for cell in next(path for path, move in match.upto(count).view.moves() if move == action):
            board.tell("touch", 500 + 400 * grid.column(cell), 500 + 400 * grid.row(cell))
            board.run(200)
            board.tell("lift")
            board.run(100)
        board.until(board.is_level)
    assert board.match.actions == match.actions and board.mirror.stage == "over"


def test_a_whole_game_by_sensors(power):
    board, match = power("matrix = reed"), random_match({"Game": "checkers", "MustJump": "on"}, 1)
    for cell, _ in match.upto(0).view.pieces():
        board.tell("close", cell)
    board.load(match.tags)
    for count, action in enumerate(match.actions):
        view = match.upto(count).view
        carry = next(carry for carry in view.carries(view.moves()) if carry.action == action)
        for verb, cell in [("open", cell) for cell in (carry.start, *carry.emptied)] + [("close", carry.path[-1])]:
            board.tell(verb, cell)
            board.run(300)
        board.until(lambda count=count: board.is_level() and len(board.match.actions) > count)
    assert board.match.actions == match.actions


def test_a_traceback_names_the_real_file_function_and_line(tmp_path):
    put_firmware_on(tmp_path, "host")
    code = "from pawdevice.table import stages; stages.after('idle', 'undo')"
    done = subprocess.run(["micropython", "-c", code], env=os.environ | {"MICROPYPATH": f"{tmp_path}/lib"}, **BOTH)
    line = int(re.search(r'File "/p/pawdevice/table/stages.mpy", line (\d+), in after', done.stdout)[1])
    assert "start a game first" in (ROOT / "firmware/pawdevice/table/stages.py").read_text().splitlines()[line - 1]


def test_ctrl_c_gets_in_and_the_game_resumes(power):
    board, rng = power(), random.Random(5)
    board.pick("Popper", "Start")
    for _ in range(40):
        board.act(rng)
    assert "KeyboardInterrupt" in board.close()
    assert power(seed=2).match.actions == board.match.actions != []


def test_only_the_game_in_play_stays_loaded(power):
    def loaded_for(board, name):
        board.load({"Game": name, "Players": "2"}, {"popper": "GGG", "catnap": "d6 d1", "zoomies": "d6"}.get(name, ""))
        board.order("hint")
        board.until(lambda: board.mirror.note.startswith("Hint"))
        seldom = board.match.manifest.seldom
        before = [module for module in board.inside["modules"] if module not in seldom]
        board.act(random.Random(1))
        assert set(before) <= set(board.inside["modules"]), "a module that is in use was unloaded"
        assert set(board.inside["modules"]) - set(before) <= set(board.match.manifest.playing)
        return {part for module in before if ".inputs." not in module for part in module.split(".")}

    board = power()
    for name in BUILT_IN:
        loaded = loaded_for(board, name)
        assert loaded & {*BUILT_IN, "menus", "new_game", "settings_text", "recovery"} == {name}
        assert ("kernel" in loaded) == (name not in ("catnap", "zoomies"))


@pytest.mark.parametrize("name", [*BUILT_IN[:2], *map(slow, BUILT_IN[2:])])
def test_a_power_cut_at_every_flash_write_of_a_game(name):
    writes, cuts, actions = map(int, micro("power_cuts.py", name).split())
    assert cuts == 2 * writes > 2 * actions > 100


def test_play_goes_on_when_the_flash_is_full():
    assert micro("full_flash.py").split() == ["said", "played", "undid", "saved", "resumed"]


def test_past_games_make_way_for_the_game_in_play():
    played, kept, saved = map(int, micro("long_games.py").split())
    assert saved == played > kept >= 2


@pytest.mark.parametrize("length", [4000, pytest.param(100_000, marks=[pytest.mark.soak, pytest.mark.timeout(3600)])])
def test_game_after_game_does_not_grow_the_heap(tmp_path, length):
    early, late, actions = map(int, micro("soak.py", length, tmp_path, heap="700k").split())
    assert actions >= length
    assert abs(late - early) <= 512


def test_the_bits_for_the_lights_fit_the_old_and_the_new_datasheet(power):
    high_0, low_0, high_1, low_1 = power().inside["timing"]
    assert 250 <= high_0 <= 380 and 700 <= low_0 <= 1000 and 650 <= high_1 <= 950 and 300 <= low_1 <= 600
