"""Mapping the lights on the page. The test looks at a simulated string, and answers as a person would."""

import random

import pytest
from playwright.sync_api import expect

from pages import button, more
from pawdevice.store import light_order
from pawdevice.store.settings import Settings
from strings import String, mirrored, right_answer, tap


@pytest.mark.parametrize(("order", "first", "squares"), [("bgr", 49, 64), ("grbw", 0, 32)])
def test_a_shuffled_string_with_gaps_is_mapped_and_a_wrong_tap_is_taken_back(browser, tmp_path, order, first, squares):
    rng = random.Random(first)
    cells = [cell for cell in range(64) if squares == 64 or (cell + cell // 8) % 2]
    lights = [first, *sorted(rng.sample(range(first + 1, first + squares + 8), squares - 1))]
    places = dict(zip(lights, rng.sample(cells, squares), strict=True)) | dict.fromkeys(range(200, 204), "dome")
    board, taps = String(tmp_path, order, places), 0
    with mirrored(browser, board) as (page, mirror):
        more(page, "#map-lights")
        expect(page.locator("#map-question")).to_contain_text("Which colour")
        while not page.get_by_text("Save the map").count():
            if taps == 30:
                tap(page, page.locator("#map-squares button").first)
                tap(page, button(page, "Back").last)
            tap(page, right_answer(page, board))
            taps += 1
        button(page, "Save the map").click()
        expect(page.locator("#dialog")).to_be_hidden()
        page.click("#new")
        expect(page.locator(".games button")).to_have_count(6 if squares == 64 else 2)
        assert mirror.match.actions == ["11-15"]
    stored = Settings((tmp_path / "settings.txt").read_bytes())
    found = {light: cell for cell, light in enumerate(stored["light_map"]) if light >= 0}
    assert found | dict.fromkeys(light_order.of_dome(stored), "dome") == places
    assert stored["colour_order"] == order and taps <= squares + 42


def test_closing_the_dialog_brings_the_game_back_and_stores_nothing(browser, tmp_path):
    board = String(tmp_path, "grb", {})
    with mirrored(browser, board) as (page, _):
        more(page, "#map-lights")
        expect(page.locator("#map-question")).to_contain_text("Which colour")
        for _ in range(2):
            tap(page, right_answer(page, board))
        expect(page.locator("#map-question")).to_contain_text("No light answers")
        page.click("#close")
        expect(page.locator("body")).to_have_attribute("data-stage", "choose")
    assert not (tmp_path / "settings.txt").exists()
