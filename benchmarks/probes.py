"""
The main.py of a measured Pico: the shipped firmware, with a probe around some of its methods.

A probe writes its number to a scratch register of the watchdog, where the emulator notes the time. The probes' own
cost stays in the figures.
"""

import machine

import pawpack  # noqa: F401 - as in main.py

# isort: split
import pawdevice.boot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SCRATCH = 0x4005800C
PROBED = (
    ("pawdevice.inputs.controls:Controls", "give"),
    ("pawdevice.store.journal:Journal", "save"),
    ("pawdevice.loop:Loop", "step"),
    ("pawdevice.loop:Loop", "show"),
    ("pawdevice.table.computer:Computer", "begin"),
    ("pawdevice.table.computer:Computer", "work"),
)
AT_EVERY_STEP = ("step", "show")  # `*args` there would bring on collections that the shipped firmware does not have


def probe(owner: "Any", name: str, number: int) -> None:
    inner, memory = getattr(owner, name), machine.mem32

    def outer(*args: object) -> object:
        memory[SCRATCH] = 2 * number
        result = inner(*args)
        memory[SCRATCH] = 2 * number + 1
        return result

    def outer_without_garbage(self: object) -> object:
        memory[SCRATCH] = 2 * number
        result = inner(self)
        memory[SCRATCH] = 2 * number + 1
        return result

    setattr(owner, name, outer_without_garbage if name in AT_EVERY_STEP else outer)


parts, loader = pawdevice.boot.start()

from pawdevice.loop import run  # noqa: E402 - as in the shipped main.py
from pawrules import catalogue  # noqa: E402

for number, (owner, name) in enumerate(PROBED):
    probe(catalogue.load(owner), name, number)
run(parts, loader)
