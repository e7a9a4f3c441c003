"""House files."""

import pytest

from pawboard import PawboardError, parse_records, replay, write_record
from pawboard.games.catnap.house_file import read_house
from pawboard.text import bytes_lines
from pawrules.games.catnap.house import STARTS, TRACK
from tools import ROOT, pawboard, random_match

COTTAGE = (ROOT / "docs/cottage.txt").read_text()
TAGS = {
    "Track": "H.S.E..C.L..E.C.B.L.",
    "Starts": "7 14",
    "Lights": "9 10 11 12 13 14 22 30 38 46 54 53 52 51 50 49 41 33 25 17",
}


def read(data):
    return read_house(bytes_lines(data, "house"), "house")


@pytest.mark.parametrize(
    "data",
    [
        COTTAGE.encode(),
        (ROOT / "tests/data/format1/house.txt").read_bytes(),
        COTTAGE.replace("\n", "\r\n").encode("utf-16"),
        ("Zoë’s cottage\n\n" + COTTAGE.lower()).encode("cp1252"),
        COTTAGE.upper().replace(" = ", ": ").replace(".  ", "–  ").encode("utf-8-sig"),
        "\n".join(",".join(line.split()) if line[:1] == "." else line for line in COTTAGE.splitlines()).encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data):
    assert read(data) == TAGS


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("2S", "2X", 'line 7: word 4, "2X", has the mark X'),
        ("13 ", "12 ", 'line 12: word 5, "12E", repeats square 12 of line 12'),
        ("13 ", ".  ", "line 12: square 14 is here, but square 13 is missing"),
        ("19   .", "19", "line 8: a row has 8 words, not 7"),
        ("17", "sofa", 'line 10: word 2, "SOFA", is neither'),
        ("peter = 14", "peter = 20", "line 4: Peter starts on 20, but the last square is 19"),
        ("penny = 7", "", "say where Penny starts"),
        ("format = 1", "format = 2", "newer Pawboard"),
        ("\n\n", "\n" * 600, "at most 500 lines"),
    ],
)
def test_a_wrong_file_is_told_what_is_wrong_and_where(old, new, said):
    with pytest.raises(PawboardError) as caught:
        read(COTTAGE.replace(old, new).encode())
    assert said in str(caught.value)


def test_new_writes_the_standard_house_and_never_over_a_file(tmp_path):
    pawboard("house", "new", tmp_path / "mine.txt")
    assert "A sound house of 36 squares." in pawboard("house", "check", tmp_path / "mine.txt").stdout
    tags = read((tmp_path / "mine.txt").read_bytes())
    assert (tags["Track"], tags["Starts"]) == (TRACK, STARTS)
    assert "exists already" in pawboard("house", "new", tmp_path / "mine.txt", status=1).stderr


def test_its_records_replay_without_the_file():
    match = random_match({"Game": "catnap", "Players": "3"} | TAGS, 1)
    again = replay(next(parse_records(write_record(match))))
    assert (again.game.report(), again.view.cell) == (match.game.report(), match.view.cell)
