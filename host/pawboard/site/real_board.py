"""A Pico on a browser's serial port: mirrored, or stopped at its prompt for installing and settings."""

from concurrent.futures import Future
from pathlib import Path
from typing import Any

from pawboard.api.contract import BoardJob, BoardSettings
from pawboard.archives import unzipped
from pawboard.client.mirror import Mirror
from pawboard.client.talks import Talk
from pawboard.errors import PawboardError
from pawboard.install import findings, scripts
from pawboard.install.editing import SETTINGS_PATH, edited
from pawboard.install.raw_repl import RawRepl
from pawboard.install.scripts import Script
from pawboard.records.library import Library
from pawdevice.store import settings_text
from pawdevice.store.settings import Settings
from pawrules.words import joined, msg

UNPLUGGED = msg("The board was unplugged. Waiting for it to come back.")
WAITING = msg("Waiting for the board to answer. More, Your own board can say why.")
JOBS = ("install", "settings", "doctor")
GREETING_S = 5  # how long a check waits for a board that may only be starting, before it stops the Pico to look


class RealBoard:
    """`firmware` is a zip with a folder for each architecture. `doing` says what it is busy with."""

    def __init__(self, library: Library, firmware: str) -> None:
        self.mirror = Mirror(library)
        self.doing = ""
        self._firmware = firmware
        self._is_plugged = True
        self._repl: RawRepl | None = None
        self._check: Future[Any] | None = None  # asked for, and waiting for the board's greeting
        self._now = self._check_began = 0.0

    def trouble(self) -> str:
        if not self._is_plugged:
            return UNPLUGGED
        return self.doing or self.mirror.trouble or ("" if self.mirror.has_caught_up else WAITING)

    def plug(self, is_plugged: bool) -> None:
        self._is_plugged = is_plugged
        self.mirror.reset()
        if self._repl and not self._repl.outcome.done():
            self._repl.fail(scripts.failure(msg("it was unplugged")))
        if self._check and not is_plugged:
            check, self._check, self.doing = self._check, None, ""
            check.set_exception(PawboardError(UNPLUGGED))

    def feed(self, data: bytes) -> None:
        (self._repl or self.mirror).feed(data)

    def poll(self, now: float) -> bytes:
        self._now = now
        if self._check and (self.mirror.greeting or now - self._check_began > GREETING_S):
            self._run_check(self._check)
        out = (self._repl or self.mirror).poll(now)
        if self._repl and self._repl.outcome.done():
            self._repl, self.doing = None, ""
        return out if self._is_plugged else b""

    def begin(self, order: BoardJob) -> "Future[Any]":
        """One of JOBS."""
        if self._repl or self._check or not self._is_plugged:
            raise PawboardError(self.trouble())
        if order["do"] == "doctor":
            self._check, self._check_began, self.doing = Future(), self._now, msg("Checking the board.")
            return self._check
        if order["do"] == "install":
            return self._at_the_prompt(self._install(bool(order.get("force"))))
        return self._at_the_prompt(_settings(order.get("changes", {})))

    def _at_the_prompt(self, script: Script) -> "Future[Any]":
        self._repl, self.doing = RawRepl(script, self._now), msg("Talking to the Pico.")
        self.mirror.reset(msg("the board is being looked after"))
        return self._repl.outcome

    def _run_check(self, check: "Future[Any]") -> None:
        def pass_on(done: "Future[Any]") -> None:
            if error := done.exception():
                check.set_exception(error)
            else:
                check.set_result(done.result())

        self._check, self.doing = None, ""
        found = self.mirror.ask(self._examine()) if self.mirror.greeting else self._at_the_prompt(findings.of_silent())
        found.add_done_callback(pass_on)

    def _examine(self) -> Talk:
        health = yield ("health",)
        return findings.of_running(self.mirror, health)

    def _install(self, force: bool) -> Script:
        _, arch = yield from scripts.check()
        if (yield from scripts.folder_of_a_pico_w()) is not None:
            raise PawboardError(scripts.PICO_W_NEEDS_MOVING)
        shipped = unzipped(Path(self._firmware).read_bytes())
        files = {name.partition("/")[2]: data for name, data in shipped.items() if name.startswith(arch)}
        if not files:
            raise PawboardError(msg("This site was made without the firmware. Run `pawboard flash`."))
        moved = ""
        if scripts.is_foreign((yield from scripts.read_file("main.py"))):
            if not force:
                raise PawboardError(
                    msg("The Pico has another program's main.py, and is unchanged. Tick the box to move it aside.")
                )
            moved = msg("The other main.py is now {name}.", name=(yield from scripts.set_aside()))
        sizes: list[int] = []

        def progress(size: int) -> None:
            sizes.append(size)
            share = 100 * sum(sizes) // sum(map(len, files.values()))
            self.doing = msg("Installing: {share}%. Leave the Pico plugged in.", share=share)

        written = yield from scripts.install(files, progress)
        return joined(
            [
                msg(
                    "{files} files verified, {written} written. Settings and games were kept.",
                    files=len(files),
                    written=written,
                ),
                moved,
            ]
        )


def _settings(changes: dict[str, str]) -> Script:
    """After any changes: each setting with its value and any words that it may be, and the file's problems."""
    data = yield from scripts.read_file(SETTINGS_PATH)
    if changes:
        data = edited(data, changes, msg("the board's settings"))
        yield from scripts.replace_file(SETTINGS_PATH, data)
    now = Settings(data)
    rows = [
        (name, settings_text.written(name, now[name]), list(allowed) if isinstance(allowed, tuple) else [])
        for name, _, allowed in settings_text.SPEC[1:]
    ]
    return BoardSettings(settings=rows, problems=now.problems)
