"""
Lays a circuit out with KiCad, checks it and plots it. KiCad's scripting belongs to the system's own Python, so
`pawboard pcb` runs this there: python3 -m pawboard.pcb.layout FOLDER < settings
"""

import json
import os
import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

import pcbnew

from pawboard.pcb import circuits, router, tile_plan
from pawboard.pcb.circuits import FIVE, GROUND, Circuit, Placed
from pawboard.pcb.tile_plan import Point
from pawdevice.store.settings import Settings

FOOTPRINTS = Path(os.environ.get("KICAD6_FOOTPRINT_DIR", "/usr/share/kicad/footprints"))
ORIGIN = (50, 50)  # on KiCad's sheet
# Well inside what the cheapest two-layer services allow, which is about 0.15 mm for tracks and gaps.
RULES = {
    "min_clearance": 0.2,
    "min_track_width": 0.2,
    "min_via_diameter": 0.6,
    "min_via_annular_width": 0.15,
    "min_through_hole_diameter": 0.3,
    "min_hole_to_hole": 0.5,
    "min_hole_clearance": 0.3,
    "min_copper_edge_clearance": 0.4,
}
_COPPER = {router.TOP: pcbnew.F_Cu, router.BOTTOM: pcbnew.B_Cu}
_PLOTTED = ("F.Cu", "B.Cu", "F.Mask", "B.Mask", "F.SilkS", "B.SilkS", "F.Paste", "Edge.Cuts")


def _at(point: Point) -> Any:
    return pcbnew.wxPointMM(ORIGIN[0] + point[0], ORIGIN[1] + point[1])


class Layout:
    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit
        self.board = pcbnew.BOARD()
        self.board.GetDesignSettings().SetAuxOrigin(_at((0, max(y for _, y in circuit.outline))))
        self._nets: dict[str, Any] = {}
        for part in circuit.parts:
            self._place(part)
        for number, hole in enumerate(circuit.holes, 1):
            self._footprint(f"MountingHole:MountingHole_{tile_plan.HOLE}mm_M3", f"MH{number}", hole)
        self._draw_outline()
        for words, place in circuit.labels:
            self._write(words, place, 1.2)
        for words, place in circuit.pin_labels:
            self._write(words, place, 1, turn=90)
        self._route()
        self._pour(FIVE, pcbnew.F_Cu)
        self._pour(GROUND, pcbnew.B_Cu)

    def _net(self, name: str) -> Any:
        if name not in self._nets:
            self._nets[name] = pcbnew.NETINFO_ITEM(self.board, name)
            self.board.Add(self._nets[name])
        return self._nets[name]

    def _footprint(self, name: str, reference: str, place: Point) -> Any:
        library, _, item = name.partition(":")
        footprint = pcbnew.FootprintLoad(str(FOOTPRINTS / f"{library}.pretty"), item)
        self.board.Add(footprint)
        footprint.SetFPID(pcbnew.LIB_ID(library, item))
        footprint.SetReference(reference)
        footprint.Reference().SetVisible(False)  # the fabrication layer has it
        footprint.SetPosition(_at(place))
        return footprint

    def _place(self, part: Placed) -> None:
        footprint = self._footprint(part.component.footprint, part.reference, part.at)
        footprint.SetOrientationDegrees(part.turn)
        footprint.SetValue(part.component.value)
        for pad in footprint.Pads():
            pin = part.component.pins[int(pad.GetNumber()) - 1] if pad.GetNumber().isdigit() else ""
            if pin in part.nets:
                pad.SetNet(self._net(part.nets[pin]))

    def _draw_outline(self) -> None:
        for start, end in pairwise([*self._circuit.outline, self._circuit.outline[0]]):
            edge = pcbnew.PCB_SHAPE(self.board)
            edge.SetStart(_at(start))
            edge.SetEnd(_at(end))
            edge.SetLayer(pcbnew.Edge_Cuts)
            edge.SetWidth(pcbnew.FromMM(0.1))
            self.board.Add(edge)

    def _write(self, words: str, place: Point, size: float, turn: int = 0) -> None:
        text = pcbnew.PCB_TEXT(self.board)
        text.SetText(words)
        text.SetPosition(_at(place))
        text.SetLayer(pcbnew.F_SilkS)
        text.SetTextSize(pcbnew.wxSizeMM(size, size))
        text.SetTextThickness(pcbnew.FromMM(0.16))
        text.SetTextAngle(10 * turn)
        self.board.Add(text)

    def _pads(self) -> list[router.Pad]:
        pads = []
        for pad in self.board.GetPads():
            around = pad.GetBoundingBox()
            x, y = pcbnew.ToMM(around.GetCenter())
            layers = (router.TOP, router.BOTTOM) if pad.GetDrillSize().x else (router.TOP,)
            pads.append(
                router.Pad(pad.GetNetname(), (x - ORIGIN[0], y - ORIGIN[1]), pcbnew.ToMM(around.GetSize()), layers)
            )
        return sorted(pads)

    def _route(self) -> None:
        supplies = [net for net in ("VBUS", FIVE) if net in self._nets]
        routed = router.route(self._circuit.outline, self._pads(), GROUND, supplies)
        for laid in routed.tracks:
            track = pcbnew.PCB_TRACK(self.board)
            track.SetStart(_at(laid.start))
            track.SetEnd(_at(laid.end))
            track.SetLayer(_COPPER[laid.layer])
            track.SetWidth(pcbnew.FromMM(laid.width))
            track.SetNet(self._net(laid.net))
            self.board.Add(track)
        for net, place in routed.vias:
            via = pcbnew.PCB_VIA(self.board)
            via.SetPosition(_at(place))
            via.SetWidth(pcbnew.FromMM(router.VIA))
            via.SetDrill(pcbnew.FromMM(0.35))
            via.SetNet(self._net(net))
            self.board.Add(via)

    def _pour(self, net: str, layer: int) -> None:
        zone = pcbnew.ZONE(self.board)
        zone.SetLayer(layer)
        zone.SetNet(self._net(net))
        zone.SetLocalClearance(pcbnew.FromMM(0.35))
        zone.SetMinThickness(pcbnew.FromMM(0.25))
        zone.Outline().NewOutline()
        for corner in map(_at, self._circuit.outline):
            zone.Outline().Append(corner.x, corner.y)
        self.board.Add(zone)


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


