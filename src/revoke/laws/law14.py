"""Law 14: a card missing from a hand."""

from revoke.facts.events import Revoke
from revoke.facts.terms import Cause
from revoke.laws.findings import Finding, Point


def b4_held_all_along(revoke: Revoke) -> Finding | None:
    """A card that is restored counts as having been in the hand throughout."""
    return Finding("14B4", Point.MISSING_CARD, revoke.place) if revoke.cause is Cause.MISSING_CARD else None
