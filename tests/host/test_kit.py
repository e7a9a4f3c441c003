"""Printouts, diagrams, parts lists and solids, measured."""

import csv
import io
import re
from itertools import pairwise

import pdfplumber
import pytest
import trimesh
from PIL import Image

from pawboard.kit import PAPERS, builds, wiring
from pawboard.kit.hardware import hardware
from pawboard.pcb import pinouts
from pawdevice.store.settings import Settings
from tools import ROOT, pawboard, slow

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
    ("paper", "pitch"),
    [("letter", 33.333), slow("a4", 33.333), slow("a3", 33.333), slow("tabloid", 16.667), slow("a4", 50)],
)
def test_the_printouts_are_true_to_scale_and_inside_the_margins(tmp_path, paper, pitch):
    pawboard("print", "--paper", paper, "--pitch", pitch, "--out", tmp_path)
    assert len(list(tmp_path.glob("*.pdf"))) == 24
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
            assert min(left, page.width * MM - right) > 5.7 and min(top, page.height * MM - bottom) > 9


def test_tiles_overlap_and_their_crosses_meet(tmp_path):
    pawboard("print", "--game", "checkers", "--out", tmp_path)
    offsets = []
    for page in pages(tmp_path / "checkers-board.pdf"):
        arms = [line for line in page.lines if abs(line["width"] * MM - 7) < 0.01]
        assert len(arms) == 7 and 12 < arms[0]["top"] * MM < page.height * MM - 24
        offsets.append((arms[0]["x0"] * MM - numbers_on(page)[21][0], arms[0]["top"] * MM - numbers_on(page)[21][1]))
    assert len(offsets) == 2 and offsets[0] == pytest.approx(offsets[1], abs=0.01)


def test_ink_is_thin_enough_for_light_to_pass(tmp_path):
    pawboard("print", "--paper", "a3", "--game", "checkers", "--out", tmp_path)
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


def test_with_a_stride_of_two_the_template_shows_every_light_of_the_strip(tmp_path):
    (tmp_path / "mine.txt").write_text("stride = 2")
    pawboard(
        "print",
        "--game",
        "checkers",
        "--paper",
        "a3",
        "--pitch",
        30,
        "--settings",
        tmp_path / "mine.txt",
        "--out",
        tmp_path,
    )
    (drawn,) = (page.rects + page.curves for page in pages(tmp_path / "strip-template.pdf"))
    shapes = [(shape["x0"] * MM, shape["width"] * MM, round(shape["top"] * MM)) for shape in drawn]
    lights = sorted({(top, round(x + 2.5, 1)) for x, width, top in shapes if abs(width - 5) < 0.01})
    strips = [x for x, width, _ in sorted(shapes, key=lambda shape: shape[2]) if abs(width - 240) < 0.01]
    assert len(lights) == 128 and len(strips) == 8
    for row, start in enumerate(strips):  # a strip is cut halfway between two lights
        assert [x - start for _, x in lights[16 * row : 16 * row + 16]] == pytest.approx(
            [7.5 + 15 * at for at in range(16)], abs=0.1
        )


@pytest.mark.parametrize(
    ("words", "sheets"), [(("--pitch", 10), 1), (("--build", "panel"), 1), (("--build", "tiles"), 1), ((), 2)]
)
def test_a_board_takes_few_letter_sheets(tmp_path, words, sheets):
    pawboard("print", "--game", "checkers", "--paper", "letter", *words, "--out", tmp_path)
    assert len(list(pages(tmp_path / "checkers-board.pdf"))) == sheets


@pytest.mark.parametrize(("name", "pitch", "cause"), [("strip", 10, "at least 15"), ("tiles", 30, "25 mm")])
def test_a_pitch_that_a_build_cannot_have_is_refused(tmp_path, name, pitch, cause):
    assert cause in pawboard("print", "--build", name, "--pitch", pitch, "--out", tmp_path, status=1).stderr


def measures(data):
    """Another release of the library may cut the same solid into other triangles."""
    solid = trimesh.load(io.BytesIO(data), "stl")
    return [solid.volume, solid.area, *solid.center_mass]


