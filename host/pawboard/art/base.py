"""A game's art: one source for the page, the printouts and the terminal."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple, TypedDict

from pawboard.art import effects, shaped, tracks
from pawboard.art.dice import die
from pawboard.art.effects import Effect
from pawboard.art.paints import line_colour, paints_of, tint
from pawboard.art.play_kit import PlayKit
from pawboard.art.svg import DARK, SQUARE, at, circle, corner_of, mix, rect, text
from pawboard.plain import one_line
from pawboard.records.match import Match
from pawdevice.ui.inks import INK, SEATS
from pawdevice.views import Step
from pawdevice.views.view import differences
from pawrules import CHANCE, catalogue, grid
from pawrules.board import Board
from pawrules.options import Number
from pawrules.words import capitalised, is_number, joined, msg, plural

# By how many pieces share a square: the size of each, and how far from the middle it stands.
_CROWDS = {1: (74, 0), 2: (58, 26), 3: (50, 29), 4: (50, 29)}
_THRONG = (41, 32)
_MOST_IN_A_RING = 8
_IN_A_PILE = 4  # from one piece up to the next
_PICTURE = "picture"  # the name of its sprite

Side = Literal["bottom", "left", "top", "right"]
_ROUND_THE_TABLE: dict[int, list[Side]] = {
    1: ["bottom"],
    2: ["bottom", "top"],
    3: ["bottom", "left", "top"],
    4: ["bottom", "left", "top", "right"],
    5: ["bottom", "bottom", "left", "top", "right"],
    6: ["bottom", "bottom", "left", "top", "top", "right"],
}


class Piece(NamedTuple):
    """`family` stays the same when a piece changes its sprite, so that the page can glide it."""

    sprite: str
    family: str
    cell: int


class Die(NamedTuple):
    sprite: str
    spent: bool = False
    lost: bool = False  # it had no move


class PlacedPiece(TypedDict):
    """A piece with its middle and its width, in the units of the art."""

    sprite: str
    family: str
    cell: int
    x: int
    y: int
    size: int


class SeatExtras(TypedDict, total=False):
    rank: int  # at the end, from 1
    sum: list[tuple[str, int]]  # at the end, how its score came about
    sum_sprites: list[str]  # one for each part of that
    pile: tuple[str, int]  # its score, as so many of a sprite
    badges: list[str]  # sprites for the rest of its facts


@dataclass
class SeatLine:
    """A seat's line in the score panel."""

    sprite: str
    facts: list[str]
    more: SeatExtras = field(default_factory=SeatExtras)


