"""Every key of a case, with how it is read and what it means."""

import re
from typing import Any

from revoke.bridge.cards import Suit
from revoke.bridge.field import Artificial, Scoring
from revoke.bridge.seats import SEATS, Seat
from revoke.case import Entry, Hand, Judgement, Line
from revoke.errors import ImpossibleError, UnreadableError
from revoke.facts.incident import Claim, FacedCard
from revoke.facts.terms import Cause, Kind, Noticed, Penalty, Relation, Response, Role
from revoke.formats.hands import read_deal, read_line, read_play
from revoke.formats.keys import (
    FLAG,
    Value,
    as_text,
    either,
    number,
    one_of,
    several,
    table,
    text,
    whole_number,
)
from revoke.formats.notation import (
    SEAT_WORDS,
    plain,
    quoted,
    read_card,
    read_contract,
    read_seat,
    read_suit,
    read_vulnerability,
    word,
)
from revoke.laws.editions import EDITIONS

TRICKS = number(0, 13)
SEAT = one_of(*SEATS, also=SEAT_WORDS)
PLAYER = one_of(*SEATS, *Role, also=SEAT_WORDS)
CARD = text(read_card, "DK")
NOTICED = one_of(*Noticed)
_SOLVER = one_of("double-dummy", "what-if", also={"DD": "double-dummy"})


def _cards(read: Any, example: str) -> Value:
    def joined(value: object) -> str:
        return " ".join(map(as_text, value)) if isinstance(value, list) else as_text(value)

    return either(lambda value: read(joined(value)), text(str, example), several(CARD, 52))


def _read_deal(value: object) -> dict[Seat, Hand]:
    if not isinstance(value, dict):
        return read_deal(as_text(value))
    hands = {read_seat(str(seat)): as_text(hand) for seat, hand in value.items()}
    if len(hands) < len(value):
        raise UnreadableError("a seat is given two hands")
    return read_deal(hands)


def _read_edition(value: object) -> int:
    if str(value).strip() not in map(str, EDITIONS):
        raise UnreadableError(f"{quoted(value)} is not an edition: give {' or '.join(map(str, EDITIONS))}")
    return int(str(value))


def _read_trick(value: object) -> int | str:
    if word(str(value)) == "EARLY":
        return "early"
    if str(value).strip() == "13":
        raise ImpossibleError("there can be no revoke at trick 13, when each player has one card")
    try:
        return whole_number(value, 1, 12)
    except UnreadableError:
        raise UnreadableError(f"{quoted(value)} is not a trick from 1 to 12, or 'early'") from None


def _read_later(value: object) -> range:
    if isinstance(value, str) and plain(value).endswith("+"):
        return range(whole_number(plain(value)[:-1], 0, 12), 13)
    exactly = whole_number(value, 0, 12)
    return range(exactly, exactly + 1)


def _read_suits(value: object) -> frozenset[Suit]:
    names = value if isinstance(value, list) else re.split(r"[\s,;]+", as_text(value).strip())
    if not names:
        raise UnreadableError("name at least one suit")
    return frozenset(read_suit(as_text(name)) for name in names)


def _read_percent(value: object) -> float:
    try:
        percent = float(plain(str(value)).removesuffix("%").replace(",", "."))
    except ValueError:
        percent = -1
    if not 0 <= percent <= 100:
        raise UnreadableError(f"{quoted(value)} is not a percentage from 0 to 100")
    return int(percent) if float(percent).is_integer() else percent


def _read_figure(value: Any) -> Any:
    return _SOLVER.read(value) if isinstance(value, str) and word(value).isalpha() else TRICKS.read(value)


def _make_line(**keys: Any) -> Line:
    if ("tricks" in keys) == ("line" in keys):
        raise UnreadableError("give either `tricks` or `line`")
    if "percent" not in keys:
        raise UnreadableError("give its `percent`")
    return Line(**keys)


LINE = _cards(read_line, "HJ HA H3 H2")
_FIGURE = either(_read_figure, TRICKS, _SOLVER)
_PERCENT = Value(_read_percent, {"type": "number", "minimum": 0, "maximum": 100})
_WEIGHTED = several(table(_make_line, {"tricks": _FIGURE, "line": LINE, "percent": _PERCENT}), 14)
_ARTIFICIAL = Value(str, {"type": "string", "pattern": "^(artificial|A[0-9]{4})$"})


def _read_equity(value: object) -> Judgement:
    if isinstance(value, list | dict):
        lines: tuple[Line, ...] = _WEIGHTED.read(value)
        if abs((total := sum(line.percent for line in lines)) - 100) > 1e-6:
            raise ImpossibleError(f"the percentages add up to {total:g}, not 100")
        return tuple(line for line in lines if line.percent)
    if word(str(value)) == "ARTIFICIAL":
        return "artificial"
    if shares := re.fullmatch(r"A([0-9]{2})([0-9]{2})", word(str(value))):
        return Artificial(int(shares[1]), int(shares[2]))
    return (Line(_read_figure(value)),)


