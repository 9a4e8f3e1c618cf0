"""An uploaded traveller."""

from typing import Any

from revoke.app.request import Answer, Request
from revoke.formats.case_keys import CASE_KEYS, FIELD_KEYS
from revoke.formats.case_toml import field_keys
from revoke.formats.keys import whole_number, within
from revoke.formats.travellers.field import field_of, traveller_in
from revoke.formats.travellers.pairs import pair_of
from revoke.formats.travellers.traveller import TravellerLine
from revoke.wording import word, words

_MOST_OFFERED = 60
_NO_LINE = "none"


def traveller(request: Request) -> Answer:
    """As typed scores, so that the case need not carry a whole session's results and names.

    This table's line is named by `ns_pair`, or by its place as `own`. With neither, the answer is the lines.
    """

    def chosen(key: str) -> Any:
        typed = request.query.get(key, "").strip()
        return within(key, (CASE_KEYS | FIELD_KEYS)[key].read, typed) if typed else None

    board, ns_pair, own = chosen("board"), chosen("ns_pair"), request.query.get("own")
    scoring, vulnerable = chosen("scoring"), chosen("vulnerable")
    with traveller_in(request.body, board, ns_pair) as found:
        lines, this_table = found.lines, ns_pair
        if ns_pair is None and own is None:
            offered = [
                {"place": place, "text": _line_words(line)}
                for place, line in enumerate(lines[:_MOST_OFFERED])
            ]
            return {"lines": offered, "more": len(lines) - len(offered)}
        if own not in (None, _NO_LINE):
            this_table = lines[whole_number(own, 0, len(lines) - 1)]
            ns_pair = pair_of(this_table)
        field, notes, _ = field_of(found, board, this_table, scoring, vulnerable)
    return {"field": field_keys(field, ns_pair), "notes": list(map(word, notes))}


def _line_words(line: TravellerLine) -> str:
    """As the file has it, so that it can be matched with the paper."""
    cells = (line.contract, line.declarer, line.tricks, line.score_ns, line.score_ew)
    result = [cell.strip()[:20] for cell in cells if cell.strip("-? ")]
    return words("web.traveller-line", pair=pair_of(line), place=line.place, result=result)
