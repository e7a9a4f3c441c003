"""
The kinds of option that a manifest can declare. Each is a tag of the game's record.

Every option has a short `label` and a `picture` for the board's menu, and `words` for the page and the guide.
The rules get its value with `read(tags)`.
"""

from pawrules.game import BadOption
from pawrules.words import msg

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_SWITCH_SPELLINGS = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


def whole_number(tag: str, text: str, low: int, high: int) -> int:
    """A whole number within its range, in an option's value."""
    text = text.strip()
    is_digits = 0 < len(text) < 6 and not text.strip("0123456789")
    if not is_digits or not low <= int(text) <= high:
        raise BadOption(tag, msg('"{text}" must be a number from {low} to {high}', text=text[:20], low=low, high=high))
    return int(text)


class Option:
    """What the kinds have in common."""

    is_offered = True  # a new game's menu asks for it
    is_of_the_seats = False  # it is chosen with each seat's player, and not among the game's other options

    def __init__(self, tag: str, label: str, words: str = "", picture: str = "") -> None:
        self.tag = tag
        self.tags: Sequence[str] = (tag,)
        self.label = label
        self.words = words or label
        self.picture = picture

    def first_tags(self) -> dict[str, str]:
        """What a new game must say of it, even if nothing is chosen."""
        return {}


class Switch(Option):
    """On or off. With a `flag`, such as "--quick", `pawboard perft` takes it by that name too."""

    def __init__(
        self, tag: str, label: str, *, default: bool, words: str = "", picture: str = "", flag: str = ""
    ) -> None:
        super().__init__(tag, label, words, picture)
        self.default = default
        self.flag = flag

    def read(self, tags: dict[str, str]) -> bool:
        if self.tag not in tags:
            return self.default
        value = _SWITCH_SPELLINGS.get(tags[self.tag].strip().lower())
        if value is None:
            raise BadOption(self.tag, msg('"{value}" must be on or off', value=tags[self.tag]))
        return value


class Number(Option):
    """
    A whole number from `low` to `high`. A record without the tag has the `default`.
    `goes_with` names a Flag that it matters for: it is asked for beside that, and starts at `suggested`.
    """

    def __init__(
        self,
        tag: str,
        label: str,
        *,
        low: int,
        high: int,
        default: int,
        words: str = "",
        picture: str = "",
        goes_with: str = "",
        suggested: int | None = None,
    ) -> None:
        super().__init__(tag, label, words, picture)
        self.low = low
        self.high = high
        self.default = default
        self.goes_with = goes_with
        self.suggested = default if suggested is None else suggested

    def read(self, tags: dict[str, str]) -> int:
        if self.tag not in tags:
            return self.default
        return whole_number(self.tag, tags[self.tag], self.low, self.high)

    def highest(self, tags: dict[str, str]) -> int:
        """The most that a menu offers for a game with these other tags."""
        return self.high


class Seats(Number):
    """The number of players, which every record must give. A new game offers the `default`, or else the fewest."""

    def __init__(self, tag: str, label: str, *, low: int, high: int, default: int = 0) -> None:
        super().__init__(tag, label, low=low, high=high, default=default or low)

    def read(self, tags: dict[str, str]) -> int:
        if self.tag not in tags:
            raise BadOption(
                self.tag, msg('give the number of players, as in [{tag} "{low}"]', tag=self.tag, low=self.low)
            )
        return super().read(tags)

    def first_tags(self) -> dict[str, str]:
        return {self.tag: str(self.default)}


class Flag:
    """One of the values of Flags. One that stands `alone` cannot be combined with another."""

    def __init__(
        self,
        name: str,
        label: str,
        *,
        words: str = "",
        picture: str = "",
        alone: bool = False,
        spellings: "Sequence[str]" = (),
    ) -> None:
        self.name = name
        self.label = label
        self.words = words or label
        self.picture = picture
        self.alone = alone
        self.spellings = (name,) + tuple(spellings)


class Flags(Option):
    """Any of several named variations. By default none."""

    def __init__(self, tag: str, label: str, flags: "Sequence[Flag]") -> None:
        super().__init__(tag, label)
        self.flags = flags

    def read(self, tags: dict[str, str]) -> list[str]:
        words = tags.get(self.tag, "").lower().replace(",", " ").split()
        for word in words:
            if word != "none" and not any(word in flag.spellings for flag in self.flags):
                names = " ".join([flag.name for flag in self.flags])
                raise BadOption(self.tag, msg('"{word}" is not one of {names}', word=word, names=names))
        chosen = [flag for flag in self.flags if any(word in flag.spellings for word in words)]
        for flag in chosen:
            if flag.alone and len(chosen) > 1:
                raise BadOption(self.tag, msg("{name} cannot be combined with another variation", name=flag.name))
        return [flag.name for flag in chosen]

    def toggled(self, tags: dict[str, str], flag: Flag) -> str:
        """The tag's value with one flag turned over, and without those that it cannot be combined with."""
        chosen = self.read(tags)
        if flag.name in chosen:
            return " ".join([name for name in chosen if name != flag.name])
        return " ".join([name for name in chosen if name not in self.excluded_by(flag)] + [flag.name])

    def excluded_by(self, flag: Flag) -> list[str]:
        """The names of those that cannot be combined with it."""
        return [other.name for other in self.flags if other is not flag and (flag.alone or other.alone)]


class Text(Option):
    """Text for one game only, such as a position. It is typed on a computer, and the rules make sense of it."""

    def __init__(self, tag: str, words: str, *, default: str = "", example: str = "") -> None:
        super().__init__(tag, words)
        self.default = default
        self.example = example

    def read(self, tags: dict[str, str]) -> str:
        return tags.get(self.tag, "").strip() or self.default


class FromFile(Option):
    """
    Tags that come from a file of the user's, which the commands take as --NAME. `reader` names a function from
    the file's lines and its name to those tags. The board remembers them, and its menu offers them again.
    """

    def __init__(
        self, name: str, label: str, *, tags: "Sequence[str]", reader: str, words: str = "", picture: str = ""
    ) -> None:
        super().__init__(tags[0], label, words, picture)
        self.name = name
        self.tags = tags
        self.reader = reader
