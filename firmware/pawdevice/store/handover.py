"""What the firmware tells its next self when it starts again: for another game on a Pico, or after an error."""

import json

from pawrules.words import ID_KEY, Message, plain_form

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pawdevice.store.files import Files

_FILE = "now/handover"


class Handover:
    """The defaults are those of a board that has just been powered on."""

    is_a_restart = False
    note = ""  # the last call
    set_aside: dict[str, str] = {}  # the game packages that have failed
    stage = ""  # the one at which the game in play was put aside
    coming: dict[str, str] | None = None  # the tags of the game that is to be loaded
    snapshot: str | None = None  # of the game in play, which then stays unloaded
    owed = ""  # the kind of intent that needed the game in play back
    host_has_pieces = False
    is_paused = False
    controls: "Sequence[Any]" = ()  # what each has learnt
    link: "Sequence[Any]" = ()  # how the conversation with a host stands
    failures = 0  # errors in a row at one point of one game
    failed_at = 0  # a checksum of that point

    def forget(self) -> None:
        """Let go of all that it holds. A stray word may keep the handover itself on a Pico's heap."""
        for name in list(self.__dict__):
            delattr(self, name)

    def leave_in(self, files: "Files") -> None:
        """Raises OSError if the flash is full."""
        files.write(_FILE, json.dumps({name: plain_form(value) for name, value in self.__dict__.items()}).encode())


def take_from(files: "Files") -> Handover | None:
    """The file is removed first, so nothing in it can make a board restart for ever."""
    data = files.read(_FILE)
    if not data:
        return None
    kept = Handover()
    try:
        files.remove(_FILE)
        for name, value in json.loads(data).items():
            setattr(kept, name, _with_messages(value))
    except (OSError, ValueError):
        return None
    return kept


def _with_messages(plain: "Any") -> "Any":
    if isinstance(plain, list):
        return [_with_messages(part) for part in plain]
    if not (isinstance(plain, dict) and ID_KEY in plain):
        return plain
    message = Message("")
    message.id = plain.pop(ID_KEY)
    message.values = {name: _with_messages(value) for name, value in plain.items()}
    return message
