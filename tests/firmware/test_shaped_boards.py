"""Games on boards of any shape, at the table: their lights, their maps, and the games that a board keeps."""

import contextlib
import random

import pytest

from benchmarks.games import LARGEST_HOUSE, LARGEST_RACE
from boards import FULL, BenchBoard
from pawboard import Match, PawboardError
from pawboard.client import playing, talks
from pawdevice.store import boards
from pawdevice.ui.inks import INK
from tools import random_race

TRACK = {"Game": "race", "Title": "Ten squares", "Players": "2", "Path": "0-9", "Jumps": "3>7"}
QUICK = FULL + "pace = quick\nwait_for_hand = off\n"


def settle(board):
    board.until(lambda: board.is_level() and board.mirror.stage != "show")


def lit_lights(board):
    frame = board.parts.frame
    return {at // 3 for at, level in enumerate(frame) if level}


def test_with_one_piece_each_a_turn_is_one_press_of_the_popper(tmp_path):
    board = BenchBoard(tmp_path, "pace = quick\n")
    board.load(TRACK | {"Path": "0-90"})
    for turn in range(6):
        assert (len(board.match.actions), board.mirror.stage) == (turn, "roll")
        board.push("popper")
        settle(board)
        board.run(400)


def test_the_lights_walk_a_piece_square_by_square_and_then_up_the_ladder(board):
    board.load(TRACK | {"Players": "1"})
    board.ask(talks.use_real("dice", True))
    board.mirror.ask(talks.command("act", "any", "d3"))
    seen = []
    for _ in range(400):
        board.run(20)
        own = [cell for cell, code in enumerate(board.mirror.cells[:10]) if code & INK == 1]
        seen += [cell for cell in own if cell not in seen]
    assert [cell for cell in seen if cell][:3] == [1, 2, 3] and seen[-1] == 7


@pytest.mark.parametrize("seed", range(8))
def test_undo_power_cuts_and_computers_never_change_a_race_that_has_been_played(tmp_path, seed):
    """The host's copy always replays, an undo only ever shortens the game, and a power cut changes nothing."""
    rng, board = random.Random(seed), BenchBoard(tmp_path, QUICK, seed)
    tags = random_race(rng)
    board.load(tags | ({"Computer2": "normal"} if tags["Players"] != "1" and seed % 2 else {}))
    for _ in range(30):
        board.until(lambda: board.is_level() and board.mirror.stage in ("roll", "choose", "over"))
        before, deed = list(board.match.actions), rng.choice(["act"] * 4 + ["undo", "power", "hint"])
        if deed == "power":
            board.power_cycle()
            assert board.match.actions[: len(before)] == before
        elif deed == "undo" and before:
            with contextlib.suppress(talks.Refusal):  # nobody may have chosen anything yet
                board.order("undo")
            assert before[: len(board.match.actions)] == board.match.actions
        elif deed == "hint" and board.mirror.stage == "choose":
            board.order("hint")
            board.until(lambda: board.mirror.facts.hinted)
            assert board.mirror.facts.hinted in board.match.game.legal()
        elif board.mirror.stage != "over":
            board.act(rng)
        board.until(board.is_level)
        assert Match(tags, board.match.actions).game.snapshot() == board.match.game.snapshot()
    assert not board.files.read("errors.txt")


def test_a_roll_that_is_taken_back_comes_up_again(tmp_path):
    board = BenchBoard(tmp_path, QUICK)
    board.load(TRACK | {"Path": "0-90"})
    for _ in range(3):
        board.order("pop")
        settle(board)
    played = list(board.match.actions)
    board.order("undo")
    assert board.match.actions == played[:-1]
    board.order("pop")
    assert board.match.actions == played


@pytest.mark.parametrize("tags", [LARGEST_RACE, LARGEST_HOUSE], ids=["race", "house"])
def test_the_largest_games_outlive_a_restart_with_all_their_tags(board, tags):
    board.load(tags)
    for _ in range(8):
        board.act(random.Random(1))
    settle(board)
    before = board.match
    board.power_cycle()
    assert tags.items() <= board.match.tags.items() and board.match.actions[: len(before.actions)] == before.actions


def test_each_board_has_its_own_light_map_and_the_grid_keeps_its_own(tmp_path):
    board, name = BenchBoard(tmp_path, "buttons = on\nwait_for_hand = off\n"), Match(TRACK).view.board.name
    settings = board.files.read("settings.txt")
    board.ask(talks.store_map("grb", [100 + 2 * square for square in range(10)], [], name))
    board.load(TRACK, "d3")
    board.power_cycle()
    settle(board)
    assert {100, 114} <= lit_lights(board) <= set(range(100, 120, 2))
    board.load({"Game": "checkers"})
    assert max(lit_lights(board)) < 64 and board.files.read("settings.txt") == settings


def test_a_board_keeps_a_dozen_games_and_starts_one_with_no_computer(board):
    board.load({"Game": "checkers"}, "11-15")
    titles = [f"Race {letter}" for letter in "ABCDEFGHIJKL"]
    for title in titles:
        board.ask(playing.keep(TRACK | {"Title": title}))
    with pytest.raises(PawboardError, match="at most 12"):
        board.ask(playing.keep(TRACK))
    assert board.match.actions == ["11-15"] and board.mirror.stage == "choose"
    board.power_cycle()
    assert board.ask(talks.boards_kept()) == titles
    board.menu()
    board.pick("New game", "More games", "Race K", "Start")
    board.until(lambda: board.match.title == "Race K")
    assert board.match.tags["Jumps"] == "3>7"


def test_a_game_that_is_sent_again_replaces_itself_and_one_that_is_forgotten_takes_its_map_along(board):
    name = Match(TRACK).view.board.name
    board.ask(talks.store_map("grb", list(range(10)), [], name))
    for tags in (TRACK, TRACK | {"Jumps": "4>8"}, TRACK | {"Title": "Its twin"}):
        board.ask(playing.keep(tags))
    assert boards.tags_of(board.files, "Ten squares")["Jumps"] == "4>8"
    board.ask(talks.forget_board("Ten squares"))
    assert board.files.names("maps") == [name]
    board.ask(talks.forget_board("Its twin"))
    assert board.files.names("maps") == board.ask(talks.boards_kept()) == []


def test_a_game_that_the_rules_refuse_is_not_kept_and_the_one_in_play_comes_back_whole(board):
    board.load(LARGEST_RACE, "d1+2+3+5")
    with pytest.raises(PawboardError, match="Jumps"):
        board.ask(talks.load("any", TRACK | {"Jumps": "0>4"}, []))
    settle(board)
    assert LARGEST_RACE.items() <= board.table.referee.journal.tags.items() and board.match.actions == ["d1+2+3+5"]


def test_a_damaged_game_is_named_in_the_menu_and_starts_nothing(board):
    board.ask(playing.keep(TRACK))
    file = "boards/" + board.files.names("boards")[0]
    board.files.write(file, board.files.read(file).replace(b"0-9", b"0-8"))
    board.power_cycle()
    board.pick("More games", "Ten squares")
    assert "damaged" in board.mirror.note and board.match is None
