"""A new game in words, so that the table knows all that it agrees to when a far player asks for one."""

from pawboard.records.match import Match
from pawdevice.ui.wording import level_name
from pawrules.from_board import FromBoard
from pawrules.head_start import HeadStart
from pawrules.options import Flags, FromFile, Number, Option, Seats, Switch
from pawrules.words import joined, msg


def terms_of(match: Match) -> list[str]:
    """A sentence for each seat, and one for each option that is not as usual."""
    seats = [_seat(match, seat) for seat in range(1, match.game.seats + 1)]
    return seats + [term for option in match.manifest.options for term in _option(match, option)]


def _seat(match: Match, seat: int) -> str:
    who = {"seat": match.manifest.seats[seat - 1], "name": match.tags.get(f"Name{seat}") or msg("a person")}
    if level := match.tags.get(f"Computer{seat}"):
        return msg("{seat}: the computer, {level}.", seat=who["seat"], level=level_name(level))
    if match.tags.get(f"Coach{seat}"):
        return msg("{seat}: {name}, with a coach.", **who)
    return msg("{seat}: {name}.", **who)


def _option(match: Match, option: Option) -> list[str]:
    tags = match.tags
    if isinstance(option, HeadStart):
        steps = zip(match.view.names[1:], option.read(tags, match.game.seats), strict=True)
        given = [(name, option.describe(step)) for name, step in steps if step]
        return [msg("A head start for {name}: {head_start}.", name=name, head_start=words) for name, words in given]
    if isinstance(option, Seats) or not any(tag in tags for tag in option.tags):
        return []
    if isinstance(option, FromFile | FromBoard):
        return [msg("{thing}: their own.", thing=option.label)]
    if isinstance(option, Switch | Number) and option.read(tags) == option.default:
        return []
    value = tags[option.tag]
    if isinstance(option, Switch):
        value = msg("on") if option.read(tags) else msg("off")
    if isinstance(option, Flags):
        value = joined([flag.label for flag in option.flags if flag.name in option.read(tags)], ", ")
    return [msg("{option}: {value}.", option=option.label, value=value)] if value else []
