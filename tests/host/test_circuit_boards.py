"""The circuit boards, as their files in hardware/ have them. `python3 start.py kicad` makes those again."""

import csv
import math
import re
import zipfile
from functools import partial

import pytest
from gerbonara import LayerStack

from benchmarks import field
from benchmarks.netlist import BOARDS, PLACES, Boards, footprints
from boards import BenchBoard
from pawboard.pcb import circuits
from pawboard.pcb.files import parts_list
from pawboard.pcb.schematic import schematic
from pawdevice.drivers import light_order
from pawdevice.drivers.hall import HallChain
from pawdevice.store.settings import Settings
from tools import ROOT, pawboard, random_match

SETTINGS = (ROOT / "hardware/tiles/settings-smallest.txt").read_text()
CIRCUITS = {"tile": circuits.tile(), "carrier": circuits.carrier(Settings())}


def text_of(name, folder=BOARDS):
    return (folder / f"{name}.kicad_pcb").read_text()


def chain_on(model, settings):
    load, clock, data = (settings[f"hall_{name}_pin"] for name in ("load", "clock", "data"))
    return HallChain(partial(model.drive, load), partial(model.drive, clock), partial(model.read, data), settings)


def faults(model, text=SETTINGS):
    """The cells whose piece is felt elsewhere or not at all, or whose light is not where the firmware sends it."""
    settings, wrong = Settings(text.encode()), []
    lit, places = model.lights(settings["light_pin"]), light_order.places(settings)
    for cell in range(64):
        model.magnets = {cell}
        if chain_on(model, settings).closed() != [cell] or lit[places[cell] :][:1] != [cell]:
            wrong.append(cell)
    return wrong


def swapped(text, one, other, times=1):
    """Two nets change places on the first pad of each."""
    for old, new in ((one, "?"), (other, one), ("?", other)):
        text, count = re.subn(rf'(?<=  )(\(net \d+) "{re.escape(old)}"\) ', rf'\1 "{new}") ', text, count=times)
        assert count
    return text


def test_every_square_is_felt_and_lit_where_it_lies():
    assert faults(Boards()) == []


@pytest.mark.parametrize(
    ("board", "one", "other"),
    [
        ("tile", "HALL2", "HALL3"),
        ("tile", "CLOCK", "LOAD"),
        ("tile", "LIGHT5", "LIGHT6"),
        ("carrier", "CLOCK_PIN", "LOAD_PIN"),
    ],
)
def test_a_swapped_net_shows(board, one, other):
    assert faults(Boards(**{board: swapped(text_of(board), one, other)}))


def test_a_swapped_tile_shows_and_a_board_that_is_laid_another_way_only_needs_its_settings():
    assert len(faults(Boards([PLACES[at] for at in (0, 1, 3, 2)]))) == 32
    assert faults(Boards(), SETTINGS + "zigzag = off")


def on_the_model(folder, model):
    board = BenchBoard(folder, SETTINGS)
    board.parts.fitted_matrix = chain_on(model, board.parts.settings)
    board.table = board.parts.power_on()
    board.run(1500)
    return board


def test_a_whole_game_by_the_pieces(tmp_path):
    """A sensor is as late as its slowest sampling, so each change comes 75 ms after the last."""
    model, whole = Boards(), random_match({"Game": "checkers"}, 3)
    model.magnets = {cell for cell, _ in whole.upto(0).view.pieces()}
    board = on_the_model(tmp_path, model)
    board.load(whole.tags)
    lights = model.lights(board.parts.settings["light_pin"])
    for count, action in enumerate(whole.actions):
        path = next(cells for cells, move in whole.upto(count).view.moves() if move == action)
        taken = model.magnets - {cell for cell, _ in whole.upto(count + 1).view.pieces()} - {path[0]}
        for cell in [path[0], *sorted(taken), path[-1]]:
            model.magnets ^= {cell}
            board.run(75)
        board.until(lambda count=count: len(board.match.actions) > count)
        assert any(board.parts.frame[3 * lights.index(path[-1]) :][:3]) or count == len(whole.actions) - 1
    assert board.match.actions == whole.actions and board.match.winners is not None


