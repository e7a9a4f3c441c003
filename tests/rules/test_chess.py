"""The laws of chess, against the published counts and against python-chess; and its computer player."""

import json
import random
import sys

import chess
import pytest

from pawrules import BadOption, IllegalAction
from pawrules.games.chess import board, kernel
from pawrules.players import decide
from tools import game, micro

# The Chess Programming Wiki's "Perft Results": the start, Kiwipete, and its positions 3 to 6.
COUNTS = {
    "": (20, 400, 8902, 197281),
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -": (48, 2039, 97862),
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -": (14, 191, 2812, 43238),
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1": (6, 264, 9467),
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8": (44, 1486, 62379),
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10": (46, 2079, 89890),
}


@pytest.mark.parametrize("python", [sys.executable, None], ids=["CPython", "MicroPython"])
def test_perft_agrees_with_the_published_counts(micropython, python):
    cases = [[{"Game": "chess", "FEN": fen}, len(counts)] for fen, counts in COUNTS.items()] + [
        [{"Game": "reversi"}, 7]
    ]
    printed = micro("counts.py", given="\n".join(map(json.dumps, cases)), python=python)
    assert list(map(int, printed.split())) == [counts[-1] for counts in COUNTS.values()] + [55092]


@pytest.mark.parametrize("seed", range(12))
def test_random_games_agree_with_python_chess_at_every_move(seed):
    fen, rng = list(COUNTS)[seed % 6], random.Random(seed)
    ours, theirs = game("chess", FEN=fen), chess.Board(fen or chess.STARTING_FEN)
    while not (theirs.is_game_over() or theirs.is_fifty_moves() or theirs.is_repetition(3)):
        assert (sorted(ours.legal()), ours.report()["fen"]) == (sorted(map(str, theirs.legal_moves)), theirs.fen())
        back = [
            move for move in ours.legal() if theirs.move_stack[-2:-1] == [chess.Move.from_uci(move[2:4] + move[:2])]
        ]
        move = back[0] if back and rng.random() < 0.3 else rng.choice(ours.legal())
        ours.apply(move)
        theirs.push_uci(move)
    assert ours.winners == ([2 if theirs.turn else 1] if theirs.is_checkmate() else [])


def test_with_draws_off_play_goes_on_past_repetitions_and_fifty_moves():
    shuffle = "g1f3 g8f6 f3g1 f6g8 " * 2
    assert game("chess", shuffle).winners == [] and game("chess", shuffle * 15, Draws="off").winners is None
    assert game("chess", "a1a2", FEN="4k3/8/8/8/8/8/8/R3K3 w - - 99 80").winners == []
    assert game("chess", "a1a8", FEN="4k3/8/4K3/8/8/8/8/R7 w - - 99 80").winners == [1]


@pytest.mark.parametrize(
    ("fen", "move", "rule"),
    [
        ("", "g1g3", "a knight jumps"),
        ("", "e7e5", "White's turn"),
        ("", "e1g1", "between the king and the rook must be empty"),
        ("", "d1d2", "your own piece"),
        ("4k1r1/8/8/8/8/8/8/4K2R w K", "e1g1", "may not castle"),
        ("8/8/8/K2pP2r/8/8/8/7k w - d6", "e5d6", "shielding your king"),
        ("8/8/8/K2pP3/8/8/8/7k w - -", "e5d6", "only right after"),
        ("7k/3b4/8/3pP3/8/8/8/K7 w - d6", "e5d6", "only right after"),  # the pawn cannot have come from d7
        ("7k/8/8/3pP3/8/8/8/K5r1 w - d6", "e5d6", "in check"),
        ("7k/5Q2/6K1/8/8/8/8/8 b", "h8g8", "the game is over"),
        ("4k3/4r3/8/8/8/8/4B3/4K3 w", "e2d3", "shielding your king"),
        ("4k3/4r3/8/8/8/8/P7/4K3 w", "a2a3", "in check"),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "e1g1", "across a square that is attacked"),
        ("4k3/8/8/8/8/8/8/4K2R w", "e1g1", "has moved"),
        ("4k3/P7/8/8/8/8/8/4K3 w", "a7a8", "what the pawn becomes"),
    ],
)
def test_a_refusal_gives_the_law(fen, move, rule):
    with pytest.raises(IllegalAction, match=rule):
        game("chess", move, FEN=fen)


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("8/8/8/8/8/8/8/K7 w", "one king"),
        ("k7/8/8/8/8/8/K7 w", "eight rows"),
        ("k6P/8/8/8/8/8/8/K7 w", "pawn"),
        ("k7/8/8/8/8/8/8/R3K3 w", "not to move is in check"),
        ("k7/8/8/8/8/8/8/4K2R w HAha", "Chess960"),
        ("k7/8/8/8/8/8/8/4K2R x", "w or b"),
    ],
)
def test_a_bad_position_is_named(fen, cause):
    with pytest.raises(BadOption, match=cause):
        game("chess", FEN=fen)


@pytest.mark.parametrize(
    ("fen", "best"),
    [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8"),
        ("r3k3/8/8/3N4/8/8/7P/4K3 w", "d5c7"),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", "a1a6"),
    ],
    ids=["a mate", "a fork", "a mate in two, by a sacrifice"],
)
def test_hard_finds(fen, best):
    assert decide(game("chess", FEN=fen), "hard") == [best]


def test_the_kernel_has_the_boards_own_constants():
    shared = [name for name in vars(kernel) if name.isupper() and hasattr(board, name)]
    assert len(shared) == 7 and all(getattr(kernel, name) == getattr(board, name) for name in shared)
