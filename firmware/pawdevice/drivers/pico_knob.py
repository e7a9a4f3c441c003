"""Counts a knob's edges in a PIO, which goes on while the processor sends a frame or waits for the flash."""

import machine
import rp2

from pawdevice.drivers.knob import COUNT_BITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rp2.asm_pio import jmp, label, pin, wait, x_dec, y_dec


@rp2.asm_pio()
def _count_edges() -> None:
    """X goes down for each clockwise edge of A, and Y for each other one. A PIO can only count as it jumps."""
    label("a_is_high")
    wait(0, pin, 0)
    jmp(pin, "fell_clockwise")
    jmp(y_dec, "a_is_low")
    jmp("a_is_low")
    label("fell_clockwise")
    jmp(x_dec, "a_is_low")
    label("a_is_low")
    wait(1, pin, 0)
    jmp(pin, "rose_anticlockwise")
    jmp(x_dec, "a_is_high")
    jmp("a_is_high")
    label("rose_anticlockwise")
    jmp(y_dec, "a_is_high")


def counting_machine(a: machine.Pin, b: machine.Pin) -> tuple[rp2.StateMachine, list[int]]:
    """It is running. With it come the instructions that make it give X and Y."""
    counting = rp2.StateMachine(0, _count_edges, in_base=a, jmp_pin=b)
    counting.active(1)
    reading = (f"in_(x, {COUNT_BITS})", f"in_(y, {COUNT_BITS})", "push(noblock)")
    return counting, [rp2.asm_pio_encode(instruction, 0) for instruction in reading]
