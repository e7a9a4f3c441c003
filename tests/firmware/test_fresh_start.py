"""On a Pico each game gets a fresh interpreter. Nothing is lost by that, and a host follows through it."""

import itertools
import random

import pytest

from benchmarks.games import LARGEST, LARGEST_HOUSE, LARGEST_RACE
from boards import FULL
from pawboard import Match, PawboardError
from pawboard.client import talks
from pawrules.games import BUILT_IN
from pawrules.games.chess import arena, kernel
from tools import random_match


@pytest.fixture
def board(power):
    board = power()
    board.load({"Game": "checkers"}, "11-15 22-18")
    return board


def is_back_in_the_game(board):
    board.until(lambda: board.is_level() and board.mirror.stage == "choose")
    return board.match.actions == ["11-15", "22-18"] and board.mirror.greetings == 1


def test_every_game_loads_after_every_other_with_one_restart_and_no_new_greeting(power):
    board, last = power(), ""
    for name in itertools.chain(*itertools.combinations(BUILT_IN, 2), *itertools.combinations(BUILT_IN[::-1], 2)):
        match, before = random_match({"Game": name, "Players": "2"}, 1, 3), board.inside["restarts"]
        board.load(match.tags, match.actions)
        assert (board.match.game.name, board.match.actions) == (name, match.actions)
        assert board.inside["restarts"] - before == (name != last)
        last = name
    assert board.mirror.greetings == 1 and len(board.order("games")) > 55


def test_sensors_are_left_out_for_a_board_of_any_shape_and_come_back_with_the_grid(power):
    board = power(FULL + "matrix = reed\n")
    for tags, has_sensors in ((LARGEST_HOUSE, False), (LARGEST, True), (LARGEST_RACE, False), (LARGEST, True)):
        board.ask(talks.load("any", tags, []))
        board.until(board.is_level)
        assert ("pawdevice.inputs.sensors" in board.inside["modules"]) == has_sensors
    assert board.mirror.greetings == 1


def test_the_sensors_are_back_in_the_menu_of_a_new_game_and_the_race_outlives_that(power):
    board = power(FULL + "matrix = keys\n")
    board.load(LARGEST_RACE, "d1+2+3+5")
    board.menu()
    board.pick("New game")
    board.until(lambda: board.is_level() and board.mirror.prompt == "Which game?")
    assert "pawdevice.inputs.keys" in board.inside["modules"]
    board.push("back")
    board.until(lambda: board.is_level() and board.mirror.stage == "choose")
    assert board.match.actions == ["d1+2+3+5"] and LARGEST_RACE.items() <= board.match.tags.items()


def test_the_players_see_that_a_game_is_loading(board):
    before = board.inside["restarts"]
    board.menu()
    board.pick("New game", "Chess")
    board.set("popper", True)
    board.run(40)
    board.set("popper", False)
    board.until(lambda: board.inside["restarts"] > before)
    assert board.mirror.prompt == "A game is being loaded."
    assert [cell for cell, code in enumerate(board.mirror.cells) if code] == [27, 28, 35, 36]
    board.set("popper", True)  # an impatient press must not start the self-test
    board.until(lambda: board.is_level() and board.mirror.stage == "setup")
    assert board.match.game.name == "chess" and board.mirror.greetings == 1


def test_tags_that_the_new_game_refuses_are_refused_in_words_and_the_last_game_comes_back(board):
    with pytest.raises(PawboardError, match="Players"):
        board.ask(talks.load("any", {"Game": "catnap", "Players": "9"}, []))
    assert is_back_in_the_game(board)


def test_an_illegal_action_in_the_new_game_leaves_the_last_in_play(board):
    with pytest.raises(PawboardError):
        board.ask(talks.load("any", {"Game": "chess"}, ["e2e5"]))
    assert is_back_in_the_game(board)


def test_back_from_the_menu_of_a_new_game_all_is_as_it_was(board):
    board.order("act", "15x22")
    board.order("undo")
    note = board.mirror.note
    board.menu()
    board.pick("New game", "Back")
    assert is_back_in_the_game(board) and (board.mirror.note, board.mirror.note.id) == (note, note.id)


