"""Law 44: following suit."""

from revoke.facts.events import Revoke
from revoke.facts.terms import Kind
from revoke.laws.findings import Finding, Point


def d_unable_to_follow(revoke: Revoke) -> Finding | None:
    if revoke.could_comply or revoke.kind is not Kind.FOLLOW_SUIT:
        return None
    return Finding("44D", Point.WAS_VOID, revoke.place)
