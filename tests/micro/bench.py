"""Parts on a test bench, with a clock that moves only when told to. It runs on both Pythons."""

from pawdevice.drivers.knob import Knob
from pawdevice.drivers.parts import Parts
from pawdevice.drivers.switches import Switches
from pawdevice.loop import Loop
from pawdevice.store import settings

BUTTONS = ("popper", "previous", "next", "back", "push")


class Noise:
    """The same numbers on both Pythons."""

    def __init__(self, seed):
        self.state = seed * 7919 % 2147483647 + 1

    def below(self, count):
        self.state = self.state * 48271 % 2147483647
        return (self.state >> 7) % count

    def pick(self, items):
        return items[self.below(len(items))]

    def bytes(self, count):
        return bytes([self.below(256) for _ in range(count)])


class BenchSwitches(Switches):
    """Switches that are read straight from a set of cells. The matrix's own scan has its tests."""

    def __init__(self, parts):
        self._parts, self._last = parts, None
        super().__init__(range(64))

    def scan(self, raw):
        if self._parts.closed != self._last:
            self._last = set(self._parts.closed)
            raw[:] = bytes([sum([1 << bit for bit in range(8) if 8 * row + bit in self._last]) for row in range(8)])


class Bench(Parts):
    def __init__(self, files, seed=1):
        self.files, self.settings = files, settings.load(files)
        self.urandom = Noise(seed).bytes
        self.down, self.closed = set(), set()
        self.buttons = [lambda name=name: name not in self.down for name in BUTTONS]
        self.now = self._before = 0
        self.frame = self.inbox = self.outbox = b""
        self.room = 1 << 20  # how much the host lets pile up unread
        self.hertz = self.knob_edges = 0
        self.loop = self.fitted_matrix = None

    def power_on(self, loader=None):
        if self.fitted_matrix:
            self.matrix = self.fitted_matrix
        elif self.settings["matrix"] != "off":
            self.matrix = BenchSwitches(self)
        if self.settings["knob"]:
            self.knob = Knob(lambda: self.knob_edges, 2)
        self.loop = Loop(self, loader)
        return self.loop.table

    def run(self, ms, stride=20):
        end = self.now + ms
        while self.now < end:
            self.now += min(stride, end - self.now)
            for _ in range(30):
                if not self.loop.step():
                    break

    def elapsed(self):
        before, self._before = self._before, self.now
        return self.now - before

    def light(self, frame):
        self.frame = bytes(frame)

    def sound(self, hertz):
        self.hertz = hertz

    def read(self):
        data, self.inbox = self.inbox[:256], self.inbox[256:]
        return data

    def write(self, data):
        data = data[: max(0, self.room - len(self.outbox))]
        self.outbox += data
        return len(data)

    def rest(self, ms):
        return True

    def traceback(self, error):
        return repr(error)
