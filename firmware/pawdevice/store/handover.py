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
    is_coming = False  # another game is to be loaded
    tags: dict[str, str] = {}  # those of that game, or of the host's command that has been held up
    snapshot: str | None = None  # of the game in play, which then stays unloaded
    opening = ""  # the name of the menu for which it was put aside
    owed = ""  # the kind of intent that needed the game in play back
    player_has_failed = False  # the fresh start is for a computer player that did not fit
    host_has_pieces = False
    is_paused = False
    controls: "Sequence[Any]" = ()  # what each has learnt
    link: "Sequence[Any]" = ()  # how the conversation with a host stands
    failures = 0  # errors in a row at one point of one game
    failed_at = 0  # a checksum of that point

    def forget(self) -> None:
        """Let go of all that it holds. A stray word may keep the handover itself on a Pico's heap."""
        for name in list(self.__dict__):
            setattr(self, name, None)

    def leave_in(self, files: "Files") -> None:
        """Each field and each tag has a line, as a Pico may have no room for more at once. Raises OSError."""
        lines = [(False, name, plain_form(value)) for name, value in self.__dict__.items() if name != "tags"]
        lines += [(True, name, value) for name, value in self.tags.items()]
        files.write(_FILE, *[(json.dumps(line) + "\n").encode() for line in lines])


def take_from(files: "Files") -> Handover | None:
    """The file is removed first, so nothing in it can make a board restart for ever."""
    data = files.read(_FILE)
    if not data:
        return None
    kept = Handover()
    try:
        files.remove(_FILE)
        kept.tags = {}
        for line in data.split(b"\n")[:-1]:
            is_a_tag, name, value = json.loads(line)
            if is_a_tag:
                kept.tags[name] = value
            else:
                setattr(kept, name, _with_messages(value))
    except (OSError, TypeError, ValueError):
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
