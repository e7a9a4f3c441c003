# Pawboard starts here. Ctrl-C stops it and gives the REPL.
import pawdevice.boot

parts = pawdevice.boot.start()
parts.make_room(())  # unloads what was needed only to start

from pawdevice.drivers import pico  # noqa: E402 - `start` has loaded it, more quickly

pico.main(parts)
