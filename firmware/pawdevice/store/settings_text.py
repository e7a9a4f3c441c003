"""The text of the settings file: `name = value` lines, and what each may hold."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PIN = range(29)
_SWITCH = ("on", "off")
_ORDERS = tuple(order + white for white in ("", "w") for order in ("grb", "rgb", "brg", "rbg", "gbr", "bgr"))

# Name, default, and what is allowed: words, a range, or 8 for that many pins.
SPEC: "tuple[tuple[str, str, Any], ...]" = (
    ("format", "1", range(1, 2)),
    ("dome", "off", _SWITCH),
    ("buttons", "off", _SWITCH),
    ("display", "on", _SWITCH),
    ("buzzer", "on", _SWITCH),
    ("matrix", "off", ("off", "keys", "reed")),
    ("light_pin", "2", _PIN),
    ("popper_pin", "3", _PIN),
    ("sda_pin", "4", _PIN),
    ("scl_pin", "5", _PIN),
    ("row_pins", "6-13", 8),
    ("column_pins", "14-21", 8),
    ("buzzer_pin", "22", _PIN),
    ("previous_pin", "26", _PIN),
    ("next_pin", "27", _PIN),
    ("back_pin", "28", _PIN),
    ("first_light", "top-left", ("top-left", "top-right", "bottom-right", "bottom-left")),
    ("direction", "rows", ("rows", "columns")),
    ("zigzag", "on", _SWITCH),
    ("stride", "1", range(1, 3)),
    ("colour_order", "grb", _ORDERS),
    ("brightness", "50", range(5, 101)),
    ("current_limit", "400", range(200, 5001)),
    ("palette", "standard", ("standard", "colour-blind")),
    ("sound", "on", _SWITCH),
    ("real_dice", "off", _SWITCH),
    ("wait_for_hand", "on", _SWITCH),
    ("rest_ms", "450", range(100, 3001)),
)
_SAME = {"yes": "on", "true": "on", "no": "off", "false": "off", "none": "off"}


def plain(data: bytes) -> str:
    """Every value is ASCII, so UTF-8, UTF-16 and Windows-1252 all read right once dashes are mended."""
    if data and (max(data) > 126 or min(data) < 9):
        for dash in (b"\xe2\x80\x93", b"\x13\x20", b"\x20\x13", b"\x96"):
            data = data.replace(dash, b"-")
        data = bytes([byte if byte != 0xA0 else 32 for byte in data if 31 < byte < 127 or byte in (9, 10, 13, 0xA0)])
    return data.decode().replace("\r\n", "\n").replace("\r", "\n")


def split_line(line: str) -> tuple[str, str | None]:
    line = line.partition("#")[0].lower().replace("color", "colour")
    name, equals, value = line.partition("=" if "=" in line else ":")
    name = "_".join(name.replace('"', "").replace("-", " ").split())
    return name, value.strip(" \t\"',;") if equals else None


def parse_value(name: str, text: str) -> "Any":
    """A setting's value, or ValueError with what it may be."""
    found = [allowed for key, _, allowed in SPEC if key == name]
    if not found:
        raise ValueError(f'there is no setting "{name[:30]}"')
    allowed, text = found[0], text.strip().lower().replace("color", "colour")
    if allowed == 8:
        pins: list[int] = []
        for word in text.replace(",", " ").replace("gp", "").split():
            low, _, high = word.partition("-")
            if not (low.isdigit() and (high or low).isdigit() and int(low) in _PIN and int(high or low) in _PIN):
                pins = []
                break
            step = 1 if int(high or low) >= int(low) else -1
            pins += range(int(low), int(high or low) + step, step)
        if len(pins) == 8:
            return pins
        need = "eight pins from 0 to 28, like 6-13"
    elif isinstance(allowed, tuple):
        word = "-".join(_SAME.get(text, text).replace("_", " ").split())
        if word in allowed:
            return word == "on" if allowed is _SWITCH else word
        need = "one of " + ", ".join(allowed)
    else:
        digits = text.replace("gp", "").rstrip("%mas ")
        if digits.isdigit() and int(digits) in allowed:
            return int(digits)
        need = f"a number from {allowed[0]} to {allowed[-1]}"
    raise ValueError(f'{name} is "{text[:30]}" but must be {need}')


def read(text: str, defaults: dict[str, str]) -> "tuple[dict[str, Any], list[str]]":
    """Every setting's value, and what is wrong with the lines that could not be used."""
    values = {name: parse_value(name, defaults.get(name, default)) for name, default, _ in SPEC}
    problems = []
    for number, line in enumerate(text.split("\n")):
        name, value = split_line(line) if line[:1] not in "#" else ("", None)
        try:
            if value is not None and (name in values or "=" in line):
                values[name] = parse_value(name, value)
            elif name in values or name.rpartition("_")[0] in values:
                raise ValueError("write it as name = value")
        except ValueError as error:
            problems.append(f"line {number + 1}: {error}")
    return values, problems


def changed(text: str, changes: dict[str, str]) -> str:
    """The text with some values set, and every other line as it was."""
    lines = text.rstrip().split("\n") if text.strip() else ["format = 1"]
    for name in sorted(changes):
        places = [at for at, line in enumerate(lines) if name[:3] in line.lower() and split_line(line)[0] == name]
        if not places:
            lines.append(f"{name} = {changes[name]}")
        for at in places:
            comment = lines[at].partition("#")[2]
            lines[at] = f"{name} = {changes[name]}" + (f"  #{comment}" if comment else "")
    return "\n".join(lines) + "\n"


def clash(pins: list[tuple[str, int]]) -> str:
    users: dict[int, str] = {}
    for name, pin in pins:
        if pin in users:
            return f"{users[pin]} and {name} both use pin {pin}; move one, or turn its part off"
        users[pin] = name
    return ""
