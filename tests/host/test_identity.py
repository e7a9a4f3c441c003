"""A game has one identity and one result, whatever happens to its files."""

import json
import os
import random
import shutil

import pytest

from boards import BenchBoard
from pawboard import Match, write_record
from pawboard.api import family
from pawboard.api.archive import Archive, game_in_a_link
from pawboard.api.session import Session
from pawboard.languages import ENGLISH
from pawboard.records.library import Library
from tools import json_lines, pawboard, random_match

OURS = {"Game": "checkers", "Name1": "Ann", "Name2": "Bo", "Id": "0123456789ab-1", "Date": "2020.02.02"}
OPENING = ["11-15", "22-18", "15x22"]
MASTERS = '[White "Tal"] [Black "Botvinnik"] [Event "Match"] [Round "6"] 1. e4 e5 2. Nf3 '


def standings(library=None, with_imported=False):
    return family.standings(library or Library(), this_month=False, with_imported=with_imported)


def wins(**how):
    tables = standings(**how)["tables"]
    return {name: tuple(numbers[:2]) for name, numbers in tables[0]["rows"]} if tables else {}


def take(text, library=None):
    imported = Archive(library or Library()).add("file", text.encode())
    assert not imported["problems"]
    return imported["last"]


def comment_on(path, words):
    head, _, moves = path.read_text().partition("\n\n")
    path.write_text(f"{head}\n\n{{{words}}} {moves}")


def a_familys_games(rng):
    """Some have a second version that parts from the first. Some are practice, and some were played elsewhere."""
    for number in range(8):
        names = rng.sample(["Ann", "Bo", "Cy"], 2)
        tags = {"Game": "checkers", "Name1": names[0], "Name2": names[1], "Date": "2020.02.02", "Time": "10:00:00"}
        tags |= rng.choice([{}, {}, {"Practice": "on"}])
        tags |= {"Id": f"{rng.getrandbits(48):012x}-{number}"} if number % 4 else {"Round": str(number)}
        for _ in range(rng.choice([1, 2]) if "Id" in tags else 1):
            match = random_match(tags, rng.random(), rng.randrange(3, 6))
            match.result = rng.choice(["resign1", "resign2", "draw", "-"])
            yield match


@pytest.mark.parametrize("seed", range(8))
def test_standings_stay_under_any_order_of_export_import_copying_commenting_and_touching(tmp_path, seed):
    rng, library = random.Random(seed), Library(tmp_path / "first")
    for match in a_familys_games(rng):
        library.add(match)
    before = [standings(library, with_imported) for with_imported in (False, True)]
    backups, comments = [Archive(library).all_records()], []
    assert before[0]["tables"]
    for step in range(30):
        path = rng.choice(sorted(library.folder.glob("*.pdn")))
        what = rng.choice(["export", "import", "copy", "comment", "touch", "move", "link"])
        if what == "export":
            backups.append(Archive(library).all_records())
        elif what == "import":
            take(rng.choice(backups), library)
        elif what == "copy":
            shutil.copy(path, path.with_name(f"copy {step}.pdn"))
        elif what == "comment":
            comments.append(f"note {step}.")
            comment_on(path, comments[-1])
        elif what == "touch":
            os.utime(path, (0, rng.randrange(2 * 10**9)))
        elif what == "link":
            Archive(library).open_link(game_in_a_link(path.read_bytes()), store=True)
        else:
            records = [library.record(name) for name in library.ids()]
            library = Library(tmp_path / f"computer {step}")
            take("\n".join(rng.sample(records, len(records))), library)
        assert [standings(library, with_imported) for with_imported in (False, True)] == before, what
    assert all(words in Archive(library).all_records() for words in comments)


def test_two_computers_that_mirrored_one_board_count_its_game_once():
    for time in ("10:00:00", "10:00:07"):
        Library().add(Match(OURS | {"Time": time}, OPENING, "resign2"))
    assert wins() == {"Ann": (1, 1), "Bo": (1, 0)}
    assert sorted(row["stands"] for row in json_lines(pawboard("games", "list", "--json").stdout)) == [False, True]


def test_a_pgn_with_a_note_or_a_tag_added_is_the_same_game_and_another_round_is_not():
    for text in (MASTERS + "1-0", MASTERS + "{Bold.} 1-0", '[Annotator "me"] [Site "Moscow"]' + MASTERS + "1-0"):
        take(text)
    assert wins(with_imported=True)["Tal"] == (1, 1)
    take(MASTERS.replace('"6"', '"8"') + "1-0")
    assert wins(with_imported=True)["Tal"] == (2, 2) and not wins()


def test_practice_is_marked_in_every_list():
    name = take(write_record(Match(OURS | {"Practice": "on"}, OPENING, "resign2")))
    assert "practice" in pawboard("games").stdout and "practice" in pawboard("games", "show", name).stdout
    assert json_lines(pawboard("games", "list", "--json").stdout)[0]["kind"] == "practice"
    archive = Archive(Library())
    assert archive.games(0)["games"][0]["remarks"] == ["practice"] and archive.history(name, "standard")["is_practice"]
    assert not wins(with_imported=True)


