"""The throws of some dice. A throw is written as `d` and its faces, rising, joined by `+`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence


def written(faces: "Sequence[int]") -> str:
    return "d" + "+".join([str(face) for face in sorted(faces)])


def faces_of(throw: str) -> list[int]:
    return [int(face) for face in throw[1:].split("+")]


class Throws:
    """
    Every throw, as a sequence. Four dice can have over a thousand, which a Pico has no room for. So they are listed
    only for a caller that goes through them, and play itself needs just `in`, `lots` and `of_lot`.
    """

    def __init__(self, dice: int, faces: list[int]) -> None:
        self.dice = dice
        self.faces = sorted(faces)
        self.lots: int = len(faces) ** dice  # the ways in which the dice can fall, which are all equally likely
        self._ways: dict[str, int] = {}
        self._listed: list[str] = []

    def of_lot(self, lot: int) -> str:
        sides = len(self.faces)
        return written([self.faces[lot // sides**die % sides] for die in range(self.dice)])

    def __contains__(self, word: object) -> bool:
        try:
            faces = faces_of(str(word))
        except ValueError:
            return False
        return len(faces) == self.dice and written(faces) == word and all(face in self.faces for face in faces)

    def _list(self) -> list[str]:
        if not self._listed:
            for lot in range(self.lots):
                throw = self.of_lot(lot)
                self._ways[throw] = self._ways.get(throw, 0) + 1
            self._listed = sorted(self._ways, key=faces_of)
        return self._listed

    def __len__(self) -> int:
        return len(self._list())

    def __iter__(self) -> "Iterator[str]":
        return iter(self._list())

    def __getitem__(self, at: int) -> str:
        return self._list()[at] if at else self.of_lot(0)

    def odds(self) -> list[int]:
        return [self._ways[throw] for throw in self._list()]
