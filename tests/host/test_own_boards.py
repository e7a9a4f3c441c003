"""Boards' files: reading and keeping them, their trial, and the commands that take them."""

import base64
import io
import json
import random
import re

import pdfplumber
import pytest
from PIL import Image

import photos
from pawboard import Match, PawboardError, parse_records, replay
from pawboard.api import family, scene
from pawboard.art import art_of
from pawboard.games.catnap.house_file import read_house
from pawboard.own_boards.file import LARGEST_FILE, read_board, sheet_of, write_board
from pawboard.own_boards.folder import Folder, shipped
from pawboard.own_boards.trial import Trial
from pawboard.records.library import Library
from pawrules import layouts
from tools import ROOT, json_lines, pawboard, random_match, random_race

TRACK = {"Game": "race", "Path": "0-19", "Jumps": "3>7"}


def file_of(tags=TRACK, title="Moon race", squares=20, **fields):
    sheet = sheet_of(layouts.winding(squares))
    return json.dumps({"pawboard_board": 1, "title": title, "tags": tags, "sheet": sheet} | fields).encode()


def board_of(*given, **more):
    return read_board(file_of(*given, **more), "moon.pawboard")


def small_photo():
    file, hidden = io.BytesIO(), Image.Exif()
    hidden[0x010E] = photos.PLACE
    Image.new("RGB", (80, 60), "red").save(file, "JPEG", exif=hidden, comment=photos.PLACE, xmp=photos.PLACE.encode())
    return base64.b64encode(file.getvalue() + photos.PLACE.encode()).decode()


def verdict_on(tags, squares=20):
    trial = Trial(board_of(tags, squares=squares))
    trial.go_on(float("inf"))
    return trial


def test_a_file_of_format_1_opens_whole():
    board = read_board((ROOT / "tests/data/format1/moon.pawboard").read_bytes(), "")
    start = board.start()
    assert (board.title, start.tags["Jumps"], start.view.board.place(2)) == ("Moon race", "2>4", (330, 100))
    assert Image.open(io.BytesIO(base64.b64decode(board.photo))).size == (8, 2)


def test_a_board_that_is_written_reads_back_the_same():
    for board in (board_of(photo=small_photo()), *shipped()):
        assert read_board(write_board(board).encode(), "") == board


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_an_editor_has_saved_again_reads_the_same(encoding):
    board = board_of(title="Zoë's café race")
    assert read_board(write_board(board).replace("\n", "\r\n").encode(encoding), "") == board


def test_nothing_of_a_photo_is_kept_but_its_picture():
    given = small_photo()
    kept = base64.b64decode(Folder(Library()).keep(board_of(photo=given)).photo)
    assert photos.PLACE.encode() in base64.b64decode(given) and photos.PLACE.encode() not in kept
    assert Image.open(io.BytesIO(kept)).tobytes() == Image.open(io.BytesIO(base64.b64decode(given))).tobytes()


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "not a board's file"),
        (b"[" * 100_000, "not a board's file"),
        (file_of()[:-9], "damaged in line 1"),
        (file_of(pawboard_board=2), "newer Pawboard"),
        (file_of(title=""), "title of 1 to 40"),
        (file_of(title="a\x1b[2Jb"), "title of 1 to 40"),
        (file_of({"Game": "chess"}), "cannot be played on a board of your own"),
        (file_of(TRACK | {"Name1": "Ann"}), "Name1 is not a tag"),
        (file_of(TRACK | {"Again": "3"}), "square 3 has two effects"),
        (file_of(squares=12), "20 places"),
        (file_of(sheet={"width": 800}), "its sheet needs"),
        (file_of(photo="bm8="), "not a JPEG"),
        (file_of(photo="A" * LARGEST_FILE), "at most 4 MB"),
    ],
    ids=range(13),
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(data, said):
    with pytest.raises(PawboardError, match=f"^moon.pawboard: .*{said}"):
        read_board(data, "moon.pawboard")


def test_no_board_is_lost_by_keeping_replacing_or_removing_another():
    folder = Folder(Library())
    first = folder.keep(board_of())
    assert folder.keep(board_of()) == first
    assert folder.keep(board_of(TRACK | {"Miss": "5"}, "MOON RACE")).title == "MOON RACE (2)"
    folder.keep(board_of(TRACK | {"Again": "9"}), replaces=first.id)
    assert [read_board(path.read_bytes(), "") for path in (folder.path / "earlier").iterdir()] == [first]
    folder.remove(first.id)
    assert [board.title for board in folder.boards()] == ["MOON RACE (2)", *(board.title for board in shipped())]


@pytest.mark.parametrize(
    ("tags", "square"),
    [
        ({"Faces": "1 2", "Jumps": "8>2 9>2"}, 8),
        ({"Faces": "2", "Finish": "exact", "Jumps": ""}, 18),
        ({"Enter": "7"}, 0),
    ],
)
def test_a_game_that_cannot_end_is_refused_with_its_square(tags, square):
    found, words = verdict_on(TRACK | tags).trap
    assert abs(found - square) <= 1 and f"square {found}" in words
    with pytest.raises(PawboardError, match=f"square {found}"):
        Folder(Library()).keep(board_of(TRACK | tags))


