"""Broadcast software cannot record a revoke, so the only trace of one may be in the chat."""

import re

_WORD = re.compile(r"revok|revoqu")
_AROUND = 100


def mention(commentary: str) -> str | None:
    """The first remark that speaks of a revoke."""
    lower = commentary.lower()
    if not _WORD.search(lower):
        return None
    remark = next(line for line in commentary.split("\n") if _WORD.search(line.lower()))
    found = _WORD.search(remark.lower())
    start = max(0, found.start() - _AROUND) if found else 0
    end = start + 2 * _AROUND
    return "..." * (start > 0) + " ".join(remark[start:end].split()) + "..." * (end < len(remark))
