"""The list of what to print, and what PrusaSlicer says that each takes."""

import csv
import io
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from manifold3d import Manifold

from pawboard.errors import PawboardError
from pawboard.kit.builds import BED
from pawboard.kit.shapes import stl

PLA = 1.24e-3  # grams in a cubic millimetre
_PROFILE = {
    "bed-shape": f"0x0,{BED}x0,{BED}x{BED},0x{BED}",
    "center": f"{BED // 2},{BED // 2}",
    "layer-height": "0.2",
    "first-layer-height": "0.2",
    "perimeters": "3",
    "top-solid-layers": "4",
    "bottom-solid-layers": "4",
    "filament-diameter": "1.75",
    "filament-density": "1.24",
    "skirts": "0",
    "external-perimeter-speed": "40",
    "solid-infill-speed": "70",
    "top-solid-infill-speed": "45",
}


class Printed(NamedTuple):
    """`solid` lies as it should on the bed. `note` says in which colour, and anything else to mind."""

    file: str
    solid: Manifold
    copies: int
    note: str
    infill: int = 15


def sliced(item: Printed) -> tuple[float, float]:
    """The grams and hours for one, with no supports."""
    slicer = shutil.which("prusa-slicer") or shutil.which("prusa-slicer-console")
    if not slicer:
        raise PawboardError("--slice needs PrusaSlicer: install it, so that prusa-slicer is on PATH")
    profile = _PROFILE | {"fill-density": f"{item.infill}%", "fill-pattern": "rectilinear"}
    with tempfile.TemporaryDirectory() as folder:
        given, out = Path(folder) / "part.stl", Path(folder) / "part.gcode"
        given.write_bytes(stl(item.solid))
        options = [f"--{name}={value}" for name, value in profile.items()]
        done = subprocess.run([slicer, "--export-gcode", *options, "-o", out, given], capture_output=True, text=True)
        if done.returncode or not out.exists():
            raise PawboardError(f"PrusaSlicer cannot slice {item.file}: {done.stderr.strip()[-300:]}")
        notes = dict(re.findall(r"^; (.+?) = (.+)$", out.read_text(), re.MULTILINE))
    time = re.findall(r"(\d+)([dhms])", notes["estimated printing time (normal mode)"])
    hours = sum(int(count) * {"d": 24, "h": 1, "m": 1 / 60, "s": 1 / 3600}[unit] for count, unit in time)
    return float(notes["filament used [g]"]), hours


def printing_list(items: list[Printed], with_slicer: bool) -> bytes:
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(
        ["file", "copies", "infill %", "note"] + ["grams for all copies", "hours for all copies"] * with_slicer
    )
    for item in items:
        costs = [f"{item.copies * cost:.1f}" for cost in sliced(item)] if with_slicer else []
        writer.writerow([f"{item.file}.stl", item.copies, item.infill, item.note, *costs])
    return file.getvalue().encode()
