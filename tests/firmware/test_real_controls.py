"""Where squares can be pressed or pieces are sensed, only what a player has chosen is played."""

import random

import pytest
from test_sensing import Hands
from test_touch import PANEL

from benchmarks.rig import POPPER, rig
from boards import FULL, BenchBoard
from pawboard import Match
from pawdevice.ui.inks import PUT, WHY_NOT
from pawrules.games import BUILT_IN
from pawrules.games.bowls.squares import cell_of
from pawrules.games.reversi.rules import cell_named

SCANDINAVIAN = "e2e4 d7d5"


def at(name):
    return cell_named(name) ^ 56


@pytest.mark.parametrize("fitted", [PANEL, ["keys"], ["keys", "buttons"], ["reed"], ["reed", "buttons"]], ids=str)
@pytest.mark.parametrize("name", BUILT_IN)
def test_taps_of_the_popper_never_make_a_choice(name, fitted):
    rng, match = random.Random(1), Match({"Game": name, "Players": "2", "HeadStart": "2 2"})
    with rig(fitted) as board:
        board.begin(match)
        referee = board.table.referee
        for _ in range(40):
            board.switches.closed = frozenset(cell for cell, _ in referee.view.pieces() if "reed" in fitted)
            board.switches.pressed.add(POPPER)
            board.run(rng.randrange(40, 300))
            board.switches.pressed.clear()
            board.run(rng.randrange(60, 1500))
        assert referee.stage == "choose" and all(entry.startswith("0:") for entry in referee.journal.entries)


def test_once_the_keys_seem_to_have_failed_the_popper_plays_alone(tmp_path):
    board = BenchBoard(tmp_path, "matrix = keys")
    board.load({"Game": "checkers"})
    board.confirm()
    assert "only rolls" in board.mirror.note
    board.menu()
    board.menu()
    board.make("11-15")


@pytest.mark.parametrize("knock_ms", [40, 100, 200])
def test_a_knock_against_a_piece_that_could_be_taken_is_no_capture(tmp_path, knock_ms):
    hands = Hands(tmp_path, {"Game": "chess"}, SCANDINAVIAN)
    hands.lift(at("e4"), 500)
    hands.lift(at("d5"), knock_ms)
    hands.put(at("d5"), 3000)
    assert len(hands.board.match.actions) == 2 and "press the popper" in hands.board.mirror.prompt
    hands.put(at("e5"))
    assert hands.board.match.actions[2:] == ["e4e5"]


@pytest.mark.parametrize("swap_ms", [100, 400])
def test_a_swap_is_a_capture_and_a_very_quick_one_needs_the_next_lift(tmp_path, swap_ms):
    hands = Hands(tmp_path, {"Game": "chess"}, SCANDINAVIAN)
    hands.lift(at("e4"), 500)
    hands.lift(at("d5"), swap_ms)
    hands.put(at("d5"))
    hands.lift(at("g8"), 500)
    hands.put(at("f6"))
    assert hands.board.match.actions[2:] == ["e4d5", "g8f6"]


@pytest.mark.parametrize("tags", [{}, {"Computer2": "easy"}], ids=str)
@pytest.mark.parametrize(("rook", "beside", "king"), [("h1", "f1", "g1"), ("a1", "d1", "c1")])
def test_castling_with_the_rook_first_is_told_how_to_castle(tmp_path, tags, rook, beside, king):
    hands = Hands(tmp_path, {"Game": "chess", "FEN": "6k1/pppppppp/8/8/8/8/8/R3K2R w KQ"} | tags)
    for start, end in ((rook, beside), ("e1", king)):
        hands.lift(at(start), 400)
        hands.put(at(end), 2500)
    assert "To castle, move the king first" in hands.board.mirror.note


@pytest.mark.parametrize("reply", ["h7h6", "b8a8"])
def test_a_promotion_stays_open_while_the_other_player_moves(tmp_path, reply):
    hands = Hands(tmp_path, {"Game": "chess", "FEN": "1r6/P6k/8/8/8/8/8/K6N w"})
    hands.lift(at("a7"))
    hands.put(at("a8"))
    hands.lift(at(reply[:2]), 400)
    hands.lift(at(reply[2:]), 400)
    hands.put(at(reply[2:]), 3000)
    assert "what does your pawn become" in hands.board.mirror.prompt
    hands.board.push("next")
    hands.board.push("popper")
    hands.board.run(1000)
    assert hands.board.match.actions == ["a7a8r", reply]


@pytest.mark.parametrize("square", [1, 5, 30])
def test_a_bowl_that_is_knocked_off_is_asked_back_and_then_nothing_is_left_of_it(tmp_path, square):
    hands = Hands(tmp_path, {"Game": "checkers"})
    hands.carry("11-15")
    hands.carry("24-20")
    mirror, call = hands.board.mirror, hands.board.mirror.note
    hands.lift(cell_of(square), 400)
    assert (hands.board.lit(PUT), mirror.note) == ([cell_of(square)], call) and "Put a piece back" in mirror.prompt
    assert WHY_NOT not in mirror.cells
    hands.put(cell_of(18))
    assert mirror.note != call and "Clear the red" in mirror.prompt
    hands.lift(cell_of(18))
    hands.put(cell_of(square))
    assert (mirror.stage, mirror.note) == ("choose", call)


def test_with_sensors_and_buttons_a_question_that_no_piece_answers_takes_a_hold(tmp_path):
    board = BenchBoard(tmp_path, FULL + "matrix = reed")
    board.load({"Game": "catnap", "Players": "2"}, "d6 d1")
    board.parts.closed = {cell for cell, _ in board.match.view.pieces()}
    board.run(1000)
    board.push("popper")
    assert "Hold the popper" in board.mirror.note and len(board.match.actions) == 2
    board.push("popper", 560)
    assert len(board.match.actions) == 3
