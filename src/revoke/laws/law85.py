"""Law 85: disputed facts."""

from revoke.facts.dispute import UNDETERMINED, Dispute
from revoke.facts.events import Revoke
from revoke.laws.findings import Finding, Point


def a_balance_of_probabilities(about: Revoke | Dispute, *, matters: bool | None = None) -> Finding | None:
    """The director finds the facts on the weight of the evidence, and then rules as if they were agreed."""
    if isinstance(about, Revoke):
        return Finding("85A", Point.DISPUTED, about.place, also=("66D", "61C")) if about.disputed else None
    if about.finding == UNDETERMINED:
        return None
    if about.finding:
        return Finding("85A", Point.FACTS_FOUND, also=("83",))
    return Finding("85A", Point.SAME_EITHER_WAY if matters is False else Point.FACTS_TO_FIND)


def b_facts_not_determined(dispute: Dispute) -> Finding | None:
    """Failing that, he makes a ruling that lets the game go on."""
    return Finding("85B", Point.FACTS_UNDETERMINED, also=("83",)) if dispute.finding == UNDETERMINED else None
