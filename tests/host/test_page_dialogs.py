"""The page's dialogs and its past games, in Chromium."""

from playwright.sync_api import expect

from pages import button, counted, fill_in, go_on_from, more, move, only_game, pick, square, staged, start
from pawboard import Match
from pawboard.records.library import Library
from tools import ROOT, eventually, random_match

COLLECTION = """[Event "Club night"] [Black "Ann"] [White "Bo"] [Date "1999.01.02"] 1. 11-15 *
[Event "Open"] [Black "Cy"] [White "Di"] 1. 9-13 22-18 *
"""


def test_names_outlast_picking_a_game_and_an_empty_position_is_the_usual_one(play):
    with play() as page:
        fill_in(page, "Checkers", Name1="Ann", FEN=" ")
        pick(page, "CATNAP!")
        pick(page, "Checkers")
        button(page, "Start").click()
        expect(page.locator("#prompt")).to_have_text("Ann, move a bowl.")


def test_a_house_file_is_checked_and_played(play, tmp_path):
    (tmp_path / "bad.txt").write_text((ROOT / "docs/cottage.txt").read_text().replace("2S", "2X"))
    with play() as page:
        fill_in(page, "CATNAP!")
        page.set_input_files("[type=file]", tmp_path / "bad.txt")
        expect(page.locator(".problem")).to_contain_text("line 7")
        button(page, "Start").click()
        expect(page.locator("#dialog-error")).to_contain_text("Mend the file")
        page.set_input_files("[type=file]", ROOT / "docs/cottage.txt")
        expect(page.locator("dialog")).to_contain_text("House: your own")
        button(page, "Start").click()
        expect(page.locator('#cells [data-cell="9"]')).to_have_attribute("aria-label", "The bed, Puck, Mittens")


def test_how_to_play_covers_the_variations_in_play(play):
    with play() as page:
        start(page, "CATNAP!", fight=True)
        page.click("#help")
        expect(page.locator("dialog")).to_contain_text("fight")
        expect(page.locator("dialog")).to_contain_text("printed sheet")
        expect(page.locator("dialog")).not_to_contain_text("Granny")


def test_resigning_asks_first_and_so_does_taking_back_the_end(play):
    with play() as page:
        start(page, "Checkers")
        move(page, 1, 11, 15)
        for answer, stage in (("No, play on", "choose"), ("Yes, Green resigns", "over")):
            more(page, "#players")
            button(page, "Green resigns").click()
            button(page, answer).click()
            staged(page, stage)
        page.click("#undo")
        staged(page, "over")
        button(page, "Yes, take it back").click()
        staged(page, "choose")


def test_a_dialog_left_open_does_not_act_on_another_tabs_game(play):
    with play() as page:
        start(page, "Checkers")
        staged(page, "choose")
        more(page, "#players")
        other = page.context.browser.new_page()
        other.goto(page.url)
        other.click("#new")
        start(other, "Popper Checkers")
        other.close()
        button(page, "Green resigns").click()
        button(page, "Yes, Green resigns").click()
        expect(page.locator("#dialog-error")).to_have_text("The game has moved on.")
        staged(page, "roll")


def test_the_library_scrubs_charts_and_plays_on_from_any_point(play):
    match = random_match({"Game": "popper"}, 1)
    Library().add(match)
    with play() as page:
        page.click("#close")
        more(page, "#library")
        page.click(".past")
        expect(page.locator("#prompt")).to_contain_text("Action")
        place = page.locator("#step-back").bounding_box()
        page.locator("#scrub").fill("41")
        page.click("#step-back")
        expect(page.locator("#note")).to_have_text(match.call(39))
        assert page.locator("#step-back").bounding_box() == place
        page.reload()
        expect(page.locator("#prompt")).to_contain_text(f"Action 40 of {len(match.actions)}")
        expect(page.locator("#pieces svg")).to_have_count(len(match.upto(40).view.pieces()))
        expect(page.locator("#charts")).to_contain_text(f"{match.actions.count('GGY')}×")
        page.click("#go-on")
        counted(page, 40)
        eventually(lambda: sorted(len(game.actions) for _, game in Library().games()) == [40, len(match.actions)])


