"""The self-test's steps for the switches under the squares. Each gives its finding in words, or "" if all is well."""

from pawdevice.drivers.light_order import TILE_SIDE, places
from pawdevice.store.settings import Settings
from pawrules import grid

_TILE = TILE_SIDE * TILE_SIDE
_NAMED = 6
CORNERS = (0, grid.LAST, grid.CELLS - 1, grid.CELLS - grid.SIDE)  # clockwise
CORNER_NAMES = ("top left", "top right", "bottom right", "bottom left")


def missing_tile(closed: set[int], settings: Settings) -> str:
    """Nothing answers beyond a break in the chain, which reads as a piece on every square."""
    lights = places(settings)
    for tile in range(grid.CELLS // _TILE):
        if sum(1 for cell in closed if lights[cell] // _TILE == tile) == _TILE:
            return f"Tile {tile + 1} of the chain does not answer. Check the cable into its IN."
    return ""


def misplaced_tile(corner: int, felt: int, settings: Settings) -> str:
    """A piece was put on one of CORNERS, and the cell `felt` felt it."""
    lights = places(settings)
    wanted, found = lights[CORNERS[corner]] // _TILE + 1, lights[felt] // _TILE + 1
    if found != wanted:
        return f"The {CORNER_NAMES[corner]} tile is number {found} in the chain, and should be {wanted}."
    return "" if felt == CORNERS[corner] else f"The {CORNER_NAMES[corner]} tile lies the wrong way round."


def dead_switches(working: set[int]) -> str:
    dead = [cell for cell in range(grid.CELLS) if cell not in working]
    if not (dead and working):
        return ""
    names = [f"row {grid.row(cell) + 1} column {grid.column(cell) + 1}" for cell in dead[:_NAMED]]
    more = f" and {len(dead) - _NAMED} more" if len(dead) > _NAMED else ""
    return f"No answer from {', '.join(names)}{more}."
