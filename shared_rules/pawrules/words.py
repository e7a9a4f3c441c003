"""
Words for people. What Pawboard says is a message: an id and named values. It becomes text only at the edge, in the
reader's language. Code decides by a message's id, never by its text.

    msg("{name}, pop the dice!", name=name)
    plural("{count} token", "{count} tokens", count=tokens)

The English must be written in the call, as a literal. Babel finds it there for the translators' catalogues, and
`pawboard flash` replaces it by its id, so that the Pico reads it from flash only when it is shown.

On CPython a message is also a `str` with its English text, so a program that knows nothing of messages can use it.
Wherever a message is expected, a plain string will do too. It is shown as it is in every language.
"""

import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    # Gives a message's template in one language, with its values' names in braces. None if it has no translation.
    Language = Callable[["Message"], str | None]

# These ids stand for ways of putting messages together, which are the same in every language.
_SENTENCE, _JOINED, _INITIAL, _CAPITALISED = 1, 2, 3, 4
_FIRST_ID = 16
_ID_BITS = 0x0FFFFFFF  # small enough that the Pico need not allocate for an id
ID_KEY = "#"  # the key of a message's id, in its plain form

# On a Pico: gives the English of an id, from flash. There is a second form if the message has a plural.
english_in_flash: "Callable[[int], Sequence[str]] | None" = None
keeps_english = True  # a Pico whose heap is tight renders a message again each time

if TYPE_CHECKING or sys.implementation.name != "micropython":
    _Text = str
else:
    from pawrules.like_text import LikeText as _Text


class Message(_Text):
    """`forms` are its English templates: one, or a singular and a plural. A Pico and a host's link leave them out."""

    id: int
    values: "dict[str, Any]" = {}
    forms: "Sequence[str]" = ()
    in_other_colours: "str | None" = None  # see `in_colours`
    english = ""  # MicroPython keeps it once it has been rendered, which is slow there

    def __str__(self) -> str:
        return str.__str__(self) if _Text is str else str(render(self))


def message_id(english: str, context: str = "") -> int:
    key = f"{context}\x04{english}" if context else english  # as gettext joins them
    return max(_FIRST_ID, crc32(key.encode()) & _ID_BITS)


def _made(number: int, forms: "Sequence[str]", values: "dict[str, Any]") -> str:
    is_text_too = _Text is str
    message = Message(_fill(number, _english(number, forms, values), values) if is_text_too else "")
    message.id = number
    if forms:
        message.forms = forms
    if values:
        message.values = values
    return message


def _from_source(english: "str | int", many: str, context: str, values: "dict[str, Any]") -> str:
    if isinstance(english, int):
        return _made(english, (), values)
    return _made(message_id(english, context), (english, many) if many else (english,), values)


def msg(_english: str, **values: object) -> str:
    return _from_source(_english, "", "", values)


def plural(_one: str, _many: str, **values: object) -> str:
    """The value `count` chooses the form."""
    return _from_source(_one, _many, "", values)


def msg_as(_context: str, _english: str, **values: object) -> str:
    """For English with more than one meaning. The context tells a translator which this is."""
    return _from_source(_english, "", _context, values)


class Phrase:
    """A message that is given its values later, as in a table: `Phrase("{name} starts.")(name=name)`."""

    def __init__(self, english: str) -> None:
        self._english = english
        self.id = english if isinstance(english, int) else message_id(english)

    def __call__(self, **values: object) -> str:
        return _from_source(self._english, "", "", values)


def with_values(message: Message, values: "dict[str, Any]") -> str:
    """The same message with other values."""
    return _made(message.id, message.forms, values) if values else message


def id_of(text: str) -> int:
    """0 for a plain string."""
    return text.id if isinstance(text, Message) else 0


def reason_of(error: BaseException) -> str:
    """An error's message, or else its text."""
    first = error.args[0] if len(error.args) == 1 else None
    return first if isinstance(first, Message) else str(error)


def is_number(words: str) -> bool:
    """Whether an action's words are only digits, as a die's are."""
    return not isinstance(words, Message) and words.isdigit()


