"""How well the computer players score."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from benchmarks import matches
from benchmarks.figure import Figure
from pawboard.playouts import play, rate
from pawboard.records.listing import head_start_of
from pawrules import Game, catalogue, new_game, perft
from pawrules.games.bowls.squares import KING, path_of

ROOT = Path(__file__).parents[1]
# Game, level, opponent, games, and the least and most that it may score.
ROWS = (
    ("popper", "easy", "random", 400, 55, 80),
    ("popper", "normal", "random", 400, 95, 100),
    ("popper", "hard", "whole-turn", 400, 90, 100),
    ("checkers", "hard", "two-ply", 400, 90, 100),
    ("catnap", "hard", "random", 4000, 72, 100),
    ("zoomies", "hard", "random", 2000, 50, 100),
    ("reversi", "hard", "table", 200, 90, 100),
    ("reversi", "easy", "normal", 100, 0, 20),
    ("chess", "easy", "normal", 100, 0, 20),
)


def score_figure(name: str, wins: int, draws: int, losses: int, **bounds: Any) -> list[Figure]:
    score = rate(wins + draws / 2, wins + draws + losses)
    detail = f"+{wins} ={draws} -{losses}, 95% interval {score['low']:.1%} to {score['high']:.1%}"
    return [Figure(name, 100 * score["score"], "%", detail=detail, **bounds)]


def row(game: str, level: str, opponent: str, count: int, least: int, most: int) -> list[Figure]:
    micropython = shutil.which("micropython")
    words = [micropython, "-X", "heapsize=16m"] if micropython else [sys.executable]
    printed = subprocess.check_output(
        [*words, str(ROOT / "benchmarks/matches.py"), game, level, opponent, str(count)],
        env=os.environ | {"MICROPYPATH": str(ROOT / "shared_rules")},
    )
    wins, draws, losses = map(int, printed.split())
    return score_figure(f"{game}: {level} against {opponent}", wins, draws, losses, least=least, most=most)


def their_perft(board: Any, depth: int) -> int:
    """As ours does, it counts the last moves without making them."""
    if depth == 1:
        return len(board.legal_moves)
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += their_perft(board, depth - 1)
        board.pop()
    return count


def against_py_draughts(depth: int, count: int) -> list[Figure]:
    """Its AmericanBoard has jumps optional, so they are made compulsory, and perft shows that the rules agree."""
    import draughts
    from draughts.boards import american

    class English(american.Board):  # type: ignore[misc]
        @property
        def legal_moves(self) -> Any:
            return self._legal_moves_from_core(american._CORE, max_capture=False, captures_optional=False)

    assert their_perft(English(), 6) == perft(new_game({}), 6), "the rules differ"

    def engine(game: Any, dice: matches.Dice) -> list[str]:
        # Its first player starts on 21 to 32, so the board is turned round.
        white, black = (
            ",".join(("K" if bowl & KING else "") + str(33 - at) for at, bowl in enumerate(game.board) if bowl & colour)
            for colour in (1, 2)
        )
        board = English.from_fen(f"{'W' if game.turn == 1 else 'B'}:W{white}:B{black}")
        path = [32 - square for square in draughts.SimpleEngine(depth).get_best_move(board).square_list]
        return [next(move for move in game.legal() if path_of(move) == path)]

    def opened(seed: int) -> Game:
        game, dice = new_game({"Game": "checkers"}), matches.Dice(seed // 2 + 1)
        for _ in range(4):
            game.apply(dice.pick(game.legal()))
        return game

    points = [matches.play(opened(seed), "hard", engine, seed) for seed in range(count)]
    return score_figure(f"checkers: hard against py-draughts at depth {depth}", *map(points.count, (1, 0.5, 0)))


def head_starts(game: str, count: int) -> list[Figure]:
    """As `selfplay --levels easy --option HeadStart=...` plays them, with the head start in each seat by turns."""
    manifest = catalogue.manifest(game)
    option, figures = head_start_of(manifest), []
    assert option
    for step, declared in enumerate(option.scores, 1):
        points = 0.0
        for number in range(count):
            value = f"0 {step}" if number % 2 else f"{step} 0"
            start = new_game(manifest.first_tags() | {option.tag: value})
            points += play(start, ["easy"] * 2, 0, number).by_seat[number % 2]
        name = f"{game}: head start {step}"
        figures.append(Figure(name, 100 * points / count, "%", declared + 5, declared - 5, f"{count} games"))
    return figures
