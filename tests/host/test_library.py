"""The library never loses or changes a game, a tag or a note."""

import os
import random
import shutil
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import urlopen
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boards import BenchBoard
from pawboard import Match, PawboardError, parse_records, replay, write_record
from pawboard.api.archive import Archive
from pawboard.boards.simulator import Simulator
from pawboard.client import talks
from pawboard.commands.terminal import talk_for
from pawboard.records.library import Library
from pawboard.records.writer import RecordWriter
from pawrules.games import BUILT_IN
from tools import PAWBOARD, ROOT, disk_full, json_lines, pawboard, random_match, started

AWKWARD = [*"[]{}()\"“”‘’'\\*%\n\r\t\x00\x85\u2028\ufeff\u200b ?-", "\\u000a", "Bob", "猫", "1-0", '"] [Event "x']
TEXT = st.lists(st.sampled_from(AWKWARD) | st.characters(), max_size=8).map("".join)
TAG_NAMES = ["Name1", "Name2", "Event", "Site", "SetUp", "Opening", "X_y9", "Übung", "Computer1", "Ending", "FEN2"]
WHOLE = random_match({"Game": "popper"}, 1, 75)


def one(text):
    (record,) = parse_records(text)
    return replay(record)


def kept(library):
    return [match for _, match in library.games()]


@given(st.sampled_from(BUILT_IN), st.dictionaries(st.sampled_from(TAG_NAMES), TEXT), st.integers(0, 40))
def test_any_names_and_tags_read_back_equal(tmp_path_factory, name, tags, length):
    if name == "chess":  # PGN gives these a meaning of its own
        unknown = (("Event", "?"), ("Site", "?"))
        tags = {tag: value for tag, value in tags.items() if tag != "SetUp" and (tag, value) not in unknown}
    match = random_match({"Game": name, "Players": "3"} | tags, 1, length)
    library = Library(tmp_path_factory.mktemp("games"))
    assert library.add(match) and not library.add(match)
    (again,) = kept(library)
    assert (again.tags, again.actions) == (match.tags, match.actions)


NOTE = st.lists(st.sampled_from([*'[]({)"*%\n 1-', "11-15", "Zoë", '[Event "x"]x']), max_size=9).map("".join)


@given(st.lists(st.tuples(st.integers(0, 3), NOTE.map("{{{}}}".format) | st.sampled_from(["!?", "$3", "(9-13 {)})"]))))
def test_any_comments_read_back_equal(notes):
    words = ["", "11-15", "22-18", "15x22"]
    for at, note in notes:
        words[at] += " " + note
    match = one('[Game "checkers"]\n' + " ".join(words) + " *")
    again = one(write_record(match))
    assert sum(map(len, match.notes.values())) == len(notes)
    assert (again.notes, again.actions) == (match.notes, match.actions)


def test_a_game_with_the_most_tags_can_be_saved_and_read_again():
    match = one("".join(f'[T{at} "{"x" * 4000}"]\n' for at in range(200)) + "11-15 *")
    Library().add(match)
    assert match.tags.items() <= kept(Library())[0].tags.items()


def test_a_record_that_is_written_as_it_goes_is_the_same_as_one_written_at_once():
    whole, rng = random_match({"Game": "checkers"}, 2), random.Random(1)
    whole.notes = {0: ["{a}"], 13: ["!", "{b}"]}
    writer = RecordWriter(whole.notes)
    for _ in range(200):
        part = whole.upto(rng.randrange(13, len(whole.actions)))
        part.apply(rng.choice(part.game.legal()))
        assert writer.write(part, part.tags) == write_record(part)


@pytest.mark.parametrize(
    ("typed", "name"), [("O'Neil", "O'Neil"), ('"O\'Neil Jr"', "O'Neil Jr"), ("a\\b #1", "a\\b #1")]
)
def test_a_name_typed_in_the_terminal_stays_as_typed(tmp_path, typed, name):
    board = BenchBoard(tmp_path)
    board.load({"Game": "checkers"})
    board.ask(talk_for(f"name 1 {typed}", board.mirror, {}))
    assert board.match.tags["Name1"] == name


