"""The table: input, lights, journal and link, as one source for MicroPython and CPython."""

VERSION = "0.3.0"
PROTOCOL = 2
