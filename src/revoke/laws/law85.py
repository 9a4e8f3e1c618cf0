"""Law 85: disputed facts."""

from revoke.facts.events import Revoke
from revoke.laws.findings import Finding, Point


def a_balance_of_probabilities(revoke: Revoke) -> Finding | None:
    return Finding("85A", Point.DISPUTED, revoke.place, also=("66D", "61C")) if revoke.disputed else None