def _make_entry(**keys: Any) -> Entry:
    if "forbidden" in keys:
        if "suit" in keys:
            raise ImpossibleError(
                "give `suit` for a demanded lead or `forbidden` for a forbidden one, not both"
            )
        if keys.setdefault("kind", Kind.LEAD_RESTRICTION) is not Kind.LEAD_RESTRICTION:
            raise ImpossibleError(f"`forbidden` goes with kind = lead-restriction, not {keys['kind']}")
    if "required" in keys and keys.setdefault("kind", Kind.PENALTY_CARD) is not Kind.PENALTY_CARD:
        raise ImpossibleError(f"`required` goes with kind = penalty-card, not {keys['kind']}")
    if "card" in keys and keys["card"].suit is keys.get("suit") and keys.get("kind") is not Kind.PENALTY_CARD:
        raise ImpossibleError(
            f"card = {keys['card']} is of suit = {keys['suit']}, the suit that was required"
        )
    if "non_offenders_equity" in keys and "tricks_without_error" in keys:
        raise ImpossibleError("give `non_offenders_equity` or `tricks_without_error`, not both")
    return Entry(**keys)


def _make_claim(**keys: Any) -> Claim:
    if keys.get("final") and keys.get("response") is Response.DISPUTED:
        raise ImpossibleError("response = disputed and final = true cannot both be true: nothing was agreed")
    return Claim(**keys)


def _make_penalty_card(**keys: Any) -> FacedCard:
    if keys.get("player") in (None, Role.DECLARER, Role.DUMMY):
        raise ImpossibleError("give `player`, the defender whose penalty card it is")
    card = FacedCard(**keys)
    if card.kind is Penalty.MINOR and card.card and card.card.rank >= 10:
        raise ImpossibleError(f"card = {card.card} and kind = minor cannot both be true: an honour is major")
    if card.since and card.until and card.until < card.since:
        raise ImpossibleError(f"until = {card.until} comes before since = {card.since}")
    return card


def _read_scores(value: object) -> tuple[int | Artificial, ...]:
    from revoke.formats.travellers import read_score

    listed = re.split(r"[\s,;]+", value.strip(" ,;\n")) if isinstance(value, str) else value
    scores: tuple[int | Artificial, ...] = several(Value(read_score, {}), 10_000).read(listed)
    return scores


def _label(value: object) -> str:
    if isinstance(value, dict | list):
        raise UnreadableError(f"{quoted(value)} should be text, in quotes")
    return str(value)


_LABEL = Value(_label, {"type": "string"})
_EQUITY = either(_read_equity, TRICKS, _SOLVER, _ARTIFICIAL, _WEIGHTED)
_AT_LEAST = Value(str, {"type": "string", "pattern": r"^[0-9]{1,2}\+$"})
_SUIT = one_of(*Suit)._replace(read=lambda value: read_suit(as_text(value)))
_ANYONE = one_of(
    *SEATS, *Relation, Role.DECLARER, Role.DUMMY, also={**SEAT_WORDS, "OPPONENT": Relation.OPPONENTS}
)

