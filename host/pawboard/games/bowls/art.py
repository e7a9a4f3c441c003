"""The kitchen floor, the cat bowls and their crowns."""

from typing import ClassVar

from pawboard.art import effects, signs
from pawboard.art.base import Art, Piece, SeatLine, Side
from pawboard.art.dice import emblems, fish_dice
from pawboard.art.paws import fish, paw
from pawboard.art.svg import BOARD, DARK, at, circle, corner_of, mix, oval, rect, shape, stroke, text
from pawdevice.ui.wording import recoloured
from pawdevice.views import Step
from pawrules import grid
from pawrules.games.bowls import POSITION, fen
from pawrules.games.bowls.rules import QUIET_TURNS, Bowls
from pawrules.games.bowls.squares import COLOUR, GREEN, KING, YELLOW, cell_of, square_of
from pawrules.words import in_colours, joined, msg, plural

_PAW_TRAIL = ((9, 30), (18, 50), (27, 20), (36, 60), (45, 35), (54, 55), (6, 200), (57, 10))
_PAPER_BLUE = "#c6e0fa"
_YARN = (22, 34, 50, 61)
_SPILLS = (13, 41, 31, 16)
_WOOL = circle(0, 0, 20, "#f9cfe0") + stroke(
    "M-17 -9Q2 -4 13 14M-8 -17Q10 -10 19 4M-19 3Q-6 6 1 19M16 13Q34 30 38 14", "#e79ab9", 2.5
)
_PIECES = {
    0: msg("empty"),
    GREEN: in_colours(msg("green bowl"), msg("blue bowl")),
    YELLOW: in_colours(msg("yellow bowl"), msg("orange bowl")),
    GREEN | KING: in_colours(msg("green king"), msg("blue king")),
    YELLOW | KING: in_colours(msg("yellow king"), msg("orange king")),
}
_MAY_JUMP_LESSON = msg("A bowl can jump over one of the other colour, onto the free square behind it, and take it.")
_MUST_JUMP_LESSON = msg(
    "A bowl jumps over one of the other colour, onto the free square behind it, and takes it. A "
    "colour that can jump must jump."
)
_MAY_STOP_LESSON = msg("After a jump, the same bowl can jump again in one move. You may also stop.")
_MUST_GO_ON_LESSON = msg("After a jump, the same bowl must go on jumping while it can. That is all one move.")


def _bowl(paint: str, emblem: str) -> str:
    """It has a face, above its player's sign."""
    eyes = "".join(
        oval(x, 33, 9, 10, "#ffffff", DARK, 2) + circle(x, 35, 5, DARK) + circle(x + 2, 32, 1.8, "#ffffff")
        for x in (37, 63)
    )
    return "".join(
        (
            circle(50, 50, 47, mix(paint, DARK, 0.25), DARK, 3),
            circle(50, 48, 42, paint),
            shape("M20 50H80Q78 84 50 84T20 50Z", mix(paint, "#ffffff", 0.75), mix(paint, DARK, 0.55), 2.5),
            eyes,
            at(50, 66, emblem, scale=0.8),
        )
    )


def _crown() -> str:
    """It has a fish bone where others have a jewel."""
    band = rect(22, 54, 56, 22, "#ffd23f")
    ends = shape("M34 65Q30 54 20 65Q30 76 34 65ZM68 65L79 57V73Z", "#fffdf5", DARK, 2)
    return signs.CROWN + band + stroke("M32 65H70M43 58V72M52 58V72M61 58V72", DARK, 3) + ends