class TestFollowingABoard:
    @pytest.fixture
    def board(self, tmp_path):
        board = BenchBoard(tmp_path / "board", library=Library())
        board.load(WHOLE.tags, WHOLE.actions)
        return board

    def test_an_undo_shortens_the_one_record(self, board):
        board.order("undo")
        assert [match.actions for match in kept(Library())] == [board.match.actions] != [WHOLE.actions]

    def test_a_salvaged_game_goes_on_beside_the_whole_one(self, board, tmp_path):
        (tmp_path / "board/now/tail").write_bytes(b"ruined")
        board.power_cycle()
        for _ in range(3):
            board.act(random.Random(2))
            board.power_cycle()
        assert [match.actions for match in kept(Library())] == [board.match.actions, WHOLE.actions]

    def test_what_a_user_adds_to_the_file_survives_saves_undo_and_new_names(self, board):
        (path,) = Library().folder.glob("*.pdn")
        text = path.read_text().replace("[Result", '[Event "Cup"]\n[Result').replace(" *", " {ours} *")
        path.write_text("Sunday at home\r\n" + text, "utf-16")
        board.order("undo")
        board.ask(talks.with_tags("seat", "any", {"Name1": "Zoë"}))
        (match,) = kept(Library())
        assert (match.tags["Event"], match.tags["Name1"], match.actions) == ("Cup", "Zoë", board.match.actions)
        assert sum(match.notes.values(), []) == ["{Sunday at home}", "{ours}"]

    @pytest.mark.parametrize("edit", [("GGY", "oops"), ("[Result", '[MustJump "on"]\n[Result'), (" *", " *\nGGY *")])
    def test_a_file_whose_game_was_edited_is_left_alone(self, board, edit):
        (path,) = Library().folder.glob("*.pdn")
        path.write_text(edited := path.read_text().replace(*edit))
        board.order("undo")
        assert path.read_text() == edited and Library().known(path.stem).actions == board.match.actions

    def test_a_failed_save_is_tried_again_with_no_further_move(self, board, monkeypatch):
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", disk_full)
            board.order("undo")
            assert "No space left" in board.mirror.trouble
        board.until(lambda: not board.mirror.trouble)
        assert [match.actions for match in kept(Library())] == [board.match.actions]

    @pytest.mark.parametrize("seed", range(6))
    def test_saves_kills_restores_and_hand_edits_lose_no_action_or_tag(self, tmp_path, seed):
        rng, folder, backup = random.Random(seed), tmp_path / "board", tmp_path / "backup"
        board = BenchBoard(folder, seed=seed, library=Library())
        board.load({"Game": "catnap", "Players": "6"}, "d1")
        shutil.copytree(folder, backup)
        histories, added = [], []
        for number in range(120):
            what = rng.choice(["play"] * 6 + ["kill", "back up", "restore", "damage", "edit"])
            if what == "play":
                board.act(rng)
            elif what == "back up":
                shutil.copytree(folder, backup, dirs_exist_ok=True)
            elif what == "edit":
                path = rng.choice(sorted(Library().folder.glob("*.pdn")))
                path.write_text(f'[Note{number} "mine"]\n' + path.read_text().replace("*\n", f"{{c{number}}} *\n"))
                added.append(number)
            else:
                histories.append(board.match.upto(len(board.match.actions)))
                if what == "restore":
                    shutil.rmtree(folder)
                    shutil.copytree(backup, folder)
                elif what == "damage":
                    (folder / "now/tail").write_bytes(b"")
                board.mirror = type(board.mirror)(Library())
                board.power_cycle()
        found = kept(Library())
        assert len(added) > 3 and len(found) > 2
        assert all(any(history.begins(match) for match in found) for history in [*histories, board.match])
        text = "".join(map(write_record, found))
        assert all(f'[Note{number} "mine"]' in text and f"{{c{number}}}" in text for number in added)


def test_bad_entries_are_named_and_stop_nothing(home):
    Library().add(WHOLE)
    (home / "games/empty.pdn").touch()
    (home / "games/binary.pdn").write_bytes(bytes(range(256)))
    (home / "games/folder.pdn").mkdir()
    for done in (pawboard("games", "export", status=1), pawboard("games", "list")):
        assert all(f"{name}.pdn" in done.stderr for name in ("empty", "binary", "folder"))
        assert "popper" in done.stdout.lower()


def test_import_goes_on_past_a_missing_file_and_takes_no_prose_for_a_game(tmp_path):
    (tmp_path / "good.pdn").write_text("11-15 *")
    (tmp_path / "notes.md").write_text("* one\n* two\n\n[see here](x)\n[a plain link]\n**bold**\n")
    files = [tmp_path / "nothing.pdn", ROOT / "README.md", tmp_path / "notes.md", tmp_path / "good.pdn"]
    done = pawboard("games", "import", *files, status=1)
    assert done.stdout.startswith("1 imported, 0 here already") and "nothing.pdn" in done.stderr
    assert [match.actions for match in kept(Library())] == [["11-15"]]


