"""CATNAP at the board."""

import random

import pytest

from boards import FULL, BenchBoard
from pawboard.art import frame
from pawboard.client import playing
from pawboard.client.mirror import Mirror
from pawboard.client.talks import with_tags
from pawboard.games.catnap.house_file import read_house
from pawdevice.ui import pictures
from pawdevice.ui.inks import (
    CHOICE,
    DIE,
    FOCUS,
    ICE,
    ROSE,
    TURN,
    WORD,
)
from pawrules.games.catnap.pictures import COIN, PAUSE
from pawrules.games.catnap.rules import CARDS, OVER
from tools import ROOT, random_match

TWO = {"Game": "catnap", "Players": "2"}


def off_the_frame(cells):
    return [cells[cell] for cell in range(48) if cell % 8]


def watch(board):
    """Every picture and sentence until the next question."""
    seen = []
    for _ in range(1000):
        if board.mirror.stage in ("choose", "over"):
            return seen
        seen.append((board.mirror.cells, board.mirror.note))
        board.run(60)
    raise AssertionError("the animation does not end")


@pytest.mark.parametrize(("variations", "die", "first"), [("", 6, 5), ("", 4, 3), ("", 2, 2), ("lives", 6, 6)])
def test_a_move_offers_the_furthest_token_or_else_the_whole_roll(board, variations, die, first):
    board.load(TWO | {"Variations": variations}, f"d6 d1 cw d{die}")
    assert board.lit(FOCUS) == [first] and sorted(board.lit(CHOICE) + [first]) == list(range(1, die + 1))


def test_each_twin_walks_its_path_a_square_at_a_time(board):
    board.load(TWO, "d6 d1 cw d1 go1")
    board.table.referee.journal.taken_back = ["d3", "d2"]
    board.push("popper")
    seen, squares = watch(board), board.match.view.cell
    for ink, path in ((ROSE, [12, 13, 14]), (ICE, [25, 26])):
        walked = [squares.index(cells.index(ink | DIE)) for cells, _ in seen if ink | DIE in cells]
        assert list(dict.fromkeys(walked)) == path


def test_a_skipped_turn_is_announced_in_words_and_lights(board):
    board.load(TWO | {"Starts": "2 24"}, "d6 d1 cw d3 go3 d3 d1 cw d1 go1")
    board.push("popper")
    assert (bytes(pictures.draw(PAUSE, 1)), "Puck sits this turn out.") in watch(board)


def test_pay_or_miss_is_asked_of_the_owner_in_their_colour(board):
    board.load(TWO | {"Starts": "0 24"}, "d6 d1 ccw d3 go3 d1 d1 cw d1 go1 d1 d1 ccw d1 go1 d1 d1 cw d1 go1 d5 d1")
    assert (board.match.game.turn, board.mirror.prompt) == (2, "Puck, pay a token or miss a turn?")
    words = frame.places(board.match.manifest)
    assert [words[cell].words for cell in board.lit(FOCUS) + board.lit(WORD)] == ["Pay a token", "Miss a turn"]
    assert {board.mirror.cells[cell] for cell in board.lit(TURN)} == {1 | TURN}


def test_those_who_share_a_square_take_turns_on_its_light(board):
    board.load({"Game": "catnap", "Players": "4", "Starts": "0 24"})
    inks = set()
    for _ in range(12):
        board.run(360)
        inks.add(board.mirror.cells[0] & 15)
    assert inks == {1, 2, 3, 4, ROSE}


def test_the_scores_can_be_read_from_the_lights(board):
    board.load(TWO | {"Starts": "2 24"}, "d6 d1 cw d3 go3 d3 d1")
    board.menu()
    board.pick("Scores")
    board.push("previous")
    seen = []
    for _ in range(4):
        seen.append(off_the_frame(board.mirror.cells))
        board.run(1400)
    assert seen == [
        off_the_frame(pictures.draw(shown, 1)) for shown in (COIN, *pictures.number(1), PAUSE, *pictures.number(1))
    ]


def test_the_final_ranking_has_a_bar_for_each_cat_the_best_on_top(board):
    match = random_match({"Game": "catnap", "Players": "5"}, 3)
    board.load(match.tags, match.actions)
    ranked = [board.mirror.cells[8 + 8 * row] & 15 for row in range(5)]
    scores = [match.game.scores()[seat - 1] for seat in ranked]
    assert sorted(ranked) == [1, 2, 3, 4, 5] and scores == sorted(scores, reverse=True)


def test_undo_resume_and_joining_work_at_every_question(board):
    rng, phases = random.Random(1), set()
    for variations in ("nap fight", "mommy"):
        board.load({"Game": "catnap", "Players": "4", "Variations": variations}, "d3")
        while board.match.winners is None:
            phases.add(board.match.game.phase)
            if board.mirror.stage == "choose":
                asked = board.mirror.prompt, board.match.game.snapshot()
                board.make(rng.choice(board.match.game.legal()))
                board.push("back")
                assert (board.mirror.prompt, board.match.game.snapshot()) == asked
            before = list(board.match.actions)
            board.mirror = Mirror()
            board.power_cycle()
            assert board.match.actions[: len(before)] == before
            assert board.match.game.snapshot() == board.table.referee.journal.game.snapshot()
            board.act(rng)
    assert len(phases) >= OVER - 1


def test_a_house_that_was_sent_once_stays_in_the_menu(tmp_path):
    house = read_house((ROOT / "docs/cottage.txt").read_text().splitlines(), "cottage")
    board = BenchBoard(tmp_path)
    board.ask(with_tags("keep", "any", playing.game_tags("catnap", (), house)))
    board.power_cycle()
    board.pick("CATNAP", "House: standard", "Start")
    match = board.finish(random.Random(1))
    assert match.tags["Track"] == house["Track"] and {cat.square for cat in match.game.cats} == {20}


def test_a_cat_that_resigns_among_three_is_played_on_by_the_computer(board):
    board.load({"Game": "catnap", "Players": "3"}, "d6 d1 d1")
    board.order("resign", 1)
    assert (board.match.tags["Computer1"], board.match.winners) == ("normal", None)


def test_with_real_dice_undo_keeps_the_end_card(tmp_path):
    whole = random_match(TWO, 1)
    drawn = next(at for at, action in enumerate(whole.actions) if action in CARDS)
    for seed in range(4):
        board = BenchBoard(tmp_path / str(seed), FULL + "real_dice = on", seed)
        board.load(TWO, whole.actions[: drawn + 1])
        board.push("back")
        assert len(board.match.actions) == drawn - 1
        board.make(whole.actions[drawn - 1])
        board.until(lambda board=board: board.mirror.stage == "roll")
        board.push("popper")
        assert board.match.actions == whole.actions[: drawn + 1]