@pytest.mark.parametrize("build", builds.CASED)
def test_the_files_in_hardware_are_what_the_settings_give(build):
    stale = f"run `python3 start.py kit --build {build} --slice --out hardware/{build}`"
    for name, data in hardware(builds.build_for(build, Settings()), with_drawings=False).items():
        kept = (ROOT / "hardware" / build / name).read_bytes()
        if name.endswith(".stl"):
            kept, data = measures(kept), pytest.approx(measures(data), rel=1e-3)
        elif name == "printing.csv":
            kept, data = ([row[:4] for row in csv.reader(text.decode().splitlines())] for text in (kept, data))
        assert kept == data, f"{name}: {stale}"


def test_kit_draws_every_step_that_the_guide_shows(tmp_path):
    pawboard("kit", "--build", "panel", "--pitch", 10, "--out", tmp_path)
    shown = re.findall(r"drawings/\w+\.png", (ROOT / "hardware/panel/README.md").read_text(encoding="utf-8"))
    assert len(set(shown)) == 8
    for name in shown:
        assert Image.open(tmp_path / name).convert("L").entropy() > 0.5


def test_wires_go_to_the_physical_pins():
    def pin_of(words, text=b"buttons = on"):
        return next(
            pin for pin, goes in wiring.wires(pinouts.PICO, Settings(text)).items() if goes[0][0].startswith(words)
        )

    assert [pin_of(words) for words in ("74AHCT125", "Popper NO", "Display SDA", "Back", "Lights 5V")] == [
        4,
        5,
        6,
        34,
        40,
    ]
    assert pin_of("Popper NO", b"popper_pin = 16") == 21
    assert (pinouts.PI.pin("GPIO18"), pinouts.PI.pin("GPIO2"), pinouts.PI.pin("GPIO21")) == (12, 3, 40)


@pytest.mark.parametrize("build", builds.CASED)
def test_a_parts_list_adds_up_and_the_readmes_give_its_total_and_the_printers_time(build):
    for path in sorted(ROOT.glob(f"hardware/{build}/parts*.csv")):  # the README gives the last, which is the smallest
        head, *rows, total = csv.reader(path.read_text().splitlines())
        assert "estimated" in head[3] and sum(float(row[3]) for row in rows) == pytest.approx(float(total[3]))
    printed = list(csv.reader((ROOT / f"hardware/{build}/printing.csv").read_text().splitlines()))[1:]
    grams, hours = (sum(float(row[at]) for row in printed if "only for" not in row[3]) for at in (4, 5))
    (line,) = re.findall(rf"^\| \[{build}\].*", (ROOT / "hardware/README.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert f"${float(total[3]):.0f} |" in line
    assert (f"{round(grams, -1):.0f} g, {hours:.0f} h" if hours else "| none |") in line


@pytest.mark.parametrize("path", sorted(ROOT.glob("hardware/*/settings*.txt")), ids=lambda path: path.parent.name)
def test_a_build_with_its_pico_display_and_buzzer_stays_within_a_usb_3_port(path):
    assert Settings(path.read_bytes())["current_limit"] + 50 + 30 <= 900


@pytest.mark.parametrize(
    ("game", "words", "sheets"), [("zoomies", ["--unlit"], 2), ("catnap", ["--tablet", "19.5"], 1)]
)
def test_boards_for_playing_with_no_pico_come_with_pieces_and_rules(tmp_path, game, words, sheets):
    pawboard("print", "--game", game, "--out", tmp_path, *words)
    assert sorted(path.name for path in tmp_path.glob("*.pdf")) == [
        f"{game}-{part}.pdf" for part in ("board", "guide", "pieces")
    ]
    assert (tmp_path / f"{game}-board.pdf").read_bytes().count(b"/Type /Page\n") == sheets
    assert "only one of" in pawboard("print", "--build", "strip", "--out", tmp_path, *words, status=2).stderr


def test_an_unlit_board_serves_for_any_number_of_players(tmp_path):
    pawboard("print", "--unlit", "--game", "zoomies", "--paper", "a3", "--out", tmp_path)
    with pdfplumber.open(tmp_path / "zoomies-board.pdf") as board:
        assert "if two play" in board.pages[0].extract_text()
