"""Each order is checked against the contract as it arrives. Bad orders and our own bugs are told apart."""

import json
import random
from typing import get_args

import pytest
from test_hands import Table

from pawboard.api import contract, orders, rights
from pawboard.languages import ENGLISH

VERBS = {verb: kind for kind in get_args(contract.Order) for verb in get_args(kind.__annotations__["do"])}
ODD = [None, True, -1, 0, 1, 2, 6, 63, 64, 10**30, 1.5, "", "x", "any", "tap", "dice", "11-15", "\ud800", "checkers"]
ODD += [[], [9], [40, 70], [[]], {}, {"Game": "chess"}, {"Game": "go"}, {"Game": 1}, {"x": "y"}, {"99": "bowl1"}]


def test_the_table_has_every_order_of_the_contract():
    assert orders.ORDERS.keys() == VERBS.keys()


@pytest.mark.parametrize("game", ["checkers", "catnap", "chess"])
def test_odd_orders_are_all_answered(tmp_path, game):
    table, rng, understood = Table(tmp_path), random.Random(game), set()
    table.order(do="new", tags={"Game": game, "Players": "2"} if game == "catnap" else {"Game": game})
    for _ in range(2500):
        verb = rng.choice(list(VERBS))
        fields = {name: rng.choice(ODD) for name in VERBS[verb].__annotations__ if rng.random() < 0.95}
        stamp = table.board.mirror.stamp if rng.random() < 0.8 else rng.choice(ODD)
        message = json.dumps({"id": 1, "stamp": stamp} | fields | {"do": verb})
        reply = table.session.order(message, rng.choice([rights.PLAY] * 4 + ["seat1", rights.WATCH]), ENGLISH)
        while not reply.done():
            table.board.run(20)
        assert "cannot be used" not in (reply.result()["error"] or ""), message
        understood |= {verb} if reply.result()["error"] != "that message cannot be understood" else set()
    assert len(understood) > 20


def test_a_bug_in_a_handler_is_not_blamed_on_the_message(tmp_path):
    table = Table(tmp_path)
    table.session.take_over("hint", lambda order, sent: len(None))
    with pytest.raises(TypeError):
        table.order(do="hint")
