"""How large and how quick the static site is, in Chromium, from a plain file server on this computer."""

import contextlib
import gzip
import http.server
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.figure import Figure
from pawboard.disk import write_safely
from pawboard.site import build
from start import installed_browser

VISITS = 5
GAPS = """() => new Promise((resolve) => {
  const gaps = [];
  let last = performance.now();
  const frame = (now) => {
    gaps.push(now - last);
    last = now;
    if (Number(document.body.dataset.count) < 6) requestAnimationFrame(frame);
    else resolve(gaps);
  };
  requestAnimationFrame(frame);
})"""


class SiteHandler(http.server.SimpleHTTPRequestHandler):
    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a page was closed in mid-download
            super().handle()

    def log_message(self, *_: Any) -> None:
        pass


@contextlib.contextmanager
def serving(folder: Path, port: int = 0, handler: type[SiteHandler] = SiteHandler) -> Iterator[int]:
    """Python's own file server, on loopback. Gives its port."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


def _visit(page: Page, address: str) -> tuple[float, float]:
    """Seconds until a board and progress show, and until a game can be started."""
    began = time.monotonic()
    page.goto(address, wait_until="commit")
    for drawn in ("#ground rect", "#loading"):
        page.locator(drawn).first.wait_for()
    shown = time.monotonic() - began
    page.get_by_role("button", name="Start", exact=True).wait_for()
    return shown, time.monotonic() - began


def figures() -> list[Figure]:
    files = build.site(None, print)
    sent = sum(len(gzip.compress(data, 6)) for name, data in files.items() if not name.startswith("print/"))
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as port, sync_playwright() as playwright:
        for name, data in files.items():
            write_safely(Path(folder) / name, data)
        browser, visits = playwright.chromium.launch(executable_path=installed_browser()), []
        for _ in range(VISITS):
            for context in browser.contexts:
                context.close()
            page = browser.new_page()
            visits.append(_visit(page, f"http://127.0.0.1:{port}/"))
        for seat in (1, 2):
            page.select_option(f"[name=Computer{seat}]", "hard")
        page.get_by_role("button", name="Start", exact=True).click()
        page.locator("body[data-count='1']").wait_for()
        gaps = sorted(page.evaluate(GAPS))
    drawn, playable = (statistics.median(times) for times in zip(*visits, strict=True))
    return [
        Figure("everything but the printouts, gzipped", sent / 1e6, "MB", 8),
        Figure("first visit: a board with progress, median", drawn, "s", 1),
        Figure("first visit: playable, median", playable, "s", 5),
        Figure("between frames while `hard` thinks, p99", gaps[len(gaps) * 99 // 100], "ms", 50, detail=f"{len(gaps)}"),
    ]
