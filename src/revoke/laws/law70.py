"""Law 70: a contested claim."""

from revoke.facts.events import Claim, Revoke
from revoke.facts.terms import Response
from revoke.laws.findings import Finding, Point


def a_director_settles(claim: Claim, corrected: Revoke | None) -> Finding | None:
    """With a card `corrected` it is settled afresh, doubt going against the revoker. Any transfer comes after."""
    tricks = claim.settled_tricks
    if corrected:
        point = Point.CLAIM_TO_SETTLE if tricks is None else Point.CLAIM_SETTLED
        return Finding("70A", point, corrected.place, tricks)
    if tricks is not None:
        return Finding("70A", Point.CLAIM_SETTLED_FIRST, tricks=tricks)
    return Finding("70A", Point.CLAIM_TAKEN_AS_SETTLED) if claim.response is Response.DISPUTED else None
