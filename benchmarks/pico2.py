"""The official Pico 2 image in rp2350js, reached over its USB serial port. No light or button is modelled."""

import contextlib
import json
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

from pawboard.client.mirror import Mirror
from pawboard.client.talks import Talk

_STRIDE_MS = 10


class EmulatedPico2:
    """`ms` is its own clock, since the last reset. `said` is all that it has sent."""

    def __init__(self, orders: IO[str], answers: IO[str]) -> None:
        self.mirror = Mirror()
        self.ms = 0.0
        self.said = b""
        self._orders = orders
        self._answers = answers

    def _exchange(self, resets: bool = False) -> None:
        order = {"ms": _STRIDE_MS, "send": self.mirror.poll(self.ms / 1000).hex(), "resets": resets}
        print(json.dumps(order), file=self._orders, flush=True)
        answer = json.loads(self._answers.readline())
        self.ms, received = answer["ms"], bytes.fromhex(answer["received"])
        self.said += received
        self.mirror.feed(received)

    def until(self, done: Callable[[], Any], ms: float = 10_000) -> None:
        end = self.ms + ms
        while not done():
            if self.ms > end:
                raise TimeoutError(f"not within {ms} emulated ms; the Pico 2 said {self.said[-600:]!r}")
            self._exchange()

    def ask(self, talk: Talk) -> Any:
        answer = self.mirror.ask(talk)
        self.until(answer.done)
        return answer.result()

    def reset(self) -> None:
        """Restart the chip. Only what is in the flash is kept."""
        self._exchange(resets=True)
        self.mirror = Mirror()


@contextlib.contextmanager
def pico2(uf2: Path) -> Iterator[EmulatedPico2]:
    words = ["node", str(Path(__file__).with_suffix(".js")), str(uf2)]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        assert node.stdin and node.stdout
        try:
            yield EmulatedPico2(node.stdin, node.stdout)
        finally:
            node.kill()
