"""Printouts, diagrams, parts lists and solids, measured."""

import csv
import io
from itertools import pairwise

import pdfplumber
import pytest
import trimesh

from pawboard.kit import PAPERS, solids, wiring
from pawboard.kit.hardware import hardware
from pawdevice.store.settings import Settings
from tools import ROOT, pawboard

MM = 25.4 / 72


def pages(path):
    with pdfplumber.open(path) as pdf:
        yield from pdf.pages


def numbers_on(page):
    """Where each square's number stands, in millimetres, where the sheet shows it."""
    words = [
        word
        for word in page.extract_words()
        if word["text"].isdigit() and 10 < word["top"] * MM < page.height * MM - 25
    ]
    return {int(word["text"]): (word["x0"] * MM, word["top"] * MM) for word in words}


@pytest.mark.parametrize(
    ("paper", "pitch"), [("a4", 33.333), ("letter", 33.333), ("a3", 33.333), ("tabloid", 16.667), ("a4", 50)]
)
def test_the_printouts_are_true_to_scale_and_inside_the_margins(tmp_path, paper, pitch):
    pawboard("print", "--paper", paper, "--pitch", pitch, "--out", tmp_path)
    assert len(list(tmp_path.glob("*.pdf"))) == 13
    for name, across, down, squares in (
        ("checkers", (1, 2), (1, 9), range(1, 33)),
        ("catnap", (1, 3), (7, 9), range(1, 36)),
    ):
        sheets = [numbers_on(page) for page in pages(tmp_path / f"{name}-board.pdf")]
        assert set().union(*sheets) == set(squares)
        for axis, (first, second) in enumerate((across, down)):
            sheet = next(sheet for sheet in sheets if first in sheet and second in sheet)
            assert sheet[second][axis] - sheet[first][axis] == pytest.approx(2 * pitch, abs=0.05)
    for path in tmp_path.glob("*.pdf"):
        for page in pages(path):
            assert sorted((page.width * MM, page.height * MM)) == pytest.approx(PAPERS[paper], abs=0.01)
            assert not page.images and (page.page_number == 1 or "guide" not in path.name)
            assert any(abs(line["width"] * MM - 100) < 0.01 for line in page.lines), "the ruler"
            picture = page.to_image(50).original.convert("L").point(lambda grey: 255 * (grey < 250))
            left, top, right, bottom = (edge * 25.4 / 50 for edge in picture.getbbox())
            assert min(left, top, page.width * MM - right, page.height * MM - bottom) > 9


def test_tiles_overlap_and_their_crosses_meet(tmp_path):
    pawboard("print", "--game", "checkers", "--out", tmp_path)
    offsets = []
    for page in pages(tmp_path / "checkers-board.pdf"):
        arms = [line for line in page.lines if abs(line["width"] * MM - 7) < 0.01]
        assert len(arms) == 7 and 12 < arms[0]["top"] * MM < page.height * MM - 24
        offsets.append((arms[0]["x0"] * MM - numbers_on(page)[21][0], arms[0]["top"] * MM - numbers_on(page)[21][1]))
    assert len(offsets) == 2 and offsets[0] == pytest.approx(offsets[1], abs=0.01)


def test_ink_is_thin_enough_for_light_to_pass(tmp_path):
    pawboard("print", "--paper", "a3", "--house", ROOT / "docs/cottage.txt", "--out", tmp_path)
    for name in ("checkers", "catnap"):
        for page in pages(tmp_path / f"{name}-board.pdf"):
            board = page.crop([edge / MM for edge in (10, 10, 276, 276)]).to_image(40).original.convert("L")
            assert min(board.resize((8, 8), resample=4).tobytes()) > 0.75 * 255
            assert max(numbers_on(page)) == {"checkers": 32, "catnap": 19}[name]


def test_the_template_follows_the_settings(tmp_path):
    (tmp_path / "mine.txt").write_text("first_light = bottom-right\ndirection = columns")
    pawboard("print", "--game", "checkers", "--paper", "a3", "--settings", tmp_path / "mine.txt", "--out", tmp_path)
    (places,) = map(numbers_on, pages(tmp_path / "strip-template.pdf"))
    assert all(places[a][1] > places[b][1] for a, b in pairwise(range(10, 17)[::-1]))
    assert places[10][0] > 200 > 50 > places[64][0]


def solid_of(data):
    return trimesh.load(io.BytesIO(data), "stl")


def test_the_files_in_hardware_are_what_the_settings_give():
    for name, data in hardware(1000 / 30, Settings()).items():
        kept = (ROOT / "hardware" / name).read_bytes()
        if name.endswith(".stl"):  # another release of the library may cut the same solid into other triangles
            kept, data = ([solid.volume, solid.area, *solid.center_mass] for solid in map(solid_of, (kept, data)))
            data = pytest.approx(data, rel=1e-4)
        assert kept == data, f"{name} is out of date: run `python3 start.py kit --out hardware`"


@pytest.mark.parametrize("pitch", [16.667, 33.333, 50])
def test_the_baffle_is_watertight_fits_the_bed_and_tiles_the_board(pitch):
    tile = solid_of(solids.stl(solids.baffle_tile(pitch)))
    count = tile.extents[0] / pitch
    assert tile.is_volume and max(tile.extents) <= 180
    assert count == pytest.approx(round(count), abs=1e-4) and 8 % round(count) == 0
    assert tile.euler_number == 2 - 2 * round(count) ** 2, "a hole for each light"


def test_the_housing_is_watertight_and_fits_the_bed():
    box = solid_of((ROOT / "hardware/popper-housing.stl").read_bytes())
    assert box.is_volume and max(box.extents) <= 180 and box.euler_number == 2 - 2 * 8


def test_wires_go_to_the_physical_pins():
    def pin_of(words, text=b"buttons = on"):
        return next(
            pin for pin, goes in wiring.wires(wiring.PICO, Settings(text)).items() if goes[0][0].startswith(words)
        )

    assert [pin_of(words) for words in ("74AHCT125", "Popper, one", "Display SDA", "Back", "Lights 5V")] == [
        4,
        5,
        6,
        34,
        40,
    ]
    assert pin_of("Popper, one", b"popper_pin = 16") == 21
    assert (wiring.PI.pin("GPIO18"), wiring.PI.pin("GPIO2"), wiring.PI.pin("GPIO21")) == (12, 3, 40)


@pytest.mark.parametrize("build", ["smallest", "full"])
def test_a_parts_list_adds_up_and_calls_its_prices_estimates(build):
    head, *rows, total = csv.reader((ROOT / f"hardware/parts-{build}.csv").read_text().splitlines())
    assert "estimated" in head[3] and sum(float(row[3]) for row in rows) == pytest.approx(float(total[3]))
    assert any("Reed" in row[0] for row in rows) == (build == "full")
