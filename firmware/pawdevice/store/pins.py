"""Which pins a board's settings put to use."""

from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Values(Protocol):
        """A board's settings, or a dict of them."""

        def __getitem__(self, name: str) -> Any: ...


def in_use(settings: "Values") -> list[tuple[str, int]]:
    """Each pin that a fitted part uses, with its setting's name."""
    names = ["light_pin", "popper_pin"]
    names += ["sda_pin", "scl_pin"] if settings["display"] else []
    names += ["buzzer_pin"] if settings["buzzer"] else []
    names += ["previous_pin", "next_pin", "back_pin"] if settings["buttons"] else []
    names += ["knob_a_pin", "knob_b_pin", "knob_push_pin"] if settings["knob"] else []
    names += ["hall_load_pin", "hall_clock_pin", "hall_data_pin"] if settings["matrix"] == "hall" else []
    pins = [(name, settings[name]) for name in names]
    if settings["matrix"] in ("keys", "reed"):
        pins += [(name, pin) for name in ("row_pins", "column_pins") for pin in settings[name]]
    if settings["matrix"] == "touch":
        pins += [("touch_pins", pin) for pin in settings["touch_pins"]]
    return pins


def of_buttons(settings: "Values") -> list[int | None]:
    """Popper, previous, next, back and the knob's switch. Undeclared buttons are heard if their pins are free."""
    taken = [] if settings["buttons"] else [pin for _, pin in in_use(settings)]
    others = [settings[name] for name in ("previous_pin", "next_pin", "back_pin")]
    push = settings["knob_push_pin"] if settings["knob"] else None
    return [settings["popper_pin"]] + [None if pin in taken else pin for pin in others] + [push]


def clash(settings: "Values") -> str:
    """What is wrong, if two parts use one pin."""
    users: dict[int, str] = {}
    for name, pin in in_use(settings):
        if pin in users:
            return msg(
                "{one} and {other} both use pin {pin}; move one, or turn its part off",
                one=users[pin],
                other=name,
                pin=pin,
            )
        users[pin] = name
    return ""
