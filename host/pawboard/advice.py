"""What a user is told to do about a board. In a terminal that is a command, and on the site it is a button."""

from typing import Any

from pawrules.words import Message, id_of, msg, with_values

RUN_FLASH = msg("Run `pawboard flash`")
RUN_CONFIG = msg("Mend it with `pawboard config`")
RUN_AGAIN = msg("Run the command again")
_ON_THE_SITE = {
    id_of(RUN_FLASH): msg("Press Install"),
    id_of(RUN_CONFIG): msg("Mend it under Settings"),
    id_of(RUN_AGAIN): msg("Try again"),
}


def for_the_site(text: Any) -> Any:
    """The same advice, with the site's buttons in place of commands."""
    if isinstance(text, list | tuple):
        return [for_the_site(part) for part in text]
    if not isinstance(text, Message):
        return text
    values = {name: for_the_site(value) for name, value in text.values.items()}
    has_advice = values != text.values
    return _ON_THE_SITE.get(text.id) or (with_values(text, values) if has_advice else text)
