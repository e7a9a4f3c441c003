"""The files of `pawboard site`."""

import hashlib
import io
import json
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw

import pawboard
from pawboard.archives import tarred, zipped
from pawboard.art import art_of
from pawboard.errors import PawboardError
from pawboard.install import image, scripts
from pawboard.languages import catalogues
from pawboard.own_boards.folder import SHIPPED
from pawboard.records.match import Match
from pawboard.site import bytecode, runtime, standard_library
from pawboard.site.print_pages import print_pages
from pawrules import catalogue

_HOST = Path(pawboard.__file__).parents[1]
_PAGE = Path(pawboard.__file__).with_name("web") / "static"
_OWN = Path(__file__).with_name("static")
_NOT_IN_A_BROWSER = tuple(
    f"pawboard/{name}"
    for name in ("boards/", "commands/", "conformance/", "kit/", "pcb/", "selfplay.py", "simulated/", "web/")
)
_ICONS = (192, 512)
_BACKGROUND = "#fdf3e1"
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'"
_HEAD = f"""<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="theme-color" content="{_BACKGROUND}">
<link rel="manifest" href="manifest.webmanifest">
<link rel="apple-touch-icon" href="icon-192.png">
<link rel="stylesheet" href="site.css">
</head>"""
_PAGES_SCRIPT = '<script type="module" src="main.js"></script>'
_SITES_SCRIPTS = '<script src="starting.js"></script>\n<script type="module" src="site.js"></script>'


def own_python() -> dict[str, bytes]:
    """The firmware, the session and every installed game."""
    host = {name: path.read_bytes() for name, path in sorted(image.files_of("pawboard"))}
    needed = {name: data for name, data in host.items() if not name.startswith(_NOT_IN_A_BROWSER)}
    needed |= {path.relative_to(_HOST).as_posix(): path.read_bytes() for path in sorted(SHIPPED.iterdir())}
    needed |= {name: path.read_bytes() for name, path in image.files_of("trycast")}
    return needed | image.sources(with_hosts_parts=True)


def _firmware(warn: Callable[[str], object]) -> bytes:
    try:
        arches = sorted(set(scripts.ARCHES.values()))
        return zipped({f"{arch}/{path}": data for arch in arches for path, data in image.build(arch).items()})
    except PawboardError as error:
        warn(f"The site cannot install the firmware. {error}")
        return zipped({})


def _icon(size: int) -> bytes:
    """A paw, with room around it for a phone to cut any shape."""
    picture = Image.new("RGB", (1000, 1000), "#3a2a22")
    pads = ((500, 620, 170, 130), (290, 480, 62, 80), (415, 340, 62, 88), (585, 340, 62, 88), (710, 480, 62, 80))
    for x, y, across, down in pads:
        ImageDraw.Draw(picture).ellipse((x - across, y - down, x + across, y + down), "#ffc94d")
    file = io.BytesIO()
    picture.resize((size, size), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()


def _manifest() -> bytes:
    icons = [{"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"} for size in _ICONS]
    colours = {"background_color": _BACKGROUND, "theme_color": _BACKGROUND}
    return json.dumps(
        {"name": "Pawboard", "start_url": ".", "display": "standalone", "icons": icons} | colours
    ).encode()


def _index(first: Match, size: int) -> bytes:
    """The page, with a board already drawn on it while the rest loads."""
    art, page = art_of(first), (_PAGE / "index.html").read_text(encoding="utf-8")
    for name, drawing in (("ground", art.ground(False)), ("lines", art.lines(False))):
        empty = f'<svg id="{name}" viewBox="0 0 800 800" aria-hidden="true">'
        page = page.replace(empty, empty + drawing)
    progress = (_OWN / "starting.html").read_text(encoding="utf-8").replace('max="1"', f'max="{size}"')
    return (
        page.replace("</head>", _HEAD)
        .replace(_PAGES_SCRIPT, _SITES_SCRIPTS)
        .replace('<p id="note"', f'{progress}\n    <p id="note"')
        .encode()
    )


def site(pyodide: Path | None, warn: Callable[[str], object]) -> dict[str, bytes]:
    """By path. The service worker comes last: it names the version, so a visitor never gets half of an update."""
    matches = [Match(manifest.first_tags()) for manifest in catalogue.listed()]
    interpreter = {f"pyodide/{name}": data for name, data in runtime.files(pyodide).items()}
    interpreter[bytecode.STANDARD] = standard_library.trimmed(interpreter[bytecode.STANDARD])
    python = bytecode.compiled(interpreter | {bytecode.OURS: tarred(own_python())}, warn)
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for folder in (_PAGE, _OWN)
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".js", ".css", ".svg")
    }
    files |= python
    files["words.json"] = catalogues.as_json(catalogues.installed()).encode()
    files |= {f"icon-{size}.png": _icon(size) for size in _ICONS}
    files |= {"firmware.zip": _firmware(warn), "manifest.webmanifest": _manifest()}
    sizes = {name: len(data) for name, data in python.items() if not name.endswith((".mjs", ".txt"))}
    files["sizes.js"] = f"export const SIZES = {json.dumps(sizes)};\n".encode()
    files["index.html"] = _index(matches[0], sum(sizes.values()))
    offline = files.pop("offline.js")
    version = hashlib.sha256(b"".join(files.values()) + offline).hexdigest()[:12]
    known = {"VERSION": version, "FILES": list(files), "SIZES": sizes}
    head = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in known.items())
    return files | print_pages(matches) | {"offline.js": head.encode() + offline}
