"""
Compiles ahead of time the Python that every visit imports, which would otherwise be half of the wait.
Bytecode suits only the Python that made it, so the work is done in Pyodide itself, under Node.js.
"""

import py_compile
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from pawboard.archives import tarred, untarred, unzipped, zipped
from pawboard.disk import write_safely

OURS, STANDARD = "pawboard.tar.xz", "pyodide/python_stdlib.zip"
_WHOLE, _WITHOUT_DOCSTRINGS = 0, 2  # the compiler's levels
_IN_NODE = f"""
import {{ loadPyodide }} from "./pyodide/pyodide.mjs";
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/site", process.cwd());
pyodide.unpackArchive(new Uint8Array(pyodide.FS.readFile("/site/{OURS}")), "xztar");
pyodide.pyimport("pawboard.site.in_worker");
pyodide.pyimport("{__name__}").compile_in_place("/site");
"""


def compiled(files: dict[str, bytes], warn: Callable[[str], object]) -> dict[str, bytes]:
    """Takes Pyodide's files and OURS. If they cannot be compiled they come back as they are, which works too."""
    node = shutil.which("node")
    if not node:
        warn("The site will take longer to start: compiling its Python needs Node.js.")
        return files
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, data in (files | {"compile.mjs": _IN_NODE.encode()}).items():
            write_safely(folder / path, data)
        done = subprocess.run([node, "compile.mjs"], cwd=folder, capture_output=True, text=True, errors="replace")
        if done.returncode:
            warn(f"The site will take longer to start: Node.js cannot compile its Python.\n{done.stderr[-600:]}")
            return files
        return files | {path: (folder / path).read_bytes() for path in (OURS, STANDARD)}


def compile_in_place(folder: str) -> None:
    """In Pyodide: all of our modules, and those of the standard library that have been imported."""
    imported = {str(getattr(module, "__file__", "")).partition(".zip/")[2] for module in sys.modules.values()}
    standard, ours = Path(folder, STANDARD), Path(folder, OURS)
    modules = _with_bytecode(unzipped(standard.read_bytes()), lambda name: name in imported, _WITHOUT_DOCSTRINGS)
    standard.write_bytes(zipped(modules))
    modules = _with_bytecode(untarred(ours.read_bytes()), lambda name: name.endswith(".py"), _WHOLE)
    ours.write_bytes(tarred(modules))


def _with_bytecode(files: dict[str, bytes], is_wanted: Callable[[str], bool], level: int) -> dict[str, bytes]:
    others = {name: data for name, data in files.items() if not is_wanted(name)}
    return others | {f"{name}c": _bytecode(name, data, level) for name, data in files.items() if is_wanted(name)}


def _bytecode(name: str, source: bytes, level: int) -> bytes:
    """With no time in it, so that the same source gives the same site."""
    source_path, compiled_path = Path("module.py"), Path("module.pyc")
    source_path.write_bytes(source)
    timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(
        str(source_path), str(compiled_path), name, doraise=True, optimize=level, invalidation_mode=timeless
    )
    return compiled_path.read_bytes()
