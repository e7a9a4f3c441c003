"""Zoomies, Reversi and chess on the page, in Chromium."""

import pytest
from playwright.sync_api import expect

from benchmarks import games
from pages import button, cell, counted, drag, fill_in, go_on_from, only_game, staged, start, way
from pawboard.records.library import Library
from pawrules import grid


@pytest.mark.parametrize("name", ["reversi", "chess"])
def test_a_whole_game_by_clicks(play, name):
    whole = games.played(games.USUAL[name], 2)
    with play() as page:
        start(page, whole.title)
        for count, action in enumerate(whole.actions):
            counted(page, count)
            path = next(path for path, move in whole.upto(count).view.moves() if move == action)
            for number in path:
                cell(page, number).dispatch_event("click")
            if page.locator(f"#choices [value={action}]").count():
                page.click(f"#choices [value={action}]")
        staged(page, "over")
        assert only_game().actions == whole.actions


def test_zoomies_keeps_its_die_in_the_popper_and_is_played_to_its_end(play):
    whole = games.played({"Game": "zoomies", "Players": "2"}, 2)
    with play() as page:
        go_on_from(page, whole.upto(len(whole.actions) - 1))
        expect(page.locator("#dice circle")).to_have_count(int(whole.actions[-2][1]))
        view = whole.upto(len(whole.actions) - 1).view
        for number in next(path for path, move in view.moves() if move == whole.actions[-1]):
            cell(page, number).click()
        staged(page, "over")
        expect(page.locator("#seats .won")).to_contain_text("3 of 3 home")


def test_a_position_is_set_up_by_dragging_and_a_promotion_asks_and_gives_check(play):
    with play() as page:
        fill_in(page, "Chess")
        button(page, "Set up a position").click()
        button(page, "Clear the board").click()
        for kind, number in (("K1", 60), ("P1", 17)):
            drag(page, page.locator(f"#kinds [value={kind}]"), page.locator(f'#set-up [value="{number}"]'))
        drag(page, page.locator('#set-up [value="17"]'), page.locator('#set-up [value="9"]'))
        button(page, "Use this position").click()
        expect(page.locator("#dialog-error")).to_contain_text("each side needs one king")
        page.click("#kinds [value=K2]")
        page.click('#set-up [value="4"]')
        button(page, "Use this position").click()
        expect(page.locator("[name=FEN]")).to_have_value("4k3/1P6/8/8/8/8/8/4K3 w - - 0 1")
        button(page, "Start").click()
        staged(page, "choose")
        drag(page, cell(page, 9), cell(page, 1))
        expect(page.locator("#choices button")).to_have_text(["Queen", "Rook", "Bishop", "Knight"])
        button(page, "Rook").click()
        expect(cell(page, 4)).to_have_attribute("aria-label", "e8, King (Black), in danger, may move")
        assert Library().load(Library().ids()[0]).actions == ["b7b8r"]


def test_checkers_can_be_set_up_too(play):
    with play() as page:
        fill_in(page, "Checkers")
        button(page, "Set up a position").click()
        drag(page, page.locator('#set-up [value="1"]'), page.locator("#dialog-title"))
        drag(page, page.locator("#kinds [value=king2]"), page.locator('#set-up [value="33"]'))
        page.select_option("[name=first]", "2")
        button(page, "Use this position").click()
        assert page.locator("[name=FEN]").input_value().startswith("W:WK17,21,")
        assert ":B2,3," in page.locator("[name=FEN]").input_value()


def test_with_real_discs_the_page_says_which_to_turn_over(play):
    with play() as page:
        way(page, "beside")
        start(page, "Reversi", Computer2="easy")
        staged(page, "setup")
        page.click("#popper")
        cell(page, grid.cell(4, 5)).click()  # f5
        staged(page, "hand")
        expect(page.locator("#errands li")).to_contain_text(["Put it on f5", "Turn over e5"])
        expect(page.locator("#errands li")).to_have_count(2)