def test_a_strangers_link_is_kept_outside_the_standings_and_cannot_change_one_of_ours():
    Library().add(Match(OURS, OPENING, "resign2"))
    strangers = Match(OURS | {"Id": "ba9876543210-4", "Name1": "Xi"}, OPENING, "resign2")
    longer = Match(OURS | {"Practice": "on"}, [*OPENING, "25x18"], "resign1")
    for match in (strangers, longer):
        Archive(Library()).open_link(match, store=True)
    assert wins() == {"Ann": (1, 1), "Bo": (1, 0)} and len(Library().ids()) == 3
    assert [person["name"] for person in family.people(Library())] == ["Ann", "Bo"]


def test_an_empty_id_names_no_game():
    Library().add(Match(OURS, OPENING))
    assert "cannot be empty" in pawboard("games", "remove", "", status=1).stderr and Library().ids()


class TestAtTheTable:
    @pytest.fixture(autouse=True)
    def table(self, tmp_path):
        self.library = Library()
        self.board = BenchBoard(tmp_path / "board", "buttons = on\nwait_for_hand = off\n", library=self.library)
        self.session = Session(self.board.mirror, self.library, {})

    def order(self, **given):
        reply = self.session.order(json.dumps({"id": 1, "stamp": self.board.mirror.stamp} | given), "play", ENGLISH)
        self.board.until(reply.done)
        self.board.run(200)
        assert not reply.result()["error"]
        return reply.result()["value"]

    def post(self, match, **more):
        return self.order(do="post", record=write_record(match), **more)

    @pytest.mark.parametrize("record", [write_record(Match(OURS, OPENING)), '[Name1 "Ann"] 11-15 {hm} 22-18 15x22 *'])
    def test_an_unfinished_game_is_taken_up_as_itself(self, record):
        self.order(do="continue", game=take(record), count=3)
        self.order(do="act", action="25x18")
        self.order(do="resign", number=2)
        ((_, match),) = self.library.games()
        assert len(match.actions) == 4 and match.winners == [1] and "Practice" not in match.tags
        assert ("{hm}" in record) == ("{hm}" in write_record(match)) == (not wins())

    @pytest.mark.parametrize(("result", "count"), [("-", 2), ("resign1", 2), ("resign1", 3)])
    def test_any_other_try_is_practice_and_stays_so_in_a_link(self, result, count):
        self.order(do="continue", game=take(write_record(Match(OURS, OPENING, result))), count=count)
        before, sent = wins(), Match(self.board.match.tags, [*OPENING, "25x18"])
        self.post(sent)
        self.order(do="resign", number=2)
        assert self.board.match.tags["Practice"] == "on" and len(self.board.match.actions) == 4 and wins() == before

    def test_another_game_after_a_masters_does_not_take_their_names(self):
        self.order(do="continue", game=take(MASTERS + "*"), count=3)
        self.order(do="resign", number=2)
        self.board.run(3000)
        self.board.confirm()
        self.board.pick("Chess", "Start")
        assert not self.board.match.actions and not {"Name1", "Elsewhere"} & self.board.match.tags.keys()
        assert not family.people(self.library)

    @pytest.mark.parametrize("ending", ["-", "resign1"])
    def test_a_shorter_parted_link_takes_no_win_away(self, ending):
        Library().add(Match(OURS, OPENING, "resign2"))
        assert "have parted" in self.post(Match(OURS, ["11-15", "22-17"], ending))["words"]
        assert wins()["Ann"] == (1, 1) and len(self.library.ids()) == 2

    @pytest.mark.parametrize("is_known", [True, False])
    def test_a_link_to_another_game_asks_before_it_replaces_the_one_in_play(self, is_known):
        if is_known:
            Library().add(Match(OURS, OPENING))
        self.board.load({"Game": "chess"}, "e2e4")
        files, sent = self.library.ids(), Match(OURS, OPENING[:2])
        assert self.post(sent)["asks"] and self.board.match.actions == ["e2e4"] and self.library.ids() == files
        assert not self.post(sent, may_replace=True)["asks"]
        assert self.board.match.actions == OPENING[: 2 + is_known]

    @pytest.mark.parametrize("is_known", [True, False])
    def test_a_link_to_a_finished_game_leaves_the_table_alone_and_counts_only_if_we_played(self, is_known):
        if is_known:
            Library().add(Match(OURS, OPENING[:2]))
        self.board.load({"Game": "chess"}, "e2e4")
        sent = Match(OURS, OPENING, "resign2")
        sent.notes = {1: ["{good luck}"]}
        self.post(sent)
        assert self.board.match.actions == ["e2e4"] and bool(wins()) == is_known
        assert "{good luck}" in self.library.record(OURS["Id"]) and len(self.library.ids()) == 2
