"""A view is how one game's choices and events appear on the lights, and in words."""

from collections import namedtuple

from pawdevice.ui import pictures
from pawdevice.ui.inks import ALARM, IN_THE_DOME, INK, LAST_MOVE, LIGHTS, MOVE_FROM, PUT, TAKE_OFF, TURN, TURN_OVER
from pawdevice.ui.wording import recoloured, seat_inks, seat_names
from pawrules import CHANCE, catalogue, grid
from pawrules.words import Message, id_of, initial, is_number, joined, listed, msg, with_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from pawrules import Game
    from pawrules.board import Board
    from pawrules.events import Event

    Marks = list[tuple[int, int]]  # cells, each with its code: an ink, plus a style
    Path = tuple[int, ...]  # cells
    Moves = list[tuple[Path, str]]  # actions, each after its path

TUMBLE_MS = 170  # a light that changes no faster than this flashes less than three times a second
_LAMPS = 4  # that say whose turn it is
UNKNOWN = 2  # in what a switch is expected to say: nothing useful


class Step:
    """An action that has just been taken: who took it, what it brought about, and the pieces as they stood before."""

    def __init__(self, actor: int, action: str, events: "Sequence[Event]", before: "Marks") -> None:
        self.actor = actor
        self.action = action
        self.events = events
        self.before = before


class Beat:
    """One moment of an animation. One of no length only plays its tune. `dice` are for the display."""

    def __init__(
        self, ms: int = 0, cells: bytearray | None = None, words: str = "", tune: str = "", dice: "Sequence[str]" = ()
    ) -> None:
        self.dice = dice
        self.ms = ms
        self.cells = cells or bytearray()
        self.words = words
        self.tune = tune


class Answer:
    """
    An action that is offered as a card, beside its words on the frame, or at another `cell` of the frame. Where
    the frame lacks one, the cards' pictures are shown in turn, in their ink.
    """

    def __init__(self, action: str, label: str, pictures: "Sequence[str]", ink: int, cell: int | None = None) -> None:
        self.cell = cell
        self.action = action
        self.label = label
        self.pictures = pictures
        self.ink = ink


# A move, or the first part of one, as sensors see it. Objects of a class would leave gaps in a Pico's heap.
Carry = namedtuple(
    "Carry",
    (
        "path",  # a piece is put on its end
        "action",  # "" if the piece may not stop there
        "start",  # the cell that the piece leaves, or None for a new piece
        "emptied",  # the cells that the move clears on the way
        "later",  # those that it could still clear, or None if it cannot go on
        "filled",  # the cells on which other pieces are put
        "replaces",  # whether another piece stands at the path's end
    ),
)


def differences(before: "Marks", now: "Marks") -> "tuple[Marks, Marks]":
    """The pieces that have gone, and those that have come. Several alike may share a cell."""
    gone, come = list(before), []
    for piece in now:
        if piece in gone:
            gone.remove(piece)
        else:
            come.append(piece)
    return gone, come


def _from_the_middle(squares: "Sequence[int]") -> bytes:
    """The other cells."""
    others = [cell for cell in range(grid.CELLS) if cell not in squares]
    far = [(2 * grid.row(cell) - grid.LAST) ** 2 + (2 * grid.column(cell) - grid.LAST) ** 2 for cell in others]
    return bytes([cell for _, cell in sorted(zip(far, others))])


def view_of(game: "Game", tags: dict[str, str]) -> "View":
    """The view that a game's manifest names."""
    view: View = catalogue.load(catalogue.manifest(game.name).view)(game, tags)
    return view


