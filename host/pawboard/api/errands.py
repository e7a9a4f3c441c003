"""What a hand must do to real pieces, to get from one position to another."""

from collections.abc import Callable

from pawboard.api.contract import Errand
from pawboard.art import Art, Piece
from pawdevice.ui.wording import recoloured
from pawrules.words import capitalised, joined, msg

_Pair = tuple[Piece, Piece]  # one real piece, before and after

# The ways to tell that two pieces are the same real one, from the surest.
_SAME: tuple[Callable[[Piece], object], ...] = (
    lambda piece: piece,
    lambda piece: (piece.family, piece.cell),
    lambda piece: (piece.family, piece.sprite),
    lambda piece: piece.family,
)


def errands(before: list[Piece], art: Art) -> list[Errand]:
    """`art` is of the game afterwards. Each errand finds its square free, if the ones before it have been done."""
    gone, come = list(before), art.pieces()
    pairs: list[_Pair] = []
    for likeness in _SAME:
        for piece in list(come):
            if was := next((other for other in gone if likeness(other) == likeness(piece)), None):
                pairs.append((was, piece))
                gone.remove(was)
                come.remove(piece)
    moved = _in_order([(was, piece) for was, piece in pairs if was.cell != piece.cell])
    changed = [(was, piece) for was, piece in pairs if was.sprite != piece.sprite]
    return [
        *(_take_off(piece, art) for piece in gone),
        *(_move(was, piece, art) for was, piece in moved),
        *(_put_on(piece, art) for piece in come),
        *(_turn_over(changed, art) if art.match.manifest.two_sided else _alter(changed, art)),
    ]


def _in_order(moves: list[_Pair]) -> list[_Pair]:
    """A piece leaves a square before another comes to it. Pieces that change places keep their order."""
    ordered = []
    while moves:
        starts = [was.cell for was, _ in moves]
        move = next((move for move in moves if move[1].cell not in starts), moves[0])
        moves.remove(move)
        ordered.append(move)
    return ordered


def _take_off(piece: Piece, art: Art) -> Errand:
    words = msg("Take it off {place}", place=art.place(piece.cell))
    if not art.names_its_squares():
        words = msg("Take it off the board")
    return Errand(sprite=piece.sprite, start=piece.cell, end=None, words=words)


def _move(was: Piece, piece: Piece, art: Art) -> Errand:
    words = msg("From {start} to {end}", start=art.place(was.cell), end=art.place(piece.cell))
    if not art.names_its_squares():
        words = msg("Move it to where the picture shows it")
    return Errand(sprite=was.sprite, start=was.cell, end=piece.cell, words=words)


def _put_on(piece: Piece, art: Art) -> Errand:
    words = msg("Put it on {place}", place=art.place(piece.cell))
    if not art.names_its_squares():
        words = msg("Put it where the picture shows it")
    elif name := art.SET_UP.get(piece.sprite):
        words = msg(
            "{piece} goes on {place}", piece=recoloured(name, art.match.view.palette), place=art.place(piece.cell)
        )
    return Errand(sprite=piece.sprite, start=None, end=piece.cell, words=capitalised(words))


def _alter(changed: list[_Pair], art: Art) -> list[Errand]:
    worded = [(piece, art.alteration(was, piece)) for was, piece in changed]
    return [Errand(sprite=it.sprite, start=it.cell, end=it.cell, words=words) for it, words in worded if words]


def _turn_over(changed: list[_Pair], art: Art) -> list[Errand]:
    """The first errand has the words for them all."""
    words = msg("Turn over {places}", places=joined([art.place(piece.cell) for _, piece in changed], ", "))
    return [
        Errand(sprite=piece.sprite, start=piece.cell, end=piece.cell, words="" if at else words)
        for at, (_, piece) in enumerate(changed)
    ]
