"""Law 66: looking at quitted tricks."""

from revoke.facts.events import Revoke
from revoke.laws.findings import Finding, Point


def c_director_checks(revoke: Revoke) -> Finding | None:
    """During play only the director may have them looked at. A player who is unsure is checked in private."""
    if not revoke.suspected:
        return None
    return Finding(
        "66C", Point.CHECK_PRIVATELY if revoke.unchecked else Point.CHECKED_PRIVATELY, revoke.place
    )
