# Pawboard starts here. Ctrl-C stops it and gives the REPL.
import sys

# MicroPython would search the flash for these built-in modules at every import, which slows the start.
path, sys.path[:] = sys.path[:], []
for name in ("array", "binascii", "collections", "io", "machine", "os", "select", "time"):
    if name not in sys.modules:
        sys.modules[name] = __import__(name)
sys.path[:] = path

from pawdevice.drivers.pico import main  # noqa: E402

main()