def test_the_trial_says_how_long_a_game_lasts_and_who_has_the_edge():
    lasts, fairness, ends = verdict_on(TRACK | {"Path": "0-8", "Faces": "1", "Jumps": ""}).findings()
    assert (
        lasts.endswith("about 1 min.") and "has an edge, and wins 100 games" in fairness and "all of 2000 games" in ends
    )


@pytest.mark.parametrize("seed", range(6))
def test_a_races_record_replays_without_its_file_and_every_moment_can_be_drawn(seed):
    match = random_match(random_race(random.Random(seed)), seed, 150)
    Library().add(match)
    ((_, stored),) = Library().games()
    again = replay(next(parse_records(pawboard("games", "export").stdout)))
    assert again.game.snapshot() == stored.game.snapshot() == match.game.snapshot() and again.title == "A <b>race"
    look = scene.look(again, "standard")
    assert "<b>" not in look["ground"] + look["lines"]
    for count in range(len(match.actions)):
        pieces = scene.position(match.upto(count))["pieces"]
        assert len(pieces) == match.game.seats * match.game.course.pieces and match.call(count)
        assert all(piece["sprite"] in look["sprites"] and 0 <= piece["x"] <= 800 for piece in pieces)


def test_the_rules_page_has_the_rules_of_this_race_and_no_others():
    rules = " ".join(art_of(Match(TRACK | {"Players": "2", "Finish": "bounce", "Miss": "5 5"})).help())
    assert "count the rest backwards" in rules and "On square 5, you miss 2 turns." in rules
    assert "wait" not in rules and "pop again" not in rules


def test_each_title_has_its_own_standings():
    for seed, title in enumerate(("Moon race", "Sun race", "Moon race")):
        Library().add(random_match(TRACK | {"Title": title, "Players": "2", "Name1": "Ann", "Name2": "Bo"}, seed))
    tables = family.standings(Library(), this_month=False, with_imported=True)["tables"]
    assert sorted(table["title"] for table in tables) == ["All games", "Moon race", "Sun race"]


@pytest.mark.parametrize(
    ("words", "mean"),
    [
        (["--board", "snakes"], 39.2251),
        (["--game", "race", *(f"--option={tag}" for tag in ("Path=0-10", "Faces=1 2 3 4 -2 -2 -10"))], 15.8),
    ],
)
def test_selfplay_gives_the_published_means(words, mean):
    played = pawboard("selfplay", *words, "--option=Players=1", "--games", 3000, "--json")
    lengths = json.loads(played.stdout)["actions"]
    assert lengths["low"] <= mean <= lengths["high"] < lengths["low"] + 2


def test_the_games_that_come_as_files_are_those_of_the_vectors(shared):
    cases = [next(parse_records(case["record"])) for case in json_lines((shared / "vectors/race.jsonl").read_text())]
    rules = ("paths", "pieces", "finish", "meet", "jumps", "repeat", "again", "miss", "wait", "safe", "openings")

    def course_of(tags):
        course = Match(tags | {"Players": "2"}).game.course
        return [getattr(course, rule) for rule in rules if rule != "paths"] + [list(map(len, course.paths))]

    public = [course_of(case.tags) for case in cases if "Path" in case.tags or "Path2" in case.tags]
    assert [course_of(board.tags) in public for board in shipped()[:2]] == [True, True]


@pytest.mark.parametrize("marks", ["H..S.E..B..C..", "h - - s - e - - b - - c - -", "H..S.E.\n.B..C.."])
def test_a_house_can_be_a_plain_list_of_marks(marks):
    tags = read_house(f"{marks}\npenny = 4\npeter = 9".splitlines(), "house.txt")
    assert tags == {"Track": "H..S.E..B..C..", "Starts": "4 9"}


def test_on_a_house_of_ones_own_no_call_or_errand_names_a_squares_number():
    tags = {"Game": "catnap", "Players": "3", "Track": "H" + "..S.E.C..B.L." * 3, "Starts": "11 24"}
    match = random_match(tags | {"Layout": layouts.written(layouts.loop(40))}, 1)
    calls = " ".join(match.call(at) for at in range(len(match.actions)))
    assert match.winners and "squares" in calls and not re.search(r"(square|to|on) \d+\b(?! (square|token))", calls)


def test_the_commands_check_keep_and_list_a_file(tmp_path):
    (path := tmp_path / "moon.pawboard").write_bytes(file_of())
    assert "came to an end" in pawboard("board", "add", path).stdout
    assert pawboard("board", "list").stdout.splitlines()[:2] == ["Moon race", "Snakes and Ladders"]
    path.write_bytes(file_of(TRACK | {"Enter": "7"}))
    assert "square 0" in pawboard("board", "check", path, status=1).stderr


def test_a_board_is_printed_at_any_size_with_its_photo_and_a_template_for_its_string(tmp_path):
    (path := tmp_path / "moon.pawboard").write_bytes(file_of(photo=small_photo()))
    for size, sheets in ((180, 1), (400, 4)):
        pawboard("print", "--board", path, "--size", size, "--build", "string", "--out", tmp_path / str(size))
        with pdfplumber.open(tmp_path / str(size) / "moon-race-board.pdf") as pdf:
            assert len(pdf.pages) == sheets and all(page.images for page in pdf.pages)
    assert "moon-race-lights.txt" in [file.name for file in (tmp_path / "400").iterdir()]
