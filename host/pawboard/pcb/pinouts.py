"""What is on each physical pin of a Pico and of a Raspberry Pi."""

from dataclasses import dataclass

from pawboard.errors import PawboardError


@dataclass(frozen=True)
class Header:
    title: str
    hint: str
    names: list[str]  # by physical pin, from 1
    prefix: str
    five_volts: str
    in_pairs: bool  # pins are numbered across, not down one side and up the other

    def place(self, pin: int) -> tuple[bool, int]:
        """Whether a pin is on the right, and its row."""
        if self.in_pairs:
            return pin % 2 == 0, (pin - 1) // 2
        return pin > 20, 40 - pin if pin > 20 else pin - 1

    def pin(self, name: str) -> int:
        if name not in self.names:
            raise PawboardError(f"{name} is not on the {self.title}'s header")
        return self.names.index(name) + 1


def _names(prefix: str, words: str) -> list[str]:
    return [prefix + word if word.isdigit() else word for word in words.split()]


_PICO = "0 1 GND 2 3 4 5 GND 6 7 8 9 GND 10 11 12 13 GND 14 15 16 17 GND 18 19 20 21 GND 22 RUN 26 27 AGND 28 VREF 3V3"
_PI = "3V3 5V 2 5V 3 GND 4 14 GND 15 17 18 27 GND 22 23 3V3 24 10 GND 9 25 11 8 GND 7 0 1 5 GND 6 12 13 GND 19 16 26"
PICO = Header("Pico", "from above, USB at the top", _names("GP", f"{_PICO} 3V3_EN GND VSYS VBUS"), "GP", "VBUS", False)
PI = Header(
    "Raspberry Pi", "from above, pin 1 at the SD card's end", _names("GPIO", f"{_PI} 20 GND 21"), "GPIO", "5V", True
)
