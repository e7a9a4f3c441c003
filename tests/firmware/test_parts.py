"""Buttons, lights, dice, the display and the buzzer, each with its faults."""

import random
from collections import Counter
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boards import FULL, BenchBoard
from odd_games import Lottery
from pawdevice.drivers.buttons import BACK_BUTTON, KNOB_BUTTON, NEXT_BUTTON, POPPER, PREVIOUS_BUTTON, Button
from pawdevice.drivers.frames import Lights, lights_for
from pawdevice.drivers.matrix import Matrix
from pawdevice.show.words import LatestWords, words_of
from pawdevice.store import light_order
from pawdevice.store.settings import Settings
from pawdevice.table import dice
from pawdevice.ui.inks import (
    CHOICE,
    FOCUS,
    LIGHTS,
    PALETTES,
    PIECE,
    RED,
    STYLE,
    WHITE,
)
from pawdevice.ui.motions import MOTIONS
from tools import game, slow


def presses(levels, button=0):
    """What a button gives for one level each millisecond."""
    now = [1]
    made = Button(lambda: now[0], (POPPER, PREVIOUS_BUTTON, NEXT_BUTTON, BACK_BUTTON, KNOB_BUTTON)[button])
    given = []
    for now[0] in levels:
        given.append(made.poll(1))
    return [press for press in given if press]


class TestButtons:
    @pytest.mark.parametrize(
        ("button", "ms", "given"),
        [
            (0, 80, ["tap"]),
            (0, 700, ["arm", "hold"]),
            (0, 2500, ["arm", "long"]),
            (2, 900, ["next"]),
            (3, 80, ["back"]),
            (3, 900, ["menu"]),
            (4, 80, ["push"]),
            (4, 900, ["menu"]),
        ],
    )
    def test_a_bouncing_contact_gives_one_press(self, button, ms, given):
        for seed in range(20):
            bounce = random.Random(seed).choices((0, 1), k=15)
            assert presses([1] * 50 + [0] + bounce + [0] * ms + [1] + bounce + [1] * 100, button) == given

    def test_a_stuck_button_does_not_stop_the_game(self, board):
        board.load({"Game": "checkers"})
        board.set("previous", True)
        board.run(100)
        assert board.finish(random.Random(1)).game.winners is not None

    @pytest.mark.parametrize("seed", [0, slow(1), slow(2)])
    def test_mashing_everything_breaks_nothing(self, tmp_path, seed):
        board, rng, games = BenchBoard(tmp_path, FULL + "matrix = keys", seed), random.Random(seed), set()
        for _ in range(6000):
            board.set(rng.choice(("popper", "popper", "popper", "previous", "next", "back")), rng.random() < 0.4)
            board.parts.closed = {rng.randrange(64) for _ in range(rng.choice((0, 0, 0, 1, 5)))}
            board.run(rng.choice((1, 5, 40, 40, 200)))
            games.add(board.mirror.stamp)
        board.parts.down.clear()
        board.parts.closed.clear()
        board.run(200)
        board.until(lambda: board.mirror.stamp == board.table.referee.journal.stamp())
        assert len(games) > 5 and board.match.game.snapshot() == board.table.referee.journal.game.snapshot()


