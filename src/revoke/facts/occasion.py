"""Where a board was played and by whom, and what other players made of it. No law turns on any of this."""

from typing import NamedTuple

from revoke.bridge.cards import Card
from revoke.bridge.seats import Seat, Side


class Event(NamedTuple):
    """What is the same for every ruling of a session."""

    name: str | None = None
    date: str | None = None
    director: str | None = None
    appeal_by: str | None = None
    appeal_at: str | None = None


class Players(NamedTuple):
    ns: str | None = None  # the pair's number, or its team
    ew: str | None = None
    north: str | None = None
    east: str | None = None
    south: str | None = None
    west: str | None = None

    def at(self, seat: Seat) -> str | None:
        name: str | None = getattr(self, seat.name.lower())
        return name

    def pair(self, side: Side) -> str | None:
        return self.ns if side is Side.NS else self.ew


class Opinion(NamedTuple):
    """What one player said when he was polled."""

    name: str | None = None
    choice: str | None = None
    comment: str | None = None


class Poll(NamedTuple):
    after: tuple[Card, ...] | None = None  # the play up to the decision, from the first card
    question: str | None = None
    answers: tuple[Opinion, ...] = ()
