"""
The shipped main.py on the unix port, with `machine` and the clock replaced. Its serial port is standard input and
output. Orders come on the pipe that is named first, and each is answered on the second:

    run MS BYTES-SENT-SO-FAR, down PIN, up PIN
"""

import json
import sys

import pawpack  # noqa: F401 - the firmware is imported from the pack

# isort: split
from bench import Noise

orders, answers = open(sys.argv[1]), open(sys.argv[2], "w")  # noqa: SIM115
low, sent = set(), {"frame": "", "display": 0, "notes": 0, "written": 0, "read": 0}


class time:
    """Ticks wrap at 30 bits, as the Pico's do. They start five seconds before that."""

    now = end = (1 << 30) - 5000
    expected = 0

    def ticks_ms():
        return time.now & ((1 << 30) - 1)

    def ticks_diff(later, earlier):
        return ((later - earlier + (1 << 29)) & ((1 << 30) - 1)) - (1 << 29)

    def sleep_us(us):
        pass

    def sleep_ms(ms):
        while time.now >= time.end:
            obey()
        time.now = min(time.now + max(ms, 20), time.end)


class machine:
    class Pin:
        IN, OUT, OPEN_DRAIN, PULL_UP = range(4)

        def __init__(self, number, mode=0, pull=0, value=0):
            self.number = number

        def __call__(self, level=None):
            return self.number not in low

    class I2C:
        def __init__(self, bus, sda, scl, timeout):
            pass

        def writeto(self, address, data):
            if data[0] == 0x40:  # a row of pixels, and no command
                sent["display"] += len(data)

        def readfrom_into(self, address, status):
            status[0] = 0x03  # an SSD1306

    class PWM:
        def __init__(self, pin, freq, duty_u16):
            pass

        def freq(self, hertz):
            sent["notes"] += 1

        def duty_u16(self, duty):
            pass

    def bitstream(pin, encoding, timing, data):
        sent["frame"], sent["timing"] = data.hex(), timing


def obey():
    journal = tables[-1].referee.journal
    loaded = sorted([name for name in sys.modules if name.startswith("paw")])
    sent.update(state=journal.game.snapshot() if journal.number else "", stamp=journal.stamp(), modules=loaded)
    answers.write(json.dumps(sent) + "\n")
    for order in orders.readline().split(","):
        verb, *words = order.split() or sys.exit()
        if verb == "run":
            time.end, time.expected = time.now + int(words[0]), int(words[1])
        else:
            (low.add if verb == "down" else low.discard)(int(words[0]))


sys.modules["machine"], sys.modules["time"] = machine, time
from pawdevice.drivers import pico  # noqa: E402
from pawdevice.table import table  # noqa: E402

tables, make = [], table.Table.__init__


def made(self, journal, parts, loader):
    tables[:] = [self]
    parts.urandom = Noise(int(sys.argv[4])).bytes
    make(self, journal, parts, loader)


def written(self, data, write=pico.Pico.write):
    count = write(self, data)
    sent["written"] += count
    return count


def read(self, read=pico.Pico.read):
    """A pty delivers a little later, so this waits for what the host says that it has sent."""
    data = read(self)
    while not data and sent["read"] < time.expected:
        data = read(self)
    sent["read"] += len(data)
    return data


table.Table.__init__, pico.Pico.write, pico.Pico.read = made, written, read
with open(sys.argv[3]) as main:
    try:
        exec(main.read())
    except KeyboardInterrupt:
        sys.stderr.write("KeyboardInterrupt reached the prompt")
