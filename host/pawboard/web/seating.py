"""
Which seat each player's link plays. A link belongs to a person, follows them if they change seats, and plays for
nobody else. It becomes theirs once it is in use, or is shown in Invite, while they sit in its seat.
"""

from collections.abc import Callable
from pathlib import Path

from pawboard.api.contract import Role
from pawboard.api.rights import GUEST, PLAY, SEATS, UNSEATED, WATCH
from pawboard.errors import PawboardError
from pawboard.people.names import Names, name_key
from pawboard.records.match import Match
from pawboard.web.links import Link, Links


class Seating:
    """The links' roles for one state of the table. `folder` has the names that have been merged."""

    def __init__(self, links: Links, match: Match | None, folder: Path) -> None:
        self._links = links
        self._person = _person_by_name(folder)
        tags, seats = match.tags if match else {}, range(1, match.game.seats + 1 if match else 0)
        self._names = {seat: tags[f"Name{seat}"] for seat in seats if tags.get(f"Name{seat}")}
        is_on = match is not None and match.winners is None
        self._claimable = [seat for seat in self._names if is_on and not tags.get(f"Computer{seat}")]

    def role_of(self, link: Link) -> Role:
        if not link.first_seat:
            return next((role for role in (PLAY, WATCH) if role == link.name), GUEST)
        if link.owner:
            seats = [seat for seat, name in self._names.items() if self._person(name) == self._person(link.owner)]
            seat = link.first_seat if link.first_seat in seats else min(seats, default=0)
            return SEATS[seat - 1] if seat else UNSEATED
        role = SEATS[link.first_seat - 1]
        is_taken = any(other.owner and self.role_of(other) == role for other in self._links)
        return UNSEATED if is_taken else role

    def claim(self, link: Link) -> None:
        """Give a link that is nobody's yet to the person in its seat."""
        if not link.owner and link.first_seat in self._claimable and self.role_of(link) != UNSEATED:
            self._links.note(link, owner=self._names[link.first_seat])

    def to_send(self) -> list[Link]:
        """A link for each seat. After those come the links of people who have no seat now."""
        for seat, role in enumerate(SEATS, 1):
            if role not in map(self.role_of, self._links):
                self._links.add_for(seat)
        for link in self._links:
            self.claim(link)
        players = [link for link in self._links if link.first_seat]
        seated = [link for role in SEATS for link in players if self.role_of(link) == role]
        return seated + [link for link in players if link not in seated and (link.owner or link.is_used)]


def _person_by_name(folder: Path) -> Callable[[str], str]:
    try:
        return Names(folder).person
    except PawboardError:  # the standings say that the merged names cannot be read
        return name_key
