"""A control from outside Pawboard may say anything. The table takes it, or the control is named and switched off."""

import random

import pytest

from bench import Bench
from benchmarks import games
from pawdevice.inputs.control import Control
from pawdevice.loop import Loop
from pawdevice.store.files import Files
from pawdevice.table import arranging, intents
from pawdevice.table.intents import UNSEEN, Intent

KINDS = [value for name, value in vars(intents).items() if name.isupper() and isinstance(value, str)]
CELL_KINDS = (intents.SQUARE, intents.WRONG_SQUARE, intents.TURNED)


class Pedal(Control):
    can = intents.MOVES_FOCUS

    def __init__(self):
        self.to_say = ()

    def poll(self, elapsed, picture):
        said, self.to_say = self.to_say, ()
        return said


def board_with(control, folder, game="checkers"):
    parts = Bench(Files(str(folder)))
    arranging.start(parts.power_on().referee, games.USUAL[game])
    parts.loop = Loop(parts, others=[control])
    return parts


def is_switched_off(parts):
    table = parts.loop.table
    return "Pedal failed" in table.outbox.note and table.referee.has_game() and not table.can


@pytest.mark.parametrize(
    "said",
    [
        None,
        Intent(intents.NEXT),
        (intents.NEXT,),
        (Intent("left"),),
        (Intent(intents.SQUARE),),
        (Intent(intents.SQUARE, 64),),
        (Intent(intents.SQUARE, -1),),
        (Intent(intents.TURNED, "a1"),),
        (Intent(intents.MOVE, 11),),
        (Intent(intents.REFUSE),),
        (Intent(intents.REFUSE, "no", (99,)),),
        (Intent(intents.WITHDRAW, -1),),
        (Intent(intents.PIECES, (1, 2)),),
        (Intent(intents.PIECES, UNSEEN._replace(wrong=(64,))),),
        (Intent(intents.READING, 3),),
    ],
)
def test_a_control_that_says_nonsense_is_named_and_the_game_goes_on(tmp_path, said):
    pedal = Pedal()
    parts = board_with(pedal, tmp_path)
    pedal.to_say = said
    parts.run(200)
    assert is_switched_off(parts)


@pytest.mark.parametrize("method", ["follow", "hear"])
def test_what_its_other_methods_return_is_checked_too(tmp_path, method):
    pedal = Pedal()
    setattr(pedal, method, lambda *_: ["next"])
    pedal.to_say = (Intent(intents.NEXT),)
    parts = board_with(pedal, tmp_path)
    parts.run(200)
    assert is_switched_off(parts)


def any_sound_intent(rng):
    kind, cell = rng.choice([kind for kind in KINDS if kind != intents.READING]), rng.randrange(64)
    values = {
        intents.MOVE: rng.choice(["11-15", "d3", "", "nonsense"]),
        intents.REFUSE: "not now",
        intents.WITHDRAW: rng.randrange(3),
        intents.PIECES: rng.choice([UNSEEN, UNSEEN._replace(wrong=(cell,), path=(cell,))]),
    }
    return Intent(kind, cell if kind in CELL_KINDS else values.get(kind))


@pytest.mark.parametrize("game", ["checkers", "popper", "catnap", "reversi", "chess"])
def test_the_table_takes_any_sound_intent_at_any_moment(tmp_path, game):
    pedal, rng = Pedal(), random.Random(game)
    parts = board_with(pedal, tmp_path, game)
    for _ in range(120):
        pedal.to_say = (any_sound_intent(rng),)
        parts.run(20)
        assert parts.loop.table.can == pedal.can
