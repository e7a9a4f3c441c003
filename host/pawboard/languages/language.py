"""One language's translations, and the edge at which messages become its text."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

from pawrules.words import ID_KEY, Message, message_id, render

Data = TypeVar("Data")
PLURAL_TABLE = 200  # counts from 0. A larger count takes the form of 100 plus its last two digits


@dataclass(eq=False)
class Language:
    """
    `templates` has each message's forms, by its English; a context goes before that, with a \\x04 between them.
    `plurals` has a digit for each count: the number of the form that it takes.
    """

    code: str
    plurals: str = "10" + "1" * (PLURAL_TABLE - 2)
    templates: dict[str, list[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._by_id = {message_id(english): forms for english, forms in self.templates.items()}

    def __call__(self, message: Message) -> str | None:
        forms = self._by_id.get(message.id)
        if not forms or len(forms) == 1:
            return forms[0] if forms else None
        count = abs(message.values["count"])
        return forms[int(self.plurals[count if count < PLURAL_TABLE else 100 + count % 100])]


ENGLISH = Language("en")
_spoken = ContextVar("spoken", default=ENGLISH)


@contextlib.contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Within this, `say` and `translated` use this language. So do drawings, whose words are set as they are made."""
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)


def spoken() -> Language:
    return _spoken.get()


def say(text: str) -> str:
    """A message as text. One from a board that this computer cannot translate stays in the board's English."""
    if spoken() is ENGLISH:
        return str(text)
    try:
        return str(render(text, spoken()))
    except (LookupError, ValueError, TypeError):
        return str(text)


def translated(data: Data) -> Data:
    """Plain data, with every message in it as text."""
    return data if spoken() is ENGLISH else _translated(data)


def _translated(data: Any) -> Any:
    if isinstance(data, Message):
        return say(data)
    if isinstance(data, dict):
        return {key: _translated(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_translated(item) for item in data]
    return data


def heard(plain: Any, english: str) -> str:
    """A message again, from its plain form and its English. If there is no plain form, it is only the English."""
    if not (isinstance(plain, dict) and isinstance(plain.get(ID_KEY), int)):
        return english
    message = Message(english)
    message.id = plain[ID_KEY]
    message.values = {name: _value(value) for name, value in plain.items() if name != ID_KEY}
    return message


def _value(plain: Any) -> Any:
    if isinstance(plain, list):
        return [_value(part) for part in plain]
    return heard(plain, "") if isinstance(plain, dict) else plain
