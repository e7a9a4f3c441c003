"""The PDFs of `pawboard print`."""

import textwrap

from pawboard.art import Art, art_of
from pawboard.art.paints import PAINTS
from pawboard.art.svg import DARK, at, circle, corner_of, rect, shape, stroke, text
from pawboard.kit import BAFFLE_HEIGHT, NOTCH, PAPERS, STRIP_WIDTH
from pawboard.kit.sheets import Sheets, room
from pawboard.records.match import Match
from pawdevice.store.settings import Settings
from pawdevice.ui import icons, pictures
from pawdevice.ui.frames import light_of
from pawrules import catalogue, grid
from pawrules.options import Flags, Number, Switch

CARD = 0.6  # the width of a slot, for cereal-box card
_GUIDE_WIDTH = 186
_LIGHTS = (
    ("#cfeeda", "Faint: the referee believes that a piece stands here. A king shimmers."),
    ("#3fba5f", "Bright: you may choose this piece or this square."),
    ("#8fd9a5", "Pulsing: what the popper would choose now. If the edge or the middle pulses, pop!"),
    ("#ff6b6b", "Blinking: a hand is needed. Red: take it off. Gold: crown it. Any other: put it here."),
)
_CONTROLS = (
    "The popper alone: tap to roll, and tap to look at the next choice. Hold for half a second and let go to take "
    "it. Keep holding for two seconds to open the menu.",
    "With three buttons: previous and next look at the choices, and the popper takes one. Back takes back; hold it "
    "for the menu.",
    "With keys, press a lit square. With sensors, just move the pieces.",
)
_MENU = (
    ("Undo", icons.UNDO), ("Hint", icons.HINT), ("Scores", icons.BARS), ("New game", icons.NEW),
    ("Resign", icons.FLAG), ("Draw", icons.EQUAL), ("Pieces are right", icons.MAGNET),
    ("Real dice", pictures.die(5)), ("Sound", icons.NOTE), ("Brightness", pictures.SUN),
    ("Colours", icons.PALETTE), ("Test", icons.SPANNER), ("Back", icons.BACK), ("Start", pictures.PLAY),
    ("A person", icons.PERSON), ("A computer", icons.ROBOT), ("Off", icons.NO),
)  # fmt: skip


def printouts(matches: list[Match], paper: str, pitch: float, settings: Settings) -> dict[str, bytes]:
    sheets: dict[str, Sheets] = {}

    def new(name: str, title: str) -> Sheets:
        sheets[f"{name}.pdf"] = Sheets(title, PAPERS[paper])
        return sheets[f"{name}.pdf"]

    paints = PAINTS[settings["palette"]]
    for match in matches:
        art = art_of(match)
        name = art.FLOOR or match.game.name
        floor = at(0, 0, art.ground(True), art.lines(True), scale=pitch / 100)
        new(f"{name}-board", f"the {name} board").add(grid.SIDE * pitch, grid.SIDE * pitch, floor)
        _pieces(new(f"{name}-pieces", "pieces to cut out and glue to card or bottle tops"), art, paints, pitch)
        _game_guide(new(f"{match.game.name}-guide", "how to play"), art, paints)
    _lights_guide(new("lights-guide", "lights and buttons"))
    _template(new("strip-template", "where the strips go, seen from above"), pitch, settings)
    _baffle(new("card-baffle", "the baffle: glue to card, cut out, and slot A into B"), pitch)
    return {name: made.pdf() for name, made in sheets.items()}