class Art:
    """
    By itself: numbered discs on plain squares, wherever the game's view says. Override what you like.

    Drawings are strings of SVG shapes, and must hold no text of a player's. A square and a sprite are both 100 units
    wide. The floor is two layers, so that the page can put the lights between them.
    """

    HELP: tuple[str, ...] = ()  # how to play, a short paragraph each
    RULINGS: tuple[str, ...] = ()  # where Pawboard decides what the game's own sheet leaves open
    LESSONS: ClassVar[dict[str, str]] = {}  # for a guided game: by an event's kind, or one of `topics`
    PICTURES: tuple[tuple[str, str], ...] = ()  # what its own pictures on the lights mean
    SIGNS = ""  # what the signs after a score on the display mean
    SET_UP: ClassVar[dict[str, str]] = {}  # the sprites that `position` can take, each with its name
    SQUARE_SIGNS: ClassVar[dict[str, str]] = {}  # for the editor: a drawing for each thing that a square can do
    FLOOR = ""  # games that name the same floor print it once
    SOLIDS = "pawboard.kit.pieces:counters"  # the function that gives its pieces for a 3D printer

    def __init__(self, match: Match) -> None:
        self.match = match
        self.is_unlit_print = False  # such a board must serve for any number of players

    @property
    def board(self) -> Board:
        """The view's own, or else the grid."""
        return self.match.view.board or shaped.GRID

    def floor(self, paper: bool, photo: str = "") -> tuple[str, str]:
        """Its two layers. The photo of a family's own board, in base64, takes the place of both."""
        return (shaped.photo(self.board, photo), "") if photo else (self.ground(paper), self.lines(paper))

    def ground(self, paper: bool) -> str:
        """The floor's fills. On `paper` they must be pale, for the light to pass."""
        if self.match.view.board:
            return shaped.ground(self.board, self.match.view.squares(), paper)
        tiles = [rect(*corner_of(cell, 4), 92, 92, tint("#2c3b4d", paper), r=12) for cell in self.match.view.squares()]
        return "".join(tiles) + tracks.ground(self.track(), paper)

    def lines(self, paper: bool) -> str:
        """The floor's lines and lettering."""
        squares = self.match.view.squares()
        if self.match.view.board:
            return shaped.lines(self.board, squares, self.paints()[: len(self.match.manifest.seats)])
        outlines = [rect(*corner_of(cell, 4), 92, 92, "none", line_colour(paper), 1.5, r=12) for cell in squares]
        owned = zip(self.match.view.baskets(), self.paints(), strict=False)
        rings = [circle(*corner_of(cell, SQUARE / 2), 43, "none", paint, 7) for cell, paint in owned]
        return "".join(outlines) + "".join(rings) + tracks.lines(self.track(), self._first_number(), paper)

    def _first_number(self) -> int:
        """Pieces start on square 0, unless they wait in baskets."""
        return 1 if self.match.view.baskets() else 0

    def track(self) -> list[int]:
        """The cells that pieces run along, in order. By default the view's squares, if each leads to the next."""
        view = self.match.view
        if view.board:
            return list(view.board.tracks[0]) if view.board.tracks else []
        squares = [cell for cell in view.squares() if cell not in view.baskets()]
        return squares if tracks.is_a_track(squares) else []

    def sprites(self, paints: tuple[str, ...]) -> dict[str, str]:
        """Every piece and die, by name. `paints` has a colour for each seat."""
        discs = {"seat0": circle(50, 50, 46, "#fffdf5", DARK, 4)}
        for seat, paint in enumerate(paints, 1):
            ink = DARK if max(bytes.fromhex(paint[1:])) > 128 else "#ffffff"
            discs[f"seat{seat}"] = circle(50, 50, 46, paint, DARK, 4) + text(50, 67, seat, 48, ink, bold=True)
        return discs

    def every_sprite(self, palette: str) -> dict[str, str]:
        """The game's own, and what Pawboard adds: a die for each numbered action, and the game's picture."""
        manifest = self.match.manifest
        paints = paints_of(manifest, palette)
        dice = {action: die(int(words)) for action, words in manifest.actions.items() if is_number(words)}
        throws = [self.match.view.faces(action) for action in manifest.actions]
        dice |= {f"face{face}": die(int(face)) for faces in throws if len(faces) > 1 for face in faces}
        return dice | {_PICTURE: _picture(manifest.picture, paints[0])} | self.sprites(paints)

    def paints(self) -> tuple[str, ...]:
        """The seats' colours, for a floor that has them."""
        return paints_of(self.match.manifest, self.match.view.palette)

    def sprite_of(self, cell: int, seat: int) -> str:
        """The name of the sprite for a seat's piece on a cell. Override it for kinds of piece."""
        return f"seat{seat}"

    def pieces(self) -> list[Piece]:
        """What stands on the board now."""
        seats = [(cell, code & INK if code & INK <= SEATS else 0) for cell, code in self.match.view.pieces()]
        sprites = [(self.sprite_of(cell, seat), cell) for cell, seat in seats]
        return [Piece(sprite, "piece" if self.match.manifest.two_sided else sprite, cell) for sprite, cell in sprites]

    def alteration(self, before: Piece, after: Piece) -> str:
        """What a hand does to a real piece whose sprite has changed, or "" if it does nothing."""
        return ""

    def cut_outs(self) -> list[str]:
        """
        The sprites that a set needs. By default each seat gets its share of the squares, or both sides of a piece for
        every square. On a track, each gets as many as a seat can start with.
        """
        manifest, squares = self.match.manifest, len(self.match.view.squares())
        seats = len(manifest.seats)
        each = squares if manifest.two_sided else math.ceil(squares / seats)
        if self.track():
            most = {option.tag: str(option.high) for option in manifest.options if isinstance(option, Number)}
            fullest = Match(self.match.tags | most)
            each = len(fullest.view.pieces()) // fullest.game.seats or each
        return [f"seat{seat}" for seat in range(1, seats + 1) for _ in range(each)]

    def box(self) -> list[Piece]:
        """At the start: every piece that a hand may need. By default those on the board, or else the cut-outs."""
        if self.match.manifest.two_sided:
            return [Piece(self.cut_outs()[0], "piece", 0)] * len(self.match.view.squares())
        return self.pieces() or [Piece(sprite, sprite, 0) for sprite in self.cut_outs()]

    def labels(self) -> list[str]:
        """Each cell in words, for a screen reader; empty where nothing is played."""
        view, labels = self.match.view, [""] * len(self.board)
        for cell in view.squares():
            labels[cell] = capitalised(self.place(cell))
        for cell, code in view.pieces():
            whose = view.names[code & INK] if code & INK <= view.game.seats else msg("a piece")
            labels[cell] = joined([labels[cell], whose], ", ")
        return labels

    def place(self, cell: int) -> str:
        """What players call a cell of the printed board, as in "Move it to ..."."""
        if self.match.view.board and cell not in self.match.view.baskets():
            return msg("square {square}", square=cell)
        if cell in self.track():
            return msg("square {square}", square=self.track().index(cell) + self._first_number())
        if cell in self.match.view.baskets():
            return msg("the basket")
        return msg("row {row}, column {column}", row=grid.row(cell) + 1, column=grid.column(cell) + 1)

    def names_its_squares(self) -> bool:
        """Whether players can find a square by `place`. If not, instructions point at the picture."""
        return "Layout" not in self.match.tags

    def sides(self) -> list[Side]:
        """Where each seat's player sits. By default they go clockwise from the bottom."""
        return _ROUND_THE_TABLE[self.match.game.seats]

    def marks(self) -> list[str]:
        """Each cell in a few letters, for a terminal."""
        view = self.match.view
        marks = ["." if cell in view.squares() else "" for cell in range(len(self.board))]
        for cell, code in view.pieces():
            marks[cell] = f"({code & INK})"
        return marks

    def seat(self, seat: int) -> SeatLine:
        return SeatLine(f"seat{seat}", [msg("score {score}", score=self.match.game.scores()[seat - 1])])

    def dice(self) -> list[Die]:
        """What lies in the popper. By default chance's last roll, and before that the highest."""
        view = self.match.view
        rolls = [action for action in self.match.manifest.actions if view.faces(action)]
        roll = view.rolled or (rolls[-1] if rolls and self.match.game.actor == CHANCE else "")
        faces = view.faces(roll)
        return [Die(roll)] if len(faces) == 1 else [Die(f"face{face}") for face in faces]

    def effects(self, step: Step) -> list[Effect]:
        """What the page acts out for the last action. By default each piece goes to its new square."""
        now, walks = self.match.view.pieces(), []
        gone, come = differences(step.before, now)
        families = dict(zip(now, (piece.family for piece in self.pieces()), strict=False))
        turned = dict(gone) if self.match.manifest.two_sided else {}
        for cell, code in sorted(come, key=lambda piece: piece[1] & INK != step.actor):
            start = next((was for was, same in gone if same == code), None)
            if cell not in turned:
                path = [cell] if start is None else self._way(start, cell)
                walks.append(effects.walk(families.get((cell, code), ""), path))
        return walks

    def _way(self, start: int, end: int) -> list[int]:
        return shaped.way(self.board, start, end) if self.match.view.board else tracks.way(self.track(), start, end)

    def trap(self) -> tuple[int, str] | None:
        """If the game cannot be sure to end from here: the square that causes that, and a sentence on why."""
        return None

    def position(self, pieces: dict[int, str], seat: int) -> dict[str, str]:
        """For a game with SET_UP: the tags that start it with these sprites on these cells, and that seat to move."""
        raise NotImplementedError

    def help(self) -> list[str]:
        """How to play, a short paragraph each. Override it if that depends on the options."""
        return list(self.HELP or [self.match.manifest.blurb])

    def lessons(self) -> dict[str, str]:
        """The lessons that hold with the options in use, by their topics."""
        return self.LESSONS

    def event_topics(self, step: Step) -> list[str]:
        """The lessons that go with what an action has brought about. By default, the kinds of its events."""
        return [event[0] for event in step.events]

    def rules(self) -> list[tuple[str, list[str]]]:
        """How to play with the options in use, under headings."""
        return [
            (msg("The game"), self.help()),
            (msg("Pawboard's rulings"), list(self.RULINGS)),
        ]

    def topics(self) -> list[str]:
        """The lessons that go with the question that is open."""
        return []

    def emblem(self) -> str:
        """The sprite that stands for the game. By default it is the manifest's picture."""
        return _PICTURE

    def is_picture(self, cells: bytes | bytearray) -> bool:
        """Whether the lights have left the board to draw a picture."""
        return not self.match.view.board and any(not cells[cell] for cell, _ in self.match.view.pieces())

    def picture_of(self, action: str) -> str:
        """A drawing for the button of a legal action, or "" for none. By default a roll has its dice."""
        faces = self.match.view.faces(action) if self.match.game.actor == CHANCE else ()
        return die(int(faces[0])) if len(faces) == 1 else ""

    def pointers(self) -> list[list[list[int]]]:
        """For each of two answers that point, the paths of its arrows. The chosen one may keep them for a while."""
        return []

    def subjects(self) -> list[str]:
        """The sprites that stand beside the open question: whose turn it is, and what it is about."""
        return [self.seat(self.match.view.asked_seat()).sprite] if self.match.winners is None else []

    def play_kit(self, palette: str) -> PlayKit | None:
        """With one, `print --unlit` gives the game as a single PDF."""
        return None

    def choices(self) -> list[str]:
        """The legal actions that deserve a button of their own, because they are not simply a square."""
        return [answer.action for answer in self.match.view.answers()]


