"""What Zoomies, Reversi and chess need of the table: hands that replace and turn pieces, questions, dice and lamps."""

import random

import pytest

from benchmarks import games
from boards import FULL, BenchBoard
from pawdevice.ui import legend
from pawdevice.ui.inks import ALARM, INK, PUT, STYLE, TURN, TURN_OVER, WORD
from pawrules.games.reversi.rules import cell_named

PROMOTING = {"Game": "chess", "FEN": "4k3/1P6/8/8/8/8/8/4K3 w"}


def at(name):
    """A cell, by its name in chess."""
    return cell_named(name) ^ 56


class Table:
    def __init__(self, folder, tags, actions=""):
        self.board = BenchBoard(folder, FULL + "matrix = reed")
        self.board.load(tags, actions)
        self.board.parts.closed |= {cell for cell, _ in self.board.match.view.pieces()}
        self.board.run(600)
        self.refusals = []

    def hand(self, *changes, ms=300):
        for cell in changes:
            self.board.parts.closed ^= {cell}
            self.board.run(ms)
            self.refusals += [self.board.mirror.note] * self.board.table.picture().is_pointing_out

    def rest(self):
        self.board.run(700)
        self.board.until(lambda: self.board.mirror.ready and self.board.mirror.stage != "show")

    def make(self, action, rng):
        view = self.board.match.view
        path = next(path for path, move in view.moves() if move == action)
        (carry,) = view.carries([(path, action)])
        lifts = [cell for cell in path[:-1] if cell not in view.baskets()] + list(path[-1:]) * carry.replaces
        rng.shuffle(lifts)
        turned = [event.turned for event in view.game.copy().apply(action) if event.kind == "placed"]
        flips = [cell for cells in turned for cell in cells for _ in range(2)]
        self.hand(*lifts, path[-1], *carry.emptied, *carry.filled, *flips, ms=rng.choice((280, 400)))
        self.rest()
        if self.board.table.question.takes_back and not hasattr(self.board.table.question, "moves"):
            self.board.pick(view.describe(action).rpartition(" ")[2])


@pytest.mark.parametrize("name", ["zoomies", "reversi", "chess"])
def test_a_whole_game_by_sensors_needs_no_repair(tmp_path, name):
    match, rng = games.played(games.USUAL[name] | {"Players": "2"}, 2), random.Random(1)
    table = Table(tmp_path, match.tags)
    table.board.order("real", "dice", "on")
    for count, (actor, action) in enumerate(zip(match.actors, match.actions)):
        if actor:
            table.make(action, rng)
        else:
            table.board.order("act", action)
            table.board.table.cut_short()
        assert table.board.match.actions[count:] == [action] and not table.refusals
    assert table.board.mirror.stage == "over"


@pytest.mark.parametrize(
    ("before", "changes", "made"),
    [
        ("e2e4 d7d5", "e4 d5 d5", "e4d5"),
        ("e2e4 d7d5", "d5 e4 d5", "e4d5"),
        ("e2e4 a7a6 e4e5 d7d5", "e5 d6 d5", "e5d6"),
        ("e2e4 a7a6 e4e5 d7d5", "d5 e5 d6", "e5d6"),
        ("e2e4 e7e5 g1f3 b8c6 f1c4 g8f6", "e1 g1 h1 f1", "e1g1"),
        ("e2e4 e7e5 g1f3 b8c6 f1c4 g8f6", "e1 h1 f1 g1", "e1g1"),
        ("e2e4 d7d5", "d5 d5 e4 e4", ""),
    ],
)
@pytest.mark.parametrize("ms", [120, 400])
def test_captures_and_castling_are_read_in_any_order(tmp_path, before, changes, made, ms):
    table = Table(tmp_path, {"Game": "chess"}, before)
    table.hand(*map(at, changes.split()), ms=ms)
    table.rest()
    assert table.board.match.actions == f"{before} {made}".split() and table.board.mirror.stage == "choose"


def test_a_swap_that_the_switch_never_saw_is_taken_by_the_popper(tmp_path):
    table = Table(tmp_path, {"Game": "chess"}, "e2e4 d7d5")
    table.hand(at("e4"))
    table.board.push("popper")
    assert table.board.match.actions[2:] == ["e4d5"]


def test_a_promotion_is_asked_for_and_can_be_put_back(tmp_path):
    table = Table(tmp_path, PROMOTING)
    for changes, prompt in (("b7 b8", "what does your pawn become"), ("b8 b7", "your move"), ("b7 b8", "become")):
        table.hand(*map(at, changes.split()))
        table.rest()
        assert prompt in table.board.mirror.prompt
    table.board.pick("Rook")
    assert table.board.match.actions == ["b7b8r"]
    table.board.until(lambda: table.board.mirror.cells[at("e8")] == ALARM, 4000)


@pytest.mark.parametrize("settings", ["", FULL + "knob = on", FULL + "matrix = keys"])
def test_a_promotion_with_every_other_control(tmp_path, settings):
    board = BenchBoard(tmp_path, settings)
    board.load(PROMOTING)
    if "keys" in settings:  # the popper takes only a choice that an arrow has made
        board.push("next")
    board.make("b7b8n")
    assert board.match.actions == ["b7b8n"]


def test_the_computer_waits_until_a_persons_discs_are_turned_over(tmp_path):
    table = Table(tmp_path, {"Game": "reversi", "Computer2": "easy"})
    table.hand(cell_named("f5"))
    table.board.run(3000)
    assert table.board.match.actions == ["f5"] and table.board.lit(TURN_OVER) == [cell_named("e5")]
    table.hand(cell_named("e5"), cell_named("e5"))
    table.board.until(lambda: len(table.board.match.actions) == 2)


def test_a_disc_that_stays_away_is_missed(tmp_path):
    table = Table(tmp_path, {"Game": "reversi"})
    table.hand(cell_named("e5"), ms=5000)
    assert table.board.mirror.stage == "fix"


def test_a_full_board_shows_the_turn_in_the_seats_own_colours(tmp_path):
    board = BenchBoard(tmp_path, "buttons = on")
    board.load({"Game": "chess"})
    assert board.mirror.cells[at("a1")] == 3 | TURN and board.mirror.cells[at("a8")] == 2
    board.make("e2e4")
    assert board.mirror.cells[at("a1")] == 3 and board.mirror.cells[at("a8")] == 2 | TURN


def test_the_die_stays_until_it_is_used_and_a_bumped_kitten_is_lit_for_a_hand(tmp_path):
    board = BenchBoard(tmp_path)
    board.load({"Game": "zoomies", "Players": "2"}, "d6 out d6 from0 d5 from6 d6 out d1 from0 d4")
    for _ in range(2):
        board.run(3000)
        assert board.lit(TURN) == [19, 20, 26, 29]
        board.power_cycle()
    board.make("from11")
    board.until(lambda: board.mirror.stage == "roll")
    asked = [(cell, code & INK) for cell, code in enumerate(board.mirror.cells) if code & STYLE == PUT]
    assert asked == [(board.match.view.cell(2, -1), 2)] and not {19, 20, 26, 29} & set(board.lit(TURN))


def test_an_added_game_moves_no_other_in_the_menu(tmp_path, request):
    before = BenchBoard(tmp_path).lit(WORD)
    request.getfixturevalue("with_noughts")
    assert sorted(BenchBoard(tmp_path).lit(WORD)) == sorted([*before, legend.MORE_GAMES])
