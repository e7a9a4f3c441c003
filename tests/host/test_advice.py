"""Advice holds with any head start, and each reason fits its move."""

import random
from collections import Counter

import pytest
from test_people import played

from pawboard import Match
from pawboard.api import family
from pawboard.records.library import Library
from pawboard.records.listing import head_start_of
from pawboard.review import Finding, review
from pawrules import catalogue
from pawrules.games import BUILT_IN
from pawrules.players import judging
from tools import random_match


@pytest.mark.parametrize("ahead", [-4000, -900, 0, 900, 4000])
def test_a_mistake_is_a_mistake_however_far_ahead_or_behind(ahead):
    assert judging.grades([ahead, ahead - 10, ahead - 60, ahead - 150]) == "ABCD"


def test_with_the_largest_head_start_a_look_back_finds_the_queen_thrown_away():
    match = Match({"Game": "chess", "HeadStart": "6 0"}, ["e2e4", "g7g6", "d1h5"])
    assert [(news.at, news.played) for news in review(match) if isinstance(news, Finding)] == [(3, "d1h5")]


@pytest.mark.parametrize("name", ["chess", "checkers", "reversi"])
def test_wins_with_a_head_start_shrink_it_and_never_hand_it_to_the_other(name):
    largest, steps = len(head_start_of(catalogue.manifest(name)).scores), []
    for _ in range(4):
        played("Kit", "Mum", "first", name, HeadStart=f"{largest} 0")
        steps.append(family.fair(Library(), name, ["Kit", "Mum"])["steps"])
    kits, mums = zip(*steps)
    assert not any(mums) and 0 < kits[0] < largest and list(kits) == sorted(kits, reverse=True)


def lead(game, seat):
    return game.scores()[seat - 1] - game.scores()[2 - seat]


def gain(before, after, seat):
    return lead(after, seat) - lead(before, seat)


def replies(game):
    for action in game.legal():
        after = game.copy()
        after.apply(action)
        yield after


# What must be true of the game before, the game after and the mover's seat, if a reason has these words.
CLAIMS = {
    "It wins the game": lambda before, after, seat: after.winners == [seat],
    "It wins: the other side is blocked": lambda before, after, seat: after.winners == [seat] and min(after.scores()),
    "checkmate": lambda before, after, seat: after.winners == [seat],
    "in a draw": lambda before, after, seat: after.winners == [],
    "the only move": lambda before, after, seat: len(before.legal()) == 1,
    "It takes": lambda before, after, seat: gain(before, after, seat) > 0,
    "more than it gives": lambda before, after, seat: gain(before, after, seat) > 0,
    "equal worth": lambda before, after, seat: any(gain(before, reply, seat) == 0 for reply in replies(after)),
    "gets as much back": lambda before, after, seat: all(
        any(gain(before, answer, seat) >= 0 for answer in replies(reply)) for reply in replies(after)
    ),
    "no move": lambda before, after, seat: after.actor == seat,
    "tokens to come": lambda before, after, seat: not before.house.lives,
}


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_reason_is_true_of_its_move(name):
    rng, checked = random.Random(1), Counter()
    for seed in range(6):
        whole = random_match({"Game": name, "Players": "2", "Variations": "lives" * (seed % 2)}, seed, 300)
        choices = [at for at, actor in enumerate(whole.actors) if actor]
        for at in rng.sample(choices, min(15, len(choices))) + choices[-2:]:
            view, seat = whole.glimpse(at).view, whole.actors[at]
            for action, after in zip(view.game.legal(), replies(view.game)):
                reason = view.because(action)
                for words in [words for words in CLAIMS if words in reason]:
                    assert CLAIMS[words](view.game, after, seat), (reason, seed, at, action)
                    checked[words] += 1
    assert checked


@pytest.mark.parametrize(
    ("tags", "actions"), [({"Game": "checkers"}, []), ({"Game": "popper", "MustJump": "on"}, ["GGG"])]
)
def test_a_win_by_blocking_is_called_that(tags, actions):
    match = Match(tags | {"FEN": "B:W29:B21,22,K30,1"}, actions)
    assert "block" in match.view.because("30-25")
