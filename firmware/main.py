# Pawboard starts here. Ctrl-C stops it and gives the REPL.
from pawdevice.drivers.pico import main

main()
