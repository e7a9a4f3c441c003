"""Where each square's lights lie along the chain, from 0."""

from pawdevice.store.settings import Settings
from pawdevice.ui.inks import DOME, LIGHTS
from pawrules import grid

PANEL_SIDE = 2 * grid.SIDE
TILE_SIDE = 4
LONGEST_FRAME = 4 * (PANEL_SIDE * PANEL_SIDE + LIGHTS - DOME)  # bytes: an RGBW panel and the dome


def is_panel(settings: Settings) -> bool:
    return bool(settings["square_lights"] == "4")


def walk(side: int, settings: Settings) -> list[int]:
    """For a square of lights that is wired as the settings say: each one's place, along the rows from the top left."""
    top_or_bottom, left_or_right = settings["first_light"].split("-")
    by_columns, zigzag, last = settings["direction"] == "columns", settings["zigzag"], side - 1
    places = []
    for row in range(side) if top_or_bottom == "top" else range(last, -1, -1):
        for column in range(side) if left_or_right == "left" else range(last, -1, -1):
            line, along = (column, row) if by_columns else (row, column)
            places.append(line * side + (last - along if zigzag and line % 2 else along))
    return places


def places(settings: Settings) -> bytes:
    """Each cell's light. On a panel, the place of each of its 16 by 16 lights."""
    if is_panel(settings):
        return bytes(walk(PANEL_SIDE, settings))
    if not settings["tiles"]:
        return bytes([place * settings["stride"] for place in walk(grid.SIDE, settings)])
    tiles, within = walk(grid.SIDE // TILE_SIDE, settings), walk(TILE_SIDE, settings)
    found = bytearray(grid.CELLS)
    for cell in range(grid.CELLS):
        tile_row, row = divmod(grid.row(cell), TILE_SIDE)
        tile_column, column = divmod(grid.column(cell), TILE_SIDE)
        found[cell] = tiles[2 * tile_row + tile_column] * len(within) + within[row * TILE_SIDE + column]
    return bytes(found)


def first_of_dome(settings: Settings) -> int:
    if is_panel(settings):
        return PANEL_SIDE * PANEL_SIDE
    return grid.CELLS if settings["tiles"] else int(grid.CELLS * settings["stride"])


def of_cells(settings: Settings) -> list[int]:
    """A light for each cell and for the dome's three. On a panel, the top left one of a square's four."""
    found = list(places(settings))
    if is_panel(settings):
        found = [found[2 * (grid.row(cell) * PANEL_SIDE + grid.column(cell))] for cell in range(grid.CELLS)]
    return found + list(range(first_of_dome(settings), count(settings)))


def count(settings: Settings) -> int:
    """Of the lights in the chain, the dome's included."""
    return first_of_dome(settings) + LIGHTS - DOME
