"""Law 78: what a score is worth against the other tables."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from revoke.bridge.cards import Card
from revoke.bridge.contract import Contract
from revoke.bridge.seats import Seat, Side

# The least difference that earns 1, 2, ... 24 IMPs.
_IMP_SCALE = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)
_AVERAGE_PLUS_IMPS = 3


class Scoring(StrEnum):
    MATCHPOINTS = "matchpoints"
    IMPS = "imps"


class Artificial(NamedTuple):
    """An artificial score, as each side's percentage."""

    ns: int
    ew: int

    def __str__(self) -> str:
        return f"A{self.ns:02}{self.ew:02}"

    def percent(self, side: Side) -> int:
        return self.ns if side is Side.NS else self.ew


def imps(difference: int) -> int:
    won = bisect_right(_IMP_SCALE, abs(difference))
    return won if difference > 0 else -won


class TableResult(NamedTuple):
    """What was played at another table."""

    contract: Contract
    declarer: Seat
    lead: Card | None
    tricks: int


@dataclass(frozen=True)
class Field:
    """The other tables' results on a board. A passed-out board is a score of 0."""

    scoring: Scoring
    scores_ns: tuple[int, ...]
    artificial: int = 0  # how many more tables had an artificial score
    tables: tuple[TableResult, ...] = field(default=(), compare=False)  # as far as a traveller is certain

    def __hash__(self) -> int:
        return hash((self.scoring, len(self.scores_ns), self.artificial))

    @cached_property
    def _frequencies(self) -> Counter[int]:
        """However large the field, it has few different scores."""
        return Counter(self.scores_ns)

    @property
    def top(self) -> int:
        return 2 * (len(self.scores_ns) + self.artificial)

    def points(self, score_ns: int, side: Side = Side.NS) -> float:
        others = self._frequencies.items()
        if self.scoring is Scoring.IMPS:
            mean = sum(imps(score_ns - other) * tables for other, tables in others) / len(self.scores_ns)
            return mean if side is Side.NS else 0.0 - mean
        earned = sum((2 * (score_ns > other) + (score_ns == other)) * tables for other, tables in others)
        played = len(self.scores_ns) + 1
        neuberg = (earned + 1) * (played + self.artificial) / played - 1
        return neuberg if side is Side.NS else self.top - neuberg

    def artificial_points(self, percent: int) -> float:
        """Law 12C2: a share of the top, or 3 IMPs for average plus or minus."""
        if self.scoring is Scoring.IMPS:
            return float(_AVERAGE_PLUS_IMPS * ((percent > 50) - (percent < 50)))
        return self.top * percent / 100
