"""One measured figure, and the bounds that it should keep."""

import math
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    most: float = math.inf
    least: float = -math.inf
    detail: str = ""

    @property
    def holds(self) -> bool:
        return self.least <= self.value <= self.most

    def __str__(self) -> str:
        bounds = [
            f"{word} {bound:g}" for word, bound in ((">=", self.least), ("<=", self.most)) if abs(bound) < math.inf
        ]
        verdict = "ok" if self.holds else "MISSED"
        measured = f"{verdict if bounds else '':<7}{self.name:<66}{self.value:>9.2f} {self.unit:<3}"
        return f"{measured} {' '.join(bounds):<13} {self.detail}".rstrip()


def percentile(values: Sequence[float], share: int) -> float:
    """By nearest rank, so it is always a value that was measured."""
    return sorted(values)[math.ceil(len(values) * share / 100) - 1]


def spread(name: str, values: Sequence[float], share: int, most: float) -> Figure:
    """A percentile of some milliseconds."""
    detail = f"{len(values)} samples, median {percentile(values, 50):.1f}, most {max(values):.1f}"
    label = f"{name}, {'worst' if share == 100 else f'p{share}'}"
    return Figure(label, percentile(values, share), "ms", most, detail=detail)
