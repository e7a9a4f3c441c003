"""The parts, one to a file. Only the Pico's own import `machine`."""
