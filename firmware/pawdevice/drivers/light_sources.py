"""Which code each light on the wire shows. The Pico has this loaded only while it sets up its lights."""

from pawdevice.store import light_order
from pawdevice.ui.inks import IN_THE_DOME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.store.pins import Values

DARK = 255
_LEAST_FOR_GAPS = 6  # lights in the dome. So many leave a dark one between its thirds


def sources(settings: "Values", squares: int) -> bytes:
    """For each light, the place of its code among the cells' codes, or DARK. A panel lights its squares by itself."""
    found = bytearray(bytes((DARK,)) * light_order.count(settings))
    for cell, light in enumerate(() if light_order.is_panel(settings) else light_order.of_squares(settings)[:squares]):
        if light != light_order.NO_LIGHT:
            found[light] = cell
    dome = light_order.of_dome(settings)
    for light, third in zip(dome, thirds(len(dome))):
        found[light] = DARK if third is None else squares + third
    return bytes(found)


def thirds(count: int) -> list[int | None]:
    """For each of the dome's lights, which of the dome's three codes it shows. The thirds are of one length."""
    parts = IN_THE_DOME
    if count < _LEAST_FOR_GAPS:
        return [light * parts // count for light in range(count)]
    found: list[int | None] = [None] * count
    for third in range(parts):
        for light in range(count // parts - 1 - count // 24):
            found[third * count // parts + light] = third
    return found