class Kitchen(Art):
    """The floor and the pieces of both kinds of checkers."""

    FLOOR = "checkers"
    SOLIDS = "pawboard.games.bowls.solids:figures"
    SET_UP: ClassVar[dict[str, str]] = {
        "bowl1": _PIECES[GREEN],
        "king1": _PIECES[GREEN | KING],
        "bowl2": _PIECES[YELLOW],
        "king2": _PIECES[YELLOW | KING],
    }

    @property
    def game(self) -> Bowls:
        assert isinstance(self.match.game, Bowls)
        return self.match.game

    def ground(self, paper: bool) -> str:
        tiles = [] if paper else [rect(0, 0, BOARD, BOARD, "#ffffff")]
        for cell in range(grid.CELLS):
            colours = ("#fffaf0", _PAPER_BLUE) if paper else ("#fff3d6", "#9fd4f5")
            tiles.append(rect(*corner_of(cell, 1.5), 97, 97, colours[bool(square_of(cell))], r=10))
        return "".join(tiles)

    def lines(self, paper: bool) -> str:
        parts = [at(*corner_of(cell, 50), paw("#f6c9a4"), scale=1.3, turn=90 + turn) for cell, turn in _PAW_TRAIL]
        parts += [at(*corner_of(cell, 50), fish("#a5dcc2", "#ffffff"), scale=1.3, turn=cell * 7) for cell in _SPILLS]
        parts += [at(*corner_of(cell, 50), _WOOL, turn=cell * 40) for cell in _YARN]
        for square in range(1, 33):
            x, y = corner_of(cell_of(square))
            parts.append(rect(x + 1.5, y + 1.5, 97, 97, "none", "#5b8fc7", 2.5, r=10))
            parts.append(text(x + 8, y + 19, square, 14, "#2c4a6b", "start"))
        return "".join(parts)

    def sprites(self, paints: tuple[str, ...]) -> dict[str, str]:
        sprites = {"crown": _crown()}
        for seat, (paint, emblem) in enumerate(zip(paints, emblems(paints), strict=False), 1):
            sprites[f"bowl{seat}"] = _bowl(paint, emblem)
            sprites[f"king{seat}"] = _bowl(paint, emblem) + at(19, -26, _crown(), scale=0.62)
            sprites[f"die{seat}"] = fish_dice(paints)[seat - 1]
        return sprites

    def cut_outs(self) -> list[str]:
        return ["bowl1"] * 12 + ["bowl2"] * 12 + ["crown"] * 12

    def pieces(self) -> list[Piece]:
        return [
            Piece(f"{'king' if bowl & KING else 'bowl'}{bowl & COLOUR}", str(bowl & COLOUR), cell_of(square))
            for square, bowl in enumerate(self.game.board)
            if bowl
        ]

    def alteration(self, before: Piece, after: Piece) -> str:
        if after.sprite.startswith("king"):
            return msg("Crown it on {place}", place=self.place(after.cell))
        return msg("Take the crown off on {place}", place=self.place(after.cell))

    def position(self, pieces: dict[int, str], seat: int) -> dict[str, str]:
        def listed(colour: int) -> str:
            own = [(cell, sprite) for cell, sprite in sorted(pieces.items()) if sprite.endswith(str(colour))]
            return ",".join(f"{'K' * sprite.startswith('king')}{square_of(cell)}" for cell, sprite in own)

        return {POSITION.tag: f"{'B' if seat == GREEN else 'W'}:W{listed(YELLOW)}:B{listed(GREEN)}"}

    def emblem(self) -> str:
        return "bowl1"

    def labels(self) -> list[str]:
        labels = [""] * grid.CELLS
        for square in range(1, 33):
            bowl = self.game.board[square]
            what = recoloured(_PIECES[bowl], self.match.view.palette)
            labels[cell_of(square)] = joined([msg("Square {square}", square=square), what], ", ")
        return labels

    def place(self, cell: int) -> str:
        return msg("square {square}", square=square_of(cell))

    def sides(self) -> list[Side]:
        return ["top", "bottom"]

    def marks(self) -> list[str]:
        return fen.marks(self.game.board)

    def seat(self, seat: int) -> SeatLine:
        kings = self.game.board.count(seat | KING)
        facts = [plural("{count} bowl", "{count} bowls", count=self.game.bowls(seat))]
        if kings:
            facts.append(plural("{count} king", "{count} kings", count=kings))
        return SeatLine(f"bowl{seat}", facts, {"pile": (f"bowl{seat}", self.game.bowls(seat))})

    def effects(self, step: Step) -> list[effects.Effect]:
        taken = [cell_of(event.square) for event in step.events if event.kind == "capture"]
        moves = [event for event in step.events if event.kind == "move"]
        return [effects.walk(str(move.bowl & COLOUR), list(map(cell_of, move.path)), taken) for move in moves]

    def topics(self) -> list[str]:
        if not self.game.actor:
            return []
        jumps = max(move.count("x") for move in self.game.legal())
        may_step = any("x" not in move for move in self.game.legal())
        return ["a move", "a jump", "a chain"][0 if may_step else 1 : jumps + 1]

    def lessons(self) -> dict[str, str]:
        must = self.game.must_jump
        return {
            "a move": msg("Pick a bowl, and then its new square. Bowls go forward, corner to corner."),
            "a jump": _MUST_JUMP_LESSON if must else _MAY_JUMP_LESSON,
            "a chain": _MUST_GO_ON_LESSON if must else _MAY_STOP_LESSON,
            "crown": msg("A bowl that reaches its far row is crowned. A king may go backwards too."),
            "blocked": msg("A player who cannot move any of their own bowls loses."),
        }

    def rulings(self) -> list[str]:
        """Where the game's own sheet is silent, with the options in use."""
        if not self.game.draws:
            return [msg("This game never ends in a draw by itself.")]
        return [msg("After {count} turns with no capture and only kings moving, it is a draw.", count=QUIET_TURNS)]

    def rules(self) -> list[tuple[str, list[str]]]:
        return [(msg("The game"), self.help()), (msg("Pawboard's rulings"), self.rulings())]
