"""What the director awards beyond the revoke laws: an adjusted score, and procedural penalties."""

from enum import StrEnum
from typing import Literal, NamedTuple

from revoke.bridge.contract import Contract
from revoke.bridge.field import Artificial
from revoke.bridge.seats import Seat, Side


class Ground(StrEnum):
    """The law that gives the power to adjust, as 2017 numbers it."""

    NO_OTHER_REMEDY = "12A1"
    FROM_PARTNER = "16B"
    WITHDRAWN_CARD = "16C"
    PENALTY_CARD = "50E"
    COULD_HAVE_KNOWN = "72C"
    DIRECTORS_ERROR = "82C"


class Assigned(NamedTuple):
    """One result in the director's score. The contract and declarer are the table's unless they are given."""

    tricks: int | None = None  # None if it is passed out
    percent: float = 100
    contract: Contract | None = None
    declarer: Seat | None = None
    reason: str | None = None


Figure = tuple[Assigned, ...] | Artificial | Literal["artificial"]


class DirectorsScore(NamedTuple):
    """`[adjustment]`."""

    law: Ground | None = None
    offenders: Side | None = None
    reason: str | None = None
    result: Figure | None = None
    result_ns: Figure | None = None
    result_ew: Figure | None = None

    def of(self, side: Side) -> Figure | None:
        return (self.result_ns if side is Side.NS else self.result_ew) or self.result


class Unit(StrEnum):
    PERCENT = "percent"  # of a top
    MATCHPOINTS = "matchpoints"
    IMPS = "imps"
    VICTORY_POINTS = "victory-points"
    WARNING = "warning"


class Amount(NamedTuple):
    size: float
    unit: Unit


class Fine(NamedTuple):
    """One `[[procedural_penalty]]`."""

    side: Side | None = None
    amount: Amount | None = None
    reason: str | None = None
