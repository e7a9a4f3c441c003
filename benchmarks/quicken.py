"""Builds rp2040py's own C sources again with optimisation, in place. Its wheel is built without."""

import os
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution
from pathlib import Path


def _build(source: Path) -> None:
    built = source.with_suffix(".built")
    flags = ["-O2", "-shared", "-fPIC", "-w", f"-I{sysconfig.get_path('include')}"]
    if sys.platform == "darwin":
        flags += ["-undefined", "dynamic_lookup"]
    subprocess.run(["cc", *flags, source, "-o", built], check=True)
    built.replace(source.with_suffix(".abi3.so"))


def main() -> None:
    native = Path(str(distribution("rp2040py").locate_file("rp2040py/native")))
    stamp = native / "optimised"
    if stamp.exists():
        return
    if os.name == "nt" or not shutil.which("cc"):
        print("There is no C compiler, so the emulator stays as it came, and is slower.")
        return
    print("Building the emulator with optimisation. This happens once.", flush=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(_build, native.glob("*.c")))
    stamp.touch()


if __name__ == "__main__":
    main()
