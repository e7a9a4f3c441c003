"""The official MicroPython image in rp2040py. These are slow: `python3 start.py emulator all` runs them."""

import contextlib
import itertools
import json
import random
import re
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from benchmarks import games
from benchmarks.emulator import EmulatedPico
from benchmarks.heap import Trial, busiest_position, every_pair
from benchmarks.pico import FULLEST, TOUCH
from benchmarks.pico import board as measured_board
from benchmarks.pico2 import pico2
from benchmarks.site import serving
from benchmarks.touch import middle_of
from boards import Board
from pages import Cable, button, connect
from pawboard import Match
from pawboard.boards.sheet_model import Contact
from pawboard.client import playing, talks
from pawboard.install import image, pico_w, repl, scripts
from pawboard.kit import builds
from pawboard.own_boards.folder import shipped
from pawdevice.drivers import lettering, letters
from pawdevice.drivers.frames import Lights
from pawdevice.store.settings import Settings
from pawdevice.table import stages
from pawdevice.ui import touch_keys
from pawdevice.ui.inks import FOCUS
from pawrules.games import BUILT_IN
from pawrules.games.bowls.squares import cell_of
from pawrules.games.catnap.rules import CARDS
from pawrules.players import decide
from tools import ROOT, pawboard, random_match

pytestmark = [pytest.mark.emulator, pytest.mark.timeout(7200)]
SETTINGS = b"buttons = on\ndome = on\n"


class Emulated(Board):
    def __init__(self, pico, settings=None):
        self.settings = settings or Settings(SETTINGS)
        if self.settings["knob"]:
            pico.fit_knob()
        self.pico, self.mirror = pico, pico.follow()

    def act(self, rng):
        """The news of an animation's end comes late. A press that was meant to cut it short would choose a piece."""
        self.until(lambda: self.mirror.stage != "show")
        super().act(rng)

    def onward(self):
        if not self.settings["knob"]:
            return super().onward()
        self.pico.turn_knob(1, self.pico.ms + 1, 40)
        self.run(300)
        return self.until(self._has_heard_all)

    def set(self, button, down):
        key = self.pico.buttons[button]
        key.press() if down else key.release()

    def run(self, ms):
        self.pico.run(ms)

    def push(self, button, ms=60):
        super().push(button, ms)
        self.run(300 if button == "popper" else 100)
        self.until(self._has_heard_all)

    def _has_heard_all(self):
        """The news of one press takes several lines, which take turns with the display."""
        before = self.mirror.stamp, self.mirror.stage, self.mirror.label, self.lit(FOCUS)
        self.run(250)
        return self.mirror.ready and before == (
            self.mirror.stamp,
            self.mirror.stage,
            self.mirror.label,
            self.lit(FOCUS),
        )

    def shows_its_cells(self):
        """The decoded light data is a frame of the cells that the link reports."""
        lights, cells = Lights(self.settings), bytearray(self.mirror.cells)
        sent = bytes(byte for red, green, blue in self.pico.frames[-1][1] for byte in (green, red, blue))
        return any(lights.draw(cells, ms) == sent for ms in range(2800))


def installed(uf2, match=None, settings=SETTINGS):
    return EmulatedPico(
        uf2, image.build() | (games.stored(match) if match else {}) | {"pawboard/settings.txt": settings}
    )


def patient(module, *words):
    """A command with its clock slowed as much as the emulator's is, so that its time-outs mean the same."""
    slowed = "import runpy, sys, time; now = time.monotonic; time.monotonic = lambda *_: now() / 30; "
    script = slowed + "del sys.argv[0]; runpy.run_module(sys.argv[0], run_name='__main__')"
    return [sys.executable, "-c", script, module, *words]


def patiently(module, *words):
    return subprocess.check_output(patient(module, *words), text=True)


