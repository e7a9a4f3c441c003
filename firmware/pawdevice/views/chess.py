"""Chess on the lights. White is at the bottom, and the kings shimmer."""

from pawdevice.ui import inks
from pawdevice.views import Answer, Beat, Step, View
from pawrules import grid
from pawrules.games.chess.board import BLACK, KIND, KING, PASSANT, PAWN, QUEEN, ROOK, attacked
from pawrules.games.chess.refusals import why_not
from pawrules.games.chess.rules import FIFTY_MOVES, MATE, POINTS, SQUARES, STALEMATE, TOO_LITTLE, Chess
from pawrules.games.chess.squares import cell_of, ends_of, name_of, square_of
from pawrules.words import msg, plural

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from pawdevice.views.view import Marks, Moves, Path
    from pawrules.events import Event

_CODES = bytes([0] + [1] * 5 + [1 | inks.KING, 0, 0] + [2] * 5 + [2 | inks.KING])  # by piece
_PROMOTIONS = "qrbn"  # in the order of the manifest's actions, which the frame has along its top


def piece_name(piece: int) -> str:
    """It begins a sentence, or stands alone."""
    return (msg("Pawn"), msg("Knight"), msg("Bishop"), msg("Rook"), msg("Queen"), msg("King"))[(piece & KIND) - 1]


