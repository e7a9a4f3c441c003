"""
The shipped main.py on the unix port, with `machine` and the clock replaced. Its serial port is standard input and
output. Orders come on the pipe that is named first, and each is answered on the second:

    run MS BYTES-SENT-SO-FAR, down PIN, up PIN, close CELL, open CELL, touch FIRST SECOND, lift, full, room

A soft reset forgets every module of the firmware, and runs main.py again.
"""

import json
import os as real_os
import sys

import vfs

import fake_sheet

orders, answers = open(sys.argv[1]), open(sys.argv[2], "w")  # noqa: SIM115
low, sent = set(), {"frame": "", "display": 0, "notes": 0, "written": 0, "read": 0, "restarts": 0}
closed, pins, drives, loops, disk_is_full = set(), {}, {}, [], [False]
BOOT_MS = 3000  # as long as a Pico may take


class SoftReset(BaseException):
    pass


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


class os:
    """The unix port's, with the name of a Pico."""

    class uname:
        machine = "RP2040"


for name in dir(real_os):
    if not hasattr(os, name):
        setattr(os, name, getattr(real_os, name))


class machine:
    mem32 = {}

    class ADC:
        def __init__(self, number):
            self.number = number

        def read_u16(self):
            return int(65535 * fake_sheet.voltage(self.number, drives))

    class Pin:
        IN, OUT, OPEN_DRAIN, PULL_UP = range(4)

        def __init__(self, number, mode=0, pull=0, value=0):
            self.number, self.mode, self.level = number, mode, value
            pins[number] = self

        def init(self, mode, pull=None, value=None):
            """Only the touch sheet's wires use this, and `value`."""
            drives.pop(self.number, None)
            if pull or mode == self.OUT:
                drives[self.number] = (1, fake_sheet.PULL_UP) if pull else (value, 0)

        def value(self):
            return fake_sheet.voltage(self.number, drives) > 0.5

        def __call__(self, level=None):
            """A column of the matrix is pulled down by a closed switch whose row is low."""
            self.level = level
            if level is None and closed and loops:
                rows, columns = loops[0].parts.settings["row_pins"], loops[0].parts.settings["column_pins"]
                if self.number in columns:
                    column = columns.index(self.number)
                    return not any(8 * row + column in closed for row in range(8) if pins[rows[row]].level == 0)
            return self.number not in low

    def soft_reset():
        raise SoftReset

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


crowded_until = [-1]


def out_of_memory(module):
    raise MemoryError


def obey():
    journal = loops[0].table.referee.journal
    loaded = sorted([name for name in sys.modules if name.startswith("paw")])
    sent.update(state=journal.game.snapshot() if journal.number else "", stamp=journal.stamp(), modules=loaded)
    answers.write(json.dumps(sent) + "\n")
    for order in orders.readline().split(","):
        verb, *words = order.split() or sys.exit()
        if verb == "run":
            time.end, time.expected = time.now + int(words[0]), int(words[1])
        elif verb in ("close", "open"):
            (closed.add if verb == "close" else closed.discard)(int(words[0]))
        elif verb in ("touch", "lift"):
            fake_sheet.pressed[:] = [int(word) for word in words]
        elif verb == "crowded":  # no computer player fits, for now and after so many restarts
            crowded_until[0] = sent["restarts"] + int(words[0])
            sys.modules["pawdevice.pico_loader"].__import__ = out_of_memory
        elif verb in ("full", "room"):
            disk_is_full[0] = verb == "full"
        else:
            (low.add if verb == "down" else low.discard)(int(words[0]))


def urandom(count, state=[int(sys.argv[4]) * 7919 % 2147483647 + 1]):  # noqa: B006 - it lasts through soft resets
    noise = []
    for _ in range(count):
        state[0] = state[0] * 48271 % 2147483647
        noise.append((state[0] >> 7) % 256)
    return bytes(noise)


def fit_probes():
    import pawpack  # noqa: F401 - the firmware is imported from the pack
    from pawdevice import loop
    from pawdevice.drivers import pico

    def made(self, parts, *others, make=loop.Loop.__init__):
        loops[:] = [self]
        self.parts, parts.urandom = parts, urandom
        make(self, parts, *others)
        if sent["restarts"] <= crowded_until[0]:
            sys.modules["pawdevice.pico_loader"].__import__ = out_of_memory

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

    def put(self, name, at, *pieces, put=pico.Flash.put):
        if disk_is_full[0]:
            raise OSError(28)
        put(self, name, at, *pieces)

    loop.Loop.__init__, pico.Pico.write, pico.Pico.read, pico.Flash.put = made, written, read, put


def start_again():
    sent["restarts"] += 1
    for _ in range(BOOT_MS // 20):
        time.sleep_ms(20)
    for name in [name for name in sys.modules if name.startswith(("paw", "noughts"))]:
        del sys.modules[name]
    try:
        vfs.umount(sys.path.pop(0))
    except AttributeError:  # the pack is gone all the same, and a Pico never asks it
        pass
    print("MPY: soft reboot")
    sent["written"] += len("MPY: soft reboot\n")


sys.modules.update(machine=machine, time=time, os=os)
with open(sys.argv[3]) as file:
    main = file.read()
try:
    while True:
        fit_probes()
        try:
            exec(main, {})
        except SoftReset:
            start_again()
except KeyboardInterrupt:
    sys.stderr.write("KeyboardInterrupt reached the prompt")
except Exception as error:  # it would go to the serial port
    sys.print_exception(error, sys.stderr)
