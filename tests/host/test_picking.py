"""The board and the page each pick a path of squares with code of their own. Here both get the same presses."""

import random

import pytest

from pawboard import Match
from pawdevice.table.questions import Squares, WrongSquare
from tools import random_match

ON_THE_PAGE = """async (cases) => {
  const { pressSquare } = await import("./play/picking.js");
  return cases.map(({ moves, presses }) => {
    const picking = { moves, path: [] };
    return presses.map((cell) => {
      const result = pressSquare(picking, cell);
      return typeof result === "object" ? result.action : result && [...picking.path];
    });
  });
}"""
CHAINS = {"Game": "checkers", "MustJump": "off", "FEN": "B:W6,7,14,15,22,23:BK2,K3,9"}


def on_the_board(view, rng):
    """Random presses on the squares of the moves, and what each gave: a path, False for a refusal, or the action."""
    made, presses, results = [], [], []
    question = Squares(view, made.append, None, None)
    cells = sorted({cell for path, _ in view.moves() for cell in path})
    while not made and len(presses) < 30:
        presses.append(rng.choice(question.options if rng.random() < 0.6 else cells))
        try:
            effect = question.key(presses[-1])
        except WrongSquare:
            results.append(False)
            continue
        if effect:
            effect()
        results.append(made[0] if made else list(question.path))
    return presses, results


@pytest.fixture
def views():
    games = [random_match(tags, 1, 80) for tags in ({"Game": "popper"}, {"Game": "catnap", "Players": "2"})]
    matches = [game.upto(at) for game in games for at in range(len(game.actions))] + [Match(CHAINS)] * 60
    return [match.view for match in matches if match.game.actor and not match.view.answers()]


def test_the_board_and_the_page_pick_alike(play, views):
    rng = random.Random(1)
    played = [on_the_board(view, rng) for view in views]
    cases = [
        {"moves": [{"path": list(path), "action": action} for path, action in view.moves()], "presses": presses}
        for view, (presses, _) in zip(views, played, strict=True)
    ]
    with play() as page:
        assert page.evaluate(ON_THE_PAGE, cases) == [results for _, results in played]
    assert any(len(result) > 2 for _, results in played for result in results if isinstance(result, list))
