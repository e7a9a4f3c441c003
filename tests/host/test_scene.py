"""The data that the page is sent about a game."""

import pytest

from boards import FULL, BenchBoard
from pawboard.api import scene
from pawboard.api.hands import Hands
from pawboard.api.live import Live
from pawboard.records.match import Match
from pawrules import catalogue
from tools import random_match


@pytest.mark.parametrize("manifest", catalogue.manifests(), ids=lambda manifest: manifest.id)
def test_steps_kept_during_play_are_those_of_a_replay(manifest):
    match, kept = Match(manifest.first_tags()), {}
    for action in random_match(match.tags, 1, 150).actions:
        match.apply(action)
        earlier = scene.recent_steps(match, kept)[:-1]
        replayed = scene.recent_steps(match.upto(len(match.actions)), {})[:-1]
        assert earlier == replayed


def test_the_newest_step_does_not_copy_the_game(monkeypatch):
    match, kept = Match({"Game": "checkers"}), {}
    monkeypatch.setattr(Match, "upto", lambda *_: pytest.fail("the history was copied"))
    for action in random_match(match.tags, 1, 10).actions:
        match.apply(action)
        assert scene.recent_steps(match, kept)[-1]["position"]["count"] == len(match.actions)


def test_a_resignation_is_no_part_of_the_step_before_it():
    match = Match({"Game": "checkers"}, ["11-15"], "resign2")
    assert not scene.recent_steps(match, {})[-1]["position"]["over"]
    assert match.winners == [1]


def test_with_real_dice_the_page_asks_for_them_even_while_the_lights_act(tmp_path):
    board = BenchBoard(tmp_path / "board", FULL + "real_dice = on\n")
    board.load({"Game": "catnap", "Players": "2"})
    board.order("act", "d3")
    state = Live(board.mirror, Hands(board.mirror, tmp_path / "hands.json")).state(board.match, "")
    assert (state["stage"], state["due"], len(state["game"]["choices"])) == ("show", "dice", 6)
