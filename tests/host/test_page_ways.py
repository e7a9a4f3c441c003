"""The ways of playing with real pieces or real boxed games, in Chromium."""

import random
import re

import pytest
from playwright.sync_api import expect

from pages import PHONE, TABLET, button, click_to_the_end, counted, fill_in, more, only_game, square, staged, start, way
from pawboard.records.library import Library

WAKE_LOCK = """
window.locks = 0;
const request = async () => (window.locks++, { released: false, release() { window.locks--; this.released = true; } });
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""


def middle_of(place):
    box = place.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Fingers:
    """Real touches, with their sizes, as the screen reports them."""

    def __init__(self, page):
        self.screen, self.down = page.context.new_cdp_session(page), {}

    def put(self, number, place, radius=12):
        self.down[number] = middle_of(place) | {"id": number, "radiusX": radius, "radiusY": radius}
        self.screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": list(self.down.values())})

    def lift(self, number):
        self.screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [self.down.pop(number)]})

    def tap(self, place):
        self.put(9, place)
        self.lift(9)


def begin(page, chosen, title, **fields):
    way(page, chosen)
    start(page, title, **fields)
    staged(page, "setup")
    page.click("#popper")


def test_on_a_tablet_the_landing_square_is_enough_and_the_words_face_the_player(play):
    with play(**TABLET) as page:
        begin(page, "tablet", "Checkers")
        staged(page, "choose")
        board, fingers = page.locator("#board").bounding_box(), Fingers(page)
        assert board["width"] > 0.97 * TABLET["viewport"]["height"]
        expect(page.locator("#facing")).to_have_css("rotate", "180deg")
        fingers.tap(square(page, 15))
        expect(page.locator("#note")).to_contain_text("More than one piece can go there")
        fingers.tap(square(page, 13))
        counted(page, 1)
        expect(page.locator("#facing")).to_have_css("rotate", "none")
        assert only_game().actions == ["9-13"] and page.locator("#board").bounding_box() == board
        assert float(page.locator("#pieces svg").first.evaluate("it => getComputedStyle(it).opacity")) < 0.5


def test_a_resting_hand_makes_no_move_and_does_not_block_a_finger(play):
    with play(**TABLET) as page:
        begin(page, "tablet", "Checkers")
        staged(page, "choose")
        fingers, landing = Fingers(page), square(page, 13)
        fingers.put(1, landing, radius=90)  # a palm
        fingers.lift(1)
        fingers.put(1, landing)  # two knuckles
        fingers.put(2, square(page, 14))
        fingers.lift(1)
        fingers.lift(2)
        fingers.put(1, landing)  # a finger that only rests
        page.wait_for_timeout(1000)
        fingers.lift(1)
        fingers.put(1, square(page, 30), radius=90)
        page.wait_for_timeout(400)
        counted(page, 0)
        fingers.tap(landing)
        counted(page, 1)


def test_a_computers_move_waits_for_a_hand_only_while_there_are_real_pieces(play):
    with play(**TABLET) as page:
        begin(page, "tablet", "Checkers", Computer1="easy")
        staged(page, "hand")
        expect(page.locator("#errands li")).to_have_text(re.compile(r"From square \d+ to square \d+"))
        Fingers(page).tap(page.locator("#cells .landing"))
        staged(page, "choose")
        page.click("#new")
        way(page, "screen")
        start(page, "Checkers", Computer1="easy")
        counted(page, 1)
        staged(page, "choose")


def test_the_printed_board_is_as_large_as_the_squares_on_the_tablet(play):
    with play(**TABLET) as page:
        way(page, "tablet")
        page.click("#scale summary")
        page.fill("#scale input", "4")
        assert page.locator("#bank-card").bounding_box()["width"] == pytest.approx(4 * 53.98, abs=0.1)
        expect(page.locator("#square-size")).to_have_text("The squares are 25.5 mm wide.")
        expect(page.locator("#scale")).to_contain_text("not been tried on a real tablet")
        page.evaluate("window.print = () => (window.printed = true)")
        button(page, "Print a board that fits").click()
        page.wait_for_function("() => window.printed")
        button(page, "Start").click()
        page.reload()
        staged(page, "setup")
        assert square(page, 1).bounding_box()["width"] == pytest.approx(4 * 25.5, abs=0.1)
        more(page, "#way")
        page.click("#scale summary")
        page.evaluate("window.print = () => (window.printed = true)")
        button(page, "Print a board that fits").click()
        page.wait_for_function("() => window.printed")
        page.emulate_media(media="print")
        assert page.locator("#printout .floor").bounding_box()["width"] == pytest.approx(8 * 25.5 * 96 / 25.4, abs=0.1)
        expect(page.locator("#table")).to_be_hidden()


@pytest.mark.parametrize(("title", "fields"), [("CATNAP!", {"Players": "2"}), ("Checkers", {"FEN": "B:W18,27:B9,14"})])
def test_beside_the_board_a_game_is_played_to_its_end_on_a_small_board(play, title, fields):
    with play(**PHONE) as page:
        page.add_init_script(WAKE_LOCK)
        page.reload()
        begin(page, "beside", title, **fields)
        expect(page.locator("#table")).to_be_in_viewport(ratio=1)
        assert page.evaluate("locks") == 1
        click_to_the_end(page, random.Random(1))
        assert only_game().winners is not None and page.evaluate("locks") == 0


def test_just_the_popper_passes_the_turn_lists_the_rolls_and_stores_no_game(play):
    with play(**PHONE) as page:
        way(page, "dice")
        page.select_option("[name=dice]", "2")
        page.select_option("[name=players]", "3")
        page.get_by_label("Player 1").fill("<b>Ann")
        button(page, "Start").click()
        for count, name in enumerate(("<b>Ann", "Player 2", "Player 3", "<b>Ann"), 1):
            expect(page.locator("#roller")).to_have_text(f"{name}, press the popper.")
            page.keyboard.press("p")
            expect(page.locator("#rolls li")).to_have_count(count)
        first, second, total = map(int, re.findall(r"\d+", page.inner_text("#last-roll")))
        assert first + second == total and page.locator("#big-dice .die").count() == 2
        page.reload()
        expect(page.locator("#roller")).to_have_text("Player 2, press the popper.")
        assert Library().ids() == []


def test_real_dice_have_a_switch_in_a_new_game_and_in_the_menu(play):
    with play() as page:
        fill_in(page, "CATNAP!", **{"real-dice": True})
        button(page, "Start").click()
        staged(page, "dice")
        more(page, "#real-dice")
        staged(page, "roll")


def test_a_double_tap_on_a_move_does_not_roll_and_lose_its_instructions(play):
    with play(**PHONE) as page:
        begin(page, "beside", "Zoomies", Players="2")
        staged(page, "roll")
        page.evaluate("dispatchEvent(new MouseEvent('click', { clientX: -999 }))")
        two_taps = """async () => {
          for (const id of ["prompt", "popper"]) {
            document.getElementById(id).dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
          }
        }"""
        page.evaluate(two_taps)
        page.wait_for_timeout(600)
        counted(page, 0)
        page.evaluate("document.getElementById('popper').click()")
        counted(page, 1)


def test_on_a_tablet_the_board_lies_as_it_is_printed_and_the_languages_answer_to_touch(play):
    with play(**TABLET) as page:
        begin(page, "tablet", "Checkers", Computer2="easy")
        staged(page, "choose")
        assert square(page, 1).bounding_box()["y"] < square(page, 32).bounding_box()["y"]
        expect(page.locator("#facing")).to_have_css("rotate", "180deg")
        fingers = Fingers(page)
        fingers.tap(page.locator("#more-button"))
        fingers.tap(page.locator("#grown-ups summary"))
        expect(page.locator("#language")).to_be_visible()
        fingers.tap(page.locator("#language"))
        expect(page.locator("#language")).to_be_focused()