def test_games_are_imported_searched_downloaded_and_left_by_back(play, tmp_path):
    (tmp_path / "club.pdn").write_text(COLLECTION)
    with play() as page:
        page.click("#close")
        more(page, "#library")
        page.set_input_files("[type=file]", tmp_path / "club.pdn")
        expect(page.locator(".past")).to_have_count(2)
        page.get_by_label("Search").fill("club")
        expect(page.locator(".past b")).to_have_text(["Ann v Bo"])
        expect(page.locator(".past small")).to_have_text("Checkers · Club night · 1999.01.02 · 1 action · Unfinished.")
        page.click(".past")
        with page.expect_download() as download:
            page.click("#download")
        assert "11-15" in download.value.path().read_text()
        page.go_back()
        expect(page.locator("#dialog-title")).to_have_text("Past games")
        expect(page.locator("dialog")).to_be_visible()


def test_a_mended_file_is_found_by_plain_letters_and_dates_and_shows_its_comments(play, tmp_path):
    file, record = (
        tmp_path / "club.pdn",
        '[Black "Zoë"] [White "Bo"] [Date "1999.01.02"] 1. 11-{} {{A <b>fine</b> start}} *',
    )
    with play() as page:
        page.click("#close")
        more(page, "#library")
        file.write_text(record.format(19), encoding="utf-8")
        page.set_input_files("[type=file]", file)
        expect(page.locator(".problem")).to_have_count(1)
        assert page.locator("[type=file]").input_value() == ""
        file.write_text(record.format(15), encoding="utf-8")
        page.set_input_files("[type=file]", file)
        for words in ("1999-01-02", "2/1/1999", "2 january", "zoe"):
            page.get_by_label("Search").fill("nobody")
            expect(page.locator(".past")).to_have_count(0)
            page.get_by_label("Search").fill(words)
            expect(page.locator(".past")).to_have_count(1)
        page.click(".past")
        expect(page.locator("#note")).to_contain_text("A <b>fine</b> start")
        more(page, "#flip")
        expect(page.locator("#board")).to_have_class("flipped")
        page.go_back()
        expect(page.get_by_label("Search")).to_have_value("zoe")


def test_a_live_games_replay_keeps_up_and_a_missing_game_says_so(play):
    with play() as page:
        start(page, "Checkers")
        move(page, 1, 11, 15)
        ((game_id, _),) = eventually(lambda: list(Library().games()))
        other = page.context.browser.new_page()
        other.goto(f"{page.url}#{game_id}/1")
        expect(other.locator("#prompt")).to_contain_text("Action 1 of 1")
        move(page, 2, 22, 17)
        expect(other.locator("#prompt")).to_contain_text("Action 2 of 2")
        other.goto(f"{page.url}#nosuchgame/1")
        expect(other.locator("dialog")).to_contain_text("not among the past games")
        other.close()
        assert len(only_game().actions) == 2


def test_the_log_goes_back_to_the_first_call(play):
    length = 450
    match = random_match({"Game": "catnap", "Players": "6", "Variation": "lives"}, 1, length)
    with play() as page:
        go_on_from(page, match)
        page.click("#earlier")
        expect(page.locator("#calls li")).to_have_count(length)


def test_before_any_game_there_is_an_empty_board_and_the_rules_fold_both_ways(play):
    with play() as page:
        page.click("#close")
        expect(page.locator("#ground rect").first).to_be_visible()
        button(page, "Choose a game").click()
        for is_open in (True, False, True):
            page.click("#house-rules")
            expect(page.locator("[name=MustJump]")).to_be_visible(visible=is_open)


def test_until_the_table_is_heard_from_nothing_that_needs_it_can_be_pressed(play):
    with play() as page:
        page.route_web_socket("**/live?*", lambda _: None)
        page.reload()
        expect(page.locator("#language option")).not_to_have_count(0)  # so the scripts have started
        for key in "puhf":
            page.keyboard.press(key)
        page.evaluate("document.querySelectorAll('header button').forEach((button) => button.click())")
        expect(page.locator("nav button:enabled")).to_have_text(["Listen", "More"])
        expect(page.locator("#dialog-title")).to_have_text("Past games")


def test_a_removed_game_comes_back(play):
    Library().add(random_match({"Game": "checkers"}, 1, 4))
    with play() as page:
        page.click("#close")
        more(page, "#library")
        page.click(".past")
        page.click("#remove")
        expect(page.locator(".past")).to_have_count(0)
        button(page, "1 removed game").click()
        assert Library().ids() == []
        button(page, "Bring it back").click()
        expect(page.locator("#dialog-title")).to_have_text("Past games")
        expect(page.locator(".past")).to_have_count(1)


