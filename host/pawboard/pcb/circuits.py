"""The two boards as code: every part, its place, and the net on each of its pins."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from pawboard.errors import PawboardError
from pawboard.pcb import components as kinds
from pawboard.pcb import tile_plan
from pawboard.pcb.components import Component
from pawboard.pcb.pinouts import PICO
from pawboard.pcb.tile_plan import Point
from pawdevice.store.settings import Settings

GROUND, FIVE, THREE = "GND", "+5V", "+3V3"
_SUPPLIES = {"5V": FIVE, "3V3": THREE, "GND": GROUND}


class Placed(NamedTuple):
    """`nets` is by the pins' names; a pin that is not in it is left open. `group` is its box in the schematic."""

    reference: str
    component: Component
    at: Point
    turn: float
    nets: dict[str, str]
    group: str


@dataclass
class Circuit:
    name: str
    outline: list[Point]
    holes: tuple[Point, ...] = ()
    parts: list[Placed] = field(default_factory=list)
    labels: list[tuple[str, Point]] = field(default_factory=list)
    pin_labels: list[tuple[str, Point]] = field(default_factory=list)
    group: str = ""
    _counts: Counter[str] = field(default_factory=Counter)

    def add(self, letter: str, component: Component, at: Point, nets: dict[str, str], turn: float = 0) -> None:
        self._counts[letter] += 1
        self.parts.append(Placed(f"{letter}{self._counts[letter]}", component, at, turn, nets, self.group))

    def between(self, letter: str, component: Component, at: Point, one: str, other: str, turn: float = 0) -> None:
        self.add(letter, component, at, dict(zip(component.pins, (one, other), strict=True)), turn)

    def decouple(self, at: Point, supply: str, turn: float = 0) -> None:
        self.between("C", kinds.SMALL_CAPACITOR, at, supply, GROUND, turn)


def _beside(place: Point, right: float, down: float) -> Point:
    return place[0] + right, place[1] + down


def _tile_outline() -> list[Point]:
    side, (width, depth), x = tile_plan.SIDE, tile_plan.NOTCH, tile_plan.PLUGS[0][0]
    notch = [(x - width / 2, 0), (x - width / 2, depth), (x + width / 2, depth), (x + width / 2, 0)]
    return [
        (0, 0),
        *notch,
        (side, 0),
        (side, side),
        *((across, side - down) for across, down in notch[::-1]),
        (0, side),
    ]


def tile() -> Circuit:
    """Light data runs from IN to OUT. The switches' bits run the other way, and come out in the lights' order."""
    board = Circuit("tile", _tile_outline(), tile_plan.HOLES)
    shared = _SUPPLIES | {"CLOCK": "CLOCK", "LOAD": "LOAD"}
    way_in, way_out = tile_plan.SOCKETS
    board.group = "IN, towards the carrier"
    board.add("J", kinds.CHAIN, way_in, shared | {"LIGHT": "LIGHT0", "SENSE": "SENSE_IN"}, 180)
    board.between("R", kinds.SERIES, _beside(way_in, 3, 9), "BITS0", "SENSE_IN")
    board.between("C", kinds.LARGE_CAPACITOR, _beside(way_in, -4, 9), FIVE, GROUND)
    board.group = "OUT, to the next tile. With none there, R3 makes its switches read low"
    board.add("J", kinds.CHAIN, way_out, shared | {"LIGHT": "LIGHT_OUT", "SENSE": "BITS2"})
    board.between("R", kinds.SERIES, _beside(way_out, -4, -9), f"LIGHT{tile_plan.SQUARES}", "LIGHT_OUT")
    board.between("R", kinds.PULL_DOWN, _beside(way_out, 3, -9), "BITS2", GROUND)
    for net, right in (("LOAD", 3), ("CLOCK", -4)):  # or they would float beyond a missing cable
        board.between("R", kinds.WEAK_PULL, _beside(way_out, right, -13), net, GROUND)
    for number, place in enumerate(tile_plan.REGISTERS):
        board.group = f"The register for squares {8 * number} to {8 * number + 7}"
        inputs = {f"D{7 - bit}": f"HALL{8 * number + bit}" for bit in range(8)}
        control = {"/PL": "LOAD", "CP": "CLOCK", "/CE": GROUND, "Q7": f"BITS{number}", "DS": f"BITS{number + 1}"}
        board.add("U", kinds.REGISTER, place, inputs | control | {"VCC": THREE, "GND": GROUND}, 90)
        board.decouple(_beside(place, -6.6, -1.7), THREE, -90)
    for number in range(tile_plan.SQUARES):
        _square(board, number)
    board.labels += [("IN", (25, 21)), ("OUT", (25, 74.5)), ("Pawboard tile 1. This edge up", (70, 17.8))]
    return board


