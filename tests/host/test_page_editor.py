"""The editor of boards, and boards of any shape on the page."""

import base64
import io
import json
import math
import random

import pytest
from PIL import Image
from playwright.sync_api import expect

import photos
from pages import PHONE, TABLET, button, click_on, click_to_the_end, more, only_game, staged, way
from pawboard import Match
from pawboard.own_boards.folder import Folder, shipped
from pawboard.records.library import Library
from strings import String, mirrored, right_answer, tap
from tools import eventually

PLACES = [(0.1 + 0.2 * across, 0.8) for across in range(5)] + [(0.9, 0.5)]
PLACES += [(0.9 - 0.2 * across, 0.2) for across in range(5)]


def open_the_editor(page):
    page.click("#more-boards")
    button(page, "Make your own board").click()
    expect(page.locator("#editor")).to_be_visible()


def choose_photo(page, data, name="board.jpg"):
    page.set_input_files("[name=photo]", {"name": name, "mimeType": "image/jpeg", "buffer": data})


def tap_sheet(page, across, down):
    box = page.locator("#sheet").bounding_box()
    page.touchscreen.tap(box["x"] + across * box["width"], box["y"] + down * box["height"])


def say(page, square, doing, target=None):
    page.locator("#sheet .square").nth(square).click()
    button(page, doing).click()
    if target is not None:
        page.locator("#sheet .square").nth(target).click()


def keep_as(page, title):
    button(page, "Finish").click()
    page.fill("[name=title]", title)
    button(page, "Keep it").click()
    expect(page.locator(".games [aria-pressed=true]")).to_contain_text(title)
    return next(board for board in Folder(Library()).boards() if board.title == title)


def start_it(page):
    page.locator("[name=guided]").set_checked(False)
    button(page, "Start").click()
    expect(page.locator("dialog")).to_be_hidden()


def open_board(page, title):
    page.click("#more-boards")
    page.locator("#shelf button", has_text=title).click()


def test_from_a_slanted_photo_through_the_editor_and_the_map_of_a_string_to_a_finished_game(browser, tmp_path):
    paper, lights = photos.printed(PLACES), random.Random(1).sample(range(len(PLACES) + 2), len(PLACES))
    string = String(tmp_path, "grb", {light: square for square, light in enumerate(lights)})
    with mirrored(browser, string) as (page, mirror):
        page.click("#new")
        open_the_editor(page)
        choose_photo(page, photos.slanted(paper))
        for corner in photos.corners_of(paper):
            tap_sheet(page, *corner)
        button(page, "Straighten it").click()
        expect(page.locator("#guidance")).to_contain_text("where the pieces start")
        for place in PLACES:
            tap_sheet(page, *place)
        say(page, 2, "Climb ahead to…", 6)
        say(page, 8, "Miss 1 turn")
        board = keep_as(page, "Moon <b>race")

        straight = Image.open(io.BytesIO(base64.b64decode(board.photo)))
        assert straight.width / straight.height == pytest.approx(paper.width / paper.height, rel=0.04)
        shape = board.start().view.board
        for square in range(len(PLACES)):
            seen = straight.getpixel([2 * units for units in shape.place(square)])
            assert seen.index(max(seen)) == square % 3 and min(seen) < 90
        assert photos.PLACE.encode() not in base64.b64decode(board.photo)

        start_it(page)
        expect(page.locator("#ground image")).to_be_visible()
        more(page, "#map-lights")
        expect(page.locator("#map-question")).to_contain_text("Which colour")
        while not page.get_by_text("Save the map").count():
            tap(page, right_answer(page, string))
        button(page, "Save the map").click()
        click_to_the_end(page, random.Random(1))
        assert mirror.match.winners and (mirror.match.tags["Jumps"], mirror.match.tags["Miss"]) == ("2>6", "8")
        eventually(lambda: {cell for cell, _ in mirror.match.view.pieces()} <= {square for square, _ in string.seen()})

        page.click("#new")
        open_board(page, "Moon <b>race")
        button(page, "Send it to the Pawboard").click()
        expect(button(page, "Take it off the Pawboard")).to_be_visible()


def test_a_house_is_made_on_a_blank_sheet_and_played_beside_the_board(play):
    with play(**PHONE) as page:
        open_the_editor(page)
        button(page, "A house for CATNAP!").click()
        page.fill("[name=squares]", "40")
        button(page, "Lay out a track").click()
        button(page, "Type it as a list").click()
        page.fill("[name=marks]", "h - - s" + "-" * 36)
        page.press("[name=marks]", "Enter")
        expect(page.locator("[name=marks]")).to_have_value("H..S" + "." * 36)
        button(page, "Back to the board").click()
        say(page, 9, "Eating")
        say(page, 30, "The twin Penny starts here")
        tags = keep_as(page, "Our house").tags
        assert (tags["Track"], tags["Starts"]) == ("H..S.....E" + "." * 30, "30 26")
        way(page, "beside")
        start_it(page)
        for _ in click_on(page, random.Random(1), 12):
            expect(page.locator("#table")).to_be_visible()
        assert page.locator("#cells button").count() == 40 and "square" not in page.inner_text("#errands")


