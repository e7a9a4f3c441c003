"""Putting the firmware on a Pico, and finding out why it does not work."""
