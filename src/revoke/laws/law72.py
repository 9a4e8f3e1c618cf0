"""Law 72: general principles of conduct."""

from revoke.facts.events import Revoke
from revoke.laws.findings import Finding, Point


def b3_concealed(revoke: Revoke) -> Finding | None:
    return Finding("72B3", Point.CONCEALED, revoke.place) if revoke.concealed else None


def c_could_have_known() -> Finding:
    return Finding("72C", Point.COULD_HAVE_KNOWN)
