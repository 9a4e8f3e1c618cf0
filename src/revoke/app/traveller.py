"""An uploaded traveller."""

from typing import Any

from revoke.app.request import Answer, Request
from revoke.formats.case_keys import CASE_KEYS, FIELD_KEYS
from revoke.formats.case_toml import field_keys
from revoke.formats.keys import within
from revoke.formats.travellers import read_field
from revoke.wording import word


def traveller(request: Request) -> Answer:
    """As typed scores, so that the case need not carry a whole session's results and names."""

    def chosen(key: str) -> Any:
        typed = request.query.get(key, "").strip()
        return within(key, (CASE_KEYS | FIELD_KEYS)[key].read, typed) if typed else None

    ns_pair = chosen("ns_pair")
    field, notes = read_field(request.body, chosen("board"), ns_pair, chosen("scoring"), chosen("vulnerable"))
    return {"field": field_keys(field, ns_pair), "notes": list(map(word, notes))}