def _middle(board: Any, footprint: Any) -> str:
    """A surface part's footprint has its origin there already; one with holes has it at pin 1."""
    pads = [pad.GetPosition() for pad in footprint.Pads() if pad.GetDrillSize().x] or [footprint.GetPosition()]
    origin = board.GetDesignSettings().GetAuxOrigin()
    x, y = sum(pad.x - origin.x for pad in pads), sum(origin.y - pad.y for pad in pads)
    return f"{footprint.GetReference()} {pcbnew.ToMM(x) / len(pads):.3f}mm {pcbnew.ToMM(y) / len(pads):.3f}mm\n"


def make(circuit: Circuit, folder: Path) -> None:
    """KiCad takes its rules from a project, so the board is saved and opened again before it is filled and checked."""
    path = folder / f"{circuit.name}.kicad_pcb"
    pcbnew.SaveBoard(str(path), Layout(circuit).board, True)
    project = {
        "board": {"design_settings": {"rules": RULES}},
        "meta": {"filename": f"{circuit.name}.kicad_pro", "version": 1},
    }
    path.with_suffix(".kicad_pro").write_text(json.dumps(project, indent=2) + "\n")
    board = pcbnew.LoadBoard(str(path))
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())
    pcbnew.SaveBoard(str(path), board, True)
    pcbnew.WriteDRCReport(board, str(folder / f"{circuit.name}-check.txt"), pcbnew.EDA_UNITS_MILLIMETRES, True)
    _plot(board, folder / circuit.name)
    (folder / f"{circuit.name}-middles.txt").write_text("".join(_middle(board, part) for part in board.GetFootprints()))


if __name__ == "__main__":
    for each in (circuits.tile(), circuits.carrier(Settings(sys.stdin.buffer.read()))):
        make(each, Path(sys.argv[1]))
