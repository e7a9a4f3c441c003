"""The site's end of a serial port, with no browser."""

import json

import pytest

from boards import BenchBoard
from pawboard.api.rights import PLAY
from pawboard.api.session import Session
from pawboard.errors import PawboardError
from pawboard.languages.language import ENGLISH
from pawboard.records.library import Library
from pawboard.site.pretend_board import PretendBoard
from pawboard.site.real_board import GREETING_S, WAITING, RealBoard

CTRL_C = b"\x03"


@pytest.fixture
def real(tmp_path):
    return RealBoard(Library(tmp_path / "games"), "")


def test_a_check_waits_for_a_board_that_is_still_starting(real, tmp_path):
    check = real.begin({"do": "doctor"})
    assert CTRL_C not in real.poll(0) + real.poll(GREETING_S - 1)
    board = PretendBoard(str(tmp_path / "board"))
    for step in range(500):
        real.feed(board.exchange(real.poll(GREETING_S - 1 + step / 100))[0])
        if check.done():
            break
    assert (True, "Games are being saved.") in check.result(0)


def test_a_check_stops_a_pico_that_stays_silent(real):
    real.begin({"do": "doctor"})
    assert CTRL_C in real.poll(GREETING_S + 1)


def test_unplugging_ends_a_check_that_is_waiting(real):
    check = real.begin({"do": "doctor"})
    with pytest.raises(PawboardError, match="Checking"):
        real.begin({"do": "install"})
    real.plug(False)
    with pytest.raises(PawboardError, match="unplugged"):
        check.result(0)


@pytest.fixture
def board(real, tmp_path):
    """In a game, and followed by `real`."""
    board = BenchBoard(tmp_path / "board")
    board.mirror = real.mirror
    board.power_cycle()
    board.load({"Game": "checkers"}, "11-15")
    return board


@pytest.fixture
def session(real, tmp_path):
    return Session(real.mirror, Library(tmp_path / "games"), {})


def test_an_order_for_an_unplugged_board_is_refused_as_such(real, board, session):
    order = json.dumps({"id": 1, "do": "new", "stamp": real.mirror.stamp, "tags": {"Game": "popper"}})
    real.plug(False)
    assert session.order(order, PLAY, ENGLISH).result(0)["error"] == "the board is not connected"


def test_after_plugging_in_again_no_move_is_offered_until_it_would_be_taken(real, board, session):
    real.plug(False)
    real.plug(True)
    told = set()

    def line_by_line(data):
        for line in data.splitlines(keepends=True):
            real.feed(line)
            state = session.state(ENGLISH, real.trouble())
            told.add((state["ready"], state["due"], bool(state["game"]["moves"]), state["trouble"]))
        return b""

    board.to_host = line_by_line
    board.until(lambda: real.mirror.ready)
    assert told == {(False, "loading", False, WAITING), (True, "choose", True, "")}
