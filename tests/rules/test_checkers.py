"""Popper Checkers and plain checkers, rule by rule."""

import pytest

from pawrules import CHANCE, BadOption, IllegalAction, MalformedAction, new_game, perft
from tools import game, random_match


def fen(played):
    return played.report()["fen"]


@pytest.mark.parametrize(
    ("name", "must_jump", "counts"),
    [
        ("checkers", "on", [7, 49, 302, 1469, 7361, 36768, 179740, 845931]),
        ("checkers", "off", [7, 49, 379, 2872, 23582, 190647]),
        ("popper", "off", [4, 42, 420, 3268, 13072, 156792, 1704728]),
        ("popper", "on", [4, 42, 420, 2850, 11400, 106194, 848284]),
    ],
)
def test_perft(name, must_jump, counts):
    assert [perft(game(name, MustJump=must_jump), depth + 1) for depth in range(len(counts))] == counts


def test_a_turn_starts_with_a_pop_at_even_odds():
    start = game("popper")
    assert (start.actor, start.turn) == (CHANCE, 1)
    assert dict(zip(start.legal(), start.odds())) == {"GGG": 1, "GGY": 3, "GYY": 3, "YYY": 1}


def test_each_die_moves_a_bowl_of_its_colour_in_any_order():
    played = game("popper", "GGY 22-18")
    assert played.dice == "GG" and all(int(move.partition("-")[0]) <= 12 for move in played.legal())
    assert fen(game("popper", "GGY 11-15 22-18 15x22")).startswith("W:W21,23")


def test_a_bowl_goes_its_own_way_and_is_crowned_whoever_moves_it():
    played = game("popper", "YYY", FEN="B:W6,30:B12")
    assert ("crown", 1, 2) in played.apply("6-1")
    with pytest.raises(IllegalAction, match="only Yellow may move that king"):
        played.apply("1-6")


def test_crowning_ends_the_move_but_the_king_may_use_another_die():
    played = game("popper", "GGG", FEN="B:W26,27,13:B22")
    assert [move for move in played.legal() if "x" in move] == ["22x31"]
    played.apply("22x31")
    assert "31x24" in played.legal()


def test_a_chain_may_stop_unless_jumps_are_a_must():
    position = "B:W6,15,32:B1,4"
    assert set(game("popper", "GGG", FEN=position).legal()) == {"1x10", "1x10x19", "1-5", "4-8"}
    assert list(game("popper", "GGG", FEN=position, MustJump="on").legal()) == ["1x10x19"]


def test_must_jump_binds_only_the_colour_that_has_a_jump():
    legal = game("popper", "GGY", FEN="B:W6,32:B1,2", MustJump="on").legal()
    assert set(legal) == {"1x10", "2x9", "32-27", "32-28"}


def test_a_king_may_jump_round_a_ring_to_its_own_square():
    assert set(game("checkers", FEN="B:W14,15,22,23:BK10").legal()) == {"10x17x26x19x10", "10x19x26x17x10"}


def test_dice_with_no_move_are_lost():
    played = game("popper", "GYY", FEN="B:WK32:B1")
    assert ("lost", "YY") in played.apply("1-5")
    assert (played.turn, played.actor) == (2, CHANCE)


def test_the_last_bowl_loses_whoever_jumped_it():
    played = game("popper", "YYY 18x11", FEN="B:W18:B15")
    assert (played.winners, played.actor, list(played.legal()), played.dice) == ([2], None, [], "")


@pytest.mark.parametrize("name", ["popper", "checkers"])
def test_a_player_who_is_blocked_in_loses_before_the_pop(name):
    assert game(name, FEN="B:W32:B28").winners == [2]


@pytest.mark.parametrize(("draws", "winners"), [("on", []), ("off", None)])
def test_80_quiet_turns_are_a_draw(draws, winners):
    played = game("popper", FEN="B:WK32:BK1", Draws=draws)
    for turn in range(80):
        assert played.winners is None
        played.apply("GGG" if turn % 2 else "YYY")
    assert played.winners == winners


def test_the_third_time_is_a_draw_but_not_in_plain_pdn():
    there_and_back = "1-5 32-28 5-1 28-32 "
    assert game("checkers", there_and_back + "1-5 32-28 5-1", FEN="B:WK32:BK1").winners is None
    assert game("checkers", there_and_back * 2, FEN="B:WK32:BK1").winners == []
    plain = new_game({"FEN": "B:WK32:BK1"})
    for move in (there_and_back * 3).split():
        plain.apply(move)
    assert plain.winners is None


@pytest.mark.parametrize("fen", ["B:W21-32:B1-12", "W:WK32,28:BK1,24"])
def test_the_journals_quick_rerun_ends_where_the_rules_do(fen):
    for seed in range(6):
        match = random_match({"Game": "popper", "FEN": fen}, seed, 400)
        played, states = new_game(match.tags), []
        for action in [*match.actions, None]:
            states.append((played.snapshot(), played.report()))
            action and played.apply(action)
        for start in range(len(states)):
            for end in range(start, min(start + 17, len(states))):
                played.restore(states[start][0])
                played.rerun(match.actions[start:end])
                assert (played.snapshot(), played.report()) == states[end]


def test_a_snapshot_remembers_repetitions():
    again = game("checkers", FEN="B:WK32:BK1")
    again.restore(game("checkers", "1-5 32-28 5-1 28-32 1-5 32-28 5-1", FEN="B:WK32:BK1").snapshot())
    assert again.apply("28-32")[-1] == ("repeated",)


@pytest.mark.parametrize(
    ("name", "before", "action", "error", "why"),
    [
        ("popper", "", "11-15", IllegalAction, "pop the dice first"),
        ("popper", "GGG", "22-18", IllegalAction, "no yellow die is left"),
        ("popper", "GGG", "GGY", IllegalAction, "must be played before the next pop"),
        ("popper", "GGG 11-15", "15-11", IllegalAction, "only a king may go backwards"),
        ("popper", "", "GG", MalformedAction, "a pop is one of"),
        ("checkers", "", "22-18", IllegalAction, "it is Green's turn"),
        ("checkers", "", "1-5", IllegalAction, "blocked"),
        ("checkers", "", "14-18", IllegalAction, "no bowl on 14"),
        ("checkers", "11-15 22-18", "9-13", IllegalAction, "must jump"),
        ("checkers", "", "11-33", MalformedAction, "1 to 32"),
        ("checkers", "", "e2e4", MalformedAction, "written like"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(name, before, action, error, why):
    played = game(name, before)
    with pytest.raises(error, match=why):
        played.apply(action)
    assert played.snapshot() == game(name, before).snapshot()


@pytest.mark.parametrize(
    ("tag", "value"),
    [("FEN", "B:W1:B1"), ("FEN", "B:W33:B1"), ("FEN", "X:W1:B2"), ("MustJump", "maybe"), ("Game", "go")],
)
def test_a_bad_option_names_its_tag(tag, value):
    with pytest.raises(BadOption) as caught:
        new_game({"Game": "popper", tag: value})
    assert caught.value.tag == tag
