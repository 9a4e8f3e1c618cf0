"""Law 82: putting right errors of procedure."""

from revoke.laws.findings import Finding, Point


def c_directors_error() -> Finding:
    """Both sides are non-offending, so the score need not favour either, nor balance."""
    return Finding("82C", Point.DIRECTORS_ERROR)