class TestSelfTest:
    def at_the_switches(self, folder, model):
        board = on_the_model(folder, model)
        board.table.go_to("self_test")
        for _ in range(7):
            board.push("popper")
        return board

    def touch(self, board, model, cells):
        for cell in cells:
            for model.magnets in ({cell}, set()):
                board.run(40)

    @pytest.mark.parametrize("tiles", [0, 2, 3])
    def test_it_names_a_missing_tile(self, tmp_path, tiles):
        board = self.at_the_switches(tmp_path, Boards(PLACES[:tiles]))
        assert board.mirror.note.startswith(f"Tile {tiles + 1} of the chain does not answer")

    def test_it_names_a_misplaced_tile(self, tmp_path):
        model = Boards([PLACES[at] for at in (0, 2, 1, 3)])
        board = self.at_the_switches(tmp_path, model)
        self.touch(board, model, [0])
        assert "top right corner" in board.mirror.prompt and not board.mirror.note
        self.touch(board, model, [7])
        assert board.mirror.note == "The top right tile is number 3 in the chain, and should be 2."

    @pytest.mark.parametrize(("dead", "note"), [({19}, "No answer from row 3 column 4."), (set(), "")])
    def test_it_names_a_dead_sensor(self, tmp_path, dead, note):
        model = Boards()
        model.dead = dead
        board = self.at_the_switches(tmp_path, model)
        self.touch(board, model, [0, 7, 63, 56, *range(64)])
        board.push("popper")
        assert board.mirror.note == note


def check_files(name, folder):
    circuit, parts = CIRCUITS[name], {part.reference: part for part in footprints(text_of(name, folder))}
    for part in circuit.parts:
        nets = {number: part.nets.get(pin, "") for number, pin in enumerate(part.component.pins, 1)}
        assert {number: pad.net for number, pad in parts[part.reference].pads.items()} == nets
        assert parts[part.reference].at == pytest.approx(part.at, abs=1e-3)
    assert re.findall(r"Found (\d+)", (folder / f"{name}-check.txt").read_text()) == ["0"] * 3
    assert (folder / f"{name}-parts.csv").read_bytes() == parts_list(circuit)
    assert (folder / f"{name}-schematic.svg").read_text() == schematic(circuit)
    _, *placed = csv.reader((folder / f"{name}-placement.csv").read_text().splitlines())
    assert [(row[0], row[3]) for row in placed] == [(part.reference, "Top") for part in circuit.parts]
    more = {"DRV5032FA": 180, "74AHCT1G125": 180, "74HC165": 270, "JST GH, 10 pins": 180}
    turns = [(part.turn + more.get(part.component.value, 0)) % 360 for part in circuit.parts]
    assert [int(row[4]) for row in placed] == turns


@pytest.mark.parametrize("name", CIRCUITS)
def test_the_files_are_those_of_the_source_and_pass_kicads_check(name):
    check_files(name, BOARDS)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(("name", "size"), [("tile", (100, 100)), ("carrier", circuits.CARRIER)])
def test_another_reader_finds_every_pad_in_the_gerbers(tmp_path, name, size):
    zipfile.ZipFile(BOARDS / f"{name}-gerbers.zip").extractall(tmp_path)
    layers = LayerStack.open(tmp_path)
    (left, bottom), (right, top) = layers.board_bounds()
    assert (right - left, top - bottom) == pytest.approx(size, abs=0.11)
    pads = [(pad.at[0], size[1] - pad.at[1]) for part in footprints(text_of(name)) for pad in part.pads.values()]
    for layer in ("copper", "mask"):
        flashes = [(item.x, item.y) for item in layers["top", layer].objects if hasattr(item, "x")]
        assert all(min(math.dist(pad, flash) for flash in flashes) < 0.01 for pad in pads)
    holes = len(re.findall(r"\(drill [\d.]+\)", text_of(name)))
    assert sum(len(drills.objects) for drills in layers.drill_layers) == holes > 10


def test_the_supply_drops_little_along_the_chain():
    """Fed from both ends, 200 mA pass an outer tile and 100 an inner one: say through all its 5 V tracks in a row."""
    text = text_of("tile")
    (net,) = set(re.findall(r'\(net (\d+) "\+5V"\)', text))
    tracks = re.findall(rf"\(segment \(start (\S+) (\S+)\) \(end (\S+) (\S+)\) \(width (\S+)\).*\(net {net}\)", text)
    squares = sum(math.dist((a, b), (c, d)) / width for a, b, c, d, width in (map(float, track) for track in tracks))
    ohms = squares * 0.5e-3 + 0.13  # copper of 35 µm; then a cable out and back, with its contacts
    assert len(tracks) > 50 and 0.2 * ohms + 0.1 * ohms < 0.2


def test_the_magnets_switch_their_own_squares_only_and_leave_each_other_be():
    assert [str(figure) for figure in field.figures() if not figure.holds] == []


@pytest.mark.kicad
def test_kicad_makes_boards_that_work_for_other_pins_too(tmp_path):
    mine = SETTINGS + "hall_load_pin = 10\nhall_clock_pin = 12\n"
    (tmp_path / "mine.txt").write_text(mine)
    pawboard("pcb", "--settings", tmp_path / "mine.txt", "--out", tmp_path)
    check_files("tile", tmp_path)
    model = Boards(tile=text_of("tile", tmp_path), carrier=text_of("carrier", tmp_path))
    assert faults(model, mine) == [] and faults(model)
