"""Law 68: a claim or concession."""

from revoke.facts.events import Revoke
from revoke.laws.findings import Finding, Point


def d_play_stops(revoke: Revoke) -> Finding | None:
    """A card produced after that is not played, and so cannot be a revoke."""
    return Finding("68D", Point.PLAY_HAD_STOPPED, revoke.place) if revoke.after_claim else None