def test_doctors_report_measures_a_board_and_leaves_its_game_alone(uf2, tmp_path):
    settings = (ROOT / "hardware/panel/settings.txt").read_bytes() + TOUCH.encode()
    pico = installed(uf2, Match({"Game": "checkers"}, ["11-15"]), settings)
    sheet, popper = pico.fit_sheet(), pico.buttons["popper"]
    pico.follow()
    stored, pauses = pico.read("pawboard/now/tail"), itertools.cycle((560, 690, 610))

    def tap_with_a_bounce():
        """Uneven taps cannot fall into step with the host's questions, so both presses and releases are measured."""
        for after_ms, edge in ((0, popper.press), (2, popper.release), (4, popper.press), (330, popper.release)):
            pico.at(pico.ms + after_ms, edge)
        pico.at(pico.ms + next(pauses), tap_with_a_bounce)

    with pico.on_a_port() as url:
        command = patient("pawboard", "doctor", "--port", url, "--report", tmp_path / "report.json")
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as doctor:
            for line in doctor.stdout:
                if line.startswith("Tap the popper"):
                    tap_with_a_bounce()
                elif line.startswith("Press the middle"):
                    sheet.contacts = [Contact((80, 80), pico.ms)]
    made = json.loads((tmp_path / "report.json").read_text())
    assert "unfinished" not in made and made["free_heap_bytes"] > 12_000 and sum(made["dice"]["faces"]) == 600
    assert len(made["latency_ms"]) == 5 and min(made["latency_ms"]) > 0
    assert 3 < max(made["bounce_ms"]) < 6 and min(made["bounce_ms"]) == 0
    assert made["touch"]["first"]["deviation"] > 0 and pico.read("pawboard/now/tail") == stored


def test_flash_installs_on_a_bare_pico(uf2):
    pico = EmulatedPico(uf2, {"pawboard/settings.txt": b"# mine\n"})
    pico.run(500)
    with pico.on_a_port() as url:
        assert "Pawboard is running" in patiently("pawboard", "flash", "--port", url)
    assert all(pico.read(path) == data for path, data in image.build().items())
    assert pico.read("pawboard/settings.txt") == b"# mine\n"
    assert Emulated(pico).mirror.prompt == "Which game?"


def test_the_tools_get_in_while_a_game_runs(uf2):
    pico = installed(uf2, Match({"Game": "checkers"}, ["11-15"]))
    pico.run(1000)
    with pico.on_a_port() as url:
        assert "PROBLEM" not in patiently("pawboard", "doctor", "--port", url)
        assert patiently("mpremote", "connect", url, "eval", "6 * 7").split()[-1] == "42"
        patiently("pawboard", "config", "--port", url, "sound=off")
    assert pico.read("pawboard/settings.txt") == SETTINGS + b"sound = off\n"
    assert Emulated(pico).match.actions == ["11-15"]


@pytest.mark.parametrize("title", ["Popper", "CATNAP"])
def test_some_turns_by_the_buttons_with_a_reset_in_the_middle(uf2, title):
    board, rng = Emulated(installed(uf2)), random.Random(1)
    board.pick(title, "Start")
    board.until(lambda: board.match)
    for actions in (9, 18):
        while len(board.match.actions) < actions or board.mirror.stage != "choose":
            board.act(rng)
            board.until(lambda board=board: board.mirror.stage != "show")
        board.until(board.shows_its_cells, 1000)
        before = board.match.actions
        board.pico.power_cycle()
        board = Emulated(board.pico)
        assert board.match.actions == before and not board.mirror.trouble
    assert len(board.pico.display) > 1024 and board.order("health") == ["1", "%", "%"]


@pytest.mark.parametrize(("language", "asked"), [("es", "¡Tira los dados!"), ("de", "Würfle!")])
def test_the_display_speaks_the_language_of_the_settings(uf2, language, asked):
    match = Match({"Game": "popper"}, ["GGY", "11-15", "22-18", "15x22"])
    pico = installed(uf2, match, SETTINGS + f"language = {language}".encode())
    drawn = bytes(lettering.draw([(lettering.SMALL, 0, letters.plain(asked))])).rstrip(b"\0")
    pico.until(lambda: drawn in pico.display, 5000)
    assert b"?" not in letters.plain(asked)


@pytest.mark.parametrize("matrix", ["keys", pytest.param("reed", marks=pytest.mark.short), "hall"])
def test_the_matrix_driver_reads_simulated_switches(uf2, matrix):
    match = Match({"Game": "checkers"}, ["11-15"])
    pico = installed(uf2, match, SETTINGS + f"matrix = {matrix}\ntiles = {matrix == 'hall'}".encode())
    if matrix == "hall":
        pico.fit_tiles()
    pico.closed = {cell for cell, _ in match.view.pieces()} if matrix != "keys" else set()
    board = Emulated(pico)
    for square in (22, 18) if matrix != "keys" else (22, 22, 18, 18):
        pico.closed ^= {cell_of(square)}
        board.run(150)
    board.until(lambda: len(board.match.actions) == 2, 1500)
    assert board.match.actions == ["11-15", "22-18"]


