"""The panel build put together: its foam board, and a model of everything that is bought."""

from collections.abc import Iterator
from itertools import product

from manifold3d import Manifold

from pawboard.kit import slab_plan as plan
from pawboard.kit.bought import LIGHT, LIGHT_HIGH, PICO, PICO_HIGH
from pawboard.kit.builds import PAPER, Point
from pawboard.kit.part import BOARD_BLUE, BOARD_GREEN, DARK, PICO_GREEN, RED, STEEL, WHITE, Part
from pawboard.kit.shapes import box, joined, rod
from pawboard.kit.slab_plan import FOAM, Area, around
from pawdevice.ui.touch_keys import SQUARE
from pawrules import grid

FOAM_BOARD, CARD, GLASS = "#efe3cb", "#c9a06a", "#a9d8e6"
_BOARD = grid.SIDE * SQUARE
_CARD_THICK = 0.5
_RIM = 5  # the width of the strips of card on the glass's border


def _solid(area: Area, z: Point) -> Manifold:
    """The solids' y runs upwards."""
    return box((area.left, area.right), (_BOARD - area.bottom, _BOARD - area.top), z)


def _round(middle: Point, across: float, z: Point) -> Manifold:
    return rod((middle[0], _BOARD - middle[1]), across, z)


def light_places() -> list[Point]:
    lines = [(at + 0.5) * SQUARE / 2 for at in range(2 * grid.SIDE)]
    return list(product(lines, lines))


def _holes(name: str) -> Manifold:
    through = (-1, plan.LID_TOP + 1)
    if name == "base":
        return _round(plan.POPPER, plan.POPPER_PIT, through)
    if name == "short wall":
        return _solid(plan.USB_NOTCH, (plan.WALL_TOP - 18, plan.WALL_TOP))
    if name != "lid":
        return Manifold()
    windows = [_solid(area, through) for area in (plan.PAPER, plan.DISPLAY, plan.TRAY, *plan.DOME_LIGHTS)]
    rounds = [_round(plan.POPPER, plan.POPPER_HOLE, through), _round(plan.BUZZER, plan.BUZZER_HOLE, through)]
    return joined(windows + rounds)


def _foam() -> Iterator[Part]:
    """Each piece is glued to what is under it. The lid is taped."""
    for piece in plan.PIECES:
        heights = [(low, low + FOAM) for low in piece.layers] or [(FOAM, plan.WALL_TOP)]
        under = {"base": "bed", "lid": "long wall"}.get(piece.name, "bed" if "bar" in piece.name else "base")
        for z in heights:
            yield Part(piece.name, _solid(piece.area, z) - _holes(piece.name), FOAM_BOARD, under)


def _panel() -> Iterator[Part]:
    """With a capacitor beside each light, and three sets of leads underneath."""
    top = plan.BED_TOP + plan.PANEL_THICK
    capacitors = [_solid(around((x + 3.8, y), 1, 1.8), (top, top + 0.9)) for x, y in light_places()]
    leads = [_solid(around((x, _BOARD / 2), 12, 12), (plan.BED_TOP - 9, plan.BED_TOP)) for x in (40, 80, 120)]
    yield Part(
        "panel", joined([_solid(Area(0, 0, _BOARD, _BOARD), (plan.BED_TOP, top)), *capacitors, *leads]), DARK, "bed"
    )
    lights = [_solid(around(place, *LIGHT), (top, top + LIGHT_HIGH)) for place in light_places()]
    yield Part("lights", joined(lights), "#fff3b0", "panel")
    lines, z = [at * SQUARE for at in range(1, grid.SIDE)], (top, top + plan.BAFFLE_HIGH)
    walls = [_solid(around((line, _BOARD / 2), _CARD_THICK, _BOARD + 1), z) for line in lines]
    walls += [_solid(around((_BOARD / 2, line), _BOARD + 1, _CARD_THICK), z) for line in lines]
    yield Part("baffle", joined(walls), CARD)


def _sheets() -> Iterator[Part]:
    glass, on_glass = plan.GLASS, (plan.GLASS_TOP, plan.WALL_TOP)
    yield Part("acrylic", _solid(plan.ACRYLIC, (plan.BARS_TOP, plan.ACRYLIC_TOP)), WHITE, "long bar")
    yield Part("touch sheet", _solid(glass, (plan.ACRYLIC_TOP, plan.GLASS_TOP)), GLASS, "acrylic")
    within_rim = around(glass.middle, glass.width - 2 * _RIM, glass.height - 2 * _RIM)
    yield Part("card rim", _solid(glass, on_glass) - _solid(within_rim, on_glass), CARD, "touch sheet")
    yield Part("paper", _solid(plan.PAPER, (plan.GLASS_TOP, plan.GLASS_TOP + PAPER)), "#cfe3f5", "touch sheet")


def _on_the_base() -> Iterator[Part]:
    board = plan.PICO_BOARD
    terminals = [
        _solid(around((board.middle[0], y), 54, 8), (FOAM, FOAM + 13)) for y in (board.top + 5, board.bottom - 5)
    ]
    yield Part("Pico's board", joined([_solid(board, (FOAM, FOAM + 4)), *terminals]), BOARD_GREEN, "base")
    pico = around(board.middle, *PICO)
    yield Part("Pico", _solid(pico, (FOAM + 4, FOAM + PICO_HIGH)), PICO_GREEN, "Pico's board")
    plug = Area(pico.left - 32, board.middle[1] - 6, 32, 12)
    yield Part("USB plug", _solid(plug, (FOAM + 13, FOAM + 21)), STEEL, "Pico")
    yield Part("level shifter", _solid(plan.SHIFTER, (FOAM, FOAM + 12.5)), BOARD_BLUE, "base")


def _in_the_lid() -> Iterator[Part]:
    under, top = plan.WALL_TOP, plan.LID_TOP
    popper = [
        _round(plan.POPPER, plan.POPPER_ACROSS, (top, top + 3)),
        _round(plan.POPPER, 25, (top, top + 7)),
        _round(plan.POPPER, plan.POPPER_HOLE - 0.5, (top - 26, top)),
        _round(plan.POPPER, plan.POPPER_NUT, (under - 6, under)),
        _round(plan.POPPER, 22, (1, top)),  # its tabs, bent outwards with their leads
    ]
    yield Part("popper", joined(popper), RED, "lid")
    board = plan.DISPLAY_BOARD
    plugs = _solid(Area(board.left, board.middle[1] - 5, 3, 10), (under - 23, under))
    yield Part("display", _solid(board, (under - 6, under)) + plugs, BOARD_BLUE, "lid")
    strip = _solid(around(plan.DOME, 50, 10), (under - 0.4, under))
    lights = [_solid(around(area.middle, *LIGHT), (under, under + LIGHT_HIGH)) for area in plan.DOME_LIGHTS]
    yield Part("dome's lights", joined([strip, *lights]), DARK, "lid")
    ball = Manifold.sphere(plan.DOME_ACROSS / 2, 48) - Manifold.sphere(plan.DOME_ACROSS / 2 - 1, 48)
    half = ball.trim_by_plane((0, 0, 1), 0).translate((plan.DOME[0], _BOARD - plan.DOME[1], top))
    yield Part("dome", half, GLASS, "lid")
    buzzer = _round(plan.BUZZER, plan.BUZZER_HOLE, (top - 7, top)) + _round(plan.BUZZER, 7, (top - 24, top))
    yield Part("buzzer", buzzer, DARK, "lid")


def parts() -> list[Part]:
    return [*_foam(), *_panel(), *_sheets(), *_on_the_base(), *_in_the_lid()]
