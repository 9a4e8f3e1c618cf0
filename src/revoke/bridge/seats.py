"""The four seats, the two sides and vulnerability."""

from __future__ import annotations

from enum import StrEnum
from functools import cached_property


class Side(StrEnum):
    NS = "NS"
    EW = "EW"

    @cached_property
    def other(self) -> Side:
        return Side.EW if self is Side.NS else Side.NS


class Seat(StrEnum):
    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"

    @cached_property
    def left(self) -> Seat:
        """The next to play."""
        return CLOCKWISE[self][1]

    @cached_property
    def partner(self) -> Seat:
        return CLOCKWISE[self][2]

    @cached_property
    def right(self) -> Seat:
        return CLOCKWISE[self][3]

    @cached_property
    def side(self) -> Side:
        return _SIDES[self]


SEATS = tuple(Seat)
CLOCKWISE = {seat: SEATS[n:] + SEATS[:n] for n, seat in enumerate(SEATS)}
_SIDES = dict(zip(SEATS, (Side.NS, Side.EW) * 2, strict=True))


class Vulnerability(StrEnum):
    NONE = "None"
    NS = "NS"
    EW = "EW"
    ALL = "All"

    @staticmethod
    def of_board(number: int) -> Vulnerability:
        """Law 2: the four states in turn, starting one further on every four boards."""
        group, place = divmod(number - 1, 4)
        return tuple(Vulnerability)[(group + place) % 4]

    def covers(self, seat: Seat) -> bool:
        return self is Vulnerability.ALL or self.value == seat.side.value


def dealer_of(board: int) -> Seat:
    """Law 2."""
    return SEATS[(board - 1) % 4]
