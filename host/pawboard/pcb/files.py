"""The files of `pawboard pcb`: what a board maker needs, and what a person needs to check it."""

import csv
import io
import os
import re
import subprocess
import sys
import tempfile
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from gerbonara import LayerStack

import pawboard
import pawdevice
import pawrules
from pawboard.errors import PawboardError
from pawboard.pcb import circuits
from pawboard.pcb.circuits import Circuit
from pawboard.pcb.schematic import schematic
from pawdevice.store.settings import Settings

_PYTHONS = (os.environ.get("KICAD_PYTHON", sys.executable), "/usr/bin/python3")


def kicads_python() -> str:
    for python in filter(os.path.exists, _PYTHONS):
        if not subprocess.run([python, "-c", "import pcbnew"], capture_output=True).returncode:
            return python
    raise PawboardError(
        "this needs KiCad 6 with its footprints (on Debian: sudo apt install kicad kicad-footprints), or KICAD_PYTHON "
        "to name the Python that has its pcbnew. hardware/tiles/boards has the usual files ready"
    )


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(rows)
    return file.getvalue().encode()


def parts_list(circuit: Circuit) -> bytes:
    references = defaultdict(list)
    for part in circuit.parts:
        kind = part.component
        references[kind.value, kind.footprint.partition(":")[2], kind.maker, kind.number].append(part.reference)
    rows = [
        (value, ",".join(names), footprint, len(names), *made)
        for (value, footprint, *made), names in references.items()
    ]
    return _csv([("Comment", "Designator", "Footprint", "Quantity", "Manufacturer", "Manufacturer Part Number"), *rows])


def _placements(circuit: Circuit, folder: Path) -> bytes:
    """Each part's middle, from the board's bottom left corner as in the Gerbers."""
    middles = dict(line.split(" ", 1) for line in (folder / f"{circuit.name}-middles.txt").read_text().splitlines())
    rows = [
        (part.reference, *middles[part.reference].split(), "Top", part.component.rotation_for_assembly(part.turn))
        for part in circuit.parts
    ]
    return _csv([("Designator", "Mid X", "Mid Y", "Layer", "Rotation"), *rows])


def _zipped(folder: Path) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(folder.iterdir()):
            archive.write(path, path.name)
    return file.getvalue()


def _pictures(name: str, gerbers: Path) -> dict[str, bytes]:
    """By a reader that is not KiCad's, so they show what a maker will get. It remarks on KiCad's harmless habits."""
    with warnings.catch_warnings(action="ignore"):
        layers = LayerStack.open(gerbers)
        return {f"{name}-{side}.svg": str(layers.to_pretty_svg(side, margin=2)).encode() for side in ("top", "bottom")}


def _files_of(circuit: Circuit, folder: Path) -> dict[str, bytes]:
    name = circuit.name
    report = (folder / f"{name}-check.txt").read_text().replace(f"{folder}{os.sep}", "")
    if re.findall(r"Found (\d+)", report) != ["0"] * 3:
        raise PawboardError(f"the {name} fails KiCad's design-rule check:", *report[:3000].splitlines())
    files = _pictures(name, folder / name)
    files |= {f"{name}.{kind}": (folder / f"{name}.{kind}").read_bytes() for kind in ("kicad_pcb", "kicad_pro")}
    return files | {
        f"{name}-check.txt": report.encode(),
        f"{name}-gerbers.zip": _zipped(folder / name),
        f"{name}-parts.csv": parts_list(circuit),
        f"{name}-placement.csv": _placements(circuit, folder),
        f"{name}-schematic.svg": schematic(circuit).encode(),
    }


def board_files(settings: Settings) -> dict[str, bytes]:
    both = (circuits.tile(), circuits.carrier(settings))
    sources = os.pathsep.join(str(Path(package.__path__[0]).parent) for package in (pawboard, pawdevice, pawrules))
    with tempfile.TemporaryDirectory() as folder:
        command = [kicads_python(), "-m", "pawboard.pcb.layout", folder]
        done = subprocess.run(
            command, input=settings.data, capture_output=True, env=os.environ | {"PYTHONPATH": sources}
        )
        if done.returncode:
            raise PawboardError("KiCad could not lay the boards out:", *done.stderr.decode()[-600:].splitlines())
        return {name: data for circuit in both for name, data in _files_of(circuit, Path(folder)).items()}
