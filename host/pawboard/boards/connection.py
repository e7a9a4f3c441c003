"""Keeps a mirror joined to a serial port, in a thread, and reconnects whenever the port goes away."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Self

from pawboard.boards.ports import find_port, open_port
from pawboard.client.mirror import Mirror
from pawboard.client.talks import Talk
from pawboard.errors import PawboardError
from pawboard.records.library import Library
from pawrules.words import msg, reason_of

RECONNECT_S = 0.5
WAITING = msg("Waiting for the board to answer. `pawboard doctor` can say why.")


class Connection:
    """Hold `lock` while reading `mirror`. `on_change` is called from the connection's thread."""

    def __init__(self, port: str | None, library: Library | None = None) -> None:
        self._port = port
        self.mirror = Mirror(library)
        self.lock = threading.RLock()
        self.on_change: Callable[[], object] = lambda: None
        self.port_trouble = ""
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="link", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join()

    def trouble(self) -> str:
        """What keeps the mirror from being live, or from saving."""
        return self.port_trouble or self.mirror.trouble or ("" if self.mirror.has_caught_up else WAITING)

    def ask(self, talk: Talk) -> "Future[Any]":
        with self.lock:
            return self.mirror.ask(talk)

    def wait(self, seconds: float) -> bool:
        """Until the mirror is level with a board. False if the time runs out, or the port or board is unfit."""
        deadline = time.monotonic() + seconds
        while not (self.mirror.ready or self.port_trouble or self.mirror.trouble) and time.monotonic() < deadline:
            time.sleep(0.01)
        return self.mirror.ready

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._serve()
                trouble = ""
            except PawboardError as error:
                trouble = reason_of(error)
            except OSError:
                trouble = msg("The board was unplugged. Waiting for it to come back.")
            except Exception as error:  # nothing may end the link
                trouble = msg("The link failed ({error}), and is starting again.", error=repr(error))
            with self.lock:
                self.mirror.reset()
            if trouble != self.port_trouble:
                self.port_trouble = trouble
                self.on_change()
            self._stopping.wait(RECONNECT_S)

    def _serve(self) -> None:
        with open_port(self._port or find_port()) as port:
            self.port_trouble, told = "", -1
            while not self._stopping.is_set():
                data = port.read(4096)
                with self.lock:
                    self.mirror.feed(data)
                    out = self.mirror.poll(time.monotonic())
                if out:
                    port.write(out)
                if told != self.mirror.version:
                    told = self.mirror.version
                    self.on_change()
                if not data:
                    time.sleep(0.005)
