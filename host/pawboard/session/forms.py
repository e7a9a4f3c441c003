"""A game's options as the fields of the page's form, from its manifest."""

from typing import Any

from pawrules import Manifest
from pawrules.options import Flags, FromFile, Number, Option, Seats, Switch, Text

Field = dict[str, Any]


def form(manifest: Manifest) -> list[Field]:
    return [
        {"tag": option.tag, "label": option.words} | field for option in manifest.options for field in _fields(option)
    ]


def _fields(option: Option) -> list[Field]:
    if isinstance(option, Switch):
        return [{"kind": "switch", "default": option.default}]
    if isinstance(option, Number):
        kind = "seats" if isinstance(option, Seats) else "number"
        values = {"low": option.low, "high": option.high, "default": option.default, "suggested": option.suggested}
        return [{"kind": kind, "goes_with": option.goes_with} | values]
    if isinstance(option, Flags):
        return [{"kind": "flag", "value": flag.name, "label": flag.words, "alone": flag.alone} for flag in option.flags]
    if isinstance(option, Text):
        return [{"kind": "text", "example": option.example}]
    if isinstance(option, FromFile):
        return [{"kind": option.name, "file": option.name, "tags": option.tags}]
    return []
