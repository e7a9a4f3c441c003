"""
Checks one of KiCad's boards, plots it, and lists its parts. KiCad's scripting belongs to the system's own Python, so
`pawboard pcb` runs this file there, by itself: python3 export.py BOARD.kicad_pcb FOLDER
"""

import json
import sys
from pathlib import Path
from typing import Any

import pcbnew

_PLOTTED = ("F.Cu", "B.Cu", "F.Mask", "B.Mask", "F.SilkS", "B.SilkS", "F.Paste", "Edge.Cuts")


def _plot(board: Any, folder: Path) -> None:
    plotter = pcbnew.PLOT_CONTROLLER(board)
    options = plotter.GetPlotOptions()
    options.SetOutputDirectory(str(folder))
    options.SetUseAuxOrigin(True)
    options.SetUseGerberProtelExtensions(True)
    options.SetSubtractMaskFromSilk(True)
    options.SetDrillMarksType(pcbnew.PCB_PLOT_PARAMS.NO_DRILL_SHAPE)
    for layer in _PLOTTED:
        plotter.SetLayer(board.GetLayerID(layer))
        plotter.OpenPlotfile(layer.replace(".", "_"), pcbnew.PLOT_FORMAT_GERBER, layer)
        plotter.PlotLayer()
    plotter.ClosePlot()
    drills = pcbnew.EXCELLON_WRITER(board)
    drills.SetFormat(True)
    drills.SetOptions(False, False, board.GetDesignSettings().GetAuxOrigin(), False)
    drills.CreateDrillandMapFilesSet(str(folder), True, False)


def _middle(board: Any, footprint: Any) -> tuple[float, float]:
    """A surface part's footprint has its origin in its middle. One with holes has it at pin 1."""
    pads = [pad.GetPosition() for pad in footprint.Pads() if pad.GetDrillSize().x] or [footprint.GetPosition()]
    origin = board.GetDesignSettings().GetAuxOrigin()
    x, y = sum(pad.x - origin.x for pad in pads), sum(origin.y - pad.y for pad in pads)
    return pcbnew.ToMM(x) / len(pads), pcbnew.ToMM(y) / len(pads)


def _part(board: Any, footprint: Any) -> dict[str, object]:
    """The fields of a Part, in parts.py."""
    properties = footprint.GetProperties()
    pads = {int(pad.GetNumber()): pad for pad in footprint.Pads() if pad.GetNumber().isdigit()}
    return {
        "reference": footprint.GetReference(),
        "value": footprint.GetValue(),
        "footprint": str(footprint.GetFPID().GetLibItemName()),
        "maker": properties.get("Manufacturer", ""),
        "number": properties.get("Part number", ""),
        "group": properties.get("Group", "99 Other parts"),
        "middle": _middle(board, footprint),
        "turn": footprint.GetOrientationDegrees(),
        "side": "Bottom" if footprint.IsFlipped() else "Top",
        "pins": [(at, pad.GetPinFunction() or str(at), pad.GetNetname()) for at, pad in sorted(pads.items())],
    }


def export(path: Path, folder: Path) -> None:
    """The copper pours are filled again, as an edit may have left them out of date. The file itself stays as it is."""
    board = pcbnew.LoadBoard(str(path))
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())
    pcbnew.WriteDRCReport(board, str(folder / "check.txt"), pcbnew.EDA_UNITS_MILLIMETRES, True)
    _plot(board, folder / "gerbers")
    (folder / "parts.json").write_text(json.dumps([_part(board, footprint) for footprint in board.GetFootprints()]))


if __name__ == "__main__":
    export(Path(sys.argv[1]), Path(sys.argv[2]))
