"""
Restarts a Pico on which an added game's code never ends. A timer's callback runs even inside an endless loop, but it
cannot raise an error there. So it leaves a file with the game's id, which is read after the restart.
"""

import machine

from pawdevice.store.files import STUCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pawdevice.store.files import Files

PATIENCE_MS = 5000
_timer = machine.Timer(-1)


def watch(files: "Files", game: str, work: "Callable[[], bool]") -> bool:
    def give_up(_: object) -> None:
        files.write(STUCK, game.encode())
        machine.reset()

    _timer.init(mode=machine.Timer.ONE_SHOT, period=PATIENCE_MS, callback=give_up)
    try:
        return work()
    finally:
        _timer.deinit()
