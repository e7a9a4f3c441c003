"""The parts on a circuit board, as export.py reads them from KiCad's file, and the lists that an assembler needs."""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

# JLCPCB counts a part's rotation from how it lies on its tape, and KiCad from its own library. For these packages
# the two differ, by so many degrees. hardware/tiles/design.md names the sources.
_TURNED_ON_THE_TAPE = {"SOT-23": 180, "SOIC-": 270, "JST_GH_SM": 180}


class Pin(NamedTuple):
    number: int
    name: str
    net: str  # "" if it is left open


class Part(NamedTuple):
    reference: str
    value: str
    footprint: str
    maker: str
    number: str  # the maker's
    group: str  # its box in the schematic: a number for the order, and a title
    middle: tuple[float, float]  # in millimetres from the board's bottom left corner, as in the Gerbers
    turn: float
    side: str
    pins: list[Pin]


def read_parts(text: str) -> list[Part]:
    """The parts in the order of the schematic. A mounting hole has no pins, and is no part."""
    parts = [Part(**fields | {"pins": [Pin(*pin) for pin in fields["pins"]]}) for fields in json.loads(text)]
    in_order = sorted(parts, key=lambda part: (part.group, -len(part.pins), len(part.reference), part.reference))
    return [part for part in in_order if part.pins]


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(rows)
    return file.getvalue().encode()


def parts_list(parts: list[Part]) -> bytes:
    references = defaultdict(list)
    for part in parts:
        references[part.value, part.footprint, part.maker, part.number].append(part.reference)
    rows = [
        (value, ",".join(names), footprint, len(names), maker, number)
        for (value, footprint, maker, number), names in references.items()
    ]
    return _csv([("Comment", "Designator", "Footprint", "Quantity", "Manufacturer", "Manufacturer Part Number"), *rows])


def _turn_for_assembly(part: Part) -> str:
    more = sum(degrees for start, degrees in _TURNED_ON_THE_TAPE.items() if part.footprint.startswith(start))
    return f"{(part.turn + more) % 360:g}"


def placements(parts: list[Part]) -> bytes:
    rows = [
        (part.reference, *(f"{length:.3f}mm" for length in part.middle), part.side, _turn_for_assembly(part))
        for part in parts
    ]
    return _csv([("Designator", "Mid X", "Mid Y", "Layer", "Rotation"), *rows])
