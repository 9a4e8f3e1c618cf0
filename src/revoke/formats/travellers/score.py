"""One table's score, as it is typed or as a spreadsheet shows it."""

import re

from revoke.bridge.field import Artificial
from revoke.errors import UnreadableError
from revoke.formats.notation import plain, quoted, word

PASSED_OUT = ("PASS", "PASSED", "PASSOUT", "PASSEDOUT", "ALLPASS", "AP", "P", "PO")
_HIGHEST = 7600
_POINTS = r"(?P<before>[+(-]?)(?P<points>\d{1,4}|\d[.,'’]\d{3})(?:[.,]0+)?(?P<after>[)-]?)"
_SHARE = r"(?:A(?:VERAGE|VE|VG|V)?\.?(?:\+|-|=|PLUS|MINUS)?|\d{1,3}%?)"


def read_score(value: str | int) -> int | Artificial:
    """North-South's score, with 0 for a pass-out; or an artificial score."""
    text = "".join(plain(str(value)[:100]).split()).lstrip("'=").strip('"')
    if word(text) in PASSED_OUT:
        return 0
    found = re.fullmatch(_POINTS, text)
    if found and found["before"] + found["after"] in ("", "+", "-", "()"):
        points = int(re.sub(r"\D", "", found["points"]))
        if points % 10 or points > _HIGHEST:
            raise UnreadableError(
                f"{quoted(value)} is not a bridge score: those go in tens, up to {_HIGHEST}"
            )
        return points if found["before"] + found["after"] in ("", "+") else -points
    shares = re.fullmatch(r"A(\d\d|100)(\d\d|100)", text) or re.fullmatch(
        rf"(?:A(?=\d))?({_SHARE})(?:[/:-]({_SHARE}))?", text
    )
    if shares:
        ns = _percent(shares[1])
        ew = _percent(shares[2]) if shares[2] else 100 - ns
        if max(ns, ew) <= 100:
            return Artificial(ns, ew)
    raise UnreadableError(f"{quoted(value)} is not a score such as 620, -100, PASS or A6040")


def _percent(share: str) -> int:
    if share[0] != "A":
        return int(share.rstrip("%"))
    return 60 if share.endswith(("+", "PLUS")) else 40 if share.endswith(("-", "MINUS")) else 50