class View:
    """
    A subclass gives `squares`, `pieces` and mostly `moves`. Everything else has a default that makes the game playable.
    A view only looks at its `game`, and never changes it. `names[seat]` is what a seat's player is called.
    """

    has_kings = False  # its two sides crown their pieces
    extends: "Sequence[str] | None" = None  # the methods here that it calls by super(). A Pico drops those it replaces
    rolls_are_moves = False  # nobody ever chooses, so undo takes a person's roll back
    board: "Board | None" = None  # for a game that is not on the grid. Its cells are then that board's squares

    def __init__(self, game: "Game", tags: dict[str, str]) -> None:
        self.game = game
        self.tags = tags
        self.manifest = catalogue.manifest(game.name)
        self.dome = False  # whether the board has the three lights in its dome
        self.use_display(False)
        self.inks = seat_inks(self.manifest)  # the painter puts them in place of the seats' numbers
        self.real_dice = self.manifest.real_dice
        self.rolled = ""  # chance's latest action
        self._spare: bytes | None = None
        self.use_palette("standard")

    def use_display(self, is_there: bool) -> None:
        """With a display, the squares need not show the dice or any picture. Those of a board of any shape cannot."""
        self.has_display = is_there or bool(self.board)

    def use_palette(self, palette: str) -> None:
        """Colours are called as they look on the lights."""
        self.palette = palette
        self.names = seat_names(self.manifest, self.tags, self.game.seats, palette)

    def with_names(self, text: str) -> str:
        """A message of the rules, with the player's name for the seat that its value `player` stands for."""
        seats = [id_of(seat) for seat in self.manifest.seats]
        if not isinstance(text, Message) or id_of(text.values.get("player", "")) not in seats:
            return recoloured(text, self.palette)
        return with_values(text, dict(text.values, player=self.names[seats.index(id_of(text.values["player"])) + 1]))

    def asked_seat(self) -> int:
        """The seat whose player must press now: for chance, by default the one whose turn it is."""
        return self.game.actor or self.game.turn

    # Where things are.

    def squares(self) -> "Sequence[int]":
        """The cells that the game is played on. A view with a `board` need not give them."""
        if not self.board:
            raise NotImplementedError
        return range(len(self.board))

    def pieces(self) -> "Marks":
        """Every piece on the board: its cell, and its seat. Add inks.KING to the seat for one that shimmers."""
        raise NotImplementedError

    def moves(self) -> "Moves":
        """
        While a seat acts: each legal action, after the path of cells that a player presses to make it, the
        likeliest first. A path of one cell places a piece, and a longer one moves a piece. Where several actions have
        one path, the player is then asked which is meant. If there are none, the actions are offered as `answers`.
        """
        return []

    def baskets(self) -> "Sequence[int]":
        """Those of the squares on which pieces only wait, any number of them. Sensors ignore them."""
        return self.board.beside if self.board else ()

    def alarms(self) -> "Sequence[int]":
        """The cells of pieces that are in a danger which the rules make players heed. They are shown in red."""
        return ()

    def follow_up(self, actions: "Sequence[str]") -> "tuple[str, list[Answer]]":
        """For actions that have one path: the question that tells them apart, and an answer for each."""
        seat = self.asked_seat()
        answers = [
            Answer(action, self.words_for(action), pictures.number(at + 1), seat) for at, action in enumerate(actions)
        ]
        return msg("{name}, which will it be?", name=self.names[seat]), answers

    def answers(self) -> "list[Answer]":
        """
        The legal actions as cards, where they are not squares; while chance acts, the faces of real dice. By
        default each shows the number in its words, or else its place in the list.
        """
        game = self.game
        if game.actor and self.moves():
            return []
        answers = []
        for at, action in enumerate(game.legal()):
            label = self.words_for(action)
            shown = pictures.number(label if is_number(label) else at + 1)
            answers.append(Answer(action, label, shown, self.asked_seat()))
        return answers

    def rolls_itself(self) -> bool:
        """Whether chance goes ahead here without a press of the popper."""
        return False

    # The lights.

    def dark(self) -> bytearray:
        """A code for each light, with none lit. The dome's three come last."""
        return bytearray(len(self.board) + IN_THE_DOME if self.board else LIGHTS)

    def paint(self, beat: int) -> bytearray:
        """
        The game at rest, as a code for each light. `beat` counts up slowly. By default: the pieces, whose turn it is,
        and a die that is to be used. The table adds the choices and the last move.
        """
        cells, winners = self.dark(), self.game.winners
        seat = self.asked_seat() if winners is None else (winners + [0])[0]
        spare = b"" if self.has_display else self._spare_cells()
        pips = 0 if self.has_display else self.pips()
        lamps = spare[:pips] if 0 < pips <= len(spare) else spare[-_LAMPS:]  # a die's pips tell the turn too
        for cell in list(lamps) + list(range(-IN_THE_DOME, 0)) if seat else ():
            cells[cell] = seat | TURN
        shining = seat if self.board or not (spare or self.has_display) else 0  # with no lamps, its own pieces do
        for cell, code in self.pieces():
            if not (self.board and cells[cell] == shining | TURN):  # where pieces crowd, the player's own shows
                cells[cell] = code | TURN if code & INK == shining else code
        for cell in self.alarms():
            cells[cell] = ALARM
        if pips > len(spare) and beat % 4 == 3:  # with no room, its number takes turns with the game
            return pictures.draw(pictures.number(pips)[0], seat)
        return cells

    def _spare_cells(self) -> bytes:
        """Those on which nothing is played, from the middle outwards."""
        if self._spare is None:
            self._spare = _from_the_middle(self.squares())
        return self._spare

    def pips(self) -> int:
        """The total of the last roll while a seat is choosing, and otherwise 0."""
        return sum([int(face) for face in self.faces(self.rolled)]) if self.game.actor else 0

    def faces(self, action: str) -> "Sequence[str]":
        """The dice that one of chance's actions stands for: its words, if those are as in "3" or "3+4"."""
        words = self.manifest.actions.get(action, "")
        faces = () if isinstance(words, Message) else words.split("+")
        return faces if all(face.isdigit() for face in faces) else ()

    def final_picture(self) -> bytearray | None:
        """What the lights show in place of the game once it is over, if there is no display."""
        return None

    def dice(self) -> "Sequence[str]":
        """For the display: each die that is still to be used, as a digit or a letter, or "?" for one to be rolled."""
        if self.game.actor == CHANCE:
            return ("?",) * (len(self.faces(self.game.outcome(0))) or 1)
        return self.faces(self.rolled) if self.pips() else ()

    def roll_is_for(self) -> str:
        """For the display: what the coming roll decides, if the prompt does not say."""
        return ""

    def tumble(self, face: str, cells: bytearray) -> "list[Beat]":
        """Dice that roll on the display, and come to rest on a face, or on faces such as "3+4"."""
        last = face.split("+")
        shown = [[other] * len(last) for other in ("25" if face != "5" else "62")] + [last]
        return [Beat(TUMBLE_MS, cells, tune="" if at else "pop", dice=shown[at]) for at in range(len(shown))]

    def reasons(self, path: "Path", cell: int) -> "Sequence[int]":
        """The cells that show why a cell may not be pressed: by default, that one."""
        return (cell,)

    def show(self, step: Step) -> "Iterable[Beat]":
        """Act out what just happened. By default a sound, and chance's outcome if its words are a number."""
        words = self.words_for(step.action)
        if step.actor != CHANCE:
            return [Beat(tune="move")]
        if not self.faces(step.action):
            return [Beat(tune="pop")]
        if self.has_display:
            return self.tumble(words, self.paint(0)) + [Beat(600, self.paint(0), self.tell(step)[0])]
        return [Beat(900, pictures.draw(picture, self.game.turn), words, "pop") for picture in pictures.number(words)]

    def marks(self, step: Step, for_a_hand: bool) -> "Marks":
        """
        What stays lit after an action. If it is `for_a_hand` to make, that is how. Otherwise the player's own piece
        has the light of the last move, and the lights ask a hand for whatever else has changed.
        """
        changes = self.changes(step.before)
        own = [cell for cell, code in changes if code == step.actor | PUT]
        if for_a_hand or step.actor == CHANCE or len(own) > 1:
            return changes
        left = [cell for cell, code in step.before if code & INK == step.actor and (cell, MOVE_FROM) in changes]
        return [(cell, LAST_MOVE if cell in own + left or not own else code) for cell, code in changes]

    def changes(self, before: "Marks") -> "Marks":
        """What a hand must do to get here from other pieces."""
        gone, come = differences(before, self.pieces())
        turned = [cell for cell, _ in come if cell in dict(gone)] if self.manifest.two_sided else []
        arriving = [code & INK for cell, code in come if cell not in turned]
        lifts = [(cell, MOVE_FROM if code & INK in arriving else TAKE_OFF) for cell, code in gone if cell not in turned]
        return lifts + [(cell, code & INK | (TURN_OVER if cell in turned else PUT)) for cell, code in come]

    # The words.

    def words_for(self, action: str) -> str:
        """What the manifest calls an action."""
        return recoloured(self.manifest.actions.get(action, action), self.palette)

    def short_face(self, action: str) -> str:
        """One of chance's actions in a few letters, for a chart."""
        return self.words_for(action)

    def prompt(self) -> str:
        """What is asked, and of whom."""
        if self.game.actor and self.pips():
            return msg("{name}, play your {pips}.", name=self.names[self.game.actor], pips=self.pips())
        if self.game.actor:
            return msg("{name}, it is your move.", name=self.names[self.game.actor])
        return msg("{name}, press the popper.", name=self.names[self.game.turn])

    def label(self, path: "Path") -> str:
        """A path, or the start of one, in a player's words."""
        for cells, action in self.moves():
            if cells == path:
                return self.words_for(action)
        if self.board:
            return msg("Square {square}", square=path[-1])
        return msg("Row {row}, column {column}", row=grid.row(path[-1]) + 1, column=grid.column(path[-1]) + 1)

    def describe(self, action: str) -> str:
        """A legal action in a player's words."""
        for answer in self.answers():
            if answer.action == action:
                return answer.label
        moves = self.moves()
        path = [path for path, move in moves if move == action][0]
        alike = [move for other, move in moves if other == path]
        if len(alike) == 1:
            return self.label(path)
        return joined([self.label(path), self.follow_up(alike)[1][alike.index(action)].label], ", ")

    def because(self, action: str) -> str:
        """A sentence on what is good about a legal action, for a hint."""
        after = self.game.copy()
        after.apply(action)
        seat = self.asked_seat()
        if after.winners == [seat]:
            return msg("It wins the game.")
        if len(self.game.legal()) == 1:
            return msg("It is the only move.")
        if after.scores()[seat - 1] > self.game.scores()[seat - 1]:
            return msg("It adds to your score.")
        return msg("It looks best further on.")

    def risk(self, action: str) -> str:
        """A sentence on what could go wrong after a legal action, if that is plain to see."""
        return ""

    def why_not(self, path: "Path", cell: int) -> str:
        """The rule that keeps a cell from being pressed, after the `path` so far."""
        if self.game.actor == CHANCE:
            return msg("press the popper first")
        if cell not in self.squares():
            return msg("the game is not played there")
        owner = dict(self.pieces()).get(cell, 0) & INK
        if not owner:
            return msg("choose one of the lit squares")
        if path or all(len(cells) == 1 for cells, _ in self.moves()):
            return msg("that square is taken")
        if owner == self.game.actor:
            return msg("that piece cannot move now")
        return msg("it is {player}'s turn", player=self.names[self.asked_seat()])

    def tell(self, step: Step) -> list[str]:
        """The referee's calls about an action, a sentence or two each."""
        if step.actor == CHANCE:
            return [msg("The popper gives {action}.", action=self.words_for(step.action))]
        calls = [msg("{name} plays {action}.", name=self.names[step.actor], action=self.words_for(step.action))]
        for cell, code in differences(step.before, self.pieces())[1]:
            if cell in self.baskets() and code & INK != step.actor:
                calls.append(msg("{name}'s piece goes back to the start.", name=self.names[code & INK]))
        return calls

    def ending(self, winners: list[int]) -> str:
        if not winners:
            return msg("It is a draw.")
        names = listed([self.names[seat] for seat in winners])
        return msg("{name} wins!", name=names) if len(winners) == 1 else msg("{names} share the win!", names=names)

    def score_line(self) -> str:
        """All the scores in a few letters, for the link."""
        scores = zip(self.names[1:], self.game.scores())
        return joined([joined([initial(name), str(score)], "") for name, score in scores])

    def score_words(self, seat: int) -> str:
        """How a seat stands, with its name."""
        return joined([self.names[seat], str(self.game.scores()[seat - 1])], ": ")

    def score_signs(self, seat: int) -> str:
        """What follows a seat's score where the display has no room for words. ui/font.py has a few signs."""
        return ""

    def score_pictures(self, seat: int) -> "Sequence[str]":
        """The same as pictures, shown in turn."""
        return pictures.tally(self.game.scores()[seat - 1])

    # Sensors.

    def expected(self) -> bytearray:
        """What each cell's switch should say: 0, 1, or UNKNOWN off the squares and where pieces crowd."""
        expected = bytearray(bytes((UNKNOWN,)) * grid.CELLS)
        for cell in self.squares():
            expected[cell] = 0
        for cell, _ in self.pieces():
            expected[cell] = min(expected[cell] + 1, UNKNOWN)
        for cell in self.baskets():
            expected[cell] = UNKNOWN
        return expected

    def misplay(self, lifted: "Sequence[int]", put: "Sequence[int]") -> str:
        """The rule, if pieces that have left these cells and come to those are a known way to play a move wrongly."""
        return ""

    def carries(self, moves: "Moves") -> "list[Carry]":
        """The moves that a hand can make with a piece. By default a new one is placed, or one goes end to end."""
        carries, taken = [], {cell for cell, _ in self.pieces()}
        for path, action in moves:
            emptied, filled = self.side_effects(path, action)
            start = path[0] if len(path) > 1 else None
            replaces = path[0] != path[-1] and path[-1] in taken
            carries.append(Carry(path, action, start, emptied, None, filled, replaces))
        return carries

    def side_effects(self, path: "Path", action: str) -> "tuple[Path, Path]":
        """
        The cells that a move empties, and those that it fills, besides the ends of its path. By default the move is
        tried out, which is slow where there are many.
        """
        after = self.game.copy()
        after.apply(action)
        was, now = dict(self.pieces()), dict(view_of(after, self.tags).pieces())
        ends = path[0], path[-1]
        emptied = [cell for cell in was if cell not in now and cell not in ends]
        return tuple(emptied), tuple([cell for cell in now if cell not in was and cell not in ends])
