"""
The Pico's half of `doctor --report`. It is sent to the prompt as text, so it takes no room on a board in play.
Each function returns within 8 seconds, as the host waits for 10. None changes a game or a setting.
"""

import gc
import time

import machine

import pawpack  # noqa: F401 - as in main.py

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

WAIT_MS = 8000
QUIET_US = 30_000  # a contact that has been still for so long has stopped bouncing


def comes_true(condition: "Callable[[], object]") -> bool:
    began = time.ticks_ms()
    while not condition():
        if time.ticks_diff(time.ticks_ms(), began) > WAIT_MS:
            return False
    return True


def bounce_us(level: "Callable[[], int]") -> "int | None":
    """From the first edge of the next press or release to its last. None if nobody pressed."""
    now = level()
    if not comes_true(lambda: level() != now):
        return None
    first = last = time.ticks_us()
    now = 1 - now
    while time.ticks_diff(time.ticks_us(), last) < QUIET_US and time.ticks_diff(last, first) < 10 * QUIET_US:
        if level() != now:
            now, last = 1 - now, time.ticks_us()
    return time.ticks_diff(last, first)


def held_samples(sheet: "Any", count: int) -> "list[tuple[int, ...]]":
    """Of one steady press, once it has settled."""
    if not comes_true(sheet.is_touched):
        return []
    time.sleep_ms(200)
    return [tuple(sheet.sample()) for _ in range(count) if sheet.is_touched()]


class Die:
    def lots(self) -> int:
        return 6

    def outcome(self, number: int) -> int:
        return number


def faces(parts: "Any", rolls: int) -> list[int]:
    """How often each came up, rolled as in a game."""
    from pawdevice.table.dice import roll

    die: Any = Die()
    counts = [0] * 6
    for _ in range(rolls):
        counts[int(roll(die, parts.urandom))] += 1
    return counts


class Running:
    """The firmware with its stored game, in the self-test, where a tap only changes the picture."""

    def __init__(self) -> None:
        import pawdevice.boot

        parts: Any
        parts, loader = pawdevice.boot.start(with_every_part=True)
        loader.stay_as_it_is()
        from pawdevice.loop import Loop

        parts.read, parts.write = bytes, len  # the port is the prompt's for now
        self.loop = Loop(parts, loader)
        gc.collect()
        self.free_heap = gc.mem_free()
        self.loop.table.go_to("self_test")
        self.released_at = 0
        self.popper = machine.Pin(parts.settings["popper_pin"])
        self.popper.irq(self.note_release, machine.Pin.IRQ_RISING, hard=True)

    def note_release(self, pin: object) -> None:
        if not self.released_at and self.loop.controls.popper.held_ms > 30:  # not the bounce of the press
            self.released_at = time.ticks_us()

    def latency_us(self) -> "int | None":
        """From the popper's release until the next picture has been sent. None if nobody tapped."""
        comes_true(self.popper.value)  # a tap that has begun already could not be timed, so the loop must not see it
        menu: Any = self.loop.table.menu
        before, self.released_at = menu.prompt, 0

        def has_gone_on() -> bool:
            self.loop.step()
            return bool(menu.prompt != before)

        if not comes_true(has_gone_on) or not self.released_at:
            return None
        self.loop.show()
        return time.ticks_diff(time.ticks_us(), self.released_at)
