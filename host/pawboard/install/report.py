"""`doctor --report`: a guided check that measures a real board. firmware/survey.py is the Pico's half."""

import platform
import statistics
from collections.abc import Callable
from typing import Any

from pawboard.install import image, scripts
from pawboard.install.editing import SETTINGS_PATH
from pawboard.install.findings import Finding
from pawboard.install.scripts import Script
from pawdevice import VERSION

Report = dict[str, Any]
Ask = Callable[[str], None]

ROLLS = 600
TAPS = 5  # few enough that the self-test does not reach the steps that store a setting
TOUCH_SAMPLES = 100
_READINGS = ("first", "second", "lightness", "spread")


def begun(findings: list[Finding]) -> Report:
    return {
        "pawboard": VERSION,
        "computer": f"{platform.system()} {platform.machine()}, Python {platform.python_version()}",
        "findings": [{"ok": good, "words": str(words)} for good, words in findings],
    }


def measure(report: Report, ask: Ask) -> Script:
    """Each figure goes into the report as it is made, so that a fault loses only the rest."""
    report["micropython"] = yield from scripts.value("(sys.version, sys.implementation._machine)")
    for name, path in (("settings", SETTINGS_PATH), ("errors", "pawboard/errors.txt")):
        report[name] = (yield from scripts.read_file(path)).decode(errors="replace")
    yield image.script("survey.py").decode()
    yield "running = Running(); parts = running.loop.parts"
    report["free_heap_bytes"] = yield from scripts.value("running.free_heap")
    report["dice"] = spread_of((yield from scripts.value(f"faces(parts, {ROLLS})")))

    ask(f"Tap the popper {TAPS} times, about once a second. The picture changes at each tap.")
    report["latency_ms"] = yield from _times("running.latency_us()", TAPS)
    ask(f"Tap it {TAPS} more times. The picture stays.")
    report["bounce_ms"] = yield from _times("bounce_us(parts.buttons[0])", 2 * TAPS)
    if (yield from scripts.value("bool(parts.touch)")):
        ask("Press the middle of the board with one finger, and keep it still for two seconds.")
        report["touch"] = noise_of((yield from scripts.value(f"held_samples(parts.touch, {TOUCH_SAMPLES})")))


def _times(call: str, count: int) -> Script:
    """In milliseconds. It ends early when nobody presses."""
    times: list[float] = []
    while len(times) < count and (microseconds := (yield from scripts.value(call))) is not None:
        times.append(microseconds / 1000)
    return times


def spread_of(counts: list[int]) -> Report:
    """A fair die's chi-squared is above 15.1 once in 100 reports."""
    expected = sum(counts) / len(counts)
    return {"faces": counts, "chi_squared": round(sum((count - expected) ** 2 / expected for count in counts), 1)}


def noise_of(samples: list[tuple[int, ...]]) -> Report:
    """Each reading's mean and standard deviation, in steps of the ADC. Empty if the sheet was not held."""
    if len(samples) < TOUCH_SAMPLES // 2:
        return {}
    return {
        name: {"mean": round(statistics.mean(values), 1), "deviation": round(statistics.stdev(values), 1)}
        for name, values in zip(_READINGS, zip(*samples, strict=True), strict=True)
    }


def missing(report: Report) -> list[str]:
    """The measurements for which no press came."""
    return [name for name in ("latency_ms", "bounce_ms", "touch") if name in report and not report[name]]
