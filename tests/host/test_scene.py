"""The data that the page is sent about a game."""

import random

import pytest

from pawboard.records.match import Match
from pawboard.session import scene
from pawrules import catalogue


def moves_of(match, seed, most=150):
    """Plays at random, and pauses after each action."""
    dice = random.Random(seed)
    while match.game.actor is not None and len(match.actions) < most:
        match.apply(dice.choice(match.game.legal()))
        yield


@pytest.mark.parametrize("manifest", catalogue.manifests(), ids=lambda manifest: manifest.id)
def test_steps_kept_during_play_are_those_of_a_replay(manifest):
    match, kept = Match(manifest.first_tags()), {}
    for _ in moves_of(match, seed=1):
        earlier = scene.recent_steps(match, kept)[:-1]
        replayed = scene.recent_steps(match.upto(len(match.actions)), {})[:-1]
        assert earlier == replayed


def test_the_newest_step_does_not_copy_the_game(monkeypatch):
    match, kept = Match({"Game": "checkers"}), {}
    monkeypatch.setattr(Match, "upto", lambda *_: pytest.fail("the history was copied"))
    for _ in moves_of(match, seed=1, most=10):
        assert scene.recent_steps(match, kept)[-1]["position"]["count"] == len(match.actions)


def test_a_resignation_is_no_part_of_the_step_before_it():
    match = Match({"Game": "checkers"}, ["11-15"], "resign2")
    assert not scene.recent_steps(match, {})[-1]["position"]["over"]
    assert match.winners == [1]
