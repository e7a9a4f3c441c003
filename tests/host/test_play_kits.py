"""The print-and-play kits, and the ink that any print takes."""

import pdfplumber
import pytest
from PIL import ImageStat

from pawboard import Match
from pawboard.art import art_of
from pawrules.games.catnap import ACTIONS
from pawrules.games.catnap.rules import CARDS
from tools import ROOT, pawboard, slow

MM = 72 / 25.4


def printed(folder, *words):
    pawboard("print", "--unlit", "--out", folder, *words)
    return sorted(folder.iterdir())


def ink_of(page):
    """As a share of all three inks at full strength, over the whole sheet."""
    return 1 - sum(ImageStat.Stat(page.to_image(20).original.convert("RGB")).mean) / 3 / 255


def cuts_of(page):
    """Where its crop marks say to cut, across and down."""
    marks = [line for line in page.lines if round(line["width"] / MM + line["height"] / MM, 1) == 3]
    across = sorted({round(mark["x0"] / MM, 2) for mark in marks if mark["height"]})
    down = sorted({round(mark["top"] / MM, 2) for mark in marks if mark["width"] and mark["top"] < page.height - 60})
    return [place for place in across if place], down


@pytest.mark.parametrize(("paper", "language"), [("a4", "en"), slow("letter", "de"), slow("letter", "es")])
def test_no_page_takes_more_than_a_quarter_of_full_ink_or_runs_off_its_sheet(tmp_path, paper, language):
    files = printed(tmp_path, "--paper", paper, "--language", language)
    assert {"catnap-kit.pdf", "popper-kit.pdf", "chess-board.pdf"} <= {file.name for file in files}
    for file in files:
        with pdfplumber.open(file) as pdf:
            for page in pdf.pages:
                assert ink_of(page) <= 0.25, (file.name, page.page_number)
                footer = [letter for letter in page.chars if letter["size"] == pytest.approx(2.8 * MM, abs=0.05)]
                assert max(letter["x1"] for letter in footer) < page.width - 5 * MM


@pytest.mark.parametrize(
    ("game", "paper", "pitch"), [("catnap", "letter", 33), ("popper", "a4", 20), ("popper", "a4", 55)]
)
def test_one_pdf_has_the_whole_game_and_its_board_is_parted_along_the_squares_edges(tmp_path, game, paper, pitch):
    (file,) = printed(tmp_path, "--game", game, "--paper", paper, "--pitch", pitch)
    with pdfplumber.open(file) as pdf:
        words, squares = " ".join(page.extract_text() for page in pdf.pages), 0
        for page in (page for page in pdf.pages if "The board" in page.extract_text()):
            sides = [(cuts[-1] - cuts[0]) / pitch for cuts in cuts_of(page)]
            assert sides == pytest.approx([round(side) for side in sides], abs=0.01)
            squares += round(sides[0]) * round(sides[1])
    assert squares == 8 * 9 and "Variations" in words  # the title has a row of its own
    assert game != "catnap" or all(ACTIONS[card] in words for card in CARDS)


def test_a_house_prints_catnap_alone_with_its_twins_starts(tmp_path):
    assert [file.name for file in printed(tmp_path, "--house", ROOT / "docs/cottage.txt")] == ["catnap-kit.pdf"]
    art = art_of(Match({"Game": "catnap", "Players": "2"}))
    penny = art.every_sprite("standard")["penny"]
    assert penny in art.lines(paper=True) and penny not in art.lines(paper=False)


def test_a_crown_covers_less_than_a_third_of_its_bowl():
    bowl, _, crown = art_of(Match({"Game": "popper"})).play_kit("standard").counters
    assert (crown.size / bowl.size) ** 2 < 1 / 3
