# Pawboard starts here. Ctrl-C stops it and gives the REPL.
import pawpack  # noqa: F401 - it lets the rest be imported from lib/pawboard.pack

# isort: split
import pawdevice.boot

parts, loader = pawdevice.boot.start()

from pawdevice.loop import run  # noqa: E402 - `start` has loaded it, after turning on the first light

run(parts, loader)
