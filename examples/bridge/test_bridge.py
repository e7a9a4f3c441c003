from pawboard.conformance import check_game
from pawrules import new_game


def test_it_fits_pawboard():
    check_game("bridge", strict=True)


def test_a_piece_that_is_met_on_the_bridge_goes_back_to_its_basket():
    game = new_game({"Game": "bridge"})
    for action in ("d2+3", "from0", "d2+3", "from0"):
        game.apply(action)
    assert game.steps == [[0, 0], [0, 5]]
