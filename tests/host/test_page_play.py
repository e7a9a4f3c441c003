"""Playing on the page, in Chromium."""

import random
import re
import shutil

import pytest
from playwright.sync_api import expect

from pages import (
    FORGET_THE_LAST_CLICK,
    PHONE,
    button,
    click_on,
    click_to_the_end,
    counted,
    drag,
    go_on_from,
    more,
    move,
    only_game,
    square,
    staged,
    start,
)
from pawboard.records.library import Library
from tools import ROOT, eventually, missing, random_match

CHAIN = "B:W14,22,30:B9"  # 9 jumps to 18, and on to 25


def moment_before(tags, wanted):
    """A game that stops just before the first action for which `wanted(match, number)` holds."""
    for seed in range(50):
        match = random_match(tags, seed)
        for number in range(len(match.actions)):
            if wanted(match, number):
                return match.upto(number)
    raise AssertionError("no such moment")


def test_popper_checkers_by_clicks(play):
    with play() as page:
        start(page, "Popper Checkers", MustJump=True)
        click_to_the_end(page, random.Random(1))
        match = only_game()
        assert match.game.winners is not None
        expect(page.locator("#prompt")).to_have_text(match.standing())
        expect(page.locator("#calls li")).to_have_count(len(match.actions))
        expect(page.locator("#pieces svg")).to_have_count(len(match.view.pieces()))


def test_catnap_on_a_phone_to_the_end_cards_and_how_each_score_came_about(play):
    with play(**PHONE) as page:
        start(page, "CATNAP!", Players="3", fight=True)
        click_to_the_end(page, random.Random(1))
        expect(page.locator('.sum [title="card"] svg')).to_have_count(3)
        match = only_game()
        expect(page.locator("#seats li").first).to_contain_text(f"1. {match.view.names[match.winners[0]]} wins")
        sums = [re.findall(r"[+-]\d+", text.replace("−", "-")) for text in page.locator(".sum").all_inner_texts()]
        assert sorted(sum(map(int, parts)) for parts in sums) == sorted(match.game.scores())


def test_a_game_from_another_package_to_its_end(play, with_noughts):
    with play() as page:
        start(page, "Noughts and crosses", Computer2="easy")
        click_to_the_end(page, random.Random(1))
        expect(page.locator("#pieces svg")).to_have_count(len(only_game().actions))


def test_the_popper_only_pops(play):
    with play() as page:
        start(page, "Popper Checkers")
        staged(page, "roll")
        page.keyboard.press("P")
        staged(page, "choose")
        for _ in range(3):
            page.click("#popper", force=True)
        page.keyboard.press("H")
        expect(page.locator("#note")).to_contain_text("Hint: ")
        counted(page, 1)


def test_a_chain_goes_hop_by_hop_steps_back_and_may_be_given_by_its_last_square(play):
    with play() as page:
        start(page, "Checkers", FEN=f'[FEN "{CHAIN}"]')
        move(page, 0, 9, 18)
        expect(square(page, 25)).to_have_class("target")
        page.click("#undo")
        expect(square(page, 18)).to_have_class("target")
        move(page, 1, 25)
        assert only_game().actions == ["9x18x25"]


def test_a_chain_that_need_not_go_on_can_stop(play):
    def may_stop(match, number):
        legal = match.upto(number).game.legal() if "x" in match.actions[number] else []
        return any(other.startswith(match.actions[number] + "x") for other in legal)

    match = moment_before({"Game": "popper"}, may_stop)
    short = next(word for word in match.game.legal() if any(it.startswith(word + "x") for it in match.game.legal()))
    with play() as page:
        go_on_from(page, match)
        move(page, len(match.actions), *map(int, short.split("x")))
        button(page, "Stop here").click()
        eventually(lambda: [*match.actions, short] in [game.actions for _, game in Library().games()])


def test_pieces_are_dragged_on_a_flipped_board_and_leave_an_arrow(play):
    with play() as page:
        start(page, "Checkers")
        more(page, "#flip")
        assert square(page, 1).bounding_box()["y"] > square(page, 32).bounding_box()["y"]
        staged(page, "choose")
        drag(page, square(page, 11), square(page, 15))
        counted(page, 1)
        expect(page.locator("#arrows .last")).to_have_count(1)


