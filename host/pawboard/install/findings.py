"""What can be told of a board that answers, or of a Pico whose firmware does not. No I/O."""

from pawboard.install import scripts
from pawboard.install.scripts import Script
from pawboard.session.mirror import Mirror
from pawdevice import VERSION
from pawdevice.wire import unquote

Finding = tuple[bool, str]  # is it well, and what was found


def of_running(mirror: Mirror, health: list[str]) -> list[Finding]:
    """`health` is the board's reply to that command."""
    protocol, version = mirror.greeting[:2]
    other = "" if version == VERSION else f" This computer has {VERSION}; `pawboard flash` installs that."
    display, problem, error = map(unquote, health[:3])
    found = [
        (True, f"Pawboard {version} answers, with protocol {protocol}.{other}"),
        (True, "The display answers." if display == "1" else "No display answers; the board plays without one."),
        (
            not problem,
            f"Settings, {problem}. Mend it with `pawboard config`." if problem else "The settings are sound.",
        ),
    ]
    if mirror.trouble:
        found.append((False, mirror.trouble))
    full = "The flash is full. Remove other files from it."
    found.append((mirror.saving, "Games are being saved." if mirror.saving else full))
    if error:
        how = "`mpremote cat :pawboard/errors.txt` shows the rest for a report, and `mpremote rm` clears it."
        found.append((False, f"The board recovered from an error: {error}. {how}"))
    return found


def of_silent() -> Script:
    version, _ = yield from scripts.check()
    main = yield from scripts.read_file("main.py")
    if scripts.is_foreign(main):
        trouble = "The Pico runs another program. `pawboard flash` installs Pawboard and keeps that main.py."
    elif not main:
        trouble = "Pawboard is not installed, or its installation was cut short. Run `pawboard flash`."
    else:
        trouble = "Pawboard was not running, and has been restarted. If this comes again, run `pawboard flash`."
    return [(True, f"MicroPython {version} answers."), (False, trouble)]
