"""The files of `pawboard pcb`: what a board maker needs, and what a person needs to check it."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

from gerbonara import LayerStack

from pawboard.archives import zipped
from pawboard.errors import PawboardError
from pawboard.pcb.parts import Part, parts_list, placements, read_parts
from pawboard.pcb.schematic import schematic
from pawdevice.store.settings import Settings

_INSTALLED, _IN_A_CHECKOUT = Path(__file__).with_name("boards"), Path(__file__).parents[3] / "hardware/tiles/boards"
_SOURCES = ("kicad_pcb", "kicad_pro")  # the board, and the project with its design rules
_CARRIERS_NETS = {
    "light_pin": "LIGHT_3V3",
    "popper_pin": "POPPER",
    "sda_pin": "SDA",
    "scl_pin": "SCL",
    "buzzer_pin": "BUZZER_PIN",
    "knob_a_pin": "KNOB_A",
    "knob_b_pin": "KNOB_B",
    "knob_push_pin": "KNOB_PUSH",
    "hall_load_pin": "LOAD_PIN",
    "hall_clock_pin": "CLOCK_PIN",
    "hall_data_pin": "SENSE_PIN",
}
_PYTHONS = (os.environ.get("KICAD_PYTHON", sys.executable), "/usr/bin/python3")


def kicads_python() -> str:
    for python in filter(os.path.exists, _PYTHONS):
        if not subprocess.run([python, "-c", "import pcbnew"], capture_output=True).returncode:
            return python
    raise PawboardError(
        "this needs KiCad 6 (on Debian: sudo apt install kicad), or KICAD_PYTHON "
        "to name the Python that has its pcbnew. hardware/tiles/boards has the usual files ready"
    )


def _zipped(folder: Path) -> bytes:
    return zipped({path.name: path.read_bytes() for path in sorted(folder.iterdir())})


def _pictures(name: str, gerbers: Path) -> dict[str, bytes]:
    """Another reader than KiCad draws these, so they show what a maker will get. Its warnings are harmless."""
    with warnings.catch_warnings(action="ignore"):
        layers = LayerStack.open(gerbers)
        return {f"{name}-{side}.svg": str(layers.to_pretty_svg(side, margin=2)).encode() for side in ("top", "bottom")}


def _check_pins(carrier: list[Part], settings: Settings) -> None:
    """Raises PawboardError unless the carrier joins each part to the pin that the settings name."""
    pins = {pin.net: pin.name for part in carrier for pin in part.pins if pin.name.startswith("GP")}
    for setting, net in _CARRIERS_NETS.items():
        if pins.get(net) != f"GP{settings[setting]}":
            raise PawboardError(
                f"{setting} is {settings[setting]}, but the carrier has {net} on {pins.get(net, 'no pin')}. Change the "
                "setting, or change the carrier in KiCad and name its folder with --boards."
            )


def _files_of(name: str, boards: Path, folder: Path, settings: Settings) -> dict[str, bytes]:
    """KiCad works on a copy, because it leaves files of its own beside a board."""
    for kind in _SOURCES:
        shutil.copy(boards / f"{name}.{kind}", folder)
    files = {f"{name}.{kind}": (folder / f"{name}.{kind}").read_bytes() for kind in _SOURCES}
    script, board = Path(__file__).with_name("export.py"), folder / f"{name}.kicad_pcb"
    command = [kicads_python(), "-I", str(script), str(board), str(folder)]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise PawboardError(f"KiCad cannot read {boards / name}.kicad_pcb:", *done.stderr[-600:].splitlines())
    report = (folder / "check.txt").read_text().replace(f"{folder}{os.sep}", "")
    if re.findall(r"Found (\d+)", report) != ["0"] * 3:
        raise PawboardError(f"the {name} fails KiCad's design-rule check:", *report[:3000].splitlines())
    parts = read_parts((folder / "parts.json").read_text())
    if name == "carrier":
        _check_pins(parts, settings)
    return (
        files
        | _pictures(name, folder / "gerbers")
        | {
            f"{name}-check.txt": report.encode(),
            f"{name}-gerbers.zip": _zipped(folder / "gerbers"),
            f"{name}-parts.csv": parts_list(parts),
            f"{name}-placement.csv": placements(parts),
            f"{name}-schematic.svg": schematic(name, parts).encode(),
        }
    )


def board_files(settings: Settings, boards: Path | None = None) -> dict[str, bytes]:
    """`boards` is a folder with KiCad's files for both boards. By default they are Pawboard's own."""
    boards = boards or (_INSTALLED if _INSTALLED.is_dir() else _IN_A_CHECKOUT)
    files: dict[str, bytes] = {}
    for name in ("carrier", "tile"):
        with tempfile.TemporaryDirectory() as folder:
            files |= _files_of(name, boards, Path(folder), settings)
    return files