def test_work_can_be_taken_back_outlives_a_reload_and_can_be_tried_as_practice(play):
    with play(**TABLET) as page:
        open_the_editor(page)
        button(page, "Lay out a track").click()
        say(page, 9, "Slide back to…", 4)
        say(page, 6, "Throw again")
        say(page, 2, "Remove this square")
        say(page, 3, "Remove this square")
        page.click("#editor [name=undo]")
        page.reload()
        page.click("#more-boards")
        button(page, "Make your own board").click()
        button(page, "Go on with it").click()
        button(page, "Try it").click()
        expect(page.locator("#title")).to_have_text("My board, practice")
        for _ in click_on(page, random.Random(1), 2):
            pass
        page.click("#back-to-editor")
        tags = keep_as(page, "Shorter").tags
        assert (tags["Path"], tags["Jumps"], tags["Again"]) == ("0-29", "8>3", "5")
        assert only_game().tags["Practice"] == "on"


def test_a_game_that_cannot_end_is_refused_at_its_square(play):
    with play(**PHONE) as page:
        open_the_editor(page)
        button(page, "Lay out a track").click()
        for square in (5, 6, 7):
            say(page, square, "Slide back to…", 1)
        button(page, "Dice and rules").click()
        page.select_option("[name=Faces]", "1 to 3")
        button(page, "Back to the board").click()
        button(page, "Finish").click()
        expect(page.locator("#dialog-error")).to_contain_text("no piece gets past square")
        assert page.locator("#sheet [aria-pressed=true]").inner_text() in "567"
        assert Folder(Library()).boards() == shipped()


def test_a_picture_that_is_too_large_or_cannot_be_read_is_refused(play, tmp_path):
    vast = io.BytesIO()
    Image.new("1", (12_000, 10_000)).save(vast, "PNG")
    cases = {"cannot read": b"\0\0\0\x18ftypheic", "110 megapixels": vast.getvalue(), "40 MB": bytes(41 << 20)}
    with play() as page:
        open_the_editor(page)
        for said, data in cases.items():
            (tmp_path / "photo.png").write_bytes(data)
            page.set_input_files("[name=photo]", tmp_path / "photo.png")
            expect(page.locator("#dialog-error")).to_contain_text(said)


def test_each_board_that_comes_with_it_goes_through_the_editor_unchanged(play):
    script = """async ([board, text]) => {
      const { draftOf, fileOf } = await import("./editor/files.js");
      return fileOf(draftOf(board, text)).text();
    }"""
    with play() as page:
        for board in shipped():
            text = page.request.get(f"{page.url}boards/{board.id}").text()
            again = json.loads(page.evaluate(script, [{"is_shipped": True}, text]))
            tags = {tag: value for tag, value in again["tags"].items() if value}
            courses = [vars(Match(given | {"Players": "2"}).game.course) for given in (tags, board.tags)]
            throws = [course.pop("throws").faces for course in courses]
            assert courses[0] == courses[1] and throws[0] == throws[1] and again["sheet"] == json.loads(text)["sheet"]


def test_a_file_is_opened_played_played_again_and_replayed_with_nothing_of_the_editor_loaded(play, tmp_path):
    with play(**TABLET) as page:
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.reload()
        open_board(page, "Royal Game of Ur")
        with page.expect_download() as saved:
            button(page, "Download its file").click()
        fields = json.loads(saved.value.path().read_text()) | {"title": "Short Ur"}
        fields["tags"]["Pieces"] = "2"
        (tmp_path / "short.pawboard").write_text(json.dumps(fields))
        button(page, "Back").last.click()
        page.set_input_files("[name=board]", tmp_path / "short.pawboard")
        button(page, "Play it").click()
        assert page.locator("[name=Players] option").all_inner_texts() == ["1", "2"]
        start_it(page)
        staged(page, "roll")
        page.locator('#cells [data-cell="5"]').focus()
        page.keyboard.press("ArrowRight")
        assert page.evaluate("document.activeElement.dataset.cell") == "6"
        click_to_the_end(page, random.Random(1))
        button(page, "Play again").click()
        expect(page.locator(".games [aria-pressed=true]")).to_contain_text("Short Ur")
        page.click("#close")
        more(page, "#library")
        page.click(".past")
        expect(page.locator("#title")).to_have_text("Short Ur, replay")
        boxes = [page.locator(f'#cells [data-cell="{cell}"]').bounding_box() for cell in (5, 6)]
        assert math.isclose(boxes[1]["x"] - boxes[0]["x"], boxes[0]["width"], rel_tol=0.1)
        assert not [url for url in asked if "editor" in url]
