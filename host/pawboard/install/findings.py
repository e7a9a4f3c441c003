"""What can be told of a board that answers, or of a Pico whose firmware does not. No I/O."""

from pawboard.advice import RUN_CONFIG, RUN_FLASH
from pawboard.client.mirror import Mirror
from pawboard.install import scripts
from pawboard.install.scripts import Script
from pawdevice import VERSION
from pawdevice.wire import unquote
from pawrules.words import joined, msg

Finding = tuple[bool, str]  # is it well, and what was found


def of_running(mirror: Mirror, health: list[str]) -> list[Finding]:
    """`health` is the board's reply to that command."""
    protocol, version = mirror.greeting[:2]
    other = (
        ""
        if version == VERSION
        else msg("This computer has {version}. {flash} to install that.", version=VERSION, flash=RUN_FLASH)
    )
    display, problem, error = map(unquote, health[:3])
    found = [
        (
            True,
            joined(
                [
                    msg("Pawboard {version} answers, with protocol {protocol}.", version=version, protocol=protocol),
                    other,
                ]
            ),
        ),
        (
            True,
            msg("The display answers.") if display == "1" else msg("No display answers; the board plays without one."),
        ),
        (
            not problem,
            msg("Settings, {problem}. {mend}.", problem=problem, mend=RUN_CONFIG)
            if problem
            else msg("The settings are sound."),
        ),
    ]
    if mirror.trouble:
        found.append((False, mirror.trouble))
    full = msg("The flash is full. Remove other files from it.")
    found.append((mirror.saving, msg("Games are being saved.") if mirror.saving else full))
    if error:
        how = msg("`mpremote cat :pawboard/errors.txt` shows the rest for a report, and `mpremote rm` clears it.")
        found.append((False, msg("The board recovered from an error: {error}. {how}", error=error, how=how)))
    return found


def of_silent() -> Script:
    version, _ = yield from scripts.check()
    main = yield from scripts.read_file("main.py")
    if scripts.is_foreign(main):
        trouble = msg(
            "The Pico runs another program. {flash} to install Pawboard; that keeps its main.py.", flash=RUN_FLASH
        )
    elif not main:
        trouble = msg("Pawboard is not installed, or its installation was cut short. {flash}.", flash=RUN_FLASH)
    else:
        trouble = msg("Pawboard was not running, and has been restarted. {flash} if this comes again.", flash=RUN_FLASH)
    return [(True, f"MicroPython {version} answers."), (False, trouble)]
