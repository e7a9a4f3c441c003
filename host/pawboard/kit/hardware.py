"""The files of `pawboard kit`, which are those in hardware/: all from the firmware's settings."""

import csv
import io
import math

from pawboard.boards.blinka import PI_PINS
from pawboard.kit import solids, wiring
from pawdevice.store.settings import Settings
from pawdevice.store.settings_text import SPEC
from pawdevice.ui import light_order
from pawrules import grid

SMALLEST = {"dome": "off", "buttons": "off", "knob": "off", "display": "off", "buzzer": "off", "matrix": "off"}
FULL = {"dome": "on", "buttons": "on", "display": "on", "buzzer": "on"}
KNOB = {"knob": "on", "buttons": "off"}


def _with(settings: Settings, changes: dict[str, str]) -> Settings:
    changed = Settings(settings.data)
    changed.change(changes)
    return changed


def parts_list(settings: Settings, pitch: float) -> bytes:
    lights, board = light_order.of_cells(settings)[grid.CELLS], round(grid.SIDE * pitch)
    strip = f"5 V, {round(1000 / pitch * settings['stride'])} lights a metre, bare (IP30); not the 12 V kind"
    rows: list[tuple[str, int, str, float]] = [
        ("Raspberry Pi Pico", 1, "Any of Pico, W, 2 or 2 W, with headers", 5),
        ("USB cable", 1, "Micro-B, for data as well as power", 3),
        (f"WS2812B strip, metres ({lights} lights)", math.ceil(8 * board / 1000), strip, 4),
        ("Popper", 1, "A 60 mm dome arcade button, normally open, for a 24 mm hole", 5),
        ("74AHCT125", 1, "DIP-14. It must be AHCT or HCT; HC and AHC will not do", 1.5),
        ("Resistor, 330 ohm", 1, "A quarter of a watt", 0.1),
        ("Capacitor, 1000 uF", 1, "Electrolytic, 6.3 V or more", 0.6),
        ("Breadboard and jumper wires", 1, "Half size or larger", 6),
        ("Hook-up wire, metres", 3, "22 AWG, in three colours", 0.5),
        ("Base board", 1, f"Stiff card or plywood, at least {board + 20} mm square", 3),
        ("Card for the baffle", 2, "A4 sheets, white, 0.5 mm; or print the STL", 0.5),
        ("USB power bank", 1, "One that stays on at 100 mA; a phone charger also does", 10),
    ]
    if settings["dome"]:
        rows.append(("WS2812B for the dome", 3, "Left over from the strip", 0))
    if settings["buttons"]:
        rows.append(("Push buttons", 3, "Momentary, normally open, for a 12 mm hole", 0.7))
    if settings["knob"]:
        rows.append(("Rotary knob", 1, "A KY-040 encoder module with a push switch, and its cap", 2))
    if settings["display"]:
        rows.append(("SSD1306 display", 1, "0.96 inch, 128x64, I2C with four pins; not an SH1106", 4))
    if settings["buzzer"]:
        rows.append(("Piezo buzzer", 1, "Passive: an active one plays a single note", 1))
        rows.append(("Resistor, 100 ohm", 1, "In series with the buzzer", 0.1))
    if settings["matrix"] != "off":
        reed = settings["matrix"] == "reed"
        switch = "Normally open, 10 to 15 AT, plastic-cased" if reed else "6 mm tactile, with a tall stem"
        rows.append(("Reed switches" if reed else "Key switches", 64, switch, 0.25 if reed else 0.05))
        rows.append(("Diodes, 1N4148", 64, "Through-hole", 0.03))
        rows.append(("Matrix wire, metres", math.ceil(16 * (board + 200) / 1000), "28 AWG", 0.2))
        if reed:
            rows.append(("Magnets", 33, "8x3 mm discs. Dangerous if swallowed: seal each inside its piece", 0.2))
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(("part", "quantity", "what to look for", "estimated price for that quantity (USD)"))
    writer.writerows((part, count, advice, f"{count * price:.2f}") for part, count, advice, price in rows)
    writer.writerow(("Total", "", "Rough estimates, not quotes", f"{sum(row[1] * row[3] for row in rows):.2f}"))
    return file.getvalue().encode()


def hardware(pitch: float, settings: Settings) -> dict[str, bytes]:
    smallest = _with(settings, SMALLEST)
    full = _with(
        settings,
        FULL | {"matrix": "keys" if settings["matrix"] == "keys" else "reed"} | (KNOB if settings["knob"] else {}),
    )
    files = {
        "baffle-tile.stl": solids.stl(solids.baffle_tile(pitch)),
        "popper-housing.stl": solids.stl(solids.housing()),
    }
    for name, build in (("smallest", smallest), ("knob", _with(smallest, KNOB)), ("full", full)):
        files[f"parts-{name}.csv"] = parts_list(build, pitch)
        files[f"wiring-{name}.svg"] = wiring.diagram(f"Pawboard: the {name} build", wiring.PICO, build).encode()
    pi = wiring.diagram(
        "Pawboard on a Raspberry Pi (leave out the parts that you lack)", wiring.PI, _with(full, PI_PINS)
    )
    files["wiring-raspberry-pi.svg"] = pi.encode()
    files["settings-full.txt"] = "".join(f"{name} = {full.written(name)}\n" for name, _, _ in SPEC).encode()
    return files