class ChessView(View):
    game: Chess

    def squares(self) -> "Sequence[int]":
        return range(grid.CELLS)

    def pieces(self) -> "Marks":
        position = self.game.position
        return [(cell, _CODES[position[square]]) for cell, square in enumerate(SQUARES) if position[square]]

    def moves(self) -> "Moves":
        paths = [(cell_of(move & 127), cell_of(move >> 7 & 127)) for move in self.game.moves]
        return list(zip(paths, self.game.legal()))

    def answers(self) -> "list[Answer]":
        return []

    def alarms(self) -> "Sequence[int]":
        return (cell_of(self.game.king()),) if self.game.is_in_check() else ()

    def follow_up(self, actions: "Sequence[str]") -> "tuple[str, list[Answer]]":
        seat, answers = self.game.turn, []
        for at, letter in enumerate(_PROMOTIONS):
            answers.append(Answer(actions[0][:4] + letter, piece_name(QUEEN - at), (), seat, cell=at))
        return msg("{name}, what does your pawn become?", name=self.names[seat]), answers

    def side_effects(self, path: "Path", action: str) -> "tuple[Path, Path]":
        start, end = path
        kind = self.game.position[square_of(start)] & KIND
        if kind == KING and abs(end - start) == 2:
            return (start + 3 if end > start else start - 4,), ((start + end) // 2,)
        if kind == PAWN and square_of(end) == self.game.position[PASSANT]:
            return (end ^ grid.SIDE,), ()
        return (), ()

    def misplay(self, lifted: "Sequence[int]", put: "Sequence[int]") -> str:
        """A rook that has come to rest beside its king has made a move of its own, so the king cannot follow."""
        position = self.game.position
        for cell in lifted:
            home = square_of(cell)
            if position[home] & KIND != KING or home != (0x04 if position[home] & BLACK else 0x74):
                continue
            for way in (1, -1):
                has_rook = position[home + way] == position[home] - KING + ROOK
                if has_rook and cell + 2 * way in put:
                    return msg("to castle, move the king first. The rook's move has counted, so take it back")
        return ""

    def show(self, step: Step) -> "Iterable[Beat]":
        kinds = [event.kind for event in step.events]
        for kind, tune in (("check", "bad"), ("promoted", "crown"), ("captured", "good")):
            if kind in kinds:
                return [Beat(tune=tune)]
        return [Beat(tune="move")]

    def marks(self, step: Step, for_a_hand: bool) -> "Marks":
        """A person has moved their own piece, so the lights ask only for what goes with that."""
        marks = []
        for event in step.events:
            if event.kind in ("moved", "castled"):
                is_asked = for_a_hand or event.kind == "castled"
                marks.append((cell_of(event.start), inks.MOVE_FROM if is_asked else inks.LAST_MOVE))
                marks.append((cell_of(event.end), step.actor | inks.PUT if is_asked else inks.LAST_MOVE))
            elif event.kind == "captured" and event.square != step.events[0].end:
                marks.append((cell_of(event.square), inks.TAKE_OFF))
            elif event.kind == "promoted":
                marks.append((cell_of(event.square), inks.CROWN))
        return marks

    def prompt(self) -> str:
        name = self.names[self.game.turn]
        if self.game.is_in_check():
            return msg("{name}, your king is in check!", name=name)
        return msg("{name}, it is your move.", name=name)

    def label(self, path: "Path") -> str:
        piece, start = piece_name(self.game.position[square_of(path[0])]), name_of(square_of(path[0]))
        if len(path) == 1:
            return msg("{piece} on {square}", piece=piece, square=start)
        return msg("{piece} from {start} to {end}", piece=piece, start=start, end=name_of(square_of(path[1])))

    def why_not(self, path: "Path", cell: int) -> str:
        piece = self.game.position[square_of(cell)]
        is_own = piece and (piece >> 3) + 1 == self.game.turn
        is_castling = path and square_of(path[0]) == self.game.king() and abs(cell - path[0]) == 2
        if path and (is_castling or not is_own):
            return self.with_names(why_not(self.game, square_of(path[0]), square_of(cell)))
        return self.with_names(why_not(self.game, square_of(cell), None))

    def because(self, action: str) -> str:
        game, after = self.game, self.game.copy()
        events: dict[str, Event] = {event.kind: event for event in after.apply(action)}
        start, end = ends_of(game.move_of(action))
        other, kind = BLACK if game.turn == 1 else 0, game.position[start] & KIND
        if after.winners:
            return msg("It is checkmate.")
        if after.winners == []:
            return msg("It ends the game in a draw.")
        if game.is_in_check():
            return msg("It is the best way out of check.")
        if "promoted" in events:
            return msg("It promotes the pawn.")
        if "captured" in events:
            gain = POINTS[events["captured"].piece & KIND]
            gain -= POINTS[kind] if any(ends_of(reply)[1] == end for reply in after.moves) else 0
            if gain >= 0:
                return msg("It takes more than it gives.") if gain else msg("It trades pieces of equal worth.")
            return msg("It gives up a piece, for more further on.")
        if "castled" in events:
            return msg("It tucks your king away, and brings a rook out.")
        if attacked(game.position, start, other) and not attacked(after.position, end, other):
            return msg("It moves a piece out of danger.")
        if "check" in events:
            return msg("It gives check.")
        if PAWN < kind < QUEEN and start >> 4 == (7 if game.turn == 1 else 0) and end >> 4 not in (0, 7):
            return msg("It brings a piece into play.")
        return msg("It leaves your pieces best placed for the next moves.")

    def risk(self, action: str) -> str:
        """The dearest piece that could be taken for nothing, or by a cheaper one."""
        after = self.game.copy()
        after.apply(action)
        if after.winners == []:
            return msg("It ends the game in a draw.")
        position, most, lost = after.position, 1, 0
        for start, end in map(ends_of, after.moves):
            is_guarded = position[end] and attacked(position, end, position[end] & BLACK)
            loss = POINTS[position[end] & KIND] - (POINTS[position[start] & KIND] if is_guarded else 0)
            if loss > most:
                most, lost = loss, end
        if most == 1:
            return ""
        return msg("{piece} on {square} could be taken.", piece=piece_name(position[lost]), square=name_of(lost))

    def tell(self, step: Step) -> list[str]:
        calls = []
        for event in step.events:
            if event.kind == "moved":
                way = {"start": name_of(event.start), "end": name_of(event.end), "piece": piece_name(event.piece)}
                calls.append(msg("{name}: {piece} from {start} to {end}.", name=self.names[event.seat], **way))
            elif event.kind == "captured":
                taken = piece_name(event.piece)
                calls.append(msg("{piece} on {square} is taken.", piece=taken, square=name_of(event.square)))
            elif event.kind == "castled":
                way = {"start": name_of(event.start), "end": name_of(event.end)}
                calls.append(msg("That is castling: the rook goes from {start} to {end}.", **way))
            elif event.kind == "promoted":
                calls.append(msg("The pawn is promoted: {piece}!", piece=piece_name(event.piece)))
            elif event.kind == "ended":
                calls.append(_why_it_ended(event.why))
            elif self.game.winners is None:
                calls.append(msg("Check!"))
        return calls

    def score_words(self, seat: int) -> str:
        points = self.game.scores()[seat - 1]
        return plural("{name}: {count} point", "{name}: {count} points", name=self.names[seat], count=points)


def _why_it_ended(why: int) -> str:
    if why == MATE:
        return msg("Checkmate!")
    if why == STALEMATE:
        return msg("Stalemate: there is no move, and no check.")
    if why == TOO_LITTLE:
        return msg("Too few pieces are left for a checkmate.")
    if why == FIFTY_MOVES:
        return msg("For fifty moves nothing was taken, and no pawn has moved.")
    return msg("This position has come up three times.")