# Putting messages together.


def sentence(text: str) -> str:
    """With a capital, and a full stop unless it has its own ending."""
    return _made(_SENTENCE, (), {"text": text})


def capitalised(text: str) -> str:
    return _made(_CAPITALISED, (), {"text": text})


def joined(parts: "Sequence[str]", between: str = " ") -> str:
    """Whole sentences, or the items of a list. Empty ones are left out."""
    parts = [part for part in parts if part]
    if len(parts) < 2:
        return parts[0] if parts else ""
    if not any(isinstance(part, Message) for part in parts + [between]):
        return between.join(parts)
    return _made(_JOINED, (), {"parts": parts, "between": between})


def initial(name: str) -> str:
    return _made(_INITIAL, (), {"text": name}) if isinstance(name, Message) else name[:1]


def listed(items: "Sequence[str]") -> str:
    """With "and" between them."""
    return joined(items, msg_as("between the items of a list", " and "))


# The first two seats' colours have other names in the colour-blind palette.


def in_colours(usual: str, colour_blind: str) -> str:
    """Two messages for the same thing. The first is used, unless `in_other_colours` is asked for."""
    assert isinstance(usual, Message)
    usual.in_other_colours = colour_blind
    return usual


def in_other_colours(text: "Any") -> "Any":
    whole = [text]
    for holder, key, values in _innermost_first(whole):
        holder[key] = holder[key].in_other_colours or with_values(holder[key], values)
    return whole[0]


# At the edge.


def render(text: "Any", language: "Language | None" = None) -> "Any":
    """A message as text: in English, unless a language is given. Anything else comes back as it is."""
    if not isinstance(text, (Message, list)):
        return text
    if not language and isinstance(text, Message) and (_Text is str or text.english):
        return text.english or str(text)
    whole: list[Any] = [text]
    for holder, key, values in _innermost_first(whole):
        message = holder[key]
        template = language(message) if language and message.id >= _FIRST_ID else None
        holder[key] = _fill(message.id, template or _english(message.id, message.forms, values), values)
    if keeps_english and not language and isinstance(text, Message):
        text.english = whole[0]
    return whole[0]


def _english(number: int, forms: "Sequence[str]", values: "dict[str, Any]") -> str:
    if number < _FIRST_ID:
        return ""
    if not forms and english_in_flash:
        forms = english_in_flash(number)
    return forms[1] if len(forms) > 1 and values["count"] != 1 else forms[0]


def _fill(number: int, template: str, values: "dict[str, Any]") -> str:
    if number == _JOINED:
        return str(values["between"]).join([str(part) for part in values["parts"]])
    if number == _INITIAL:
        return str(values["text"][:1])
    if number in (_SENTENCE, _CAPITALISED):
        text: str = values["text"]
        return text[:1].upper() + text[1:] + ("" if number == _CAPITALISED or text[-1:] in ".!?" else ".")
    return template.format(**values)


def plain_form(text: "Any") -> "Any":
    """A message as dicts, lists, strings and numbers, which JSON can carry."""
    whole = [text]
    for holder, key, values in _innermost_first(whole):
        values[ID_KEY] = holder[key].id
        holder[key] = values
    return whole[0]


def _innermost_first(whole: "list[Any]") -> "list[tuple[Any, Any, dict[str, Any]]]":
    """
    Find the messages in a list, at any depth. Each is given as the list or dict that holds it, its key there, and its
    values. All within `whole` are copies, so the caller can replace each message in turn.
    Messages lie within messages more deeply than a Pico's stack could follow, so this does not recurse.
    """
    holders: list[Any] = [whole]  # it grows as more are found
    messages = []
    for holder in holders:
        for key in range(len(holder)) if isinstance(holder, list) else holder:
            part = holder[key]
            if isinstance(part, Message):
                holders.append(part.values.copy())
                messages.append((holder, key, holders[-1]))
            elif isinstance(part, list):
                holder[key] = part.copy()
                holders.append(holder[key])
    messages.reverse()
    return messages
