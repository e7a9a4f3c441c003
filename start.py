"""
Sets Pawboard up in this folder and runs it. Any Python from 3.8 can start it; it finds or fetches a newer one.

    python3 start.py                play in a browser
    python3 start.py COMMAND ...    any pawboard command, such as flash or print
    python3 start.py add FOLDER     install a game package, such as examples/noughts
    python3 start.py test ...       the checks and the tests; more words go to pytest
    python3 start.py emulator       a short run on the emulated Pico; with `all`, every test that needs an emulator
    python3 start.py soak           the slow cases of the tests, such as 100,000 actions on MicroPython
    python3 start.py bench ...      the benchmarks
    python3 start.py words          the translators' template, after a message has changed
    python3 start.py types          the page's types, after api/contract.py has changed
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

NEEDED = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
MICROPYTHON = ROOT / ".micropython"
MEMORY = "/dev/shm"
STUBS = VENV / "rp2-stubs"
PIP = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
EXTRAS = {"print": "paper", "kit": "print", "run": "blinka", "pcb": "pcb", "site": "paper"}  # by command
GENERATORS = {"words": "pawboard.languages.template", "types": "pawboard.web.page_types"}
PICO2_EMULATOR = "rp2350js@2.0.1"
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")  # the quickest first
GET_MICROPYTHON = """
import asyncio, os, sys, rattler
async def main():
    machine = rattler.VirtualPackage.detect()
    found = await rattler.solve(["conda-forge"], ["micropython ==1.29.0"], virtual_packages=machine)
    await rattler.install(found, sys.argv[1], show_progress=False)
asyncio.run(main())
os._exit(0)
"""


def run(*words: object, cwd: Path | None = ROOT) -> int:
    with subprocess.Popen([str(word) for word in words], cwd=cwd) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:  # it got the Ctrl-C too, and decides what to do
                continue


def must_run(*words: object, cwd: Path | None = ROOT) -> None:
    if status := run(*words, cwd=cwd):
        sys.exit(status)


def python(*words: object, cwd: Path | None = ROOT) -> None:
    must_run(BIN / "python", *words, cwd=cwd)


def answer_of(*words: str) -> str:
    """What a program prints, or nothing if it is missing or fails."""
    try:
        return subprocess.check_output(words, stderr=subprocess.DEVNULL, text=True).strip()
    except (OSError, subprocess.CalledProcessError):
        return ""


def new_enough_python() -> str:
    """This one, or another on this computer, or one that uv fetches."""
    if sys.version_info >= NEEDED:
        return sys.executable
    question = f"import sys; print(sys.executable if sys.version_info >= {NEEDED} else '')"
    names = [f"python3.{minor}" for minor in range(NEEDED[1], NEEDED[1] + 9)] + ["python3", "python", "py"]
    for name in names:
        if found := answer_of(name, "-c", question):
            return found
    if shutil.which("uv"):
        print("Fetching a newer Python with uv.", flush=True)
        if found := answer_of("uv", "run", "--no-project", "--python", "3.12", "python", "-c", question):
            return found
    sys.exit("Pawboard needs Python 3.11 or later: install it from python.org, or install uv, and run this again.")


def install(extra: str = "") -> None:
    """Make the virtual environment, unless it is up to date."""
    stamp = VENV / f"installed-{extra}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + str(ROOT).encode()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    maker = "" if shutil.which("pip", path=str(BIN)) else new_enough_python()
    print("Setting up in .venv. Each part is fetched once, and takes a minute.", flush=True)
    if maker and run(maker, "-m", "venv", VENV):
        sys.exit("Python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv")
    python(*PIP, "--editable", f".[{extra}]" if extra else ".")
    if extra == "dev":  # these two take the names of other modules, so each has its own folder
        python(*PIP, "--upgrade", "--target", STUBS, "micropython-rp2-stubs==1.25.*")
        python(*PIP, "--upgrade", "--target", VENV / "pydraughts", "pydraughts")
    stamp.write_text(wanted)


def prepare_tests() -> None:
    install("dev")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command that a test starts compiles Pawboard again
    os.environ["PATH"] = os.pathsep.join([str(BIN), str(MICROPYTHON / "bin"), os.environ["PATH"]])
    if not shutil.which("micropython") and run(BIN / "python", "-c", GET_MICROPYTHON, MICROPYTHON):
        print("MicroPython could not be installed from conda-forge; the tests that need it will say so.")


def _is_newer(path: Path, other: Path) -> bool:
    return path.exists() and path.stat().st_mtime >= other.stat().st_mtime


def install_script_tools() -> bool:
    """The linter, the type checker and the accessibility checker of the page. False if there is no npm to get them."""
    npm = shutil.which("npm")
    if npm and not _is_newer(ROOT / "node_modules/.package-lock.json", ROOT / "package-lock.json"):
        must_run(npm, "ci", "--silent", "--no-audit", "--no-fund")
    return bool(npm)


def check_the_python() -> None:
    python("-m", "ruff", "check", ".")
    python("-m", "ruff", "format", "--check", "--quiet", ".")
    python("-m", "mypy")
    os.environ["MYPYPATH"] = str(STUBS)
    python("-m", "mypy", "--config-file", "firmware/mypy.ini", "--custom-typeshed-dir", STUBS)
    del os.environ["MYPYPATH"]


def check_the_scripts() -> None:
    if install_script_tools():
        must_run(shutil.which("npm"), "run", "--silent", "lint")
    elif os.environ.get("CI"):
        sys.exit("The page's linter needs Node.js and npm.")
    else:
        print("Node.js is not installed, so the page's scripts are not linted.")


def check() -> None:
    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(check_the_python), pool.submit(check_the_scripts)]:
            job.result()


def installed_browser() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def folder_in_memory() -> str | None:
    """The tests' boards save after every action, which on a disk takes twenty times as long."""
    if sys.platform != "linux" or not os.path.isdir(MEMORY):
        return None
    is_fit = shutil.disk_usage(MEMORY).free > 4 << 30 and not os.statvfs(MEMORY).f_flag & os.ST_NOEXEC
    return MEMORY if is_fit else None


