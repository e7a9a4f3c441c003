"""
The main.py of a measured Pico: the shipped firmware, with a probe around some of its methods.

A probe writes its number to a scratch register of the watchdog, where the emulator notes the time. The probes' own
cost stays in the figures.
"""

import machine

from pawdevice import loop
from pawdevice.drivers import pico
from pawdevice.store import journal
from pawdevice.table import computer, sensing, table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SCRATCH = 0x4005800C
PROBED = (
    (table.Table, "press"),
    (table.Table, "key"),
    (sensing.Sensing, "sense"),
    (journal.Journal, "save"),
    (loop.Loop, "step"),
    (loop.Loop, "_show"),
    (computer.Computer, "begin"),
    (computer.Computer, "work"),
)


def probe(owner: "Any", name: str, number: int) -> None:
    inner, memory = getattr(owner, name), machine.mem32

    def outer(*args: object) -> object:
        memory[SCRATCH] = 2 * number
        result = inner(*args)
        memory[SCRATCH] = 2 * number + 1
        return result

    setattr(owner, name, outer)


for number, (owner, name) in enumerate(PROBED):
    probe(owner, name, number)
pico.main()