def test_a_result_comes_after_its_animation_and_is_celebrated(play):
    with play(reduced_motion="no-preference") as page:
        start(page, "Checkers", FEN="W:W18:B15")
        page.evaluate("""() => {
          window.seen = [];
          const note = () => seen.push(`${document.body.dataset.stage} ${document.querySelector("#prompt").innerText}`);
          new MutationObserver(note).observe(document.body, { attributes: true });
          new MutationObserver(() => (window.party ||= !!document.querySelector(".confetti")))
            .observe(document.body, { childList: true });
        }""")
        move(page, 1, 18, 11)
        seen = page.evaluate("seen")
        assert seen[-1] == "over Yellow wins!" and "show Yellow, you must jump." in seen
        assert page.evaluate("party")


def test_a_question_out_of_turn_takes_only_its_buttons(play):
    asked = moment_before({"Game": "catnap", "Players": "4"}, lambda match, at: match.actions[at] == "pay")
    with play() as page:
        go_on_from(page, asked)
        expect(page.locator("#prompt")).to_contain_text("pay a token or miss a turn?")
        square(page, 1).click()
        button(page, "Miss a turn").click()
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
        expect(page.locator("#seats b").first).to_have_text(name)
    assert only_game().view.names[1:] == [name, "猫"]


def test_keyboard_refusals_hints_and_announcements(play):
    with play() as page:
        start(page, "Checkers")
        staged(page, "choose")
        square(page, 22).focus()
        page.keyboard.press("Enter")
        expect(page.locator("[aria-live=polite]")).to_contain_text("It is Green's turn.")
        for key in ("ArrowUp",) * 3 + ("ArrowRight", "Enter", "ArrowDown", "ArrowLeft", "Enter"):
            page.keyboard.press(key)
        expect(page.locator("[aria-live=polite]")).to_contain_text("Green moves a bowl from 10 to 14. Yellow, move")
        page.keyboard.press("h")
        expect(page.locator("#note")).to_have_text(re.compile(r"Hint: .+\. \w.+"))
        expect(page.locator("#arrows .hint")).to_have_count(1)
        page.keyboard.press("u")
        counted(page, 0)


def test_a_guided_game_teaches_and_speaks(play):
    with play() as page:
        page.evaluate("window.said = []; speechSynthesis.speak = (words) => said.push(words.text); null")
        start(page, "Popper Checkers", guided=True)
        more(page, "#speak")
        expect(page.locator("#lesson")).to_contain_text("popper")
        button(page, "Got it").click()
        page.keyboard.press("p")
        expect(page.locator("#lesson")).to_contain_text("For each die")
        assert any("pops" in words for words in page.evaluate("said"))


def test_undo_while_the_computer_thinks(play):
    with play() as page:
        start(page, "Checkers", Computer2="hard")
        page.evaluate("""() => new MutationObserver((_, observer) => {
          if (document.body.dataset.stage !== "think") return;
          observer.disconnect();
          window.undoneAt = document.body.dataset.count;
          document.querySelector("#undo").click();
        }).observe(document.body, { attributes: true })""")  # a click from here could come after the computer's move
        staged(page, "choose")
        drag(page, square(page, 11), square(page, 15))
        page.wait_for_function("() => window.undoneAt === '1'")
        counted(page, 0)


