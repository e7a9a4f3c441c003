"""
The names in the code that a Pico loads after power-on: that of the games, and of the menus that start one.

MicroPython never frees a name. One that it first meets while it loads a game would stay in the middle of the room
that the game leaves, and split that up. So boot.py has it meet them all beforehand.
"""

import io

import pawpack

_LOADED_LATER = ("/games/", "/views/", "/players/general", "/main_menu", "/new_game", "/kept", "/past_games")
_HEAD_SIZE = 4  # of a .mpy file; docs/reference/mpyfiles.rst in MicroPython has the format


def later_names(modules: dict[str, bytes], own_packages: tuple[str, ...]) -> bytes:
    """One to a line. `modules` are the pack's files, by their paths."""
    later: set[bytes] = set()
    sooner: set[bytes] = set()
    for path, content in modules.items():
        is_later = any(part in path for part in _LOADED_LATER) or not path.startswith(own_packages)
        if path.endswith(".mpy"):
            (later if is_later else sooner).update(_names_in(content), _names_of(path))
    return b"".join(sorted(name + b"\n" for name in later - sooner if b"\n" not in name))


def _names_of(path: str) -> list[bytes]:
    """What MicroPython calls the module, and its file."""
    module = path.removesuffix(".mpy").removesuffix("/__init__").replace("/", ".")
    return [module.encode(), f"{pawpack.MOUNT}/{path}".encode()]


def _names_in(compiled: bytes) -> list[bytes]:
    file = io.BytesIO(compiled[_HEAD_SIZE:])
    count, _ = _number(file), _number(file)
    names = []
    for _ in range(count):
        length, is_built_in = divmod(_number(file), 2)
        if not is_built_in:
            names.append(file.read(length + 1)[:-1])
    return names


def _number(file: io.BytesIO) -> int:
    """Seven bits to a byte, the highest first. A byte's top bit says that another follows."""
    number, byte = 0, 0x80
    while byte & 0x80:
        byte = file.read(1)[0]
        number = number << 7 | byte & 0x7F
    return number