def test_the_index_follows_the_files_and_may_be_lost(home):
    Library().add(Match({"Game": "checkers", "Name1": "Ann"}, ["11-15"]))
    (path,) = (home / "games").glob("*.pdn")

    def players():
        return [row["players"][0] for row in json_lines(pawboard("games", "list", "--json").stdout)]

    assert players() == ["Ann"]
    path.write_text(path.read_text().replace("Ann", "Amy"))
    assert players() == ["Amy"]
    (home / "games/.index.json").write_text('{"for": 1')
    assert players() == ["Amy"]


def test_drafts_of_a_killed_process_are_swept_away(posix, home):
    dead = subprocess.check_output([sys.executable, "-c", "import os; print(os.getpid())"], text=True).strip()
    drafts = [home / f"play/now/.tail.{dead}", home / f"games/.0123456789ab-1.pdn.{dead}"]
    living = home / f"games/.0123456789ab-2.pdn.{os.getpid()}"
    for draft in [*drafts, living]:
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.touch()
    with started(*PAWBOARD, "play", "--no-browser", "--http-port", 0):
        assert [draft.exists() for draft in [*drafts, living]] == [False, False, True]


@pytest.mark.parametrize(("old", "new"), [('"actions": 1', '"actions": 7'), ('"title"', '"titel"'), ('"date"', '"d"')])
def test_a_changed_index_is_not_believed(home, old, new):
    Library().add(Match({"Game": "checkers"}, ["11-15"]))
    listed, index = pawboard("games", "list").stdout, home / "games/.index.json"
    assert old in index.read_text()
    index.write_text(index.read_text().replace(old, new))
    assert pawboard("games", "list").stdout == listed


def test_the_list_tells_problems_apart_by_their_event():
    book = "".join(f'[Event "Problem {number}"] [Round "?"] [FEN "W:W18:B1"] 0-1\n' for number in (1, 2))
    pawboard("games", "import", "-", input=book)
    rows = sorted(row.partition("  Green")[2] for row in pawboard("games").stdout.splitlines())
    assert rows == [f" v Yellow (Problem {number}): Unfinished." for number in (1, 2)]


def test_users_text_stays_text_in_a_terminal_and_a_chart(tmp_path):
    record = '[Name1 "A\\u000aforged\\u001b[2J"] [Name2 "B\\u000aforged"] [Event "\\u000dx"] 11-15 {\x1b[2J\x07\x9b} *'
    pawboard("games", "import", "-", input=record)
    (game_id,) = Library().ids()
    assert len(pawboard("games", "list").stdout.splitlines()) == 1
    for words in (["games"], ["games", "show", game_id], ["games", "export"], ["referee", "-"], ["hint", "-"]):
        lines = pawboard(*words, input=record).stdout.split("\n")
        assert all(line.isprintable() and not line.startswith("forged") for line in lines), words
    refusal = pawboard("referee", "-", input='[MustJump "\\u000aforged"] *', status=1).stdout
    assert "\nforged" not in refusal
    options = ["--option", "Name1=\x01<\x1b", "--chart", tmp_path / "chart.svg"]
    pawboard("selfplay", "--levels", "random,random", "--games", 1, "--jobs", 1, *options)
    assert "Name1 ?<?" in "".join(ElementTree.parse(tmp_path / "chart.svg").getroot().itertext())


def test_a_full_disk_and_a_file_in_the_folders_place_are_named(posix, home):
    Library().add(WHOLE)
    said = pawboard("games", "export", "--out", "/dev/full", status=1).stderr
    assert "cannot write the games to /dev/full: No space left" in said
    shutil.rmtree(home / "games")
    (home / "games").touch()
    assert "games should be the folder of games" in pawboard("games", status=1).stderr
    assert "should be a folder" in pawboard("games", "import", "-", input="11-15", status=1).stderr
    with started(*PAWBOARD, "play", "--no-browser", "--http-port", 0) as play, pytest.raises(HTTPError) as caught:
        urlopen(play.address + "games")
    assert caught.value.code == 400 and b"should be the folder of games" in caught.value.read()


def test_download_all_has_the_games_whose_package_is_missing(home):
    Library().add(WHOLE)
    (home / "games/0123456789ab.pdn").write_text('[Game "mice"]\nsqueak *\n')
    assert [record.tags["Game"] for record in parse_records(Archive(Library()).all_records())] == ["popper", "mice"]


def test_the_simulators_hand_refuses_a_huge_number(tmp_path):
    with pytest.raises(PawboardError, match="cells from 0 to 63"):
        Simulator(tmp_path, ["keys"]).obey("key " + "1" * 5000)