def test_equal_refusals_are_told_once(play, tmp_path):
    (tmp_path / "large.pdn").write_text('[GameType "20"]\n1. 32-28 *\n\n' * 13)
    with play() as page:
        page.click("#close")
        more(page, "#library")
        page.set_input_files("[type=file]", tmp_path / "large.pdn")
        expect(page.locator(".problem")).to_contain_text(["12 more games"])
        expect(page.locator(".problem")).to_have_count(1)


def test_a_bad_link_says_why_and_leaves_the_table_as_it_was(play):
    with play() as page:
        start(page, "Checkers")
        for link in ("#nothing/3", "#%E0%A4", "#record=%5BGame%20%22none%22%5D"):
            page.evaluate("link => location.hash = link", link)
            expect(page.locator("#dialog-title")).to_have_text("That link does not open")
            assert "`" not in page.inner_text("dialog")
            page.click("#close")
            expect(page.locator("#pieces svg")).to_have_count(24)


def test_the_standard_house_stays_once_it_is_chosen(play):
    with play("--house", ROOT / "docs/cottage.txt") as page:
        fill_in(page, "CATNAP!")
        button(page, "Use the standard one").click()
        button(page, "Start").click()
        staged(page, "roll")
        for _ in range(2):
            page.click("#new")
            expect(page.locator("dialog")).not_to_contain_text("House: your own")
            page.reload()


def test_a_double_tap_lists_older_games_once_and_plays_on_once(play):
    for seed in range(60):
        Library().add(random_match({"Game": "checkers"}, seed, 8))
    twice = "button => { button.click(); button.click(); }"
    with play() as page:
        page.click("#close")
        more(page, "#library")
        button(page, "Older games").evaluate(twice)
        expect(button(page, "Older games")).to_have_count(0)
        expect(page.locator(".past")).to_have_count(60)
        page.locator(".past").first.click()
        expect(page.locator("#prompt")).to_contain_text("Action 8 of")
        page.locator("#go-on").evaluate(twice)
        counted(page, 8)
        expect(page.locator("#note")).not_to_have_class("refused")


def test_seats_with_one_name_differ_and_refusals_name_people(play):
    with play() as page:
        start(page, "Checkers", Name1="Sam", Name2="sam")
        expect(page.locator("#seats .name")).to_have_text(["Sam (Green)", "sam (Yellow)"])
        square(page, 22).click()
        expect(page.locator("#note")).to_have_text("It is Sam (Green)'s turn.")


def test_a_lesson_goes_with_its_cause(play):
    with play() as page:
        start(page, "Checkers", FEN="B:W18,32:B27", guided=True)
        move(page, 1, 27, 31)
        expect(page.locator("#lesson")).to_contain_text("crowned")
        page.click("#undo")
        counted(page, 0)
        expect(page.locator("#lesson")).not_to_contain_text("crowned")


def test_the_position_editor_opens_with_the_position_that_it_made(play):
    with play() as page:
        fill_in(page, "Checkers", FEN="W:W18,K21:B1")
        for pieces in (3, 4):
            button(page, "Set up a position").click()
            expect(page.locator("#set-up button svg")).to_have_count(pieces)
            expect(page.locator("[name=first]")).to_have_value("2")
            page.click(f'#set-up button[value="{1 + 2 * pieces}"]' if pieces == 3 else "#kinds button")
            button(page, "Use this position").click()


def test_tapping_two_people_seats_both_in_place_of_the_last_games_players(play):
    Library().add(Match({"Game": "checkers", "Id": "0123456789ab-1", "Name1": "Cy", "Name2": "Di"}, ["11-15"]))
    with play() as page:
        start(page, "Chess", Name1="Ann", Name2="Bo")
        page.click("#new")
        for name in ("Cy", "Di"):
            button(page.locator("#people"), name).click()
        assert {page.input_value(f"[name=Name{seat}]") for seat in (1, 2)} == {"Cy", "Di"}


def test_lessons_come_in_their_order_and_go_with_their_question(play):
    with play() as page:
        start(page, "Checkers", guided=True, MustJump=False, FEN="B:W14,22,30:B9,1", Computer2="easy")
        for words in ("Bowls go forward", "can jump over", "jump again"):
            expect(page.locator("#lesson")).to_contain_text(words)
            button(page, "Got it").click()
        expect(page.locator("#lesson")).to_be_hidden()
