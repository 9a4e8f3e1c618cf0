"""Law 67: a trick with a card too few or too many."""

from revoke.facts.events import Revoke
from revoke.facts.terms import Cause
from revoke.laws.findings import Finding, Point


def a_supplied_in_time(revoke: Revoke) -> Finding:
    """Until both sides have played to the next trick, the missing card is simply supplied."""
    return Finding("67A", Point.CARD_WAS_SUPPLIED if revoke.corrected else Point.CARD_OWED, revoke.place)


def b1_counts_as_a_revoke(revoke: Revoke) -> Finding:
    """After that it is a revoke. The card put in cannot win the trick, so it costs one trick at most."""
    return Finding("67B1", Point.DEEMED_REVOKE, revoke.place)


def b2_extra_card(revoke: Revoke) -> Finding | None:
    """A card taken back from a trick that had too many counts as held all along."""
    return Finding("67B2", Point.EXTRA_CARD, revoke.place) if revoke.cause is Cause.EXTRA_CARD else None
