"""Changes to a board's settings file."""

from pawboard.errors import PawboardError
from pawdevice.store import settings
from pawrules.words import msg, reason_of

SETTINGS_PATH = f"pawboard/{settings.FILE}"


def edited(data: bytes, changes: dict[str, str], source: str) -> bytes:
    """The file with those values. It raises unless every change is sound."""
    before = settings.Settings(data)
    if len(data) > settings.LIMIT:
        raise PawboardError(f"{source}: {before.problems[0]}")
    after = settings.Settings(data)
    try:
        after.change(changes)
    except ValueError as error:
        raise PawboardError(msg("{reason}. Nothing was changed.", reason=reason_of(error))) from error
    for problem in settings.Settings(after.data).problems:
        if problem not in before.problems:
            raise PawboardError(msg("{problem}. Nothing was changed.", problem=problem))
    return after.data
