"""
A board's settings. A line that cannot be used is reported, and its default holds.

settings_text is imported only where it is needed, so that the Pico can unload it.
"""

from pawdevice.store.files import Files
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FILE = "settings.txt"
LIMIT = 8192
_LEAST_FOR_A_PANEL = 400  # mA


class Settings:
    """
    `settings["brightness"]`. `defaults` replaces some of SPEC's, for boards that are not a Pico.
    `data` is the text, unless that is in `files`: there it takes no heap.
    """

    def __init__(self, data: bytes = b"", defaults: dict[str, str] | None = None, files: Files | None = None) -> None:
        from pawdevice.store import settings_text

        self._files = files
        self.version = 0
        too_long = len(data) > LIMIT
        data = b"" if too_long else data
        self.data = b"" if files else data
        self._values, self.problems = settings_text.read(data, defaults or {})
        if too_long:
            self.problems.append(msg("the file is longer than {limit} bytes", limit=LIMIT))
        if self["square_lights"] == "4" and self["current_limit"] < _LEAST_FOR_A_PANEL:
            self.problems.append(
                msg("a dark panel draws 259 mA, so current_limit must be {least} or more", least=_LEAST_FOR_A_PANEL)
            )
            self._values["current_limit"] = _LEAST_FOR_A_PANEL
        clash = settings_text.clash(self.pins())
        if clash:
            self.problems.append(clash)
            for name, value in settings_text.read(b"", defaults or {})[0].items():
                if "_pin" in name:
                    self._values[name] = value

    def __getitem__(self, name: str) -> "Any":
        return self._values[name]

    def written(self, name: str) -> str:
        value = self[name]
        if isinstance(value, list):
            return " ".join([str(pin) for pin in value])
        if isinstance(value, bool):
            return "on" if value else "off"
        return str(value)

    def pins(self) -> list[tuple[str, int]]:
        """Each pin that a fitted part uses, with its setting's name."""
        names = ["light_pin", "popper_pin"]
        names += ["sda_pin", "scl_pin"] if self["display"] else []
        names += ["buzzer_pin"] if self["buzzer"] else []
        names += ["previous_pin", "next_pin", "back_pin"] if self["buttons"] else []
        names += ["knob_a_pin", "knob_b_pin", "knob_push_pin"] if self["knob"] else []
        names += ["hall_load_pin", "hall_clock_pin", "hall_data_pin"] if self["matrix"] == "hall" else []
        pins = [(name, self[name]) for name in names]
        if self["matrix"] in ("keys", "reed"):
            pins += [(name, pin) for name in ("row_pins", "column_pins") for pin in self[name]]
        return pins

    def button_pins(self) -> list[int | None]:
        """Popper, previous, next, back and the knob's switch. Undeclared buttons are heard if their pins are free."""
        taken = [] if self["buttons"] else [pin for _, pin in self.pins()]
        others = [self[name] for name in ("previous_pin", "next_pin", "back_pin")]
        push = self["knob_push_pin"] if self["knob"] else None
        return [self["popper_pin"]] + [None if pin in taken else pin for pin in others] + [push]

    def change(self, changes: dict[str, str]) -> None:
        """Set values and store them, leaving every other line as it was. They hold even if storing fails."""
        from pawdevice.store import settings_text

        self._values.update({name: settings_text.parse_value(name, value) for name, value in changes.items()})
        self.version += 1
        if not self._files:
            self.data = settings_text.changed(self.data, changes)
            return
        text = self._files.read(FILE, 0, LIMIT)
        if len(text) >= self._files.size(FILE):  # a file that cannot be read whole is left alone
            self._files.write(FILE, settings_text.changed(text, changes))


def load(files: Files, defaults: dict[str, str] | None = None) -> Settings:
    return Settings(files.read(FILE, 0, LIMIT + 1), defaults, files)
