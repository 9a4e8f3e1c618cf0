"""Law 46: declarer's call of a card from dummy."""

from revoke.facts.events import Revoke
from revoke.facts.terms import FalseStart
from revoke.laws.findings import Finding, Point


def b4_not_in_dummy(revoke: Revoke) -> Finding | None:
    """A call for a card that dummy lacks is void, so it names no card to the next trick."""
    if revoke.false_start is not FalseStart.NOT_IN_DUMMY:
        return None
    return Finding("46B4", Point.CALLED_FOR_NO_CARD, revoke.place)