def _picture(picture: str, paint: str) -> str:
    lights = [
        circle(11 * column, 11 * row, 5, mix(paint, "#ffffff", 0.3) if sign == "#" else "#ffffff")
        for row, signs in enumerate(picture.split())
        for column, sign in enumerate(signs)
        if sign != "."
    ]
    return rect(2, 10, 96, 80, DARK, r=12) + at(11.5, 22.5, *lights)


def art_of(match: Match) -> Art:
    """The art that a game's manifest names."""
    art: Art = catalogue.load(match.manifest.art)(match)
    return art


def spread(pieces: list[Piece], board: Board = shaped.GRID) -> list[PlacedPiece]:
    """Where to draw each piece on the page. Those that share a square shrink and stand in a ring."""
    sharing = defaultdict(list)
    for number, piece in enumerate(pieces):
        sharing[piece.cell].append(number)
    placed = []
    (left, top), scale = shaped.corner_on_the_page(board), board.square / SQUARE
    for number, piece in enumerate(pieces):
        crowd = [pieces[other].sprite for other in sharing[piece.cell]]
        size, across, down = _in_a_crowd(crowd, sharing[piece.cell].index(number))
        x, y = board.place(max(piece.cell, 0))
        x, y, size = round(left + x + across * scale), round(top + y + down * scale), round(size * scale)
        placed.append(PlacedPiece(sprite=piece.sprite, family=piece.family, cell=piece.cell, x=x, y=y, size=size))
    return placed


