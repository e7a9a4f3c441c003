"""The user's files: where the data folder is, and writes that survive a crash."""

import contextlib
import errno
import os
import re
import time
from pathlib import Path


def home() -> Path:
    import platformdirs

    return Path(os.environ.get("PAWBOARD_HOME") or platformdirs.user_data_dir("pawboard", appauthor=False)).expanduser()


def write_safely(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Replace a file so that it is all old or all new, whatever happens. An OSError names that file."""
    try:
        _replace(path, data, mode)
    except FileExistsError as error:  # a file stands where its folder should be
        raise OSError(errno.ENOTDIR, f"{error.filename} is a file, and should be a folder", str(path)) from error
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def _replace(path: Path, data: bytes, mode: int) -> None:
    if path.exists() and not path.is_file():  # a device or a pipe is written to, never replaced
        path.write_bytes(data)
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def sweep_drafts(folder: Path) -> None:
    """Remove what `write_safely` left in a folder when its process was killed."""
    with contextlib.suppress(OSError):
        for name in os.listdir(folder):
            draft = name.startswith(".") and re.fullmatch(r"\..+\.([0-9]{1,9})", name)
            if draft and _is_abandoned(folder / name, int(draft[1])):
                (folder / name).unlink()


def _is_abandoned(draft: Path, process: int) -> bool:
    if time.time() - draft.stat().st_mtime > 60:
        return True
    try:
        if os.name == "posix":  # on Windows this would end the process
            os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False
