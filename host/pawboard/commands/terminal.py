"""The mirror in a terminal: a live board, the referee's calls, and typed commands."""

import ctypes
import shlex
import sys
import threading
import time
from typing import Any

from rich.console import Console
from rich.text import Text

from pawboard.art import art_of
from pawboard.art.base import in_rows
from pawboard.art.paints import ink_colours
from pawboard.boards.connection import Connection
from pawboard.client import playing
from pawboard.client.mirror import Mirror
from pawboard.client.talks import Talk, command
from pawboard.errors import PawboardError
from pawboard.plain import one_line
from pawdevice.ui import inks
from pawdevice.ui.controls import PRESSES
from pawdevice.ui.motions import MOTIONS

HELP = (
    "Enter pops. Or type one of the actions shown, new GAME [Tag=value ...], name SEAT NAME, undo, hint, "
    "resign SEAT, draw or quit."
)
HEIGHT = 21


def _words(line: str) -> list[str]:
    """Double quotes hold words together. An apostrophe and a backslash are plain letters."""
    words = shlex.shlex(line, posix=True)
    words.whitespace_split = True
    words.quotes, words.escape, words.commenters = '"', "", ""
    return list(words)


def talk_for(line: str, mirror: Mirror, from_files: dict[str, str]) -> Talk:
    try:
        verb, *words = _words(line) or ["tap"]
    except ValueError as error:
        raise PawboardError(f"{error}. {HELP}") from error
    verb, stamp = verb.lower(), mirror.stamp
    if verb == "new" and words:
        return playing.new_game(stamp, playing.game_tags(words[0], words[1:], from_files))
    if verb == "name" and len(words) > 1:
        return playing.seat(stamp, {f"Name{words[0]}": " ".join(words[1:])})
    if verb in PRESSES or verb == "pop":
        return command("press", stamp, "tap" if verb == "pop" else verb)
    if (verb in ("undo", "hint", "draw") and not words) or (
        verb == "resign" and len(words) == 1 and words[0].isdigit()
    ):
        return command(verb, stamp, *words)
    if words or verb in ("new", "name", "resign", "help"):
        raise PawboardError(HELP)
    return playing.act(stamp, verb, mirror.match)


def picture(connection: Connection) -> list[Text]:
    mirror = connection.mirror
    match, palette = mirror.match, ink_colours(mirror.palette)
    squares = len(mirror.cells) - inks.IN_THE_DOME
    marks = (art_of(match).marks() if match and mirror.stage != "menu" else []) + [""] * squares
    lines = [Text(one_line(match.title) if match else "Pawboard", "bold")]
    for row in in_rows(squares):
        lines.append(Text())
        for cell in row:
            code = mirror.cells[cell]
            glow = (max(MOTIONS[code & inks.STYLE][1]) / 255) ** 0.6  # a screen's levels are not linear
            red, green, blue = (max(28, int(part * glow)) for part in bytes.fromhex(palette[code & inks.INK][1:]))
            style = f"{'black' if red + 2 * green > 330 else 'white'} on rgb({red},{green},{blue})"
            lines[-1].append(f"{marks[cell][:5]:^5}", style)
    calls = [match.call(at) for at in range(max(0, len(match.actions) - 5), len(match.actions))] if match else []
    legal = " ".join(match.game.legal()) if match and mirror.stage in ("choose", "dice") else ""
    note = "" if mirror.note in calls[-1:] else mirror.note
    said = [match.view.score_line() if match else "", *[""] * (5 - len(calls)), *calls, connection.trouble() or note]
    lines += [Text(one_line(line)) for line in said]
    return [*lines, Text(one_line(f"{mirror.prompt} {mirror.label}"), "bold"), Text(legal, "dim")]


def turn_on_escape_codes(kernel32: Any) -> bool:
    """A Windows console prints them as they are until it is told otherwise. False if it cannot obey them."""
    standard_output, virtual_terminal = -11, 4
    handle, mode = kernel32.GetStdHandle(standard_output), ctypes.c_ulong()
    is_console = kernel32.GetConsoleMode(handle, ctypes.byref(mode))
    return bool(is_console and kernel32.SetConsoleMode(handle, mode.value | virtual_terminal))


class Terminal:
    """It redraws in place where it can, and otherwise prints each change."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        obeys_escapes = True
        if sys.platform == "win32":
            obeys_escapes = turn_on_escape_codes(ctypes.windll.kernel32)
        self._console = Console(highlight=False, force_terminal=None if obeys_escapes else False)
        self._lock = threading.Lock()
        self._printed: list[str] = []
        self._typed = False
        self.message = HELP

    def draw(self) -> None:
        with self._connection.lock:
            lines, stage = picture(self._connection), self._connection.mirror.stage
        with self._lock:
            if self._console.is_terminal:
                self._draw_in_place(lines)
            elif stage != "show" and (plain := [line.plain.rstrip() for line in lines]) != self._printed:
                self._printed = plain
                print("\n".join(line for line in plain if line), end="\n\n", flush=True)

    def _draw_in_place(self, lines: list[Text]) -> None:
        """Repaint above the input line, and leave the cursor and what is being typed alone."""
        console = self._console
        lines += Text(one_line(self.message), "yellow").wrap(console, console.width)[:3]
        with console.capture() as capture:
            for line in lines + [Text()] * (HEIGHT - len(lines)):
                console.print(line, no_wrap=True, overflow="ellipsis")
        print("\x1b7\x1b[H" + capture.get().replace("\n", "\x1b[K\n") + "\x1b8", end="", flush=True)

    def run(self, from_files: dict[str, str]) -> None:
        live, connection = self._console.is_terminal, self._connection
        self._console.clear()
        connection.on_change = self.draw
        connection.wait(10)
        while True:
            if live:
                print(f"\x1b[{HEIGHT + 1};1H\x1b[J> ", end="")
            self.draw()
            line = sys.stdin.readline()
            while not line and not sys.stdin.isatty() and not self._typed:
                time.sleep(3600)  # nothing to read from: only watch
            if not line or line.strip().lower() in ("quit", "exit"):
                return
            self._typed = True
            try:
                with connection.lock:
                    asked = connection.ask(talk_for(line, connection.mirror, from_files))
                asked.result()
                connection.wait(10)
                self.message = HELP
            except PawboardError as error:
                self.message = str(error)
                if not live:
                    print(one_line(self.message), flush=True)
