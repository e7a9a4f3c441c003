"""The memory in which a search works."""

from array import array

WORDS = 1920

_reserved: "list[array[int]]" = []


def reserve() -> None:
    """
    Set one workspace aside for all searches, which must then run one at a time. A Pico does this at power-on:
    later its heap may have room enough, but no longer in one piece.
    """
    _reserved[:] = [take()]


def take() -> "array[int]":
    """WORDS words of 32 bits, with anything in them."""
    return _reserved[0] if _reserved else array("I", range(WORDS))  # made from bytes, it would need the room twice
