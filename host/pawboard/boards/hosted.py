"""The firmware run on CPython, in a thread: what the simulator and Blinka have in common."""

import contextlib
import os
import select
import socket
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

import filelock

from pawboard import patience
from pawboard.disk import sweep_drafts, write_safely
from pawboard.errors import PawboardError
from pawboard.languages import ENGLISH, Language, catalogues
from pawdevice.drivers.parts import Parts
from pawdevice.inputs.control import Control
from pawdevice.loop import run
from pawdevice.store import settings
from pawdevice.store.files import Files
from pawrules.words import Message


class DiskFiles(Files):
    """An ordinary file system needs help to give littlefs's promises."""

    def write(self, name: str, *pieces: bytes) -> None:
        write_safely(Path(self.root + name), b"".join(pieces))

    def put(self, name: str, at: int, *pieces: bytes) -> None:
        try:
            super().put(name, at, *pieces)
            with open(self.root + name, "r+b") as file:
                os.fsync(file.fileno())
        except OSError:
            with contextlib.suppress(OSError):
                os.truncate(self.root + name, at)  # a full disk may have taken half a line
            raise

    def rename(self, name: str, to: str) -> None:
        self.make_folders(to)
        os.replace(self.root + name, self.root + to)


class Port:
    """The board's serial port: a socket on loopback, and perhaps a pty. Like USB, it serves one host at a time."""

    def __init__(self, tcp_port: int = 0, pty: bool = False) -> None:
        try:
            self._listener = socket.create_server(("127.0.0.1", tcp_port))
        except OSError as error:
            raise PawboardError(f"cannot listen on port {tcp_port}: {os.strerror(error.errno or 0)}") from error
        self._listener.setblocking(False)
        self.url = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self._client: socket.socket | None = None
        self._terminal: list[int] = []
        self.pty = ""
        if pty and sys.platform != "win32":
            import tty

            self._terminal = list(os.openpty())
            tty.setraw(self._terminal[1])
            os.set_blocking(self._terminal[0], False)
            self.pty = os.ttyname(self._terminal[1])

    def read(self) -> bytes:
        with contextlib.suppress(BlockingIOError):
            if self._client:
                with contextlib.suppress(ConnectionError):
                    if data := self._client.recv(4096):
                        return data
                self._client.close()
                self._client = None
            self._client = self._listener.accept()[0]
            self._client.setblocking(False)
            self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with contextlib.suppress(BlockingIOError):
            return os.read(self._terminal[0], 4096) if self._terminal and not self._client else b""
        return b""

    def write(self, data: bytes) -> int:
        try:
            if self._client:
                return self._client.send(data)
            return os.write(self._terminal[0], data) if self._terminal else len(data)
        except (BlockingIOError, ConnectionError):
            return 0

    def wait(self, seconds: float) -> None:
        watched = [self._client.fileno()] if self._client else [self._listener.fileno(), *self._terminal[:1]]
        select.select(watched, [], [], seconds)

    def close(self) -> None:
        for opened in (self._client, self._listener):
            if opened:
                opened.close()
        for descriptor in self._terminal:
            os.close(descriptor)


class HostedParts(Parts):
    def __init__(self, folder: Path, defaults: dict[str, str]) -> None:
        self._folder = folder
        self.files = DiskFiles(str(folder))
        self.settings = settings.load(self.files, defaults)
        self._clock = time.monotonic_ns() // 1_000_000
        self._stopping = False
        self._awake = threading.Event()

    @contextlib.contextmanager
    def running(self, tcp_port: int = 0, pty: bool = False, controls: Sequence[Control] = ()) -> Iterator[Port]:
        """Power the board on, with any `controls` of your own. Only one board at a time may use a folder."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock = filelock.FileLock(self._folder / "lock").acquire(timeout=0)
        except filelock.Timeout as error:
            raise PawboardError(
                f"another Pawboard is running with {self._folder}. Stop it, or set PAWBOARD_HOME to another folder."
            ) from error
        except OSError as error:
            raise PawboardError(f"cannot keep games in {self._folder}: {error.strerror}. Set PAWBOARD_HOME.") from error
        with lock, contextlib.closing(Port(tcp_port, pty)) as self._port:
            for folder in ("", "now", "kept", "damaged"):
                sweep_drafts(self._folder / folder)
            thread = threading.Thread(target=run, args=(self, None, controls), name="firmware", daemon=True)
            thread.start()
            self._awake.wait()  # a press before this would count as held at power-on
            try:
                yield self._port
            finally:
                self._stopping = True
                thread.join()

    def elapsed(self) -> int:
        before, self._clock = self._clock, time.monotonic_ns() // 1_000_000
        return self._clock - before

    def translate(self, message: Message) -> str | None:
        return self._languages.get(self.settings["language"], ENGLISH)(message)

    @cached_property
    def _languages(self) -> dict[str, Language]:
        return catalogues.installed()

    def urandom(self, count: int) -> bytes:
        return os.urandom(count)

    def read(self) -> bytes:
        return self._port.read()

    def write(self, data: bytes) -> int:
        return self._port.write(data)

    def rest(self, ms: int) -> bool:
        self._awake.set()
        self._port.wait(max(ms, 8) / 1000)
        return not self._stopping

    def watch(self, game: str, work: Callable[[], bool]) -> bool:
        return patience.within(patience.SLICE_S, work)

    def traceback(self, error: BaseException) -> str:
        text = "".join(traceback.format_exception(error))
        print(text, file=sys.stderr)
        return text
