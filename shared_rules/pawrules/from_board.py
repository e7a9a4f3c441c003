"""The option of a kind of game, which each board's file makes into a game of its own."""

from pawrules.options import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class FromBoard(Option):
    """Tags that come from a board's file. A game with this option is offered only as such boards, by their titles."""

    is_offered = False

    def __init__(self, label: str, *, tags: "Sequence[str]", example: str) -> None:
        super().__init__(tags[0], label)
        self.tags = tags
        self._example = example

    def first_tags(self) -> dict[str, str]:
        return {self.tag: self._example}
