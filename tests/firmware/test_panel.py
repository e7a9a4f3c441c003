"""The 16 by 16 panel."""

from boards import BenchBoard
from pawdevice.drivers.frames import lights_for
from pawdevice.store.settings import Settings
from pawdevice.ui import pictures
from pawdevice.ui.inks import CHOICE, LIGHTS, WHITE

PANEL = "square_lights = 4\nbuttons = on\n"


def rows_of(frame):
    """What a panel shows whose first light is at the top left, and whose rows zigzag."""
    signs = ["#" if any(frame[at : at + 3]) else "." for at in range(0, 3 * 256, 3)]
    return ["".join(signs[16 * row : 16 * row + 16][:: -1 if row % 2 else 1]) for row in range(16)]


def test_each_square_lights_its_own_four_and_the_dome_follows():
    lights = lights_for(Settings(PANEL.encode()))
    for cell in range(LIGHTS):
        frame = lights.draw(bytearray(CHOICE * (at == cell) for at in range(LIGHTS)), 0)
        lit = [(y // 2, x // 2) for y, row in enumerate(rows_of(frame)) for x, sign in enumerate(row) if sign == "#"]
        assert lit == [divmod(cell, 8)] * 4 * (cell < 64)
        assert len(frame) == 3 * 259 and any(frame[3 * 256 :]) == (cell >= 64)


def test_a_pictures_slope_is_smoothed():
    frame = lights_for(Settings(PANEL.encode())).draw(pictures.draw(pictures.PLAY, WHITE), 0)
    assert [row.count("#") for row in rows_of(frame)[2:7]] == [3, 5, 5, 7, 8], "plain doubling gives 4, 4, 6, 6, 8"


def test_a_cats_score_shows_all_at_once(tmp_path):
    board = BenchBoard(tmp_path, PANEL + "wait_for_hand = off")
    board.load({"Game": "catnap", "Players": "2"})
    board.order("press", "menu")
    board.pick("Scores")
    board.run(100)
    token, nought = board.table.referee.view.score_pictures(1)
    shown = rows_of(board.parts.frame)
    assert [row[:8] for row in shown[:6]] == token.replace("o", "#").split()
    assert [row[8:] for row in shown[:5]] == nought.split()
