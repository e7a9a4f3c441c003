"""The files of `pawboard kit`: all from the firmware's settings."""

import contextlib
from collections import Counter

from pawboard.art import art_of
from pawboard.boards.blinka import PI_PINS
from pawboard.guard import guard
from pawboard.kit import drawings, pieces, slab_sheets, wiring
from pawboard.kit.assembly import assembly
from pawboard.kit.builds import LEAST_FOR_SWITCHES, PANEL, STRIP, TILES, Build
from pawboard.kit.part import Part
from pawboard.kit.parts_list import parts_list
from pawboard.kit.pieces import Figure
from pawboard.kit.printing import PLA, Printed, printing_list
from pawboard.kit.shapes import on_bed, stl, upside_down
from pawboard.pcb import pinouts
from pawboard.records.match import Match
from pawdevice.store.settings import Settings
from pawdevice.store.settings_text import SPEC, written
from pawrules import UnknownGame, catalogue

_EXTRAS = {"dome": "on", "display": "on", "buzzer": "on"}
_KNOB = {"knob": "on", "buttons": "off"}
_WHITE = ("baffle", "top", "dome")


def full(build: Build) -> Build:
    if build.name != STRIP:
        return build.changed(_EXTRAS)
    matrix = "keys" if build.settings["matrix"] == "keys" else "reed"
    return build.changed(_EXTRAS | {"matrix": matrix} | (_KNOB if build.settings["knob"] else {"buttons": "on"}))


def figures(build: Build) -> list[Figure]:
    """Every installed game's pieces, with pockets where they need magnets."""
    found: dict[str, Figure] = {}
    for manifest in catalogue.listed():
        with contextlib.suppress(UnknownGame), guard(manifest.id):  # the command names a package that has failed
            art = art_of(Match(manifest.first_tags()))
            found |= {figure.name: figure for figure in pieces.figures_of(art, build)}
    if build.name == PANEL:
        return [figure._replace(has_magnet=False) for figure in found.values()]
    return [figure._replace(solid=pieces.with_pocket(figure, build.magnet)) for figure in found.values()]


def _printed(parts: list[Part], note: str = "") -> list[Printed]:
    copies = Counter(part.file for part in parts if part.file)
    found = []
    for part in {part.file: part for part in parts if part.file}.values():
        colour = "white" if part.name in _WHITE else "any colour"
        solid = on_bed(upside_down(part.solid) if part.upside_down else part.solid)
        found.append(Printed(part.file, solid, copies[part.file], "; ".join(filter(None, (colour, note)))))
    return found


def variants(build: Build) -> dict[str, list[Part]]:
    """The build put together with no extras, with all, and with each kind of switch that its squares have room for."""
    if build.name == PANEL:
        return {"smallest": assembly(build)}
    found = {"smallest": assembly(build.smallest()), "full": assembly(_with_matrix(full(build), "off"))}
    if build.name == STRIP:
        found["knob"] = assembly(_with_matrix(full(build), "off").changed(_KNOB))
    if build.name == STRIP and build.square >= LEAST_FOR_SWITCHES:
        found |= {matrix: assembly(_with_matrix(build.smallest(), matrix)) for matrix in ("reed", "keys")}
    return found


def _with_matrix(build: Build, matrix: str) -> Build:
    return build.changed({"matrix": matrix}) if build.name == STRIP else build


def _magnet_note(build: Build) -> str:
    pause = f"pause after the layer at {pieces.pocket_top(build.magnet):g} mm and put in a magnet"
    return {STRIP: f"; for reed switches, {pause}", TILES: f"; {pause}"}[build.name]


def to_print(build: Build, ways: dict[str, list[Part]]) -> tuple[list[Printed], list[Printed]]:
    """What every builder prints, and what is printed in place of some of that or as well."""
    needed = _printed(ways["smallest"])
    for figure in figures(build):
        note = figure.colour + (_magnet_note(build) if figure.has_magnet else "")
        note += "; only for printed pieces" if build.name == PANEL else ""
        needed.append(Printed(figure.name, on_bed(figure.solid), figure.copies, note, infill=100))
    known, others = {item.file for item in needed}, []
    for name, parts in ways.items():
        if name in ("full", "knob"):
            parts = [part._replace(file=f"{part.file}-{name}") if part.name == "housing" else part for part in parts]
        why = {"full": "the extras", "knob": "the extras with a knob", "reed": "reed switches"}.get(name, name)
        others += [item for item in _printed(parts, f"only for {why}") if item.file not in known]
        known |= {item.file for item in others}
    return needed, others


def _settings_file(settings: Settings) -> bytes:
    return "".join(f"{name} = {written(name, settings[name])}\n" for name, _, _ in SPEC).encode()


def _wiring(build: Build, versions: dict[str, Build]) -> dict[str, bytes]:
    if build.name == TILES:  # its sockets are labelled
        return {}
    files = {
        f"wiring-{name}.svg": wiring.diagram(
            f"Pawboard: the {build.name} build, {name}", pinouts.PICO, version.settings
        )
        for name, version in versions.items()
    }
    if build.name == STRIP:
        title = "Pawboard on a Raspberry Pi (leave out the parts that you lack)"
        files["wiring-raspberry-pi.svg"] = wiring.diagram(title, pinouts.PI, full(build).changed(PI_PINS).settings)
    return {name: text.encode() for name, text in files.items()}


def _for_the_panel(build: Build, parts: list[Part], with_drawings: bool) -> dict[str, bytes]:
    """It has one version, and needs no filament."""
    files = {
        "parts.csv": parts_list(build, 0),
        "settings.txt": _settings_file(build.settings),
        "wiring.svg": wiring.diagram("Pawboard: the panel build", pinouts.PICO, build.settings).encode(),
        "cutting.svg": slab_sheets.cutting_drawing(build).encode(),
    }
    return files | (drawings.of_the_slab(build, parts, figures(build)) if with_drawings else {})


def hardware(build: Build, with_drawings: bool = True, with_slicer: bool = False) -> dict[str, bytes]:
    ways = variants(build)
    needed, others = to_print(build, ways)
    files = {f"{item.file}.stl": stl(item.solid) for item in needed + others}
    files["printing.csv"] = printing_list(needed + others, with_slicer)
    if build.name == PANEL:
        return files | _for_the_panel(build, ways["smallest"], with_drawings)
    grams = sum(item.copies * item.solid.volume() for item in needed) * PLA
    versions = {"smallest": build.smallest(), "full": full(build)}
    if build.name == STRIP:
        versions["knob"] = build.smallest().changed(_KNOB)
    for name, version in versions.items():
        files[f"parts-{name}.csv"] = parts_list(version, grams)
        files[f"settings-{name}.txt"] = _settings_file(version.settings)
    if with_drawings:
        files |= drawings.drawings(build, ways["smallest"], ways["full"], figures(build))
        for matrix in {"reed", "keys"} & ways.keys():
            files |= drawings.switches(ways[matrix], matrix)
    return files | _wiring(build, versions)
