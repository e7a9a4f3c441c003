"""The table: input, lights, journal and link, as one source for MicroPython and CPython."""

VERSION = "0.2.0"
PROTOCOL = 1
