"""Chess on the page and on paper."""

from typing import ClassVar

from pawboard.art import Art, SeatLine, effects
from pawboard.art.svg import DARK, SQUARE, coordinates, corner_of, rect
from pawboard.games.chess.figures import figure
from pawdevice.views import Step
from pawrules import grid
from pawrules.games.chess import MANIFEST, POSITION, fen
from pawrules.games.chess.board import BLACK, KIND, KING, PAWN, SIZE
from pawrules.games.chess.refusals import how_it_moves
from pawrules.games.chess.rules import Chess
from pawrules.games.chess.squares import LETTERS, cell_of, name_of, piece_name, square_of
from pawrules.words import joined, msg, plural, sentence

_PIECES = [side + kind for side in (0, BLACK) for kind in range(KING, 0, -1)]
_CASTLING = msg(
    "To castle, move your king two squares towards a rook, which hops over it. Neither may have moved, and the king "
    "may not be in check or pass through it."
)
_PROMOTION = msg("A pawn that reaches the far row becomes a queen, a rook, a bishop or a knight.")
_IN_PASSING = msg("A pawn that has just gone two squares may be taken by a pawn beside it, as if it had gone one.")
_NOT_APPLIED = msg(
    "Some of FIDE's laws are not applied. There is no clock and no touch-move, and an illegal move is only refused. "
    "A position in which nobody can ever mate is a draw by itself only if too few pieces are left."
)
_CHECK = msg("A king that could be taken is in check, and glows. Move it, shield it, or take the attacker.")


def _sprite(piece: int) -> str:
    return f"{LETTERS[piece & KIND]}{1 + (piece >> 3)}"


def _whose(piece: int) -> str:
    return msg("{piece} ({side})", piece=piece_name(piece), side=MANIFEST.seats[piece >> 3])


def _is_dark(cell: int) -> bool:
    return (grid.row(cell) + grid.column(cell)) % 2 == 1


class ChessArt(Art):
    SET_UP: ClassVar[dict[str, str]] = {_sprite(piece): _whose(piece) for piece in _PIECES}
    LESSONS: ClassVar[dict[str, str]] = {
        "a move": msg("Pick a piece, and then its new square. You win by trapping the other king."),
        **{LETTERS[kind]: sentence(how_it_moves(kind)) for kind in range(PAWN, KING + 1)},
        "captured": msg("A piece takes another by moving onto its square."),
        "in passing": _IN_PASSING,
        "castled": _CASTLING,
        "promoted": _PROMOTION,
        "check": _CHECK,
    }

    @property
    def game(self) -> Chess:
        assert isinstance(self.match.game, Chess)
        return self.match.game

    def ground(self, paper: bool) -> str:
        light, dark = ("#fffaf0", "#e8c9a0") if paper else ("#ecd9b4", "#a9744a")
        return "".join(
            rect(*corner_of(cell), SQUARE, SQUARE, dark if _is_dark(cell) else light) for cell in range(grid.CELLS)
        )

    def lines(self, paper: bool) -> str:
        return coordinates("87654321", lambda cell: "#fffaf0" if _is_dark(cell) and not paper else "#6b4526")

    def sprites(self, paints: tuple[str, ...]) -> dict[str, str]:
        details = (DARK, "#d9d2e0")
        return {
            _sprite(piece): figure(LETTERS[piece & KIND], paints[piece >> 3], details[piece >> 3]) for piece in _PIECES
        }

    def picture_of(self, action: str) -> str:
        """A promotion has its new piece."""
        then = self.match.upto(len(self.match.actions))
        then.apply(action)
        path = next(cells for cells, move in self.match.view.moves() if move == action)
        return self.sprites(self.paints())[type(self)(then).sprite_of(path[-1], 0)]

    def sprite_of(self, cell: int, seat: int) -> str:
        return _sprite(self.game.position[square_of(cell)])

    def emblem(self) -> str:
        return "N1"

    def cut_outs(self) -> list[str]:
        """With a spare queen for each side."""
        return [f"{letter}{seat}" for seat in (1, 2) for letter in "KQQRRBBNN" + "P" * 8]

    def position(self, pieces: dict[int, str], seat: int) -> dict[str, str]:
        """A king and a rook that stand at home may castle."""
        position = bytearray(SIZE)
        for cell, sprite in pieces.items():
            position[square_of(cell)] = next(piece for piece in _PIECES if _sprite(piece) == sprite)
        return {POSITION.tag: fen.write(*fen.read(f"{fen.placement_of(position)} {'wb'[seat - 1]} KQkq"))}

    def place(self, cell: int) -> str:
        return name_of(square_of(cell))

    def labels(self) -> list[str]:
        pieces = [self.game.position[square_of(cell)] for cell in range(grid.CELLS)]
        return [joined([self.place(cell), _whose(piece) if piece else ""], ", ") for cell, piece in enumerate(pieces)]

    def marks(self) -> list[str]:
        return [LETTERS[self.game.position[square_of(cell)]].strip() or "." for cell in range(grid.CELLS)]

    def seat(self, seat: int) -> SeatLine:
        scores = self.game.scores()
        lead = scores[seat - 1] - scores[2 - seat]
        facts = [plural("{count} point", "{count} points", count=scores[seat - 1])]
        return SeatLine(f"K{seat}", facts + [msg("{lead} ahead", lead=lead)] * (lead > 0))

    def effects(self, step: Step) -> list[effects.Effect]:
        moved, found = step.events[0], []
        taken = [cell_of(event.square) for event in step.events if event.kind == "captured"]
        found.append(effects.walk(_sprite(moved.piece), [cell_of(moved.start), cell_of(moved.end)], taken))
        for event in step.events:
            if event.kind == "castled":
                found.append(effects.walk(f"R{moved.seat}", [cell_of(event.start), cell_of(event.end)]))
            elif event.kind == "check":
                found.append(effects.alarm(cell_of(self.game.king())))
        return found

    def topics(self) -> list[str]:
        return ["a move"]

    def event_topics(self, step: Step) -> list[str]:
        moved = step.events[0]
        in_passing = any(event.kind == "captured" and event.square != moved.end for event in step.events)
        kinds = [event.kind for event in step.events]
        if "ended" in kinds:
            return []
        if in_passing:
            return ["in passing", *(kind for kind in kinds if kind != "captured")]
        return kinds if "castled" in kinds else [LETTERS[moved.piece & KIND], *kinds]

    def help(self) -> list[str]:
        return [
            msg("White begins. Take turns to move one piece. A piece takes another by moving onto its square."),
            joined([sentence(how_it_moves(kind)) for kind in range(PAWN, KING + 1)]),
            joined([_CHECK, msg("If you cannot, it is checkmate, and you have lost.")]),
            _CASTLING,
            joined([_PROMOTION, _IN_PASSING]),
            msg(
                "It is a draw if you have no move and are not in check, or if too few pieces are left for a checkmate."
            ),
        ]

    def rules(self) -> list[tuple[str, list[str]]]:
        rulings = [msg("On a Pawboard's lights, White is bluish and Black is orange. To castle, move the king first.")]
        if self.game.draws:
            rulings.append(msg("The third repetition and fifty quiet moves are a draw at once, with no claim."))
        else:
            rulings.append(msg("No repetition and no number of quiet moves ends this game."))
        rulings.append(_NOT_APPLIED)
        return [(msg("The game"), self.help()), (msg("Pawboard's rulings"), rulings)]
