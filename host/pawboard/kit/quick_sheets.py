"""The paper for the three quick builds: the matrix's overlay, the string's template, and the popper's card."""

import math
import textwrap
from itertools import pairwise
from typing import TYPE_CHECKING

from pawboard.art import Art, frame
from pawboard.art.paints import ink_colours
from pawboard.art.svg import DARK, SQUARE, at, circle, rect, shape, stroke, text
from pawboard.kit.builds import Build, Point
from pawboard.kit.route import HOLE, Route
from pawboard.languages import say
from pawdevice.drivers.light_sources import thirds
from pawdevice.menus.ring import on_a_ring
from pawdevice.ui import legend
from pawdevice.ui.inks import INK
from pawrules import Manifest, catalogue, grid
from pawrules.games import BUILT_IN
from pawrules.words import msg

if TYPE_CHECKING:  # `play` draws with this too, and may have no PDF library
    from pawboard.kit.sheets import Sheets

WORDS_REACH = 30  # how far the overlay's words go out from its edges
DOME_HOLE = 24
_RED, _FAINT = "#c0392b", "#b5b0bd"


def _word(place: frame.Place, pitch: float, is_leftwards: bool) -> str:
    """It runs along the x axis, away from an edge square whose outer side is at the origin."""
    x, anchor = (-1.5, "end") if is_leftwards else (1.5, "start")
    lines = [(say(words), ink) for words, ink in ((place.words, DARK), (place.for_new_game, frame.NEW_GAME_INK))]
    lines = [(words, ink) for words, ink in lines if words]
    parts = [rect(-WORDS_REACH * is_leftwards, -pitch / 2, WORDS_REACH, pitch, "#ffffff", _FAINT, 0.15)]
    for row, (words, ink) in enumerate(lines):
        size = min(0.36 * pitch, 3.2, (WORDS_REACH - 2.5) / len(words) / 0.54)
        y = (row - (len(lines) - 1) / 2) * 0.42 * pitch + size / 3
        parts.append(text(x, y, words, size, ink, anchor, bold=ink == DARK))
    return "".join(parts)


def words_round(manifest: Manifest, palette: str, pitch: float) -> str:
    """The legend for a small board, whose top left corner is at the origin. Its words stand on end, to fit."""
    side, parts = grid.SIDE * pitch, []
    places = frame.places(manifest, palette)
    for cell, game in zip(legend.GAMES, BUILT_IN, strict=True):
        if catalogue.manifest(game).needs_real_pieces:
            places[cell].for_new_game = ""
    for cell, place in places.items():
        x, y = (grid.column(cell) + 0.5) * pitch, (grid.row(cell) + 0.5) * pitch
        if cell in legend.NUMBERS or cell in legend.SETTINGS:
            is_left = cell in legend.NUMBERS
            parts.append(at(0 if is_left else side, y, _word(place, pitch, is_left)))
        else:
            is_below = cell in legend.BOTTOM
            parts.append(at(x, side if is_below else 0, _word(place, pitch, is_below), turn=-90))
    return "".join(parts)


def overlay(sheets: "Sheets", build: Build, art: Art) -> None:
    whole = build.board + 2 * WORDS_REACH
    floor = at(0, 0, art.ground(True), art.lines(True), scale=build.square / SQUARE)
    words = words_round(art.match.manifest, build.settings["palette"], build.square)
    sheets.add(whole + 0.4, whole + 0.4, at(WORDS_REACH + 0.2, WORDS_REACH + 0.2, floor, words))


def windows(route: Route, cells: list[int]) -> str:
    """A white spot on a printed board wherever a light is behind it."""
    return "".join(circle(*route.hole_of(cell), HOLE / 2 + 0.6, "#ffffff", _FAINT, 0.15) for cell in cells)


def threaded(holes: list[Point], lights: list[int]) -> str:
    """The string's way from hole to hole, with the number of each one's light, counted from 1."""
    parts = []
    for (x, y), (next_x, next_y) in pairwise(holes):
        turn = math.degrees(math.atan2(next_y - y, next_x - x))
        parts.append(stroke(f"M{x:g} {y:g}L{next_x:g} {next_y:g}", _RED, 0.6))
        parts.append(at((x + next_x) / 2, (y + next_y) / 2, shape("M-1.6 -1.6L1.6 0L-1.6 1.6z", _RED), turn=turn))
    for (x, y), light in zip(holes, lights, strict=True):
        parts.append(circle(x, y, HOLE / 2, "#ffffff", DARK, 0.4))
        parts.append(text(x + 2.5, y + 6.5, light + 1, 3.6, anchor="start", bold=True))
    return "".join(parts)


