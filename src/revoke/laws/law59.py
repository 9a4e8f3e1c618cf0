"""Law 59: a player who cannot lead or play as required."""

from revoke.facts.events import Revoke
from revoke.facts.terms import Kind
from revoke.laws.findings import Finding, Point


def unable_to_comply(revoke: Revoke) -> Finding | None:
    """He may play any card that is otherwise legal."""
    if revoke.could_comply or revoke.kind not in (Kind.LEAD_RESTRICTION, Kind.PENALTY_CARD):
        return None
    return Finding("59", Point.COULD_NOT_COMPLY, revoke.place, also=("61A",))
