"""What goes beside the score: the reason for an adjustment, and procedural penalties."""

from collections.abc import Iterator

from revoke.render.text import safe
from revoke.ruling import Ruling
from revoke.wording import words


def beside_the_score(ruling: Ruling) -> Iterator[tuple[str, str]]:
    """A label and its text, safe to print."""
    if (given := ruling.adjustment) and given.reason:
        label = (
            words("adjustment.label-reason", law=given.law)
            if given.applied
            else words("adjustment.label-unused")
        )
        yield label, safe(given.reason)
    for penalty in ruling.procedural_penalties:
        text = words("adjustment.with-reason", text=penalty.text, reason=safe(penalty.reason))
        yield words("adjustment.label-penalty"), text
