"""What must hold at every point of a game."""

import json
import re
from xml.etree import ElementTree

from pawboard.art import art_of
from pawboard.patience import decide
from pawboard.records.match import Match
from pawboard.records.notation import notation_of
from pawdevice.store.journal import PAGE
from pawdevice.ui.inks import INK
from pawdevice.views import View
from pawrules import CHANCE, Game, RuleError, grid, new_game
from pawrules.board import MOST_SQUARES, SHEET, Board

LONGEST_SNAPSHOT = 4000
ROOM_FOR_A_PAGE = 420  # of a line of the link, for a page of the journal's entries
_ACTION = re.compile(r"[A-Za-z0-9][A-Za-z0-9_+-]*")


class Nonconformity(AssertionError):
    """A game does not keep to the interface. The text says how."""


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Nonconformity(otherwise)


def _state(game: Game) -> tuple[object, ...]:
    return game.snapshot(), game.actor, game.turn, game.winners, list(game.legal()), game.scores()


def check_snapshot(game: Game) -> None:
    is_a_word = re.fullmatch(f"[!-~]{{1,{LONGEST_SNAPSHOT}}}", game.snapshot())
    expect(is_a_word, f"a snapshot must be one word of at most {LONGEST_SNAPSHOT} printable ASCII signs")


def check_state(match: Match) -> None:
    game, manifest = match.game, match.manifest
    seats, legal = range(1, game.seats + 1), list(game.legal())
    expect(0 < game.seats <= len(manifest.seats), "the rules have more seats than the manifest names")
    expect(game.turn in seats, f"turn is {game.turn!r}, which is no seat")
    expect(game.actor in (None, CHANCE, *seats), f"actor is {game.actor!r}, which is no seat, nor CHANCE, nor None")
    expect((game.actor is None) == (game.winners is not None), "actor must be None exactly when winners is set")
    expect(all(seat in seats for seat in game.winners or ()), "winners must be a list of seats")
    expect(bool(legal) == (game.actor is not None), "there must be a legal action until the end, and none after it")
    expect(len(set(legal)) == len(legal), "legal() lists an action twice")
    notation = notation_of(manifest.id)
    for action in legal:
        expect(_ACTION.fullmatch(action), f"the action {action!r} must be one word of letters, digits, _, + and -")
        expect(notation.is_action(action), f"the action {action!r} is not among the manifest's actions")
    if game.actor == CHANCE:
        odds = game.odds()
        expect(isinstance(odds, list | tuple), "odds() must give a list, in the order of legal()")
        expect(len(odds) == len(legal), "odds() must give a weight for each legal action")
        expect(all(isinstance(weight, int) and weight > 0 for weight in odds), "odds must be whole numbers above 0")
    scores = game.scores()
    expect(isinstance(scores, list), "scores() must give a list, with seat 1 first")
    expect(len(scores) == game.seats, "scores() must give a number for each seat")
    expect(all(isinstance(score, int) for score in scores), "scores must be whole numbers")

    expect(game.copy() is not game, "a copy must share nothing that changes with its game")
    check_snapshot(game)
    restored = new_game(match.tags)
    first = restored.snapshot()
    restored.restore(game.snapshot())
    expect(_state(restored) == _state(game), "restore(snapshot()) must give the same state, actor, turn and winners")
    restored.restore(first)
    expect(_state(restored) == _state(new_game(match.tags)), "restore() must also go back to an earlier state")


def take_checked(match: Match, action: str) -> None:
    """Take an action, checking on the way that copies and refusals behave."""
    game = match.game
    before, twin = _state(game), game.copy()
    expect(_state(twin) == before, "copy() must give the same state")
    illegal = [word for word in match.manifest.actions if word not in game.legal()][:3]
    for word in ["no-such-action", *illegal]:
        try:
            twin.apply(word)
        except RuleError:
            expect(_state(twin) == before, f"refusing {word} changed the game")
        else:
            raise Nonconformity(f"{word} is not legal, but was taken")
    restored = new_game(match.tags)
    restored.restore(game.snapshot())
    restored.apply(action)
    events = twin.apply(action)
    expect(_state(game) == before, "a copy must share nothing that changes with its game")
    expect(isinstance(events, list), "take() must return a list of events, which may be empty")
    expect(all(isinstance(made, tuple) and isinstance(made[0], str) for made in events), "events come from event()")
    match.apply(action)
    expect(_state(twin) == _state(game), f"{action} must do the same each time: dice are actions of CHANCE")
    expect(_state(restored) == _state(game), f"{action} goes otherwise after restore(): the snapshot lacks something")
    page = sum(len(word) + 3 for word in match.actions[-PAGE:])
    expect(page <= ROOM_FOR_A_PAGE, "the actions are too long for the link: keep them within 20 letters")


