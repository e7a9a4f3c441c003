"""A whole build: every printed and bought part in its place."""

from collections.abc import Iterator

from manifold3d import Manifold

from pawboard.kit import bought, case, housing, slab, switch_matrix
from pawboard.kit.builds import FLOOR, PANEL, PAPER, STRIP, Build
from pawboard.kit.housing import CEILING
from pawboard.kit.part import BOARD_BLUE, BOARD_GREEN, DARK, ORANGE, PICO_GREEN, PLASTIC, RED, STEEL, WHITE, Part
from pawboard.kit.shapes import box, joined


def _printed(
    name: str, solids: list[Manifold], colour: str, fixed_to: str = "", upside_down: bool = False
) -> list[Part]:
    files = [name if len(solids) == 1 else f"{name}-{number}" for number in range(1, len(solids) + 1)]
    return [Part(name, solid, colour, fixed_to, file, upside_down) for solid, file in zip(solids, files, strict=True)]


def _lights(build: Build) -> Iterator[Part]:
    if build.name == STRIP:
        carrier = "strips"
        yield Part(carrier, bought.strips(build), DARK, "base")
    else:
        carrier = "tiles"
        yield from (Part(carrier, bought.tile(build, corner), BOARD_GREEN) for corner in case.tile_corners(build))
    yield Part("lights", bought.lights(build), "#fff3b0", carrier)


def _switch_matrix(build: Build) -> Iterator[Part]:
    yield Part("switches", switch_matrix.switches(build), RED, "baffle")
    yield Part("row wires", switch_matrix.row_wires(build), BOARD_BLUE, "baffle")
    yield Part("column wires", switch_matrix.column_wires(build), BOARD_GREEN, "baffle")
    yield Part("links", switch_matrix.links(build), DARK, "switches")
    yield Part("diodes", switch_matrix.diodes(build), ORANGE, "switches")


def _board(build: Build) -> Iterator[Part]:
    matrix = build.settings["matrix"]
    variant = f"-{matrix}" if matrix in ("keys", "reed") else ""
    yield from _printed("base", case.sections(build, case.base(build)), PLASTIC, "housing's floor")
    yield from _lights(build)
    for baffle in case.baffles(build):
        yield Part("baffle", baffle, "#e6e6ee", file=f"baffle-tile{variant}", upside_down=True)
    if variant:
        yield from _switch_matrix(build)
    for part in _printed("top", case.top_sections(build), WHITE, upside_down=True):
        yield part._replace(file=part.file + variant * (matrix == "keys"))
    yield from _printed("frame", case.sections(build, case.frame(build)), "#a8713a")
    yield Part("frame's screws", joined(bought.screw(*screw) for screw in case.screws(build)), STEEL, "base")
    yield Part("board", box((0, build.board), (0, build.board), (build.surface, build.surface + PAPER)), "#cfe3f5")
    yield Part("legend", case.legend(build), "#e2f4e8")


def _popper(build: Build) -> Iterator[Part]:
    settings, low = build.settings, FLOOR + 1.6
    yield Part("housing's floor", housing.floor(), PLASTIC, file="popper-floor")
    yield Part("housing", housing.housing(build), PLASTIC, file="popper-housing", upside_down=True)
    yield Part("floor's screws", joined(bought.screw(place, 0, False) for place in housing.SCREWS), STEEL, "housing")
    yield Part("popper", bought.popper(), RED)
    board, pico = bought.pico_board(build), bought.pico(build)
    yield Part("Pico's board", board, WHITE if build.name == STRIP else BOARD_GREEN, "cable ties")
    yield Part("Pico", pico, PICO_GREEN, "Pico's board")
    yield Part("USB plug", bought.usb_plug(build), STEEL, "Pico")
    ties = [bought.tie_over(board + pico, x, low) for x in housing.PICO_TIES]
    yield from (Part("cable ties", tie, DARK) for tie in ties)
    if settings["knob"]:
        yield Part("knob", bought.knob(), DARK)
    if settings["buttons"]:
        yield Part("buttons", bought.buttons(), BOARD_BLUE)
    if settings["display"]:
        yield Part("display", bought.display(), BOARD_BLUE, "display's tie")
        yield Part("display's tie", housing.display_tie(), DARK)
    if settings["buzzer"]:
        yield Part("buzzer", bought.buzzer(), DARK, "housing")
    if settings["dome"]:
        yield Part("dome's lights", bought.dome_strip(build), DARK, "housing")
        yield Part("dome", housing.dome(build), WHITE, "dome's screws", "dome", upside_down=True)
        screws = [bought.screw(place, CEILING, False) for place in housing.dome_screws(build)]
        yield Part("dome's screws", joined(screws), STEEL, "dome")


def assembly(build: Build) -> list[Part]:
    if build.name == PANEL:
        return slab.parts()
    beside = [part._replace(solid=housing.beside_board(build, part.solid)) for part in _popper(build)]
    return [*_board(build), *beside]
