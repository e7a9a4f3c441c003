"""
Plays game after game by button presses, with a host that pings. Prints the most heap in use at the start of a game
in the second and in the last quarter, and the actions made.
"""

import gc
import sys

from bench import Bench, Noise
from pawdevice.store.files import Files
from pawdevice.wire import seal

parts, rng, wanted = Bench(Files(sys.argv[2])), Noise(1), int(sys.argv[1])
parts.collect = gc.collect
table = parts.power_on()
parts.inbox = seal(1, "hello")
ROUND = (
    {"Game": "popper", "Computer2": "easy"},
    {"Game": "catnap", "Players": "6", "Variations": "nap fight", "Computer3": "normal"},
    {"Game": "checkers"},
)
actions, most = 0, [0] * 4
while actions < wanted:
    for tags in ROUND:
        table.referee.start(tags)
        while table.referee.winners() is None:
            if not rng.below(40):
                parts.inbox += seal(0, "ping")
            table.press(rng.pick(("tap", "tap", "tap", "tap", "next", "previous")), True)
            parts.run(200, 200)
            parts.outbox = b""
        actions += table.referee.journal.count
    table.referee.start({"Game": "popper"})
    parts.run(2000, 200)
    parts.outbox = b""
    gc.collect()
    quarter = min(3, 4 * actions // wanted)
    most[quarter] = max(most[quarter], gc.mem_alloc())
print(most[1], most[3], actions)