def check_view(match: Match) -> None:
    view, game = match.view, match.game
    before = _state(game)
    cells, lights = len(art_of(match).board), len(view.dark())
    expect(all(0 <= cell < cells for cell in view.squares()), "squares() must be cells of the grid, or of its board")
    if view.board:
        _check_board(view.board)
    for cell, code in view.pieces():
        expect(cell in view.squares(), f"a piece stands on cell {cell}, which is not among squares()")
        expect(code & INK, "a piece's code must have an ink: its seat, or one of pawdevice.ui.inks")
    expect(len(view.paint(0)) == lights, f"paint() must give {lights} codes")
    expect(view.board or len(view.expected()) == grid.CELLS, f"expected() must give {grid.CELLS} values")
    if game.actor is None:
        expect(view.ending(game.winners or []), "ending() must say how the game ended")
    else:
        expect(view.prompt(), "prompt() must say what is asked")
    if game.actor:
        _check_offer(match)
    elif game.actor == CHANCE and game.legal()[0] in view.real_dice:
        expect([answer.action for answer in view.answers()] == list(game.legal()), "answers() must offer each face")
    if match.actions:
        after, step = match.step(len(match.actions) - 1)
        expect(all(isinstance(call, str) for call in after.tell(step)), "tell() must give a list of sentences")
        expect(all(len(beat.cells) == lights for beat in after.show(step) if beat.ms), "a beat needs all its cells")
        expect(all(0 <= cell < cells for cell, _ in after.marks(step, True)), "marks() must be on the board")
    for seat in range(1, game.seats + 1):
        expect(view.score_words(seat) and view.score_pictures(seat), "each seat's score needs words and pictures")
    expect(_state(game) == before, "the view changed the game")


def _check_board(board: Board) -> None:
    expect(len(board) <= MOST_SQUARES, f"a board has at most {MOST_SQUARES} squares")
    expect(max(board.width, board.height) <= SHEET, f"a board's sheet is at most {SHEET} units each way")
    places = [board.place(square) for square in range(len(board))]
    expect(all(x <= board.width and y <= board.height for x, y in places), "each place must be on the sheet")
    named = [*board.beside, *(square for track in board.tracks for square in track)]
    expect(all(0 <= square < len(board) for square in named), "tracks and beside must name the board's squares")


def _check_offer(match: Match) -> None:
    view, legal = match.view, sorted(match.game.legal())
    if answers := view.answers():
        expect(sorted(answer.action for answer in answers) == legal, "answers() must offer each legal action once")
        return
    moves = view.moves()
    expect(sorted(action for _, action in moves) == legal, "moves() must offer each legal action once, or else none")
    paths = [path for path, _ in moves]
    expect(all(isinstance(path, tuple) and path for path in paths), "a move's path must be a tuple of cells")
    expect(all(cell in view.squares() for path in paths for cell in path), "a move's path must stay on squares()")
    for shared in {path for path in paths if paths.count(path) > 1}:
        alike = [action for path, action in moves if path == shared]
        answers = view.follow_up(alike)[1]
        expect(sorted(answer.action for answer in answers) == sorted(alike), "follow_up() must offer each action once")
        expect(len({answer.label for answer in answers}) == len(alike), "actions with one path need different words")
    if type(view).side_effects is not View.side_effects:
        for path, action in moves:
            said, found = view.side_effects(path, action), View.side_effects(view, path, action)
            sensed = [[cell for cell in cells if cell not in view.baskets()] for cells in found]
            expect(
                list(map(sorted, said)) == list(map(sorted, sensed)), f"side_effects() of {action} should be {found}"
            )
    expect(all(view.describe(action) for action in legal), "label() must put each move into words")
    view.carries(moves)


def check_art(match: Match) -> None:
    art = art_of(match)
    sprites = art.every_sprite("standard")
    for drawing in (art.ground(True), art.ground(False), art.lines(True), art.lines(False), *sprites.values()):
        ElementTree.fromstring(f"<g>{drawing}</g>")
    used = [piece.sprite for piece in art.pieces()] + [die.sprite for die in art.dice()] + art.cut_outs()
    used += [art.emblem(), *(art.seat(seat).sprite for seat in range(1, match.game.seats + 1))]
    expect(set(used) <= sprites.keys(), f"sprites() lacks {', '.join(sorted(set(used) - sprites.keys()))}")
    if match.actions:
        json.dumps([art.effects(match.step(len(match.actions) - 1)[1]), art.rules(), art.topics()])
    expect(len(art.labels()) == len(art.marks()) == len(art.board), "labels() and marks() need an entry for each cell")


def check_players(match: Match) -> None:
    game = match.game.copy()
    seat = game.actor
    actions = decide(game, "normal", 1)
    expect(_state(game) == _state(match.game), "the computer player changed the game")
    expect(actions == decide(game, "normal", 1), "the computer player must decide the same each time")
    for action in actions:
        game.apply(action)
    expect(not seat or game.actor != seat, "the computer player must finish its turn")
