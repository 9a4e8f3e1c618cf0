"""Law 79: the tricks won, and the time for correcting a score."""

from revoke.facts.events import Revoke
from revoke.facts.terms import Noticed
from revoke.laws.findings import Finding, Point


def c_correction_period(revoke: Revoke) -> Finding | None:
    """Once it has ended the score is not changed."""
    if revoke.noticed is not Noticed.AFTER_CORRECTION_PERIOD or revoke.corrected:
        return None
    return Finding("79C", Point.TOO_LATE, revoke.place)
