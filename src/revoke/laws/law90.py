"""Law 90: procedural penalties."""

from revoke.laws.findings import Finding, Point


def a_procedural_penalty() -> Finding:
    """It comes on top of any rectification. It is no part of the board's score, and the opponents gain nothing."""
    return Finding("90A", Point.PROCEDURAL_PENALTY)
