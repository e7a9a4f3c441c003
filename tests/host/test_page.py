"""The page in Chromium, on `pawboard play`."""

import contextlib
import random
import re
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from pawboard.records.library import Library
from pawrules.games.bowls.squares import cell_of
from tools import PAWBOARD, ROOT, eventually, missing, random_match, started

CATS = {"Game": "catnap", "Players": "4"}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        try:
            opened = playwright.chromium.launch(executable_path=found, args=QUIET)
        except Error as error:
            missing(f"Chromium does not start: {error.message.splitlines()[0]}")
        yield opened
        opened.close()


@pytest.fixture
def play(browser):
    @contextlib.contextmanager
    def opened(*words, **screen):
        with started(*PAWBOARD, "play", "--no-browser", "--http-port", 0, "--seed", 1, *words) as process:
            page, errors = browser.new_page(reduced_motion="reduce", **screen), []
            page.on("pageerror", lambda error: errors.append(error))
            page.on("console", lambda said: "Content Security" in said.text and errors.append(said.text))
            page.on("request", lambda request: request.url.startswith(process.address) or errors.append(request.url))
            page.goto(process.address)
            yield page
            page.close()
            assert not errors

    return opened


def start(page, title, **fields):
    expect(page.locator("body")).to_have_attribute("data-stage", "menu")
    page.locator(".games button").filter(has=page.get_by_text(title, exact=True)).click()
    page.click("summary")
    for name, value in fields.items():
        field = page.locator(f"[name={name}]")
        tag = field.evaluate("field => field.tagName")
        field.select_option(value) if tag == "SELECT" else field.check() if value is True else field.fill(value)
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("dialog")).to_be_hidden()
    counted(page, 0)


def square(page, number):
    return page.locator(f'#cells [data-cell="{cell_of(number)}"]')


def counted(page, count):
    expect(page.locator("body")).to_have_attribute("data-count", str(count))


def move(page, count, *squares):
    for number in squares:
        expect(square(page, number)).to_have_attribute("aria-label", LIT)
        square(page, number).click()
    counted(page, count)


def click_to_the_end(page, rng):
    """Clicks only what the page offers: its buttons, lit squares and the popper."""
    for _ in range(4000):
        seen = page.evaluate(SEEN)
        if seen["stage"] == "over":
            return
        targets = seen["choices"] or (seen["lit"] if seen["stage"] == "choose" else []) or seen["popper"]
        page.mouse.click(*(targets[-1] if seen["choices"] and rng.random() < 0.7 else rng.choice(targets)))
        page.wait_for_timeout(25)
    raise AssertionError("the game does not end")


LIT = re.compile(", lit$")
SEEN = """() => {
  const middles = (query) => [...document.querySelectorAll(query)].map((it) => it.getBoundingClientRect())
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
  return { stage: document.body.dataset.stage, choices: middles("#choices button"), popper: middles("#popper"),
    lit: middles('#cells [aria-label$=", lit"]') };
}"""


def only_game():
    ((_, match),) = Library().games()
    return match


def test_popper_checkers_by_clicks(play):
    with play() as page:
        start(page, "Popper Checkers", MustJump=True)
        click_to_the_end(page, random.Random(1))
        match = only_game()
        assert match.game.winners is not None
        expect(page.locator("#prompt")).to_have_text(match.standing())
        expect(page.locator("#calls li")).to_have_count(len(match.actions))
        expect(page.locator("#pieces svg")).to_have_count(len(match.view.pieces()))


def test_catnap_by_clicks_to_the_end_cards(play):
    with play() as page:
        start(page, "CATNAP!", Players="3", fight=True)
        click_to_the_end(page, random.Random(1))
        expect(page.locator(".card.up")).to_have_count(3)
        match = only_game()
        expect(page.locator("#seats li").first).to_contain_text(f"1. {match.view.names[match.winners[0]]} wins")


def test_a_question_out_of_turn_keeps_the_house_in_view_and_takes_only_its_buttons(play):
    match = next(match for seed in range(50) if "pay" in (match := random_match(CATS, seed)).actions)
    asked = match.upto(match.actions.index("pay"))
    Library().add(asked)
    with play() as page:
        page.click("#close")
        page.click("#library")
        page.click(".past")
        page.click("#go-on")
        expect(page.locator("#prompt")).to_contain_text("pay a token or miss a turn?")
        expect(page.locator("#board")).to_have_class("inset")
        square(page, 1).click()
        page.get_by_role("button", name="Miss a turn").click()
        eventually(lambda: [*asked.actions, "miss"] in [game.actions for _, game in Library().games()])


