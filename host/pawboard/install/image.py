"""The firmware's files as they lie on a Pico, with every installed game, compiled by mpy-cross."""

import importlib.util
import subprocess
import tempfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import pawdevice
from pawboard.errors import PawboardError
from pawrules import catalogue
from pawrules.games import BUILT_IN
from pawrules.installed import INSTALLED

PACKAGES = ("pawrules", "pawdevice")
GAME_LIST = "pawrules/installed.py"
OLDEST_FOR_RISC_V = (1, 28)  # earlier compilers make wrong viper code for it


def main_py() -> bytes:
    installed = Path(__file__).with_name("main.py.txt")
    return (installed if installed.exists() else Path(pawdevice.__file__).parents[1] / "main.py").read_bytes()


def sources(with_hosts_parts: bool = False) -> dict[str, bytes]:
    """The Python files that a board runs, by their paths below lib/. A host also needs the added games' art."""
    added = [manifest for manifest in catalogue.manifests() if manifest.id not in BUILT_IN]
    places = {manifest.id: INSTALLED[manifest.id] for manifest in added}
    packages = [*PACKAGES, *(package for manifest in added for package in manifest.packages)]
    packages += [place.replace(":", ".").split(".")[0] for place in places.values()]
    for_host = {
        place.partition(":")[0].replace(".", "/") + ".py"
        for manifest in added
        for place in (manifest.art, manifest.notation, manifest.commands)
        if place.partition(":")[0] not in (manifest.rules.partition(":")[0], manifest.view.partition(":")[0])
    }
    found = {name: path.read_bytes() for package in packages for name, path in files_of(package)}
    found[GAME_LIST] = f"INSTALLED = {places!r}\n".encode()
    return {name: source for name, source in sorted(found.items()) if with_hosts_parts or name not in for_host}


def files_of(package: str) -> Iterator[tuple[str, Path]]:
    spec = importlib.util.find_spec(package)
    if not spec or not spec.origin:
        raise PawboardError(f"a game's manifest names the package {package}, which is not installed")
    origin, folder = Path(spec.origin), package.replace(".", "/")
    if origin.name != "__init__.py":
        yield f"{folder}.py", origin
        return
    for path in origin.parent.rglob("*.py"):
        yield f"{folder}/{path.relative_to(origin.parent).as_posix()}", path


def build(arch: str = "armv6m") -> dict[str, bytes]:
    """
    By path on the device, main.py last. Code for armv6m also runs on the Pico 2's Arm cores. Line numbers
    and assertions are left out, and a traceback names only a module's last part, which spares the heap.
    """
    _check_compiler(arch)
    import mpy_cross

    files = {}
    with tempfile.TemporaryDirectory() as folder:
        given, out = Path(folder) / "given.py", Path(folder) / "out.mpy"
        for name, source in sources().items():
            given.write_bytes(source)
            short = name.removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]
            compiler = mpy_cross.run(
                f"-march={arch}", "-O3", "-s", short, "-o", str(out), str(given), stderr=subprocess.PIPE
            )
            complaint = compiler.communicate()[1].decode().replace(str(given), name).strip()
            if compiler.returncode:
                raise PawboardError(f"mpy-cross cannot compile {name}: {complaint}")
            files[f"lib/{name.removesuffix('.py')}.mpy"] = out.read_bytes()
    return files | {"main.py": main_py()}


def _check_compiler(arch: str) -> None:
    try:
        import mpy_cross  # noqa: F401
    except ImportError as error:
        raise PawboardError(
            "This needs mpy-cross, which is not made for this kind of computer. Run `pawboard flash` on another; "
            "on Windows on Arm, the x64 Python also works. The other commands do not need it."
        ) from error
    version = tuple(int(part) for part in metadata.version("mpy-cross").split(".")[:2])
    if arch == "rv32imc" and version < OLDEST_FOR_RISC_V:
        raise PawboardError('This Pico runs on its RISC-V cores, and needs: pip install "mpy-cross>=1.28"')
