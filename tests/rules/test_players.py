"""The computer players, and their kernel against the rules."""

import random
from array import array

import pytest

from pawrules import CHANCE, new_game
from pawrules.games.bowls import arena, kernel
from pawrules.games.bowls.kernel import MOVE, SIZE, STACK
from pawrules.games.bowls.squares import KING
from pawrules.players import LEVELS, decide, think
from tools import VARIATIONS, game, random_match


def finish(steps):
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return done.value


def scattered(rng):
    squares = rng.sample(range(1, 33), rng.randint(2, 22))
    sides = [
        ",".join(("K" if at in far or rng.random() < 0.3 else "") + str(at) for at in part)
        for part, far in ((squares[::2], range(1, 5)), (squares[1::2], range(29, 33)))
    ]
    return f"{rng.choice('BW')}:W{sides[0]}:B{sides[1]}"


@pytest.mark.parametrize("must_jump", ["on", "off"])
def test_the_kernel_finds_the_moves_and_positions_of_the_rules(must_jump):
    rng, jumps = random.Random(1), 0
    worth = [[rng.randrange(90, 200) for _ in range(32)] for _ in range(4)]
    for _ in range(400):
        colour = rng.randrange(2)
        position = game("popper", FEN=scattered(rng), MustJump=must_jump)
        if position.winners is not None:
            continue
        memory = finish(kernel.load(arena.memory(), position, worth))
        want = colour | memory[kernel.RULE] | (kernel.KINGS_TOO if colour == position.turn - 1 else 0)
        children = range(STACK + SIZE, kernel.expand(memory, STACK, STACK + SIZE, want), SIZE)
        position.apply("YYY" if colour else "GGG")
        names = [kernel.name_of(memory[child + MOVE]) for child in children]
        assert sorted(names) == sorted(position.legal() if position.actor else [])
        for child, name in zip(children, names):
            after = position.copy()
            after.apply(name)
            boards = [sum(1 << at for at in range(32) if after.board[at + 1] & bit) for bit in (1, 2, KING)]
            assert list(memory[child : child + 3]) == boards
            if all(boards[:2]):
                afresh = finish(kernel.load(array("I", memory), after, worth))
                assert memory[child + kernel.SCORE] == afresh[STACK + kernel.SCORE]
            jumps += name.count("x") > 1
    assert jumps > 20


GAMES = [{"Game": name, "MustJump": must} for name in ("popper", "checkers") for must in ("on", "off")]
GAMES += [{"Game": "catnap", "Players": "3", "Variations": variations} for variations in VARIATIONS]


@pytest.mark.parametrize("tags", GAMES, ids=lambda tags: "-".join(tags.values()))
def test_a_decision_is_legal_repeatable_and_runs_to_the_next_chance_or_seat(tags):
    match = random_match(tags, 1)
    chosen = [at for at, actor in enumerate(match.actors) if actor]
    for number, at in enumerate(chosen[:: 1 if tags["Game"] == "catnap" else len(chosen) // 6]):
        position, level = match.upto(at).game, LEVELS[number % 3]
        before, seat, actions = position.snapshot(), position.actor, decide(position, level, at)
        assert position.snapshot() == before and actions == decide(position, level, at)
        for action in actions:
            assert position.actor == seat
            position.apply(action)
        assert position.actor != seat


def test_a_contrived_position_with_too_many_chains_still_gets_a_legal_turn():
    crowded = "B:W6,7,8,14,15,16,22,23,24:BK1,K2,K3,K4,K9,K10,K11,K12,K25,K26,K27,K28"
    for fen in (crowded, "B:W6,7,8,14,15,16,22,23,24:BK2,K4,K9,K12,K25,K28"):
        position = game("popper", "GGG", FEN=fen, MustJump="on")
        for action in decide(position, "normal"):
            position.apply(action)
        assert position.actor != 1


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_sees_a_win_that_takes_the_whole_turn(level):
    position = game("popper", "GGY", FEN="B:W23:B10")
    for action in decide(position, level):
        position.apply(action)
    assert position.winners == [1]


def test_it_gives_one_to_take_three():
    position = game("checkers", FEN="B:W13,14,21,22,28,29,30:B2,4,5,6,7,11,12")
    position.apply(*decide(position, "hard"))
    (forced,) = position.legal()
    position.apply(forced)
    assert forced.count("x") == 1 and decide(position, "hard")[0].count("x") == 3


def test_there_is_nothing_to_decide_for_chance_or_after_the_end():
    assert game("popper").actor == CHANCE and decide(game("popper"), "hard") == []
    assert decide(new_game({"FEN": "B:W32:B28"}), "hard") == []


def test_thought_comes_in_slices():
    slices = list(think(game("popper", "GGY"), "hard"))
    assert len(slices) > 100 and set(slices[:-1]) == {None} and len(slices[-1]) == 3


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="easy, normal, hard"):
        decide(game("checkers"), "grand")
