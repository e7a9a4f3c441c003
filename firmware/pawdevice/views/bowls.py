"""Both kinds of checkers on the lights. The light squares are never played on, so they say whose turn it is."""

import sys

from pawdevice.ui import inks, pictures
from pawdevice.ui.inks import CROWN, LAST_MOVE, LIGHTS, MOVE_FROM, PUT, TAKE_OFF, TURN
from pawdevice.ui.wording import recoloured
from pawdevice.views import Answer, Beat, Carry, Step, View
from pawrules.games.bowls.rules import QUIET_TURNS, Bowls
from pawrules.games.bowls.squares import COLOUR, GREEN, KING, YELLOW, cell_of, path_of, square_of
from pawrules.words import id_of, in_colours, joined, listed, msg, msg_as, plural

if sys.implementation.name != "micropython":
    from pawrules.viper import micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from pawdevice.views.view import Marks, Moves, Path
    from pawrules.events import Event

_CELL = bytes([0] + [cell_of(square) for square in range(1, 33)])  # by square
_CODE = bytes((0, GREEN | inks.PIECE, YELLOW | inks.PIECE, 0, 0, GREEN | inks.KING, YELLOW | inks.KING))  # by bowl
_LAMPS = {GREEN: (2, 4, 6), YELLOW: (57, 59, 61)}  # light squares in each player's own row


@micropython.viper
def _paint_bowls(squares: object, lights: object) -> object:
    board = ptr8(squares)
    cells = ptr8(lights)
    cell_at = ptr8(_CELL)
    code_of = ptr8(_CODE)
    for square in range(1, 33):
        cells[cell_at[square]] = code_of[board[square]]
    return lights


def _way(squares: "Sequence[int]") -> str:
    return joined([str(square) for square in squares], msg_as("between the squares of a move", " to "))


def _crowning(colour: int, square: int) -> str:
    if colour == GREEN:
        green = msg("Crown the green bowl on {square}!", square=square)
        return in_colours(green, msg("Crown the blue bowl on {square}!", square=square))
    yellow = msg("Crown the yellow bowl on {square}!", square=square)
    return in_colours(yellow, msg("Crown the orange bowl on {square}!", square=square))


def _piece_of(move: "Event") -> str:
    """What a player moves. Its colour is named only if it is the other player's."""
    if move.bowl & KING:
        return msg("a king")
    if move.bowl == move.seat:
        return msg("a bowl")
    if move.bowl == GREEN:
        return in_colours(msg("a green bowl"), msg("a blue bowl"))
    return in_colours(msg("a yellow bowl"), msg("an orange bowl"))


def _carry(path: "Path", action: str, emptied: "Path", later: "Path | None") -> Carry:
    return Carry(path, action, start=path[0], emptied=emptied, later=later, filled=(), replaces=False)


