"""What a Pico does once, at power-on. Afterwards this module is unloaded."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.drivers.pico import Pico
    from pawdevice.pico_loader import PicoLoader

_MOST_GARBAGE = 48_000  # bytes between collections
_GUARD_BLOCKS = 32  # of 16 bytes
_GAPS = 8000  # bytes. More than the gaps of a fresh heap and the guard together
_BUILT_IN = ("array", "binascii", "collections", "io", "json", "machine", "os", "select", "time", "uctypes")
_USED_UP = (  # once the parts are fitted
    "pawdevice.drivers.pico_knob",
    "pawdevice.drivers.pico_start",
    "pawdevice.store.chain",
    "pawdevice.store.light_map",
    "pawdevice.store.pins",
    "pawdevice.store.settings_lines",
    "pawdevice.store.settings_text",
)
_ONLY_FOR_NOW = (
    __name__,
    "pawdevice.store.light_order",
    "pawdevice.drivers.light_sources",
    "pawdevice.ui.motions",
    "pawdevice.store.tail",
    "pawdevice.table.picture",
    "pawdevice.ui.tones",
    "rp2",
)


def _stack_guard() -> list[object]:
    """
    The stack ends where the heap does. MicroPython checks only Python's calls against that, so the file system or an
    interrupt can go further, and overwrite objects. This fills the heap, and keeps its last blocks out of use.
    """
    guard: list[object] = [None] * _GUARD_BLOCKS
    gc.disable()
    try:
        bytearray(gc.mem_free() - _GAPS)
        for count in range(_GAPS):
            guard[count % _GUARD_BLOCKS] = (count,)
    except MemoryError:
        pass
    gc.enable()
    gc.collect()
    return guard if guard[-1] else []  # empty if the heap could not be filled


def _remember_built_ins() -> None:
    """Otherwise MicroPython searches the flash for these at every import, in case a file replaces them."""
    path, sys.path[:] = sys.path[:], []
    for name in _BUILT_IN:
        if name not in sys.modules:
            sys.modules[name] = __import__(name)
    sys.path[:] = path


def start(with_every_part: bool = False) -> "tuple[Pico, PicoLoader]":
    """The imports are in here so that the first light comes on before most of the code is loaded."""
    stack_guard = _stack_guard()
    gc.threshold(_MOST_GARBAGE)
    _remember_built_ins()
    from pawdevice.drivers.pico_start import fitted_pico

    parts = fitted_pico(with_every_part)
    __import__("pawdevice.loop")
    from pawdevice.pico_loader import PicoLoader
    from pawrules import players

    players.one_at_a_time = True
    return parts, PicoLoader(_USED_UP, _ONLY_FOR_NOW, stack_guard, parts)
