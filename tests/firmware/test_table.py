"""Playing at the board, by its buttons, keys and lights."""

import random

import pytest

from boards import FULL, BenchBoard
from pawboard.client.talks import Refusal, with_tags
from pawdevice.table import stages
from pawdevice.ui import legend
from pawdevice.ui.inks import (
    CHOICE,
    CROWN,
    DIE,
    DOME,
    FOCUS,
    KING,
    LAST_MOVE,
    PIECE,
    PUT,
    TAKE_OFF,
    WHY_NOT,
)
from pawrules.games.bowls.squares import cell_of

POPPER = {"Game": "popper"}


def cells(*squares):
    return sorted(map(cell_of, squares))


def offered(board):
    return sorted(board.lit(CHOICE) + board.lit(FOCUS))


def pop(board):
    board.push("popper")
    board.until(lambda: board.mirror.stage != "show")
    return board.match.actions[-1]


@pytest.fixture
def keys(tmp_path):
    return BenchBoard(tmp_path, FULL + "matrix = keys")


def test_a_new_board_offers_the_games_and_guides_the_set_up(board):
    assert (board.mirror.stage, board.mirror.label) == ("menu", "Popper Checkers")
    board.pick("Popper", "Must jump", "Start")
    assert board.match.tags["MustJump"] == "on"
    assert (board.mirror.stage, board.for_a_hand()) == ("setup", cells(*range(1, 13), *range(21, 33)))
    board.push("popper")
    assert (board.mirror.prompt, board.for_a_hand(), board.lit(FOCUS)) == ("Green, pop the dice!", [], [legend.GO])


def test_the_lights_show_the_bowls_that_may_move_and_then_where(board):
    board.load(POPPER | {"FEN": "B:WK20,27:B10,K1"}, "GGY")
    assert offered(board) == cells(1, 10, 27) and board.lit(KING) == cells(20)
    board.pick("The bowl on 10")
    assert offered(board) == cells(14, 15)
    board.push("back")
    assert board.mirror.label == "The bowl on 10"
    board.make("10-14")
    assert cell_of(10) in board.lit(LAST_MOVE)


def test_the_dice_show_in_the_dome_or_else_on_the_grid(tmp_path):
    for settings, places in ((FULL, range(DOME, DOME + 3)), ("", (16, 15, 31))):
        board = BenchBoard(tmp_path / str(len(settings)), settings)
        board.load(POPPER, "GYY")
        assert [board.mirror.cells[at] for at in places] == [1 | DIE, 2 | DIE, 2 | DIE]


def test_a_chain_says_what_to_take_off_and_what_to_crown(board):
    board.load(POPPER | {"FEN": "B:W18,27,21:B14"}, "GGY")
    board.make("14x23x32")
    assert board.mirror.note.endswith("Take off 18 and 27. Crown the green bowl on 32!")
    assert [board.mirror.cells[cell] for cell in cells(18, 27)] == [TAKE_OFF] * 2
    assert board.mirror.cells[cell_of(32)] in (CROWN, FOCUS)


def test_a_chain_can_stop_early(board):
    board.load(POPPER | {"FEN": "B:W18,27,21:B14"}, "GGY")
    board.make("14x23")
    assert board.match.game.bowls(2) == 2


def test_a_lost_die_is_announced(board):
    board.load(POPPER | {"FEN": "B:WK32:B1"}, "GYY")
    board.make("1-5")
    board.until(lambda: board.mirror.stage == "roll")
    assert board.mirror.note.endswith("those dice are lost.") and board.mirror.tunes[1] == "bad"


@pytest.mark.parametrize(
    ("squares", "why"),
    [
        ((20,), "Only Yellow may move that king."),
        ((5,), "There is no bowl on 5."),
        ((10, 6), "Only a king may go backwards."),
        ((10, 19), "That bowl can only go 10-14 or 10-15."),
    ],
)
def test_a_refused_square_says_why(keys, squares, why):
    keys.load(POPPER | {"FEN": "B:WK20,27:B10"}, "GGY")
    for square in squares:
        keys.key(cell_of(square))
    assert (keys.mirror.note, keys.lit(WHY_NOT), len(keys.match.actions)) == (why, cells(squares[-1]), 1)