def _pieces(sheets: Sheets, art: Art, paints: tuple[str, ...], pitch: float) -> None:
    """A piece is small enough for its square to glow around it."""
    sprites, size = art.sprites(paints), 0.72 * pitch
    width, height = room(sheets.paper)
    step = size + 5
    across, down, names = int(width // step), int(height // step), art.cut_outs()
    for first in range(0, len(names), across * down):
        parts = []
        for number, name in enumerate(names[first : first + across * down]):
            x, y = (number % across + 0.5) * step, (number // across + 0.5) * step
            parts += [
                circle(x, y, size / 2 + 0.3, "none", "#999999", 0.2),
                at(x - 0.42 * size, y - 0.42 * size, sprites[name], scale=size * 0.0084),
            ]
        sheets.add(width, height, *parts)


def _paragraph(parts: list[str], y: float, words: str, x: float = 0, size: float = 4.1) -> float:
    for line in textwrap.wrap(words, int((_GUIDE_WIDTH - x) / size / 0.5)):
        parts.append(text(x, y, line, size, anchor="start"))
        y += size * 1.3
    return y + 2.2


def _key(parts: list[str], y: float, key: list[tuple[str, str]]) -> float:
    """Rows of the lights' pictures with their meanings."""
    for number, (label, picture) in enumerate(key):
        x, top = number % 7 * 26.6 + 3, y + number // 7 * 24
        parts += [rect(x - 1, top - 1, 21, 16.2, "none", "#bbbbbb", 0.2, r=1), text(x + 9.5, top + 19, label, 3)]
        for row, signs in enumerate(picture.split()):
            parts += [
                rect(x + 2.4 * column, top + 2.4 * row, 2.1, 2.1, "#4a3f8f" if sign == "#" else "#c9c4d6")
                for column, sign in enumerate(signs)
                if sign != "."
            ]
    return y + 24 * -(-len(key) // 7)


def _game_guide(sheets: Sheets, art: Art, paints: tuple[str, ...]) -> None:
    sprites = art.sprites(paints)
    parts = [
        text(0, 10, art.match.title, 10, anchor="start", bold=True),
        text(0, 18, art.match.manifest.blurb, 4.4, anchor="start"),
    ]
    parts += [
        at(18 * number, 23, sprites[name], scale=0.16) for number, name in enumerate(dict.fromkeys(art.cut_outs()))
    ]
    y = 49.0
    for number, step in enumerate(art.HELP, 1):
        parts.append(text(0, y, number, 5, anchor="start", bold=True))
        y = _paragraph(parts, y, step, 7)
    options = art.match.manifest.options
    choices = [option for option in options if isinstance(option, Switch | Number)]
    flags = [flag for option in options if isinstance(option, Flags) for flag in option.flags]
    if flags or choices:
        parts.append(text(0, y + 3, "You can also choose", 5, anchor="start", bold=True))
        y += 10
    for words in [flag.words for flag in flags] + [option.words for option in choices]:
        y = _paragraph(parts, y, f"{words}.", 7) - 1.5
    y = _key(
        parts, y + 3, list(art.PICTURES) or [(option.label, option.picture) for option in choices if option.picture]
    )
    if not art.PICTURES:
        pieces = [at(*corner_of(piece.cell, 13), sprites[piece.sprite], scale=0.74) for piece in art.pieces()]
        parts.append(at(50, y, art.ground(True), art.lines(True), *pieces, scale=0.105))
        y += 88
    sheets.add(_GUIDE_WIDTH, y, *parts)


def _lights_guide(sheets: Sheets) -> None:
    parts = [text(0, 10, "The lights and the buttons", 10, anchor="start", bold=True)]
    y = 24.0
    for colour, words in _LIGHTS:
        parts.append(rect(0.5, y - 5, 7, 7, colour, DARK, 0.2, r=1))
        y = _paragraph(parts, y, words, 11) + 2.5
    for words in _CONTROLS:
        y = _paragraph(parts, y + 1, words)
    parts.append(text(0, y + 5, "The menu's pictures", 5, anchor="start", bold=True))
    y = _paragraph(
        parts, y + 12, "Each light below a picture is one choice. The one that pulses is the one in the picture."
    )
    sheets.add(
        _GUIDE_WIDTH, _key(parts, y, [*_MENU, *((game.title, game.picture) for game in catalogue.manifests())]), *parts
    )


def _template(sheets: Sheets, pitch: float, settings: Settings) -> None:
    cells = sorted(range(grid.CELLS), key=lambda cell: light_of(cell, settings))
    places = [((grid.column(cell) + 0.5) * pitch, (grid.row(cell) + 0.5) * pitch) for cell in cells]
    parts = [
        rect(cell % grid.SIDE * pitch, cell // grid.SIDE * pitch, pitch, pitch, "none", "#c4c4c4", 0.2)
        for cell in range(grid.CELLS)
    ]
    small, half = min(3, pitch / 9), min(STRIP_WIDTH, pitch / 2.2) / 2
    for strip in range(8):
        turn = {1: 0, -1: 180, 8: 90, -8: 270}[cells[strip * 8 + 1] - cells[strip * 8]]
        arrows = [shape(f"M{pitch * (gap + 0.5) - 2:g} -2l4 2l-4 2z", "#c0392b") for gap in range(7)]
        parts.append(
            at(
                *places[strip * 8],
                rect(-pitch / 2, -half, grid.SIDE * pitch, 2 * half, "none", DARK, 0.3),
                *arrows,
                turn=turn,
            )
        )
    for number, (x, y) in enumerate(places):
        strip, along = divmod(number, 8)
        parts += [
            rect(x - 2.5, y - 2.5, 5, 5, "#ffffff", DARK, 0.3),
            text(x, y - half - 1.5, light_of(cells[number], settings) + 1, small * 1.3, bold=True),
        ]
        ends = {
            0: f"IN from strip {strip}" if strip else "IN from the Pico",
            7: f"OUT to strip {strip + 2}" if strip < 7 else "OUT to the dome",
        }
        if along in ends:
            parts.append(text(x, y + half + small + 1, ends[along], small, "#c0392b"))
    sheets.add(grid.SIDE * pitch, grid.SIDE * pitch, *parts)


def _baffle(sheets: Sheets, pitch: float) -> None:
    """Nine walls each way. The A walls cross the strips, so they have a notch over each."""
    length, high = grid.SIDE * pitch + 6, BAFFLE_HEIGHT
    for name in "AB":
        wall = [rect(0, 0, length, high, "none", DARK, 0.25), text(3 + pitch / 2, 6.5, name, 4)]
        wall += [
            rect(3 + line * pitch - CARD / 2, 0 if name == "A" else high / 2, CARD, high / 2, DARK) for line in range(9)
        ]
        if name == "A":
            left = [3 + (cell + 0.5) * pitch - NOTCH[0] / 2 for cell in range(8)]
            wall += [stroke(f"M{x:g} {high}v{-NOTCH[1]}h{NOTCH[0]}v{NOTCH[1]}", DARK, 0.25) for x in left]
        sheets.add(length + 0.6, 9 * (high + 2), *(at(0.3, 0.3 + row * (high + 2), *wall) for row in range(9)))