@pytest.mark.parametrize("game", ["popper", "catnap"])
def test_ten_turns_by_touch(uf2, game):
    """The real driver, on the emulated ADC. The display and the dome are there, as in the panel build."""
    pico = measured_board(Match(games.USUAL[game]), TOUCH + "dome = on\npace = quick\n", None)
    board, rng = Emulated(pico), random.Random(1)

    def touch(x, y):
        pico.touch(x, y)
        board.run(250)

    board.push("popper")  # the pieces are set up
    while sum(1 for _ in itertools.groupby(board.match.turns)) <= 10 + board.match.game.seats:
        count, view, action = len(board.match.actions), board.match.view, None
        if view.game.actor and view.answers():
            board.until(lambda: board.mirror.stage == "choose" and board.mirror.label)
            touch(*touch_keys.middle_of(touch_keys.OK))
        elif view.game.actor:
            path, action = rng.choice([move for move in view.moves() if len(move[0]) <= 2])
            could_go_on = any(other[: len(path)] == path and other != path for other, _ in view.moves())
            for cell in (*path, path[-1]) if could_go_on else path:
                touch(*middle_of(cell))
        elif not stages.rolls_unasked(view):
            board.run(300)  # the mirror may still show the last question
            board.until(lambda: board.mirror.stage == "roll")
            board.push("popper")
        board.until(lambda count=count: len(board.match.actions) > count and board.mirror.ready)
        assert action in (None, board.match.actions[count])
    assert board.order("health") == ["1", "%", "%"]


@pytest.mark.parametrize("name", builds.QUICK)
def test_a_quick_build_plays_from_its_one_file_and_its_lights_are_read_from_the_data_pin(uf2, tmp_path, name):
    pawboard("flash", "--uf2", uf2, "--build", name, "--to-uf2", tmp_path / "one.uf2")
    pico, settings = EmulatedPico(str(tmp_path / "one.uf2")), builds.build_for(name, Settings()).settings
    board, rng = Emulated(pico, settings), random.Random(1)
    if name == "popper":
        board.menu()
        board.push("popper")
        board.until(lambda: board.mirror.label.count(".") == 2)
        assert sum(map(any, pico.frames[-1][1])) == int(board.mirror.label[0]) and len(pico.frames[-1][1]) == 16
        return
    board.popper_alone = name == "matrix"
    board.pick("Popper", "Start")
    board.until(lambda: board.match and board.is_level())
    while len(board.match.actions) < 5 or board.mirror.stage != "choose":
        board.act(rng)
    board.until(board.shows_its_cells, 1000)
    assert board.order("health")[1:] == ["%", "%"]


def test_a_display_that_never_acknowledges_is_sent_its_picture_all_the_same(uf2):
    pico = installed(uf2, Match({"Game": "popper"}), b"display_chip = ssd1309\n")
    pico.deafen_display()
    drawn = bytes(lettering.draw([(lettering.SMALL, 0, b"Set the pieces")])).rstrip(b"\0")
    pico.until(lambda: drawn in pico.display, 6000)
    assert pico.display.startswith(b"\x78\x00\xae")


def test_the_stack_has_room_for_the_call_of_a_jump_that_crowns_the_other_players_bowl(uf2):
    actions = """
        GGY 10-14 21-17 14x21 GGY 9-13 23-18 11-15 YYY 18x11 24-19 27-24 GYY 19-15 24-19 12-16 GYY 13-17 19x12 31-27
        GYY 5-9 26-23 22x13 GYY 1-5 28-24 23-19 GYY 32-28 9-14 27-23 YYY 15-10 24-20
    """
    board = Emulated(measured_board(Match({"Game": "popper"}, actions.split()), TOUCH + "dome = on\n"))
    board.order("act", "10x1")
    board.run(3000)
    assert board.match.actions[-1] == "10x1" and board.order("health")[2] == "%"


