"""Fits a Pico's parts, at power-on. Afterwards this module is unloaded."""

import time

import machine

from pawdevice.drivers import pico
from pawdevice.store import light_order, pins, settings
from pawdevice.store.files import WITHOUT_THE_MATRIX
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.drivers.display import Display
    from pawdevice.drivers.knob import Knob
    from pawdevice.drivers.switches import Switches
    from pawdevice.drivers.touch import Sheet


def _input(pin: int) -> machine.Pin:
    return machine.Pin(pin, machine.Pin.IN, machine.Pin.PULL_UP)


def _first_light(given: settings.Settings) -> bytearray:
    """The four middle squares glow while the rest of the firmware loads. If they have no lights, the dome does."""
    width, squares = len(given["colour_order"]), light_order.of_squares(given)
    middle = [squares[cell] for cell in (27, 28, 35, 36) if squares[cell] != light_order.NO_LIGHT]
    frame = bytearray(width * light_order.count(given))
    for light in middle or light_order.of_dome(given):
        frame[width * light : width * light + 3] = b"\x10\x10\x10"
    return frame


# A part's driver is imported only if the part is fitted, so the others take no heap.


def _switches(given: settings.Settings) -> "Switches":
    if given["matrix"] == "hall":
        from pawdevice.drivers.hall import HallChain

        load = machine.Pin(given["hall_load_pin"], machine.Pin.OUT, value=1)
        clock = machine.Pin(given["hall_clock_pin"], machine.Pin.OUT, value=0)
        return HallChain(load, clock, _input(given["hall_data_pin"]), given)
    from pawdevice.drivers.matrix import Matrix

    rows = [machine.Pin(pin, machine.Pin.OPEN_DRAIN, value=1) for pin in given["row_pins"]]
    return Matrix(rows, [_input(pin) for pin in given["column_pins"]], time.sleep_us)


def _sheet(given: settings.Settings) -> "Sheet":
    from pawdevice.drivers.pico_touch import PicoWire
    from pawdevice.drivers.touch import Sheet

    return Sheet([PicoWire(pin) for pin in given["touch_pins"]])


def _knob(given: settings.Settings) -> "Knob":
    from pawdevice.drivers.knob import Knob, PioCounter
    from pawdevice.drivers.pico_knob import counting_machine

    counter = PioCounter(*counting_machine(_input(given["knob_a_pin"]), _input(given["knob_b_pin"])))
    return Knob(counter.count, given["knob_edges"])


def _acknowledges(i2c: machine.I2C, address: int) -> bool:
    try:
        i2c.writeto(address, b"\x00\xe3")  # a command that does nothing
    except OSError:
        return False
    return True


def _display(given: settings.Settings) -> "Display | None":
    sda, scl = given["sda_pin"], given["scl_pin"]
    try:
        data, clock = machine.Pin(sda), machine.Pin(scl)
        i2c = machine.I2C(sda >> 1 & 1, sda=data, scl=clock, timeout=5000)  # type: ignore  # the stubs lack timeout
    except ValueError:
        given.problems.append(msg("pins {sda} and {scl} are not a pair of SDA and SCL", sda=sda, scl=scl))
        return None
    from pawdevice.drivers.display import ADDRESSES, Display

    if given["display_chip"] == "ssd1309" and not any(_acknowledges(i2c, address) for address in ADDRESSES):
        from pawdevice.drivers.unanswered import UnansweredBus

        return Display(UnansweredBus(machine.SoftI2C(clock, data, freq=500_000, timeout=500)), "ssd1309")
    return Display(i2c, given["display_chip"])


def fitted_pico(with_every_part: bool) -> pico.Pico:
    """With its first light on."""
    parts = pico.Pico()
    given = parts.settings
    parts.light(_first_light(given))
    parts.buttons = [None if pin is None else _input(pin) for pin in pins.of_buttons(given)]
    matrix = "off" if parts.files.read(WITHOUT_THE_MATRIX) and not with_every_part else given["matrix"]
    parts.matrix = _switches(given) if matrix in ("keys", "reed", "hall") else None
    parts.touch = _sheet(given) if matrix == "touch" else None
    parts.knob = _knob(given) if given["knob"] else None
    parts.display = _display(given) if given["display"] else None
    return parts