@pytest.mark.parametrize("tags", [POPPER, {"Game": "catnap", "Players": "3", "Variations": "nap fight"}])
def test_a_whole_game_by_pressing_lit_squares(keys, tags):
    rng = random.Random(1)
    keys.load(tags)
    for _ in range(3000):
        if keys.mirror.stage == "choose":
            keys.key(rng.choice(offered(keys)))
        elif keys.mirror.stage != "over":
            keys.push("popper")
    assert keys.match.game.winners is not None


def test_undo_brings_the_same_dice_again_even_after_a_power_cut(board):
    rng = random.Random(1)
    board.load(POPPER)
    while len(board.match.actions) < 60:
        board.act(rng)
    pops = [action for action in board.match.actions if action[0] in "GY"]
    while len(board.match.actions) > 1:
        board.push("back")
    board.push("back")
    assert board.mirror.note == "There is nothing to take back."
    board.power_cycle()
    while len(board.match.actions) < 70:
        board.act(rng)
    assert [action for action in board.match.actions if action[0] in "GY"][: len(pops)] == pops


def test_undo_shows_what_to_put_back(board):
    board.load({"Game": "checkers"}, "11-15 22-18 15x22")
    board.push("back")
    assert (
        board.mirror.note == "Taken back."
        and board.mirror.cells[cell_of(18)] == 2 | PUT
        and cell_of(22) in board.for_a_hand()
    )


def test_the_popper_alone_reaches_undo_resign_and_draw(tmp_path):
    board = BenchBoard(tmp_path, "")
    board.load({"Game": "checkers"}, "11-15 22-18")
    for labels, prompt in (
        (["Undo"], "Yellow, move a bowl."),
        (["Resign", "Yellow"], "Green wins!"),
        (["Undo"], "Yellow, move a bowl."),
        (["Agree a draw", "Yes"], "It is a draw."),
    ):
        board.menu()
        board.pick(*labels)
        board.power_cycle()
        assert (board.mirror.prompt, board.match.actions) == (prompt, ["11-15"])


def test_real_dice_are_entered_and_a_slip_can_be_taken_back(board):
    board.load(POPPER)
    board.menu()
    board.pick("Real dice", "Back")
    board.make("YYY")
    board.push("back")
    board.make("GYY")
    assert board.match.actions == ["GYY"] and b"real_dice = on" in board.files.read("settings.txt")


def test_a_host_cannot_choose_the_dice(board):
    board.load(POPPER)
    with pytest.raises(Refusal, match="press the popper first"):
        board.order("act", "GGG")


def test_the_menu_changes_brightness_sound_and_palette_for_good(board):
    board.load(POPPER, "GGG 9-13 10-14 11-15")
    board.menu()
    board.pick("Brightness", "Sound", "Colours", "Back")
    board.power_cycle()
    tunes = board.mirror.tunes
    pop(board)
    assert (board.parts.settings["brightness"], board.mirror.palette, board.mirror.tunes) == (75, "colour-blind", tunes)


def test_a_press_cuts_an_animation_short_and_does_nothing_else(board):
    board.load(POPPER)
    board.push("popper")
    assert board.mirror.stage == "show"
    board.push("popper")
    assert (board.mirror.stage, len(board.match.actions)) == ("choose", 1)


def test_an_action_is_saved_before_it_shows(board):
    board.load({"Game": "checkers"})
    board.pick("The bowl on 9")
    order, light, write = [], board.parts.light, board.files.write
    news = board.parts.loop.link.news
    board.parts.light = lambda frame: (order.append(news.cells[cell_of(9)] == LAST_MOVE), light(frame))
    board.files.write = lambda *what: (order.append("saved"), write(*what))
    board.confirm()
    at = order.index("saved")
    assert order[at - 1 : at + 2] == [False, "saved", True] and True not in order[:at]