class BowlsView(View):
    """A subclass gives the prompt."""

    game: Bowls
    has_kings = True
    extends = ("ending",)

    def squares(self) -> "Sequence[int]":
        return list(_CELL[1:])

    def pieces(self) -> "Marks":
        return [(cell, _CODE[bowl]) for cell, bowl in zip(_CELL, self.game.board) if bowl]

    def moves(self) -> "Moves":
        """The player's own jumps come first, the longest first, and jumps that would cost them a bowl last."""
        board, turn, ranked = self.game.board, self.game.turn, []
        for move in self.game.legal() if self.game.actor else ():
            path = path_of(move)
            jumps = move.count("x")
            rank = -jumps if board[path[0]] & turn else jumps
            ranked.append((rank, tuple([_CELL[square] for square in path]), move))
        return [(cells, move) for _, cells, move in sorted(ranked)]

    def answers(self) -> "list[Answer]":
        return []

    def paint(self, beat: int) -> bytearray:
        cells, game = bytearray(LIGHTS), self.game
        _paint_bowls(game.board, cells)
        lit = [game.turn] if game.winners is None else game.winners
        for seat in () if self.has_display else lit or (GREEN, YELLOW):
            for cell in _LAMPS[seat]:
                cells[cell] = seat | TURN
        return cells

    def show(self, step: Step) -> "Iterable[Beat]":
        kinds = [event.kind for event in step.events]
        for kind, tune in (("crown", "crown"), ("capture", "good"), ("move", "move")):
            if kind in kinds:
                return [Beat(tune=tune)]
        return []

    def marks(self, step: Step, for_a_hand: bool) -> "Marks":
        marks = []
        for event in step.events:
            if event.kind == "move":
                marks += [(_CELL[square], MOVE_FROM if for_a_hand else LAST_MOVE) for square in event.path[:-1]]
                marks.append((_CELL[event.path[-1]], event.bowl & COLOUR | PUT if for_a_hand else LAST_MOVE))
            elif event.kind == "capture":
                marks.append((_CELL[event.square], TAKE_OFF))
            elif event.kind == "crown":
                marks.append((_CELL[event.square], CROWN))
        return marks

    def carries(self, moves: "Moves") -> "list[Carry]":
        """Each step, and each chain of jumps as far as each of its landings."""
        steps = [_carry(path, move, emptied=(), later=None) for path, move in moves if "x" not in move]
        chains: dict[Path, Carry] = {}
        for path, move in moves:
            if "x" not in move:
                continue
            over = tuple([(path[at] + path[at + 1]) // 2 for at in range(len(path) - 1)])
            for end in range(2, len(path) + 1):
                known = chains.get(path[:end])
                action, later = (known.action, known.later) if known else ("", None)
                if end == len(path):
                    action = move
                else:
                    later = (later or ()) + over[end - 1 :]
                chains[path[:end]] = _carry(path[:end], action, emptied=over[: end - 1], later=later)
        return steps + [chains[path] for path in sorted(chains)]

    def label(self, path: "Path") -> str:
        squares = [square_of(cell) for cell in path]
        return _way(squares) if len(path) > 1 else msg("The bowl on {square}", square=squares[0])

    # Reasons are seldom asked for, so a Pico loads their code only then.

    def because(self, action: str) -> str:
        from pawdevice.views.bowls_reasons import because

        return because(self.game, action)

    def risk(self, action: str) -> str:
        from pawdevice.views.bowls_reasons import risk

        return risk(self.game, action)

    def why_not(self, path: "Path", cell: int) -> str:
        from pawdevice.views.bowls_reasons import why_not

        return self.with_names(why_not(self.game, path, cell))

    def reasons(self, path: "Path", cell: int) -> "Sequence[int]":
        """The bowls that must jump, if that is why."""
        from pawrules.games.bowls.refusals import ANOTHER_MUST_JUMP, THIS_MUST_JUMP

        jumpers = [cells[0] for cells, move in self.moves() if "x" in move]
        is_why = jumpers and id_of(self.why_not(path, cell)) in (ANOTHER_MUST_JUMP.id, THIS_MUST_JUMP.id)
        return jumpers if is_why else (cell,)

    def tell(self, step: Step) -> list[str]:
        return [call for call in [self.call(event, step) for event in step.events] if call]

    def call(self, event: "Event", step: Step) -> str:
        """What is said of one event, if anything."""
        if event.kind == "move":
            return self._call_move(event, [str(other.square) for other in step.events if other.kind == "capture"])
        if event.kind == "crown":
            return recoloured(_crowning(event.colour, event.square), self.palette)
        if event.kind == "blocked":
            return msg("{name} is blocked in.", name=self.names[event.loser])
        if event.kind == "cleared":
            return msg("{name} has no bowls left.", name=self.names[event.loser])
        if event.kind == "quiet":
            return msg("For {count} turns only kings have moved, and nothing was captured.", count=QUIET_TURNS)
        return msg("This position has come up three times.") if event.kind == "repeated" else ""

    def _call_move(self, move: "Event", captured: list[str]) -> str:
        name, piece, way = self.names[move.seat], recoloured(_piece_of(move), self.palette), _way(move.path)
        if not captured:
            return msg("{name} moves {piece} from {way}.", name=name, piece=piece, way=way)
        jump = msg("{name} jumps with {piece} from {way}.", name=name, piece=piece, way=way)
        return joined([jump, msg("Take off {squares}.", squares=listed(captured))])

    def ending(self, winners: list[int]) -> str:
        return super().ending(winners) if any(self.game.board) else msg("The board is empty, so there is no game.")

    def score_line(self) -> str:
        green, yellow = self.game.bowls(GREEN), self.game.bowls(YELLOW)
        usual = msg("gre {green} yel {yellow}", green=green, yellow=yellow)
        return recoloured(in_colours(usual, msg("blu {blue} ora {orange}", blue=green, orange=yellow)), self.palette)

    def score_words(self, seat: int) -> str:
        return plural(
            "{name}: {count} bowl", "{name}: {count} bowls", name=self.names[seat], count=self.game.bowls(seat)
        )

    def score_pictures(self, seat: int) -> "Sequence[str]":
        return pictures.tally(self.game.bowls(seat))
