"""Starts commands in forks of a process that has imported Pawboard already, which spares each one those imports."""

import multiprocessing
import os
import sys

_processes = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
_processes.set_forkserver_preload(["tests.warming"])


def _run(words, environment, output):
    from pawboard.cli import main

    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["pawboard", *words]
    with open(output, "w", encoding="utf-8") as sys.stdout:
        main()


def start(words, output):
    """Returns the process. What it prints goes to the file `output`."""
    process = _processes.Process(target=_run, args=([str(word) for word in words], dict(os.environ), output))
    process.start()
    return process
