"""
Tells a press on the touch sheet from everything else.

A contact's first samples are wrong, so it counts only once its place and its force are steady. A resting hand makes
several contacts, which read as one place between them. It gives itself away by a `spread`, or by that place wandering
as the hand settles. Then nothing counts until the sheet has been let go.

A hand's first contact can look like a fingertip. So a press is in doubt for a moment longer: the lights answer it, but
its effect waits.
"""

from pawdevice.drivers.touch import FULL_SCALE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.drivers.touch import Sample, Sheet

FREE, LANDING, IN_DOUBT, PRESSED, A_HAND = range(5)

# Distances are in the ADC's steps, of which a millimetre has about 17.
_STEADY_MS = 6
_STEADY_SAMPLES = 3
_STEADY_WITHIN = 14
_STEADY_FORCE = 80  # per cent of its resistance that a contact keeps meanwhile
_MOST_WANDER = 50
_MOST_SPREAD = 4  # on average over the steady samples. Noise alone can give one of them three times this
_SPREAD_OF_A_HAND = 12
_URGENT_MS = 90  # for this long into a contact, the loop does nothing but look at it
_LATEST_MS = 150  # a fingertip is steady by then
_DOUBT_MS = 70
_LEANING_MS = 700
_RELEASE_MS = 40  # a contact that comes back sooner is the same one


def _distance(one: "Sample", other: "Sample") -> int:
    return int(max(abs(one.first - other.first), abs(one.second - other.second)))


class TouchPresses:
    """A contact that is lighter than `lightest` is no press. `state` is that of the present contact."""

    def __init__(self, sheet: "Sheet") -> None:
        self.sheet = sheet
        self.lightest = 8 * FULL_SCALE
        self.state = FREE
        self._state_ms = 0
        self._free_ms = 0
        self._first: Sample | None = None
        self._steady: list[Sample] = []
        self._steady_ms = 0

    def is_urgent(self) -> bool:
        """Whether a contact is landing, or is a press that may yet turn out to be a resting hand."""
        return self.state == IN_DOUBT or (self.state == LANDING and self._state_ms < _URGENT_MS)

    def is_leaned_on(self) -> bool:
        return self.state == A_HAND and self._state_ms >= _LEANING_MS

    def _enter(self, state: int) -> None:
        self.state, self._state_ms = state, 0

    def poll(self, elapsed: int) -> "Sample | None":
        """A press, as soon as it is steady. It is still in doubt then."""
        self._state_ms = min(self._state_ms + elapsed, _LEANING_MS)
        if self.state not in (LANDING, IN_DOUBT):
            self.sheet.tick(elapsed)
        if not self.sheet.is_touched():
            self._let_go(elapsed)
            return None
        self._free_ms = 0
        if self.state == FREE:
            self._enter(LANDING)
            self._first, self._steady = None, []
        elif self.state == LANDING and self._state_ms > _LATEST_MS:
            self._enter(A_HAND)
        elif self.state == IN_DOUBT and self._state_ms >= _DOUBT_MS:
            self._enter(PRESSED)
        return self._look(elapsed) if self.state in (LANDING, IN_DOUBT) else None

    def _let_go(self, elapsed: int) -> None:
        self._free_ms = min(self._free_ms + elapsed, _RELEASE_MS)
        if self.state == IN_DOUBT:
            self._enter(PRESSED)
        if self._free_ms == _RELEASE_MS:
            self._enter(FREE)

    def _look(self, elapsed: int) -> "Sample | None":
        sample = self.sheet.sample()
        if not self.sheet.is_touched() or sample.lightness > self.lightest:
            return None
        self._first = self._first or sample
        wander = _distance(self._first, sample)
        if abs(sample.spread) > _SPREAD_OF_A_HAND or wander > _MOST_WANDER:
            self._enter(A_HAND)
        elif self.state == LANDING and self._is_steady_with(sample, elapsed):
            self._enter(IN_DOUBT)
            self._first = sample
            return sample
        return None

    def _is_steady_with(self, sample: "Sample", elapsed: int) -> bool:
        start = self._steady[0] if self._steady else sample
        is_growing = sample.lightness < start.lightness * _STEADY_FORCE // 100
        if not self._steady or is_growing or _distance(start, sample) > _STEADY_WITHIN:
            self._steady, self._steady_ms = [sample], 0
            return False
        self._steady.append(sample)
        self._steady_ms += elapsed
        spread = sum([each.spread for each in self._steady]) // len(self._steady)
        return len(self._steady) >= _STEADY_SAMPLES and self._steady_ms >= _STEADY_MS and abs(spread) <= _MOST_SPREAD
