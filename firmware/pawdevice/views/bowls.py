"""Both kinds of checkers on the lights. The light squares are never played on, so they say whose turn it is."""

from pawdevice.ui import pictures
from pawdevice.ui.inks import BLINK, BRIGHT, FAINT, GOLD, HALF, LIGHTS, PULSE, RED, ROYAL, TRACE, WHITE, needs_hand
from pawdevice.ui.wording import count
from pawdevice.views import Answer, Beat, Carry, Step, View
from pawrules import grid
from pawrules.games.bowls.rules import QUIET_TURNS, Bowls
from pawrules.games.bowls.squares import COLOUR, COLOURS, GREEN, KING, YELLOW, cell_of, path_of, square_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from pawdevice.views.view import Marks, Moves, Path
    from pawrules.events import Event

_CELL = bytes([0] + [cell_of(square) for square in range(1, 33)])  # by square
_CODE = bytes((0, GREEN | FAINT, YELLOW | FAINT, 0, 0, GREEN | ROYAL, YELLOW | ROYAL))  # by bowl
_LAMPS = {GREEN: (0, 2, 4, 6), YELLOW: (57, 59, 61, 63)}  # the light squares of each player's own row


class BowlsView(View):
    """A subclass gives the prompt."""

    game: Bowls

    def squares(self) -> "Sequence[int]":
        return list(_CELL[1:])

    def pieces(self) -> "Marks":
        return [(cell, _CODE[bowl]) for cell, bowl in zip(_CELL, self.game.board) if bowl]

    def moves(self) -> "Moves":
        return sorted([(tuple([_CELL[at] for at in path_of(move)]), move) for move in self.game.legal()])

    def answers(self) -> "list[Answer]":
        return []

    def paint(self, beat: int, popper_due: bool) -> bytearray:
        cells, game = bytearray(LIGHTS), self.game
        board = game.board
        for square in range(1, 33):
            cells[_CELL[square]] = _CODE[board[square]]
        lit = [game.turn] if game.winners is None else game.winners
        for seat in lit or (GREEN, YELLOW):
            for cell in _LAMPS[seat]:
                cells[cell] = seat | (PULSE if popper_due else HALF)
        return cells

    def offer(self, cells: bytearray, path: "Path", options: list[int], focus: int) -> None:
        board = self.game.board
        for cell in path:
            cells[cell] = WHITE | HALF
        for cell in options:
            stays = cell in path[-1:] or (needs_hand(cells[cell]) and not path)
            if cell == focus or not stays:
                colour = board[square_of(path[0] if path else cell)] & COLOUR
                cells[cell] = colour | (PULSE if cell == focus else BRIGHT)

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
                end = event.path[-1]
                marks += [(_CELL[at], WHITE | (BLINK if for_a_hand else TRACE)) for at in event.path if at != end]
                if for_a_hand:
                    marks.append((_CELL[end], event.bowl & COLOUR | BLINK))
            elif event.kind == "capture":
                marks.append((_CELL[event.square], RED | BLINK))
            elif event.kind == "crown":
                marks.append((_CELL[event.square], GOLD | BLINK))
        return marks

    def carries(self, moves: "Moves") -> "list[Carry]":
        """Each step, and each chain of jumps as far as each of its landings."""
        steps = [Carry(path, move, path[0]) for path, move in moves if "x" not in move]
        chains: dict[Path, Carry] = {}
        for path, move in moves:
            if "x" not in move:
                continue
            over = tuple([(path[at] + path[at + 1]) // 2 for at in range(len(path) - 1)])
            for end in range(2, len(path) + 1):
                carry = chains.setdefault(path[:end], Carry(path[:end], "", path[0], over[: end - 1]))
                if end == len(path):
                    carry.action = move
                else:
                    carry.later = (carry.later or ()) + over[end - 1 :]
        return steps + [chains[path] for path in sorted(chains)]

    def label(self, path: "Path") -> str:
        squares = " to ".join([str(square_of(cell)) for cell in path])
        return squares if len(path) > 1 else f"The bowl on {squares}"

    def why_not(self, path: "Path", cell: int) -> str:
        square = square_of(cell)
        if not square:
            return "bowls stay on the dark squares"
        if not path or (len(path) == 1 and self.game.board[square]):
            return self.game.why_stuck(square)
        is_jump = len(path) > 1 or abs(grid.row(cell) - grid.row(path[0])) > 1
        move = ("x" if is_jump else "-").join([str(square_of(at)) for at in path + (cell,)])
        return str(self.game.refusal(move))

    def tell(self, step: Step) -> list[str]:
        return [call for call in [self.call(event, step) for event in step.events] if call]

    def call(self, event: "Event", step: Step) -> str:
        """What is said of one event, if anything."""
        if event.kind == "move":
            return self._call_move(event, [str(other.square) for other in step.events if other.kind == "capture"])
        if event.kind == "crown":
            return f"Crown the {COLOURS[event.colour].lower()} bowl on {event.square}!"
        if event.kind == "blocked":
            return f"{self.names[event.loser]} is blocked in."
        if event.kind == "cleared":
            return f"{self.names[event.loser]} has no bowls left."
        if event.kind == "quiet":
            return f"For {QUIET_TURNS} turns only kings have moved, and nothing was captured."
        return "This position has come up three times." if event.kind == "repeated" else ""

    def _call_move(self, move: "Event", captured: list[str]) -> str:
        what = "a bowl"
        if move.bowl & KING:
            what = "a king"
        elif move.bowl != move.seat:
            what = f"a {COLOURS[move.bowl].lower()} bowl"
        name, way = self.names[move.seat], " to ".join([str(square) for square in move.path])
        if captured:
            return f"{name} jumps with {what} from {way}. Take off {' and '.join(captured)}."
        return f"{name} moves {what} from {way}."

    def score_line(self) -> str:
        return f"Grn {self.game.bowls(GREEN)} Yel {self.game.bowls(YELLOW)}"

    def score_words(self, seat: int) -> str:
        return f"{self.names[seat]}: {count(self.game.bowls(seat), 'bowl')}"

    def score_pictures(self, seat: int) -> "Sequence[str]":
        return pictures.number(self.game.bowls(seat))
