"""CATNAP, rule by rule, and what holds in every game."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pawdevice.views import Step, view_of
from pawrules import CHANCE, BadOption, IllegalAction, new_game
from tools import VARIATIONS, game


def house(*cats, movers=(11, 24), **tags):
    """Seat 1 is to call. A cat is its square, or a dict of its numbers."""
    made = game("catnap", "d6" + " d1" * (len(cats) - 1), Players=len(cats), **tags)
    for cat, numbers in zip(made.cats, cats):
        vars(cat).update(numbers if isinstance(numbers, dict) else {"square": numbers})
    made.movers[:] = movers[: len(made.movers)]
    return made


def play(made, actions):
    """What the referee says."""
    steps = (Step(made.actor, action, made.apply(action), []) for action in actions.split())
    return " ".join(call for step in steps for call in view_of(made, {}).tell(step))


def test_those_tied_for_the_start_roll_again():
    made = game("catnap", "d5 d2 d5", Players=3)
    assert (made.actor, made.turn) == (CHANCE, 1)
    assert play(made, "d3 d4").endswith("Smoky starts.") and made.actor == 3


def test_a_cat_moves_the_die_or_less_and_never_past_the_bed():
    made = house(33, 0)
    play(made, "cw d5")
    assert list(made.legal()) == ["go1", "go2", "go3"]
    with pytest.raises(IllegalAction, match="past the bed"):
        made.apply("go4")


def test_a_marked_square_earns_a_token_and_a_passing_twin_costs_a_turn():
    made = house(0, 0, movers=(3, 24))
    story = play(made, "cw d5 go5 d3 d1")
    assert "Penny passes Puck, who was eating: Puck misses a turn." in story
    assert (made.cats[0].tokens, made.cats[0].skips) == (1, 1)
    assert play(made, "cw d1 go1 d1 d1").endswith("Puck sits this turn out.") and made.actor == 2


def test_a_landing_asks_the_owner_out_of_turn():
    made = house(0, {"square": 12, "tokens": 2}, {"square": 12, "tokens": 1})
    play(made, "cw d1 go1 d1 d1")
    assert (made.turn, made.actor, list(made.legal()), made.movers) == (1, 2, ["pay", "miss"], [12, 24])
    play(made, "pay")
    assert made.actor == 3
    play(made, "miss")
    assert [(cat.tokens, cat.skips) for cat in made.cats[1:]] == [(1, 0), (1, 1)] and made.movers == [12, 25]


@pytest.mark.parametrize(
    ("cat", "pile_up", "tokens", "skips"),
    [
        ({"square": 14, "tokens": 5}, "off", 2, 0),
        ({"square": 14, "tokens": 1}, "off", 0, 2),
        ({"square": 14, "tokens": 1, "skips": 1}, "off", 0, 2),
        ({"square": 14, "tokens": 1, "skips": 1}, "on", 0, 3),
        ({"square": 13, "tokens": 0}, "off", 0, 1),
        ({"square": 13, "tokens": 4, "skips": 1}, "off", 4, 1),
    ],
)
def test_what_a_landing_costs(cat, pile_up, tokens, skips):
    made = house(0, 0, cat, PileUp=pile_up)
    play(made, f"cw d1 go1 d{cat['square'] - 11} d1")
    assert (made.cats[2].tokens, made.cats[2].skips, made.actor) == (tokens, skips, 2)


def test_the_bed_is_safe():
    made = house(1, {"tokens": 3}, movers=(35, 34))
    assert "Mittens" not in play(made, "cw d1 go1 d1 d2")


def test_the_finish_and_the_end_cards():
    made = house(35, 35)
    play(made, "cw d1 go1 vet d1 d1 cw d1 go1")
    assert "vet" not in made.legal() and len(made.legal()) == 7
    play(made, "furball")
    assert (made.scores(), made.winners) == ([5 - 10, 3 - 3 - 2], [2])


def test_a_tie_shares_the_win():
    made = house(35, 35)
    play(made, "cw d1 go1 whocares d1 d1 cw d1 go1 catnip")
    assert made.winners == [1, 2]


def test_a_nap_doubles_until_the_limit_wakes_the_cat():
    made = house(10, 1, movers=(25, 25), Variations="nap", NapLimit=3)
    other = " d1 d1 ccw d1 go1 d1 d1 "
    play(made, "cw d1 go1 nap" + other + "cw stay" + other + "cw stay" + other)
    assert made.cats[0].pot == 4
    assert "wakes and takes the pot of 4" in play(made, "cw")
    assert (made.cats[0].tokens, made.actor) == (4, CHANCE)


def test_a_cat_spoils_a_nap_but_a_passing_twin_does_not():
    sleeper = {"square": 11, "pot": 8}
    made = house(10, sleeper, Variations="nap")
    assert "the pot of 8 is lost" in play(made, "cw d1 go1")
    made = house(0, 0, sleeper, movers=(10, 24), Variations="nap")
    play(made, "cw d1 go1 d2 d1")
    assert (made.cats[2].pot, made.cats[2].skips) == (8, 1)


@pytest.mark.parametrize(("dice", "scores"), [("d4 d2", [7, 0]), ("d1 d2", [1, 5]), ("d3 d3", [1, 0])])
def test_a_fight(dice, scores):
    made = house({"tokens": 2}, 1, Variations="fight")
    play(made, "cw d1 go1")
    assert list(made.legal()) == ["peace", "fight2"]
    play(made, f"fight2 {dice}")
    assert made.scores() == scores


def test_granny_moves_first_and_gives_tokens_both_ways():
    made = house(12, 13, Variations="mommy")
    play(made, "cw d2 d1 go1")
    assert (made.movers, made.scores(), made.actor) == ([13], [1, 1], 2)


def test_nine_lives_counts_no_tokens_and_the_earlier_cat_wins_a_tie():
    made = house(35, 32, Variations="lives")
    play(made, "cw d1 go1 d1 d1 cw d1 go1 d1 d1 cw d3 go3")
    assert (made.winners, [cat.tokens for cat in made.cats]) == ([1], [0, 0])


def test_nobody_wins_if_no_cat_gets_home():
    made = house({"square": 11, "lives": 1}, {"square": 12, "lives": 1}, Variations="lives")
    assert play(made, "cw d1 go1 d1 d1").count("is out") == 2
    assert (made.actor, made.winners) == (None, [])


@pytest.mark.parametrize(
    ("tag", "value"),
    [
        ("Players", "7"),
        ("Players", "two"),
        ("Variations", "lives nap"),
        ("Variations", "snooze"),
        ("NapLimit", "1"),
        ("Track", "H..S"),
        ("Track", "S" * 12),
        ("Track", "H" + "X" * 11),
        ("Starts", "11 36"),
        ("Starts", "11"),
    ],
)
def test_a_bad_option_names_its_tag(tag, value):
    with pytest.raises(BadOption) as caught:
        new_game({"Game": "catnap", "Players": "2", tag: value})
    assert caught.value.tag == tag


@given(
    st.integers(2, 6),
    st.sampled_from(VARIATIONS),
    st.sampled_from(["on", "off"]),
    st.integers(2, 16),
    st.text("..SBECL", min_size=11, max_size=63),
    st.integers(0, 1 << 20),
)
def test_every_game_ends_and_keeps_its_invariants(players, variations, pile_up, limit, loop, seed):
    options = {"Variations": variations, "PileUp": pile_up, "NapLimit": limit, "Track": "H" + loop, "Starts": "3 9"}
    made, twin, rng = (
        game("catnap", Players=players, **options),
        game("catnap", Players=players, **options),
        random.Random(seed),
    )
    size = len(loop) + 1
    for _ in range(20_000):
        before = [cat.square for cat in made.cats]
        twin.restore(made.snapshot())
        action = rng.choice(made.legal())
        assert made.apply(action) == twin.apply(action) and made.report() == twin.report()
        assert all(0 <= mover < size for mover in made.movers)
        for cat, was in zip(made.cats, before):
            assert was <= cat.square <= min(was + 6, size) and (cat.square == size) == (cat.place > 0)
            assert (cat.tokens >= 0 or cat.place) and 0 <= cat.lives <= 9
            assert cat.skips >= 0 and (cat.skips <= 3 or pile_up == "on")
            assert cat.pot in [0] + [1 << rounds for rounds in range(limit)]
            assert not cat.pot or loop[cat.square - 1] == "C"
        if made.actor is None:
            break
        assert made.winners is None and (made.actor == CHANCE or made.on_its_way(made.cats[made.actor - 1]))
    places = sorted(cat.place for cat in made.cats if cat.place)
    assert made.actor is None and places == list(range(1, len(places) + 1))
    assert all(made.scores()[seat - 1] == max(made.scores()) for seat in made.winners)
    assert len(places) == players or variations == "lives"
