"""Real pieces always get their instructions: a paper board that follows only those is the game at every wait."""

import json
import random
from collections import Counter

import pytest

from boards import BenchBoard
from pawboard.api.session import Session
from pawboard.art import art_of
from pawboard.languages import ENGLISH
from pawboard.records.library import Library
from pawrules.games import BUILT_IN
from tools import slow

WAITS = ("setup", "hand", "roll", "dice", "choose", "over")
NEAR_THE_END = {
    "checkers": {"FEN": "B:W5,6,14,K30:B19,26,27,K1"},
    "popper": {"FEN": "B:W5,6,14,15,K30:B19,20,26,27,K1"},
    "chess": {"FEN": "r3k2r/1P1p4/8/4P3/4p3/8/1p1P4/R3K2R w KQkq"},
}


class Table:
    """A simulated board, with pages that give orders to its session."""

    def __init__(self, folder, seed=1):
        self.board = BenchBoard(folder, "buttons = on\nwait_for_hand = off\npace = quick\n", seed, Library())
        self.session = Session(self.board.mirror, Library(), {})

    def order(self, page="tablet", role="play", **given):
        message = json.dumps({"id": 1, "stamp": self.board.mirror.stamp} | given)
        reply = self.session.order(message, role, ENGLISH, page)
        self.board.until(reply.done)
        self.board.run(100)
        return reply.result()["error"]

    def open(self, way, page="tablet"):
        assert not self.order(page, do="way", way=way, is_chosen=False)

    def restart(self):
        """As when the site is loaded again."""
        self.board.power_cycle()
        self.session = Session(self.board.mirror, Library(), {})
        self.open("tablet")

    def state(self):
        return self.session.state(ENGLISH)

    def next_wait(self):
        def is_waiting():
            state = self.state()
            return self.board.mirror.ready and state["due"] in WAITS and state["stage"] == state["due"]

        self.board.until(is_waiting)
        return self.state()

    def begin(self, tags, way="tablet"):
        self.open(way)
        assert not self.order(do="new", tags=tags)
        assert self.next_wait()["due"] == "setup" and not self.order(do="pop")

    def words(self):
        return [errand["words"] for errand in self.next_wait()["game"]["errands"]]


def real_piece(art, sprite):
    """A napping cat is the same real piece as a waking one."""
    return sprite if art.SET_UP or art.match.manifest.two_sided else sprite.removesuffix("-napping")


def pieces_of(match):
    art = art_of(match)
    return Counter((real_piece(art, piece.sprite), piece.cell) for piece in art.pieces())


def carry_out(paper, errands, art):
    for errand in errands:
        piece, start, end = real_piece(art, errand["sprite"]), errand["start"], errand["end"]
        if start is not None:
            lifted = next(it for it in +paper if it[1] == start) if start == end else (piece, start)
            assert paper[lifted] > 0, errand
            paper[lifted] -= 1
        if end is not None:
            paper[piece, end] += 1


@pytest.mark.parametrize("seed", [0, 1, 2, *map(slow, range(3, 12))])
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_paper_board_kept_from_the_instructions_alone_is_the_game_at_every_wait(tmp_path, name, seed):
    table, rng = Table(tmp_path, seed), random.Random(seed)
    tags = {"Game": name} | NEAR_THE_END.get(name, {}) | ({"Players": "3"} if name in ("catnap", "zoomies") else {})
    tags |= {"Variations": "nap fight"} if name == "catnap" else {}
    table.begin(tags | [{}, {"Computer2": "easy"}, {"Computer1": "easy"}][seed % 3], rng.choice(["tablet", "beside"]))
    paper, done, carried = pieces_of(table.board.match.upto(0)), [], 0
    for _ in range(70):
        state, match = table.next_wait(), table.board.match
        errands = state["game"]["errands"]
        assert errands[: len(done)] == done, "an instruction was lost before anyone had answered it"
        carry_out(paper, errands[len(done) :], art_of(match))
        assert +paper == pieces_of(match)
        carried += len(errands) - len(done)
        done, what, seat = errands, rng.random(), match.view.asked_seat()
        verb = {"do": "act", "action": rng.choice(match.game.legal() or [""])}
        verb = verb if state["due"] in ("choose", "dice") else {"do": "pop"}
        if what < 0.07:
            table.restart()
        elif what < 0.12:
            table.order(do="real", what="dice", on=not state["real_dice"])
        elif what < 0.3 or state["due"] == "over":
            done = done if table.order(do="undo") else []
        elif what < 0.4 and state["due"] in ("choose", "roll"):
            assert not table.order(role=f"seat{seat}", page="far", **verb)
        else:
            assert not table.order(**verb)
            done = []
    assert carried > 3


@pytest.mark.parametrize(
    ("tags", "action", "words"),
    [
        ({"Game": "checkers", "FEN": "B:W9:B27"}, "27-32", ["From square 27 to square 32", "Crown it on square 32"]),
        ({"Game": "chess", **NEAR_THE_END["chess"]}, "e1g1", ["From h1 to f1", "From e1 to g1"]),
        ({"Game": "chess", **NEAR_THE_END["chess"]}, "b7b8n", ["Take it off b7", "Knight (White) goes on b8"]),
    ],
)
def test_a_crown_a_rook_and_a_promotion_stay_listed_while_the_computer_answers(tmp_path, tags, action, words):
    table = Table(tmp_path)
    table.begin(tags | {"Computer2": "easy"})
    table.order(do="act", action=action)
    assert table.next_wait()["due"] == "hand" and table.words()[:2] == words and table.words()[2:]
    table.order(do="pop")
    assert table.words() == []


def test_two_quick_undos_keep_the_first_ones_instructions_in_sight(tmp_path):
    table = Table(tmp_path)
    table.begin({"Game": "checkers", "FEN": "B:W9:B27"})
    for order in ({"action": "27-32"}, {"action": "9-5"}):
        table.order(do="act", **order)
        table.next_wait()
    for _ in range(2):
        table.order(do="undo")
        game = table.next_wait()["game"]
    assert [errand["words"] for errand in game["errands_before"] + game["errands"]] == [
        "From square 5 to square 9",
        "From square 32 to square 27",
        "Take the crown off on square 27",
    ]


def test_computers_wait_behind_just_the_popper_unless_someone_else_is_looking(tmp_path):
    table = Table(tmp_path)
    table.open("screen")
    table.order(do="new", tags={"Game": "checkers", "Computer1": "easy", "Computer2": "easy"})
    table.order(do="way", way="dice", is_chosen=True)
    count = len(table.board.match.actions)
    table.board.run(5000)
    assert len(table.board.match.actions) == count
    table.open("screen", page="tv")
    table.board.until(lambda: len(table.board.match.actions) > count + 2)


@pytest.mark.parametrize("tablet_stays_open", [False, True])
def test_a_page_on_the_screen_does_not_wait_for_another_devices_pieces(tmp_path, tablet_stays_open):
    table = Table(tmp_path)
    table.begin({"Game": "checkers", "Computer1": "easy"})
    table.open("screen", page="laptop")
    assert table.next_wait()["due"] == "hand"
    if tablet_stays_open:
        table.order("laptop", do="new", tags={"Game": "checkers", "Computer1": "easy"})
    else:
        table.session.ways.leave("tablet")
        table.board.run(200)
    assert table.next_wait()["due"] == "choose"