class TestLights:
    @given(
        st.lists(
            st.builds(int.__or__, st.integers(0, 13), st.sampled_from(range(0, 0x100, 16))), min_size=67, max_size=67
        ),
        st.integers(200, 5000),
        st.integers(5, 100),
        st.sampled_from(["stride=1", "stride=2", "square_lights=4"]),
    )
    def test_no_frame_passes_the_current_limit(self, cells, limit, brightness, layout):
        settings = Settings(f"current_limit={limit}\nbrightness={brightness}\n{layout}".encode())
        lights = lights_for(settings)
        assert settings["current_limit"] == limit or "259 mA" in settings.problems[0]
        for frame in (bytearray(cells), bytearray([FOCUS] * LIGHTS)):
            drawn = lights.draw(frame, 0)
            assert lights.count + 20 * sum(drawn) / 255 <= settings["current_limit"]
        assert sum(drawn) > 0

    @pytest.mark.parametrize(
        ("text", "first_nine"),
        [
            ("", [0, 1, 2, 3, 4, 5, 6, 7, 15]),
            ("zigzag=off\nstride=2", [0, 1, 2, 3, 4, 5, 6, 7, 8]),
            ("tiles=on", [0, 1, 2, 3, 11, 10, 9, 8, 16]),
            ("first_light=bottom-right", [63, 62, 61, 60, 59, 58, 57, 56, 48]),
            ("first_light=top-right\ndirection=columns", [7, 15, 23, 31, 39, 47, 55, 63, 62]),
        ],
    )
    def test_the_wiring_order(self, text, first_nine):
        settings = Settings(text.encode())
        assert [light_order.of_squares(settings)[cell] for cell in first_nine] == [
            at * settings["stride"] for at in range(9)
        ]

    @pytest.mark.parametrize(("order", "red"), [("grb", 1), ("rgb", 0), ("bgr", 2), ("grbw", 1)])
    def test_the_colour_order(self, order, red):
        frame = Lights(Settings(f"colour_order={order}".encode())).draw(
            bytearray([0, RED | CHOICE & STYLE] + [0] * 65), 0
        )
        assert len(frame) == 67 * len(order) and frame.index(max(frame)) == len(order) + red

    @pytest.mark.parametrize("palette", PALETTES)
    def test_the_faintest_piece_still_shows_and_seats_differ(self, palette):
        lights = Lights(Settings(f"palette={palette}\nbrightness=5".encode()))
        frame = lights.draw(bytearray([seat | PIECE for seat in range(1, 7)] + [0] * 61), 0)
        assert len({bytes(frame[at : at + 3]) for at in range(0, 21, 3)}) == 7

    @pytest.mark.parametrize("style", [style for style, (period, _) in MOTIONS.items() if period > 1])
    def test_a_style_moves_but_under_three_times_a_second(self, style):
        lights = Lights(Settings())
        levels = [lights.draw(bytearray([WHITE | style] + [0] * 66), ms)[0] for ms in range(0, 10_000, 10)]
        middle = (max(levels) + min(levels)) / 2
        assert 3 <= sum(a < middle <= b for a, b in pairwise(levels)) < 30

    @pytest.mark.parametrize("style", MOTIONS)
    def test_a_style_passes_through_each_of_its_levels_in_every_period(self, style):
        lights, (period, levels) = Lights(Settings(b"brightness=100")), MOTIONS[style]
        moments = [period + period * step // len(levels) for step in range(len(levels))]
        shown = [lights.draw(bytearray([WHITE | style] + [0] * 66), ms)[0] for ms in moments]
        assert shown == pytest.approx(levels, abs=2)

    @pytest.mark.parametrize("tags", [{"Game": "popper"}, {"Game": "catnap", "Players": "2"}])
    def test_nothing_in_a_game_flashes_more_than_three_times_a_second(self, tmp_path, tags):
        board = BenchBoard(tmp_path, "wait_for_hand = off")
        board.load(tags | {"Computer1": "easy", "Computer2": "easy"})
        rises, lowest, highest = [[] for _ in range(LIGHTS)], [0] * LIGHTS, [None] * LIGHTS
        for tick in range(3000):  # a flash is a rise by over 30, after a fall by as much
            board.run(20)
            for light in range(LIGHTS):
                level = sum(board.parts.frame[3 * light : 3 * light + 3])
                if highest[light] is None and level > lowest[light] + 30:
                    highest[light] = level
                    rises[light].append(tick)
                elif highest[light] is None:
                    lowest[light] = min(lowest[light], level)
                elif level < highest[light] - 30:
                    lowest[light], highest[light] = level, None
                else:
                    highest[light] = max(highest[light], level)
        assert max(map(len, rises)) > 10
        assert all(fourth - first >= 50 for ticks in rises for first, fourth in zip(ticks, ticks[3:]))


class TestDice:
    @pytest.mark.parametrize(("due", "bound"), [(game("popper"), 16.27), (game("catnap", Players=2), 20.52)])
    def test_chi_square_at_one_in_a_thousand(self, due, bound):
        source, odds = random.Random(1).randbytes, dict(zip(due.legal(), due.odds()))
        seen = Counter(dice.roll(due, source) for _ in range(60_000))
        expected = {face: 60_000 * weight / sum(odds.values()) for face, weight in odds.items()}
        assert sum((seen[face] - times) ** 2 / times for face, times in expected.items()) < bound

    @pytest.mark.parametrize("outcomes", [6, 17, 257, 1000])
    def test_over_all_bytes_no_outcome_is_favoured(self, outcomes):
        due, seen = Lottery({"Tickets": str(outcomes)}), Counter()
        width = 1 if outcomes <= 16 else 2
        for first in product(range(256), repeat=width):
            given = iter([bytes(first), bytes(width)])
            outcome = dice.roll(due, lambda _, given=given: next(given))
            seen[outcome] += next(given, None) is not None  # not if the first bytes were passed over
        assert len(seen) == outcomes and set(seen.values()) == {256**width // outcomes}

    def test_a_stuck_source_does_not_hang_the_board(self):
        assert dice.roll(game("catnap", Players=2), lambda count: b"\xff" * count) == "d4"


def test_the_buzzer_plays_a_tune_and_falls_silent(board):
    board.load({"Game": "checkers"})
    board.order("resign", 1)
    heard = set()
    for _ in range(100):
        heard.add(board.parts.hertz)
        board.run(20)
    assert heard >= {659, 784, 1047} and board.parts.hertz == 0


def test_the_garbage_is_collected_right_after_a_press_in_a_step_of_its_own(board):
    board.load({"Game": "checkers"})
    board.run(400)
    parts, step, steps = board.parts, board.parts.loop.step, []

    def noted_step():
        steps.append([])
        return step()

    parts.loop.step = noted_step
    parts.light = lambda frame: steps[-1].append("frame")
    parts.loop._loader.collect = lambda: steps[-1].append("collect")
    board.push("next")
    collected = steps.index(["collect"])
    assert steps[collected - 1] == ["frame"]
    assert sum(work.count("collect") for work in steps) == 1


def test_the_loader_hurries_for_every_frame_and_takes_its_time_for_all_slow_work(tmp_path):
    board, rng = BenchBoard(tmp_path, FULL + "matrix = keys"), random.Random(1)
    board.load({"Game": "catnap", "Players": "3", "Computer2": "normal"})
    loader, journal, hurrying, seen = board.parts.loop._loader, board.table.referee.journal, [], set()
    loader.hurry, loader.take_time = lambda: hurrying.append(True), lambda: hurrying.append(False)
    for owner, work in ((board.parts, "light"), (board.parts, "write"), (journal, "save"), (board.table, "work")):
        inner = getattr(owner, work)
        setattr(owner, work, lambda *given, inner=inner, work=work: seen.add((work, hurrying[-1])) or inner(*given))
    for _ in range(60):
        board.push(rng.choice(("popper", "popper", "next", "back")))
    assert seen == {("light", True), ("write", False), ("save", False), ("work", False)}


@pytest.mark.parametrize(("slice_ms", "slices_a_step"), [(1, 6), (4, 3), (20, 1)])
def test_short_slices_of_thinking_share_a_step_and_their_time_is_not_lost(board, slice_ms, slices_a_step):
    board.load({"Game": "checkers"})
    parts, table = board.parts, board.table
    table.hint()
    board.run(20)
    think, slices, began = table.computer.work, Counter(), (table.ms, parts.now)

    def think_slowly():
        parts.now += slice_ms
        slices[step] += 1
        return think()

    table.computer.work = think_slowly
    for step in range(12):  # noqa: B007 - `think_slowly` reads it
        parts.loop.step()
    assert set(slices.values()) == {slices_a_step}
    table.computer.stop()
    parts.loop.step()
    assert table.ms - began[0] == parts.now - began[1]


@pytest.mark.parametrize("tags", [{"Game": "popper"}, {"Game": "catnap", "Players": "3"}])
def test_the_words_that_are_kept_are_always_those_of_the_picture(tmp_path, tags):
    board, rng, kept, scores = BenchBoard(tmp_path), random.Random(1), LatestWords(), set()
    board.load(tags | {"Computer2": "easy"})
    for _ in range(1500):
        board.set(rng.choice(("popper",) * 8 + ("next", "next", "back")), rng.random() < 0.5)
        board.run(rng.choice((40, 40, 200, 900)))
        picture = board.table.picture()
        assert kept.of(picture) == words_of(picture)
        scores.add(kept.of(picture).scores)
    assert len(scores) > 3


def test_a_matrix_row_has_settled_before_it_is_read():
    """A column that the last row pulled down stays low for some microseconds."""
    now, low_until = [0], [0]

    def drive(row, level):
        if row == 0:
            low_until[0] = now[0] + 20 if level else float("inf")

    rows = [lambda level, row=row: drive(row, level) for row in range(8)]
    columns = [lambda: now[0] >= low_until[0]] + [lambda: 1] * 7
    assert Matrix(rows, columns, lambda us: now.append(now.pop() + us)).closed() == [0]
