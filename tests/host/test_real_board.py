"""The site's end of a serial port, with no browser."""

import pytest

from pawboard.errors import PawboardError
from pawboard.records.library import Library
from pawboard.site.pretend_board import PretendBoard
from pawboard.site.real_board import GREETING_S, RealBoard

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
