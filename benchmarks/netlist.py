"""
A working model of the circuit boards, built from KiCad's files alone: their parts, places and nets.
Pin numbers are taken from the datasheets here, and not from the boards' source, so that a mistake there shows.
"""

import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pawrules import grid

BOARDS = Path(__file__).parents[1] / "hardware/tiles/boards"
PLACES = ((0, 0), (100, 0), (100, 100), (0, 100))  # of the tiles along the chain, as the guide lays them
Point = tuple[float, float]
Net = tuple[int, str]  # which board, and its name there

# The Pico's pin of each GP number, and those of its supplies.
_GP = (1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 19, 20, 21, 22, 24, 25, 26, 27, 29, 0, 0, 0, 31, 32, 34)
_GROUND, _THREE, _VBUS = 38, 36, 40
_PARALLEL = (11, 12, 13, 14, 3, 4, 5, 6)  # the 74HC165's D0 to D7
_ORIGIN = 50


class Pad(NamedTuple):
    net: str
    at: Point


class Footprint(NamedTuple):
    reference: str
    value: str
    at: Point
    pads: dict[int, Pad]


def footprints(text: str) -> list[Footprint]:
    found = []
    for block in re.split(r"\n  \((?=footprint |gr_)", text)[1:]:
        if not block.startswith("footprint"):
            continue
        x, y, *turn = map(float, re.findall(r"\n    \(at ([^)]+)\)", block)[0].split())
        angle, pads = math.radians(sum(turn)), {}
        for number, right, down, rest in re.findall(
            r'\(pad "(\d+)" \w+ \w+ \(at (\S+) ([^ )]+)(.*?)\(tstamp', block, re.DOTALL
        ):
            offset = complex(float(right), float(down)) * complex(math.cos(angle), -math.sin(angle))
            net = re.search(r'\(net \d+ "(.*?)"\)', rest)
            pads[int(number)] = Pad(net[1] if net else "", (x - _ORIGIN + offset.real, y - _ORIGIN + offset.imag))
        reference, value = (re.findall(rf'\(fp_text {kind} "(.*?)"', block)[0] for kind in ("reference", "value"))
        found.append(Footprint(reference, value, (x - _ORIGIN, y - _ORIGIN), pads))
    return found


class Boards:
    """`magnets` are the cells with a piece. `dead` are those whose sensor never answers."""

    def __init__(self, places: Sequence[Point] = PLACES, tile: str = "", carrier: str = "") -> None:
        self.magnets: set[int] = set()
        self.dead: set[int] = set()
        texts = [carrier or (BOARDS / "carrier.kicad_pcb").read_text()]
        texts += [tile or (BOARDS / "tile.kicad_pcb").read_text()] * len(places)
        self._parts = [(board, part) for board, text in enumerate(texts) for part in footprints(text)]
        self._places = [(0.0, 0.0), *places]
        self._joined: dict[Net, Net] = {}
        self._plug_in(len(places))
        self._pico = self._picos_pins()
        self._ground, self._three, self._five = (self._pico[pin] for pin in (_GROUND, _THREE, _VBUS))
        self._driven = {self._ground: 0, self._three: 1}
        self._sensors = {pins[2]: cell for pins, cell in self._powered("DRV5032FA", 1, 3, self._three)}
        self._registers = [pins for pins, _ in self._powered("74HC165", 16, 8, self._three)]
        self._outputs = {pins[9]: number for number, pins in enumerate(self._registers)}
        self._held = [0] * len(self._registers)
        pulls = [self._pins(board, part) for board, part in self._parts if part.value == "4.7k"]
        self._pulled_down = {net for pins in pulls if self._ground in pins.values() for net in pins.values()}

    # Wiring.

    def _net(self, net: Net) -> Net:
        while net in self._joined:
            net = self._joined[net]
        return net

    def _join(self, one: Net, other: Net) -> None:
        if self._net(one) != self._net(other):
            self._joined[self._net(one)] = self._net(other)

    def _pins(self, board: int, part: Footprint) -> dict[int, Net]:
        return {
            number: self._net((board, pad.net or f"{part.reference}.{number}")) for number, pad in part.pads.items()
        }

    def _plug_in(self, tiles: int) -> None:
        """A tile's upper socket is IN. On the carrier TO TILES is at the right. A small resistor is as a wire."""
        sockets = [(board, part) for board, part in self._parts if part.value.startswith("JST GH")]
        sockets.sort(key=lambda socket: (socket[0], socket[1].at[::-1]))
        back, out, *on_tiles = sockets
        ends = [out, *on_tiles] + [back] * (tiles == len(PLACES))
        for one, other in zip(ends[::2], ends[1::2], strict=False):
            for number, net in self._pins(*one).items():
                self._join(net, self._pins(*other)[number])
        for board, part in self._parts:
            if part.value in ("100", "330") or part.reference.startswith("F"):
                self._join(*self._pins(board, part).values())

    def _picos_pins(self) -> dict[int, Net]:
        """With its USB socket at the right, a Pico counts leftwards along the upper row, and back along the lower."""
        rows = sorted((part for _, part in self._parts if len(part.pads) == 20), key=lambda part: part.at[1])
        upper, lower = (sorted(row.pads.values(), key=lambda pad: pad.at[0]) for row in rows)
        assert math.dist(upper[0].at, lower[0].at) - 17.78 < 0.01, "a Pico does not fit these sockets"
        return {pin: self._net((0, pad.net or f"pin {pin}")) for pin, pad in enumerate(upper[::-1] + lower, 1)}

    def _powered(self, value: str, supply: int, ground: int, volts: Net) -> list[tuple[dict[int, Net], int]]:
        """The pins of each such part that has its supply, and the cell that it lies under."""
        found = []
        for board, part in self._parts:
            pins = self._pins(board, part) if part.value == value else {}
            if pins and (pins[supply], pins[ground]) == (volts, self._ground):
                column, row = (
                    int((start + along) // 25) for start, along in zip(self._places[board], part.at, strict=True)
                )
                found.append((pins, grid.cell(row, column)))
        return found

    # At the Pico's pins.

    def _level(self, net: Net) -> int:
        if net in self._outputs:
            return self._held[self._outputs[net]] >> 7
        if net in self._sensors:
            return int(self._sensors[net] not in self.magnets - self.dead)
        return self._driven.get(net, int(net not in self._pulled_down))

    def read(self, gp: int) -> int:
        return self._level(self._pico[_GP[gp]])

    def drive(self, gp: int, level: int) -> None:
        net = self._pico[_GP[gp]]
        rose = level and not self._driven.get(net, 0)
        self._driven[net] = int(level)
        held = self._held[:]
        for number, pins in enumerate(self._registers):
            if not self._level(pins[1]):
                held[number] = sum(self._level(pins[pin]) << bit for bit, pin in enumerate(_PARALLEL))
            elif rose and pins[2] == net and not self._level(pins[15]):
                held[number] = (held[number] << 1 & 255) | self._level(pins[10])
        self._held = held

    def lights(self, gp: int) -> list[int]:
        """The cells of the lights that data from a pin reaches, in order."""
        shifters = [pins for pins, _ in self._powered("74AHCT1G125", 5, 3, self._five) if pins[1] == self._ground]
        data = next((pins[4] for pins in shifters if pins[2] == self._pico[_GP[gp]]), None)
        by_input = {pins[4]: (pins[2], cell) for pins, cell in self._powered("WS2812B", 1, 3, self._five)}
        cells = []
        while data in by_input:
            data, cell = by_input.pop(data)
            cells.append(cell)
        return cells
