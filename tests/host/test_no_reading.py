"""A child who cannot read can play: by pictures, by a voice and by a pointing hand, also on an iPad."""

from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from benchmarks import games
from pages import PHONE, cell, counted, go_on_from, square, staged, start, way
from pawboard import Match
from pawboard.api import scene
from pawboard.art import art_of
from tools import VARIATIONS, random_match

VOICE = """
window.said = [];
speechSynthesis.speak = (utterance) => utterance.text && said.push(utterance.text);
"""
# As on iOS: sound can begin only as a finger lifts, and is interrupted when the app is left.
IOS_SOUND = """
window.notes = 0;
let isLifting = false;
for (const [type, lifts] of [["pointerdown", false], ["pointerup", true]]) {
  addEventListener(type, () => (isLifting = lifts), { capture: true });
}
window.AudioContext = class extends AudioContext {
  state = isLifting ? "running" : "suspended";
  constructor() { super(); window.audio = this; }
  async resume() { if (isLifting) this.state = "running"; }
};
const { start } = AudioScheduledSourceNode.prototype;
AudioScheduledSourceNode.prototype.start = function (...given) { notes++; start.apply(this, given); };
"""


def first_asked(match, action):
    return match.upto(next(at for at in range(len(match.actions)) if action in match.upto(at).game.legal()))


@pytest.mark.parametrize("variations", VARIATIONS)
def test_each_answer_of_catnap_has_a_picture_of_its_own_and_each_sum_is_told_in_pictures(variations):
    whole = random_match({"Game": "catnap", "Players": "3", "Variations": variations}, 2)
    match = Match(whole.tags)
    sprites = art_of(match).every_sprite("standard")
    for action in whole.actions:
        art = art_of(match)
        pictures = [art.picture_of(choice) for choice in art.choices() if match.game.actor]
        assert all(len(ElementTree.fromstring(f"<g>{picture}</g>")) for picture in pictures)
        assert len(set(pictures)) == len(pictures) and set(art.subjects()) <= set(sprites)
        match.apply(action)
    for seat in scene.position(match)["seats"]:
        assert len(seat["sum"]) == len(seat["sum_sprites"]) and set(seat["sum_sprites"]) <= set(sprites)
        assert sum(amount for _, amount in seat["sum"]) == seat["pile"][1]


def test_the_twins_walk_where_the_arrows_of_the_chosen_answer_point():
    whole, walks = random_match({"Game": "catnap", "Players": "2"}, 1), 0
    for at in (at for at, action in enumerate(whole.actions) if action in ("cw", "ccw")):
        then = whole.upto(at)
        arrows = art_of(then).pointers()[art_of(then).choices().index(whole.actions[at])]
        assert [paths for paths in art_of(whole.upto(at + 1)).pointers() if paths] == [arrows]  # they stay on show
        steps = [scene.last_step(whole.upto(count)) for count in range(at + 1, min(at + 6, len(whole.actions)))]
        for effect in (effect for step in steps for effect in step["effects"]):
            if effect.get("family") in ("penny", "peter"):
                assert effect["path"][:2] == arrows[effect["family"] == "peter"][:2]
                walks += 1
    assert walks > 20


def test_each_piece_of_mischief_has_a_short_line_and_pictures_and_each_card_its_own():
    whole = games.played(games.LARGEST, 1)
    match, banners = Match(whole.tags), []
    for action in whole.actions:
        match.apply(action)
        banners += [effect for effect in scene.last_step(match)["effects"] if effect["kind"] == "banner"]
    caught = [banner for banner in banners if banner["words"].startswith(("Penny", "Peter"))]
    assert len(caught) > 20 and all(len(banner["words"]) < 36 and banner["pictures"][1:] for banner in caught)
    assert len({banner["pictures"][0] for banner in banners if banner["manner"] == "card"}) == 6


def test_listen_reads_the_question_with_its_answers_and_a_hand_points_after_a_pause(play):
    with play(**PHONE) as page:
        page.add_init_script(VOICE)
        page.clock.install()
        page.reload()
        then = first_asked(random_match({"Game": "catnap", "Players": "2", "Variations": "nap"}, 1), "nap")
        go_on_from(page, then)
        staged(page, "choose")
        page.click("#listen")
        assert page.evaluate("said")[-3:] == [then.standing(), "Take the token", "Take a nap"]
        expect(page.locator("#nudge")).to_have_count(0)
        page.clock.fast_forward(5100)
        hand, answers = page.locator("#nudge").bounding_box(), page.locator("#choices").bounding_box()
        assert answers["y"] < hand["y"] < answers["y"] + answers["height"]
        page.click("#choices [value=nap]")
        expect(page.locator("#nudge")).to_have_count(0)


def test_the_end_card_turns_over_a_tap_cuts_that_short_and_the_winner_is_crowned(play):
    whole = games.played({"Game": "catnap", "Players": "2"}, 1)
    with play(**PHONE, reduced_motion="no-preference") as page:
        go_on_from(page, whole.upto(len(whole.actions) - 1))
        page.click("#popper")
        expect(page.locator('#banner[data-manner="card"] svg')).to_be_visible()
        page.tap("#prompt")
        expect(page.locator("#ending span")).to_have_count(page.locator("#seats .won").count() or 1)
        expect(page.locator("#ending")).to_be_visible()
        expect(page.locator("#seats li").first.locator(".face .icon")).to_be_visible()
        page.tap("#prompt")
        expect(page.locator("#ending")).to_be_hidden()


def test_a_chosen_piece_shows_what_it_could_take(play):
    with play(**PHONE) as page:
        go_on_from(page, Match({"Game": "checkers", "MustJump": "off", "FEN": "B:W14,32:B9,4"}))
        square(page, 4).click()
        expect(square(page, 4)).to_contain_class("chosen")
        expect(page.locator("#cells .threatened")).to_have_count(0)
        square(page, 9).click()
        expect(page.locator("#cells .threatened")).to_have_count(1)
        expect(square(page, 14)).to_contain_class("threatened")


def test_a_child_finds_only_three_things_under_more(play):
    with play(**PHONE) as page:
        start(page, "Checkers")
        page.click("#more-button")
        assert page.locator("#more button:visible").all_inner_texts() == [
            "Sounds",
            "Read the calls aloud",
            "Turn the board round",
        ]


def test_beside_the_board_a_move_is_tapped_on_a_small_board_and_told_as_a_picture(play):
    with play(**PHONE) as page:
        way(page, "beside")
        start(page, "Checkers", Computer2="easy")
        staged(page, "setup")
        page.click("#popper")
        staged(page, "choose")
        assert page.locator("#choices button").count() == 0
        cell(page, 24).click()
        staged(page, "hand")
        expect(page.locator("#errands li > svg").last).to_be_in_viewport(ratio=1)
        expect(page.locator("#popper")).to_be_in_viewport(ratio=1)
        assert page.locator("#errands li > span").last.bounding_box()["width"] == 1


def test_sound_begins_as_a_finger_lifts_and_comes_back_after_the_app_was_left(play):
    with play(**PHONE) as page:
        page.add_init_script(IOS_SOUND)
        page.reload()
        start(page, "CATNAP!", Players="3")
        for count in (1, 2):
            page.evaluate("notes = 0; audio.state = 'interrupted'")
            page.wait_for_timeout(450)  # or it would be a double tap
            page.tap("#popper")
            counted(page, count)
            assert page.evaluate("notes") > 0
