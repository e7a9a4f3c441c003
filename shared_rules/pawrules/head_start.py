"""The option with which a game lets some seats start ahead."""

from pawrules.game import BadOption
from pawrules.options import Option, whole_number
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


class HeadStart(Option):
    """
    Its value is a step for each seat, such as "0 2", where 0 is none. `describe` puts a step into words. `scores` has,
    for each step from 1, the per cent that it scores between two equal beginners: measure them with `selfplay`.
    """

    is_of_the_seats = True

    def __init__(self, tag: str, describe: "Callable[[int], str]", scores: "Sequence[int]") -> None:
        super().__init__(tag, msg("Head start"))
        self.describe = describe
        self.scores = scores

    def read(self, tags: dict[str, str], seats: int) -> list[int]:
        """By seat, from the first. Seats that are left out have none."""
        return self._steps(tags[self.tag], seats) if self.tag in tags else [0] * seats

    def _steps(self, value: str, seats: int) -> list[int]:
        steps = [whole_number(self.tag, word, 0, len(self.scores)) for word in value.replace(",", " ").split()]
        if any(steps[seats:]):
            raise BadOption(self.tag, msg("there is no seat {seat}", seat=len(steps)))
        return (steps + [0] * seats)[:seats]

    def lead(self, tags: dict[str, str]) -> tuple[int, int]:
        """Between two seats: the one that starts ahead, and by how many steps."""
        first, second = self.read(tags, 2)
        return (1, first - second) if first > second else (2, second - first)
