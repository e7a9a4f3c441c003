"""The chess player. It counts the pieces and where they stand, and looks as far ahead as its budget lasts."""

from pawrules.games.chess import arena, kernel
from pawrules.games.chess.board import BISHOP, BLACK, KIND, KINGS, KNIGHT, PAWN, QUEEN, ROOK, ROW, SIDE, SIZE, make
from pawrules.games.chess.kernel import ALPHA, BETA, CAPTURES, DEPTH, END, EVEN, FRAMES, NEXT, SCORE
from pawrules.games.chess.rules import POINTS, QUIET_PLIES, SQUARES
from pawrules.players.search import NO_FLOOR, Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Generator, Iterator

    from pawrules.games.chess.rules import Chess
    from pawrules.players.seeded import SeededChoices

BUDGET = (0, 1400, 11000)
_JUDGED = (7000, 40_000)  # by effort
_SLICE = 24
_ENDING = 26  # with no more points than this on the board, pawns apart, the kings come out
_CENTRE = (0, 1, 2, 3, 3, 2, 1, 0)  # by row or column
_PUSHED = (0, 0, 2, 6, 14, 28, 50, 0)  # by the rows that a pawn has come
_PAWN_COLUMNS = (-1, -2, 3, 9, 9, -3, -4, -2)  # for each of its first two steps
_SHELTER = (30, 45, 35, 0, 5, 5, 50, 35)  # for a king, by column


def _row_worth(kind: int, come: int, is_ending: bool) -> list[int]:
    """What a piece is worth on each square of the row that is so far from its own side."""
    centres = [_CENTRE[come] + across for across in _CENTRE]
    if kind == PAWN and is_ending:
        return [105 + 3 * _PUSHED[come]] * 8
    if kind == PAWN:
        return [100 + _PUSHED[come] + bonus * min(come - 1, 2) for bonus in _PAWN_COLUMNS]
    if kind == KNIGHT:
        return [288 + 9 * centre for centre in centres]
    if kind == BISHOP:
        return [(318 if come else 302) + 4 * centre for centre in centres]
    if kind == ROOK:
        return [(515 if come == 6 else 495) + 3 * across for across in _CENTRE]
    if kind == QUEEN:
        return [930 + (3 if is_ending else 1) * centre for centre in centres]
    if is_ending:
        return [100 + 12 * centre for centre in centres]
    return [100 + bonus - 24 * min(come, 4) for bonus in _SHELTER]


def _box_in(words: "array[int]", king: int, side: int) -> "Iterator[None]":
    """A side that hunts a king wants its rook or queen where that leaves the king least room."""
    for row in range(8):
        yield None
        for column in range(8):
            rows, columns = _room(king >> 4, row), _room(king & 7, column)
            squeeze = 2 * (64 - rows * columns) + 6 * (8 - min(rows, columns))
            words[ROOK * SIZE + row * ROW + column + side] = 500 + squeeze
            words[QUEEN * SIZE + row * ROW + column + side] = 930 + squeeze


def _room(king: int, line: int) -> int:
    """How many rows, or columns, lie on the king's side of one."""
    if king == line:
        return 8
    return line if king < line else 7 - line


class ChessSearch(Search):
    """`prepare` comes first."""

    between_pauses = 2 * _SLICE

    def __init__(self, game: "Chess", sees_replies: bool = True) -> None:
        self._game = game
        self._sees_replies = sees_replies
        self._words = arena.memory()
        self._score = 0

    def prepare(self) -> "Iterator[None]":
        words, position = self._words, self._game.position
        pieces = [position[square] & KIND for square in SQUARES]
        is_ending = sum([POINTS[kind] for kind in pieces if kind != PAWN]) <= _ENDING
        white, black = self._game.scores()
        words[kernel.HUNTER] = 0
        if min(white, black) <= 3 and abs(white - black) >= 4:
            words[kernel.HUNTER] = 1 if white > black else 1 + BLACK
        for kind in range(PAWN, KIND):
            yield None
            for come in range(8):
                for column, worth in enumerate(_row_worth(kind, come, is_ending)):
                    words[kind * SIZE + (7 - come) * ROW + column] = worth
                    words[kind * SIZE + come * ROW + BLACK + column] = worth
        if words[kernel.HUNTER]:
            yield from _box_in(words, position[KINGS + (1 if white > black else 0)], words[kernel.HUNTER] - 1)
        for at in range(FRAMES, kernel.MOVES):  # an earlier search must not sway this one
            words[at] = 0
        for square in SQUARES:
            piece = position[square]
            worth = words[(piece & KIND) * SIZE + square + (piece & BLACK)] if piece else 0
            self._score += worth if piece & BLACK == position[SIDE] else -worth

    def look(self, action: str, depth: int, floor: int) -> "Iterator[None]":
        game, words = self._game, self._words
        move, position = game.move_of(action), game.position[:]
        gained = kernel.gain(position, words, move)
        words[kernel.FRAME] = FRAMES
        words[FRAMES + DEPTH] = CAPTURES + depth - 1 if self._sees_replies else 0
        words[FRAMES + ALPHA], words[FRAMES + BETA] = EVEN + NO_FLOOR, EVEN - floor
        words[FRAMES + SCORE] = EVEN - self._score - gained
        words[FRAMES + NEXT], words[FRAMES + END] = kernel.MOVES, 0
        make(position, move)
        is_done = False
        while not is_done:
            is_done = bool(kernel.search(position, words, _SLICE))
            self.spent += words[kernel.SPENT] + 6
            self.found = EVEN - words[kernel.FOUND]
            yield None
        if action[4:] not in ("", "q"):  # where all promotions come to the same, a queen is the natural one
            self.found -= 1
        if game.times_seen(move) or (game.draws and game.quiet >= QUIET_PLIES - 1 and self._draws(action)):
            self.found = 0

    def _draws(self, action: str) -> bool:
        after = self._game.copy()
        after.apply(action)
        return after.winners == []


def choose(game: "Chess", level: int, choices: "SeededChoices") -> "Generator[None, None, list[str]]":
    """`easy` is a beginner: it takes what it can, and half of the time it does not see what can be taken back."""
    search = ChessSearch(game, sees_replies=bool(level or choices.below(2)))
    yield from search.prepare()
    actions = game.legal()
    if not level and choices.below(3) == 0:  # and it overlooks most of its moves
        actions = [action for action in actions if choices.below(4) == 0] or actions
    return [(yield from search.best(actions, BUDGET[level], choices))]


def judge(game: "Chess", effort: int, choices: "SeededChoices") -> "Generator[None, None, list[int]]":
    search = ChessSearch(game)
    yield from search.prepare()
    return (yield from search.worths(game.legal(), _JUDGED[effort], much=180))
