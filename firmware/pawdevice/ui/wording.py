"""What the seats and the computer's levels are called."""

from pawdevice.ui.inks import SEAT_COLOURS, SEATS
from pawrules.words import Message, in_other_colours, msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawrules import Manifest


def recoloured(text: str, palette: str) -> str:
    """A text of the game's own, with the seats' colours as they look in a palette."""
    if palette == "standard":
        return text
    if isinstance(text, Message):
        recoloured_message: str = in_other_colours(text)
        return recoloured_message
    return _with_english_colours(text, palette)


def _with_english_colours(text: str, palette: str) -> str:
    """For a game package whose words are plain strings. The text must hold no player's name."""
    for usual, colour in zip(SEAT_COLOURS["standard"], SEAT_COLOURS[palette]):
        text = text.replace(usual, colour).replace(usual.lower(), colour.lower())
    return text.replace("a orange", "an orange")


def seat_name(manifest: "Manifest", tags: dict[str, str], seat: int, palette: str) -> str:
    return tags.get(f"Name{seat}") or recoloured(manifest.seats[seat - 1], palette)


def seat_names(manifest: "Manifest", tags: dict[str, str], seats: int, palette: str) -> list[str]:
    """By seat, so the first is empty. Where two have the same name, their seats' own names tell them apart."""
    names = [seat_name(manifest, tags, at + 1, palette) for at in range(seats)]
    plain = [str(name).lower() for name in names]
    for at in range(seats):
        if plain.count(plain[at]) > 1 and tags.get(f"Name{at + 1}"):
            names[at] = msg("{name} ({seat})", name=names[at], seat=recoloured(manifest.seats[at], palette))
    return [""] + names


def seat_inks(manifest: "Manifest") -> bytes:
    """By seat. A light cannot be black, and white is the focus, so those two are orange and pale blue."""
    inks = {"green": 1, "yellow": 2, "blue": 3, "pink": 4, "orange": 5, "teal": 6, "black": 2, "white": 3}
    chosen = [inks[colour] for colour in manifest.colours]
    return bytes([0] + chosen + [ink for ink in range(1, SEATS + 1) if ink not in chosen])


def level_name(level: str) -> str:
    """What players call one of the computer's levels."""
    return {"easy": msg("easy"), "normal": msg("normal"), "hard": msg("hard")}.get(level, level)
