"""Repeatable choices for computer players. They have nothing to do with the dice."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_MODULUS = 1048573  # a prime small enough that the Pico allocates nothing for the products
_MULTIPLIER = 828


class SeededChoices:
    """The same seed gives the same choices on every machine."""

    def __init__(self, seed: int) -> None:
        self._state = seed % _MODULUS or 1

    def below(self, count: int) -> int:
        for _ in range(3):
            self._state = self._state * _MULTIPLIER % _MODULUS
        return (self._state >> 3) % count

    def one_of(self, actions: "Sequence[str]") -> str:
        return actions[self.below(len(actions))]