def test_a_hosts_move_while_that_menu_is_open_is_made_once(board):
    board.menu()
    board.pick("New game")
    board.order("act", "15x22")
    assert board.match.actions[2:] == ["15x22"] and board.mirror.greetings == 1


def test_a_computers_move_that_has_been_made_is_not_asked_for_again(power):
    board = power()
    board.load({"Game": "checkers", "Computer1": "easy"})
    for stage in ("hand", "choose"):
        board.until(lambda stage=stage: board.mirror.stage == stage)
        board.menu()
        board.pick("New game", "Back")
        board.until(lambda: board.mirror.stage not in ("menu", "loading"))
        assert board.mirror.stage == stage and bool(board.for_a_hand()) == (stage == "hand")
        board.act(random.Random(1))


def test_with_a_full_flash_the_game_in_play_stays(board):
    board.tell("full")
    with pytest.raises(PawboardError, match="flash is full"):
        board.ask(talks.load("any", {"Game": "chess"}, []))
    board.until(lambda: board.mirror.greetings == 2 and board.is_level() and board.mirror.stage == "choose")
    assert board.match.actions == ["11-15", "22-18"]


def test_a_power_cut_during_the_restart_loses_no_game(board, power):
    before = board.inside["restarts"]
    board.mirror.ask(talks.load("any", {"Game": "chess"}, ["e2e4"]))
    board.until(lambda: board.inside["restarts"] > before)
    board.process.kill()
    board.process.wait()
    assert is_back_in_the_game(power())


def test_buttons_that_the_self_test_has_not_heard_are_still_distrusted_afterwards(power):
    board = power(FULL)
    board.load({"Game": "checkers", "MustJump": "off"}, "11-15 22-18")
    board.menu()
    board.pick("Test the board")
    for _ in range(9):
        board.push("popper")
    assert is_back_in_the_game(board)
    assert board.mirror.label == "The bowl on 15"
    board.push("popper")
    assert "15" not in board.mirror.label, "the tap took the bowl, and did not look at the next"


def test_a_hint_comes_after_a_fresh_start_if_its_code_no_longer_fits(board):
    before = board.inside["restarts"]
    board.menu()  # that drops the computer player
    board.tell("crowded", 0)
    board.pick("Hint")
    board.until(lambda: board.mirror.facts.hinted)
    assert is_back_in_the_game(board) and board.inside["restarts"] == before + 1
    assert board.order("health")[2] == "%"


def test_a_hint_whose_code_never_fits_is_an_error_and_no_endless_round_of_fresh_starts(board, tmp_path):
    before = board.inside["restarts"]
    board.menu()
    board.tell("crowded", 99)
    board.pick("Hint")
    board.run(20_000)
    board.until(lambda: board.is_level() and board.mirror.stage == "choose")
    assert board.inside["restarts"] == before + 2 and board.match.actions == ["11-15", "22-18"]
    assert "MemoryError" in (tmp_path / "pawboard/errors.txt").read_text()
    (tmp_path / "pawboard/errors.txt").unlink()


def test_a_game_whose_computer_never_fits_is_put_away_whole_and_the_restarts_end(board, tmp_path):
    board.menu()
    board.tell("crowded", 99)
    board.mirror.ask(talks.with_tags("seat", "any", {"Computer1": "easy"}))
    board.until(lambda: "kept failing" in board.mirror.note)
    restarts = board.inside["restarts"]
    for _ in range(100):
        board.run(200)
    assert board.inside["restarts"] == restarts and board.mirror.prompt == "Which game?"
    assert board.ask(talks.fetch_ending(1, Match({"Game": "checkers"}))).actions == ["11-15", "22-18"]
    assert "MemoryError" in (tmp_path / "pawboard/errors.txt").read_text()
    (tmp_path / "pawboard/errors.txt").unlink()


def test_chess_takes_the_memory_for_its_search_as_it_is_loaded(board):
    board.load({"Game": "chess"})
    assert "pawrules.games.chess.arena" in board.inside["modules"]
    assert "pawrules.games.chess.player" not in board.inside["modules"]
    assert len(arena.memory()) == kernel.WORDS