def test_names_stay_text_and_a_game_outlives_a_reload_and_a_restart(play):
    name = '<b>"Zoë"]'
    with play() as page:
        start(page, "Checkers", Name1=name, Name2="猫")
        move(page, 1, 11, 15)
        page.reload()
        expect(page.locator("#calls")).to_have_text(f"{name} moves a bowl from 11 to 15.")
    with play() as page:
        expect(page.locator("#prompt")).to_have_text("猫, move a bowl.")
        expect(page.locator("#display")).to_contain_text("Yellow, move")
        expect(page.locator("#seats b").first).to_have_text(name)
    assert only_game().view.names[1:] == [name, "猫"]


def test_keyboard_refusals_hints_and_announcements(play):
    with play() as page:
        start(page, "Checkers")
        square(page, 22).focus()
        page.keyboard.press("Enter")
        expect(page.locator("[aria-live=polite]")).to_contain_text("It is Green's turn.")
        for key in ("ArrowUp",) * 3 + ("ArrowRight", "Enter", "ArrowDown", "ArrowLeft", "Enter"):
            page.keyboard.press(key)
        expect(page.locator("[aria-live=polite]")).to_contain_text("Green moves a bowl from 10 to 14. Yellow, move")
        page.keyboard.press("h")
        expect(page.locator("#note")).to_contain_text("Hint: ")
        page.keyboard.press("u")
        counted(page, 0)


@pytest.mark.parametrize(("width", "height"), [(360, 740), (844, 390), (3840, 2160)])
def test_touch_against_the_computer_from_phone_to_tv(play, width, height):
    with play(viewport={"width": width, "height": height}, has_touch=True) as page:
        start(page, "Checkers", Computer2="easy")
        for number in (11, 15):
            square(page, number).tap()
        counted(page, 2)
        box = page.locator("#board").bounding_box()
        assert 0.65 * min(width, height) < box["width"] == pytest.approx(box["height"], abs=1)
        assert box["height"] <= height and page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_book_problem_from_a_fen(play):
    with play() as page:
        start(page, "Checkers", FEN="W:W18:B15")
        move(page, 1, 18, 11)
        expect(page.locator("#prompt")).to_have_text("Yellow wins!")


def test_a_house_file_is_checked_and_played(play, tmp_path):
    (tmp_path / "bad.txt").write_text((ROOT / "docs/cottage.txt").read_text().replace("2S", "2X"))
    with play() as page:
        page.get_by_text("CATNAP!", exact=True).click()
        page.click("summary")
        page.set_input_files("[type=file]", tmp_path / "bad.txt")
        expect(page.locator("#dialog-error")).to_contain_text("line 7")
        page.set_input_files("[type=file]", ROOT / "docs/cottage.txt")
        expect(page.locator("dialog")).to_contain_text("Your own house")
        page.get_by_role("button", name="Start", exact=True).click()
        expect(page.locator('#cells [data-cell="9"]')).to_have_attribute("aria-label", "The bed, Puck, Mittens")


def test_the_library_scrubs_charts_and_plays_on_from_any_point(play):
    match = random_match({"Game": "popper"}, 1)
    Library().add(match)
    with play() as page:
        page.click("#close")
        page.click("#library")
        page.click(".past")
        page.locator("#scrub").fill("41")
        page.click("#step-back")
        expect(page.locator("#prompt")).to_have_text(match.call(39))
        page.reload()
        expect(page.locator("#note")).to_contain_text(f"Action 40 of {len(match.actions)}")
        expect(page.locator("#pieces svg")).to_have_count(len(match.upto(40).view.pieces()))
        expect(page.locator("#charts")).to_contain_text(f"GGY: {match.actions.count('GGY')}×")
        page.click("#go-on")
        counted(page, 40)
        eventually(lambda: sorted(len(game.actions) for _, game in Library().games()) == [40, len(match.actions)])


def test_sensors_are_tried_by_dragging(play):
    def drag(start, end):
        for number, press in ((start, page.mouse.down), (end, page.mouse.up)):
            box = square(page, number).bounding_box()
            page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
            press()

    with play("--sensors") as page:
        start(page, "Checkers")
        expect(page.locator("body")).to_have_attribute("data-stage", "choose")
        drag(11, 19)
        expect(page.locator("body")).to_have_attribute("data-stage", "fix")
        drag(19, 15)
        counted(page, 1)
        page.click("#undo")
        expect(page.locator("body")).to_have_attribute("data-stage", "fix")
        page.click("#tidy")
        expect(page.locator("#prompt")).to_have_text("Green, move a bowl.")
