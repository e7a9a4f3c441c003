"""The sheets of a game's pieces."""

from pawboard.art import Art
from pawboard.art.svg import at, circle
from pawboard.kit.sheets import Sheets, room
from pawrules.words import msg

PIECES = msg("pieces to cut out and glue to card or bottle tops")


def pieces(sheets: Sheets, art: Art, palette: str, size: float) -> None:
    sprites = art.every_sprite(palette)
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