def test_the_kernel_in_32_bits_decides_as_cpython_does(uf2):
    cases = []
    for name, level in dict.fromkeys(BUILT_IN, "normal").items():
        match = random_match({"Game": name, "Players": "2"}, 1)
        chosen = [at for at, actor in enumerate(match.actors) if actor]
        cases += [(match.upto(at), level) for at in chosen[5 :: len(chosen) // 3]]
    given = [(match.tags, match.game.snapshot(), level) for match, level in cases]
    code = f"""
from pawrules import new_game
from pawrules.players import decide
for tags, state, level in {given!r}:
    game = new_game(tags)
    game.restore(state)
    print(*decide(game, level, 7))
"""
    assert installed(uf2).execute(code).splitlines() == [
        " ".join(decide(match.game, level, 7)) for match, level in cases
    ]


def test_ctrl_c_in_the_middle_of_a_save_loses_nothing(uf2):
    """The firmware is made to linger with the tail opened for writing, and not yet written."""
    pico = installed(uf2, Match({"Game": "checkers"}, ["11-15"]))
    pico.type(
        """
import pawpack
import pawdevice.boot
parts, loader = pawdevice.boot.start()
import time
from pawdevice.drivers import pico
from pawdevice.loop import run
def slow(path, mode):
    file = open(path, mode)
    if mode == "wb":
        print("opened")
        time.sleep_ms(60)
    return file
pico.open = slow
run(parts, loader)
"""
    )
    pico.run(2500)  # until the game has been resumed
    for _ in range(2):
        pico.run(300)
        pico.buttons["popper"].press()
        pico.run(60)
        pico.buttons["popper"].release()
    pico.until(lambda: b"opened" in pico.received, 500)
    pico.send(b"\x03")
    pico.until(lambda: b"KeyboardInterrupt" in pico.received, 1000)
    pico.power_cycle()
    board = Emulated(pico)
    assert (board.match.actions, board.mirror.note) == (["11-15", "21-17"], "")


def test_a_logged_error_names_the_source_file_its_line_and_the_function(uf2):
    code = """
import pawpack, pawdevice.boot
parts, _ = pawdevice.boot.start()
from pawdevice.table import stages
try:
    stages.after("idle", "undo")
except ValueError as error:
    print(parts.traceback(error))
"""
    line = int(re.search(r'File "pawdevice/table/stages.py", line (\d+), in after', installed(uf2).execute(code))[1])
    assert "start a game first" in (ROOT / "firmware/pawdevice/table/stages.py").read_text().splitlines()[line - 1]


def test_a_file_is_saved_when_the_heap_has_only_small_gaps_and_the_last_file_cannot_be_freed(uf2):
    code = """
import pawpack, pawdevice.boot
parts, loader = pawdevice.boot.start()
loader.collect()
with parts.files.open("settings.txt", "rb") as stray:
    pass
blocks, count = [None] * 2000, 0
try:
    while True:
        blocks[count] = bytearray(200)
        count += 1
except MemoryError:
    for at in range(0, count, 2):
        blocks[at] = None
parts.files.write("note.txt", b"kept")
"""
    pico = installed(uf2)
    pico.execute(code)
    assert pico.read("pawboard/note.txt") == b"kept"


def test_an_added_game_plays_to_its_end(uf2, with_noughts):
    board = Emulated(installed(uf2, settings=SETTINGS + b"wait_for_hand = off"))
    board.load({"Game": "noughts", "Computer2": "easy"})
    assert board.finish(random.Random(1)).game.winners is not None
    assert board.order("health")[2] == "%" and not board.mirror.trouble


# A trial fails at any logged error, at any restart that was not planned, and if the host has to greet the board again.


@pytest.fixture
def trial(uf2, build):
    made = Trial(build)
    yield made
    print(made.least_free)
    with contextlib.suppress(FileNotFoundError):
        print(made.pico.read("pawboard/errors.txt").decode())


@pytest.mark.short
@pytest.mark.parametrize("build", ["panel"])
def test_the_panel_changes_to_its_largest_game_and_opens_the_menus(trial):
    trial.load(busiest_position("popper"))
    trial.open_the_menus()
    assert trial.link.facts.menu_game == "popper"


@pytest.mark.parametrize("build", FULLEST)
def test_the_settings_change_beside_the_largest_game_with_12_kb_set_aside(trial):
    trial.change_the_settings()
    assert b"palette = colour-blind" in trial.pico.read("pawboard/settings.txt") and trial.link.facts.real_dice


@pytest.mark.parametrize("build", FULLEST)
def test_the_menus_open_over_the_largest_game_after_a_hint_with_12_kb_set_aside(trial):
    trial.load(busiest_position("catnap"))
    trial.hint()
    trial.open_the_menus()
    assert trial.link.facts.menu_game == "catnap"


@pytest.mark.parametrize("build", FULLEST)
def test_every_game_loads_after_every_other_with_12_kb_set_aside(trial):
    tour = every_pair("catnap")
    for name in tour:
        trial.load(games.played(games.EVERY[name], 1).upto(4))
    assert len(set(itertools.pairwise(["catnap", *tour]))) == 42


@pytest.mark.parametrize(("build", "name"), [*itertools.product(FULLEST, BUILT_IN), ("tiles", "house")])
def test_each_game_gives_a_whole_hint_and_is_played_to_its_end_with_12_kb_set_aside(trial, name):
    whole = games.played(games.EVERY[name], 1)
    trial.open_the_menus()
    trial.load(whole.upto(next(at for at in range(4, 40) if whole.actors[at])))
    trial.hint()
    trial.play_on(whole)
    differences = [pair for pair in zip(trial.link.match.actions, whole.actions, strict=True) if pair[0] != pair[1]]
    assert set(itertools.chain(*differences)) <= set(CARDS)  # the board draws CATNAP's end cards itself


@pytest.mark.parametrize("build", FULLEST)
def test_the_largest_race_gives_a_whole_hint_and_is_played_to_its_end_with_12_kb_set_aside(trial):
    trial.open_the_menus()
    trial.load(busiest_position("race"))
    trial.hint()
    trial.play_with_its_own_dice()
    assert trial.link.match.winners and len(trial.link.match.actions) > 200


def test_sensors_rest_for_a_board_of_any_shape_and_are_back_for_the_next_game_whenever_the_power_is_cut(uf2):
    pico = installed(uf2, Match(games.LARGEST_HOUSE), SETTINGS + b"matrix = reed\n")
    assert Emulated(pico).mirror.stage != "fix"
    pico.power_cycle()
    board, checkers = Emulated(pico), Match({"Game": "checkers"}, ["11-15"])
    board.load(checkers.tags, checkers.actions)
    board.until(lambda: board.mirror.stage == "fix")
    pico.execute("open('pawboard/now/shaped', 'w').write('1')")  # as if the power had gone while the games changed
    pico.power_cycle()
    board = Emulated(pico)
    board.until(lambda: board.mirror.stage == "fix")
    assert board.match.actions == checkers.actions and board.order("health")[2] == "%"


def test_eight_boards_are_kept_and_one_is_played_by_the_popper_with_its_own_light_map(uf2):
    board, snakes = Emulated(installed(uf2, settings=SETTINGS + b"pace = quick\n")), shipped()[0].start()
    for number in range(1, 8):
        board.pico.ask(playing.keep(games.LARGEST_RACE | {"Title": f"Long {number}"}))
    board.pico.ask(playing.keep(snakes.tags))
    lights = list(range(100, -1, -1))
    board.pico.ask(talks.store_map("grb", lights, [], snakes.view.board.name))
    board.pico.power_cycle()
    board = Emulated(board.pico)
    assert len(board.pico.ask(talks.boards_kept())) == 8
    board.pick("More games", "Snakes", "Start")
    board.until(lambda: board.match and board.is_level())
    while len(board.match.actions) < 6:
        board.push("popper")
        board.until(lambda: board.mirror.stage != "show", 20_000)
    frame = board.pico.frames[-1][1]
    assert all(any(frame[lights[cell]]) for cell, _ in board.match.view.pieces()) and len(frame) == 101
    assert board.match.title == "Snakes and Ladders" and board.order("health")[2] == "%"


def test_what_a_pico_w_has_stored_is_found_after_the_plain_image_has_replaced_its_own(uf2, uf2_w, home):
    stored = games.stored(Match({"Game": "checkers"}, ["11-15"])) | {"pawboard/settings.txt": SETTINGS}
    pico = EmulatedPico(uf2_w, stored)
    for folder in ("", "/w"):
        pico.run(500)
        with pico.on_a_port() as url, repl.prompt(url, 600) as run:
            assert run(scripts.folder_of_a_pico_w()) == folder
            with zipfile.ZipFile(run(pico_w.keep_a_copy(folder))) as copy:
                assert {name: copy.read(name) for name in copy.namelist()} == stored
        pico = pico.with_image(uf2)


def test_the_knob_loses_no_click_while_the_chip_is_busy(uf2):
    """A quick spin lasts through frames of the panel, which are sent with interrupts off."""
    pico = installed(uf2, Match({"Game": "checkers"}, ["11-15"]), b"knob = on\nsquare_lights = 4\n")
    pico.fit_knob()
    board = Emulated(pico)
    labels = [board.mirror.label]
    for clicks in (1, 1, 1, 9, -10):
        pico.turn_knob(clicks, pico.ms + 1, 6)
        board.run(900)
        labels.append(board.mirror.label)
    assert len(set(labels[:4])) == 4 and labels[4:] == [labels[0], labels[2]]
    assert len(pico.frames[-1][1]) == 259


def test_the_one_file_boots_and_saves(uf2, tmp_path):
    settings = ROOT / "hardware/panel/settings.txt"
    pawboard("flash", "--uf2", uf2, "--to-uf2", tmp_path / "one.uf2", "--settings", settings)
    pico = EmulatedPico(str(tmp_path / "one.uf2"))
    board = Emulated(pico)
    assert board.mirror.prompt == "Which game?" and len(pico.frames[-1][1]) == 259
    board.load({"Game": "checkers"}, ["11-15"])
    pico.power_cycle()
    assert Emulated(pico).match.actions == ["11-15"]


@pytest.mark.parametrize("name", BUILT_IN)
def test_on_a_pico_2_the_one_file_boots_hard_plays_and_the_game_survives_a_reset(uf2_2, tmp_path, name):
    (tmp_path / "settings.txt").write_text("wait_for_hand = off\npace = quick\ndisplay = off\n")
    pawboard("flash", "--uf2", uf2_2, "--to-uf2", tmp_path / "one.uf2", "--settings", tmp_path / "settings.txt")
    with pico2(tmp_path / "one.uf2") as pico:
        pico.until(lambda: pico.mirror.ready)
        pico.ask(talks.load("any", playing.game_tags(name, ["Computer1=hard", "Computer2=hard"]), []))
        pico.until(lambda: pico.mirror.ready and sum(map(bool, pico.mirror.match.actors)) >= 3, 60_000)
        played = list(pico.mirror.match.actions)
        pico.reset()
        pico.until(lambda: pico.mirror.ready)
        print(f"A host has the resumed game {pico.ms:.0f} ms after the reset.")
        assert pico.mirror.match.actions[: len(played)] == played and not pico.mirror.trouble
        assert pico.ask(talks.command("health"))[2] == "%"


def test_the_site_installs_on_a_bare_pico(uf2, site, visit, with_noughts):
    pico = EmulatedPico(uf2, {"pawboard/settings.txt": b"# mine\n"})
    pico.run(500)
    with serving(site) as port, pico.on_a_port() as url:
        page = visit(port, Cable(url).plug_into)
        connect(page)
        button(page, "Install").click()
        expect(page.locator("dialog")).to_contain_text("files verified", timeout=3_600_000)
        expect(page.locator("#prompt")).to_have_text("Which game?", timeout=600_000)
    assert all(pico.read(path) == data for path, data in image.build().items())
    assert pico.read("pawboard/settings.txt") == b"# mine\n"


def test_a_player_that_never_yields_is_set_aside_and_its_game_is_kept(uf2, with_noughts, monkeypatch):
    sources = image.sources()
    sources["noughts/__init__.py"] += b'MANIFEST.player = "noughts.rules:choose"\n'
    sources["noughts/rules.py"] += b"def choose(*_):\n    while True:\n        pass\n    yield\n"
    monkeypatch.setattr(image, "sources", lambda: dict(sources))
    pico = installed(uf2, Match({"Game": "noughts", "Computer2": "easy"}, ["a1"]))
    pico.run(8000)
    board = Emulated(pico)
    board.until(lambda: board.mirror.note)
    assert board.mirror.note == 'The package of "noughts" failed, and is set aside. The saved game is kept.'
    board.load({"Game": "checkers"}, ["11-15"])
    assert board.order("games") == ["1", "2"]