def from_behind(route: Route) -> tuple[float, str]:
    """The card's side, and its drawing. It is the board's mirror image, so the first light is at the right."""
    side = grid.SIDE * route.square

    def mirrored(cell: int) -> Point:
        x, y = route.hole_of(cell)
        return side - x, y

    size = min(4, side / 48)
    holes = [mirrored(cell) for cell in route.cells]
    parts = [rect(0.2, 0.2, side - 0.4, side - 0.4, "none", DARK, 0.4)]
    for line in (number * route.square for number in range(grid.SIDE + 1)):
        parts.append(stroke(f"M0 {line:g}H{side:g}M{line:g} 0V{side:g}", _FAINT, 0.2))
    parts.append(stroke(f"M{side:g} {holes[0][1]:g}H{holes[0][0]:g}", _RED, 0.6))
    parts.append(threaded(holes, [number * route.stride for number in range(len(holes))]))
    parts.append(
        text(side / 2, route.square - 2, msg("The back of the card. The top here is the board's top."), size, bold=True)
    )
    parts.append(text(side - 1.5, holes[0][1] + 4, msg("plug"), 3.4, _RED, "end", bold=True))
    parts.append(text(side / 2, side - 2, _how_to_thread(route), size))
    return side, "".join(parts)


def _how_to_thread(route: Route) -> str:
    spacing = f"{route.spacing:g}"
    if route.stride == 1:
        return msg("Lights are {spacing} mm apart. Put one into every hole.", spacing=spacing)
    return msg(
        "Lights are {spacing} mm apart. Between two holes, leave {left_out} out, and tape those down.",
        spacing=spacing,
        left_out=route.stride - 1,
    )


def holes(sheets: "Sheets", route: Route) -> None:
    side, drawing = from_behind(route)
    sheets.add(side, side, drawing)


def round_a_ring(count: int, radius: float) -> list[Point]:
    """Its lights, clockwise from the top."""
    angles = [math.tau * (light + 0.5) / count for light in range(count)]
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]


def _at_full_strength(colour: str) -> str:
    parts = bytes.fromhex(colour[1:])
    return "#" + bytes(230 * part // max(1, *parts) for part in parts).hex()


def _ring(inks: list[int], palette: str) -> str:
    """A dome of 30 mm with its middle at the origin."""
    colours = [_at_full_strength(colour) for colour in ink_colours(palette)]
    lights = zip(round_a_ring(len(inks), 11), inks, strict=True)
    size = min(1.9, 30 / len(inks))
    spots = [circle(x, y, size, colours[ink] if ink else "#ffffff", _FAINT, 0.2) for (x, y), ink in lights]
    return circle(0, 0, 15, "#f4f2f7", DARK, 0.3) + "".join(spots)


def dice_key(build: Build) -> tuple[float, float, str]:
    """How the dice look on the ring, by the firmware's own functions. Returns the drawing's size too."""
    count, palette = build.settings["dome_lights"], build.settings["palette"]

    def pips(*thrown: int) -> list[int]:
        return [code & INK for code in on_a_ring(list(thrown), count, 0)] or [0] * count

    examples = (
        ([0 if third is None else (1, 1, 2)[third] for third in thirds(count)], msg("Fish dice: each arc is one die.")),
        (pips(5), msg("One die: count the lights. This is 5.")),
        (pips(2, 6), msg("Two dice: count each colour. This is 2 and 6.")),
    )
    parts = [text(75, 7, msg("Press the dome to roll. Hold it for two seconds to change the dice."), 4.2, bold=True)]
    for number, (inks, words) in enumerate(examples):
        parts.append(at(25 + 50 * number, 28, _ring(inks, palette)))
        lines = textwrap.wrap(say(words), 26)
        parts += [text(25 + 50 * number, 49 + 4.4 * row, line, 3.5) for row, line in enumerate(lines)]
    return 150, 60, "".join(parts)


def popper_card(sheets: "Sheets", build: Build) -> None:
    """The key to the dice, above the template for the dome's hole."""
    width, height, key = dice_key(build)
    hole = [circle(0, 0, 30.5, "none", _FAINT, 0.3), circle(0, 0, DOME_HOLE / 2, "none", DARK, 0.4)]
    hole.append(text(0, 1.3, msg("Cut out"), 4))
    sheets.add(width, height + 75, key, at(width / 2, height + 38, *hole))
