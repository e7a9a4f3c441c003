"""Boards as this computer has them: a Pico on a serial port, simulated parts, or real ones through Blinka."""
