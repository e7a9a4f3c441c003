"""A circuit's schematic: a box for each group of parts. Pins with the same label are joined."""

from itertools import groupby

from pawboard.art.svg import DARK, at, document, rect, shape, stroke, text
from pawboard.pcb.parts import Part, Pin

_COLUMNS, _WIDTH, _ROW = 4, 420, 19
_MIDDLE, _HALF_BODY, _LEG = _WIDTH / 2, 62, 22
_NET_COLOURS = {"GND": "#222222", "+5V": "#c0392b", "VBUS": "#c0392b", "+3V3": "#b86400"}
_SYMBOLS = {
    "R": stroke("M-62 0H-20M20 0H62", DARK, 1.5) + rect(-20, -6, 40, 12, "none", DARK, 1.5),
    "F": stroke("M-62 0H62", DARK, 1.5) + rect(-20, -6, 40, 12, "none", DARK, 1.5),
    "C": stroke("M-62 0H-4M4 0H62M-4 -9V9M4 -9V9", DARK, 1.5),
    "K": stroke("M-62 0H62M-12 -11L-8 -8V8L-4 11", DARK, 1.5) + shape("M-8 0L8 -8V8Z", DARK),
}


def _leg(side: int, y: float, pin: Pin) -> str:
    number, _, net = pin
    start, end = _MIDDLE + side * _HALF_BODY, _MIDDLE + side * (_HALF_BODY + _LEG)
    colour = _NET_COLOURS.get(net, "#1f5fbf" if net else "#888888")
    label = text(end + side * 4, y + 4, net or "open", 13, colour, "start" if side > 0 else "end", bold=bool(net))
    return stroke(f"M{start} {y}H{end}", DARK, 1.5) + text((start + end) / 2, y - 3, number, 9, "#666666") + label


def _symbol(part: Part) -> tuple[str, float]:
    """A part's drawing, and its height."""
    pins = part.pins
    drawn = [text(_MIDDLE, 13, f"{part.reference}  {part.value}", 13, bold=True)]
    plain = _SYMBOLS.get("K" if pins[0].name == "K" else part.reference[0])
    if plain and len(pins) == 2:
        drawn += [at(_MIDDLE, 28, plain), _leg(-1, 28, pins[0]), _leg(1, 28, pins[1])]
        return "".join(drawn), 46
    on_left = len(pins) if part.reference[0] == "J" else (len(pins) + 1) // 2
    drawn.append(rect(_MIDDLE - _HALF_BODY, 19, 2 * _HALF_BODY, on_left * _ROW + 4, "#fff9e3", DARK, 1.5))
    for number, pin in enumerate(pins):
        side, row = (-1, number) if number < on_left else (1, len(pins) - 1 - number)
        y = 31 + row * _ROW
        drawn.append(_leg(side, y, pin))
        drawn.append(
            text(_MIDDLE + side * (_HALF_BODY - 5), y + 4, pin.name, 11, anchor="end" if side > 0 else "start")
        )
    return "".join(drawn), on_left * _ROW + 32


def _group(title: str, parts: list[Part]) -> tuple[str, float]:
    drawn, y = [text(14, 22, title, 12, anchor="start", bold=True)], 30.0
    for symbol, height in map(_symbol, parts):
        drawn.append(at(0, y, symbol))
        y += height
    return rect(6, 4, _WIDTH - 12, y, "none", "#b9b2c4", 1, r=8) + "".join(drawn), y + 10


def schematic(name: str, parts: list[Part]) -> str:
    by_group = groupby(parts, lambda part: part.group)
    groups = [_group(group.lstrip("0123456789 "), list(members)) for group, members in by_group]
    title = f"Pawboard {name}. Pins with the same label are joined."
    drawn, y = [text(10, 30, title, 22, anchor="start", bold=True)], 44.0
    for first in range(0, len(groups), _COLUMNS):
        row = groups[first : first + _COLUMNS]
        drawn += [at(column * _WIDTH, y, group) for column, (group, _) in enumerate(row)]
        y += max(height for _, height in row)
    return document(_COLUMNS * _WIDTH, y, rect(0, 0, _COLUMNS * _WIDTH, y, "#ffffff"), *drawn)
