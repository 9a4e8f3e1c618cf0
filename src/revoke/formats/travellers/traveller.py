"""A traveller as a file gives it, and the score that one of its lines comes to."""

import re
from typing import NamedTuple

from revoke.bridge.field import Artificial, Scoring
from revoke.bridge.scoring import score_ns
from revoke.bridge.seats import Vulnerability
from revoke.errors import UnreadableError
from revoke.formats.notation import plain, quoted, read_contract, read_seat, read_vulnerability, word
from revoke.formats.travellers.score import PASSED_OUT, read_score

_NO_RESULT = ("", "?", "NP", "NA", "NOTPLAYED", "NOPLAY", "BYE", "SITOUT")


class Line(NamedTuple):
    """One table's entry, still as text, so that a mistake on another board costs nothing."""

    place: str
    ns_pair: str = ""
    section: str = ""
    score_ns: str = ""
    score_ew: str = ""
    contract: str = ""
    declarer: str = ""
    tricks: str = ""
    vulnerable: str = ""
    tables: str = ""  # how many tables had this result
    artificial: bool = False
    fault: str = ""  # why the line cannot be read


class Traveller(NamedTuple):
    board: int | None
    scoring: Scoring | None
    lines: list[Line]


def whole_number(text: str) -> int | None:
    """`7`, `07`, `Board 7`, or `7.0` from a spreadsheet."""
    found = re.fullmatch(r"'?(?:BOARD|BD|#)?\s*(\d{1,6})(?:[.,]0*)?", plain(text))
    return int(found[1]) if found else None


def scoring_named(text: str) -> Scoring | None:
    name = word(text)
    if "IMP" in name or "BUTLER" in name:
        return Scoring.IMPS
    return Scoring.MATCHPOINTS if "MP" in name or "MATCHPOINT" in name or "PERCENT" in name else None


def result_of(line: Line, board: int | None) -> int | Artificial | None:
    """North-South's score; None if the table has no result."""
    if line.artificial:
        return Artificial(50, 50)  # only the number of artificial scores bears on the others' points
    ns, ew = (
        None if word(text) in _NO_RESULT else read_score(text) for text in (line.score_ns, line.score_ew)
    )
    if isinstance(ns, Artificial):
        return ns
    if isinstance(ew, Artificial):
        return Artificial(ew.ew, ew.ns)
    if ns and ew and ns != -ew:
        raise UnreadableError(f"North-South's score of {ns} does not match East-West's of {ew}")
    if ns is None and ew is None:
        return _from_contract(line, board)
    return ns or -(ew or 0)


def _from_contract(line: Line, board: int | None) -> int | Artificial | None:
    if word(line.contract) in _NO_RESULT:
        return None
    if word(line.contract) in PASSED_OUT or word(line.contract).startswith("A"):
        return read_score(line.contract)
    contract, declarer = read_contract(line.contract), read_seat(line.declarer)
    made = plain(line.tricks)
    if re.fullmatch(r"=|[+-]\d\d?", made):
        tricks: int | None = contract.level + 6 + int(made.replace("=", "0"))
    else:
        tricks = whole_number(made)
    if tricks is None or not 0 <= tricks <= 13:
        raise UnreadableError(f"{quoted(line.tricks)} is not a number of tricks")
    if line.vulnerable.strip() not in ("", "?"):
        vulnerable = read_vulnerability(line.vulnerable)
    elif board:
        vulnerable = Vulnerability.of_board(board)
    else:
        raise UnreadableError("there is no score, and no board number to work it out from")
    return score_ns(contract, declarer, tricks, vulnerable)
