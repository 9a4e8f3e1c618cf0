"""A ruling. Its fields are the JSON keys in `docs/rulings.md`."""

from dataclasses import dataclass, field
from typing import Any, Literal

from revoke.facts.terms import Status

# Fields are keyword-only, so that a later release can add one anywhere.


@dataclass(frozen=True, kw_only=True)
class RevokeFound:
    trick: int | Literal["early"] | None
    player: str | None
    kind: str
    established: bool | None
    corrected: bool


@dataclass(frozen=True, kw_only=True)
class Tricks:
    """Declarer's."""

    table: int | None = None
    automatic: int | None = None
    ruled: int | None = None


@dataclass(frozen=True, kw_only=True)
class Weight:
    tricks: int
    percent: float
    score_ns: int | None


@dataclass(frozen=True, kw_only=True)
class Chance:
    tricks: int
    percent: float


@dataclass(frozen=True, kw_only=True)
class TurningPoint:
    """A decision that the probable result turns on. `line` is one way to reach it, in place of the revoke."""

    trick: int
    player: str
    kind: str
    suit: str | None
    card: str | None
    percent_right: int
    tricks_if_right: int
    tricks_if_wrong: int
    line: list[str]
    text: str


@dataclass(frozen=True, kw_only=True)
class OtherTables:
    """Declarer's tricks at each other table that played this contract from this seat."""

    lead: str | None
    same_lead: list[int]
    any_lead: list[int]
    text: str


@dataclass(frozen=True, kw_only=True)
class ProbableResult:
    advice: str
    text: str
    standard: str
    revoke: int
    suggested: list[Weight]
    adopted: bool
    turns_on: list[TurningPoint]
    other_tables: OtherTables | None
    notes: list[str]
    about: str


@dataclass(frozen=True, kw_only=True)
class EquityCheck:
    double_dummy: int | None
    review: bool | None
    double_dummy_range: list[int] | None = None
    probable: list[Chance] | None = None
    forecast: ProbableResult | None = None


@dataclass(frozen=True, kw_only=True)
class PenaltyCard:
    player: str
    card: str | None
    kind: str


@dataclass(frozen=True, kw_only=True)
class Correction:
    player: str | None
    substitute: str
    legal_cards: list[str] | None


@dataclass(frozen=True, kw_only=True)
class Step:
    clause: str
    text: str
    also: list[str]


@dataclass(frozen=True, kw_only=True)
class Result:
    """One result for the board, and what it is worth."""

    name: str
    label: str
    tricks: int | None
    mix: str | None = None  # in words, when it is not one result
    score_ns: int | None = None
    score_ns_not_vulnerable: int | None = None
    score_ns_vulnerable: int | None = None
    points_ns: float | None = None
    points_ew: float | None = None
    is_ruling: bool = False


@dataclass(frozen=True, kw_only=True)
class SideScore:
    results: list[Weight]
    artificial_percent: int | None
    points: float | None


@dataclass(frozen=True, kw_only=True)
class AdjustedScore:
    declarer: SideScore
    defenders: SideScore


@dataclass(frozen=True, kw_only=True)
class PlayedCard:
    trick: int
    player: str
    card: str | None


@dataclass(frozen=True, kw_only=True)
class LastTricks:
    """Tricks 12 and 13 replayed. A card not yet played at the table is null."""

    tricks: int
    cards: list[PlayedCard]
    winners: list[str]


@dataclass(frozen=True, kw_only=True)
class Option:
    card: str
    tricks: int


@dataclass(frozen=True, kw_only=True)
class OnlyMove:
    trick: int
    player: str
    cards: list[str]
    tricks_if_missed: int
    result_if_missed: int | None
    cashes: bool = False  # it is the lead of a winner, which nobody needs credit for finding


@dataclass(frozen=True, kw_only=True)
class LineOfPlay:
    """From the revoke to the end. `result` is `tricks` once earlier revokes are paid for."""

    tricks: int
    result: int | None
    cards: list[PlayedCard]
    typed: int
    only_moves: list[OnlyMove]


@dataclass(frozen=True, kw_only=True)
class RevokeEvidence:
    trick: int
    player: str
    card: str | None
    options: list[Option]
    tricks_after_card: int | None
    gain: int | None
    line: LineOfPlay
    what_if: list[LineOfPlay]


@dataclass(frozen=True, kw_only=True)
class Count:
    """Declarer's double-dummy total just after a card."""

    trick: int
    player: str
    card: str
    tricks: int
    revoke: bool


@dataclass(frozen=True, kw_only=True)
class Gift:
    trick: int
    player: str
    card: str
    cost: int
    by_offenders: bool


@dataclass(frozen=True, kw_only=True)
class WholeDeal:
    tricks: int
    opening_lead: str | None


@dataclass(frozen=True, kw_only=True)
class Evidence:
    revokes: list[RevokeEvidence]
    start: int | None
    count: list[Count]
    gifts: list[Gift]
    whole_deal: WholeDeal | None
    corrected_claim: LineOfPlay | None
    notes: list[str]


@dataclass(frozen=True, kw_only=True)
class EntryRead:
    """One entry of an account, or one trick of a story, as it was understood."""

    first_trick: int | None
    tricks: int | None  # how many; null for a gap of unknown length
    label: str
    text: str
    said: str | None


@dataclass(frozen=True, kw_only=True)
class FittedCard:
    trick: int
    player: str
    card: str
    told: bool
    revoke: bool


@dataclass(frozen=True, kw_only=True)
class Reconstruction:
    """For a play that is not known exactly."""

    read_as: list[EntryRead]
    play: list[FittedCard] = field(default_factory=list)
    likeliest: bool = False
    question: str | None = None


@dataclass(frozen=True, kw_only=True)
class Ruling:
    status: Status
    decision: str
    laws: int
    revokes: list[RevokeFound] = field(default_factory=list)
    transfer: int | None = None
    tricks: Tricks = Tricks()
    score_ns: int | None = None
    points_ns: float | None = None
    points_ew: float | None = None
    equity: EquityCheck | None = None
    provisional: bool = False
    equity_warning: str | None = None
    call_back: bool = False
    penalty_cards: list[PenaltyCard] = field(default_factory=list)
    may_change: list[str] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)
    last_tricks: list[LastTricks] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    adjusted: AdjustedScore | None = None
    score_entry: str | None = None
    cites: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    judgement: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    say: list[str] = field(default_factory=list)
    say_later: list[str] = field(default_factory=list)
    evidence: Evidence | None = None
    account: Reconstruction | None = None

    def to_dict(self) -> dict[str, Any]:
        """The ruling as JSON-ready data."""
        return {key: _plain(value) for key, value in vars(self).items()}


def _plain(value: Any) -> Any:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if hasattr(value, "__dataclass_fields__"):
        return {key: _plain(item) for key, item in vars(value).items()}
    return value