@pytest.mark.parametrize(("width", "height"), [(360, 740), (844, 390), (3840, 2160)])
def test_touch_against_the_computer_from_phone_to_tv(play, width, height):
    with play(viewport={"width": width, "height": height}, has_touch=True) as page:
        start(page, "Checkers", Computer2="easy")
        staged(page, "choose")
        for number in (11, 15):
            square(page, number).tap()
        counted(page, 2)
        box = page.locator("#board").bounding_box()
        assert 0.75 * min(width, height) < box["width"] == pytest.approx(box["height"], abs=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize(("seed", "font"), [(1, ""), (2, "monospace")])
def test_with_six_cats_a_small_phone_has_the_controls_in_view_and_the_board_never_moves(play, seed, font):
    boxes = "(query) => [...document.querySelectorAll(query)].map((it) => it.getBoundingClientRect().toJSON())"
    with play(**PHONE) as page:
        start(page, "CATNAP!", Players="6", nap=True, fight=True)
        page.evaluate("(font) => (document.documentElement.style.fontFamily = font)", font)
        board = page.locator("#board").bounding_box()
        for _ in click_on(page, random.Random(seed), clicks=120):
            shown = page.evaluate(boxes, "#board, #popper, #choices button, #seats li:first-child")
            assert len(shown) >= 3 and all(box["bottom"] <= 664 and box["right"] <= 390 for box in shown)
            assert page.locator("#board").bounding_box() == board


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_serious_fault(play, scheme):
    axe = ROOT / "node_modules/axe-core/axe.min.js"
    if not axe.exists():
        missing("axe-core is not installed; `npm ci` installs it")

    def faults():
        found = page.evaluate("axe.run().then((result) => result.violations)")
        return [(it["id"], it["nodes"][0]["html"]) for it in found if it["impact"] in ("serious", "critical")]

    with play(is_painted=True, color_scheme=scheme) as page:
        page.evaluate(axe.read_text(encoding="utf-8"))
        expect(page.locator("dialog")).to_be_visible()
        assert faults() == []
        start(page, "CATNAP!", guided=True)
        for stage in ("roll", "choose"):
            assert any(page.get_attribute("body", "data-stage") == stage for _ in click_on(page, random.Random(1)))
            assert faults() == []
        for item in ("#true-lights", "#players", "#library"):
            page.keyboard.press("Escape")
            more(page, item)
            assert faults() == []
        page.click(".past")
        expect(page.locator("#prompt")).to_contain_text("Action")
        assert faults() == []


def test_the_boards_own_lights_and_menu(play):
    with play() as page:
        start(page, "Checkers", Name1="Ann")
        move(page, 1, 11, 15)
        more(page, "#true-lights")
        expect(page.locator("#display")).to_contain_text("Ann")
        button(page, "Menu").click()
        staged(page, "menu")
        page.locator('#cells [data-cell="27"]').click()  # no word is beside it
        counted(page, 1)
        page.locator("#cells").get_by_role("button", name="Undo").click()
        counted(page, 0)


def test_sensors_are_tried_by_dragging(play):
    with play("--sensors") as page:
        start(page, "Checkers")
        staged(page, "choose")
        drag(page, square(page, 11), square(page, 19))
        staged(page, "fix")
        expect(page.locator("#prompt")).not_to_have_text("Green, move a bowl.")
        drag(page, square(page, 19), square(page, 15))
        counted(page, 1)
        page.click("#undo")
        staged(page, "fix")
        page.click("#tidy")
        expect(page.locator("#prompt")).to_have_text("Green, move a bowl.")
        drag(page, square(page, 1), page.locator("#prompt"))
        staged(page, "fix")
        drag(page, page.locator("#spare button").first, square(page, 1))
        staged(page, "choose")


def test_with_sensors_the_page_marks_what_a_hand_should_do(play):
    with play("--sensors") as page:
        start(page, "Checkers", Computer2="easy")
        staged(page, "choose")
        square(page, 11).click()
        for number in (15, 16):
            expect(square(page, number)).to_have_class("target")
        square(page, 19).click()
        expect(square(page, 19)).to_have_class("refused")
        expect(square(page, 11)).to_have_class("target")
        drag(page, square(page, 19), square(page, 15))
        counted(page, 2)
        expect(page.locator("#cells .chosen")).to_have_count(1)
        expect(page.locator("#cells .target")).to_have_count(1)
        expect(page.locator("#cells .refused")).to_have_count(0)


def test_with_sensors_the_popper_stops_a_chain(play):
    with play("--sensors") as page:
        start(page, "Popper Checkers", FEN=CHAIN)
        page.click("#tidy")
        staged(page, "roll")
        page.click("#popper")
        staged(page, "choose")
        drag(page, square(page, 9), square(page, 18))
        drag(page, square(page, 14), page.locator("#prompt"))
        page.evaluate(FORGET_THE_LAST_CLICK)
        page.get_by_role("button", name="Popper: Done").click()
        eventually(lambda: "9x18" in only_game().actions)


def test_a_napping_cat_is_marked_on_the_board(play):
    match = moment_before(
        {"Game": "catnap", "Players": "2", "Variations": "nap"}, lambda match, at: match.actions[at] == "wake"
    )
    with play() as page:
        go_on_from(page, match)
        napping = [cat.seat for cat in match.game.cats if cat.pot]
        expect(page.locator(f"#pieces [data-sprite=cat{napping[0]}-napping]")).to_have_count(1)


def test_clicking_at_random_plays_the_same_game_for_the_same_seed(play, home):
    played = []
    for _ in range(2):
        with play(**PHONE) as page:
            start(page, "CATNAP!", Players="3")
            played.append([page.inner_text("#prompt") for _ in click_on(page, random.Random(1), clicks=30)])
        shutil.rmtree(home)
    assert played[0] == played[1] and len(set(played[0])) > 5
