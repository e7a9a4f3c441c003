"""What far players have asked of the table. Each seat has one request at most, which stays until it is answered."""

from dataclasses import dataclass

from pawboard.api.contract import Order, SeatRequest
from pawboard.api.proposal import terms_of
from pawboard.client import playing
from pawboard.errors import PawboardError
from pawboard.records.match import Match
from pawdevice.entries import read_stamp
from pawrules.words import joined, msg


@dataclass
class _Asked:
    number: int
    order: Order
    stamp: str
    words: str
    is_declined: bool = False

    def holds_at(self, stamp: str) -> bool:
        """Say whether the request still applies. One for a new game lasts all game; others, for one point of it."""
        if self.order["do"] == "new" and not self.is_declined:
            return bool(read_stamp(stamp).game == read_stamp(self.stamp).game)
        return stamp == self.stamp


class SeatRequests:
    def __init__(self) -> None:
        self._by_seat: dict[int, _Asked] = {}
        self._count = 0

    def add(self, seat: int, order: Order, stamp: str, match: Match | None) -> None:
        has_a_seat = match is not None and seat <= match.game.seats
        name = match.view.names[seat] if match and has_a_seat else msg("Seat {seat}", seat=seat)
        if order["do"] == "new":
            wanted = playing.checked(playing.fresh(order["tags"]))
            words = msg("{name} asks for a new game of {title}.", name=name, title=wanted.title)
            words = joined([words, *terms_of(wanted)])
        elif not has_a_seat:
            raise PawboardError(msg("there is no seat {seat}", seat=seat))
        elif order["do"] == "resign":
            if order["number"] != seat:
                raise PawboardError(msg("this link is only for playing its own seat"))
            words = msg("{name} wants to resign.", name=name)
        elif order["do"] == "draw":
            words = msg("{name} offers a draw.", name=name)
        else:
            words = msg("{name} asks to take back the last move.", name=name)
        self._count += 1
        self._by_seat[seat] = _Asked(self._count, order, stamp, words)

    def drop(self, seat: int) -> None:
        """Whoever asked from this seat has lost it."""
        self._by_seat.pop(seat, None)

    def listed(self, stamp: str) -> list[SeatRequest]:
        return [
            SeatRequest(number=asked.number, seat=seat, words=asked.words, is_declined=asked.is_declined)
            for seat, asked in self._by_seat.items()
            if stamp and asked.holds_at(stamp)
        ]

    def answer(self, number: int, accepts: bool, stamp: str) -> Order | None:
        """The order to obey, if it is accepted."""
        for seat, asked in self._by_seat.items():
            if asked.number == number and asked.holds_at(stamp) and not asked.is_declined:
                if accepts:
                    return self._by_seat.pop(seat).order
                asked.is_declined, asked.stamp = True, stamp
                return None
        raise PawboardError(msg("that request has lapsed"))