def _in_a_crowd(sprites: list[str], which: int) -> tuple[float, float, float]:
    """A piece's size, and how far it is from its square's middle. Too many for a ring stand in a pile for each kind."""
    spots, spot, height = len(sprites), which, 0.0
    if spots > _MOST_IN_A_RING:
        kinds, own = list(dict.fromkeys(sprites)), sprites[which]
        spots, spot = len(kinds), kinds.index(own)
        height = _IN_A_PILE * (sprites[:which].count(own) - (sprites.count(own) - 1) / 2)
    size, radius = _CROWDS.get(spots, _THRONG)
    angle = 2 * math.pi * spot / spots - 0.75 * math.pi
    return size, radius * math.cos(angle), radius * math.sin(angle) - height


def in_rows(cells: int) -> list[range]:
    """The cells of each line of a terminal's board."""
    width = grid.SIDE if cells <= grid.CELLS else 2 * grid.SIDE
    return [range(first, min(first + width, cells)) for first in range(0, cells, width)]


def describe(match: Match) -> str:
    """The board in letters, the scores, and who may do what."""
    game, marks = match.game, art_of(match).marks()
    width = max(4, *(len(mark) + 1 for mark in marks))
    count = len(match.actions)
    lines = [
        plural("{title}, after {count} action", "{title}, after {count} actions", title=match.title, count=count),
        "",
    ]
    lines += ["".join(f"{marks[cell]:^{width}}" for cell in row).rstrip() for row in in_rows(len(marks))]
    lines += ["", *(match.view.score_words(seat) for seat in range(1, game.seats + 1))]
    if match.actions:
        lines.append(match.call(len(match.actions) - 1))
    lines.append(match.standing())
    if match.winners is None:
        lines.append(f"{'Chance may give' if game.actor == CHANCE else 'Legal'}: {' '.join(game.legal())}")
    return "\n".join(map(one_line, lines))
