"""Law 66: looking at quitted tricks."""

from revoke.bridge.seats import Side
from revoke.facts.dispute import UNDETERMINED, Dispute, Sides
from revoke.facts.events import Revoke
from revoke.laws.findings import Finding, Point


def c_director_checks(revoke: Revoke) -> Finding | None:
    """During play only the director may have them looked at. A player who is unsure is checked in private."""
    if not revoke.suspected:
        return None
    return Finding(
        "66C", Point.CHECK_PRIVATELY if revoke.unchecked else Point.CHECKED_PRIVATELY, revoke.place
    )


def d_mixed_cards(dispute: Dispute) -> Finding | None:
    """Mixed cards decide nothing unless they leave the facts beyond finding."""
    if dispute.mixed_by in (None, Sides.NEITHER):
        return None
    if side_favoured(dispute) is None:
        return Finding("66D", Point.BOTH_MIXED)
    if dispute.finding is None:
        return Finding("66D", Point.ONE_SIDE_MIXED)
    return Finding("66D", Point.MIXERS_LOSE if dispute.finding == UNDETERMINED else Point.FOUND_THOUGH_MIXED)


def side_favoured(dispute: Dispute) -> Side | None:
    """Under 66D, if the facts cannot be established: the opponents of a side that alone mixed its cards."""
    return dispute.mixed_by.other if isinstance(dispute.mixed_by, Side) else None