def test(words: list[str]) -> None:
    prepare_tests()
    if not installed_browser() and run(BIN / "playwright", "install", "chromium"):
        print("Chromium could not be installed; the tests that need it will say so.")
    if not words:
        check()
    workers = (os.cpu_count() or 1) + 1  # a test in a browser spends much of its time waiting
    with tempfile.TemporaryDirectory(dir=folder_in_memory()) as os.environ["TMPDIR"]:
        python("-m", "pytest", "-n", workers, "--dist", "loadgroup", *words)


def main(words: list[str]) -> None:
    command, rest = words[0] if words else "play", words[1:]
    if command == "test":
        test(rest)
    elif command == "soak":
        test(["-m", "soak", *rest])
    elif command == "emulator":
        prepare_tests()
        if install_script_tools() and os.environ.get("PICO2_UF2"):  # it brings many packages, so only on demand
            must_run(shutil.which("npm"), "install", "--silent", "--no-save", "--no-audit", "--no-fund", PICO2_EMULATOR)
        python("-m", "benchmarks.quicken")
        marks, rest = ("emulator", rest[1:]) if rest[:1] == ["all"] else ("emulator and short", rest)
        python("-m", "pytest", "-n", "auto", "--dist", "worksteal", "-m", marks, *rest)
    elif command == "bench":
        prepare_tests()
        install("bench")
        python("-m", "benchmarks.quicken")
        python("-m", "benchmarks", *rest)
    elif command in GENERATORS:
        install()
        python("-m", GENERATORS[command])
    elif command == "add":
        install()
        python(*PIP, *(Path(word).resolve() if os.path.exists(word) else word for word in rest), cwd=None)
        python("-c", "import pawrules; print('The games are now:', *pawrules.GAMES)")
    else:
        has_no_solids = command == "kit" and sys.maxsize < 2**32  # the command itself says why
        extra = "uf2" if any(word.startswith("--to-uf2") for word in rest) else EXTRAS.get(command, "")
        install("" if has_no_solids else extra)
        is_option_of_play = command.startswith("-") and command not in ("-h", "--help", "--version")
        python("-m", "pawboard", *(["play", *words] if is_option_of_play else [command, *rest]), cwd=None)


if __name__ == "__main__":
    main(sys.argv[1:])
