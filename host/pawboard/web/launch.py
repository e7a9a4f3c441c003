"""Starts the server, and tells the user where the page is."""

import os
import secrets
import socket
import threading
import webbrowser

import segno
from aiohttp import web

from pawboard.boards.connection import Connection
from pawboard.boards.simulator import Switches
from pawboard.errors import PawboardError
from pawboard.records.library import Library
from pawboard.session.built import Built
from pawboard.session.contract import Role
from pawboard.session.loose import LoosePieces
from pawboard.session.session import GUEST, PLAY, WATCH
from pawboard.web.server import Server

USUAL_PORT = 8765


def _listen(address: str, port: int | None) -> socket.socket:
    try:
        return socket.create_server((address, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(address, 0)
        raise PawboardError(
            f"cannot serve on port {port}: {os.strerror(error.errno or 0)}. Try another --http-port."
        ) from error


def lan_address() -> str | None:
    """The address by which this computer reaches other networks. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
        except OSError:
            return None


def _invite(keys: dict[Role, str], port: int) -> None:
    address = lan_address()
    if not address:
        print("This computer's network address was not found. Put it in place of 127.0.0.1 in these links.")
    for role in (WATCH, PLAY):
        link = f"http://{address or '127.0.0.1'}:{port}/{keys[role]}/"
        print(f"\nTo {role}: {link}")
        segno.make(link, error="l").terminal(compact=True, border=2)


def serve(
    connection: Connection,
    library: Library,
    switches: Switches | None,
    built: Built | None,
    no_browser: bool,
    http_port: int | None,
    lan: bool,
    from_files: dict[str, str],
) -> None:
    keys = {role: secrets.token_urlsafe(12) for role in (WATCH, PLAY, GUEST)} if lan else {}
    server = Server(connection, library, keys, from_files, LoosePieces(switches) if switches else None, built)
    listener = _listen("0.0.0.0" if lan else "127.0.0.1", http_port)
    port = listener.getsockname()[1]
    page = f"http://127.0.0.1:{port}/" + (f"{keys[PLAY]}/" if lan else "")
    print(f"Pawboard is at {page}  (Ctrl-C stops it)")
    if lan:
        _invite(keys, port)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()
    web.run_app(server.app, sock=listener, print=None, access_log=None, shutdown_timeout=1)
