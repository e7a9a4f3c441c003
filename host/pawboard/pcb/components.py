"""The kinds of part on the boards. hardware/tiles/design.md names the source of each pinout."""

from dataclasses import dataclass, field

# JLCPCB counts a part's rotation from how it lies on its tape, and KiCad from its own library. For these packages
# the two differ, by so many degrees. hardware/tiles/design.md names the sources.
_TURNED_ON_THE_TAPE = {"SOT-23": 180, "SOIC-": 270, "JST_GH_SM": 180}


@dataclass(frozen=True)
class Component:
    """`footprint` is a library of KiCad's and a name in it. `pins` has each pin's name by its number, from 1."""

    value: str
    footprint: str
    maker: str
    number: str
    pins: tuple[str, ...] = field(default=("1", "2"))

    def rotation_for_assembly(self, turn: float) -> float:
        """KiCad's rotation of such a part, as an assembler counts it."""
        name = self.footprint.partition(":")[2]
        return (turn + sum(more for start, more in _TURNED_ON_THE_TAPE.items() if name.startswith(start))) % 360


def _pins(names: str) -> tuple[str, ...]:
    return tuple(names.split())


def resistor(value: str, code: str) -> Component:
    return Component(value, "Resistor_SMD:R_0603_1608Metric", "Yageo", f"RC0603FR-07{code}L")


def header(name: str, pins: str) -> Component:
    count = len(pins.split())
    footprint = f"Connector_PinHeader_2.54mm:PinHeader_1x{count:02}_P2.54mm_Vertical"
    return Component(name, footprint, "Wurth", f"6130{count:02}11121", _pins(pins))


def pico_socket(names: list[str]) -> Component:
    footprint = "Connector_PinSocket_2.54mm:PinSocket_1x20_P2.54mm_Vertical"
    return Component("Socket, 20 pins", footprint, "Sullins", "PPTC201LFBN-RC", tuple(names))


LIGHT = Component(
    "WS2812B", "LED_SMD:LED_WS2812B_PLCC4_5.0x5.0mm_P3.2mm", "Worldsemi", "WS2812B-B/W", _pins("VDD DOUT VSS DIN")
)
SENSOR = Component("DRV5032FA", "Package_TO_SOT_SMD:SOT-23", "Texas Instruments", "DRV5032FADBZR", _pins("VCC OUT GND"))
REGISTER = Component(
    "74HC165",
    "Package_SO:SOIC-16_3.9x9.9mm_P1.27mm",
    "Nexperia",
    "74HC165D,653",
    _pins("/PL CP D4 D5 D6 D7 /Q7 GND Q7 DS D0 D1 D2 D3 /CE VCC"),
)
SHIFTER = Component(
    "74AHCT1G125", "Package_TO_SOT_SMD:SOT-23-5", "Texas Instruments", "SN74AHCT1G125DBVR", _pins("/OE A GND Y VCC")
)
# The supplies lie alike from either end, so that a crossed cable does no harm.
CHAIN = Component(
    "JST GH, 10 pins",
    "Connector_JST:JST_GH_SM10B-GHS-TB_1x10-1MP_P1.25mm_Horizontal",
    "JST",
    "SM10B-GHS-TB(LF)(SN)",
    _pins("5V GND LIGHT SENSE 3V3 3V3 CLOCK LOAD GND 5V"),
)
POPPER = Component("JST XH, 2 pins", "Connector_JST:JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical", "JST", "B2B-XH-A(LF)(SN)")
FUSE = Component("1.1 A, resetting", "Fuse:Fuse_1812_4532Metric", "Bourns", "MF-MSMF110-2")
CLAMP = Component("SMAJ5.0A", "Diode_SMD:D_SMA", "Littelfuse", "SMAJ5.0A", _pins("K A"))
SMALL_CAPACITOR = Component("100 nF", "Capacitor_SMD:C_0603_1608Metric", "Yageo", "CC0603KRX7R9BB104")
LARGE_CAPACITOR = Component("10 uF", "Capacitor_SMD:C_0805_2012Metric", "Samsung", "CL21A106KAYNNNE")
SERIES = resistor("330", "330R")
DAMPING = resistor("100", "100R")
PULL_DOWN = resistor("4.7k", "4K7")
WEAK_PULL = resistor("100k", "100K")
