"""With no display, no light may be mistaken for another."""

import pytest

from benchmarks import games
from boards import FULL, BenchBoard
from pawboard import Match
from pawboard.art import frame
from pawdevice.ui import legend
from pawdevice.ui.inks import CHOSEN, FOCUS, INK, LAST_MOVE, PUT, TURN, WORD
from pawrules import catalogue
from pawrules.games.bowls.squares import GREEN, YELLOW, cell_of
from tools import random_match


def test_a_game_is_not_beside_a_players_number(board):
    places = frame.places(catalogue.manifest("catnap"))
    offered = set(board.lit(WORD) + board.lit(FOCUS)) - {legend.BACK}
    assert [places[cell].for_new_game for cell in sorted(offered)] == [
        "Just the popper",
        *(manifest.title for manifest in catalogue.listed()),
    ]
    assert not any(places[cell].for_new_game for cell in legend.NUMBERS)


def test_with_the_popper_alone_taps_go_through_the_options_and_start(tmp_path):
    board, labels = BenchBoard(tmp_path, ""), []
    board.pick("Checkers")
    while board.mirror.stage == "menu":
        labels.append(board.mirror.label)
        board.push("popper")
    assert labels == ["Must jump: on", "Draws: on", "Green: a person", "Yellow: a person", "Back", "Start"]
    assert board.mirror.stage == "setup"


def test_the_chosen_piece_is_in_its_own_colour_and_a_lone_landing_is_shown(board):
    board.load({"Game": "checkers"}, "11-15 21-17")
    board.order("key", cell_of(10))
    assert board.mirror.cells[cell_of(10)] == GREEN | CHOSEN
    board.load({"Game": "checkers"})
    board.take(lambda: board.mirror.label == "12 to 16" and board.mirror.cells[cell_of(16)] == GREEN | CHOSEN)
    assert board.match.actions == ["12-16"]


def test_a_hint_for_the_other_sides_bowl_swells_in_that_bowls_colour(board):
    board.load({"Game": "popper"}, "YYY")
    board.order("hint")
    board.until(lambda: board.mirror.note.startswith("Hint"))
    assert {board.mirror.cells[cell] & INK for cell in board.lit(PUT)} == {YELLOW}


def test_catnaps_turn_lamp_is_larger_than_any_die(board):
    board.load({"Game": "catnap", "Players": "2"}, "d6 d1 cw")
    assert len(board.lit(TURN)) == 12
    board.load({"Game": "catnap", "Players": "2"}, "d6 d1 cw d4")
    assert len(board.lit(TURN)) == 4


def test_the_final_bars_are_whole(board):
    match = random_match({"Game": "catnap", "Players": "6", "Variations": "lives"}, 1)
    board.load(match.tags, match.actions[:-1])
    board.table.referee.act(match.actions[-1])
    board.until(lambda: board.mirror.stage == "over")
    assert board.mirror.cells[:56] == match.view.final_picture()[:56] and not board.lit(LAST_MOVE)


class TestPuttingPiecesBack:
    @pytest.fixture
    def board(self, tmp_path):
        return BenchBoard(tmp_path, FULL + "matrix = reed\n")

    def stand(self, board, match):
        board.parts.closed = {cell for cell, _ in match.view.pieces()}
        board.run(1000)

    def play(self, board, match):
        self.stand(board, match)
        board.load(match.tags, match.actions)
        board.run(500)

    def test_the_last_move_offers_undo(self, board):
        match = Match({"Game": "checkers"}, ["11-15", "22-17"])
        self.play(board, match)
        self.stand(board, match.upto(1))
        assert board.mirror.prompt.startswith("Take that move back?") and board.lit(FOCUS) == [legend.UNDO]
        board.push("popper")
        assert (board.match.actions, board.mirror.stage) == (["11-15"], "choose")

    def test_the_offer_goes_when_the_piece_is_moved_again(self, board):
        match = Match({"Game": "checkers"}, ["11-15", "22-17"])
        self.play(board, match)
        self.stand(board, match.upto(1))
        self.stand(board, match)
        assert (board.mirror.prompt, len(board.match.actions)) == ("Green, move a bowl.", 2)

    @pytest.mark.parametrize("length", [12, 1000])
    def test_all_of_them_offers_a_new_game(self, board, length):
        match = games.played(games.USUAL["checkers"], 1).upto(length)
        self.play(board, match)
        self.stand(board, match.upto(0))
        assert board.mirror.prompt.startswith("A new game?")
        board.push("popper")
        assert board.mirror.prompt == "Which game?"

    def test_a_cat_that_has_not_been_moved_yet_offers_nothing(self, board):
        self.play(board, Match({"Game": "catnap", "Players": "2"}, ["d6", "d1", "cw", "d3"]))
        board.order("act", "go3")
        board.run(3000)
        assert board.mirror.stage == "fix" and board.mirror.prompt.startswith("Put a piece back")