def _square(board: Circuit, number: int) -> None:
    board.group = f"Square {number}"
    light, middle = tile_plan.light_at(number), tile_plan.middle(number)
    runs_right = number // 4 % 2 == 0
    nets = {"VDD": FIVE, "VSS": GROUND, "DIN": f"LIGHT{number}", "DOUT": f"LIGHT{number + 1}"}
    board.add("D", kinds.LIGHT, light, nets, 180 if runs_right else 0)
    board.decouple(
        _beside(light, 1.7, 3.7) if runs_right else _beside(light, -1.7, -3.7), FIVE, 180 if runs_right else 0
    )
    board.add("H", kinds.SENSOR, middle, {"VCC": THREE, "GND": GROUND, "OUT": f"HALL{number}"})
    board.decouple(_beside(middle, -2.9, 0), THREE, -90)


CARRIER = (72.0, 56.0)
_SIGNALS = {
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


def _pico_nets(settings: Settings) -> dict[str, str]:
    """The carrier has a socket for every part, fitted or not, so all their pins must differ."""
    nets = {"GND": GROUND, "AGND": GROUND, "3V3": THREE, "VBUS": "VBUS"}
    for setting, net in _SIGNALS.items():
        pin = PICO.names[PICO.pin(f"GP{settings[setting]}") - 1]
        if pin in nets:
            raise PawboardError(f"{setting} is {pin}, which the carrier already uses for {nets[pin]}")
        nets[pin] = net
    return nets


def carrier(settings: Settings) -> Circuit:
    width, depth = CARRIER
    board = Circuit("carrier", [(0, 0), (width, 0), (width, depth), (0, depth)])
    nets = _pico_nets(settings)
    for names, first, at, turn in (
        (PICO.names[:20], 1, (60.13, 19.11), -90),
        (PICO.names[20:], 21, (11.87, 36.89), 90),
    ):
        board.group = f"The Pico's pins {first} to {first + 19}"
        board.add("J", kinds.pico_socket(names), at, {name: nets[name] for name in names if name in nets}, turn)
    board.group = "The supply for the lights"
    board.between("F", kinds.FUSE, (56, 31.5), FIVE, "VBUS")
    board.between("D", kinds.CLAMP, (47, 31.5), FIVE, GROUND, 180)
    board.between("C", kinds.LARGE_CAPACITOR, (40, 31.5), FIVE, GROUND, 180)
    board.group = "Light data, from 3.3 V to 5 V"
    board.add(
        "U",
        kinds.SHIFTER,
        (49, 25),
        {"/OE": GROUND, "A": "LIGHT_3V3", "GND": GROUND, "Y": "LIGHT_5V", "VCC": FIVE},
        180,
    )
    board.decouple((45, 26.5), FIVE, 180)
    board.between("R", kinds.PULL_DOWN, (55, 25), "LIGHT_3V3", GROUND)
    board.between("R", kinds.SERIES, (43.5, 23.5), "LIGHT", "LIGHT_5V")
    board.group = "TO TILES: the first tile's IN"
    chain = {name: name for name in ("LIGHT", "SENSE", "CLOCK", "LOAD")}
    board.add("J", kinds.CHAIN, (46, 4), _SUPPLIES | chain, 180)
    board.between("R", kinds.DAMPING, (39, 13), "LOAD_PIN", "LOAD", 90)
    board.between("R", kinds.DAMPING, (42, 13), "CLOCK_PIN", "CLOCK", 90)
    board.between("R", kinds.SERIES, (45, 13), "SENSE_PIN", "SENSE", 90)
    board.between("R", kinds.PULL_DOWN, (36, 13), "SENSE_PIN", GROUND, 90)
    board.group = "FROM TILES: the last tile's OUT. It feeds that end too"
    board.add("J", kinds.CHAIN, (22, 4), _SUPPLIES | {"LIGHT": "DOME"}, 180)
    _sockets(board)
    board.labels += [
        ("TO TILES", (52, 10)),
        ("FROM TILES", (22, 10)),
        ("USB", (66.5, 28)),
        ("Pawboard carrier 1", (24, 28)),
    ]
    return board


def _sockets(board: Circuit) -> None:
    y = 50.5
    board.group = "The popper, and the buzzer"
    board.between("J", kinds.POPPER, (10.5, y), "POPPER", GROUND)
    board.between("R", kinds.DAMPING, (32, 41.5), "BUZZER_PIN", "BUZZER")
    board.labels.append(("POPPER", (11.7, 45.8)))
    for name, x, pins, nets in (
        ("BUZZ", 19.5, "+ -", ("BUZZER", GROUND)),
        ("DOME", 26.5, "5V DIN GND", (FIVE, "DOME", GROUND)),
        ("DISPLAY", 36.5, "GND VCC SCL SDA", (GROUND, THREE, "SCL", "SDA")),
        ("KNOB", 49.5, "CLK DT SW + GND", ("KNOB_A", "KNOB_B", "KNOB_PUSH", THREE, GROUND)),
    ):
        names = pins.split()
        board.group = board.group if name == "BUZZ" else f"The {name.lower()}"
        board.add(
            "J", kinds.header(f"Header, {len(names)} pins", pins), (x, y), dict(zip(names, nets, strict=True)), 90
        )
        board.labels.append((name, (x + 1.27 * (len(names) - 1), 44.3)))
        board.pin_labels += [(pin, (x + 2.54 * at, 47.2)) for at, pin in enumerate(names)]
