"""Law 12C: adjusted scores, and what each is worth to a side."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from revoke.bridge.field import Artificial
from revoke.bridge.scoring import score_ns
from revoke.bridge.seats import Side
from revoke.facts.incident import Incident, Missing, Outcome


class Award(NamedTuple):
    """One result, a weighted mix of results (12C1c), an artificial score (12C1d), or bare points (12C1e)."""

    outcomes: tuple[Outcome, ...] = ()
    artificial: Artificial | None = None
    points: float | None = None

    @property
    def tricks(self) -> int | None:
        return self.outcomes[0].tricks if len(self.outcomes) == 1 else None

    @property
    def expected_tricks(self) -> float:
        return sum(outcome.tricks * outcome.percent for outcome in self.outcomes) / 100


def assigned(outcomes: Iterable[Outcome]) -> Award:
    """Lines that end in the same result become one."""
    weights: Counter[int] = Counter()
    for outcome in outcomes:
        weights[outcome.tricks] += outcome.percent  # type: ignore[assignment]
    if len(weights) == 1:
        return single(*weights)
    return Award(tuple(Outcome(tricks, weights[tricks]) for tricks in sorted(weights, reverse=True)))


def single(tricks: int) -> Award:
    return Award((Outcome(tricks),))


def artificial_score(offenders: set[Side]) -> Artificial:
    """12C2a: average minus to a side at fault, average plus to one that is not."""
    return Artificial(*(40 if side in offenders else 60 for side in (Side.NS, Side.EW)))


def wanted_for_points(incident: Incident) -> str | None:
    """The first key still needed to turn tricks into matchpoints or IMPs."""
    known = {
        "field": incident.field is not None,
        "contract": incident.contract is not None,
        "declarer": incident.declarer is not None and incident.declarer_named,
        "vulnerable": incident.vulnerability is not None,
    }
    return next((key for key, given in known.items() if not given), None)


def points(incident: Incident, award: Award, side: Side) -> float:
    """Each result is turned into matchpoints or IMPs, and only then weighted."""
    field, contract, vulnerability = incident.field, incident.contract, incident.vulnerability
    if wanted := wanted_for_points(incident):
        raise Missing(wanted)
    assert field is not None and contract is not None and vulnerability is not None  # noqa: PT018
    if award.points is not None:
        return award.points
    if award.artificial:
        return field.artificial_points(award.artificial.percent(side))
    scores = (score_ns(contract, incident.declarer_seat, o.tricks, vulnerability) for o in award.outcomes)
    return sum(field.points(s, side) * o.percent for s, o in zip(scores, award.outcomes, strict=True)) / 100


def better(incident: Incident, award: Award, other: Award, side: Side) -> bool:
    """Whether `award` is strictly better for the side: in points where that can differ, else in tricks."""
    if incident.field and (award.tricks is None or other.tricks is None):
        return points(incident, award, side) > points(incident, other, side) + 1e-9
    if award.artificial or other.artificial:
        # With no field there is nothing to compare by, and the director's choice stands.
        return award.artificial is not None
    gain = award.expected_tricks - other.expected_tricks
    return (gain if incident.declaring(side) else -gain) > 1e-9


def less_own_error(
    incident: Incident, actual: Award, equity: Award, without_error: Award, side: Side
) -> Award:
    """12C1e: the non-offenders keep their result, plus only the damage that the revoke itself did."""
    if not better(incident, without_error, actual, side):
        return equity
    if not better(incident, equity, without_error, side):
        return actual
    if incident.field:
        damage = points(incident, equity, side) - points(incident, without_error, side)
        return Award(points=points(incident, actual, side) + damage)
    if equity.artificial:
        raise Missing("field")
    thrown = round(without_error.expected_tricks - actual.expected_tricks)
    return assigned(Outcome(max(0, min(13, o.tricks - thrown)), o.percent) for o in equity.outcomes)
