"""A game's options as the fields of the page's form, from its manifest."""

from pawboard.api.contract import Field, FileField, FlagField, NumberField, SwitchField, TextField
from pawrules import Manifest
from pawrules.options import Flags, FromFile, Number, Option, Seats, Switch, Text


def form(manifest: Manifest) -> list[Field]:
    return [field for option in manifest.options for field in _fields(option)]


def _fields(option: Option) -> list[Field]:
    tag, label = option.tag, option.words
    if isinstance(option, Switch):
        return [SwitchField(kind="switch", tag=tag, label=label, default=option.default)]
    if isinstance(option, Number):
        return [_number(option)]
    if isinstance(option, Flags):
        return [
            FlagField(
                kind="flag",
                tag=tag,
                label=flag.words,
                value=flag.name,
                alone=flag.alone,
                excludes=option.excluded_by(flag),
            )
            for flag in option.flags
        ]
    if isinstance(option, Text):
        return [TextField(kind="text", tag=tag, label=label, example=option.example)]
    if isinstance(option, FromFile):
        return [
            FileField(
                kind=option.name, tag=tag, label=label, file=option.name, name=option.label, tags=list(option.tags)
            )
        ]
    return []


def _number(option: Number) -> NumberField:
    return NumberField(
        kind="seats" if isinstance(option, Seats) else "number",
        tag=option.tag,
        label=option.words,
        low=option.low,
        high=option.high,
        default=option.default,
        suggested=option.suggested,
        goes_with=option.goes_with,
    )