REVOKE_KEYS = {
    "player": PLAYER.about("Who revoked"),
    "trick": either(_read_trick, number(1, 12), one_of("early")).about(
        "The trick; `early` is before trick 12"
    ),
    "kind": one_of(*Kind).about("What the player failed to do; follow-suit by default"),
    "suit": _SUIT.about("The suit that should have been played"),
    "forbidden": Value(_read_suits, several(_SUIT, 4).schema).about("The suits that were not to be led"),
    "won_by": _ANYONE.about("Who won the revoke trick"),
    "later_tricks": either(_read_later, number(0, 12), _AT_LEAST).about(
        "Tricks the offending side won afterwards; `2+` is two or more"
    ),
    "played_on": FLAG.about("The offending side played to the next trick before attention was drawn"),
    "corrected": FLAG.about("It was put right in time"),
    "noticed": NOTICED.about("When this revoke was first pointed out"),
    "equity": _EQUITY.about("Declarer's tricks had this player played legally, before any transfer"),
    "could_comply": FLAG.about("False if the player had no card that would have complied (Law 59)"),
    "same_suit": FLAG.about("It is in the same suit as an earlier revoke by this player"),
    "same_trick": FLAG.about("It is on the same trick as the revoke before"),
    "card": CARD.about("The card that was wrongly played"),
    "card_faced": FLAG.about("The wrong card was already face up (Law 62B2)"),
    "kept_faced": FLAG.about("The card kept back was face up, though not a penalty card (2007 Law 64B3)"),
    "required": CARD.about("The penalty card that should have been played"),
    "cause": one_of(*Cause).about("What led to the revoke (Laws 14B4, 67B2, 45D2)"),
    "raised_by": one_of(*SEATS, *Role, Relation.PARTNER, also=SEAT_WORDS).about(
        "Who first asked about it or pointed it out, during play (Laws 61B, 43B)"
    ),
    "concealed": FLAG.about("It may have been hidden on purpose (Law 72B3)"),
    "disputed": FLAG.about("The players disagree that it happened (Laws 66D, 85)"),
    "what_if": LINE.about("A line of play from the revoke on, for the solver to finish"),
    "non_offenders_equity": _EQUITY.about("A different result for the non-offenders alone (Law 12C1e)"),
    "tricks_without_error": TRICKS.about(
        "Declarer's tricks at the table, the revoke standing, but for the non-offenders' serious error"
    ),
}
CLAIM_KEYS = {
    "by": PLAYER.about("Who claimed or conceded"),
    "response": one_of(*Response).about("What the other side said"),
    "final": FLAG.about("Their agreement has become final (Law 69A)"),
    "settled_tricks": TRICKS.about("Declarer's total once the claim is settled, before any transfer"),
}
PENALTY_CARD_KEYS = {
    "player": PLAYER.about("The defender whose card it is"),
    "card": CARD.about("The card"),
    "kind": one_of(*Penalty).about("Major by default"),
    "since": number(1, 13).about("The first trick at which it had to be played if legal"),
    "until": number(1, 13).about("The last such trick, if it was then picked up"),
}
RECORD_KEYS = {
    "file": text().about("A PBN, LIN or RBN file, relative to the case, or a handviewer link"),
    "text": text().about("The record itself, in place of `file`"),
    "board": number(1, 10**6).about("The board to take"),
    "room": one_of("open", "closed", also={"O": "open", "C": "closed"}).about("The room"),
    "line": number(1, 10**9).about("The line the board starts on, where its number recurs"),
    "keep": number(0, 52).about("How many of the record's cards to keep"),
}
FIELD_KEYS = {
    "scoring": one_of(
        *Scoring, also={**dict.fromkeys(("MP", "MPS", "PAIRS"), Scoring.MATCHPOINTS), "IMP": Scoring.IMPS}
    ).about("How the board is scored"),
    "scores_ns": Value(_read_scores, {"type": "array", "items": {"type": ["integer", "string"]}}).about(
        "The other tables' North-South scores; also PASS, or an artificial score such as A6040"
    ),
    "file": text().about("A traveller in USEBIO XML, PBN or CSV, relative to the case"),
    "text": text().about("The traveller itself, in place of `file`"),
    "ns_pair": Value(_label, {"type": ["string", "integer"]}).about("This table's line, to leave out"),
}


def _belongs_elsewhere(key: str) -> str:
    homes = {"[[revoke]]": REVOKE_KEYS, "[claim]": CLAIM_KEYS, "[record]": RECORD_KEYS, "[field]": FIELD_KEYS}
    if key in CASE_KEYS:
        return "it belongs at the top of the case, above the first [table]"
    return next((f"it belongs under {home}" for home, keys in homes.items() if key in keys), "")


def _entry_hint(key: str) -> str:
    return _belongs_elsewhere(key) + (", unless you meant 'trick'" if key == "tricks" else "")


def _case_hint(key: str) -> str:
    return _belongs_elsewhere(key) + (", unless you meant 'tricks'" if key == "trick" else "")


RECORD = table(dict, RECORD_KEYS, _belongs_elsewhere)
_HANDS = Value(
    str, {"type": "object", "propertyNames": SEAT.schema, "additionalProperties": {"type": "string"}}
)
CASE_KEYS: dict[str, Value] = {
    "title": _LABEL.about("Shown with the ruling"),
    "source": _LABEL.about("Not used"),
    "expect": Value(lambda _: None, {}).about("Not used"),
    "laws": Value(_read_edition, {"enum": list(EDITIONS)}).about("The edition; 2017 by default"),
    "contract": text(read_contract, "4H", "3NTX").about("The contract"),
    "declarer": SEAT.about("Declarer's seat"),
    "board": number(1, 10**6).about("The board number, which gives the vulnerability"),
    "vulnerable": text(read_vulnerability, "None", "NS", "EW", "All").about("Overrides the board's"),
    "tricks": TRICKS.about("Declarer's total at the table, before any transfer or correction"),
    "corrected_tricks": TRICKS.about("Declarer's total once the last two tricks have been replayed"),
    "noticed": NOTICED.about("When the revoke was first pointed out"),
    "deal": either(_read_deal, text(str, "N:.A.9. 2..4. .9..9 .K..2"), _HANDS).about("A deal or an ending"),
    "play": _cards(read_play, "D4 C9 HK HA").about("The cards in the order played"),
    "leader": SEAT.about("Who leads, in an ending"),
    "tricks_before": number(0, 12).about("Declarer's tricks before an ending"),
    "dummy_lost_rights": FLAG.about("Dummy had looked at another hand or left his seat to watch (Law 43A2)"),
    "revoke": several(table(_make_entry, REVOKE_KEYS, _entry_hint), 48).about("In order of play"),
    "penalty_card": several(table(_make_penalty_card, PENALTY_CARD_KEYS), 26).about("Already on the table"),
    "claim": table(_make_claim, CLAIM_KEYS, _belongs_elsewhere).about("A claim or concession ended the play"),
    "record": RECORD.about("Takes the deal, contract and play from a record"),
    "field": table(dict, FIELD_KEYS, _belongs_elsewhere).about("The other results on the board"),
}
CASE = table(dict, CASE_KEYS, _case_hint)
