"""The firmware's files in a folder, for copying by hand."""

from pathlib import Path

from pawboard.disk import write_safely
from pawboard.errors import PawboardError
from pawboard.install import image, scripts


def write_to(folder: Path, force: bool) -> None:
    main = folder / "main.py"
    if main.exists() and scripts.is_foreign(main.read_bytes()):
        if not force:
            raise PawboardError(f"{folder} holds another program's main.py. Choose another folder, or add --force.")
        main.rename(next(folder / name for name in scripts.spare_names() if not (folder / name).exists()))
    for path, data in image.build().items():
        write_safely(folder / path, data)
