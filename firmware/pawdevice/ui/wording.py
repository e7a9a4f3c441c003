"""Small helps for the referee's sentences."""

from pawdevice.ui.inks import SEAT_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawrules import Manifest


def sentence(text: str) -> str:
    """With a capital, and a full stop unless it has its own ending."""
    return text[:1].upper() + text[1:] + ("" if text[-1:] in ".!?" else ".")


def count(number: int, thing: str) -> str:
    return f"{number} {thing}" + ("" if number == 1 else "s")


def recoloured(text: str, palette: str) -> str:
    """A text of our own, with the seats' colours as they are in a palette. It must hold no player's name."""
    if palette == "standard":
        return text
    for usual, colour in zip(SEAT_COLOURS["standard"], SEAT_COLOURS[palette]):
        text = text.replace(usual, colour).replace(usual.lower(), colour.lower())
    return text.replace("a orange", "an orange")


def seat_name(manifest: "Manifest", tags: dict[str, str], seat: int, palette: str) -> str:
    return tags.get(f"Name{seat}") or recoloured(manifest.seats[seat - 1], palette)
