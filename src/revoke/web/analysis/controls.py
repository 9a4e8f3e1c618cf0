"""The page's form controls, made from the keys of a case so that the two cannot drift apart."""

from collections.abc import Mapping
from typing import Any

from revoke.bridge.cards import SUITS
from revoke.bridge.seats import SEATS
from revoke.formats.case_keys import CASE_KEYS, CLAIM_KEYS, FIELD_KEYS, PENALTY_CARD_KEYS, REVOKE_KEYS
from revoke.formats.keys import Schema, Value
from revoke.laws.editions import CURRENT
from revoke.render.names import capital
from revoke.wording import words

_MOST_CHOICES = 14
_WORDS: dict[object, str] = {
    "during-play": "During the play",
    "end-of-play": "At the end of play",
    "cards-returned": "Hands back in the board",
    "offenders-called": "Offenders called on next board",
    "non-offenders-called": "Others called on next board",
    "round-ended": "After the round ended",
    "after-correction-period": "After the correction period",
    "early": "Before 12",
    "follow-suit": "Follow suit",
    "lead-restriction": "Obey a lead restriction",
    "penalty-card": "Play a penalty card",
    "no-card": "Play to the trick at all",
    "hidden-card": "Show all of dummy",
    "none": "No response",
    "imps": "IMPs",
    "None": "Nobody",
    "NS": "North-South",
    "EW": "East-West",
    "All": "Both",
}
_LABELS = {
    "title": "Title",
    "board": "Board",
    "contract": "Contract",
    "declarer": "Declarer",
    "vulnerable": "Vulnerable",
    "leader": "On lead",
    "tricks_before": "Declarer already has",
    "play": "The cards in order; ^L before an accepted lead out of turn",
    "laws": "Edition of the Laws",
    "revoke.trick": "Trick",
    "revoke.kind": "What the player failed to do",
    "revoke.suit": "Suit led or demanded",
    "revoke.forbidden": "Suits forbidden",
    "revoke.later_tricks": "Tricks the offending side won afterwards",
    "claim.by": "Claimed or conceded by",
    "claim.response": "The other side",
    "penalty_card.kind": "Major or minor",
    "field.scoring": "Scoring",
    "field.scores_ns": "The other tables' North-South scores",
}
# What leaving a control empty means, or an example of what to type.
_HINTS = {
    "contract": "e.g. 3NTX",
    "vulnerable": "By the board",
    "laws": f"Current ({CURRENT})",
    "play": "e.g. DK D4 D2 D3",
    "field.scores_ns": "e.g. 620 620 -100 650 PASS A6040",
    "revoke.forbidden": "e.g. S H",
    "revoke.card": "e.g. DK",
    "revoke.required": "e.g. DK",
    "penalty_card.card": "e.g. DK",
}


def _values(schema: Schema) -> list[Any]:
    if "anyOf" in schema:
        return [value for option in schema["anyOf"] for value in _values(option)]
    if schema.get("type") == "integer" and schema["maximum"] - schema["minimum"] < _MOST_CHOICES:
        return list(range(schema["minimum"], schema["maximum"] + 1))
    return [True, False] if schema.get("type") == "boolean" else schema.get("enum", [])


def _words(place: str, value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if place.endswith("suit"):
        return next(f"{suit.sign} {suit.plural.title()}" for suit in SUITS if suit == value)
    seats = {seat.value: seat.full_name for seat in SEATS}
    return _WORDS.get(value) or seats.get(str(value)) or capital(str(value).replace("-", " "))


def _controls(prefix: str, keys: Mapping[str, Value]) -> dict[str, dict[str, Any]]:
    controls = {}
    for key, value in keys.items():
        place, schema = prefix + key, value.schema
        values = schema["examples"] if key == "vulnerable" else _values(schema)
        controls[place] = {
            "label": _LABELS.get(place) or words(f"key.{prefix.rstrip('.') or 'case'}-{key}"),
            "hint": _HINTS.get(place, ""),
            "choices": [[each, _words(place, each)] for each in values],
            "numeric": schema.get("type") == "integer",
        }
    return controls


CONTROLS = {
    **_controls("", CASE_KEYS),
    **_controls("revoke.", REVOKE_KEYS),
    **_controls("claim.", CLAIM_KEYS),
    **_controls("penalty_card.", PENALTY_CARD_KEYS),
    **_controls("field.", FIELD_KEYS),
}
