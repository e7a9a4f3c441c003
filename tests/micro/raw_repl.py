"""
Stands in for a Pico's prompt, which the unix port lacks: the raw REPL on standard input and output, in the current
folder. On a restart it runs the installed firmware on bench parts. Its words: a version, and after how many
commands the cable is pulled. It has a Pico W's own MicroPython while there is a file ../is-a-pico-w.
"""

import os
import select
import sys

version, pulled = tuple([int(part) for part in sys.argv[1].split(".")]), int(sys.argv[2])
BANNER = "raw REPL; CTRL-B to exit\r\n>"
out, read, waiting = sys.stdout.write, sys.stdin.buffer.read, select.poll()
waiting.register(sys.stdin, select.POLLIN)


class PicoSys:
    platform = "rp2"

    class implementation:
        name, version, _mpy = "micropython", version, 4870
        _machine = "Raspberry Pi Pico" + " W" * ("is-a-pico-w" in os.listdir("..")) + " with RP2040"


class machine:
    def unique_id():
        return b"\xe6\x61\x41"

    def bootloader():
        """The drive appears, and it is taken for granted that the plain MicroPython is copied to it."""
        os.system("rm -rf * ../is-a-pico-w; mkdir -p ../RPI-RP2; echo RPI-RP2 > ../RPI-RP2/INFO_UF2.TXT")
        PicoSys.implementation._machine = "Raspberry Pi Pico with RP2040"


sys.modules["machine"] = machine


def firmware():
    """Until Ctrl-C."""
    if "main.py" not in os.listdir():
        return
    with open("main.py") as main:
        if "pawdevice" not in main.read():
            return
    from bench import Bench
    from pawdevice.store.files import Files

    parts = Bench(Files("pawboard"))
    parts.power_on()
    while True:
        while waiting.poll(2):
            byte = read(1)
            if byte == b"\x03":
                return
            parts.inbox += byte
        parts.run(5)
        out(parts.outbox)
        parts.outbox = b""


def execute(code):
    out("OK")
    sys.modules["sys"] = PicoSys
    try:
        exec(code, names)
        out("\x04\x04>")
    except OSError as error:
        out(f"\x04OSError: {error}\r\n\x04>")
    del sys.modules["sys"]


firmware()
raw, code, names = False, b"", {}
while byte := read(1):
    if byte == b"\x05":
        read(2)
        out("R\x00")
    elif byte in b"\x01\x02\x03":
        raw, code = byte == b"\x01" or (raw and byte == b"\x03"), b""
        out(BANNER * (byte == b"\x01"))
    elif byte != b"\x04":
        code += byte
    elif not raw:
        firmware()
    elif not code:
        out("OK\r\nMPY: soft reboot\r\n" + BANNER)
    elif not (pulled := pulled - 1):
        break
    else:
        execute(code)
        code = b""