def test_buttons_work_undeclared_and_the_game_survives_losing_them(tmp_path):
    board = BenchBoard(tmp_path, "")
    board.push("next")
    board.push("popper")
    assert board.mirror.prompt == "CATNAP!"
    board.push("popper", 2060)
    board.push("popper")
    assert (board.mirror.prompt, board.table.can) == ("Menu", 0)


class TestComputer:
    def test_it_shows_each_move_and_waits_for_a_hand(self, board):
        board.load({"Game": "checkers", "Computer1": "easy"})
        board.until(lambda: board.match.actions)
        board.run(5000)
        assert board.mirror.stage == "hand"
        assert board.for_a_hand() == cells(*map(int, board.match.actions[0].split("-")))
        board.push("popper")
        assert (board.mirror.prompt, board.for_a_hand()) == ("Yellow, move a bowl.", [])

    def test_undo_during_its_thought_and_after_its_move(self, board):
        board.load({"Game": "checkers", "Computer2": "hard"})
        board.make("11-15")
        assert board.mirror.stage == "think"
        board.push("back")
        board.run(3000)
        assert board.match.actions == []
        board.make("9-13")
        board.until(lambda: board.mirror.stage == "hand")
        board.push("back")
        board.run(3000)
        assert (board.match.actions, board.mirror.stage) == ([], "choose")

    def test_the_menu_opens_while_it_thinks_and_it_goes_on_after(self, board):
        board.load({"Game": "checkers", "Computer2": "hard"})
        board.make("11-15")
        board.order("press", "menu")
        board.run(3000)
        assert (board.mirror.stage, len(board.match.actions)) == ("menu", 1)
        board.pick("Back")
        board.until(lambda: len(board.match.actions) == 2)

    def test_it_does_not_see_the_dice_that_undo_has_put_by(self, tmp_path):
        def turn(coming):
            board = BenchBoard(tmp_path / coming, FULL + "wait_for_hand = off")
            board.load(POPPER, "GGY")
            board.table.referee.journal.taken_back = [coming]
            board.ask(with_tags("seat", "any", {"Computer1": "normal"}))
            board.until(lambda: board.mirror.stage == "roll")
            return board.match.actions

        assert turn("GGG") == turn("YYY") and len(turn("GYY")) == 4

    def test_computers_play_every_seat_by_themselves(self, tmp_path):
        board = BenchBoard(tmp_path, "wait_for_hand = off")
        board.load({"Game": "catnap", "Players": "3", "Computer1": "easy", "Computer2": "normal", "Computer3": "hard"})
        board.until(lambda: board.mirror.stage == "over", 2_000_000)
        assert board.match.winners

    def test_a_hint_points_at_a_move_and_makes_none(self, board):
        board.load({"Game": "checkers", "FEN": "B:W18,27:B14,1", "MustJump": "off"})
        board.menu()
        board.pick("Hint")
        board.until(lambda: board.mirror.note.startswith("Hint"))
        assert (board.mirror.note, board.match.actions) == ("Hint: 14 to 23 to 32. It wins the game.", [])
        assert (board.lit(FOCUS), board.for_a_hand(), board.lit(PIECE)) == (cells(14), cells(23, 32), cells(18, 27))


def test_late_clicks_on_a_finished_game_start_no_other(keys):
    keys.load({"Game": "checkers", "FEN": "W:W18:B15"}, "18x11")
    for cell in range(64):
        keys.order("key", cell)
    assert (keys.mirror.stage, keys.match.winners) == ("over", [2])


def test_every_stage_and_transition_leads_to_a_known_stage():
    known = {*stages.TRANSITIONS, stages.IN_PLAY, stages.AS_BEFORE}
    assert all(set(row.values()) <= known and stages.START in row for row in stages.TRANSITIONS.values())
    with pytest.raises(stages.Refused, match="the game is over"):
        stages.after(stages.OVER, stages.ACTION)
